"""The pace of the solution: a position in the search, and how fast it moves."""

from functools import lru_cache

from game.puzzle import Figure, StepKind
from game.puzzle.trace import Trace

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)
LESSON_STEP = 1.3  # seconds
LESSON_LEAD, LESSON_TAIL = 14, 4  # slow steps before and after the first find
DWELL = 1.35
BRISK_STEP = 0.16
READABLE_STEP = 0.3
HURRY = 0.7  # the least time for a long stretch between two finds
HURRY_STEPS_PER_SECOND = 1400
LONGEST_HURRY = 6
FULL_PACE_TOTAL = 40  # figures with more rectangles get less time for each
LEAST_PACE = 0.4


class Playback:
    def __init__(self, figure: Figure, short: bool = False) -> None:
        self.short = short
        self.trace = Trace(figure, short=short)
        self._step_of_find = lru_cache(maxsize=256)(lambda find: self.trace.find(find).number)
        self.moment = self.trace.at(0)
        self.progress = 0.0  # through the current step, from 0 to 1
        self.playing = True
        self.finished = False
        self.hurrying = False  # whether steps are passing too fast to read
        self.speed: float = 1

    @property
    def _pace(self) -> float:
        return max(LEAST_PACE, min(1, FULL_PACE_TOTAL / self.trace.total))

    @property
    def position(self) -> float:
        """Along the timeline, from 0 to 1."""
        done = self.moment.number + self.finished
        return done / self.trace.length if done else 0

    def finish(self) -> None:
        self.seek(self.trace.length)

    def find_positions(self) -> list[float]:
        """Where along the timeline each rectangle is found."""
        return [self._step_of_find(n) / self.trace.length for n in range(self.trace.total)]

    def advance(self, seconds: float) -> bool:
        """Returns whether anything moved. When paused, the current step still plays out."""
        if self.finished:
            return False
        if not self.playing:
            moved = self.progress < 1 or self.hurrying
            self.seek(self.moment.number, min(1, self.progress + seconds / BRISK_STEP / 2))
            return moved
        number, found = self.moment.number, self.moment.found
        progress, budget = self.progress, seconds * self.speed
        while number < self.trace.length:
            end, each = self._stretch(number, found)
            needed = (end - number - progress) * each
            if budget < needed:
                whole, progress = divmod(progress + budget / each, 1)
                number = min(end - 1, number + int(whole))
                break
            number, progress, budget = end, 0, budget - needed
            found += found < self.trace.total and end == self._step_of_find(found)
        self.seek(number, progress)
        self.hurrying = each / self.speed < READABLE_STEP
        return True

    def _stretch(self, number: int, found: int) -> tuple[int, float]:
        """Where the evenly paced run of steps around this one ends, and the time for each."""
        previous = self._step_of_find(found - 1) if found else -1
        upcoming = self._step_of_find(found) if found < self.trace.total else self.trace.length
        if number == previous:
            return number + 1, 2 * DWELL if found == 1 else DWELL * self._pace
        if found == 0 and number >= upcoming - LESSON_LEAD:
            return upcoming, LESSON_STEP
        if found == 1 and number <= previous + LESSON_TAIL:
            return min(upcoming, previous + LESSON_TAIL + 1), LESSON_STEP
        steps = upcoming - previous - 1
        seconds = min(steps * BRISK_STEP, HURRY + steps / HURRY_STEPS_PER_SECOND, LONGEST_HURRY)
        return upcoming - LESSON_LEAD * (found == 0), seconds * self._pace / steps

    def seek(self, number: int, progress: float = 1) -> None:
        """Past the last step lies the summary."""
        self.finished, self.hurrying = number >= self.trace.length, False
        number = max(0, min(number, self.trace.length - 1))
        if number != self.moment.number:
            self.moment = self.trace.at(number)
        self.progress = progress

    def jump(self, position: float) -> None:
        self.seek(round(position * self.trace.length))

    def step(self, direction: int) -> None:
        self.playing = False
        self.seek(self.moment.number + self.finished + direction, 0 if direction > 0 else 1)

    def next_find(self) -> None:
        found = self.moment.found
        self._land(self._step_of_find(found) if found < self.trace.total else self.trace.length)

    def previous_find(self) -> None:
        earlier = self.moment.found - (self.moment.step.kind is StepKind.NEW)
        self._land(self._step_of_find(earlier - 1) if earlier else 0)

    def _land(self, number: int) -> None:
        self.playing = False
        self.seek(number)

    def change_speed(self, direction: int, wrap: bool = False) -> None:
        index = SPEEDS.index(self.speed) + direction
        self.speed = SPEEDS[index % len(SPEEDS) if wrap else max(0, min(index, len(SPEEDS) - 1))]

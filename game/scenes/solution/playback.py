"""The pace of the solution: a position in the search, and how fast it moves."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from game.puzzle import Figure, StepKind
from game.puzzle.figure import Node
from game.puzzle.trace import Trace

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)
LESSON_STEP = 1.7  # seconds
LESSON_LEAD = 6  # slow steps before the first find, and before the first duplicate
FIRST_FIND_DWELL, FIRST_DUPLICATE_DWELL, DWELL = 4, 7, 0.9
BRISK_STEP = 0.16
READABLE_STEP = 0.3
HURRY = 0.25  # the least time for a long stretch between two finds
HURRY_STEPS_PER_SECOND = 1100
LONGEST_HURRY = 6
EARLY_HURRY = 1.5  # for each stretch, until the lessons are over
FULL_PACE_TOTAL = 40  # figures with more rectangles get less time for each
LEAST_PACE = 0.6
EARLY_STEPS = 300  # a dead end later than this is not worth slowing down for
FURTHEST_LOOK = 3000  # steps; no path is longer than this


class Playback:
    def __init__(
        self, figure: Figure, short: bool = False, counted: Sequence[int] | None = None
    ) -> None:
        """`counted` numbers the rectangles that count as finds, if not all do."""
        self.short = short
        self.trace = Trace(figure, short=short)
        self._counted = counted = range(self.trace.total) if counted is None else counted
        self.total = len(counted)
        self._step_of_find = lru_cache(maxsize=256)(lambda n: self.trace.find(counted[n]).number)
        self.moment = self.trace.at(0)
        self.progress = 0.0  # through the current step, from 0 to 1
        self.playing = False
        self.started = False  # until then, the opening card shows
        self.furthest = 0
        self.finished = False
        self.hurrying = False  # whether steps are passing too fast to read
        self.speed: float = 1
        self._to_locate: list[int] = []  # finds around the last jump
        self._lessons = self._plan_lessons()

    def _plan_lessons(self) -> dict[int, float]:
        """The seconds for each step that is taught slowly."""
        trace, first = self.trace, self._step_of_find(0)
        dead_end = self._next_of(StepKind.DEAD_END, -1, EARLY_STEPS) or 0
        backtrack = self._next_of(StepKind.BACKTRACK, dead_end) or 0
        slow = {0, *range(dead_end - 1, min(backtrack, dead_end + 3)), backtrack}
        dwells: dict[int, float] = {first: FIRST_FIND_DWELL}
        if trace.duplicates:
            dwells[trace.duplicate(0).number] = FIRST_DUPLICATE_DWELL
        slow.update(step for end in dwells for step in range(end - LESSON_LEAD, end))
        return {step: LESSON_STEP for step in slow if step >= 0} | dwells

    def _next_of(self, kind: StepKind, after: int, look: int = FURTHEST_LOOK) -> int | None:
        ahead = range(after + 1, min(self.trace.length, after + look))
        return next((number for number in ahead if self.trace.at(number).step.kind is kind), None)

    @property
    def _pace(self) -> float:
        return max(LEAST_PACE, min(1, FULL_PACE_TOTAL / self.total))

    @property
    def found(self) -> int:
        return bisect_left(self._counted, self.moment.found)

    @property
    def on_a_find(self) -> bool:
        return self.moment.step.kind is StepKind.NEW and self.found > bisect_left(
            self._counted, self.moment.found - 1
        )

    @property
    def position(self) -> float:
        """Along the timeline, from 0 to 1."""
        done = self.moment.number + self.finished
        return done / self.trace.length if done else 0

    def finish(self) -> None:
        self.seek(self.trace.length)

    def find_positions(self) -> list[float]:
        """Where along the timeline each rectangle is found."""
        return [self._step_of_find(n) / self.trace.length for n in range(self.total)]

    def advance(self, seconds: float) -> bool:
        """Returns whether anything moved. When paused, the current step still plays out."""
        if self.finished or not self.started:
            return False
        if not self.playing:
            moved = self.progress < 1 or self.hurrying
            length = 2 * BRISK_STEP * (4 if self.moment.step.rectangle else 1)
            self.seek(self.moment.number, min(1, self.progress + seconds / length))
            return moved
        if self._to_locate:
            self._step_of_find(self._to_locate.pop())
            return True
        number, found = self.moment.number, self.found
        progress, budget = self.progress, seconds * self.speed
        while number < self.trace.length:
            end, each = self._stretch(number, found)
            needed = (end - number - progress) * each
            if budget < needed:
                whole, progress = divmod(progress + budget / each, 1)
                number = min(end - 1, number + int(whole))
                break
            number, progress, budget = end, 0, budget - needed
            found += found < self.total and end == self._step_of_find(found)
        self.seek(number, progress)
        self.hurrying = each / self.speed < READABLE_STEP
        return True

    def _stretch(self, number: int, found: int) -> tuple[int, float]:
        """Where the evenly paced run of steps around this one ends, and the time for each."""
        previous = self._step_of_find(found - 1) if found else -1
        upcoming = self._step_of_find(found) if found < self.total else self.trace.length
        if number in self._lessons:
            return number + 1, self._lessons[number]
        if number == previous:
            return number + 1, DWELL * self._pace
        start = max([previous, *(step for step in self._lessons if step < number)]) + 1
        end = min([upcoming, *(step for step in self._lessons if step > number)])
        steps, least = end - start, EARLY_HURRY if number < max(self._lessons) else HURRY
        seconds = min(steps * BRISK_STEP, least + steps / HURRY_STEPS_PER_SECOND, LONGEST_HURRY)
        return end, seconds * self._pace / steps

    def seek(self, number: int, progress: float = 1) -> None:
        """Past the last step lies the summary."""
        self.finished, self.hurrying = number >= self.trace.length, False
        number = max(0, min(number, self.trace.length - 1))
        self.started, self.furthest = True, max(self.furthest, number)
        if number != self.moment.number:
            self.moment = self.trace.at(number)
        self.progress = progress

    def jump(self, position: float) -> None:
        """Along the timeline. The pace there needs the finds on either side, a frame for each."""
        self.seek(round(position * self.trace.length))
        self._to_locate = [find for find in (self.found - 1, self.found) if 0 <= find < self.total]

    def step(self, direction: int) -> None:
        self.playing = False
        self.seek(self.moment.number + self.finished + direction, 0 if direction > 0 else 1)

    def next_find(self) -> None:
        found = self.found
        self._land(self._step_of_find(found) if found < self.total else self.trace.length)

    def previous_find(self) -> None:
        earlier = self.found - self.on_a_find
        self._land(self._step_of_find(earlier - 1) if earlier else 0)

    def next_duplicate(self) -> bool:
        """Like the jumps below, it returns whether there was anywhere to go."""
        met = self.moment.duplicates
        return met < self.trace.duplicates and self._land(self.trace.duplicate(met).number)

    def next_backtrack(self) -> bool:
        return self._land(self._next_of(StepKind.BACKTRACK, self.moment.number))

    def go_to(self, start: Node) -> bool:
        return self._land(self.trace.start_of(start))

    def _land(self, number: int | None, progress: float = 0) -> bool:
        if number is not None:
            self.playing = False
            self.seek(number, progress)
        return number is not None

    def change_speed(self, direction: int, wrap: bool = False) -> None:
        index = SPEEDS.index(self.speed) + direction
        self.speed = SPEEDS[index % len(SPEEDS) if wrap else max(0, min(index, len(SPEEDS) - 1))]

"""The pace of the solution: a position in the search, and how fast it moves."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from game.puzzle import Figure, StepKind
from game.puzzle.figure import Node
from game.puzzle.trace import Trace

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)

# Times are in seconds, at a speed of 1. A lesson is a step that is shown slowly, to be read.
LESSON_STEP = 1.7
FIRST_FIND_DWELL, FIRST_DUPLICATE_DWELL = 4, 7
DWELL = 0.9  # on each later find
BRISK_STEP = 0.16  # the most for a step that is no lesson
READABLE_STEP = 0.3  # quicker steps get no captions of their own
PAUSED_STEP, PAUSED_CLOSING_STEP = 0.32, 1.28  # for a step that is taken by hand
HURRY, LONGEST_HURRY = 0.25, 6  # the least and the most for a long stretch between two finds
EARLY_HURRY = 1.5  # the least, until the lessons are over
HURRY_STEPS_PER_SECOND = 1100

LESSON_LEAD = 6  # slow steps before the first find, and before the first duplicate
DEAD_END_LESSONS = 3  # the most slow steps from the first dead end on
FULL_PACE_TOTAL = 40  # figures with more rectangles get less time for each
LEAST_PACE = 0.6  # but no less than this share of it
EARLY_STEPS = 300  # a dead end later than this is not worth slowing down for
FURTHEST_LOOK = 3000  # steps; no path is longer than this


class Playback:
    def __init__(
        self, figure: Figure, short: bool = False, counted: Sequence[int] | None = None
    ) -> None:
        """`counted` numbers the rectangles that count as finds, if not all do."""
        self.short = short
        self.trace = Trace(figure, short=short)
        self._counted = range(self.trace.total) if counted is None else counted
        self.total = len(self._counted)
        self._step_of_find = lru_cache(maxsize=256)(self._locate_find)
        self.moment = self.trace.at(0)
        self.progress = 0.0  # through the current step, from 0 to 1
        self.playing = False
        self.started = False  # until then, the opening card shows
        self.furthest = 0  # the latest step that has been shown
        self.finished = False
        self.hurrying = False  # whether steps are passing too fast to read
        self.speed: float = 1
        self._to_locate: list[int] = []  # finds around the last jump
        self._lessons = self._plan_lessons()

    def _locate_find(self, find: int) -> int:
        return self.trace.find(self._counted[find]).number

    def _step_of_next_find(self, found: int) -> int:
        """After so many finds. The summary stands in for one after the last."""
        return self._step_of_find(found) if found < self.total else self.trace.length

    def _plan_lessons(self) -> dict[int, float]:
        """The seconds for each step that is taught slowly."""
        dead_end = self._next_of(StepKind.DEAD_END, -1, EARLY_STEPS) or 0
        backtrack = self._next_of(StepKind.BACKTRACK, dead_end) or 0
        slow = {0, *range(dead_end - 1, min(backtrack, dead_end + DEAD_END_LESSONS)), backtrack}
        dwells: dict[int, float] = {self._step_of_find(0): FIRST_FIND_DWELL}
        if self.trace.duplicates:
            dwells[self.trace.duplicate(0).number] = FIRST_DUPLICATE_DWELL
        for dwell in dwells:
            slow.update(range(dwell - LESSON_LEAD, dwell))
        return {step: LESSON_STEP for step in slow if step >= 0} | dwells

    def _next_of(self, kind: StepKind, after: int, look: int = FURTHEST_LOOK) -> int | None:
        ahead = range(after + 1, min(self.trace.length, after + look))
        return next((number for number in ahead if self.trace.at(number).step.kind is kind), None)

    @property
    def _pace(self) -> float:
        return max(LEAST_PACE, min(1, FULL_PACE_TOTAL / self.total))

    @property
    def found(self) -> int:
        """How many of the rectangles met so far count as finds."""
        return bisect_left(self._counted, self.moment.found)

    @property
    def on_a_find(self) -> bool:
        """Whether this step meets a new rectangle, and one that counts."""
        if self.moment.step.kind is not StepKind.NEW:
            return False
        found_before = bisect_left(self._counted, self.moment.found - 1)
        return self.found > found_before

    @property
    def _number(self) -> int:
        """The current step's, with the summary as one step more."""
        return self.moment.number + 1 if self.finished else self.moment.number

    @property
    def position(self) -> float:
        """Along the timeline, from 0 to 1."""
        return self._number / self.trace.length if self._number else 0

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
            length = PAUSED_CLOSING_STEP if self.moment.step.rectangle else PAUSED_STEP
            self.seek(self.moment.number, min(1, self.progress + seconds / length))
            return moved
        if self._to_locate:
            self._step_of_find(self._to_locate.pop())
            return True
        self._play(seconds * self.speed)
        return True

    def _play(self, budget: float) -> None:
        """Spend so many seconds, passing a whole stretch of steps at a time."""
        number, progress = self.moment.number, self.progress
        found = self.found
        while number < self.trace.length:
            end, step_seconds = self._stretch(number, found)
            needed = (end - number - progress) * step_seconds
            if budget < needed:
                whole_steps, progress = divmod(progress + budget / step_seconds, 1)
                number = min(end - 1, number + int(whole_steps))
                break
            number, progress = end, 0
            budget -= needed
            if found < self.total and end == self._step_of_find(found):
                found += 1
        self.seek(number, progress)
        self.hurrying = step_seconds / self.speed < READABLE_STEP

    def _stretch(self, number: int, found: int) -> tuple[int, float]:
        """Where the evenly paced run of steps around this one ends, and the time for each."""
        previous = self._step_of_find(found - 1) if found else -1
        upcoming = self._step_of_next_find(found)
        if number in self._lessons:
            return number + 1, self._lessons[number]
        if number == previous:
            return number + 1, DWELL * self._pace
        start = max([previous, *(step for step in self._lessons if step < number)]) + 1
        end = min([upcoming, *(step for step in self._lessons if step > number)])
        steps = end - start
        least = EARLY_HURRY if number < max(self._lessons) else HURRY
        seconds = min(steps * BRISK_STEP, least + steps / HURRY_STEPS_PER_SECOND, LONGEST_HURRY)
        return end, seconds * self._pace / steps

    def seek(self, number: int, progress: float = 1) -> None:
        """Go to a step, or past the last one to the summary."""
        self.finished = number >= self.trace.length
        self.hurrying = False
        number = max(0, min(number, self.trace.length - 1))
        self.started = True
        self.furthest = max(self.furthest, number)
        if number != self.moment.number:
            self.moment = self.trace.at(number)
        self.progress = progress

    def jump(self, position: float) -> None:
        """Go to a position along the timeline, from 0 to 1."""
        self.seek(round(position * self.trace.length))
        # The pace there depends on the finds either side. Locating one can take a whole frame,
        # so `advance` does them one at a time.
        self._to_locate = [find for find in (self.found - 1, self.found) if 0 <= find < self.total]

    def step(self, direction: int) -> None:
        self.playing = False
        self.seek(self._number + direction, progress=0 if direction > 0 else 1)

    def next_find(self) -> None:
        self._pause_at(self._step_of_next_find(self.found))

    def previous_find(self) -> None:
        earlier = self.found - 1 if self.on_a_find else self.found
        self._pause_at(self._step_of_find(earlier - 1) if earlier else 0)

    def next_duplicate(self) -> bool:
        """Like the jumps below, it returns whether there was anywhere to go."""
        met = self.moment.duplicates
        return met < self.trace.duplicates and self._pause_at(self.trace.duplicate(met).number)

    def next_backtrack(self) -> bool:
        return self._pause_at(self._next_of(StepKind.BACKTRACK, self.moment.number))

    def go_to(self, start: Node) -> bool:
        return self._pause_at(self.trace.start_of(start))

    def _pause_at(self, number: int | None) -> bool:
        if number is None:
            return False
        self.playing = False
        self.seek(number, progress=0)
        return True

    def change_speed(self, direction: int, wrap: bool = False) -> None:
        index = SPEEDS.index(self.speed) + direction
        if wrap:
            index %= len(SPEEDS)
        self.speed = SPEEDS[max(0, min(index, len(SPEEDS) - 1))]

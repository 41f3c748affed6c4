"""The pace of the solution: a position in the search, and how fast it moves."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice, pairwise

from game.puzzle import Figure, StepKind, count_rectangles, search
from game.puzzle.figure import Node
from game.puzzle.trace import Moment, Trace
from game.scenes.solution.listing import Job, jobs_of
from game.scenes.solution.narration import SKIMMING, Event, narrate, reading_seconds
from game.scenes.solution.stack import is_dead_end

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)

# Times are in seconds, at a speed of 1. A taught step stays for as long as its caption needs.
STUDY = 1.5  # more on the first find and the first duplicate, to watch the key being sorted
DWELL = 0.9  # on each later find
BRISK_STEP = 0.16  # the most for a step that is not taught
READABLE_STEP = 0.3  # quicker steps get no tags, and light no line
PAUSED_STEP, PAUSED_CLOSING_STEP = 0.32, 1.28  # for a step that is taken by hand
HURRY, LONGEST_HURRY = 0.25, 6  # the least and the most for a long stretch between two finds
HURRY_STEPS_PER_SECOND = 1100

FIRST_FIND_LEAD = 5  # taught steps before the first find
FULL_PACE_TOTAL = 40  # figures with more rectangles get less time for each
LEAST_PACE = 0.6  # but no less than this share of it
EARLY_STEPS = 300  # a dead end later than this is not worth slowing down for
FURTHEST_LOOK = 3000  # steps; no path is longer than this
_LOCATED = Job.NEW, Job.DUPLICATE, Job.CLOSED, Job.KEY, Job.EACH_START, Job.FIRST_EDGE


class Playback:
    def __init__(
        self, figure: Figure, short: bool = False, counted: Sequence[int] | None = None
    ) -> None:
        """`counted` numbers the rectangles that count as finds, if not all do."""
        self._figure = figure
        self.short = short
        self._counted = range(count_rectangles(figure)) if counted is None else counted
        self.total = len(self._counted)
        self._step_of_find = lru_cache(maxsize=256)(self._locate_find)
        self.moment = Moment(0, next(search(figure, short=short)), found=0, duplicates=0)
        self.progress = 0.0  # through the current step, from 0 to 1
        self.playing = False
        self.started = False  # until then, the opening card shows
        self.furthest = 0  # the latest step that has been shown
        self.finished = False
        self.hurrying = False  # whether steps are passing too fast to read
        self.speed: float = 1
        self._to_locate: list[int] = []  # finds around the last jump
        self._clicked: tuple[int, Job] | None = None  # a step, and the line that led to it

    @cached_property
    def trace(self) -> Trace:
        """It takes a frame or two on a large figure, so the opening card shows without it."""
        return Trace(self._figure, short=self.short)

    @cached_property
    def _openings(self) -> dict[int, Node]:
        return self.trace.openings()

    @cached_property
    def _starts(self) -> dict[Node, int]:
        """Each with the number of its first step."""
        starts: dict[Node, int] = {}
        for number, start in self._openings.items():
            starts.setdefault(start, number)
        return starts

    @cached_property
    def _old_starts(self) -> dict[int, Node]:
        """By the first step from each start, the start before it."""
        return {self._starts[new]: old for old, new in pairwise(self._starts)}

    @cached_property
    def _taught(self) -> dict[int, float]:
        """The seconds for each taught step: those up to the first find, and the first of a kind."""
        first_find = self._step_of_find(0)
        closings = [self.trace.at(first_find)]
        if self.trace.duplicates:
            closings.append(self.trace.duplicate(0))
        firsts = [
            self._first_of(StepKind.DEAD_END, EARLY_STEPS),
            self._first_of(StepKind.BACKTRACK, EARLY_STEPS),
            *islice(self._openings, 2),
            *islice(self._old_starts, 1),
        ]
        lead = range(max(0, first_find - FIRST_FIND_LEAD), first_find)
        steps = [*lead, *(number for number in firsts if number is not None)]
        taught = {number: self._time_to_read(self.trace.at(number)) for number in steps}
        return taught | {each.number: self._time_to_read(each) + STUDY for each in closings}

    def _locate_find(self, find: int) -> int:
        return self.trace.find(self._counted[find]).number

    def _step_of_next_find(self, found: int) -> int:
        """After so many finds. The summary stands in for one after the last."""
        return self._step_of_find(found) if found < self.total else self.trace.length

    def _time_to_read(self, moment: Moment) -> float:
        """Letters can come and go with a zoom, so the longer of the two captions counts."""
        event = self._event(moment)
        return max(reading_seconds(narrate(event, lettered)) for lettered in (True, False))

    def _first_of(self, kind: StepKind, look: int) -> int | None:
        early = islice(search(self._figure, short=self.short), look)
        return next((number for number, step in enumerate(early) if step.kind is kind), None)

    def _event(self, moment: Moment) -> Event:
        old_start = self._old_starts.get(moment.number)
        dead_end = is_dead_end(self._figure, self.short, moment.step)
        return Event(moment, self.short, self._find_at(moment), old_start, dead_end)

    @property
    def at_dead_end(self) -> bool:
        return is_dead_end(self._figure, self.short, self.moment.step)

    def _find_at(self, moment: Moment) -> int | None:
        """The number in the list, if the step meets a new rectangle and that one counts."""
        found = bisect_left(self._counted, moment.found)
        found_before = bisect_left(self._counted, moment.found - 1)
        return found if moment.step.kind is StepKind.NEW and found > found_before else None

    def caption(self, lettered: bool) -> str:
        """Steps that pass too soon to be read about share one steady caption."""
        if self.hurrying or (self.playing and self.moment.number not in self._taught):
            return SKIMMING
        return narrate(self._event(self.moment), lettered)

    def _jobs_at(self, moment: Moment) -> tuple[Job, ...]:
        is_new_start = moment.number == 0 or moment.number in self._old_starts
        return jobs_of(moment.step, is_new_start)

    @property
    def lit_job(self) -> Job | None:
        """The line of pseudocode to light. None while steps pass so fast that it would flicker."""
        if self.hurrying or not self.started:
            return None
        if self._clicked and self._clicked[0] == self.moment.number:
            return self._clicked[1]
        return self._jobs_at(self.moment)[0]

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
        return self._find_at(self.moment) is not None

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
        if self.finished:
            return False
        if not self.started:
            _ = self.trace  # made while the card is read, so that no press waits for it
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
        if number in self._taught:
            return number + 1, self._taught[number]
        if number == previous:
            return number + 1, DWELL * self._pace
        start = max([previous, *(step for step in self._taught if step < number)]) + 1
        end = min([upcoming, *(step for step in self._taught if step > number)])
        steps = end - start
        seconds = min(steps * BRISK_STEP, HURRY + steps / HURRY_STEPS_PER_SECOND, LONGEST_HURRY)
        seconds *= self._pace
        if start - 1 in self._taught:  # the caption has just changed, and may soon change again
            seconds = max(seconds, reading_seconds(SKIMMING))
        return end, seconds / steps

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

    def run_to(self, job: Job) -> bool:
        """Pause where a line of pseudocode next takes effect. Returns whether there was a place."""
        number = self._next_doing(job)
        if number is not None:
            self._clicked = number, job
        return self._pause_at(number)

    def _next_doing(self, job: Job) -> int | None:
        trace = self.trace
        now = self.moment.number if self.started else -1
        # These can lie millions of steps ahead, but the trace knows where.
        known: list[int] = []
        if job in (Job.NEW, Job.CLOSED, Job.KEY) and self.moment.found < trace.total:
            known.append(trace.find(self.moment.found).number)
        if (
            job in (Job.DUPLICATE, Job.CLOSED, Job.KEY)
            and self.moment.duplicates < trace.duplicates
        ):
            known.append(trace.duplicate(self.moment.duplicates).number)
        if job is Job.EACH_START:
            known += self._starts.values()
        if job is Job.FIRST_EDGE:
            known += self._openings
        if job in _LOCATED:
            return min((number for number in known if number > now), default=None)
        ahead = range(now + 1, min(trace.length, now + FURTHEST_LOOK))
        return next((number for number in ahead if job in self._jobs_at(trace.at(number))), None)

    def go_to(self, start: Node) -> bool:
        """Returns whether the search ever starts there."""
        return self._pause_at(self._starts.get(start))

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

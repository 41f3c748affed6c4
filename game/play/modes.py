"""The ways to play, as a table. A row names the types that a round of it is built from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.play import rush
from game.play.clock import Clock, Countdown, RaceClock
from game.play.coach import DRILL_LENGTH, drill_challenge
from game.play.daily import daily_puzzle
from game.play.goals import Task
from game.play.kinds.count import Count
from game.play.kinds.find import Hunt
from game.play.kinds.match import Match
from game.play.kinds.part import Part
from game.play.kinds.whole import FigureHunt
from game.play.match.ladder import rival_on, shot_clock_on
from game.play.medals import par_seconds
from game.play.puzzle import Puzzle
from game.play.scoring import VERSION, ChallengePoints, FigurePoints, LongestRally, Scoring, Stars
from game.play.wording import clock_name

CLOCKS = (60, 120, 180, 300, 0)  # in seconds; 0 is the stopwatch
RUSH_SECONDS = 180
SHOT_CLOCKS = (3, 5, 8, 12, 20, 0)  # between friends; 0 is none


class Rules(NamedTuple):
    """A mode, and what was chosen for one round of it."""

    mode: "Mode"
    seconds: int = 0  # the time limit; 0 counts up
    level: int = 0  # of the first challenge, or the rung of the ladder
    seed: int = 0
    day: str = ""
    sort: str = ""  # of rectangle, in a drill
    version: int = VERSION
    extra: int = 0  # seconds won under the first rules
    typed: bool = False  # whether the player chose the seed, by its run number
    friends_seconds: int = 0  # the second player's shot clock; `seconds` is then the first's

    @property
    def setting(self) -> int:
        """Rounds of a mode compare only if this agrees."""
        return self.level or self.seconds


class Keeping(Enum):
    """What is saved of a mode's rounds."""

    NOTHING = auto()
    BESTS = auto()  # a round waits to be resumed, and its result may set a best
    FIRST_TRY = auto()  # starting again keeps time, mistakes and help; the first result stands
    WINS = auto()  # a round waits, and its result counts however many sittings it took


@dataclass(frozen=True)
class Mode:
    key: str  # as stored
    label: str
    back_end: Callable[[Puzzle, Rules], Part]
    scoring: Callable[[Rules], Scoring]
    keeping: Keeping = Keeping.BESTS
    clock: Callable[[Rules], Clock] = lambda _: Clock()
    limit: Callable[[int], int] = lambda _: 0  # in seconds, given the figure's clock
    level: int = 0  # of the first challenge
    # The puzzle that follows the parts so far. Without it, the mode plays the chosen figure.
    deal: Callable[[Rules, Sequence[Part]], Puzzle] | None = None
    # It is called each frame, to do a little of the next deal ahead of time.
    prepare: Callable[[Rules, Sequence[Part]], None] = lambda rules, parts: None
    length: int | None = 1  # in parts; None goes on until time is up
    subject: Callable[[Rules, Puzzle], str] = lambda _, puzzle: puzzle.key  # of its records
    setting_name: Callable[[int], str] = lambda _: ""  # in the list of records
    counts_for_streak: bool = False

    @property
    def is_series(self) -> bool:
        return self.length != 1

    def slot(self, subject: str) -> str:
        """Where a round waits to be resumed."""
        return f"{self.key}:{subject}"


def first_clock(total: int) -> int:
    """The shortest that allows par on a figure of so many rectangles, or else the stopwatch."""
    return next((seconds for seconds in CLOCKS if seconds >= par_seconds(total)), 0)


def _race_clock(rules: Rules) -> RaceClock:
    return Countdown(rules.seconds + rules.extra) if rules.seconds else RaceClock()


def _whole_figure(puzzle: Puzzle, _: Rules) -> Part:
    return FigureHunt(puzzle)


def _against_a_rival(puzzle: Puzzle, rules: Rules) -> Part:
    clock = shot_clock_on(rules.level)
    return Match(puzzle, rules.seed, (clock, clock), rival_on(rules.level))


def _against_a_friend(puzzle: Puzzle, rules: Rules) -> Part:
    return Match(puzzle, rules.seed, (rules.seconds, rules.friends_seconds), rival=None)


def _challenge(puzzle: Puzzle, _: Rules) -> Part:
    return Count(puzzle) if puzzle.goal.task is Task.COUNT else Hunt(puzzle)


def _rush_name(level: int) -> str:
    """Earlier releases could start a Rush at a higher level."""
    return "3 minutes" if level == 1 else f"From level {level}"


PLAY = Mode("play", "Play", _whole_figure, lambda _: Stars(), setting_name=lambda _: "Untimed")
TIMED = Mode(
    "timed",
    "Beat the clock",
    _whole_figure,
    lambda _: FigurePoints(),
    clock=_race_clock,
    limit=lambda chosen: chosen,
    setting_name=clock_name,
)
RUSH = Mode(
    "rush",
    "Rush",
    _challenge,
    lambda rules: ChallengePoints(rules.level),
    clock=_race_clock,
    limit=lambda _: RUSH_SECONDS,
    level=1,
    deal=lambda rules, parts: rush.next_challenge(rules.level, rules.seed, parts),
    prepare=lambda rules, parts: rush.prepare_next(rules.level, rules.seed, parts),
    length=None,
    subject=lambda rules, puzzle: "",
    setting_name=_rush_name,
)
DAILY = Mode(
    "daily",
    "Daily puzzle",
    _whole_figure,
    lambda _: Stars(),
    Keeping.FIRST_TRY,
    deal=lambda rules, _: daily_puzzle(date.fromisoformat(rules.day)),
    subject=lambda rules, _: rules.day,
    counts_for_streak=True,
)
# An earlier day's puzzle. As a mode of its own, it can never mend the daily's streak.
PAST_DAILY = replace(DAILY, key="past", label="Past puzzle", counts_for_streak=False)
DRILL = Mode(
    "drill",
    "Drill",
    _challenge,
    lambda _: Scoring(),
    Keeping.NOTHING,
    deal=lambda rules, parts: drill_challenge(rules.sort, rules.seed, len(parts)),
    length=DRILL_LENGTH,
)
RETRY = Mode("retry", "Second try", _challenge, lambda _: Scoring(), Keeping.NOTHING)
MATCH = Mode(
    "match",
    "Match",
    _against_a_rival,
    lambda _: LongestRally(),
    Keeping.WINS,
    subject=lambda rules, puzzle: f"{rules.level}/{puzzle.figure_key}",
)
FRIENDLY = Mode(
    "friendly",
    "Match",
    _against_a_friend,
    lambda _: LongestRally(),
    Keeping.WINS,
    subject=lambda rules, puzzle: "",
)
MODES = {
    mode.key: mode for mode in (PLAY, TIMED, RUSH, DAILY, PAST_DAILY, DRILL, RETRY, MATCH, FRIENDLY)
}
FIGURE_MODES = (PLAY, TIMED)  # a figure's stars are won in these

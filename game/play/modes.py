"""The ways to play, as a table. Other code reads a mode's columns, and never asks which it is."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from game.play import scoring
from game.play.challenges import rush_challenge
from game.play.coach import DRILL_LENGTH, drill_challenge
from game.play.puzzle import Puzzle
from game.play.series import daily_puzzle
from game.play.wording import clock_name

CLOCKS = (60, 120, 180, 300, 0)  # in seconds; 0 is the stopwatch
RUSH_STARTS = (1, 3, 5, 7)


class Rules(NamedTuple):
    """A mode, and what was chosen for one round of it."""

    mode: "Mode"
    seconds: int = 0  # the time limit; 0 counts up
    level: int = 0  # where a series of figures starts
    seed: int = 0
    day: str = ""
    sort: str = ""  # of rectangle, in a drill
    version: int = scoring.VERSION
    extra: int = 0  # seconds won under the first rules

    @property
    def setting(self) -> int:
        """Rounds compare only if this agrees."""
        return self.level or self.seconds

    def with_option(self, value: int) -> "Rules":
        changes: dict[str, Any] = {self.mode.option.field: value} if self.mode.option else {}
        return self._replace(**changes)

    @property
    def label(self) -> str:
        option = self.mode.option
        return f"{self.mode.label} · {option.name(self.setting)}" if option else self.mode.label


class Option(NamedTuple):
    """The one thing that a mode lets the player set. Each value has its own records."""

    field: str  # of the rules
    setting: str  # that remembers it
    values: tuple[int, ...]
    label: str
    name: Callable[[int], str]


@dataclass(frozen=True)
class Mode:
    key: str  # as stored
    label: str
    timed: bool = False  # shows a clock and a score
    seconds: int = 0
    option: Option | None = None
    deal: Callable[[Rules, int], Puzzle] | None = None  # puzzle n; None plays the chosen one
    length: int | None = 1  # in puzzles; None goes on until time is up
    quick: bool = False  # its puzzles are challenges: they can be passed, and have no hints
    one_try: bool = False  # a restart keeps time, mistakes and help; the first result stands
    recorded: bool = True  # it waits to be resumed, and leaves a result
    subject: Callable[[Rules, Puzzle], str] = lambda _, puzzle: puzzle.key  # the record key


PLAY = Mode("play", "Play")
TIMED = Mode(
    "timed",
    "Beat the clock",
    timed=True,
    option=Option("seconds", "clock", CLOCKS, "Set clock", clock_name),
)
RUSH = Mode(
    "rush",
    "Rush",
    timed=True,
    seconds=180,
    option=Option("level", "rush_level", RUSH_STARTS, "Set level", "From level {}".format),
    deal=lambda rules, n: rush_challenge(rules.level, rules.seed, n),
    length=None,
    quick=True,
    subject=lambda *_: "",
)
DAILY = Mode(
    "daily",
    "Daily puzzle",
    deal=lambda rules, _: daily_puzzle(date.fromisoformat(rules.day)),
    one_try=True,
    subject=lambda rules, _: rules.day,
)
DRILL = Mode(
    "drill",
    "Drill",
    timed=True,
    deal=lambda rules, n: drill_challenge(rules.sort, rules.seed, n),
    length=DRILL_LENGTH,
    quick=True,
    recorded=False,
)
RETRY = Mode("retry", "Second try", quick=True, recorded=False)
MODES = {mode.key: mode for mode in (PLAY, TIMED, RUSH, DAILY, DRILL, RETRY)}

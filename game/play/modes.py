"""The ways to play, as a table. Other code reads a mode's columns, and never asks which it is."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.play.puzzle import Puzzle
from game.play.scoring import RUSH_SECONDS
from game.play.series import daily_puzzle, rush_puzzle
from game.play.wording import clock_name


class Rules(NamedTuple):
    """A mode, and what was chosen for one round of it."""

    mode: "Mode"
    seconds: int = 0  # the time limit; 0 counts up
    level: int = 0  # where a series of figures starts
    seed: int = 0
    day: str = ""

    @property
    def setting(self) -> int:
        """Rounds compare only if this agrees."""
        return self.level or self.seconds

    @property
    def label(self) -> str:
        return " · ".join(filter(None, [self.mode.label, self.mode.setting_name(self.setting)]))


@dataclass(frozen=True)
class Mode:
    key: str  # as stored
    label: str
    timed: bool = False  # shows a clock and a score
    seconds: int | None = 0  # None takes the clock that the player chose
    deal: Callable[[Rules, int], Puzzle] | None = None  # figure n; None plays the chosen one
    endless: bool = False  # a cleared figure leads to the next
    one_try: bool = False  # a restart keeps time, mistakes and help; the first result stands
    subject: Callable[[Rules, Puzzle], str] = lambda _, puzzle: puzzle.key  # the record key
    setting_name: Callable[[int], str] = lambda _: ""


PLAY = Mode("play", "Play")
TIMED = Mode("timed", "Beat the clock", timed=True, seconds=None, setting_name=clock_name)
RUSH = Mode(
    "rush",
    "Rush",
    timed=True,
    seconds=RUSH_SECONDS,
    deal=lambda rules, n: rush_puzzle(rules.level + n, rules.seed + n),
    endless=True,
    subject=lambda *_: "",
    setting_name="From level {}".format,
)
DAILY = Mode(
    "daily",
    "Daily puzzle",
    deal=lambda rules, _: daily_puzzle(date.fromisoformat(rules.day)),
    one_try=True,
    subject=lambda rules, _: rules.day,
)
MODES = {mode.key: mode for mode in (PLAY, TIMED, RUSH, DAILY)}

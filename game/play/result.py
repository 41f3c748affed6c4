"""What is kept of a finished round, and the best of those that compare."""

from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from game.play.coach import Tally
from game.play.medals import Medal
from game.play.points import Pace
from game.play.wording import spell_time

if TYPE_CHECKING:
    from game.play.round import Mode, Round

VERSION = 3  # of the rules for scoring; results compare only within one


class Try(NamedTuple):
    """One answer to a daily puzzle, with nothing in it that would spoil the puzzle."""

    way: int  # -1 for too few, 0 for right, and 1 for too many
    fifths: int  # the share of the corners that were counted rightly


class Result(NamedTuple):
    """Results compare with one another when mode, subject, setting and version agree."""

    mode: "Mode[Round]"
    subject: str  # the figure's key, the daily puzzle's date, or nothing for a Rush
    setting: int  # such as the time limit
    title: str
    points: int = 0
    found: int = 0
    total: int = 0
    seconds: float = 0
    mistakes: int = 0
    helped: bool = False
    cleared: bool = False
    stars: int = 0
    day: str = ""
    version: int = VERSION
    pace: Pace = ()
    tally: Tally = MappingProxyType({})
    answers: int = 0  # numbers tried
    medal: Medal = Medal.NONE
    can_set_best: bool = True
    tries: tuple[Try, ...] = ()


def ranks_by_time(setting: int) -> bool:
    """With no limit to play against, the best run is the quickest. Otherwise it scores most."""
    return setting == 0


class Best(NamedTuple):
    points: int | None = None
    seconds: float | None = None
    pace: Pace = ()  # of the best run
    medal: Medal = Medal.NONE

    def score_beaten_by(self, result: Result) -> bool:
        return result.can_set_best and result.points > (self.points or 0)

    def time_beaten_by(self, result: Result) -> bool:
        if not (result.can_set_best and result.cleared):
            return False
        return self.seconds is None or result.seconds < self.seconds

    def beaten_by(self, result: Result) -> bool:
        if ranks_by_time(result.setting):
            return self.time_beaten_by(result)
        return self.score_beaten_by(result)

    def after(self, result: Result) -> "Best":
        return Best(
            result.points if self.score_beaten_by(result) else self.points,
            result.seconds if self.time_beaten_by(result) else self.seconds,
            result.pace if self.beaten_by(result) else self.pace,
            max(self.medal, result.medal) if result.can_set_best else self.medal,
        )

    def spelled(self, setting: int) -> str:
        """The time or the score, whichever ranks the runs. Empty if there is none yet."""
        if ranks_by_time(setting):
            return "" if self.seconds is None else spell_time(self.seconds)
        return f"{self.points:,}" if self.points else ""

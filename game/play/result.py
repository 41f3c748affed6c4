"""What is kept of a finished round, and what it earns."""

from types import MappingProxyType
from typing import NamedTuple

from game import TITLE
from game.play.coach import Tally, Weakness, tally
from game.play.kinds.find import Hunt
from game.play.modes import Keeping, Mode
from game.play.round import Round
from game.play.scoring import VERSION, Pace, Points, par_seconds
from game.play.wording import counted, spell_time


class Result(NamedTuple):
    """Results compare with one another when mode, subject, setting and version agree."""

    mode: Mode
    subject: str  # the figure's key, the daily puzzle's date, or nothing for a Rush
    setting: int  # the time limit, or the level at which a Rush started
    title: str
    points: int
    found: int
    total: int
    seconds: float
    mistakes: int
    helped: bool
    cleared: bool
    stars: int
    day: str
    version: int = VERSION
    pace: Pace = ()
    tally: Tally = MappingProxyType({})
    can_set_best: bool = True


def ranks_by_time(setting: int) -> bool:
    """With no limit to play against, the best run is the quickest. Otherwise it scores most."""
    return setting == 0


class Best(NamedTuple):
    points: int | None = None
    seconds: float | None = None
    pace: Pace = ()  # of the best run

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
        )

    def lead(self, played: Round) -> int | None:
        """How far a race is ahead of the best run at the same moment. None if nothing compares."""
        if not (self.pace and played.can_set_best and isinstance(played.score, Points)):
            return None
        so_far = tuple((at, points) for at, points in self.pace if at <= played.clock.elapsed)
        return played.score.lead_over(so_far)

    def spelled(self, setting: int) -> str:
        """The time or the score, whichever ranks the runs. Empty if there is none yet."""
        if ranks_by_time(setting):
            return "" if self.seconds is None else spell_time(self.seconds)
        return f"{self.points:,}" if self.points else ""


class Ending(NamedTuple):
    """What the results screen tells of."""

    round: Round
    result: Result
    best_before: Best
    weakness: Weakness | None

    @property
    def is_new_best(self) -> bool:
        return self.best_before.beaten_by(self.result)

    @property
    def has_anything_to_tell(self) -> bool:
        """A lone challenge that leaves no record has told all on the board."""
        mode = self.round.mode
        return mode.keeping is not Keeping.NOTHING or mode.is_series


def next_star(stars: int, total: int) -> str:
    return (
        "Next star: find them all",
        "Next star: find them all without help",
        f"Next star: find them all within {spell_time(par_seconds(total))}",
        "All three stars",
    )[stars]


def judged_hunts(played: Round) -> list[Hunt]:
    """Those whose misses count. In a series, the one that the end cut short does not."""
    return [hunt for hunt in played.hunts if hunt.done or not played.mode.is_series]


def result_of(played: Round, day: str) -> Result:
    mode = played.mode
    return Result(
        mode=mode,
        subject=played.subject,
        setting=played.rules.setting,
        title=mode.label if mode.is_series else played.part.puzzle.label,
        points=played.score.points,
        found=played.found,
        total=sum(problem.total for problem in played.problems),
        seconds=played.clock.taken,
        mistakes=played.mistakes,
        helped=played.helped,
        cleared=played.cleared,
        stars=played.score.stars(played.part, played.clock, played.helped),
        day=day,
        version=played.rules.version,
        pace=tuple((round(at, 2), points) for at, points in played.score.pace),
        tally=tally(judged_hunts(played)),
        can_set_best=played.can_set_best,
    )


def why_no_best(played: Round) -> str:
    """A sentence for a round that could otherwise have set one. Empty if it still can."""
    if played.helped:
        return "It was helped, so it sets no record."
    if played.mode.keeping is not Keeping.BESTS:
        return ""
    if played.rules.version < VERSION:
        return "It began under earlier rules, so it sets no best."
    if played.resumed:
        return "It was resumed, so it sets no best."
    return ""


def daily_line(result: Result, streak: int) -> str:
    """Something to post. It leaves out the count, which is the answer."""
    time, mistakes = spell_time(result.seconds), counted(result.mistakes, "mistake")
    helped = "with help" if result.helped else "no help"
    return (
        f"{TITLE} {result.subject}: cleared in {time}, {mistakes}, {helped}."
        f" Streak: {counted(streak, 'day')}."
    )

"""What is kept of a finished round, and what it earns."""

from bisect import bisect_right
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

from game import TITLE
from game.play.coach import Tally, Weakness, tally
from game.play.modes import Mode
from game.play.round import Pace, Round
from game.play.scoring import VERSION, par_seconds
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
    trace: Pace = ()
    tally: Tally = MappingProxyType({})


class Best(NamedTuple):
    points: int | None = None
    seconds: float | None = None
    trace: Pace = ()  # of the best run: by time if the clock counts up, and else by score

    def beaten_by(self, result: Result) -> tuple[bool, bool]:
        """Whether the result sets a best score, and a best time."""
        if (
            result.helped
            or result.mode.one_try
            or not result.mode.recorded
            or result.version < VERSION
        ):
            return False, False
        return (
            result.mode.timed and result.points > (self.points or 0),
            result.cleared and (self.seconds is None or result.seconds < self.seconds),
        )

    def after(self, result: Result) -> "Best":
        by_score, by_time = self.beaten_by(result)
        return Best(
            result.points if by_score else self.points,
            result.seconds if by_time else self.seconds,
            result.trace if (by_score if result.setting else by_time) else self.trace,
        )

    def lead(self, played: Round) -> int | None:
        """How far ahead of the best run: in points among challenges, and else in finds."""
        if not self.trace or played.rules.version < VERSION:
            return None
        then = self.trace[: bisect_right(self.trace, played.clock.elapsed, key=itemgetter(0))]
        if played.mode.quick:
            return played.points - (then[-1][1] if then else 0)
        return played.found - len(then)


class Ending(NamedTuple):
    """What the results screen tells of."""

    round: Round
    result: Result
    best_before: Best
    weakness: Weakness | None
    spoiled: bool = False  # whether it gave away the answer to another round


def stars_for(played: Round) -> int:
    """Cleared, cleared without help, and cleared within par as well."""
    if played.mode.quick:
        return 0
    if not played.cleared or played.helped:
        return int(played.cleared)
    return 2 + (played.clock.taken <= par_seconds(played.hunt.total))


def next_star(stars: int, total: int) -> str:
    needs = (
        "find them all",
        "find them all without help",
        f"find them all within {spell_time(par_seconds(total))}",
    )
    return f"Next star: {needs[stars]}" if stars < len(needs) else "All three stars"


def result_of(played: Round, day: str) -> Result:
    mode = played.mode
    return Result(
        mode=mode,
        subject=played.subject,
        setting=played.rules.setting,
        title=mode.label if mode.quick else played.hunt.puzzle.label,
        points=played.points if mode.timed else 0,
        found=played.found,
        total=sum(hunt.total for hunt in played.hunts),
        seconds=played.clock.taken,
        mistakes=played.mistakes,
        helped=played.helped,
        cleared=played.cleared,
        stars=stars_for(played),
        day=day,
        version=played.rules.version,
        trace=tuple((round(at, 2), points) for at, points in played.trace),
        tally=tally(hunt for hunt in played.hunts if hunt.done or not mode.quick),
    )


def daily_line(result: Result, streak: int) -> str:
    """Something to post. It leaves out the count, which is the answer."""
    facts = [f"cleared in {spell_time(result.seconds)}", counted(result.mistakes, "mistake")]
    facts.append("with help" if result.helped else "no help")
    return f"{TITLE} {result.subject}: {', '.join(facts)}. Streak: {counted(streak, 'day')}."

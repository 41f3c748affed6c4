"""What is kept of a finished round, and what it earns."""

from typing import NamedTuple

from game import TITLE
from game.play.modes import Mode
from game.play.round import Round
from game.play.scoring import par_seconds
from game.play.wording import counted, spell_time


class Result(NamedTuple):
    """Results compare with one another when mode, subject and setting agree."""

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


class Best(NamedTuple):
    points: int | None = None
    seconds: float | None = None

    def beaten_by(self, result: Result) -> tuple[bool, bool]:
        """Whether the result sets a best score, and a best time."""
        if result.helped or result.mode.one_try:
            return False, False
        return (
            result.mode.timed and result.points > (self.points or 0),
            result.cleared and (self.seconds is None or result.seconds < self.seconds),
        )


class Ending(NamedTuple):
    """What the results screen tells of."""

    round: Round
    result: Result
    best_before: Best


def stars_for(played: Round) -> int:
    """Cleared, cleared without help, and cleared within par as well."""
    if not played.cleared or played.helped:
        return int(played.cleared)
    return 2 + (played.clock.taken <= par_seconds(played.hunt.total))


def result_of(played: Round, day: str) -> Result:
    mode = played.mode
    return Result(
        mode=mode,
        subject=played.subject,
        setting=played.rules.setting,
        title=mode.label if mode.endless else played.hunt.puzzle.title,
        points=played.points if mode.timed else 0,
        found=played.found,
        total=sum(hunt.total for hunt in played.hunts),
        seconds=played.clock.taken,
        mistakes=played.mistakes,
        helped=played.helped,
        cleared=played.cleared,
        stars=stars_for(played),
        day=day,
    )


def daily_line(result: Result, streak: int) -> str:
    """Something to post. It leaves out the count, which is the answer."""
    facts = [f"cleared in {spell_time(result.seconds)}", counted(result.mistakes, "mistake")]
    facts.append("with help" if result.helped else "no help")
    return f"{TITLE} {result.subject}: {', '.join(facts)}. Streak: {counted(streak, 'day')}."

"""What is kept of a finished round, and what it earns."""

from types import MappingProxyType
from typing import NamedTuple

from game import TITLE
from game.play.coach import Tally, Weakness, tally
from game.play.kinds.part import Problem, Status
from game.play.kinds.whole import FigureHunt
from game.play.medals import Medal, par_seconds
from game.play.modes import Keeping, Mode
from game.play.round import Round
from game.play.rush import run_number
from game.play.scoring import MOST_STARS, VERSION, Pace
from game.play.wording import counted, spell_time

FLOUNDERING_SHARE = 1 / 3
SMALLEST_HARD_FIGURE = 6  # rectangles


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
    answers: int = 0  # numbers tried
    medal: Medal = Medal.NONE
    can_set_best: bool = True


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

    def lead(self, played: Round) -> int | None:
        """By how many finds a race leads the best run at the same moment. None if none compares."""
        if not (self.pace and played.can_set_best):
            return None
        return played.found - sum(at <= played.clock.elapsed for at, _ in self.pace)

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


def next_star(result: Result, most_stars: int) -> str:
    """`most_stars` is the most that any round on the figure has won."""
    if result.stars < most_stars == MOST_STARS:
        return "You won all three stars in an earlier round."
    return (
        "Clear the figure for a star.",
        "For the second star, clear it with no help and no wrong answer.",
        f"For the third star, clear it within {spell_time(par_seconds(result.total))}.",
        "You have all three stars.",
    )[most_stars]


def unsolved(played: Round) -> list[Problem]:
    """In a series, the one that the end cut short does not count."""
    if played.mode.is_series:
        return [problem for problem in played.problems if problem.status is Status.LOST]
    return [problem for problem in played.problems if not problem.done]


def floundered(played: Round) -> bool:
    """Whether a whole figure was so far beyond the player that an easier one would serve better."""
    hunt = played.part
    if not isinstance(hunt, FigureHunt) or hunt.done:
        return False
    # An answer that is a little too high is as near as one that is a little too low.
    fair_guesses = [guess for guess in hunt.guesses if FLOUNDERING_SHARE * guess <= hunt.total]
    nearest = max([hunt.counted, *fair_guesses])
    expected: float = hunt.total
    if played.is_race:  # a short clock leaves most of a large figure unfound, whoever plays
        expected *= min(1, played.clock.taken / par_seconds(hunt.total))
    return hunt.total > SMALLEST_HARD_FIGURE and nearest < FLOUNDERING_SHARE * expected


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
        stars=played.score.stars(played.part, played.clock, played.flawed),
        day=day,
        version=played.rules.version,
        pace=tuple((round(at, 2), points) for at, points in played.score.pace),
        tally=tally(played.hunts),
        answers=played.answers,
        medal=Medal.NONE if played.helped else played.score.medal(played.part, played.clock),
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
    if played.rules.typed:
        return "Its number was typed, so it sets no best."
    if played.resumed and not played.answered:
        return "It was resumed, so it sets no best."
    return ""


def daily_fate(result: Result) -> str:
    """How a day's puzzle was cleared. It leaves out the count, which is the answer."""
    help_had = "with help" if result.helped else "with no help"
    if result.found == result.total and result.answers:
        return f"Found them all after {counted(result.answers, 'wrong answer')}, {help_had}."
    if result.found == result.total:
        return f"Found them all, {help_had}."
    if result.answers == 1:
        return f"Right first time, {help_had}."
    return f"Right in {result.answers} answers, {help_had}."


def daily_line(result: Result, streak: int) -> str:
    """Something to post."""
    if not result.mode.counts_for_streak:
        return f"{TITLE} {result.subject}: {daily_fate(result)} Played on a later day."
    return f"{TITLE} {result.subject}: {daily_fate(result)} Streak: {counted(streak, 'day')}."


def rush_name(played: Round) -> str:
    """A run that began under earlier rules had no number."""
    if played.rules.version < VERSION:
        return played.mode.label
    return f"{played.mode.label} · run {run_number(played.rules.seed)}"

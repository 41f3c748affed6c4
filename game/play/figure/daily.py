"""The daily puzzle: one figure for each date, the same for everyone."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from game import TITLE
from game.play.figure.game import FigureRound
from game.play.puzzle import Puzzle, colours_for
from game.play.result import Result
from game.play.round import Mode, Terms
from game.play.wording import counted
from game.puzzle.generate import generate

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
LEVEL_BY_WEEKDAY = (2, 3, 4, 5, 6, 8, 10)
DAYS_TO_FINISH = 7  # one that was begun can be cleared for its own day so much later


@dataclass(frozen=True)
class DailyMode(Mode["Daily"]):
    counts_for_streak: bool

    def load(self, puzzle: Puzzle, terms: Terms) -> "Daily":
        return Daily(self, puzzle, date.fromisoformat(terms["day"]))


class Daily(FigureRound):
    """Its first result stands."""

    mode: DailyMode
    has_one_try = True

    def __init__(self, mode: DailyMode, puzzle: Puzzle, day: date) -> None:
        super().__init__(mode, puzzle, day.isoformat())
        self.day = day

    @property
    def terms(self) -> Terms:
        return {"day": self.day.isoformat()}

    @property
    def subtitle(self) -> str:
        return f"{self.mode.label} · {self.day.isoformat()}"

    def again(self, seed: int) -> "Daily":
        return Daily(self.mode, self.puzzle, self.day)


def daily_puzzle(day: date) -> Puzzle:
    weekday = day.weekday()
    figure = generate(LEVEL_BY_WEEKDAY[weekday], day.toordinal())
    return Puzzle(figure, f"{WEEKDAYS[weekday]}'s puzzle", colours_for(day.toordinal()))


def longest_streak(days: Collection[date]) -> int:
    longest = length = 0
    for day in sorted(days):
        length = length + 1 if day - timedelta(1) in days else 1
        longest = max(longest, length)
    return longest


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


def daily_line(result: Result, streak: int | None) -> str:
    """Something to post. A past day has no streak."""
    if streak is None:
        return f"{TITLE} {result.subject}: {daily_fate(result)} Played on a later day."
    return f"{TITLE} {result.subject}: {daily_fate(result)} Streak: {counted(streak, 'day')}."

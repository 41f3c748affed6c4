"""The daily puzzle: one figure for each date, the same for everyone."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from game import TITLE
from game.play.figure.choosing import figure_for
from game.play.figure.game import FigureRound
from game.play.moves import Move, Outcome
from game.play.puzzle import Puzzle, colours_for
from game.play.result import Result, Try
from game.play.round import Mode, Terms
from game.play.wording import counted

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
TRIES = 3
ROW_LENGTH = 5  # of a try's signs, whatever the figure, so that it tells nothing of the corners
DAYS_TO_FINISH = 7  # one that was begun can be cleared for its own day so much later


@dataclass(frozen=True)
class DailyMode(Mode["Daily"]):
    counts_for_streak: bool

    def load(self, puzzle: Puzzle, terms: Terms) -> "Daily":
        return Daily(self, puzzle, date.fromisoformat(terms["day"]), int(terms["tries"]))


class Daily(FigureRound):
    """Its first result stands. A lost one shows its answer, and waits for all to be found."""

    mode: DailyMode
    is_played_once = True

    def __init__(self, mode: DailyMode, puzzle: Puzzle, day: date, most_tries: int = TRIES) -> None:
        super().__init__(mode, puzzle, day.isoformat())
        self.day = day
        self.most_tries = most_tries

    @property
    def terms(self) -> Terms:
        return {"day": self.day.isoformat(), "tries": self.most_tries}

    def judge(self, move: Move) -> Outcome | None:
        outcome = super().judge(move)
        if self.lost:
            self.helped = self.total_known = True
        return outcome

    @property
    def tries_left(self) -> int:
        return max(0, self.most_tries - len(self.miscounts))

    def result(self, day: str) -> Result:
        tries = [
            Try(-1 if wrong.too_few else 1, int(ROW_LENGTH * wrong.share_right))
            for wrong in self.miscounts
        ]
        if self.hunt.answered:
            tries.append(Try(0, ROW_LENGTH))
        return super().result(day)._replace(tries=tuple(tries))

    @property
    def subtitle(self) -> str:
        return f"{self.mode.label} · {self.day.isoformat()}"

    def again(self, seed: int) -> "Daily":
        return Daily(self.mode, self.puzzle, self.day)


def daily_puzzle(day: date) -> Puzzle:
    title = f"{WEEKDAYS[day.weekday()]}'s puzzle"
    return Puzzle(figure_for(day), title, colours_for(day.toordinal()))


def longest_streak(days: Collection[date]) -> int:
    longest = length = 0
    for day in sorted(days):
        length = length + 1 if day - timedelta(1) in days else 1
        longest = max(longest, length)
    return longest


def daily_fate(result: Result) -> str:
    """How a day's puzzle was cleared, or lost. It leaves out the count, which is the answer."""
    if not result.cleared:
        return "Out of tries."
    help_had = "with help" if result.helped else "with no help"
    if result.found == result.total and result.answers:
        return f"Found them all after {counted(result.answers, 'wrong answer')}, {help_had}."
    if result.found == result.total:
        return f"Found them all, {help_had}."
    if result.answers == 1:
        return f"Right first time, {help_had}."
    return f"Right in {result.answers} answers, {help_had}."


def daily_post(result: Result, streak: int | None) -> list[str]:
    """Something to share: a line, and a row for each try. A past day has no streak."""
    line = f"{TITLE} {result.subject}: {daily_fate(result)}"
    if streak is None:
        line += " Played on a later day."
    elif result.cleared:
        line += f" Streak: {counted(streak, 'day')}."
    return [line, *map(_row_of_signs, result.tries)]


def _row_of_signs(one: Try) -> str:
    """The arrow points the way to the answer, as on the board."""
    squares = ("🟩" * min(one.fifths, ROW_LENGTH)).ljust(ROW_LENGTH, "⬜")
    if one.way == 0:
        return squares + "✅"
    return squares + ("🔼" if one.way < 0 else "🔽")

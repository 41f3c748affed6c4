"""The daily puzzle: one figure for each date, the same for everyone."""

from collections.abc import Collection
from datetime import date, timedelta

from game.play.puzzle import Puzzle, colours_for
from game.puzzle.generate import generate

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
LEVEL_BY_WEEKDAY = (2, 3, 4, 5, 6, 8, 10)
DAYS_TO_FINISH = 7  # one that was begun can be cleared for its own day so much later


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

"""Generated puzzles: at random, for a Rush, and for each day."""

from collections.abc import Collection
from datetime import date, timedelta

from game.play.puzzle import Puzzle, colours_for
from game.play.rules import Rules
from game.puzzle.generate import LEVELS, generate

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAILY_LEVELS = (2, 3, 4, 5, 6, 8, 10)
RUSH_STARTS = (1, 3, 5, 7)


def random_puzzle(level: int, seed: int) -> Puzzle:
    return Puzzle(generate(level, seed), f"Level {level} figure", colours_for(level - 1))


def rush_level(rules: Rules, figures_behind: int) -> int:
    return min(rules.level + figures_behind, LEVELS[-1])


def rush_puzzle(rules: Rules, figures_behind: int) -> Puzzle:
    level = rush_level(rules, figures_behind)
    figure = generate(level, rules.seed + figures_behind)
    return Puzzle(figure, f"Level {level}", colours_for(figures_behind))


def daily_puzzle(day: date) -> Puzzle:
    weekday = day.weekday()
    figure = generate(DAILY_LEVELS[weekday], day.toordinal())
    return Puzzle(figure, f"{WEEKDAYS[weekday]}'s puzzle", colours_for(day.toordinal()))


def streak(days: Collection[str], today: date) -> int:
    """Days cleared in a row. Today's puzzle may still be waiting."""
    day = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length

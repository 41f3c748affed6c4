"""Generated puzzles: at random, for a Rush, and for each day."""

from datetime import date

from game.play.puzzle import Puzzle, colours_for
from game.puzzle.generate import LEVELS, generate

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAILY_LEVELS = (2, 3, 4, 5, 6, 8, 10)
RUSH_STARTS = (1, 3, 5, 7)


def random_puzzle(level: int, seed: int) -> Puzzle:
    return Puzzle(generate(level, seed), f"Level {level} figure", colours_for(level - 1))


def rush_puzzle(level: int, seed: int) -> Puzzle:
    level = min(level, LEVELS[-1])
    return Puzzle(generate(level, seed), f"Level {level}", colours_for(seed))


def daily_puzzle(day: date) -> Puzzle:
    weekday = day.weekday()
    figure = generate(DAILY_LEVELS[weekday], day.toordinal())
    return Puzzle(figure, f"{WEEKDAYS[weekday]}'s puzzle", colours_for(day.toordinal()))

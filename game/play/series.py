"""Generated puzzles: at random, and for each day."""

from datetime import date
from itertools import count

from game.play.puzzle import Puzzle, colours_for
from game.puzzle import count_rectangles
from game.puzzle.generate import LEVELS, band, generate

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAILY_LEVELS = (2, 3, 4, 5, 6, 8, 10)


def random_puzzle(level: int, seed: int) -> Puzzle:
    return Puzzle(generate(level, seed), f"Level {level} figure", colours_for(level - 1))


def as_hard_as(puzzle: Puzzle, seed: int) -> Puzzle:
    """A fresh figure with about as many rectangles, and for squares with a few of those."""
    level, squares = level_of(count_rectangles(puzzle.figure)), puzzle.goal.squares
    fresh = (random_puzzle(level, n).asking(squares) for n in count(seed))
    return next(p for p in fresh if count_rectangles(p.figure, squares=squares) >= min(level, 3))


def level_of(total: int) -> int:
    """The level whose figures have about this many rectangles."""
    return next((level for level in LEVELS if total <= band(level)[-1]), LEVELS[-1])


def daily_puzzle(day: date) -> Puzzle:
    weekday = day.weekday()
    figure = generate(DAILY_LEVELS[weekday], day.toordinal())
    return Puzzle(figure, f"{WEEKDAYS[weekday]}'s puzzle", colours_for(day.toordinal()))

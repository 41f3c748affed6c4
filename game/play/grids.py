"""A plain grid is two strips: each rectangle is one way across it and one way down it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.puzzle import Figure
from game.puzzle.geometry import Box, Line, Number

MOST_TERMS = 8  # a longer sum is written by its ends


class GridWay(NamedTuple):
    """A stretch from one line of a grid to a parallel one."""

    start: Number
    end: Number
    first: int  # how many cells lie before it
    length: int  # in cells


def ways_across(figure: Figure) -> list[GridWay]:
    """The shortest first, and then from the left."""
    return _ways_between(figure.verticals)


def ways_down(figure: Figure) -> list[GridWay]:
    return _ways_between(figure.horizontals)


def _ways_between(lines: Sequence[Line]) -> list[GridWay]:
    return [
        GridWay(lines[first].at, lines[first + length].at, first, length)
        for length in range(1, len(lines))
        for first in range(len(lines) - length)
    ]


def box_of(across: GridWay, down: GridWay) -> Box:
    return Box(across.start, down.start, across.end, down.end)


def countdown(cells: int) -> str:
    """The ways along a strip of so many cells, as a sum: "3 + 2 + 1"."""
    terms = [str(term) for term in range(cells, 0, -1)]
    if len(terms) > MOST_TERMS:
        terms = [*terms[:2], "…", terms[-1]]
    return " + ".join(terms)

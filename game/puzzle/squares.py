"""Squares: their opposite corners lie on one diagonal, so each diagonal is swept by itself."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from heapq import heappop, heappush

from game.puzzle.crossings import bits
from game.puzzle.figure import Figure
from game.puzzle.geometry import Box, Number, Point, common_unit, exact


def count_squares(figure: Figure) -> int:
    """The work follows the crossings, whatever the number of squares."""
    total = 0
    # For each diagonal: the top-left corners whose lines reach this far down, and until where.
    tops: defaultdict[Number, list[Number]] = defaultdict(list)
    limits: defaultdict[Number, list[tuple[Number, Number]]] = defaultdict(list)
    for (y, left, right), mask in zip(figure.horizontals, figure.crossings.rows, strict=True):
        for x, top, bottom in map(figure.verticals.__getitem__, bits(mask)):
            corners, ends = tops[x - y], limits[x - y]
            while ends and ends[0][0] < y:
                del corners[bisect_left(corners, heappop(ends)[1])]
            total += len(corners) - bisect_left(corners, y - min(x - left, y - top))
            corners.append(y)
            heappush(ends, (y + min(right - x, bottom - y), y))
    return total


def repeating_cell(figure: Figure) -> Point:
    """The largest width and height that measure all the gaps between its lines."""
    width, height = (
        common_unit(line.at - lines[0].at for line in lines)
        for lines in (figure.verticals, figure.horizontals)
    )
    return width, height


def in_cells(figure: Figure) -> Figure:
    """With its repeating cell as the unit square."""
    cell = repeating_cell(figure)
    return Figure(
        [exact(Fraction(n, unit)) for n, unit in zip(segment, cell * 2, strict=True)]
        for segment in figure.segments
    )


def side_measurer(squares: Iterable[Box]) -> Callable[[Box], int]:
    """A function for a square's side, in the largest unit that measures all of these."""
    unit = common_unit({box.x2 - box.x1 for box in squares})
    return lambda box: (box.x2 - box.x1) // unit

"""Squares: their opposite corners lie on one diagonal, so each diagonal is swept by itself."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from heapq import heappop, heappush

from game.puzzle.crossings import bits
from game.puzzle.figure import Figure
from game.puzzle.geometry import Box, Number, Point, common_unit

TYPED_SQUARE = 2, 2  # two columns by one row
# Width over height. The narrowest has as many columns as rows.
NARROWEST_TYPED_SQUARE, WIDEST_TYPED_SQUARE = 0.5, 1.5


def count_squares(figure: Figure) -> int:
    """The number of squares. The time taken grows with the crossings, not with that number."""
    total = 0
    # For each diagonal: the y of each top-left corner whose lines still reach the present row,
    tops: defaultdict[Number, list[Number]] = defaultdict(list)
    # and a heap of the same corners as (the last y that they reach, their own y).
    limits: defaultdict[Number, list[tuple[Number, Number]]] = defaultdict(list)
    for (y, left, right), mask in zip(figure.horizontals, figure.crossings.rows, strict=True):
        for column in bits(mask):
            x, top, bottom = figure.verticals[column]
            diagonal = x - y
            corners, ends = tops[diagonal], limits[diagonal]
            while ends and ends[0][0] < y:
                _, out_of_reach = heappop(ends)
                del corners[bisect_left(corners, out_of_reach)]
            reach_back = min(x - left, y - top)
            reach_on = min(right - x, bottom - y)
            total += len(corners) - bisect_left(corners, y - reach_back)
            corners.append(y)
            heappush(ends, (y + reach_on, y))
    return total


def repeating_cell(figure: Figure) -> Point:
    """The largest width and height that measure all the gaps between its lines.

    In a lone box nothing repeats, so an oblong one keeps the shape that it has on the page.
    """
    width, height = (
        common_unit(line.at - lines[0].at for line in lines)
        for lines in (figure.verticals, figure.horizontals)
    )
    is_lone_box = len(figure.verticals) == len(figure.horizontals) == 2
    if is_lone_box and not NARROWEST_TYPED_SQUARE <= width / height <= WIDEST_TYPED_SQUARE:
        return TYPED_SQUARE
    return width, height


def in_cells(figure: Figure) -> Figure:
    """The figure scaled so that its repeating cell is the unit square."""
    width, height = repeating_cell(figure)
    return Figure(
        (Fraction(x1, width), Fraction(y1, height), Fraction(x2, width), Fraction(y2, height))
        for x1, y1, x2, y2 in figure.segments
    )


def side_measurer(squares: Iterable[Box]) -> Callable[[Box], int]:
    """A function for a square's side, in the largest unit that measures all of these."""
    unit = common_unit({box.x2 - box.x1 for box in squares})
    return lambda box: (box.x2 - box.x1) // unit

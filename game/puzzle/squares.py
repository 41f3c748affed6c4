"""Squares: their opposite corners lie on one diagonal, so each diagonal is swept by itself."""

from bisect import bisect_left
from collections import Counter, defaultdict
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
    """The width and height that stand for a square in a typed drawing.

    That is the largest cell that measures all the gaps between its lines. But nothing repeats
    in a lone box, and the overlap of separate boxes is no cell, so there a box's shape decides.
    """
    width, height = (
        common_unit(line.at - lines[0].at for line in lines)
        for lines in (figure.verticals, figure.horizontals)
    )
    cell = width, height
    if len(figure.verticals) == len(figure.horizontals) == 2:
        return cell if _looks_square(cell) else TYPED_SQUARE
    boxes = _separate_boxes(figure)
    if len(boxes) < 2:
        return cell
    box, how_many = _square_among(boxes, cell)
    cell_repeats = count_squares(scaled(figure, cell)) >= max(2, how_many)
    return cell if cell_repeats or _shape(box) == _shape(cell) else box


def _separate_boxes(figure: Figure) -> list[Point]:
    """The size of each rectangle whose four lines all end at its corners."""
    horizontals, verticals = set(figure.horizontals), set(figure.verticals)
    bottom_from = {(x, top): bottom for x, top, bottom in verticals}
    sizes = []
    for top, left, right in figure.horizontals:
        bottom = bottom_from.get((left, top), top)
        if (right, top, bottom) in verticals and (bottom, left, right) in horizontals:
            sizes.append((right - left, bottom - top))
    return sizes


def _square_among(boxes: list[Point], cell: Point) -> tuple[Point, int]:
    """The box most likely meant as a square, and how many have its shape.

    It looks square, and its shape is borne out: by another box, by the cell or by the page.
    """
    shapes = Counter(map(_shape, boxes))
    known = _shape(cell), _shape(TYPED_SQUARE)
    likely = [
        box
        for box in boxes
        if _looks_square(box) and (shapes[_shape(box)] > 1 or _shape(box) in known)
    ]
    if not likely:
        return TYPED_SQUARE, 0
    box = max(likely, key=lambda box: (shapes[_shape(box)], -abs(_shape(box) - 1)))
    return box, shapes[_shape(box)]


def _shape(size: Point) -> Fraction:
    width, height = size
    return Fraction(width, height)


def _looks_square(size: Point) -> bool:
    return NARROWEST_TYPED_SQUARE <= _shape(size) <= WIDEST_TYPED_SQUARE


def in_cells(figure: Figure) -> Figure:
    """The figure scaled so that its repeating cell is the unit square."""
    return scaled(figure, repeating_cell(figure))


def scaled(figure: Figure, cell: Point) -> Figure:
    width, height = cell
    return Figure(
        (Fraction(x1, width), Fraction(y1, height), Fraction(x2, width), Fraction(y2, height))
        for x1, y1, x2, y2 in figure.segments
    )


def side_measurer(squares: Iterable[Box]) -> Callable[[Box], int]:
    """A function for a square's side, in the largest unit that measures all of these."""
    unit = common_unit({box.x2 - box.x1 for box in squares})
    return lambda box: (box.x2 - box.x1) // unit

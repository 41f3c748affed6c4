"""Rectangles and their names. Player and solver both name them here, so they always agree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.puzzle.crossings import bits, bits_after, bits_between, has_bit, line_through
from game.puzzle.figure import ALPHABET, Figure, Node, label
from game.puzzle.geometry import Box

LONGEST_SHOWN_NAME = 11


@dataclass(frozen=True, slots=True)
class Rectangle:
    """Four fully drawn sides. Its identity is its box."""

    name: str = field(compare=False)
    box: Box
    corner_name: str = field(compare=False, repr=False)

    @property
    def short_name(self) -> str:
        return self.name if len(self.name) <= LONGEST_SHOWN_NAME else self.corner_name


def join_labels(figure: Figure, labels: Iterable[str]) -> str:
    """Labels as a name, with hyphens between them if the figure has labels of two letters."""
    separator = "-" if figure.crossings.node_count > len(ALPHABET) else ""
    return separator.join(labels)


def as_key(outline: Iterable[Node]) -> tuple[Node, ...]:
    """The nodes in the order of their letters, which is the same however an outline is walked."""
    return tuple(sorted(outline, key=lambda node: node.number))


def rectangle_at(figure: Figure, box: Box) -> Rectangle:
    """The rectangle with this box. Raises ValueError unless all four sides are drawn."""
    x1, y1, x2, y2 = box
    top, bottom = (line_through(figure.horizontals, y, x1) for y in (y1, y2))
    left, right = (line_through(figure.verticals, x, y1) for x in (x1, x2))
    if top is not None and bottom is not None and left is not None and right is not None:
        shared = figure.crossings.rows[top] & figure.crossings.rows[bottom]
        if top < bottom and left < right and has_bit(shared, left) and has_bit(shared, right):
            return _named(figure, top, right, bottom, left)
    raise ValueError(f"the figure has no rectangle at {tuple(box)}")


def list_rectangles(figure: Figure, squares: bool | None = None) -> Iterator[Rectangle]:
    """Every rectangle, lazily, in the order in which the search first meets them."""
    xs, ys = figure.verticals, figure.horizontals

    def is_square(top: int, right: int, bottom: int, left: int) -> bool:
        return xs[right].at - xs[left].at == ys[bottom].at - ys[top].at

    for top, mask in enumerate(figure.crossings.rows):
        for left in bits(mask):
            for right, bottom in far_sides(figure, top, left):
                if squares is None or is_square(top, right, bottom, left) == squares:
                    yield _named(figure, top, right, bottom, left)


def far_sides(figure: Figure, top: int, left: int) -> Iterator[tuple[int, int]]:
    """The right and bottom line of each rectangle that has this top-left corner."""
    rows, columns = figure.crossings.rows, figure.crossings.columns
    bottoms = bits_after(columns[left], top)
    if not bottoms:
        return
    for right in bits(bits_after(rows[top], left)):
        for bottom in bits(bottoms & columns[right]):
            yield right, bottom


def _named(figure: Figure, top: int, right: int, bottom: int, left: int) -> Rectangle:
    """The rectangle between the lines with these numbers."""
    columns, number = figure.crossings.columns, figure.crossings.node_number
    corners = number(top, left), number(top, right), number(bottom, right), number(bottom, left)
    top_left, top_right, bottom_right, bottom_left = corners
    right_side = [number(row, right) for row in bits(bits_between(columns[right], top, bottom))]
    left_side = [number(row, left) for row in bits(bits_between(columns[left], top, bottom))]
    outline = [
        *range(top_left, top_right + 1),
        *right_side,
        *range(bottom_right, bottom_left - 1, -1),
        *reversed(left_side),
    ]
    xs, ys = figure.verticals, figure.horizontals
    return Rectangle(
        join_labels(figure, map(label, outline)),
        Box(xs[left].at, ys[top].at, xs[right].at, ys[bottom].at),
        join_labels(figure, map(label, corners)),
    )

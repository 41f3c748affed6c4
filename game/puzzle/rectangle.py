"""Rectangles and their names. Player and solver both name them here, so they always agree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.puzzle.crossings import above, between, bits, line_through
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
    return ("-" if figure.crossings.node_count > len(ALPHABET) else "").join(labels)


def as_key(outline: Iterable[Node]) -> tuple[Node, ...]:
    """In the order of their letters: the same wherever an outline starts, and either way round."""
    return tuple(sorted(outline, key=lambda node: node.number))


def rectangle_at(figure: Figure, box: Box) -> Rectangle:
    """The rectangle with this box. Raises ValueError unless all four sides are drawn."""
    x1, y1, x2, y2 = box
    top, bottom = (line_through(figure.horizontals, y, x1) for y in (y1, y2))
    left, right = (line_through(figure.verticals, x, y1) for x in (x1, x2))
    if top is not None and bottom is not None and left is not None and right is not None:
        shared = figure.crossings.rows[top] & figure.crossings.rows[bottom]
        if top < bottom and left < right and shared >> left & shared >> right & 1:
            return _named(figure, top, right, bottom, left)
    raise ValueError(f"the figure has no rectangle at {tuple(box)}")


def list_rectangles(figure: Figure, squares: bool | None = None) -> Iterator[Rectangle]:
    """Every rectangle, lazily, in the order in which the search first meets them."""
    xs, ys = figure.verticals, figure.horizontals
    for top, mask in enumerate(figure.crossings.rows):
        for left in bits(mask):
            for right, bottom in far_sides(figure, top, left):
                if squares is None or squares == (
                    xs[right].at - xs[left].at == ys[bottom].at - ys[top].at
                ):
                    yield _named(figure, top, right, bottom, left)


def far_sides(figure: Figure, top: int, left: int) -> Iterator[tuple[int, int]]:
    """The right and bottom line of each rectangle that has this top-left corner."""
    rows, columns = figure.crossings.rows, figure.crossings.columns
    if bottoms := above(columns[left], top):
        for right in bits(above(rows[top], left)):
            for bottom in bits(bottoms & columns[right]):
                yield right, bottom


def _named(figure: Figure, top: int, right: int, bottom: int, left: int) -> Rectangle:
    crossings = figure.crossings
    number = crossings.node_number
    corners = number(top, left), number(top, right), number(bottom, right), number(bottom, left)
    down = [number(row, right) for row in bits(between(crossings.columns[right], top, bottom))]
    up = [number(row, left) for row in bits(between(crossings.columns[left], top, bottom))]
    outline = [
        *range(corners[0], corners[1] + 1),
        *down,
        *range(corners[2], corners[3] - 1, -1),
        *reversed(up),
    ]
    xs, ys = figure.verticals, figure.horizontals
    return Rectangle(
        join_labels(figure, map(label, outline)),
        Box(xs[left].at, ys[top].at, xs[right].at, ys[bottom].at),
        join_labels(figure, map(label, corners)),
    )

"""A row of nodes as lettered chips, which can slide from one order into another."""

from collections.abc import Container, Sequence
from math import ceil

from pygame import FRect

from game.kit.draw.canvas import Canvas, Position, between
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour
from game.puzzle.figure import Node

WIDEST, NARROWEST = 34, 15
EXTRA_CHARACTER = 7  # the width that a chip needs for each character after the first


def chip_places(rect: FRect, nodes: Sequence[Node], rows: int = 1) -> list[Position] | None:
    """The centre of each node's chip. None if there are too many to read."""
    longest = max((len(node.label) for node in nodes), default=1)
    across = max(int(rect.w // WIDEST), ceil(len(nodes) / rows))
    width, height = rect.w / across, rect.h / rows
    if width < NARROWEST + EXTRA_CHARACTER * (longest - 1):
        return None
    places = []
    for number in range(len(nodes)):
        row, column = divmod(number, across)
        places.append((rect.x + width * (column + 0.5), rect.y + height * (row + 0.5)))
    return places


def draw_chips(
    canvas: Canvas,
    rect: FRect,
    nodes: Sequence[Node],
    ink: Colour,
    rows: int = 1,
    coming_from: Sequence[Position] = (),
    share: float = 1,
    faded: Container[int] = (),
) -> bool:
    """Each chip is `share` of the way from its place in `coming_from`. Returns whether they fit."""
    places = chip_places(rect, nodes, rows)
    if places is None:
        return False
    xs = [x for x, _ in places]
    spacing = xs[1] - xs[0] if len(xs) > 1 else WIDEST
    width = min(WIDEST, spacing) - 2
    for number, (node, place) in enumerate(zip(nodes, places, strict=True)):
        at = between(coming_from[number], place, share) if coming_from else place
        chip = around(at, width, min(rect.h / rows - 4, 34))
        canvas.panel(chip, canvas.theme.background, 5)
        canvas.badge(
            node.label, at, min(16, 0.8 * width), canvas.theme.quiet if number in faded else ink
        )
        if number in faded:
            canvas.curve([chip.bottomleft, chip.topright], canvas.theme.warning, 1.5)
    return True

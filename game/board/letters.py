"""A row of nodes as lettered chips, which can slide from one order into another."""

from collections.abc import Container, Sequence

from pygame import FRect

from game.kit.draw.canvas import Canvas, Position, between
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour
from game.puzzle.figure import Node

WIDEST, NARROWEST = 34, 15


def chip_places(rect: FRect, nodes: Sequence[Node], rows: int = 1) -> list[Position] | None:
    """None if there are too many to read."""
    least = NARROWEST + 7 * (max((len(node.label) for node in nodes), default=1) - 1)
    across = max(int(rect.w // WIDEST), -(-len(nodes) // rows))
    if (step := rect.w / across) < least:
        return None
    height = rect.h / rows
    return [
        (rect.x + step * (n % across + 0.5), rect.y + height * (n // across + 0.5))
        for n in range(len(nodes))
    ]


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
    """Returns whether they fit."""
    places = chip_places(rect, nodes, rows)
    if places is None:
        return False
    width = min(WIDEST, places[1][0] - places[0][0] if len(places) > 1 else WIDEST) - 2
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

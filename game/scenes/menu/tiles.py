"""How the menu's ways in look, and their icons."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.kit.draw import sprites
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_left, cut_right, cut_top

BOLT = ((0.62, 0), (0.14, 0.58), (0.45, 0.58), (0.34, 1), (0.86, 0.4), (0.54, 0.4))
ICON_SIZE = 40

Icon = Callable[[Canvas, FRect], None]


def ball(canvas: Canvas, rect: FRect) -> None:
    canvas.ball(rect.center, rect.w / 2 - 1)


def bolt(canvas: Canvas, rect: FRect) -> None:
    canvas.centred(sprites.shape(BOLT, canvas.length(rect.w), canvas.theme.accent), rect.center)


def calendar(canvas: Canvas, rect: FRect) -> None:
    page, ink = rect.inflate(-4, -4), canvas.theme.accent
    canvas.border(page, ink, 6, 3)
    canvas.stroke((page.x + 2, page.y + 11), (page.right - 2, page.y + 11), ink, 3)


def bars(canvas: Canvas, rect: FRect) -> None:
    """A strip's 3 + 2 + 1."""
    rest = rect.inflate(0, -4)
    for length in (3, 2, 1):
        row = cut_top(rest, 10, 3)
        canvas.panel(cut_left(row, length * rect.w / 3), canvas.theme.accent, 4)


class Card(NamedTuple):
    """A way to play that needs no figure chosen."""

    label: str
    blurb: str
    standing: str
    icon: Icon

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        theme, inside = canvas.theme, around(rect.center, rect.w - 40, 64)
        self.icon(canvas, around(cut_left(inside, ICON_SIZE, 18).center, ICON_SIZE, ICON_SIZE))
        upper = cut_top(inside, 38)
        standing = cut_right(upper, canvas.measure(self.standing, 16), 8)
        canvas.text(self.standing, standing, 16, theme.path, align="right")
        canvas.text(self.label, upper, 27, weight=Weight.BLACK)
        canvas.text(self.blurb, inside, 17, theme.quiet, Weight.REGULAR)


def draw_figure_way(canvas: Canvas, label: str, remark: str, lit: bool, rect: FRect) -> None:
    """A way to play the chosen figure."""
    theme, inside = canvas.theme, around(rect.center, rect.w - 28, 56)
    canvas.panel(rect, theme.accent if lit else theme.raised)
    ink, quiet = (theme.background, theme.background) if lit else (theme.text, theme.quiet)
    canvas.text(label, cut_top(inside, 34), 24, ink, Weight.BLACK)
    canvas.text(remark, inside, 15, quiet, Weight.REGULAR)

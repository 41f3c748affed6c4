"""Headings, meters and the side panel, drawn alike on every screen."""

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import Frame, cut_right, cut_top
from game.kit.draw.theme import Colour


def draw_heading(canvas: Canvas, rect: FRect, title: str, subtitle: str = "") -> None:
    rest = rect.copy()
    canvas.text(title, cut_top(rest, 38), 30, weight=Weight.BLACK)
    canvas.text(subtitle, cut_top(rest, 28), 17, canvas.theme.quiet, Weight.REGULAR)


def draw_remark(canvas: Canvas, rect: FRect, text: str, colour: Colour | None = None) -> None:
    canvas.text(text, rect, 19, colour or canvas.theme.quiet, Weight.REGULAR, "centre")


def draw_meter(canvas: Canvas, rect: FRect, share: float, colour: Colour) -> None:
    canvas.panel(rect, canvas.theme.raised, rect.h / 2)
    if share > 0:
        filled = FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h))
        canvas.panel(filled, colour, rect.h / 2)


def draw_side(canvas: Canvas, frame: Frame, heading: str, count: str, remark: str = "") -> FRect:
    """The panel beside a board. Returns the line under its heading."""
    rest, quiet = frame.side_heading.copy(), canvas.theme.quiet
    canvas.panel(frame.side, canvas.theme.panel, 16)
    line = cut_top(rest, 34)
    width = min(canvas.measure(count, 28, Weight.BLACK), 0.68 * line.w)
    canvas.text(count, cut_right(line, width, 8), 28, weight=Weight.BLACK, align="right")
    canvas.text(heading, line, 19, quiet)
    canvas.text(remark, rest, 15, quiet, Weight.REGULAR)
    return rest


def draw_hidden(canvas: Canvas, frame: Frame) -> None:
    """Blank panels in place of a board and its side, while a clock is stopped."""
    for area in (frame.board, frame.side):
        canvas.panel(area, canvas.theme.panel, 16)

"""How a button looks."""

from typing import NamedTuple

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.layout import cut_left, cut_right, cut_top
from game.kit.draw.theme import Colour

LABEL_SIZE, NOTE_SIZE = 19, 14
PADDING = 14
ARROW_WIDTH = 34


def value_rect(stepper: FRect) -> FRect:
    """A stepper's value, with an arrow at either end."""
    return cut_right(stepper.inflate(-8, 0), min(190, 0.5 * stepper.w))


class Face(NamedTuple):
    label: str
    note: str
    stepper: bool
    stacked: bool
    enabled: bool
    lit: bool
    raised: bool

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        theme = canvas.theme
        if self.lit:
            canvas.panel(rect, theme.accent)
            self._write(canvas, rect, theme.background, theme.background)
        else:
            ground = theme.raised if self.raised else theme.panel
            canvas.panel(rect, ground if self.enabled else theme.background)
            canvas.border(rect, theme.border)
            self._write(canvas, rect, theme.text if self.enabled else theme.quiet, theme.quiet)

    def _write(self, canvas: Canvas, rect: FRect, ink: Colour, quiet: Colour) -> None:
        label, note, inside = self.label, self.note, rect.inflate(-2 * PADDING, 0)
        if self.stepper:
            value = value_rect(rect)
            inside.w = value.x - inside.x
            canvas.text("◀", cut_left(value, ARROW_WIDTH), 12, quiet, align="centre")
            canvas.text("▶", cut_right(value, ARROW_WIDTH), 12, quiet, align="centre")
            canvas.text(note, value, 17, ink, align="centre")
        elif self.stacked:
            inside = rect.inflate(-10, -8)
            upper = cut_top(inside, 0.58 * inside.h) if note else inside
            canvas.text(label, upper, 17, ink, align="centre")
            canvas.text(note, inside, 13, quiet, align="centre")
            return
        elif note:
            room = max(0.45 * inside.w, inside.w - canvas.measure(label, LABEL_SIZE) - 8)
            beside = cut_right(inside, min(canvas.measure(note, NOTE_SIZE), room), 8)
            canvas.text(note, beside, NOTE_SIZE, quiet, align="right")
        canvas.text(label, inside, LABEL_SIZE, ink)

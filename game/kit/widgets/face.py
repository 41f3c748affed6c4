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
    stepper: bool  # the note is a value between two arrows
    stacked: bool  # the note is under the label
    enabled: bool
    lit: bool  # filled with the accent colour
    raised: bool  # hovered or focused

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
        if self.stepper:
            self._write_stepper(canvas, rect, ink, quiet)
        elif self.stacked:
            self._write_stacked(canvas, rect, ink, quiet)
        else:
            self._write_in_line(canvas, rect, ink, quiet)

    def _write_stepper(self, canvas: Canvas, rect: FRect, ink: Colour, quiet: Colour) -> None:
        value = value_rect(rect)
        inside = rect.inflate(-2 * PADDING, 0)
        inside.w = value.x - inside.x
        canvas.text("◀", cut_left(value, ARROW_WIDTH), 12, quiet, align="centre")
        canvas.text("▶", cut_right(value, ARROW_WIDTH), 12, quiet, align="centre")
        canvas.text(self.note, value, 17, ink, align="centre")
        canvas.text(self.label, inside, LABEL_SIZE, ink)

    def _write_stacked(self, canvas: Canvas, rect: FRect, ink: Colour, quiet: Colour) -> None:
        inside = rect.inflate(-10, -8)
        upper = cut_top(inside, 0.58 * inside.h) if self.note else inside
        canvas.text(self.label, upper, 17, ink, align="centre")
        canvas.text(self.note, inside, 13, quiet, align="centre")

    def _write_in_line(self, canvas: Canvas, rect: FRect, ink: Colour, quiet: Colour) -> None:
        inside = rect.inflate(-2 * PADDING, 0)
        if self.note:
            room = max(0.45 * inside.w, inside.w - canvas.measure(self.label, LABEL_SIZE) - 8)
            beside = cut_right(inside, min(canvas.measure(self.note, NOTE_SIZE), room), 8)
            canvas.text(self.note, beside, NOTE_SIZE, quiet, align="right")
        canvas.text(self.label, inside, LABEL_SIZE, ink)

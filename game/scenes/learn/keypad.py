"""A number being entered, with a row of digits that leaves the figure in view."""

from functools import partial

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_right
from game.kit.io.actions import Action, Press
from game.kit.widgets.buttons import Button
from game.kit.widgets.number_entry import digit_of

DIGITS = "1234567890"
MOST_DIGITS = 4
ERASE_WIDTH = 76


class Keypad:
    def __init__(self) -> None:
        self.text = ""

    def type(self, digit: str) -> None:
        if len(self.text) < MOST_DIGITS:
            self.text = str(int(self.text + digit))

    def erase(self) -> None:
        self.text = self.text[:-1]

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        if digit := digit_of(press):
            self.type(digit)
        elif press.action in (Action.DELETE, Action.CANCEL) and self.text:
            self.erase()
        else:
            return False
        return True

    def buttons(self, canvas: Canvas, rect: FRect) -> list[Button]:
        rest = rect.copy()
        erase = Button("Erase", self.erase, stacked=True, rect=cut_right(rest, ERASE_WIDTH, 4))
        cells = columns(rest, [1] * len(DIGITS), 4)
        digits = [
            Button(
                digit,
                partial(self.type, digit),
                paint=partial(_draw_digit, canvas, digit),
                rect=cell,
            )
            for digit, cell in zip(DIGITS, cells, strict=True)
        ]
        return [*digits, erase]


def _draw_digit(canvas: Canvas, digit: str, rect: FRect) -> None:
    canvas.text(digit, rect, 26, weight=Weight.BLACK, align="centre")

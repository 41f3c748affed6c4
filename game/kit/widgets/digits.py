"""Entering a whole number, by keys or by buttons. Every screen that takes one uses this."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.io.actions import Action, Press
from game.kit.widgets.buttons import Button

DIGITS = "1234567890"


def digit_of(press: Press) -> str:
    """Empty for any other key. pygame puts the keypad's names in brackets."""
    key = press.key.strip("[]")
    return key if len(key) == 1 and key in DIGITS else ""


class Digits:
    def __init__(self, most: int, suggestion: int | None = None) -> None:
        """The suggestion can be accepted, or is replaced by the first digit."""
        self._most = most
        self.text = "" if suggestion is None else str(suggestion)
        self.untouched = True

    @property
    def number(self) -> int | None:
        return int(self.text) if self.text else None

    def type(self, digit: str) -> None:
        kept = "" if self.untouched or self.text == "0" else self.text
        self.text, self.untouched = (kept + digit)[: self._most], False

    def erase(self) -> None:
        self.text, self.untouched = self.text[:-1], False

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        if digit := digit_of(press):
            self.type(digit)
        elif press.action is Action.DELETE:
            self.erase()
        else:
            return False
        return True


def digit_button(
    canvas: Canvas, digit: str, enter: Callable[[str], None], rect: FRect, size: float = 26
) -> Button:
    return Button(digit, partial(enter, digit), paint=key_face(canvas, digit, size), rect=rect)


def key_face(canvas: Canvas, label: str, size: float = 26) -> Callable[[FRect], object]:
    return lambda rect: canvas.text(label, rect, size, weight=Weight.BLACK, align="centre")

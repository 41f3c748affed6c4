"""A dialog that asks for a whole number, by keys, or by a pad of buttons for mouse and gamepad."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_top, grid
from game.kit.io.actions import Action, Input, Press
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import Dialog, cancel
from game.kit.widgets.host import Host

FIELD_HEIGHT, PAD_HEIGHT, GAP = 72, 104, 12
PAD_ROWS = ("12345", "67890")
MOST_DIGITS = 6


def digit_of(press: Press) -> str:
    """Empty for any other key. pygame puts the keypad's names in brackets."""
    key = press.key.strip("[]")
    return key if len(key) == 1 and key in "0123456789" else ""


class NumberEntry(Dialog):
    """The suggestion can be accepted, or is replaced by the first digit.

    `accept` may return a complaint, which keeps the box open for a correction.
    """

    extra_height = FIELD_HEIGHT + PAD_HEIGHT + 2 * GAP
    takes_digits = True

    def __init__(
        self,
        host: Host,
        title: str,
        text: str,
        verb: str,
        suggestion: int | None,
        accept: Callable[[int], str | None],
    ) -> None:
        super().__init__(host, title, text, [Button(verb, self._submit, Action.ADD), cancel()])
        self.digits = "" if suggestion is None else str(suggestion)
        self._untouched = True
        self._accept = accept

    def _submit(self) -> None:
        complaint = self._accept(int(self.digits)) if self.digits else "Type a number first."
        if complaint:
            self.open, self.text, self._untouched = True, complaint, True

    def _type(self, digit: str) -> None:
        kept = "" if self._untouched or self.digits == "0" else self.digits
        self.digits, self._untouched = (kept + digit)[:MOST_DIGITS], False

    def _erase(self) -> None:
        self.digits, self._untouched = self.digits[:-1], False

    def buttons(self) -> list[Button]:
        room = self._areas().extra
        cut_top(room, FIELD_HEIGHT, GAP)
        pad = cut_top(room, PAD_HEIGHT)
        across = len(PAD_ROWS[0]) + 1
        cells = grid(pad, across, len(PAD_ROWS), 8)
        buttons = super().buttons()
        for row, digits in enumerate(PAD_ROWS):
            for column, digit in enumerate(digits):
                paint, cell = partial(self._draw_key, digit), cells[row * across + column]
                buttons.append(Button(digit, partial(self._type, digit), paint=paint, rect=cell))
        erase = cells[across - 1].union(cells[-1])
        paint = partial(self._draw_key, "←")
        return [*buttons, Button("Erase", self._erase, Action.DELETE, paint=paint, rect=erase)]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and digit_of(event):
            self._type(digit_of(event))
        elif isinstance(event, Press) and event.action is Action.ADD:
            self.open = False  # wherever the focus is, Enter gives the number
            self._submit()
        else:
            super().handle(event)

    def _draw_key(self, label: str, rect: FRect) -> None:
        self.host.canvas.text(label, rect, 26, weight=Weight.BLACK, align="centre")

    def draw(self) -> None:
        super().draw()
        canvas, theme = self.host.canvas, self.host.canvas.theme
        field = cut_top(self._areas().extra, FIELD_HEIGHT)
        canvas.panel(field, theme.panel)
        canvas.border(field, theme.text, width=2)
        number = f"{int(self.digits):,}" if len(self.digits) > 4 else self.digits
        width = canvas.measure(number, 46, Weight.BLACK)
        if self._untouched and number:
            canvas.panel(around(field.center, width + 16, field.h - 18), theme.raised, 6)
        else:
            x = field.centerx + width / 2 + 4
            canvas.stroke((x, field.y + 14), (x, field.bottom - 14), theme.accent, 2)
        canvas.text(number, field, 46, weight=Weight.BLACK, align="centre")

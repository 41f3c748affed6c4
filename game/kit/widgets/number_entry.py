"""A dialog that asks for a whole number, by keys, or by a pad of buttons for mouse and gamepad."""

from collections.abc import Callable

from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_top, grid
from game.kit.io.actions import Action, Input, Press
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import Dialog, cancel
from game.kit.widgets.digits import DIGITS, Digits, digit_button, key_face
from game.kit.widgets.host import Host

FIELD_HEIGHT, PAD_HEIGHT, GAP = 72, 104, 12
DIGITS_ACROSS = 5
MOST_DIGITS = 6


class NumberEntry(Dialog):
    """`accept` may return a complaint, which keeps the box open for a correction."""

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
        self.entry = Digits(MOST_DIGITS, suggestion)
        self._accept = accept

    def _submit(self) -> None:
        number = self.entry.number
        complaint = "Type a number first." if number is None else self._accept(number)
        if complaint:
            self.open, self.text, self.entry.untouched = True, complaint, True

    def buttons(self) -> list[Button]:
        canvas, room = self.host.canvas, self._areas().extra
        cut_top(room, FIELD_HEIGHT, GAP)
        cells = grid(cut_top(room, PAD_HEIGHT), DIGITS_ACROSS + 1, 2, 8)
        last_column = cells.pop().union(cells.pop(DIGITS_ACROSS))
        digits = [
            digit_button(canvas, digit, self.entry.type, cell)
            for digit, cell in zip(DIGITS, cells, strict=True)
        ]
        erase = Button("Erase", self.entry.erase, paint=key_face(canvas, "←"), rect=last_column)
        return [*super().buttons(), *digits, erase]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.action is Action.ADD:
            self.open = False  # wherever the focus is, Enter gives the number
            self._submit()
        elif not (isinstance(event, Press) and self.entry.on_press(event)):
            super().handle(event)

    def draw(self) -> None:
        super().draw()
        canvas, theme = self.host.canvas, self.host.canvas.theme
        field = cut_top(self._areas().extra, FIELD_HEIGHT)
        canvas.panel(field, theme.panel)
        canvas.border(field, theme.text, width=2)
        number = f"{self.entry.number:,}" if len(self.entry.text) > 4 else self.entry.text
        width = canvas.measure(number, 46, Weight.BLACK)
        if self.entry.untouched and number:
            canvas.panel(around(field.center, width + 16, field.h - 18), theme.raised, 6)
        else:
            x = field.centerx + width / 2 + 4
            canvas.stroke((x, field.y + 14), (x, field.bottom - 14), theme.accent, 2)
        canvas.text(number, field, 46, weight=Weight.BLACK, align="centre")

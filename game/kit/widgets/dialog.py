"""A question in a box over the scene."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_top
from game.kit.io.actions import Action, Input, Pointer, Press
from game.kit.widgets.buttons import Button
from game.kit.widgets.focus import Focus
from game.kit.widgets.host import Host

WIDTH, PADDING = 520, 28
ROW, ROW_GAP = 46, 8
TITLE_HEIGHT, TEXT_SIZE = 44, 19
TALLEST_TEXT = 190


class Areas(NamedTuple):
    box: FRect
    title: FRect
    text: FRect
    extra: FRect  # for a subclass to fill
    buttons: FRect


class Dialog:
    """Any button closes it, and so does Esc."""

    extra_height: float = 0
    takes_every_key = False
    takes_digits = False

    def __init__(
        self, host: Host, title: str, text: str, choices: Sequence[Button], focus: int = 0
    ) -> None:
        self.host = host
        self.title = title
        self.text = text
        self.open = True
        self.focus = Focus()
        self.focus.index = focus
        self._choices = choices

    def _areas(self) -> Areas:
        canvas = self.host.canvas
        width = WIDTH - 2 * PADDING
        wanted = canvas.paragraph_height(self.text, width, TEXT_SIZE) if self.text else 0
        text_height = min(wanted, TALLEST_TEXT)
        buttons_height = len(self._choices) * (ROW + ROW_GAP) - ROW_GAP
        height = TITLE_HEIGHT + text_height + 16 + self.extra_height + buttons_height
        inside = around(canvas.rect.center, width, height)
        box = inside.inflate(2 * PADDING, 2 * PADDING - 8)
        title = cut_top(inside, TITLE_HEIGHT)
        text = cut_top(inside, text_height, 16)
        extra = cut_top(inside, self.extra_height)
        return Areas(box, title, text, extra, buttons=inside)

    @property
    def field(self) -> FRect | None:
        """Where text is typed, if anywhere."""
        return None

    def buttons(self) -> list[Button]:
        rows = self._areas().buttons
        return [
            replace(choice, press=partial(self._choose, choice), rect=cut_top(rows, ROW, ROW_GAP))
            for choice in self._choices
        ]

    def _choose(self, choice: Button) -> None:
        self.open = False
        choice.press()

    def handle(self, event: Input) -> None:
        match event:
            case Pointer():
                self.focus.on_pointer(self.buttons(), event)
            case Press(Action() as action):
                if action is Action.CANCEL:
                    action = Action.BACK
                taken = self.focus.on_action(self.buttons(), action)
                if action is Action.BACK and not taken:
                    self.open = False

    def draw(self) -> None:
        canvas, theme = self.host.canvas, self.host.canvas.theme
        areas = self._areas()
        canvas.shade()
        canvas.panel(areas.box, theme.background, 18)
        canvas.border(areas.box, theme.border, 18)
        canvas.text(self.title, areas.title, 30, weight=Weight.BLACK)
        canvas.paragraph(self.text, areas.text, TEXT_SIZE, theme.quiet)
        self.focus.draw(self.host, self.buttons())


def cancel(label: str = "Cancel") -> Button:
    return Button(label, lambda: None, Action.BACK)


def confirmation(host: Host, title: str, text: str, yes: Button, no: str) -> Dialog:
    """It opens on the harmless answer, so a stray Enter costs nothing."""
    return Dialog(host, title, text, [yes, cancel(no)], focus=1)

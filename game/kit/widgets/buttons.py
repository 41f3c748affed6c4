"""Buttons, and ways to lay out a row of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.kit.draw.canvas import Position
from game.kit.draw.layout import columns
from game.kit.io.actions import Action
from game.kit.widgets.face import LABEL_SIZE, NOTE_SIZE, PADDING, value_rect
from game.kit.widgets.host import Host

TOOLBAR_GAP = 8


@dataclass
class Button:
    """Scenes describe their buttons afresh from their state; nothing here is kept."""

    label: str
    press: Callable[[], object]
    key: Action | None = None
    note: str = ""  # shown at the right, in place of the key
    primary: bool = False
    enabled: bool = True
    adjust: Callable[[int], object] | None = None  # makes it a stepper, with `note` as its value
    paint: Callable[[FRect], object] | None = None  # draws a tile's content
    repeats: bool = False  # acts as the mouse goes down, and again and again while it is held
    stacked: bool = False  # with the key under the label
    rect: FRect = field(default_factory=FRect)

    def at(self, rect: FRect) -> "Button":
        self.rect = rect
        return self

    def click(self, at: Position) -> None:
        """On a stepper's value, the left half steps down and the right half up."""
        value = value_rect(self.rect)
        x, _ = at
        if self.adjust and x >= value.x:
            self.adjust(1 if x > value.centerx else -1)
        else:
            self.press()


def toolbar(host: Host, rect: FRect, buttons: Sequence[Button]) -> list[Button]:
    """One row, each button as wide as it needs. If space is short, keys go under the labels."""
    canvas = host.canvas
    labels = [canvas.measure(button.label, LABEL_SIZE) for button in buttons]
    notes = [canvas.measure(button.note or host.key(button.key), NOTE_SIZE) for button in buttons]
    needs = [label + note + 2 * PADDING + 10 for label, note in zip(labels, notes, strict=True)]
    stacked = sum(needs) + TOOLBAR_GAP * (len(buttons) - 1) > rect.w
    if stacked:
        needs = [max(label, note) + PADDING for label, note in zip(labels, notes, strict=True)]
    spare = max(0, rect.w - sum(needs)) / len(buttons)
    cells = columns(rect, [need + spare for need in needs], TOOLBAR_GAP)
    for button, cell in zip(buttons, cells, strict=True):
        button.rect = cell
        button.stacked = stacked
    return list(buttons)


def split_toolbar(
    host: Host, rect: FRect, left: Sequence[Button], right: Sequence[Button]
) -> list[Button]:
    """One group at either end, if there is room to part them."""
    width = min(rect.w, 150 * (len(left) + len(right)))
    buttons = toolbar(host, FRect(rect.topleft, (width, rect.h)), [*left, *right])
    for button in right:
        button.rect.x += rect.w - width
    return buttons


def footer(host: Host, rect: FRect, buttons: Sequence[Button]) -> list[Button]:
    """A toolbar that does not stretch a few buttons across a whole page."""
    return toolbar(host, FRect(rect.topleft, (min(rect.w, 270 * len(buttons)), rect.h)), buttons)

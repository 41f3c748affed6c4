"""A dialog with a line to type in."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.layout import cut_top
from game.kit.io.actions import DIRECTIONS, Action, Input, Press, Typed
from game.kit.io.window import pasted_text
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import ROW, Dialog, cancel
from game.kit.widgets.host import Host

TEXT_SIZE = 21
LONGEST_SHOWN = 60  # on either side of the caret


class Question(NamedTuple):
    title: str
    text: str
    verb: str
    most: int  # characters


class Prompt(Dialog):
    """The suggestion can be accepted, or is replaced by the first thing typed.

    `accept` may return a complaint, which keeps the box open for a correction.
    """

    extra_height = ROW + 16
    takes_every_key = True

    def __init__(
        self,
        host: Host,
        question: Question,
        suggestion: str,
        accept: Callable[[str], str | None],
    ) -> None:
        def submit() -> None:
            if complaint := accept(self.value.strip() or suggestion):
                self.open, self.text, self._untouched = True, complaint, False

        choices = [Button(question.verb, submit, Action.ADD), cancel()]
        super().__init__(host, question.title, question.text, choices)
        self.value = suggestion
        self._caret = len(suggestion)
        self._most = question.most
        self._untouched = True
        self._composing = ""

    @property
    def field(self) -> FRect:
        return cut_top(self._areas()[3], ROW)

    def handle(self, event: Input) -> None:
        match event:
            case Typed(text, settled):
                self._composing = "" if settled else text
                if settled:
                    self._type(text)
            case Press() if self._composing:
                pass  # the keys are the input method's until it is done
            case Press(Action.PASTE):
                self._type(" ".join(pasted_text().split()))
            case Press(Action.DELETE):
                self._type("", erasing=1)
            case Press(_, key) if len(key) == 1 or key == "space" or key.startswith("["):
                pass  # its character follows as text
            case Press(Action.LEFT | Action.RIGHT as action):
                self._move_caret(self._caret + DIRECTIONS[action][0])
            case Press(Action.HOME | Action.END as action):
                self._move_caret(0 if action is Action.HOME else len(self.value))
            case Press(_, "delete"):
                self.value = self.value[: self._caret] + self.value[self._caret + 1 :]
                self._type("")
            case _:
                super().handle(event)

    def _move_caret(self, place: int) -> None:
        self._caret, self._untouched = max(0, min(place, len(self.value))), False

    def _type(self, text: str, erasing: int = 0) -> None:
        kept = "" if self._untouched else self.value
        before, after = kept[: max(0, self._caret - erasing)], kept[self._caret :]
        typed = "".join(c for c in text if c.isprintable() or c in "\u200c\u200d\u3000")
        before = (before + typed)[: self._most - len(after)]
        self.value, self._caret, self._untouched = before + after, len(before), False

    def draw(self) -> None:
        super().draw()
        canvas, theme = self.host.canvas, self.host.canvas.theme
        field, value = self.field, "" if self._composing and self._untouched else self.value
        canvas.panel(field, theme.panel)
        canvas.border(field, theme.text, width=2)
        inside = field.inflate(-28, -14)
        before = (value[: self._caret] + self._composing)[-LONGEST_SHOWN:]
        after = value[self._caret :][:LONGEST_SHOWN]
        while (width := canvas.measure(before + after, TEXT_SIZE)) > inside.w:
            if len(before) > len(after):  # the caret stays in view
                before = "…" + before[2:]
            else:
                after = after[:-2] + "…"
        if self._untouched and value:
            canvas.panel(FRect(inside.topleft, (width, inside.h)).inflate(8, 0), theme.raised, 4)
        canvas.text(before + after, inside, TEXT_SIZE)
        x = inside.x + canvas.measure(before, TEXT_SIZE) + 1
        canvas.stroke((x, inside.y + 3), (x, inside.bottom - 3), theme.accent, 2)
        if self._composing:
            start = max(inside.x, x - canvas.measure(self._composing, TEXT_SIZE))
            canvas.stroke((start, inside.bottom - 2), (x, inside.bottom - 2), theme.accent, 1.5)

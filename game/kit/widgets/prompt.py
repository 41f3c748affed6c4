"""A dialog with a line to type in."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.layout import cut_top
from game.kit.io.actions import Action, Input, Press, Typed
from game.kit.io.window import pasted_text
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import ROW, Dialog, cancel
from game.kit.widgets.host import Host

TEXT_SIZE = 21
LONGEST_SHOWN = 60  # on either side of the caret
# Python calls them unprintable, but some scripts need these joiners and this wide space.
INVISIBLE_BUT_WANTED = "\u200c\u200d\u3000"


class Question(NamedTuple):
    title: str
    text: str
    verb: str  # on the button that accepts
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
                self.open = True
                self.text = complaint
                self._untouched = False

        choices = [Button(question.verb, submit, Action.ADD), cancel()]
        super().__init__(host, question.title, question.text, choices)
        self.value = suggestion
        self._caret = len(suggestion)
        self._most = question.most
        self._untouched = True  # the suggestion is still selected
        self._composing = ""  # what an input method has not yet settled

    @property
    def field(self) -> FRect:
        return cut_top(self._areas().extra, ROW)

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
            case Press(_, key) if _types_a_character(key):
                pass  # its character follows as text
            case Press(Action.LEFT):
                self._move_caret(self._caret - 1)
            case Press(Action.RIGHT):
                self._move_caret(self._caret + 1)
            case Press(Action.HOME):
                self._move_caret(0)
            case Press(Action.END):
                self._move_caret(len(self.value))
            case Press(_, "delete"):
                self.value = self.value[: self._caret] + self.value[self._caret + 1 :]
                self._type("")  # which clears a suggestion that is still selected
            case _:
                super().handle(event)

    def _move_caret(self, place: int) -> None:
        self._caret = max(0, min(place, len(self.value)))
        self._untouched = False

    def _type(self, text: str, erasing: int = 0) -> None:
        """Erase so many characters before the caret, then put the text there."""
        kept = "" if self._untouched else self.value
        before = kept[: max(0, self._caret - erasing)]
        after = kept[self._caret :]
        typed = "".join(c for c in text if c.isprintable() or c in INVISIBLE_BUT_WANTED)
        before = (before + typed)[: self._most - len(after)]
        self.value = before + after
        self._move_caret(len(before))

    def _visible_text(self, value: str, width: float) -> tuple[str, str]:
        """What fits before the caret and after it. The longer side is cut, so the caret shows."""
        before = (value[: self._caret] + self._composing)[-LONGEST_SHOWN:]
        after = value[self._caret :][:LONGEST_SHOWN]
        while self.host.canvas.measure(before + after, TEXT_SIZE) > width:
            if len(before) > len(after):
                before = "…" + before[2:]
            else:
                after = after[:-2] + "…"
        return before, after

    def draw(self) -> None:
        super().draw()
        canvas, theme = self.host.canvas, self.host.canvas.theme
        field = self.field
        canvas.panel(field, theme.panel)
        canvas.border(field, theme.text, width=2)
        inside = field.inflate(-28, -14)
        value = "" if self._composing and self._untouched else self.value
        before, after = self._visible_text(value, inside.w)
        if self._untouched and value:
            width = canvas.measure(before + after, TEXT_SIZE)
            canvas.panel(FRect(inside.topleft, (width, inside.h)).inflate(8, 0), theme.raised, 4)
        canvas.text(before + after, inside, TEXT_SIZE)
        x = inside.x + canvas.measure(before, TEXT_SIZE) + 1
        canvas.stroke((x, inside.y + 3), (x, inside.bottom - 3), theme.accent, 2)
        if self._composing:
            start = max(inside.x, x - canvas.measure(self._composing, TEXT_SIZE))
            canvas.stroke((start, inside.bottom - 2), (x, inside.bottom - 2), theme.accent, 1.5)


def _types_a_character(key: str) -> bool:
    is_on_keypad = key.startswith("[")  # pygame names those keys "[1]", "[+]" and so on
    return len(key) == 1 or key == "space" or is_on_keypad

"""A question in a box over the scene, optionally with a line to type in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ui.actions import Action, Input, Pointer, Press, Typed
from game.ui.buttons import Button, Focus
from game.ui.context import Context
from game.ui.fonts import Weight
from game.ui.layout import around, cut_top
from game.ui.window import pasted_text

WIDTH, PADDING = 520, 28
ROW, ROW_GAP = 46, 8
TITLE_HEIGHT, TEXT_SIZE = 44, 19
TALLEST_TEXT = 190


class Dialog:
    """Any button closes it, and so does Esc."""

    def __init__(
        self, context: Context, title: str, text: str, choices: Sequence[Button], focus: int = 0
    ) -> None:
        self.context = context
        self.title = title
        self.text = text
        self.open = True
        self.focus = Focus()
        self.focus.index = focus
        self._choices = choices

    extra_height: float = 0

    def _areas(self) -> tuple[FRect, FRect, FRect, FRect, FRect]:
        """The box, then its title, text, extra content and buttons."""
        canvas, width = self.context.canvas, WIDTH - 2 * PADDING
        wanted = canvas.paragraph_height(self.text, width, TEXT_SIZE) if self.text else 0
        text, rows = min(wanted, TALLEST_TEXT), len(self._choices) * (ROW + ROW_GAP) - ROW_GAP
        inside = around(
            canvas.rect.center, width, TITLE_HEIGHT + text + 16 + self.extra_height + rows
        )
        box = inside.inflate(2 * PADDING, 2 * PADDING - 8)
        heading, words = cut_top(inside, TITLE_HEIGHT), cut_top(inside, text, 16)
        return box, heading, words, cut_top(inside, self.extra_height), inside

    def buttons(self) -> list[Button]:
        rows = self._areas()[-1]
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
                action = Action.BACK if action is Action.CANCEL else action
                if not self.focus.on_action(self.buttons(), action) and action is Action.BACK:
                    self.open = False

    def draw(self) -> None:
        canvas, theme = self.context.canvas, self.context.canvas.theme
        box, heading, words, _, _ = self._areas()
        canvas.shade()
        canvas.panel(box, theme.background, 18)
        canvas.border(box, theme.border, 18)
        canvas.text(self.title, heading, 30, weight=Weight.BLACK)
        canvas.paragraph(self.text, words, TEXT_SIZE, theme.quiet)
        self.focus.draw(self.context, self.buttons())


def cancel(label: str = "Cancel") -> Button:
    return Button(label, lambda: None, Action.BACK)


def confirmation(context: Context, title: str, text: str, yes: Button, no: str) -> Dialog:
    """It opens on the harmless answer, so a stray Enter costs nothing."""
    return Dialog(context, title, text, [yes, cancel(no)], focus=1)


class Prompt(Dialog):
    """Asks for a name. The suggestion is replaced by the first thing typed, or can be accepted."""

    extra_height = ROW + 16

    def __init__(
        self,
        context: Context,
        title: str,
        suggestion: str,
        most: int,
        accept: Callable[[str], None],
    ) -> None:
        save = Button("Save", lambda: accept(self.value.strip() or suggestion), Action.ADD)
        super().__init__(
            context, title, f"Type a name of up to {most} characters.", [save, cancel()]
        )
        self.value = suggestion
        self._most = most
        self._untouched = True
        self._key_seen = False

    def handle(self, event: Input) -> None:
        match event:
            case Typed(text):
                # The key that opened this box may still deliver its own letter or space.
                if self._key_seen or not text.isascii() or len(text) > 1:
                    self._type(text)
            case Press(Action.PASTE):
                self._type(" ".join(pasted_text().split()))
            case Press(Action.DELETE):
                self.value, self._untouched = "" if self._untouched else self.value[:-1], False
            case Press(_, key) if len(key) == 1 or key == "space" or key.startswith("["):
                self._key_seen = True
            case _:
                super().handle(event)

    def _type(self, text: str) -> None:
        kept = "" if self._untouched else self.value
        typed = "".join(c for c in text if c.isprintable() or c in "\u200c\u200d\u3000")
        self.value, self._untouched = (kept + typed)[: self._most], False

    def draw(self) -> None:
        super().draw()
        canvas, theme = self.context.canvas, self.context.canvas.theme
        field = cut_top(self._areas()[3], ROW)
        canvas.panel(field, theme.panel)
        canvas.border(field, theme.text, width=2)
        inside = field.inflate(-28, -14)
        if self._untouched:
            width = min(inside.w, canvas.measure(self.value, 21))
            canvas.panel(FRect(inside.topleft, (width, inside.h)).inflate(8, 0), theme.raised, 4)
        x = inside.x + canvas.text(self.value, inside, 21) + 3
        canvas.stroke((x, inside.y + 3), (x, inside.bottom - 3), theme.accent, 2)

"""Remapping the keys."""

from functools import partial

from pygame import FRect

from game.kit.draw.layout import columns, cut_bottom, cut_top, grid, page
from game.kit.io.actions import Action, Input, Pointer, Press, Touch
from game.kit.io.bindings import REMAPPABLE
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading, draw_remark
from game.shell.context import Context
from game.shell.routes import Topic
from game.shell.scene import Scene

ACROSS, DOWN = 3, 8
INSTRUCTION = "Choose an action, then press its new key. The arrows, Enter and Esc always work too."


class KeysScene(Scene):
    topic = Topic.SETTINGS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._waiting_for: Action | None = None
        self._refusal = ""

    @property
    def takes_every_key(self) -> bool:
        return self._waiting_for is not None

    @property
    def notice_area(self) -> FRect:
        return self._remark

    def layout(self) -> None:
        body = page(self.canvas.rect, 1100, 660)
        self._header = cut_top(body, 50, 10)
        self._foot = cut_bottom(body, 46)
        self._remark = cut_bottom(body, 50)
        self._cells: list[FRect] = []
        for column in columns(body, [1] * ACROSS):
            self._cells += grid(column, 1, DOWN, 8)

    def buttons(self) -> list[Button]:
        context = self.context
        buttons = []
        for action, cell in zip(REMAPPABLE, self._cells, strict=True):
            _, name = REMAPPABLE[action]
            note = "Press a key" if action is self._waiting_for else context.bindings.label(action)
            buttons.append(Button(name, partial(self._wait_for, action), note=note, rect=cell))
        reset = Button("Restore the usual keys", partial(context.change, keys={}))
        return buttons + footer(context, self._foot, [self.back_button(), reset])

    def _wait_for(self, action: Action | None) -> None:
        self._waiting_for = action
        self._refusal = ""

    def _rebind(self, action: Action, key: str) -> None:
        try:
            self.context.change(keys=self.context.bindings.rebound(action, key))
        except ValueError as refusal:
            self._refusal = str(refusal)
        else:
            self._wait_for(None)

    def handle(self, event: Input) -> None:
        if self._waiting_for is None:
            super().handle(event)
            return
        match event:
            case Press(action, key) if key and action is not Action.BACK:
                self._rebind(self._waiting_for, key)
            case Press() | Pointer(Touch.UP):  # Esc, the gamepad or a click
                self._wait_for(None)

    def draw(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        draw_heading(canvas, self._header, "Keys")
        remark = INSTRUCTION
        if self._waiting_for:
            _, name = REMAPPABLE[self._waiting_for]
            remark = f"Press the new key for “{name}”, or Esc to keep the old one."
        ink = theme.warning if self._refusal else theme.quiet
        draw_remark(canvas, self._remark, self._refusal or remark, ink)

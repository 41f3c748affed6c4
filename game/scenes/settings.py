"""The settings screen. Every change applies and is saved at once."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.layout import columns, cut_bottom, cut_top, grid, page
from game.kit.io.actions import Action
from game.kit.io.displays import MIN_WINDOW, fitted
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.kit.widgets.panels import draw_heading, draw_remark
from game.shell.routes import Screen, Topic
from game.shell.scene import Scene
from game.store.settings import MAX_VOLUME, PAPERS

WINDOW_SIZES = (MIN_WINDOW, (1024, 640), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
ROWS = 6


class Option(NamedTuple):
    button: Button
    remark: str  # which explains it


class SettingsScene(Scene):
    topic = Topic.SETTINGS

    @property
    def notice_area(self) -> FRect:
        return self._remark

    def layout(self) -> None:
        body = page(self.canvas.rect, 1000, 620)
        self._header, self._remark = cut_top(body, 50, 16), cut_bottom(body, 50, 10)
        self._cells = [cell for half in columns(body, [1, 1], 16) for cell in grid(half, 1, ROWS)]

    def _options(self) -> list[Option]:
        context, settings = self.context, self.context.settings
        width, height = context.window.native.size
        volume = "Muted" if settings.muted else f"{100 * settings.volume // MAX_VOLUME}%"
        return [
            self._stepper("Volume", volume, self._step_volume, "How loud the sounds are."),
            self._switch("Light theme", "light_theme", "High contrast, to suit a projector."),
            self._switch("Larger text", "large_text", "Bigger captions, lists and buttons."),
            self._switch(
                "Reduced motion", "reduced_motion", "No particles, tracing, sliding or pulsing."
            ),
            self._stepper(
                "Window size", f"{width} × {height}", self._step_size, "Or drag its edge."
            ),
            self._switch(
                "Full screen",
                "full_screen",
                f"{context.bindings.label(Action.FULL_SCREEN)} does this anywhere.",
            ),
            self._stepper("Paper", settings.paper.title(), self._step_paper, "For worksheets."),
            self._switch("Letters", "letters", "Letter the points where lines meet."),
            self._switch("Always show the total", "show_total", "Untimed play hides it otherwise."),
            Option(
                Button("Keys", self.opener(Screen.KEYS), note="Change"), "Choose your own keys."
            ),
            Option(
                Button("How to play", self.opener(Topic.ROUND)),
                "The rules, and what each key does.",
            ),
            Option(self.back_button(), "Your settings are saved as you change them."),
        ]

    def _switch(self, label: str, name: str, remark: str) -> Option:
        is_on = getattr(self.context.settings, name)
        flip = partial(self.context.change, **{name: not is_on})
        return Option(Button(label, flip, note="✓ On" if is_on else "Off"), remark)

    def _stepper(self, label: str, value: str, step: Callable[[int], None], remark: str) -> Option:
        return Option(Button(label, partial(step, 1), note=value, adjust=step), remark)

    def _step_volume(self, direction: int) -> None:
        volume = max(0, min(self.context.settings.volume + direction, MAX_VOLUME))
        self.context.change(volume=volume, muted=False)
        self.context.sound(Cue.NEW)

    def _step_size(self, direction: int) -> None:
        window = self.context.window
        display, present_width = window.display, window.native.size[0]
        sizes = sorted({fitted(size, display) for size in WINDOW_SIZES})
        wider = [size for size in sizes if size[0] > present_width]
        narrower = [size for size in sizes if size[0] < present_width]
        # Past either end, it goes round to the other.
        width, height = size = (wider or sizes)[0] if direction > 0 else (narrower or sizes)[-1]
        self.context.change(window_width=width, window_height=height, full_screen=False)
        window.resize(size)

    def _step_paper(self, direction: int) -> None:
        index = PAPERS.index(self.context.settings.paper) + direction
        self.context.change(paper=PAPERS[index % len(PAPERS)])

    def buttons(self) -> list[Button]:
        return [
            option.button.at(cell)
            for option, cell in zip(self._options(), self._cells, strict=True)
        ]

    def draw(self) -> None:
        canvas, remark = self.canvas, self._options()[self.focus.index or 0].remark
        draw_heading(canvas, self._header, "Settings")
        draw_remark(canvas, self._remark, remark)

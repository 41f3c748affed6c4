"""The rules and the keys."""

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_left, cut_top, grid, page
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.scenes.help.pages import ARROWS, EVERYWHERE, PAGES, STRETCH
from game.shell.context import Context
from game.shell.routes import Topic
from game.shell.scene import Scene

_FLAT_LINES = [(0, 0, 7, 0), (0, 2, 7, 2), (0, 4, 7, 4)]
_UPRIGHT_LINES = [(0, 0, 0, 4), (2, 0, 2, 2), (4, 0, 4, 4), (7, 0, 7, 4)]
EXAMPLE = Puzzle(Figure(_FLAT_LINES + _UPRIGHT_LINES), title="")
LEAST_ROWS = 12  # so that a short list of keys is not spread over the whole panel


class HelpScene(Scene):
    def __init__(self, context: Context, topic: Topic) -> None:
        super().__init__(context)
        self._page = PAGES[topic]

    @property
    def notice_area(self) -> FRect:
        return self._rules

    def layout(self) -> None:
        body = page(self.canvas.rect, 1120, 680)
        self._header = cut_top(body, 50, 10)
        self._foot = cut_bottom(body, 46, 14)
        self._rules, self._keys = columns(body, [1.1, 1], 16)

    def buttons(self) -> list[Button]:
        return footer(self.context, self._foot, [self.back_button()])

    def _keys_for(self, keys: str | tuple[Action, ...]) -> str:
        """What to call the keys on the device in use. Empty if it has none for them."""
        pad = self.context.using_pad
        if keys == STRETCH:
            return "A + d-pad" if pad else "Shift + arrows"
        if isinstance(keys, str):
            return "" if pad else keys
        if pad and keys == ARROWS:
            return "D-pad"
        return "  ".join(self.context.key(action) for action in keys).strip()

    def _controls(self) -> list[tuple[str, str]]:
        controls = []
        for keys, meaning in (*self._page.controls, *EVERYWHERE):
            if name := self._keys_for(keys):
                controls.append((name, meaning))
        return controls

    def draw(self) -> None:
        draw_heading(self.canvas, self._header, self._page.title)
        self._draw_cards()
        self._draw_controls()

    def _draw_cards(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        cards = self._page.cards
        for (name, text, box), card in zip(cards, grid(self._rules, 1, len(cards)), strict=True):
            canvas.panel(card, theme.panel)
            inside = card.inflate(-28, min(-16, 116 - card.h))
            if box:
                draw_thumbnail(canvas, EXAMPLE, cut_left(inside, 150, 18), box, theme.highlight)
            canvas.text(name, cut_top(inside, 30), 22, theme.accent, Weight.BLACK)
            canvas.paragraph(text, inside, 17)

    def _draw_controls(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        canvas.panel(self._keys, theme.panel)
        controls = self._controls()
        rows = grid(self._keys.inflate(-36, -24), 1, max(LEAST_ROWS, len(controls)), 0)
        for (key, meaning), row in zip(controls, rows, strict=False):
            canvas.text(key, cut_left(row, 0.36 * row.w, 8), 17, theme.accent)
            canvas.text(meaning, row, 17, weight=Weight.REGULAR)

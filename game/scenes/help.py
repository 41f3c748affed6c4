"""The rules and the keys."""

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_left, cut_top, grid, page
from game.kit.io.actions import DIRECTIONS, Action
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.geometry import Box
from game.shell.scene import Scene

EXAMPLE = Puzzle(
    Figure(
        [
            (0, 0, 7, 0),
            (0, 2, 7, 2),
            (0, 4, 7, 4),
            (0, 0, 0, 4),
            (2, 0, 2, 2),
            (4, 0, 4, 4),
            (7, 0, 7, 4),
        ]
    ),
    "",
)
RULES = (
    (
        Box(2, 0, 4, 2),
        "Pick and add",
        "Click regions that fill a rectangle, then press Add. Squares count too.",
    ),
    (Box(2, 0, 7, 2), "Or drag", "Drag from one corner to the opposite one, and let go."),
    (
        Box(0, 0, 4, 4),
        "Count by corner",
        "Each top-left corner counts your finds. Finish one, then move to the next.",
    ),
    (
        Box(0, 0, 7, 4),
        "Race",
        "Quick finds build a rally, and hidden ones score more. A wrong shape costs 5 s.",
    ),
)


class HelpScene(Scene):
    @property
    def notice_area(self) -> FRect:
        return self._rules

    def layout(self) -> None:
        body = page(self.canvas.rect, 1120, 680)
        self._header, self._foot = cut_top(body, 50, 10), cut_bottom(body, 46, 14)
        self._rules, self._keys = columns(body, [1.1, 1], 16)

    def buttons(self) -> list[Button]:
        return footer(self.context, self._foot, [self.back_button()])

    def _controls(self) -> list[tuple[str, str]]:
        def keys(*actions: Action) -> str:
            return "  ".join(map(self.context.key, actions))

        pad = self.context.using_pad
        controls = [
            ("D-pad" if pad else keys(*DIRECTIONS), "Move the cursor"),
            (keys(Action.SELECT), "Pick a region, or let it go"),
            ("A + d-pad" if pad else "Shift + arrows", "Stretch your pick"),
            (keys(Action.ADD), "Add" if pad else "Add (or right-click)"),
            (keys(Action.CLEAR), "Clear your pick"),
            (keys(Action.HINT), "Hint; again for more"),
            (keys(Action.HINT if pad else Action.SKIP), "Pass a challenge"),
            (keys(Action.PREVIOUS, Action.NEXT), "Look through the gallery"),
            (keys(Action.SOLUTION), "Watch the solution"),
            (keys(Action.RETRY), "Start again"),
            (keys(Action.BACK), "Pause, or go back"),
            (keys(Action.TAB), "Move to the buttons"),
            (keys(Action.MUTE), "Mute"),
            (keys(Action.FULL_SCREEN), "Full screen"),
            (keys(Action.COPY, Action.PASTE), "Copy a code, paste a figure"),
            (keys(Action.PRINT), "Print a worksheet"),
        ]
        return [(key, meaning) for key, meaning in controls if key.strip()]

    def draw(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        draw_heading(canvas, self._header, "Find every rectangle that the lines make")
        for (box, name, text), card in zip(RULES, grid(self._rules, 1, len(RULES)), strict=True):
            canvas.panel(card, theme.panel)
            inside = card.inflate(-28, -16)
            picture = cut_left(inside, 150, 18)
            draw_thumbnail(canvas, EXAMPLE, picture, box, theme.highlight)
            canvas.text(name, cut_top(inside, 30), 22, theme.accent, Weight.BLACK)
            canvas.paragraph(text, inside, 17)
        canvas.panel(self._keys, theme.panel)
        controls = self._controls()
        rows: list[FRect] = grid(self._keys.inflate(-36, -24), 1, len(controls), 0)
        for (key, meaning), row in zip(controls, rows, strict=True):
            canvas.text(key, cut_left(row, 0.36 * row.w, 8), 17, theme.accent)
            canvas.text(meaning, row, 17, weight=Weight.REGULAR)

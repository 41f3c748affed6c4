"""The menu, with the chosen figure alive beside it."""

from collections import defaultdict
from typing import TYPE_CHECKING

from pygame import FRect

from game.puzzle.answer import Answer
from game.ui.board import Board
from game.ui.buttons import Button, toolbar
from game.ui.context import Context
from game.ui.easing import ease_in_out, ease_out
from game.ui.fonts import Weight
from game.ui.layout import GAP, around, columns, cut_bottom, cut_left, cut_top, is_tall, page
from game.ui.routes import Edit, Leave, Reveal, Screen
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.scenes.menu.modes import Modes

ROW, ROW_GAP = 46, 9
TITLE_HEIGHT = 168
LIST_HEIGHT = 8 * (ROW + ROW_GAP) - ROW_GAP
TRACING, LAP = 1.5, 2.6  # seconds for the ball to go round a rectangle, and until the next
SHUFFLE = 7919  # a prime, so that stepping by it visits every rectangle


class MenuScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._time = 0.0
        self._modes: Modes | None = None
        self._drawn = False

    @property
    def modes(self) -> "Modes":
        from game.scenes.menu.modes import Modes

        self._modes = self._modes or Modes(self)
        return self._modes

    @property
    def notice_area(self) -> FRect:
        return self._board.rect.inflate(-16, -16)

    def enter(self) -> None:
        self._modes = None
        if self._board.puzzle is not self.context.puzzle:
            self.focus.index, self._time = 0, 0
            self.layout()

    def layout(self) -> None:
        window, height = self.canvas.rect, TITLE_HEIGHT + LIST_HEIGHT
        if is_tall(window):
            right = page(window, 820, 1240)
            self._left = cut_top(right, height, 28)
        else:
            right = around(window.center, min(window.w - 72, 1300), height)
            self._left = cut_left(right, 372, 0.05 * right.w)
            right = around(right.center, right.w, min(height, 0.62 * right.w + 150))
            right.bottom = self._left.bottom
        self._tools = cut_bottom(right, ROW + 4, ROW_GAP)
        self._chooser = cut_bottom(right, ROW, 12)
        self._lesson = cut_bottom(right, 28, 4)
        self._board = Board(self.canvas, self.context.puzzle, right)
        self._answer = Answer(self.context.puzzle.figure)

    def buttons(self) -> list[Button]:
        context, puzzle = self.context, self.context.puzzle
        notes = defaultdict(str, self.modes.notes if self._drawn else {})
        rows = [
            [Button("Play", lambda: self.modes.play(), note=notes["play"])],
            [Button("Beat the clock", lambda: self.modes.beat_the_clock(), note=notes["clock"])],
            [Button("Watch the solution", self.opener(Reveal(puzzle)))],
            [Button("Rush", lambda: self.modes.rush(), note=notes["rush"])],
            [Button("Daily puzzle", lambda: self.modes.daily(), note=notes["daily"])],
            [Button("Draw your own", self.opener(Edit()))],
            [
                Button("Records", self.opener(Screen.RECORDS)),
                Button("Settings", self.opener(Screen.SETTINGS)),
            ],
            [self.help_button(), Button("Quit", self._quit)],
        ]
        rest = self._left.copy()
        cut_top(rest, TITLE_HEIGHT)
        placed = [
            button.at(cell)
            for row in rows
            for button, cell in zip(
                row, columns(cut_top(rest, ROW, ROW_GAP), [1] * len(row), GAP), strict=True
            )
        ]
        chooser = Button(puzzle.title, self.opener(Screen.PICKER), note=notes["figure"])
        tools = [
            Button("Open a code", lambda: self.modes.open_code()),
            *self.share_buttons(),
            Button("Edit", self.opener(Edit(puzzle))),
        ]
        return [*placed, chooser.at(self._chooser), *toolbar(context, self._tools, tools)]

    def _quit(self) -> None:
        self.request = Leave.QUIT

    def back(self) -> None:
        """Esc only points at Quit, so pressing it once too often closes nothing."""
        self.focus.index = next(n for n, b in enumerate(self.buttons()) if b.press == self._quit)

    def animate(self, seconds: float) -> bool:
        if self._drawn and self._modes is None:
            return True  # the notes are still to come
        if self.context.settings.reduced_motion or not self.context.focused or self.dialog:
            return False
        before, self._time = self._time % LAP, self._time + seconds
        return min(before, self._time % LAP) < TRACING

    def draw_over(self) -> None:
        self._drawn = True

    def draw(self) -> None:
        canvas, theme, board = self.canvas, self.canvas.theme, self._board
        x, y, width, _ = self._left
        canvas.text("HOW MANY", FRect(x, y, width, 46), 42, weight=Weight.BLACK)
        canvas.text("RECTANGLES?", FRect(x, y + 48, width, 62), 57, theme.accent, Weight.BLACK)
        slogan = "Find every one the lines make."
        canvas.text(slogan, FRect(x, y + 114, width, 32), 22, theme.quiet, Weight.REGULAR)
        canvas.text(board.puzzle.lesson, self._lesson, 17, theme.quiet, Weight.REGULAR, "centre")

        lap, elapsed = divmod(self._time, LAP)
        share = 1 if self.context.settings.reduced_motion else elapsed / TRACING
        box = self._answer[(int(lap) + 9) * SHUFFLE % len(self._answer)]
        board.draw_ground()
        board.tint_box(box, board.wash(theme.highlight, 0.45 * ease_out(share)))
        board.draw_lines()
        board.ball(board.trace(box, theme.accent, ease_in_out(share)))

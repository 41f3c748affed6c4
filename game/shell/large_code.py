"""A share code that fills the window, for a class to copy from a projector."""

from math import ceil

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_right, cut_top, grid
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import ROW, Dialog, cancel
from game.kit.widgets.host import Host
from game.play.puzzle import Puzzle

LONGEST_LARGE_CODE = 500  # characters; more would be too small to read, and too many to type
HOW_TO_OPEN = "In the game, choose Other figures, then Open, and type this row by row."
HOW_TO_OPEN_SQUARES = (
    "In the game, choose Other figures, Squares only, then Open, and type this row by row."
)
MARGIN = 30
HEADER_HEIGHT, THUMBNAIL_WIDTH, BUTTON_WIDTH = 120, 200, 200
GROUP_WIDTH, GROUP_HEIGHT = 3.4, 1.3  # the room for four wide capitals, over their type size
LARGEST_TYPE = 130


class LargeCode(Dialog):
    def __init__(self, host: Host, puzzle: Puzzle, code: str) -> None:
        how = HOW_TO_OPEN_SQUARES if puzzle.goal.squares else HOW_TO_OPEN
        super().__init__(host, puzzle.title, how, [cancel("Close")])
        self._puzzle = puzzle
        self._groups = code.split("-")

    def _page(self) -> FRect:
        return self.host.canvas.rect.inflate(-2 * MARGIN, -2 * MARGIN)

    def buttons(self) -> list[Button]:
        [close] = super().buttons()
        return [close.at(cut_right(cut_bottom(self._page(), ROW), BUTTON_WIDTH))]

    def draw(self) -> None:
        canvas, theme = self.host.canvas, self.host.canvas.theme
        canvas.shade()
        canvas.fill(canvas.rect, theme.background)
        body = self._page()
        header = cut_top(body, HEADER_HEIGHT, 10)
        cut_bottom(body, ROW, 10)
        draw_thumbnail(canvas, self._puzzle, cut_right(header, THUMBNAIL_WIDTH, MARGIN))
        canvas.text(self.title, cut_top(header, 54), 40, weight=Weight.BLACK)
        canvas.paragraph(self.text, header, 26, theme.quiet)
        self._draw_groups(body)
        self.focus.draw(self.host, self.buttons())

    def _draw_groups(self, area: FRect) -> None:
        """In the rows and columns that let the type be largest."""
        count = len(self._groups)

        def type_size(across: int) -> float:
            down = ceil(count / across)
            return min(area.w / across / GROUP_WIDTH, area.h / down / GROUP_HEIGHT, LARGEST_TYPE)

        across = max(range(count, 0, -1), key=type_size)
        down, size = ceil(count / across), type_size(across)
        block = around(area.center, across * GROUP_WIDTH * size, down * GROUP_HEIGHT * size)
        for group, cell in zip(self._groups, grid(block, across, down, gap=0), strict=False):
            self.host.canvas.text(group, cell, size, align="centre")

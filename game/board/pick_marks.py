"""How a pick looks on the board: its stripes, what it lacks, the drag and the cursor."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.board.board import Board
from game.board.selector import Selector, filled_box
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

MOST_PLUSES = 60
LEAST_PLUS_RADIUS, PLUS_RADIUS = 6, 13


class PickMarks(NamedTuple):
    """Its four parts are drawn in order, with the figure's lines after the second."""

    selector: Selector
    pick: set[Region]
    missing: Sequence[Region] = ()  # those that would make a refused pick into a rectangle
    is_known: bool = False  # whether the pick is a rectangle that is found already

    def tint_pointed_region(self) -> None:
        selector, board, pointed = self.selector, self.selector.board, self.selector.cursor
        if pointed is None and selector.band is None and selector.corner is None:
            pointed = selector.hovered
        if pointed:
            board.tint(pointed, board.wash(board.canvas.theme.text, 0.14))

    def draw_fills(self) -> None:
        board, picked = self.selector.board, filled_box(self.pick)
        theme = board.canvas.theme
        ground = board.wash(theme.background, 0.45)
        board.hatch(_tiles(self.missing), ground, theme.warning, rising=False)
        if picked and self.is_known:
            board.tint_box(picked, board.wash(theme.path, 0.3))
        else:
            draw_stripes(board, [picked] if picked else _tiles(self.pick))

    def draw_over_lines(self) -> None:
        self._draw_pluses()
        self._draw_drag()

    def draw_pointers(self) -> None:
        selector, board = self.selector, self.selector.board
        canvas = board.canvas
        for corner in (selector.corner, selector.far_corner if selector.span else None):
            if corner:
                canvas.disc(board.position(corner), 19, canvas.theme.accent, ring=2.5)
        if selector.cursor:
            tile = board.main_tile(selector.cursor)
            canvas.ball(tile.center, max(5, min(12, min(tile.size) / 3)))

    def _draw_pluses(self) -> None:
        board = self.selector.board
        canvas, theme = board.canvas, board.canvas.theme
        for region in self.missing[:MOST_PLUSES]:
            tile = board.main_tile(region)
            radius = min(PLUS_RADIUS, min(tile.size) / 2 - 3)
            if radius >= LEAST_PLUS_RADIUS:
                canvas.disc(tile.center, radius, theme.warning)
                canvas.badge("+", tile.center, 1.7 * radius, theme.background)

    def _draw_drag(self) -> None:
        board, span, band = self.selector.board, self.selector.span, self.selector.band
        theme = board.canvas.theme
        if span and self.pick:
            board.trace(span, theme.path if self.is_known else theme.accent)
        elif span:
            board.dashed(span, theme.path)
        elif band is not None:  # dashed, so that it cannot be taken for a line of the figure
            corners = band.topleft, band.topright, band.bottomright, band.bottomleft, band.topleft
            for start, end in pairwise(corners):
                board.canvas.dashes(start, end, theme.path, 2)


def draw_stripes(board: Board, boxes: Iterable[Box]) -> None:
    theme = board.canvas.theme
    stripe = board.wash(theme.text, 0.55) if theme.is_light else board.wash(theme.highlight, 0.9)
    board.hatch(boxes, board.wash(theme.highlight, 0.5), stripe, rising=True)


def _tiles(regions: Iterable[Region]) -> list[Box]:
    return [tile for region in regions for tile in region.tiles]

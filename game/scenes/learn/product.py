"""Every rectangle of a grid, with a column for each way across and a row for each way down."""

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.layout import around, cut_bottom, cut_top
from game.play.lessons.attempt import Attempt
from game.play.lessons.steps import PairBars
from game.puzzle.geometry import Box

MOST_WAYS = 10  # in one direction; with more, the pictures would be too small to make out
LABEL_HEIGHT, GAP = 34, 7


def shows_product(attempt: Attempt) -> bool:
    """Once both strips of a small grid are counted."""
    split = attempt.split
    return split.multiplies and all(
        row in attempt.counted and row.count <= MOST_WAYS for row in split.rows
    )


class Product:
    def __init__(self, canvas: Canvas, rect: FRect, attempt: Attempt) -> None:
        self._canvas = canvas
        self._attempt = attempt
        across, down = attempt.split.rows
        x1, y1, x2, y2 = attempt.split.puzzle.figure.box
        aspect = float((x2 - x1) / (y2 - y1))
        by_width = rect.w / across.count - GAP
        by_height = ((rect.h - 2 * LABEL_HEIGHT) / down.count - GAP) * aspect
        width = min(by_width, by_height)
        height = width / aspect
        block = around(rect.center, rect.w, down.count * (height + GAP) + 2 * LABEL_HEIGHT)
        self._above = cut_top(block, LABEL_HEIGHT)
        self._below = cut_bottom(block, LABEL_HEIGHT)
        left = block.centerx - across.count * (width + GAP) / 2
        self._cells: dict[Box, FRect] = {}
        for line, tall in enumerate(down.boxes):
            for column, wide in enumerate(across.boxes):
                x = left + column * (width + GAP) + GAP / 2
                y = block.y + line * (height + GAP) + GAP / 2
                self._cells[Box(wide.x1, tall.y1, wide.x2, tall.y2)] = FRect(x, y, width, height)

    def picture_at(self, at: Position) -> Box | None:
        under = (
            box for box, cell in self._cells.items() if cell.inflate(GAP, GAP).collidepoint(at)
        )
        return next(filter(self._is_drawn, under), None)

    def _is_drawn(self, box: Box) -> bool:
        """While bars are being paired, the places fill up one by one."""
        attempt = self._attempt
        return box in attempt.made_of_bars or not isinstance(attempt.step, PairBars)

    def draw(self, shown: Box | None) -> None:
        canvas, theme, split = self._canvas, self._canvas.theme, self._attempt.split
        across, down = split.rows
        words = f"{across.count} ways across, one in each column"
        canvas.text(words, self._above, 19, theme.accent, align="centre")
        words = f"{down.count} ways down, one in each row"
        canvas.text(words, self._below, 19, theme.path, align="centre")
        for box, cell in self._cells.items():
            if not self._is_drawn(box):
                canvas.border(cell, theme.quiet, 4)
                continue
            if box == shown:
                canvas.border(cell.inflate(GAP, GAP), theme.text, 4, 2)
            draw_thumbnail(canvas, split.puzzle, cell, box, theme.highlight)

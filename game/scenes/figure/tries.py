"""The wrong answers so far, beside the board."""

from math import ceil

from pygame import FRect

from game.board.pencil import SIGN_RADIUS, draw_sign
from game.kit.draw.canvas import Canvas
from game.kit.draw.layout import cut_left, grid
from game.play.figure.miscount import Judgement, Miscount

ROW_HEIGHT, LEAST_WIDTH = 34, 220


def height_for(tries: int, width: float) -> float:
    return ROW_HEIGHT * ceil(tries / _across(width))


def draw_tries(canvas: Canvas, rect: FRect, miscounts: list[Miscount]) -> None:
    """As many of the latest as fit."""
    rows = max(1, int(rect.h // ROW_HEIGHT))
    cells = grid(FRect(rect.topleft, (rect.w, rows * ROW_HEIGHT)), _across(rect.w), rows, 0)
    for wrong, cell in zip(miscounts[-len(cells) :], cells, strict=False):
        judgement = Judgement.TOO_LOW if wrong.too_few else Judgement.TOO_HIGH
        draw_sign(canvas, cut_left(cell, 2 * SIGN_RADIUS, 10).center, judgement)
        canvas.text(wrong.verdict, cell, 21)


def _across(width: float) -> int:
    return max(1, int(width // LEAST_WIDTH))

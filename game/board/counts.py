"""A count inside each top-left corner, as large as the room there allows."""

from bisect import bisect_right
from math import sqrt
from typing import NamedTuple

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position
from game.kit.draw.layout import around
from game.puzzle.figure import Node

RADIUS, LEAST_RADIUS = 11, 7
TICK_WIDTH = 18


class CountPlace(NamedTuple):
    disc: FRect
    has_room_for_tick: bool


def count_place(board: Board, corner: Node) -> CountPlace | None:
    """Where the count stands. None if there is no room."""
    xs, ys = board.figure.xs, board.figure.ys
    x, y = board.position(corner)
    next_lines = xs[bisect_right(xs, corner.x)], ys[bisect_right(ys, corner.y)]
    right, below = board.view.position(next_lines)
    dx, dy = min(23, (right - x) / 2), min(20, (below - y) / 2)
    clearance = board.letter_radius if board.has_room_for_letters else 0
    radius = min(RADIUS, sqrt(dx * dx + dy * dy) - clearance, dx, dy)
    centre: Position = x + dx, y + dy
    if radius < LEAST_RADIUS or not board.contains_disc(centre, 2 * radius):
        return None
    has_room_for_tick = right - x > 3 * dx + TICK_WIDTH
    return CountPlace(around(centre, 2 * radius, 2 * radius), has_room_for_tick)


def draw_count(board: Board, corner: Node, count: int, lit: bool, ticked: bool = False) -> None:
    if not (place := count_place(board, corner)):
        return
    canvas, theme = board.canvas, board.canvas.theme
    disc = place.disc
    ground, ink = (theme.accent, theme.background) if lit else (theme.background, theme.text)
    shows_both = ticked and place.has_room_for_tick
    pill = disc.copy()
    if shows_both:
        pill.w += TICK_WIDTH
    canvas.panel(pill, ground, disc.h / 2)
    if theme.is_light and not lit:
        canvas.border(pill, theme.border, disc.h / 2)
    radius = 0.6 * disc.h
    if shows_both:
        canvas.badge(str(count), disc.center, radius, ink)
        canvas.badge("✓", (pill.right - disc.w / 2 - 2, pill.centery), radius, ink)
    else:
        canvas.badge("✓" if ticked else str(count), disc.center, radius, ink)

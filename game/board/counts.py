"""A count inside each top-left corner, as large as the room there allows."""

from bisect import bisect_right
from math import sqrt

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position
from game.kit.draw.layout import around
from game.puzzle.figure import Node

RADIUS, LEAST_RADIUS = 11, 7
TICK_WIDTH = 18


def count_place(board: Board, corner: Node) -> tuple[FRect, bool] | None:
    """Where the count stands, and whether a tick fits beside it. None if there is no room."""
    xs, ys, (x, y) = board.figure.xs, board.figure.ys, board.position(corner)
    right, below = board.view.position(
        (xs[bisect_right(xs, corner.x)], ys[bisect_right(ys, corner.y)])
    )
    dx, dy = min(23, (right - x) / 2), min(20, (below - y) / 2)
    clearance = board.letter_radius if board.has_room_for_letters else 0
    radius = min(RADIUS, sqrt(dx * dx + dy * dy) - clearance, dx, dy)
    centre: Position = x + dx, y + dy
    if radius < LEAST_RADIUS or not board.holds(centre, 2 * radius):
        return None
    return around(centre, 2 * radius, 2 * radius), right - x > 3 * dx + TICK_WIDTH


def draw_count(board: Board, corner: Node, count: int, lit: bool, ticked: bool = False) -> None:
    if not (place := count_place(board, corner)):
        return
    canvas, theme, (disc, roomy) = board.canvas, board.canvas.theme, place
    ground, ink = (theme.accent, theme.background) if lit else (theme.background, theme.text)
    pill = FRect(disc.topleft, (disc.w + TICK_WIDTH * (ticked and roomy), disc.h))
    canvas.panel(pill, ground, disc.h / 2)
    if theme.is_light and not lit:
        canvas.border(pill, theme.border, disc.h / 2)
    radius = 0.6 * disc.h
    if roomy or not ticked:
        canvas.badge(str(count), disc.center, radius, ink)
    if ticked:
        canvas.badge("✓", (pill.right - disc.w / 2 - 2 * roomy, pill.centery), radius, ink)

"""The court at a turning shot: the line that would have won, and what was played instead."""

from itertools import pairwise

from pygame import FRect

from game.board.board import Board
from game.board.viewport import Viewport
from game.kit.draw.canvas import Canvas, between
from game.play.match.court import box_between
from game.play.match.turning import Turning
from game.scenes.match.cast import colour_of
from game.scenes.match.court_marks import (
    draw_corners,
    draw_links,
    draw_missing_sides,
    draw_number,
    draw_ring,
    draw_tag,
)
from game.scenes.match.flight import BALL_RADIUS

DOTS = 18  # along the shot that was played


def draw_turning(board: Board, turning: Turning) -> None:
    canvas, theme, rally = board.canvas, board.canvas.theme, turning.rally
    colours = colour_of(theme, rally.to_play), colour_of(theme, rally.to_play.other)
    line, box = turning.line, box_between(rally.ball, turning.line[0])
    board.draw_ground()
    board.tint_box(box, board.wash(theme.highlight, 0.3))
    board.draw_lines()
    board.trace(box, colours[0])
    if turning.played and turning.was_out:
        draw_missing_sides(board, rally, turning.played)
    elif turning.played:
        ends = board.position(rally.ball), board.position(turning.played)
        for dot in range(1, DOTS):
            canvas.disc(between(*ends, dot / DOTS), 3, theme.warning)
    for number, (start, end) in enumerate(pairwise([rally.ball, *line])):
        draw_links(board, start, [end], colours[number % 2])
    draw_corners(board, rally)
    for number, corner in enumerate(line):
        draw_number(board, corner, number + 1, colours[number % 2])
    if turning.played:
        draw_ring(board, turning.played, theme.warning, 24)
        draw_tag(board, turning.played, "Out" if turning.was_out else "Played", theme.warning)
    canvas.disc(board.position(rally.ball), BALL_RADIUS + 8, theme.background)
    canvas.ball(board.position(rally.ball), BALL_RADIUS)


def draw_small(canvas: Canvas, rect: FRect, turning: Turning) -> None:
    """The position alone, which gives nothing away."""
    rally, theme = turning.rally, canvas.theme
    figure = rally.court.figure
    view = Viewport(figure.xs, figure.ys, rect, least_gap=7)
    for x1, y1, x2, y2 in figure.segments:
        canvas.stroke(view.position((x1, y1)), view.position((x2, y2)), theme.quiet, 1)
    for corner in rally.free_corners:
        canvas.disc(view.position(corner.point), 3, theme.text)
    canvas.ball(view.position(rally.ball.point), 6)

"""The court during a rally: the last shot, the corners, the ball and its clock."""

from math import cos, sin, tau

from game.board.board import Board
from game.kit.draw.theme import Colour
from game.play.match.court import box_between
from game.play.match.point import FLIGHT_SECONDS, Drill, Point
from game.play.match.rally import Call, Rally
from game.play.match.solver import tightest_shots
from game.puzzle.figure import Node
from game.scenes.match.cast import colour_of
from game.scenes.match.court_marks import (
    draw_corners,
    draw_links,
    draw_missing_sides,
    draw_number,
    draw_ring,
)
from game.scenes.match.flight import BALL_RADIUS, Flight

CLOCK_RADIUS, CLOCK_WIDTH, CLOCK_STEPS = 27, 6, 120
NEARLY_OUT_SECONDS = 5
OUTLINE_SECONDS = 0.9  # for which the rectangle of a shot is outlined


def draw_point(
    board: Board, point: Point, now: float, since_shot: float, refused: Node | None
) -> None:
    """`refused` is a corner that the warm-up would not take."""
    rally, theme, landed = point.rally, board.canvas.theme, since_shot >= FLIGHT_SECONDS
    _draw_ground_and_lines(board, point, since_shot, refused)
    flight = _flight(rally)
    if flight and rally.missed_at:
        flight.draw_trail(board, since_shot / FLIGHT_SECONDS, theme.warning)
        draw_ring(board, rally.ball, theme.warning)
    elif flight and since_shot < OUTLINE_SECONDS:
        flight.draw_trail(board, since_shot / FLIGHT_SECONDS, colour_of(theme, rally.to_play.other))
    if rally.call is Call.WEAKNESS:
        draw_links(board, rally.ball, rally.shots, theme.warning)
    if refused and refused in rally.shots:
        draw_links(board, refused, rally.position.after(refused).shots, theme.warning)
    draw_corners(board, rally)
    if point.drill is Drill.FEWEST and point.awaits_player and landed:
        for shot in rally.shots:
            draw_number(board, shot, rally.position.ways_out(shot), theme.text)
    if not rally.call:
        board.canvas.border(board.rect, colour_of(theme, rally.to_play), 16, 4)
    if not rally.call and landed:
        _draw_clock(board, point, now)
    if flight:
        flight.draw_ball(board, since_shot)
    else:
        board.canvas.ball(board.position(rally.ball), BALL_RADIUS)


def lit_shot(point: Point) -> Node | None:
    """The first point of the warm-up shows its winner."""
    if point.drill is Drill.HIT and point.awaits_player:
        return tightest_shots(point.rally.position)[0]
    return None


def _draw_ground_and_lines(
    board: Board, point: Point, since_shot: float, refused: Node | None
) -> None:
    """With at most one rectangle: a wrong one, the warm-up's, or that of the last shot."""
    rally, theme = point.rally, board.canvas.theme
    wrong = refused if refused not in rally.shots else None
    board.draw_ground()
    if wrong := wrong or rally.missed_at:
        board.draw_lines()
        draw_missing_sides(board, rally, wrong)
    elif lit := lit_shot(point):
        _draw_rectangle(board, rally.ball, lit, theme.accent)
    elif rally.crossed and _flight(rally) and since_shot < OUTLINE_SECONDS:
        _draw_rectangle(board, rally.crossed[-1], rally.ball, colour_of(theme, rally.to_play.other))
    else:
        board.draw_lines()


def _draw_rectangle(board: Board, start: Node, end: Node, colour: Colour) -> None:
    board.tint_box(box_between(start, end), board.wash(colour, 0.3))
    board.draw_lines()
    board.trace(box_between(start, end), colour)


def _flight(rally: Rally) -> Flight | None:
    if rally.missed_at:
        return Flight(rally.ball, rally.missed_at)
    if rally.crossed and rally.call not in (Call.LATE, Call.WEAKNESS):
        return Flight(rally.crossed[-1], rally.ball)
    return None


def _draw_clock(board: Board, point: Point, now: float) -> None:
    """A ring round the ball, where the eyes are, that runs down clockwise."""
    canvas, side, (x, y) = board.canvas, point.rally.to_play, board.position(point.rally.ball)
    left, bank = point.seconds_left(side, now), point.banks[side]
    colour = canvas.theme.warning if left < NEARLY_OUT_SECONDS else colour_of(canvas.theme, side)
    canvas.disc((x, y), CLOCK_RADIUS, canvas.theme.background)
    reach = CLOCK_RADIUS - CLOCK_WIDTH / 2 - 1
    for step in range(round(CLOCK_STEPS * left / bank) if bank else CLOCK_STEPS):
        angle = tau * step / CLOCK_STEPS
        canvas.disc((x - reach * sin(angle), y - reach * cos(angle)), CLOCK_WIDTH / 2, colour)

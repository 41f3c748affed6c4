"""The marks that a rally and a turning shot both put on the court."""

from pygame import FRect

from game.board.board import Board
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour
from game.play.match.court import box_between, in_line
from game.play.match.rally import Rally
from game.puzzle.figure import Node

TAG_SIZE, TAG_HEIGHT, TAG_DISTANCE = 17, 28, 26


def mark_radius(board: Board) -> float:
    return max(10, min(14, 0.42 * board.view.tightest))


def draw_corners(board: Board, rally: Rally) -> None:
    """A dot for each that is in play, and a cross for each that the ball has left."""
    canvas, theme, radius = board.canvas, board.canvas.theme, mark_radius(board)
    for corner in rally.free_corners:
        canvas.disc(board.position(corner), radius + 1, theme.background)
        canvas.disc(board.position(corner), radius - 2, theme.text)
    for corner in rally.crossed:
        (x, y), arm = board.position(corner), 0.42 * radius
        canvas.disc((x, y), radius, theme.raised if theme.is_light else theme.background)
        canvas.curve([(x - arm, y - arm), (x + arm, y + arm)], theme.quiet, 2.5)
        canvas.curve([(x - arm, y + arm), (x + arm, y - arm)], theme.quiet, 2.5)


def draw_number(board: Board, corner: Node, number: int, colour: Colour) -> None:
    canvas, at = board.canvas, board.position(corner)
    canvas.disc(at, 18, canvas.theme.background)
    canvas.disc(at, 16, colour)
    canvas.badge(str(number), at, 17, canvas.theme.background)


def draw_ring(board: Board, corner: Node, colour: Colour, radius: float = 22) -> None:
    board.canvas.disc(board.position(corner), radius, colour, ring=3)


def draw_links(board: Board, start: Node, ends: list[Node], colour: Colour) -> None:
    for end in ends:
        board.canvas.curve([board.position(start), board.position(end)], colour, 2.5)


def draw_missing_sides(board: Board, rally: Rally, corner: Node) -> None:
    canvas, warning, box = board.canvas, board.canvas.theme.warning, box_between(rally.ball, corner)
    if in_line(rally.ball, corner):
        board.lit_line(board.position(rally.ball), board.position(corner), warning)
        return
    for x1, y1, x2, y2 in box.sides:
        ends = board.view.position((x1, y1)), board.view.position((x2, y2))
        canvas.stroke(*ends, warning, board.line_width + 2)
    for x1, y1, x2, y2 in rally.court.gaps(box):
        ends = board.view.position((x1, y1)), board.view.position((x2, y2))
        canvas.stroke(*ends, canvas.theme.background, board.line_width + 8)
        canvas.dashes(*ends, warning, board.line_width)


def draw_tag(board: Board, corner: Node, text: str, colour: Colour) -> None:
    """Beside a corner, and on no other if that can be had."""
    canvas, (x, y) = board.canvas, board.position(corner)
    width = canvas.measure(text, TAG_SIZE, Weight.BLACK) + 22
    dx, dy = width / 2 + TAG_DISTANCE, TAG_HEIGHT / 2 + 12
    centres = (x + dx, y - dy), (x - dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)
    places = [around(centre, width, TAG_HEIGHT).clamp(board.rect) for centre in centres]

    def corners_covered(place: FRect) -> int:
        room = place.inflate(34, 34)
        return sum(room.collidepoint(board.position(node)) for node in board.figure.nodes)

    plate = min(places, key=corners_covered)
    canvas.panel(plate, colour, TAG_HEIGHT / 2)
    canvas.text(text, plate, TAG_SIZE, canvas.theme.background, Weight.BLACK, "centre")

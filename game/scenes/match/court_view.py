"""The court during a rally: the last shot, the used corners, the ball and its clock."""

from math import cos, dist, inf, sin, tau

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour
from game.play.match.court import box_between, in_line
from game.play.match.game import FLIGHT_SECONDS, Match
from game.play.match.rally import Call
from game.puzzle.figure import Node
from game.scenes.match.cast import colour_of, name_of
from game.scenes.match.flight import BALL_RADIUS, Flight

CLOCK_RADIUS, CLOCK_WIDTH, CLOCK_STEPS = 27, 6, 120
NEARLY_OUT_SECONDS = 2
OUTLINE_SECONDS = 0.9  # for which the rectangle of a shot is outlined
GOOD_SHOT_AFTER = 1.5  # seconds of seeing why a shot was out, before seeing one that was there


class CourtView:
    def __init__(self, board: Board, match: Match) -> None:
        self.board = board
        self._match = match
        self._rally = match.rally
        self._canvas = board.canvas
        self._theme = board.canvas.theme
        self._mark_radius = max(9, min(14, 0.42 * board.view.tightest))

    def corner_at(self, at: Position) -> Node | None:
        """The reach is generous, since a shot is made in a hurry, but never spans a region."""
        corner = self.board.nearest_node(at)
        reach = max(18, min(34, 0.7 * self.board.view.tightest))
        return corner if dist(at, self.board.position(corner)) <= reach else None

    def draw(self, since_shot: float, shown: Node | None, refused: Node | None) -> None:
        """`shown` is a good shot to light up, and `refused` a corner that makes no rectangle."""
        board, rally, theme = self.board, self._rally, self._theme
        flight, landed = self._flight(), since_shot >= FLIGHT_SECONDS
        hitter = colour_of(theme, rally.to_play.other)
        last_box = box_between(rally.marked[-1], rally.ball) if rally.marked else None
        explaining = shown or refused or rally.call in (Call.OUT, Call.LATE)
        board.draw_ground()
        if shown:
            board.tint_box(box_between(rally.ball, shown), board.wash(theme.highlight, 0.4))
        elif last_box and not explaining:
            board.tint_box(
                last_box, board.wash(hitter, 0.3 if since_shot < OUTLINE_SECONDS else 0.16)
            )
        board.draw_lines()
        if shown:
            board.trace(box_between(rally.ball, shown), theme.accent)
        elif refused:
            self._draw_missing_sides(refused)
        elif last_box and not explaining and since_shot < OUTLINE_SECONDS:
            board.trace(last_box, hitter)
        if flight and not explaining:
            flight.draw_trail(board, since_shot / FLIGHT_SECONDS, hitter)
        elif flight and rally.missed_at and not shown:
            flight.draw_trail(board, since_shot / FLIGHT_SECONDS, theme.warning)
            self.draw_ring(rally.ball, theme.warning)
        if rally.call is Call.WINNER and landed:
            self._draw_blocked_shots()
        self._draw_corners()
        if not rally.call:
            self._canvas.border(board.rect, colour_of(theme, rally.to_play), 16, 4)
        if not rally.call and landed:
            self._draw_clock()
            self._draw_turn()
        if flight and not (rally.missed_at and since_shot >= GOOD_SHOT_AFTER):
            flight.draw_ball(board, since_shot)
        else:
            self._canvas.ball(board.position(rally.ball), BALL_RADIUS)

    def _flight(self) -> Flight | None:
        rally = self._rally
        if rally.missed_at:
            return Flight(rally.ball, rally.missed_at)
        if rally.marked and rally.call is not Call.LATE:
            return Flight(rally.marked[-1], rally.ball)
        return None

    def _draw_missing_sides(self, corner: Node) -> None:
        board, ball, warning = self.board, self._rally.ball, self._theme.warning
        box = box_between(ball, corner)
        if in_line(ball, corner):
            board.lit_line(board.position(ball), board.position(corner), warning)
            return
        gaps = self._rally.court.gaps(box)
        for side in box.sides:
            x1, y1, x2, y2 = side
            ends = board.view.position((x1, y1)), board.view.position((x2, y2))
            self._canvas.stroke(*ends, warning, board.line_width + 2)
        for x1, y1, x2, y2 in gaps:
            ends = board.view.position((x1, y1)), board.view.position((x2, y2))
            self._canvas.stroke(*ends, self._theme.background, board.line_width + 8)
            self._canvas.dashes(*ends, warning, board.line_width)

    def _draw_blocked_shots(self) -> None:
        board, ball = self.board, self._rally.ball
        for corner in self._rally.court.shots[ball]:
            ends = [board.position(ball), board.position(corner)]
            self._canvas.curve(ends, self._theme.warning, 2.5)

    def _draw_corners(self) -> None:
        canvas, theme, radius = self._canvas, self._theme, self._mark_radius
        crossed = self._rally.crossed
        for corner in self.board.figure.nodes:
            x, y = at = self.board.position(corner)
            if corner not in crossed:
                canvas.disc(at, 0.62 * radius, theme.text)
                continue
            arm = 0.42 * radius
            canvas.disc(at, radius, theme.raised if theme.is_light else theme.background)
            canvas.curve([(x - arm, y - arm), (x + arm, y + arm)], theme.quiet, 2.5)
            canvas.curve([(x - arm, y + arm), (x + arm, y - arm)], theme.quiet, 2.5)

    def _draw_clock(self) -> None:
        """A ring round the ball, where the eyes are, that runs down clockwise."""
        canvas, match, (x, y) = self._canvas, self._match, self.board.position(self._rally.ball)
        colour, share = colour_of(self._theme, self._rally.to_play), 1.0
        if match.allowed < inf:
            left = match.allowed - match.seconds_used
            share = left / match.allowed
            if left < NEARLY_OUT_SECONDS:
                colour = self._theme.warning
        canvas.disc((x, y), CLOCK_RADIUS, self._theme.background)
        reach = CLOCK_RADIUS - CLOCK_WIDTH / 2 - 1
        for step in range(round(share * CLOCK_STEPS)):
            angle = tau * step / CLOCK_STEPS
            canvas.disc((x - reach * sin(angle), y - reach * cos(angle)), CLOCK_WIDTH / 2, colour)

    def _draw_turn(self) -> None:
        """Between friends, the ball carries the name of whoever is to hit it."""
        if self._match.rival:
            return
        canvas, side = self._canvas, self._rally.to_play
        name = name_of(self._match, side)
        plate = self._clear_place(canvas.measure(name, 17, Weight.BLACK) + 22, 28)
        canvas.panel(plate, colour_of(self._theme, side), 14)
        canvas.text(name, plate, 17, self._theme.background, Weight.BLACK, "centre")

    def _clear_place(self, width: float, height: float) -> FRect:
        """Beside the ball, and on no corner if that can be had."""
        board, (x, y) = self.board, self.board.position(self._rally.ball)
        dx, dy = width / 2 + CLOCK_RADIUS, height / 2 + 12
        centres = (x + dx, y - dy), (x - dx, y - dy), (x + dx, y + dy), (x - dx, y + dy)
        places = [around(centre, width, height) for centre in centres]
        inside = [place for place in places if board.rect.contains(place)] or places

        def corners_covered(place: FRect) -> int:
            room = place.inflate(20, 20)
            return sum(room.collidepoint(board.position(node)) for node in board.figure.nodes)

        return min(inside, key=corners_covered)

    def draw_ring(self, corner: Node, colour: Colour, radius: float = 19) -> None:
        self._canvas.disc(self.board.position(corner), radius, colour, ring=3)

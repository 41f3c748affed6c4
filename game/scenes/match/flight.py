"""The ball's way across a rectangle: an arc, and then a small bounce on the spot."""

from math import dist, pi, sin
from typing import NamedTuple

from game.board.board import Board
from game.kit.draw.canvas import Position, between
from game.kit.draw.theme import Colour, mix
from game.play.match.point import FLIGHT_SECONDS
from game.puzzle.figure import Node

BOUNCE_SECONDS, BOUNCE_HEIGHT = 0.22, 12
LOWEST_ARC, ARC_PER_LENGTH = 24, 0.12
TRAIL_DOTS = 16
BALL_RADIUS, GROWTH = 13, 6  # it looks larger at the top of its arc


class Flight(NamedTuple):
    start: Node
    end: Node

    def over_ground(self, board: Board, share: float) -> Position:
        return between(board.position(self.start), board.position(self.end), share)

    def in_air(self, board: Board, share: float) -> Position:
        x, y = self.over_ground(board, share)
        return x, y - self._height(board) * sin(pi * share)

    def _height(self, board: Board) -> float:
        """Of the arc. Along the top of the court it is flatter, to keep off the scoreboard."""
        length = dist(board.position(self.start), board.position(self.end))
        _, middle_y = self.over_ground(board, 0.5)
        headroom = middle_y - board.rect.top - BALL_RADIUS - GROWTH
        return min(LOWEST_ARC + ARC_PER_LENGTH * length, headroom)

    def draw_trail(self, board: Board, share: float, colour: Colour) -> None:
        """Dots that grow toward the ball, so that they show which way it went."""
        for dot in range(1, TRAIL_DOTS):
            along = dot / TRAIL_DOTS
            if along < share:
                board.canvas.disc(self.in_air(board, along), 1.5 + 2.5 * along, colour)

    def draw_ball(self, board: Board, seconds: float) -> None:
        canvas, share = board.canvas, seconds / FLIGHT_SECONDS
        if share < 1:
            canvas.disc(self.over_ground(board, share), 8, mix(board.court, (0, 0, 0), 0.35))
            radius = BALL_RADIUS + round(GROWTH * sin(pi * share))
            canvas.ball(self.in_air(board, share), radius)
            return
        x, y = board.position(self.end)
        bounced = min(1, (seconds - FLIGHT_SECONDS) / BOUNCE_SECONDS)
        canvas.ball((x, y - BOUNCE_HEIGHT * sin(pi * bounced)), BALL_RADIUS)

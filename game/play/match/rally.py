"""One point: a walk from corner to opposite corner that visits none twice."""

from enum import Enum, auto
from typing import NamedTuple

from game.play.match.court import Court
from game.play.match.score import Side
from game.play.match.solver import Position
from game.puzzle import Rectangle
from game.puzzle.figure import Node


class Call(Enum):
    """How a point ended."""

    WINNER = auto()  # the other side had no shot left
    OUT = auto()  # the corner that was named makes no rectangle
    LATE = auto()
    WEAKNESS = auto()  # the rival had a shot, but its weakness bit


class Deal(NamedTuple):
    start: Position
    server: Side
    serve: Node | None = None  # a rival's first shot, which is part of the deal

    @property
    def puzzle(self) -> Position:
        """What the first person to play is faced with."""
        return self.start.after(self.serve) if self.serve else self.start


class Rally:
    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.positions = [deal.start]  # before each shot, and then the present one
        self.call: Call | None = None
        self.missed_at: Node | None = None  # the corner that was out

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def court(self) -> Court:
        return self.position.court

    @property
    def ball(self) -> Node:
        return self.position.ball

    @property
    def shots(self) -> list[Node]:
        return self.position.shots

    @property
    def free_corners(self) -> list[Node]:
        """Those that can be named. Any other is a slip, which costs nothing."""
        return [corner for corner in self.court.figure.nodes if corner in self.position.free]

    @property
    def crossed(self) -> list[Node]:
        """The corners that the ball has left, in order."""
        return [position.ball for position in self.positions[:-1]]

    @property
    def length(self) -> int:
        """In good shots."""
        return len(self.positions) - 1

    @property
    def to_play(self) -> Side:
        """Once the point is over, this is the side that lost it."""
        return self.deal.server if self.length % 2 == 0 else self.deal.server.other

    @property
    def winner(self) -> Side | None:
        return self.to_play.other if self.call else None

    def returns_faced(self, side: Side) -> list[Position]:
        """Each ball that the other side has sent it."""
        return self.positions[2::2] if side is self.deal.server else self.positions[1::2]

    def hit(self, corner: Node) -> Rectangle | None:
        """Returns the rectangle that the ball crosses, or None if the shot is out."""
        if self.call or corner not in self.position.free:
            raise ValueError("that corner cannot be played")
        rectangle = self.court.rectangle_between(self.ball, corner)
        if rectangle is None:
            self.call, self.missed_at = Call.OUT, corner
            return None
        self.positions.append(self.position.after(corner))
        if not self.shots:
            self.call = Call.WINNER
        return rectangle

    def fail(self, call: Call) -> None:
        """The side to play makes no shot."""
        if self.call:
            raise ValueError("the point is over")
        self.call = call

    def rewound(self, length: int) -> "Rally":
        """A copy, as it stood after so many shots."""
        rally = Rally(self.deal)
        rally.positions = self.positions[: length + 1]
        return rally

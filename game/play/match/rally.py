"""One point: a walk from corner to opposite corner that visits none twice."""

from enum import Enum, auto

from game.play.match.court import Court
from game.play.match.score import Side
from game.puzzle import Rectangle
from game.puzzle.figure import Node

# The shot clock shrinks with each shot, down to a share of its full length.
SHRINKING, LEAST_SHARE = 0.94, 0.4


class Call(Enum):
    """How a point ended."""

    WINNER = auto()  # the other side had no shot left
    OUT = auto()  # the corner that was named makes no rectangle
    LATE = auto()


class Rally:
    def __init__(
        self, court: Court, start: Node, server: Side, closed: frozenset[Node] = frozenset()
    ) -> None:
        self.court = court
        self.server = server
        self.ball = start
        self.closed = closed  # the corners that were out before the serve
        self.marked: list[Node] = []  # the corners that the ball has left, in order
        self.call: Call | None = None
        self.missed_at: Node | None = None  # the corner that was out

    @property
    def length(self) -> int:
        """In good shots."""
        return len(self.marked)

    @property
    def to_play(self) -> Side:
        """Once the point is over, this is the side that lost it."""
        return self.server if self.length % 2 == 0 else self.server.other

    @property
    def winner(self) -> Side | None:
        return self.to_play.other if self.call else None

    @property
    def crossed(self) -> frozenset[Node]:
        """The corners that are out for the rest of the point."""
        return self.closed.union(self.marked)

    @property
    def shots(self) -> list[Node]:
        crossed = self.crossed
        return [corner for corner in self.court.shots[self.ball] if corner not in crossed]

    @property
    def free_corners(self) -> list[Node]:
        """Those that can be named. Any other is a slip, which costs nothing."""
        taken = {self.ball, *self.crossed}
        return [corner for corner in self.court.figure.nodes if corner not in taken]

    @property
    def clock_share(self) -> float:
        return max(LEAST_SHARE, SHRINKING**self.length)

    def hit(self, corner: Node) -> Rectangle | None:
        """Returns the rectangle that the ball crosses, or None if the shot is out."""
        if self.call or corner not in self.free_corners:
            raise ValueError("that corner cannot be played")
        rectangle = self.court.rectangle_between(self.ball, corner)
        if rectangle is None:
            self.call, self.missed_at = Call.OUT, corner
            return None
        self.marked.append(self.ball)
        self.ball = corner
        if not self.shots:
            self.call = Call.WINNER
        return rectangle

    def run_out_of_time(self) -> None:
        if self.call:
            raise ValueError("the point is over")
        self.call = Call.LATE

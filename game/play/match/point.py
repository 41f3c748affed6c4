"""A rally in time: the rival's turns, and each person's bank of seconds.

Its times are those of the moves, so a point that is replayed has its clock as it was.
"""

from enum import Enum, auto
from functools import cached_property
from math import inf

from game.play.match.rally import Call, Rally
from game.play.match.rivals import Rival
from game.play.match.score import Pair, Side
from game.play.match.solver import tightest_shots
from game.play.match.turning import Turning, turning_of
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.puzzle.figure import Node

FLIGHT_SECONDS = 0.45  # in which no clock runs
HESITATION = 2  # a rival in trouble thinks so many times as long
NO_CLOCK: Pair = (0, 0)


class Drill(Enum):
    """The points of the warm-up, in order. They have no clock, and cannot be lost."""

    HIT = auto()  # a winner in one, lit up
    WINNER = auto()  # a winner in one, to be found
    FEWEST = auto()  # the rule of thumb, with the ways out counted


class Point:
    def __init__(
        self,
        rally: Rally,
        rival: Rival | None,
        starts_at: float,
        banks: Pair = NO_CLOCK,
        drill: Drill | None = None,
        rivals_side: Side = Side.AWAY,
    ) -> None:
        """Without a rival, two people play. A bank of 0 is no clock."""
        self.rally = rally
        self.rival = rival
        self.rivals_side = rivals_side
        self.banks = banks
        self.drill = drill
        self.moved_at = starts_at
        self._turn_starts_at = starts_at
        self._seconds_used = dict.fromkeys(Side, 0.0)  # in the turns that are over

    @property
    def is_rivals_turn(self) -> bool:
        return self.rival is not None and self.rally.to_play is self.rivals_side

    @property
    def awaits_player(self) -> bool:
        return not self.rally.call and not self.is_rivals_turn

    @property
    def rival_in_trouble(self) -> bool:
        """Whether the ball that it is thinking of, or has just failed at, is its weakness."""
        faced = self.rally.returns_faced(self.rivals_side)
        if self.rival is None or not (faced and self.is_rivals_turn and self.rally.shots):
            return False
        return self.rival.troubled_by(faced[-1])

    @property
    def rival_will_fail(self) -> bool:
        faced = self.rally.returns_faced(self.rivals_side)
        return self.rival is not None and self.rival.troubles(faced) > self.rival.patience

    @cached_property
    def turning(self) -> Turning | None:
        """Of a point that is over, if a person has lost it."""
        assert self.rally.call
        return None if self.is_rivals_turn else turning_of(self.rally)

    @property
    def waits_for_a_press(self) -> bool:
        """Whether it is over, and has something to teach."""
        return self.rally.call is not None and (self.drill or self.turning) is not None

    def seconds_left(self, side: Side, now: float) -> float:
        if not self.banks[side]:
            return inf
        used = self._seconds_used[side]
        if side is self.rally.to_play and not self.rally.call:
            used += max(0, now - self._turn_starts_at)
        return max(0, self.banks[side] - used)

    # Input and time become moves.

    def move_for(self, corner: Node) -> Move | None:
        """None for a slip, which costs nothing. In the warm-up, so does any but the right shot."""
        position = self.rally.position
        if not self.awaits_player or corner not in position.free:
            return None
        if self.drill and corner not in tightest_shots(position):
            return None
        return Move(MoveKind.SHOT, (corner.number,))

    def move_due(self, now: float) -> Move | None:
        """The rival's, or the end of a person's time."""
        if self.rally.call:
            return None
        if self.rival is None or not self.is_rivals_turn:
            return Move(MoveKind.LATE) if self.seconds_left(self.rally.to_play, now) == 0 else None
        thought = self.rival.seconds * (HESITATION if self.rival_in_trouble else 1)
        if now < self._turn_starts_at + thought:
            return None
        faced = self.rally.returns_faced(self.rivals_side)
        shot = self.rival.reply(faced) if faced else self.rally.deal.serve
        return Move(MoveKind.SHOT, (shot.number,)) if shot else Move(MoveKind.WEAKNESS)

    # Moves change the state.

    def apply(self, move: Move) -> Outcome:
        rally, hitter, rectangle = self.rally, self.rally.to_play, None
        if move.kind is MoveKind.SHOT:
            rectangle = rally.hit(rally.court.figure.nodes[int(move.numbers[0])])
        else:
            rally.fail(Call.LATE if move.kind is MoveKind.LATE else Call.WEAKNESS)
        self._seconds_used[hitter] += max(0, move.at - self._turn_starts_at)
        self.moved_at, self._turn_starts_at = move.at, move.at + FLIGHT_SECONDS
        return Outcome(Verdict.RIGHT, rectangle) if rectangle else Outcome(Verdict.FAILED)


def tryout(turning: Turning, rival: Rival | None) -> Point:
    """The position again, with no clock. A friend's part is taken by a perfect player."""
    rally = turning.rally.rewound(turning.rally.length)
    return Point(rally, rival or Rival(), starts_at=0, rivals_side=rally.to_play.other)

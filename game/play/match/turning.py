"""The turning shot of a lost point: the last moment at which the loser still had a win."""

from dataclasses import dataclass
from functools import cached_property

from game.play.match.rally import Call, Rally
from game.play.match.solver import best_line, is_solvable, wins
from game.puzzle.figure import Node


@dataclass(frozen=True)
class Turning:
    rally: Rally  # as it stood then
    played: Node | None  # the corner that was named; None if time ran out
    was_out: bool

    @cached_property
    def line(self) -> list[Node]:
        """The shot that would have won, and the rest of the point against the best replies."""
        return best_line(self.rally.position)


def turning_of(lost: Rally) -> Turning | None:
    """None if the loser never had a win."""
    for length in range(lost.length, -1, -2):
        position = lost.positions[length]
        if is_solvable(position) and wins(position):
            if length == lost.length:
                return Turning(lost.rewound(length), lost.missed_at, lost.call is Call.OUT)
            return Turning(lost.rewound(length), lost.positions[length + 1].ball, was_out=False)
    return None

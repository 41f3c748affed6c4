"""How a point starts. A stored match is replayed through this, so it must not change.

On an open court, careful players use up nearly every corner, and so the number of corners
settles who wins. Closing a few makes each point a new and shorter problem, fair to both sides.
"""

from game.play.match.court import FEWEST_SERVES, Court
from game.play.match.foresight import is_decided
from game.play.match.rally import Rally
from game.play.match.score import Side
from game.puzzle.dice import Dice
from game.puzzle.figure import Node

CORNERS_PER_CLOSED = 4
UNDECIDED_SHOTS = 4  # neither side can force a winner within so many
MOST_TRIES = 20


def open_rally(court: Court, server: Side, dice: Dice) -> Rally:
    return Rally(court, dice.pick(court.serves), server)


def narrowed_rally(court: Court, server: Side, dice: Dice) -> Rally:
    """About a quarter of the corners are closed, unless the court is too small to spare them."""
    corners = court.figure.nodes
    # One more or less changes which side would have the last corner.
    how_many = len(corners) // CORNERS_PER_CLOSED + dice.between(0, 1)
    for _ in range(MOST_TRIES):
        start = dice.pick(court.serves)
        others = [corner for corner in corners if corner is not start]
        closed: set[Node] = set()
        while len(closed) < how_many:
            closed.add(dice.pick(others))
        rally = Rally(court, start, server, frozenset(closed))
        if len(rally.shots) >= FEWEST_SERVES and not is_decided(rally, UNDECIDED_SHOTS):
            return rally
    return open_rally(court, server, dice)

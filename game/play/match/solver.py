"""Who wins a point if nobody errs.

A point is a walk that visits no corner twice, and whoever cannot move loses. A deal has few
enough corners to try every line of play.
"""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.play.match.court import Court
from game.puzzle.figure import Node

MOST_CORNERS, MOST_LINKS_PER_CORNER = 17, 2


class Position(NamedTuple):
    """What the side to play sees."""

    court: Court
    ball: Node
    free: frozenset[Node]  # the corners in play that the ball has not visited

    @property
    def shots(self) -> list[Node]:
        return [corner for corner in self.court.shots[self.ball] if corner in self.free]

    def after(self, shot: Node) -> "Position":
        return Position(self.court, shot, self.free - {shot})

    def ways_out(self, shot: Node) -> int:
        """How many replies the shot leaves."""
        return len(self.free.intersection(self.court.shots[shot]))


def is_solvable(position: Position) -> bool:
    """A larger or denser one is too slow to solve, and too hard to read."""
    corners, links = len(position.free), sum(map(position.ways_out, position.free)) // 2
    return corners <= MOST_CORNERS and links <= MOST_LINKS_PER_CORNER * corners


@lru_cache(maxsize=4096)
def wins(position: Position) -> bool:
    """Whether the side to play can force a winner. The likeliest shots are tried first."""
    shots = sorted(position.shots, key=position.ways_out)
    return any(not wins(position.after(shot)) for shot in shots)


def winning_shots(position: Position) -> list[Node]:
    return [shot for shot in position.shots if not wins(position.after(shot))]


def wins_within(position: Position, shots: int) -> bool:
    """Whether the side to play can force a winner with so many shots of its own."""
    if shots == 1:
        return any(position.ways_out(shot) == 0 for shot in position.shots)
    return any(_all_lose(position.after(shot), shots - 1) for shot in position.shots)


def _all_lose(position: Position, shots: int) -> bool:
    return all(wins_within(position.after(reply), shots) for reply in position.shots)


def depth(position: Position) -> int:
    """How many shots the side to play needs for the win that it has."""
    return next(shots for shots in count(1) if wins_within(position, shots))


def best_shots(position: Position, shots: list[Node]) -> list[Node]:
    """Of these shots, those that win soonest, or else those that lose latest."""
    winning = [shot for shot in shots if not wins(position.after(shot))]
    if not winning:
        depths = {shot: depth(position.after(shot)) for shot in shots}
        return [shot for shot in shots if depths[shot] == max(depths.values())]
    quickest = [shot for shot in winning if position.ways_out(shot) == 0]
    further = count(1)
    while not quickest:
        within = next(further)
        quickest = [shot for shot in winning if _all_lose(position.after(shot), within)]
    return quickest


def best_line(position: Position) -> list[Node]:
    """The rest of the point, with both sides at their best."""
    line = []
    while position.shots:
        shot = min(best_shots(position, position.shots), key=position.ways_out)
        line.append(shot)
        position = position.after(shot)
    return line


def tightest_shots(position: Position) -> list[Node]:
    """The rule of thumb: hit to the corner with the fewest ways out."""
    fewest = min(map(position.ways_out, position.shots), default=0)
    return [shot for shot in position.shots if position.ways_out(shot) == fewest]


def falls_to_the_rule(position: Position) -> bool:
    """Whether the rule of thumb wins, however it breaks ties and whatever the replies."""
    afters = [position.after(shot) for shot in tightest_shots(position)]
    replies = (after.after(reply) for after in afters for reply in after.shots)
    return bool(afters) and all(map(falls_to_the_rule, replies))


def is_a_trap(position: Position) -> bool:
    """Whether the rule of thumb's first shot loses."""
    return all(wins(position.after(shot)) for shot in tightest_shots(position))

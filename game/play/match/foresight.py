"""Looking ahead in a rally, on the guess that nobody misses."""

from game.play.match.court import Court
from game.play.match.rally import Rally
from game.puzzle.figure import Node

MOST_LINES_OF_PLAY = 1500  # to keep a rival's thinking inside one frame, even on a chessboard


def best_shots(rally: Rally, shots: list[Node], foresight: int) -> list[Node]:
    """Of these shots, those that win soonest, or else those that are safe for longest.

    A foresight of 1 sees a winner, 2 sees the other side's winner in reply, and so on.
    """
    court, used = rally.court, rally.crossed | {rally.ball}
    for ahead in range(_affordable(rally, foresight)):
        if ahead % 2 == 0:
            winning = [shot for shot in shots if _loses(court, shot, used, ahead)]
            if winning:
                return winning
        else:
            safe = [shot for shot in shots if not _wins(court, shot, used, ahead)]
            if not safe:
                break
            shots = safe
    return shots


def is_decided(rally: Rally, within: int) -> bool:
    """Whether either side can force a winner within so many shots."""
    court, ball, used = rally.court, rally.ball, rally.crossed
    return _wins(court, ball, used, within) or _loses(court, ball, used, within)


def _affordable(rally: Rally, foresight: int) -> int:
    """One good reply refutes a shot, so the lines of play multiply at every second shot only."""
    free = {rally.ball, *rally.free_corners}
    choices = sum(len(free.intersection(rally.court.shots[corner])) for corner in free) / len(free)
    while choices ** (foresight / 2) > MOST_LINES_OF_PLAY:
        foresight -= 1
    return foresight


def _wins(court: Court, ball: Node, used: frozenset[Node], within: int) -> bool:
    """Whether the side to play can force a winner within so many shots."""
    if within < 1:
        return False
    used |= {ball}
    shots = (corner for corner in court.shots[ball] if corner not in used)
    return any(_loses(court, shot, used, within - 1) for shot in shots)


def _loses(court: Court, ball: Node, used: frozenset[Node], within: int) -> bool:
    """Whether the side to play has no shot, or only shots that lose within so many."""
    used |= {ball}
    shots = (corner for corner in court.shots[ball] if corner not in used)
    return all(_wins(court, shot, used, within - 1) for shot in shots)

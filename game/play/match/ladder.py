"""The ladder. Its rungs count from 1: the five rivals, and then the champion on shorter clocks."""

from game.play.match.rivals import RIVALS, Rival

SHORTENING = 0.5  # seconds off the shot clock, for each rung beyond the champion's
SHORTEST_CLOCK = 2


def rival_on(rung: int) -> Rival:
    return RIVALS[min(rung, len(RIVALS)) - 1]


def shot_clock_on(rung: int) -> float:
    beyond = max(0, rung - len(RIVALS))
    return max(SHORTEST_CLOCK, rival_on(rung).shot_clock - SHORTENING * beyond)


def rung_name(rung: int) -> str:
    return f"Rival {rung} of {len(RIVALS)}" if rung <= len(RIVALS) else f"Rung {rung}"

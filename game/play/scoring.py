"""Points, and the rally that multiplies them."""

from dataclasses import dataclass

from game.puzzle import Figure
from game.puzzle.answer import sizer
from game.puzzle.geometry import Box

VERSION = 2  # of the rules; results compare only within one
POINTS = 100  # for a plain find, and the unit of every bonus
PER_FURTHER_REGION, MOST_REGIONS = 50, 5
PER_HIDDEN_CORNER = 25
PER_SPARE_SECOND = 20
PENALTY_SECONDS = 5
HITS_PER_STEP, TOP_MULTIPLIER = 3, 5
DRAIN_SECONDS = 5


def worth(figure: Figure, box: Box) -> int:
    """More for each line that crosses it, and for each corner at which a line runs on."""
    size = sizer(figure)(box)
    if size == 1:
        return POINTS
    links = (figure.neighbours[figure.node_at[corner].number] for corner in box.corners)
    hidden = sum(ways.count(None) < 2 for ways in links)
    return POINTS + PER_FURTHER_REGION * (min(size, MOST_REGIONS) - 1) + PER_HIDDEN_CORNER * hidden


def par_seconds(total: int) -> int:
    return 10 + 4 * total


@dataclass
class Rally:
    """Each hit refills the bar. Each time the bar runs dry, the multiplier drops a step."""

    hits: int = 0
    last: float = 0  # when the last hit came

    def _left(self, now: float) -> int:
        return max(0, self.hits - HITS_PER_STEP * int((now - self.last) // DRAIN_SECONDS))

    def multiplier(self, now: float) -> int:
        return 1 + self._left(now) // HITS_PER_STEP

    def bar(self, now: float) -> float:
        return 1 - (now - self.last) / DRAIN_SECONDS % 1 if self._left(now) else 0

    def hit(self, now: float) -> int:
        """Returns the multiplier that it earns."""
        self.hits = min(self._left(now) + 1, HITS_PER_STEP * (TOP_MULTIPLIER - 1))
        self.last = now
        return self.multiplier(now)

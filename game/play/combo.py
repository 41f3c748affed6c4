"""The combo: quick finds in a row multiply the points."""

from dataclasses import dataclass

HITS_PER_STEP, TOP_MULTIPLIER = 3, 5
DRAIN_SECONDS = 5


@dataclass
class Combo:
    """Each hit refills the bar. Each time the bar runs dry, the multiplier drops a step."""

    hits: int = 0
    last_hit: float = 0  # on the round's clock

    def _hits_left(self, now: float) -> int:
        times_dry = int((now - self.last_hit) // DRAIN_SECONDS)
        return max(0, self.hits - HITS_PER_STEP * times_dry)

    def multiplier(self, now: float) -> int:
        return 1 + self._hits_left(now) // HITS_PER_STEP

    def bar(self, now: float) -> float:
        """How full it is, from 0 to 1."""
        if not self._hits_left(now):
            return 0
        since_refill = (now - self.last_hit) % DRAIN_SECONDS
        return 1 - since_refill / DRAIN_SECONDS

    def hit(self, now: float) -> int:
        """Returns the multiplier that it earns."""
        self.hits = min(self._hits_left(now) + 1, HITS_PER_STEP * (TOP_MULTIPLIER - 1))
        self.last_hit = now
        return self.multiplier(now)

    def end(self) -> None:
        self.hits = 0

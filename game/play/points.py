"""The score on the clock. Quick finds in a row build a combo, which multiplies the points."""

from bisect import bisect_right
from dataclasses import dataclass

from game.play.moves import Outcome, Verdict

POINTS = 100  # for a plain find, and the unit of every bonus
# The hits in a row that earn ×1, ×2 and so on. Each step takes one more than the last.
HITS_FOR_STEP = (0, 3, 7, 12, 18, 25, 33, 42, 52)
DRAIN_SECONDS = 5

Pace = tuple[tuple[float, int], ...]  # the time of each find, and the score after it


@dataclass
class Combo:
    """Each hit refills the bar. Each time the bar runs dry, the multiplier drops a step."""

    hits: int = 0
    last_hit: float = 0  # on the round's clock

    def _hits_left(self, now: float) -> int:
        times_dry = int((now - self.last_hit) // DRAIN_SECONDS)
        if times_dry == 0:
            return self.hits
        step = bisect_right(HITS_FOR_STEP, self.hits) - 1
        return HITS_FOR_STEP[max(0, step - times_dry)]

    def multiplier(self, now: float) -> int:
        return bisect_right(HITS_FOR_STEP, self._hits_left(now))

    def bar(self, now: float) -> float:
        """How full it is, from 0 to 1."""
        if not self._hits_left(now):
            return 0
        since_refill = (now - self.last_hit) % DRAIN_SECONDS
        return 1 - since_refill / DRAIN_SECONDS

    def hit(self, now: float) -> int:
        """Returns the multiplier that it earns."""
        self.hits = self._hits_left(now) + 1
        self.last_hit = now
        return self.multiplier(now)


class Score:
    def __init__(self) -> None:
        self.points = 0
        self.pace: Pace = ()
        self.combo = Combo()

    def note_miss(self, outcome: Outcome) -> None:
        """A duplicate, or a wrong shape that is made again, leaves the combo alone."""
        if outcome.verdict.is_mistake or outcome.verdict is Verdict.NOT_ASKED:
            self.combo.hits = 0

    def add(self, outcome: Outcome, points: int, bonus: int, now: float) -> Outcome:
        """Returns the outcome with what it earned."""
        self.points += points + bonus
        self.pace += ((round(now, 2), self.points),)
        return outcome._replace(points=points, bonus=bonus, hits=self.combo.hits)

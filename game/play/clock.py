"""A round's time. Real seconds are passed in, so the frame rate never matters."""

from dataclasses import dataclass
from math import ceil


@dataclass
class Clock:
    limit: int = 0  # 0 counts up
    elapsed: float = 0.0
    won: int = 0  # by a round that began under the first rules
    lost: int = 0
    started: bool = False

    @property
    def remaining(self) -> float:
        return max(0.0, self.limit + self.won - self.lost - self.elapsed)

    @property
    def expired(self) -> bool:
        return self.limit > 0 and self.remaining == 0

    @property
    def taken(self) -> float:
        """The time for the record. Only a stopwatch carries its penalties in it."""
        return self.elapsed if self.limit else self.elapsed + self.lost

    @property
    def shown(self) -> int:
        return ceil(self.remaining) if self.limit else int(self.taken)

    def tick(self, seconds: float) -> None:
        if self.started:
            self.elapsed += seconds
            if self.expired:
                self.elapsed = max(self.elapsed - seconds, self.limit + self.won - self.lost)

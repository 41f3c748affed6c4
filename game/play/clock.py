"""A round's time. Real seconds are passed in, so the frame rate never matters."""

from enum import Enum, auto
from math import ceil, inf

PENALTY_SECONDS = 5


class Attention(Enum):
    """Where the player is while time passes."""

    ON_THE_BOARD = auto()
    IN_ANOTHER_WINDOW = auto()
    PAUSED = auto()


class Clock:
    """The unseen clock of an untimed round. Studying the figure counts too."""

    def __init__(self) -> None:
        self.started = True
        self.elapsed = 0.0

    def counts(self, attention: Attention) -> bool:
        return attention is Attention.ON_THE_BOARD

    def tick(self, seconds: float) -> None:
        if self.started:
            self.elapsed += seconds

    def penalise(self) -> int:
        """Charge for a mistake. Returns the seconds that it cost."""
        return 0

    @property
    def taken(self) -> float:
        """The time for the record, with its penalties."""
        return self.elapsed

    @property
    def racing(self) -> bool:
        """Whether it runs against the player."""
        return False


class RaceClock(Clock):
    """A clock in view. It counts down from its limit; with a limit of 0, it is a stopwatch."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit
        self.started = False  # until the first move
        self.lost = 0

    def counts(self, attention: Attention) -> bool:
        """Only a pause, which hides the board, stops a race."""
        return attention is not Attention.PAUSED

    def tick(self, seconds: float) -> None:
        super().tick(min(seconds, self.remaining))

    def penalise(self) -> int:
        self.lost += PENALTY_SECONDS
        return PENALTY_SECONDS

    @property
    def remaining(self) -> float:
        if not self.limit:
            return inf
        # Rounded, so that adding up many frames leaves no sliver of a second.
        return max(0.0, round(self.limit - self.lost - self.elapsed, 9))

    @property
    def taken(self) -> float:
        return self.limit - self.remaining if self.limit else self.elapsed + self.lost

    @property
    def racing(self) -> bool:
        return self.started

    @property
    def expired(self) -> bool:
        return self.remaining == 0

    @property
    def shown(self) -> int:
        return ceil(self.remaining) if self.limit else int(self.taken)

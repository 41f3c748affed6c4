"""A round's time. Real seconds are passed in, so the frame rate never matters."""

from enum import Enum, auto
from math import ceil

PENALTY_SECONDS = 5
FINAL_SECONDS = 10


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
    def expired(self) -> bool:
        return False


class RaceClock(Clock):
    """A clock in view. Without a limit, it is a stopwatch."""

    def __init__(self) -> None:
        super().__init__()
        self.started = False  # until the first move
        self.lost = 0

    def counts(self, attention: Attention) -> bool:
        """Only a pause, which hides the board, stops a race."""
        return attention is not Attention.PAUSED

    def penalise(self) -> int:
        self.lost += PENALTY_SECONDS
        return PENALTY_SECONDS

    @property
    def taken(self) -> float:
        return self.elapsed + self.lost

    @property
    def shown(self) -> int:
        return int(self.taken)

    @property
    def nearly_out(self) -> bool:
        return False


class Countdown(RaceClock):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def tick(self, seconds: float) -> None:
        super().tick(min(seconds, self.remaining))

    @property
    def remaining(self) -> float:
        # Rounded, so that adding up many frames leaves no sliver of a second.
        return max(0.0, round(self.limit - self.lost - self.elapsed, 9))

    @property
    def taken(self) -> float:
        return self.limit - self.remaining

    @property
    def expired(self) -> bool:
        return self.remaining == 0

    @property
    def shown(self) -> int:
        return ceil(self.remaining)

    @property
    def nearly_out(self) -> bool:
        return 0 < self.remaining <= FINAL_SECONDS

"""The four ways to play, as data for one kind of round."""

from dataclasses import dataclass
from enum import Enum

from game.play.wording import clock_name


class Mode(Enum):
    PLAY = "play"
    TIMED = "timed"
    RUSH = "rush"
    DAILY = "daily"


@dataclass(frozen=True)
class Rules:
    mode: Mode = Mode.PLAY
    seconds: int = 0  # the time limit; 0 in a timed round is the stopwatch
    level: int = 0  # where a Rush starts
    seed: int = 0  # for a Rush's later figures
    day: str = ""  # the daily puzzle's date

    @property
    def timed(self) -> bool:
        return self.mode in (Mode.TIMED, Mode.RUSH)

    @property
    def label(self) -> str:
        return {
            Mode.PLAY: "Play",
            Mode.TIMED: f"Beat the clock · {clock_name(self.seconds)}",
            Mode.RUSH: f"Rush from level {self.level}",
            Mode.DAILY: f"Daily puzzle · {self.day}",
        }[self.mode]


def slot_of(mode: Mode, subject: str = "") -> str:
    """Where a round waits to be resumed. The subject is a figure's key, or a day."""
    return f"{mode.value}:{subject}"

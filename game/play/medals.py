"""Medals: for points in a Rush, and for time against par on a figure."""

from enum import IntEnum
from math import inf


class Medal(IntEnum):
    """The values are stored."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    DIAMOND = 4

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def following(self) -> "Medal | None":
        return None if self is Medal.DIAMOND else Medal(self + 1)


# Set from the simulated players in docs/benchmarks.md.
RUSH_POINTS = {
    Medal.BRONZE: 8_000,
    Medal.SILVER: 35_000,
    Medal.GOLD: 120_000,
    Medal.DIAMOND: 350_000,
}
_SHARES_OF_PAR = {Medal.SILVER: 1, Medal.GOLD: 0.6, Medal.DIAMOND: 0.35}


def par_seconds(total: int) -> int:
    return 10 + 4 * total


def seconds_for(medal: Medal, total: int) -> float:
    """The longest time that wins it, on a figure of so many rectangles. Any clear wins bronze."""
    if medal not in _SHARES_OF_PAR:
        return inf
    return round(_SHARES_OF_PAR[medal] * par_seconds(total))


def medal_for_time(seconds: float, total: int) -> Medal:
    """It goes by the whole seconds that the clock shows."""
    return max(medal for medal in Medal if int(seconds) <= seconds_for(medal, total))


def medal_for_any_clear(limit: int, total: int) -> Medal:
    """A short time limit leaves no room for the lower medals. A limit of 0 is the stopwatch."""
    return medal_for_time(limit, total) if limit else Medal.BRONZE


def medal_to_aim_at(won: Medal, taken: float, limit: int, total: int) -> Medal:
    """The next one to win on a figure, or else the best that is still in reach."""
    wanted = max(Medal.SILVER, medal_for_any_clear(limit, total), won.following or won)
    return min(wanted, medal_for_time(taken, total))


def medal_for_points(points: int) -> Medal:
    return max(medal for medal in Medal if points >= RUSH_POINTS.get(medal, 0))

"""What a figure's par means for a race: its first clock, and the times that win its medals."""

from math import inf

from game.play.medals import Medal, par_seconds

CLOCKS = (60, 120, 180, 300, 0)  # in seconds; 0 is the stopwatch
_SHARES_OF_PAR = {Medal.SILVER: 1, Medal.GOLD: 0.6, Medal.DIAMOND: 0.35}


def first_clock(total: int) -> int:
    """The shortest that allows par on a figure of so many rectangles, or else the stopwatch."""
    return next((seconds for seconds in CLOCKS if seconds >= par_seconds(total)), 0)


def seconds_for(medal: Medal, total: int) -> float:
    """The longest time that wins it. Any clear wins bronze."""
    if medal not in _SHARES_OF_PAR:
        return inf
    return round(_SHARES_OF_PAR[medal] * par_seconds(total))


def medal_for_time(seconds: float, total: int) -> Medal:
    """It goes by the whole seconds that the clock shows."""
    return max(medal for medal in Medal if int(seconds) <= seconds_for(medal, total))


def medal_for_any_clear(limit: int, total: int) -> Medal:
    """A short time limit leaves no room for the lower medals."""
    return medal_for_time(limit, total) if limit else Medal.BRONZE


def medal_to_aim_at(won: Medal, taken: float, limit: int, total: int) -> Medal:
    """The next one to win on a figure, or else the best that is still in reach."""
    wanted = max(Medal.SILVER, medal_for_any_clear(limit, total), won.following or won)
    return min(wanted, medal_for_time(taken, total))

"""Fitting a figure into a space: true proportions, except that close lines are spread apart."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.puzzle.geometry import Number

CROWDED = 1 / 4  # of the least gap: an axis with less room for each gap no longer limits the other


def spread(
    xs: Sequence[Number], ys: Sequence[Number], width: float, height: float, least_gap: float
) -> tuple[list[float], list[float]]:
    """Where each x and y falls, centred in the space. Gaps reach `least_gap` if there is room."""
    extent = max(xs[-1] - xs[0], ys[-1] - ys[0]) or 1
    x_gaps = [float((b - a) / extent) for a, b in pairwise(xs)]
    y_gaps = [float((b - a) / extent) for a, b in pairwise(ys)]
    x_limit = min(least_gap, width / max(1, len(x_gaps)))
    y_limit = min(least_gap, height / max(1, len(y_gaps)))
    # One floor for both axes keeps squares square, unless one axis is hopelessly crowded.
    floor = min(x_limit, y_limit)
    if floor < CROWDED * least_gap:
        floor = least_gap / 2
    x_floor, y_floor = min(x_limit, floor), min(y_limit, floor)
    scale = min(_scale(x_gaps, width, x_floor), _scale(y_gaps, height, y_floor))
    across = _centred([max(gap * scale, x_floor) for gap in x_gaps], width)
    down = _centred([max(gap * scale, y_floor) for gap in y_gaps], height)
    return across, down


def _scale(gaps: list[float], room: float, floor: float) -> float:
    """The largest scale at which the gaps fit, with the small ones held at the floor."""
    scale, scaled = float("inf"), 0.0
    for count, gap in enumerate(sorted(gaps, reverse=True), 1):
        scaled += gap
        if scaled:
            scale = min(scale, (room - floor * (len(gaps) - count)) / scaled)
    return scale


def _centred(gaps: list[float], room: float) -> list[float]:
    return list(accumulate(gaps, initial=(room - sum(gaps)) / 2))

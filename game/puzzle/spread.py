"""Fitting a figure into a space: true proportions, except that close lines are spread apart."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.puzzle.geometry import Number


def spread(
    xs: Sequence[Number], ys: Sequence[Number], width: float, height: float, least_gap: float
) -> tuple[list[float], list[float]]:
    """Where each x and y falls, centred in the space. Gaps reach `least_gap` if there is room."""
    extent = max(xs[-1] - xs[0], ys[-1] - ys[0]) or 1
    axes = [
        ([float((b - a) / extent) for a, b in pairwise(values)], room)
        for values, room in ((xs, width), (ys, height))
    ]
    limits = [min(least_gap, room / max(1, len(gaps))) for gaps, room in axes]
    # One floor for both axes keeps squares square, unless one axis is hopelessly crowded.
    shared = min(limits) if min(limits) >= least_gap / 4 else least_gap / 2
    floors = [min(limit, shared) for limit in limits]
    scale = min(_scale(*axis, floor) for axis, floor in zip(axes, floors, strict=True))
    across, down = (
        _centred([max(gap * scale, floor) for gap in gaps], room)
        for (gaps, room), floor in zip(axes, floors, strict=True)
    )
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

"""From lines in pixels to a figure in small integers, in which equal lengths are equal."""

from collections.abc import Iterable
from itertools import islice, pairwise
from math import gcd
from typing import NamedTuple

from game.formats.picture.lattice import Lattice, Run
from game.puzzle.answer import Answer
from game.puzzle.figure import Figure
from game.puzzle.geometry import Number

MOST_BOXES = 1000  # enough to tie any grid together
MOST_UNITS = 400
_MOST_UNLIKE = 0.12  # of a length; within the tolerance or not, a greater difference is real
_RELAXING_ROUNDS = 60
_NUDGE = 1 / 6  # of the difference between tied lengths, by which each of their four ends moves

Span = tuple[int, int]  # indexes into the marks: every x, then every y
Tie = tuple[Span, Span]


class Snapped(NamedTuple):
    figure: Figure
    xs: dict[Number, float]  # the pixel at which each x of the figure lies
    ys: dict[Number, float]


def snap(steps: Iterable[Run], lattice: Lattice, tolerance: float, stretch: float) -> Snapped:
    """`stretch` is the factor that makes heights in the picture true, against widths."""
    ranked = Figure(steps)
    if not ranked.segments:
        return Snapped(ranked, {}, {})
    marks = [lattice.xs[int(x)] for x in ranked.xs] + [lattice.ys[int(y)] for y in ranked.ys]
    axes = range(len(ranked.xs)), range(len(ranked.xs), len(marks))
    x_mark = dict(zip(ranked.xs, axes[0], strict=True))
    y_mark = dict(zip(ranked.ys, axes[1], strict=True))
    segments = [
        (x_mark[x1], y_mark[y1], x_mark[x2], y_mark[y2]) for x1, y1, x2, y2 in ranked.segments
    ]
    sides = _sides(Figure(segments))
    true = [mark * stretch if n in axes[1] else mark for n, mark in enumerate(marks)]
    squares = [(a, b) for a, b in sides if _alike(_length(true, a), _length(true, b), tolerance)]
    gaps = _gap_ties(axes, true, tolerance)
    whole = _integers(axes, _relax(true, gaps + squares), squares, gaps, tolerance)
    figure = Figure([whole[n] for n in segment] for segment in segments)
    xs: dict[Number, float] = {whole[n]: marks[n] for n in axes[0]}
    ys: dict[Number, float] = {whole[n]: marks[n] for n in axes[1]}
    return Snapped(figure, xs, ys)


def _length(marks: list[float] | list[int], span: Span) -> float:
    return marks[span[1]] - marks[span[0]]


def _alike(one: float, other: float, tolerance: float) -> bool:
    return abs(one - other) <= min(tolerance, _MOST_UNLIKE * max(one, other))


def _sides(ranked: Figure) -> list[Tie]:
    return [
        ((int(box.x1), int(box.x2)), (int(box.y1), int(box.y2)))
        for box in islice(Answer(ranked), MOST_BOXES)
    ]


def _gap_ties(axes: Iterable[range], marks: list[float], tolerance: float) -> list[Tie]:
    gaps = sorted((gap for axis in axes for gap in pairwise(axis)), key=lambda g: _length(marks, g))
    ties: list[Tie] = []
    shortest = 0.0
    for before, gap in pairwise(gaps):
        shortest = shortest or _length(marks, before)
        if _alike(shortest, _length(marks, gap), tolerance):
            ties.append((before, gap))
        else:
            shortest = 0
    return ties


def _relax(marks: list[float], ties: list[Tie]) -> list[float]:
    """Nudge the marks until tied lengths agree."""
    marks = list(marks)
    for _ in range(_RELAXING_ROUNDS):
        for one, other in ties:
            nudge = _NUDGE * (_length(marks, one) - _length(marks, other))
            for (first, last), change in ((one, -nudge), (other, nudge)):
                marks[first] -= change
                marks[last] += change
    return marks


def _integers(
    axes: tuple[range, range],
    marks: list[float],
    squares: list[Tie],
    gaps: list[Tie],
    tolerance: float,
) -> list[int]:
    """The coarsest rounding that keeps the proportions and breaks the fewest ties."""
    offsets = [marks[n] - marks[axis[0]] for axis in axes for n in axis]
    steps = [step for axis in axes for step in pairwise(axis)]
    best = [n - axis[0] for axis in axes for n in axis]
    fewest = len(squares) + 1, 0
    for units in range(1, MOST_UNITS):
        unit = max(offsets) / units or 1
        whole = [round(offset / unit) for offset in offsets]
        errors = [offset - n * unit for offset, n in zip(offsets, whole, strict=True)]
        if max(errors) - min(errors) > tolerance or any(_length(whole, s) <= 0 for s in steps):
            continue
        broken_squares, broken_gaps = (
            sum(_length(whole, one) != _length(whole, other) for one, other in ties)
            for ties in (squares, gaps)
        )
        if (broken_squares, broken_gaps) < fewest:
            best, fewest = whole, (broken_squares, broken_gaps)
        if fewest == (0, 0):
            break
    common = gcd(*best) or 1
    return [n // common for n in best]

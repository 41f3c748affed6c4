"""From strokes in pixels to a figure in small integers, in which equal lengths are equal."""

from collections.abc import Iterable
from itertools import islice, pairwise
from math import gcd
from statistics import fmean, median

from game.formats.picture.network import Meetings
from game.formats.picture.strokes import Stroke
from game.puzzle.answer import Answer
from game.puzzle.figure import Figure
from game.puzzle.geometry import Number

MOST_BOXES = 1000  # enough to tie any grid together
MOST_UNITS = 400

Span = tuple[int, int]  # indexes into the marks: every x, then every y
Tie = tuple[Span, Span]


def snap(
    meetings: Meetings, tolerance: float, foreshortening: float
) -> tuple[Figure, dict[Number, float], dict[Number, float]]:
    """The figure, and the pixel positions of its xs and of its ys.

    `foreshortening` is the share by which heights may be out, against widths.
    """
    columns = _aligned(stroke for stroke in meetings if stroke.upright)
    rows = _aligned(stroke for stroke in meetings if not stroke.upright)
    index = {stroke: n for n, group in enumerate(columns + rows) for stroke in group}
    marks = [fmean([s.at for s in g], [s.length for s in g]) for g in columns + rows]
    segments = []
    for stroke, others in meetings.items():
        at, ends = index[stroke], [index[other] for other in others]
        first, last = min(ends), max(ends)
        segments.append((at, first, at, last) if stroke.upright else (first, at, last, at))
    axes = range(len(columns)), range(len(columns), len(marks))
    sides = _sides(Figure(segments))
    stretch = _stretch(sides, marks, foreshortening)
    true = [mark * stretch if n in axes[1] else mark for n, mark in enumerate(marks)]
    squares = [(a, b) for a, b in sides if _alike(_length(true, a), _length(true, b), tolerance)]
    gaps = _gap_ties(axes, true, tolerance)
    whole = _integers(axes, _relax(true, gaps + squares), squares, gaps, tolerance)
    figure = Figure([whole[n] for n in segment] for segment in segments)
    xs: dict[Number, float] = {whole[n]: marks[n] for n in axes[0] if whole[n] in figure.xs}
    ys: dict[Number, float] = {whole[n]: marks[n] for n in axes[1] if whole[n] in figure.ys}
    return figure, xs, ys


def _aligned(strokes: Iterable[Stroke]) -> list[list[Stroke]]:
    groups: list[list[Stroke]] = []
    for stroke in sorted(strokes, key=lambda stroke: stroke.at):
        last = groups[-1][-1] if groups else None
        if last and stroke.at - last.at <= max(2.5, 0.75 * max(stroke.width, last.width)):
            groups[-1].append(stroke)
        else:
            groups.append([stroke])
    return groups


def _length(marks: list[float] | list[int], span: Span) -> float:
    return marks[span[1]] - marks[span[0]]


def _alike(one: float, other: float, tolerance: float) -> bool:
    return abs(one - other) <= min(tolerance, 0.12 * max(one, other))


def _sides(ranked: Figure) -> list[Tie]:
    return [
        ((int(box.x1), int(box.x2)), (int(box.y1), int(box.y2)))
        for box in islice(Answer(ranked), MOST_BOXES)
    ]


def _stretch(sides: list[Tie], marks: list[float], most: float) -> float:
    """The factor for heights that makes squares of the near squares."""
    ratios = (_length(marks, width) / _length(marks, height) for width, height in sides)
    return median([ratio for ratio in ratios if abs(ratio - 1) <= most] or [1])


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
    for _ in range(60):
        for one, other in ties:
            nudge = (_length(marks, one) - _length(marks, other)) / 6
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

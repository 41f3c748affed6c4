"""Follow bands of ink from strip to strip. An unbroken run of them is a stroke."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean, median

from game.formats.picture.bands import STRIP, Band

_FEWEST_BANDS = 3  # in a stroke
_MOST_STRIPS_SKIPPED = 1
_RECENT_BANDS = 4  # a stroke goes on from the mean of these, so it cannot follow a steep curve
_SWAY = 1.6  # pixels that a band may lie off its stroke
_SWAY_PER_WIDTH = 0.1
_WIDTH_CHANGE = 3  # pixels, beyond a doubling, by which a band may be wider than the last
_MOST_LEAN = 0.065  # sideways for each pixel along; any more is a diagonal
_JITTER = 0.8  # pixels by which the two halves of a level stroke may differ
_STUBBY = 1.8  # widths; a shorter stroke is a spot
_ELONGATED = 3.5  # widths; a longer stroke is taken to show the width of the pen
SLENDER = 9  # widths; a longer stroke is a line, even if it is wide
_BOLDER = 0.75  # of all the length of line, that is no wider than the pen
_WIDEST_PEN = 2.5  # times the pen's width; a wider stroke that is not slender is a filled cell
_WIDEST_BAR = 8  # the same, for one that is slender
_THINNEST = 3  # pixels that the finest line measures, after smoothing
_WEAKEST_SEQUEL = 0.2  # of a band's strength, that the next in its line must have
_WAVER = 0.12  # the share by which a steady line's strength or width may change in one strip
_STEADY = 0.6  # of a steady line's bands, that look like a neighbour

Stroke = list[tuple[int, Band]]  # each band with the number of its strip


def follow(strips: list[list[Band]]) -> list[Stroke]:
    strokes: list[Stroke] = []
    heads: dict[int, tuple[float, Stroke]] = {}  # by row: where a stroke is heading, and the stroke
    for number, bands in enumerate(strips):
        for band in bands:
            stroke = _take_stroke(heads, number, band)
            if not stroke:
                strokes.append(stroke)
            stroke.append((number, band))
            recent = [earlier.centre for _, earlier in stroke[-_RECENT_BANDS:]]
            heading = sum(recent) / len(recent)
            heads[round(heading)] = heading, stroke
    return [stroke for stroke in strokes if len(stroke) >= _FEWEST_BANDS]


def _take_stroke(heads: dict[int, tuple[float, Stroke]], number: int, band: Band) -> Stroke:
    """Remove and return the stroke that the band continues, or else a new one."""
    middle = round(band.centre)
    for row in (middle, middle - 1, middle + 1, middle - 2, middle + 2):
        if row not in heads:
            continue
        heading, stroke = heads[row]
        last_number, last = stroke[-1]
        if number - last_number - 1 > _MOST_STRIPS_SKIPPED:
            del heads[row]
        elif (
            last_number < number
            and last.facing == band.facing
            and is_sequel(last.strength, band.strength)
            and abs(heading - band.centre) <= _SWAY + _SWAY_PER_WIDTH * band.width
            and abs(last.width - band.width) <= _WIDTH_CHANGE + min(last.width, band.width)
        ):
            del heads[row]
            return stroke
    return []


def is_sequel(one: float, other: float) -> bool:
    """Whether two strengths are near enough to be those of one line."""
    return min(one, other) >= _WEAKEST_SEQUEL * max(one, other)


def length_of(stroke: Stroke) -> int:
    return STRIP * (stroke[-1][0] + 1 - stroke[0][0])


def width_of(stroke: Stroke) -> float:
    return median(band.width for _, band in stroke)


def strength_of(stroke: Stroke) -> float:
    return median(band.strength for _, band in stroke)


def centre_of(stroke: Stroke) -> float:
    return median(band.centre for _, band in stroke)


def pen_width(strokes: list[Stroke]) -> float:
    """The width of the picture's bolder lines."""
    elongated = [
        stroke for stroke in strokes if length_of(stroke) > _ELONGATED * width_of(stroke) > 0
    ]
    widths = sorted(band.width for stroke in elongated for _, band in stroke)
    return widths[int(_BOLDER * len(widths))] if widths else _THINNEST


def line_like(strokes: list[Stroke], pen: float) -> Iterator[Stroke]:
    """Without diagonals and spots, and with a small filled cell as its two borders."""
    for stroke in strokes:
        length, width = length_of(stroke), width_of(stroke)
        half = len(stroke) // 2
        drift = abs(centre_of(stroke[:half]) - centre_of(stroke[-half:]))
        if drift > _JITTER + _MOST_LEAN * length / 2:
            continue
        if width > (_WIDEST_PEN if length < SLENDER * width else _WIDEST_BAR) * pen:
            for facing in (1, -1):
                yield [
                    (n, Band(b.centre - facing * b.width / 2, 0, b.strength, facing))
                    for n, b in stroke
                ]
        elif length >= _STUBBY * width:
            yield stroke


def is_steady(stroke: Stroke) -> bool:
    """Whether most bands look like a neighbour, as in a line but not in a row of letters."""
    alike = [False, *(_are_alike(one, other) for (_, one), (_, other) in pairwise(stroke)), False]
    return fmean(before or after for before, after in pairwise(alike)) >= _STEADY


def _are_alike(one: Band, other: Band) -> bool:
    return (
        abs(one.strength - other.strength) <= 1 + _WAVER * max(one.strength, other.strength)
        and abs(one.width - other.width) <= 1 + _WAVER * one.width
    )

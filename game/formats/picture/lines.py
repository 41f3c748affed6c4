"""Propose lines, generously: follow bands from strip to strip, and join those that are in line.

Everything here speaks of flat lines. Upright ones are found in the transposed picture.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean, median

from PIL import Image

from game.formats.picture.bands import STRIP, Band, find_bands
from game.formats.picture.corners import Place

LONGEST_GAP = 0.1  # of the picture's longer side; enough for a disc on a crossing

_FEWEST_BANDS = 3  # in a stroke
_MOST_STRIPS_SKIPPED = 1
_RECENT_BANDS = 4  # a stroke goes on from the mean of these, so it cannot follow a steep curve
_SWAY = 1.6  # pixels that a band may lie off its stroke
_SWAY_PER_WIDTH = 0.1
_WIDTH_CHANGE = 3  # pixels, beyond a doubling, by which a band may be wider than the last
_MOST_LEAN = 0.065  # sideways for each pixel along; any more is a diagonal
_JITTER = 0.8  # pixels
_STUBBY = 1.8  # widths; a shorter stroke is a spot
_SLENDER = 9  # widths; a longer stroke is a line, however wide
_WIDEST_PEN = 2.5  # times the usual width; a wider stroke that is not slender is a filled cell
_THINNEST = 3  # pixels that the finest line measures, after smoothing
_SOLID = 0.75  # of a line's length; with this much ink, its gaps may be only its crossings
_SHORTEST_MAJOR = 0.04  # of the picture's longer side
_WAVER = 0.12  # the share by which a line's strength or width may change from strip to strip
_STEADY = 0.6  # of a major line's bands
_OFFSET = 2.5  # pixels by which two strokes of one line may be out of line
_WEAKEST_SEQUEL = 0.2  # of a stroke's strength, that the next in its line must have
_KNOT_BANDS = 7  # bands to each knot of a line's course
_SHELF = 16  # pixels; lines are filed by height on shelves this tall, to find near ones quickly

Stroke = list[tuple[int, Band]]  # each band with the number of its strip


@dataclass(frozen=True, eq=False)
class Line:
    upright: bool
    knots: list[Place]  # (along, across); the line runs straight between them, and level beyond
    start: float
    end: float
    width: float
    strength: float
    is_major: bool  # too long and slender to be part of a letter

    @property
    def length(self) -> float:
        return self.end - self.start

    @cached_property
    def at(self) -> float:
        return median(across for _, across in self.knots)

    def across(self, along: float) -> float:
        index = bisect_left(self.knots, (along,))
        if index == 0:
            return self.knots[0][1]
        if index == len(self.knots):
            return self.knots[-1][1]
        (x1, y1), (x2, y2) = self.knots[index - 1 : index + 1]
        return y1 + (y2 - y1) * (along - x1) / (x2 - x1)

    def place(self, along: float) -> Place:
        """The x and y in the picture."""
        across = self.across(along)
        return (across, along) if self.upright else (along, across)


def weighted_median(weighted: Iterable[tuple[float, float]]) -> float:
    """The middle one of (value, weight) pairs, or 0 if there are none."""
    pairs = sorted(weighted)
    remaining = sum(weight for _, weight in pairs) / 2
    for value, weight in pairs:
        remaining -= weight
        if remaining <= 0:
            return value
    return 0


def propose_lines(view: Image.Image, inside: Image.Image) -> list[Line]:
    turn = Image.Transpose.TRANSPOSE
    flat = _follow(find_bands(view, inside))
    upright = _follow(find_bands(view.transpose(turn), inside.transpose(turn)))
    pen = _usual_width(flat + upright)
    longest_gap = LONGEST_GAP * max(view.size)
    return [
        _line(strokes, is_upright, pen, max(view.size))
        for found, is_upright in ((flat, False), (upright, True))
        for strokes in _join(list(_line_like(found, pen)), longest_gap)
    ]


def _follow(strips: list[list[Band]]) -> list[Stroke]:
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
            and _is_sequel(last.strength, band.strength)
            and abs(heading - band.centre) <= _SWAY + _SWAY_PER_WIDTH * band.width
            and abs(last.width - band.width) <= _WIDTH_CHANGE + min(last.width, band.width)
        ):
            del heads[row]
            return stroke
    return []


def _is_sequel(one: float, other: float) -> bool:
    """Whether two strengths are near enough to be those of one line."""
    return min(one, other) >= _WEAKEST_SEQUEL * max(one, other)


def _length(stroke: Stroke) -> int:
    return STRIP * (stroke[-1][0] + 1 - stroke[0][0])


def _width(stroke: Stroke) -> float:
    return median(band.width for _, band in stroke)


def _strength(stroke: Stroke) -> float:
    return median(band.strength for _, band in stroke)


def _centre(stroke: Stroke) -> float:
    return median(band.centre for _, band in stroke)


def _usual_width(strokes: list[Stroke]) -> float:
    slender = [stroke for stroke in strokes if _length(stroke) > _SLENDER * _width(stroke) > 0]
    return median([band.width for stroke in slender for _, band in stroke] or [_THINNEST])


def _line_like(strokes: list[Stroke], pen: float) -> Iterator[Stroke]:
    """Without diagonals and spots, and with a small filled cell as its two borders."""
    for stroke in strokes:
        length, width = _length(stroke), _width(stroke)
        half = len(stroke) // 2
        drift = abs(_centre(stroke[:half]) - _centre(stroke[-half:]))
        if drift > _JITTER + _MOST_LEAN * length / 2:
            continue
        if width > _WIDEST_PEN * pen and length < _SLENDER * width:
            for facing in (1, -1):
                yield [
                    (n, Band(b.centre - facing * b.width / 2, 0, b.strength, facing))
                    for n, b in stroke
                ]
        elif length >= _STUBBY * width:
            yield stroke


def _join(strokes: list[Stroke], longest_gap: float) -> list[list[Stroke]]:
    """Group the strokes that lie end to end. The gaps between them are judged later."""
    groups: list[list[Stroke]] = []
    shelves: dict[int, list[list[Stroke]]] = defaultdict(list)
    for stroke in sorted(strokes, key=lambda stroke: stroke[0][0]):
        shelf = int(stroke[0][1].centre // _SHELF)
        fitting = []
        for near in (shelf - 1, shelf, shelf + 1):
            shelves[near] = [g for g in shelves[near] if _gap(g[-1], stroke) <= longest_gap]
            fitting += [group for group in shelves[near] if _continues(group, stroke)]
        if fitting:
            max(fitting, key=lambda group: sum(map(len, group))).append(stroke)
        else:
            groups.append([stroke])
            shelves[shelf].append(groups[-1])
    return groups


def _gap(before: Stroke, after: Stroke) -> int:
    return STRIP * (after[0][0] - before[-1][0] - 1)


def _continues(group: list[Stroke], stroke: Stroke) -> bool:
    last = group[-1]
    gap = _gap(last, stroke)
    shorter, longer = sorted((max(map(_length, group)), _length(stroke)))
    if not -STRIP <= gap <= min(longer, 2 * shorter):
        return False
    tail, head = last[-_KNOT_BANDS:], stroke[:_KNOT_BANDS]
    drop = _centre(head) - _centre(tail)
    if abs(drop) > _SHELF:
        return False
    facings = tail[0][1].facing, head[0][1].facing
    if facings in ((1, -1), (-1, 1)) and drop * facings[0] > 0:
        # Filled cells on alternate sides of a thick line show one of its edges, then the other.
        return gap <= abs(drop) + 2 * STRIP and _SLENDER * abs(drop) < 2 * min(
            _length(last), _length(stroke)
        )
    if not _is_sequel(_strength(tail), _strength(head)):
        return False
    narrow, wide = sorted((_width(tail), _width(head)))
    # A fill hides one edge of a line, so its border lies along the other edge.
    return abs(drop) <= _OFFSET + (wide / 2 if narrow == 0 else narrow / 4)


def _line(strokes: list[Stroke], upright: bool, pen: float, side: int) -> Line:
    start, end = STRIP * strokes[0][0][0], STRIP * (strokes[-1][-1][0] + 1)
    # Scraps, such as parts of a letter that happen to be in line, must not bend it.
    longest = max(strokes, key=len)
    least = min(len(longest) / 2, _KNOT_BANDS)
    bands = sorted(dict(pair for part in strokes if len(part) >= least for pair in part).items())
    count = max(1, round(len(bands) / _KNOT_BANDS))
    parts = [bands[n * len(bands) // count : (n + 1) * len(bands) // count] for n in range(count)]
    knots = [(STRIP * (median(n for n, _ in part) + 0.5), _centre(part)) for part in parts]
    width = _width(bands)
    shortest = max(_SLENDER * (width or pen), _SHORTEST_MAJOR * side)
    is_solid = STRIP * len(bands) >= _SOLID * _length(bands)
    wholes = (longest, bands) if is_solid else (longest,)
    is_major = any(_length(w) >= shortest and _steady_share(w) >= _STEADY for w in wholes)
    return Line(upright, knots, start, end, width, _strength(bands), is_major)


def _steady_share(stroke: Stroke) -> float:
    """How many bands look like a neighbour: most in a line, but few in a row of letters."""
    alike = [False, *(_are_alike(one, other) for (_, one), (_, other) in pairwise(stroke)), False]
    return fmean(before or after for before, after in pairwise(alike))


def _are_alike(one: Band, other: Band) -> bool:
    return (
        abs(one.strength - other.strength) <= 1 + _WAVER * max(one.strength, other.strength)
        and abs(one.width - other.width) <= 1 + _WAVER * one.width
    )

"""Propose lines, generously: join the strokes that lie end to end.

Everything here speaks of flat lines. Upright ones are found in the transposed picture.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

from PIL import Image

from game.formats.picture.bands import STRIP, find_bands
from game.formats.picture.corners import Place
from game.formats.picture.strokes import (
    SLENDER,
    Stroke,
    centre_of,
    follow,
    is_sequel,
    is_steady,
    length_of,
    line_like,
    pen_width,
    strength_of,
    width_of,
)

LONG = 0.2  # of the picture's longer side; no such line is found by chance in noise
LONGEST_GAP = 0.1  # of the picture's longer side
LONGEST_RULED_GAP = 0.3  # of the same; a ruled line can be followed further, under a large disc
_ECHO_REACH = 9  # pixels
_ECHO_SHARE = 0.35  # of the bold line's strength
STEADY = 0.5  # pixels that a ruled line may seem to stray

_SHORTEST_MAJOR = 0.04  # of the picture's longer side
_SOLID = 0.75  # of a line's length; with this much ink, its gaps may be only its crossings
_OFFSET = 2.5  # pixels by which two strokes of one line may be out of line
_KNOT_BANDS = 7  # bands to each knot of a line's course
_SHELF = 16  # pixels; lines are filed by height on shelves this tall, to find near ones quickly


@dataclass(frozen=True, eq=False)
class Line:
    upright: bool
    knots: list[Place]  # (along, across); the line runs straight between them, and level beyond
    start: float
    end: float
    width: float
    strengths: list[float]  # at each knot
    is_major: bool  # too long and slender to be part of a letter
    is_exact: bool = False  # measured pixel by pixel, so that it is no ghost or fringe of another

    @property
    def length(self) -> float:
        return self.end - self.start

    @cached_property
    def strength(self) -> float:
        return median(self.strengths)

    def length_above(self, level: float) -> float:
        """How much of it is stronger than the level."""
        return self.length * fmean(strength > level for strength in self.strengths)

    def hidden_reach(self, side: int) -> float:
        """How much a gap or a mark may hide at one end, in a picture with this longer side."""
        is_even = self.strengths.count(max(self.strengths)) > max(1, len(self.strengths) / 2)
        is_sure = self.is_major and is_even and self.drift <= STEADY
        return side * (LONGEST_RULED_GAP if is_sure else LONGEST_GAP) / 2

    @cached_property
    def drift(self) -> float:
        """How far it strays from level."""
        heights = [across for _, across in self.knots]
        return max(heights) - min(heights)

    @property
    def is_ruled(self) -> bool:
        return self.drift <= 2 * STEADY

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


def are_side_by_side(one: Line, other: Line) -> bool:
    """With paper between them, which only exact lines can show."""
    overlap = min(one.end, other.end) - max(one.start, other.start)
    overlaps = overlap > one.width + other.width + _OFFSET  # by more than a crossing
    is_parted = offset(one, other) > (one.width + other.width) / 2
    return one.is_exact and other.is_exact and overlaps and is_parted


def offset(one: Line, other: Line) -> float:
    """On the whole or, on a curled page, where they come nearest."""
    meeting = (max(one.start, other.start) + min(one.end, other.end)) / 2
    return min(abs(one.at - other.at), abs(one.across(meeting) - other.across(meeting)))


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
    flat = follow(find_bands(view, inside))
    upright = follow(find_bands(view.transpose(turn), inside.transpose(turn)))
    pen = pen_width(flat + upright)
    longest_gap = LONGEST_GAP * max(view.size)
    lines = [
        _line(strokes, is_upright, pen, max(view.size))
        for found, is_upright in ((flat, False), (upright, True))
        for strokes in _join(list(line_like(found, pen)), longest_gap)
    ]
    majors = [line for line in lines if line.is_major and line.width]
    return [line for line in lines if not any(_is_echo(line, bold) for bold in majors)]


def _is_echo(line: Line, bold: Line) -> bool:
    """Compression leaves a faint ripple alongside a sharp line."""
    return (
        line.upright == bold.upright
        and line.strength < _ECHO_SHARE * bold.strength
        and abs(line.at - bold.at) <= _ECHO_REACH
        and bold.start - _ECHO_REACH <= line.start
        and line.end <= bold.end + _ECHO_REACH
    )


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
    # A gap may be as long as the longer side of it, and twice as long as the shorter.
    if not -STRIP <= gap <= 2 * length_of(stroke):
        return False
    longest = max(map(length_of, group))
    if gap > 2 * longest or gap > max(longest, length_of(stroke)):
        return False
    tail, head = last[-_KNOT_BANDS:], stroke[:_KNOT_BANDS]
    drop = centre_of(head) - centre_of(tail)
    if not is_sequel(strength_of(tail), strength_of(head)):
        return False
    narrow, wide = sorted((width_of(tail), width_of(head)))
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
    knots = [(STRIP * (median(n for n, _ in part) + 0.5), centre_of(part)) for part in parts]
    width = width_of(bands)
    shortest = max(SLENDER * (width or pen), _SHORTEST_MAJOR * side)
    is_solid = STRIP * len(bands) >= _SOLID * length_of(bands)
    wholes = (longest, bands) if is_solid else (longest,)
    is_major = any(length_of(whole) >= shortest and is_steady(whole) for whole in wholes)
    return Line(upright, knots, start, end, width, [strength_of(part) for part in parts], is_major)

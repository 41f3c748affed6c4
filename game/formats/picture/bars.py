"""The lines that run one way: the bars of straight ink, joined up by the first reading's pieces.

Everything here speaks of flat lines, as the ink does.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from statistics import median, mode
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.formats.picture.blobs import Blob, find_blobs
from game.formats.picture.corners import Place
from game.formats.picture.evidence import straightened
from game.formats.picture.grey import WHITE, brightest_near, darkest_near, level_at
from game.formats.picture.ink import Ink
from game.formats.picture.lines import Line
from game.formats.picture.pieces import Piece, by_line
from game.formats.picture.shapes import LARGEST_LOOP, LONGEST_LETTER, Shape

PAINT = 3  # pixels wide, so that the border of a fill touches a line that goes on from it
_KNOT = 24  # pixels between the places where a bar is measured
_FEWEST_KNOTS = 5
_SLENDER_SHARE = 0.75  # of those places, where a bar is one stroke that the pen could draw
_MOST_LEAN = 0.1  # sideways for each pixel along; any more is a diagonal
_MOST_STROKES = 1000  # with any more, the short ones are text or texture
_BULGE = 2  # pixels; where a bar is wider than usual by more, something else touches it


class _Course(NamedTuple):
    width: float
    knots: list[Place]
    is_a_line: bool


class Bars:
    def __init__(self, ink: Ink, first: list[Piece], upright: bool, figure: Shape | None) -> None:
        self.ink, self._upright = ink, upright
        # The boldest are numbered last, and so lie on top of their own ghosts.
        self._first = sorted(
            (piece for piece in first if piece.line.upright == upright),
            key=lambda piece: piece.judgement.contrast,
        )
        self._numbers = Image.new("I", ink.mask.size)  # of the first pieces, counted from 1
        for number, piece in enumerate(self._first, 1):
            _paint(self._numbers, piece, number, ceil(piece.line.width) + PAINT + _BULGE)
        self._inked = Image.new("L", ink.mask.size)
        blobs = find_blobs(self._without_small_print(figure))
        if len(blobs) > _MOST_STROKES:
            blobs = [blob for blob in blobs if blob.sides[1] > LONGEST_LETTER]
        for blob in blobs:
            if _course(blob, ink.pen).is_a_line:
                for y, start, end in blob.runs:
                    self._inked.paste(WHITE, (start, y, end, y + 1))
        joined = self._inked.copy()
        for piece in self._without_bars():
            _paint(joined, piece, WHITE, PAINT)
        self.lines = [self._line(blob) for blob in find_blobs(joined)]

    def first_at(self, place: Place) -> Piece | None:
        number = level_at(self._numbers, place)
        return self._first[number - 1] if number else None

    def _without_small_print(self, figure: Shape | None) -> Image.Image:
        """Outside the figure, no box as small as a letter counts, and text would only cost time."""
        if not figure:
            return self.ink.mask
        reach = LARGEST_LOOP // 2
        mask, inked = self.ink.mask.copy(), self.ink.mask.getbbox()
        mask.paste(brightest_near(darkest_near(mask.crop(inked), reach, 0), reach, 0), inked)
        left, top, right, bottom = figure.area
        area = (top, left, bottom, right) if self._upright else figure.area
        mask.paste(self.ink.mask.crop(area), area)
        return mask

    def _without_bars(self) -> Iterator[Piece]:
        for line, own in by_line(self._first).items():
            start, end = int(min(piece.start for piece in own)), max(piece.end for piece in own)
            inked = along(self._inked, line, start, ceil(end) + 1)
            for piece in own:
                low, high = piece.clear_span
                if not (piece.judgement.is_drawn and all(inked[low - start : high - start])):
                    yield piece

    def _line(self, blob: Blob) -> Line:
        """One that the first reading had is major. If it is mostly paint, it keeps its old pen."""
        start, _, end, _ = blob.box
        width, knots, _ = _course(blob, self.ink.pen)
        under = [piece for knot in knots if (piece := self.first_at(knot))]
        firsts = [piece.line for piece in under if piece.length / 2 < end - start]
        inked = [knot for knot in knots if level_at(self._inked, knot)]
        if firsts and len(inked) <= len(knots) / 2:
            first = mode(firsts)
            strengths = [first.strength] * len(knots)
            return Line(self._upright, knots, start, end, first.width, strengths, is_major=True)
        knots = inked or knots
        strengths = [level_at(self.ink.strokes, knot) for knot in knots]
        return Line(self._upright, knots, start, end, width, strengths, bool(firsts), is_exact=True)


def along(image: Image.Image, line: Line, start: int, end: int) -> bytes:
    """The brightest pixel of each cut across the line, in an image where it lies flat."""
    reach = ceil(line.width / 2 + min(line.drift, _BULGE))  # one that bends may curl at its ends
    ribbon = straightened(image, replace(line, upright=False), start, end, reach)
    return brightest_near(ribbon, reach, 0).crop((reach, 0, reach + 1, ribbon.height)).tobytes()


def _course(blob: Blob, pen: float) -> _Course:
    start, _, end, _ = blob.box
    step = max(1, min(_KNOT, (end - start) // _FEWEST_KNOTS))
    first = start + step // 2
    cuts = defaultdict(list)
    for y, left, right in blob.runs:
        for x in range(left + (first - left) % step, right, step):
            cuts[x].append(y)
    widths = {x: max(ys) + 1 - min(ys) for x, ys in cuts.items()}
    width = median(widths.values())
    plain = [x for x in sorted(cuts) if widths[x] <= width + _BULGE]
    knots = _without_outliers([(x, min(cuts[x]) + widths[x] / 2) for x in plain])
    slender = sum(widths[x] == len(ys) <= pen + _BULGE for x, ys in cuts.items())
    (x1, y1), (x2, y2) = knots[0], knots[-1]
    is_level = abs(y2 - y1) <= 1 + _MOST_LEAN * (x2 - x1)
    return _Course(width, knots, is_level and slender >= _SLENDER_SHARE * len(cuts))


def _without_outliers(knots: list[Place]) -> list[Place]:
    """One knot that a letter or a disc has pulled aside must not bend the line."""
    kept = []
    for number, (x, y) in enumerate(knots):
        first = max(0, min(number - 1, len(knots) - 3))
        if abs(y - median(y for _, y in knots[first : first + 3])) < _BULGE:
            kept.append((x, y))
    return kept or knots


def _paint(image: Image.Image, piece: Piece, level: int, width: int) -> None:
    line = piece.line
    bends = [x for x, _ in line.knots if piece.start < x < piece.end]
    course = [(int(x), int(line.across(x))) for x in (piece.start, *bends, piece.end)]
    ImageDraw.Draw(image).line(course, level, width)

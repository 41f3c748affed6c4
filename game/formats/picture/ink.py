"""A picture's ink, pixel by pixel: the boxes of paper that it encloses, and its straight bars.

This suits only a sharp, level picture, but there it tells apart what smoothing runs together.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageOps

from game.formats.picture.blobs import Blob, find_blobs
from game.formats.picture.corners import Place
from game.formats.picture.evidence import Judgement, Verdict
from game.formats.picture.grey import above, brightest_near, darkest_near, strokes_only
from game.formats.picture.lines import Line
from game.formats.picture.pieces import Piece, refuse_too_many
from game.formats.picture.shapes import LARGEST_LOOP

_FAINTEST = 20  # grey levels
_LEAST_REACH = 4  # pixels to either side of a stroke's middle, within which it has paper
_SMALLEST_HOLE = 3  # pixels along its longer side
_ROOMY = 1.5  # widths of its wall, that a hole is long; that of a bold letter is less
_STRAIGHT = 0.85  # of a hole's side, that lies on the very edge of its box
_SOLID = 0.7  # of its box, that a bar fills
_THICKEST_WALL = 100  # pixels

Pixel = tuple[int, int]


class Hole(NamedTuple):
    """A box of paper, and a cut through each of its four walls."""

    middle: Place
    length: int
    walls: list[list[Pixel]]


class Ink:
    def __init__(self, view: Image.Image, pen: float, contrast: float = 0) -> None:
        """`pen` is the width of the widest line. With no `contrast`, the boldest ink gives it."""
        self._pen = pen
        self.strokes = strokes_only(view, max(_LEAST_REACH, round(pen / 2) + 1))
        self._contrast = contrast or max(self.strokes.tobytes())
        self.mask = above(self.strokes, max(_FAINTEST, self._contrast / 2))

    def holes(self, within: tuple[int, int, int, int]) -> Iterator[Hole]:
        x, y = within[:2]
        for blob in find_blobs(ImageOps.invert(self.mask.crop(within))):
            if blob.sides[1] < _SMALLEST_HOLE or not _is_boxy(blob):
                continue
            x1, y1, x2, y2 = blob.box
            left, top, right, bottom = x + x1 - 1, y + y1 - 1, x + x2, y + y2
            corners = (left, top), (right, top), (left, bottom), (right, bottom)
            if not all(map(self._is_inked, corners)):
                continue
            # Off the middle, where another line often leaves the wall.
            across, down = left + 1 + 2 * (x2 - x1) // 5, top + 1 + 2 * (y2 - y1) // 5
            walls = [
                self._cut((left, down), (-1, 0)),
                self._cut((right, down), (1, 0)),
                self._cut((across, top), (0, -1)),
                self._cut((across, bottom), (0, 1)),
            ]
            if all(walls) and blob.sides[1] >= _ROOMY * min(map(len, walls)):
                yield Hole(((left + right) / 2, (top + bottom) / 2), blob.sides[1], walls)

    def _is_inked(self, pixel: Pixel) -> bool:
        (x, y), (width, height) = pixel, self.mask.size
        return 0 <= x < width and 0 <= y < height and bool(self.mask.getpixel(pixel))

    def _cut(self, start: Pixel, way: Pixel) -> list[Pixel]:
        cut: list[Pixel] = []
        x, y = start
        while self._is_inked((x, y)) and len(cut) < _THICKEST_WALL:
            cut.append((x, y))
            x, y = x + way[0], y + way[1]
        return cut

    def pieces(self, pen: float) -> list[Piece]:
        """The bars that are longer than this pen is wide, cut where they touch one another."""
        reach = round(pen / 2) + 1
        flat = self._bars(self.mask, reach, upright=False)
        upright = self._bars(self.mask.transpose(Image.Transpose.TRANSPOSE), reach, upright=True)
        judgement = Judgement(Verdict.PRESENT, self._contrast, is_drawn=True)
        pieces = []
        for lines, others in ((flat, upright), (upright, flat)):
            places = [other.at for other in others]
            for line in lines:
                near = others[bisect_left(places, line.start) : bisect_right(places, line.end)]
                met = [other for other in near if other.start <= line.at <= other.end]
                pieces += [Piece(line, a, b, a.at, b.at, judgement) for a, b in pairwise(met)]
        refuse_too_many(len(pieces) // 2)
        return pieces

    def _bars(self, mask: Image.Image, reach: int, upright: bool) -> list[Line]:
        bars = []
        for blob in find_blobs(brightest_near(darkest_near(mask, reach, 0), reach, 0)):
            start, top, end, bottom = blob.box
            width, length = bottom - top, end - start
            if length > width and blob.area >= _SOLID * width * length:
                knots: list[Place] = [(start, (top + bottom) / 2)]
                bars.append(Line(upright, knots, start, end, width, [self._contrast], True))
        return sorted(bars, key=lambda line: line.at)


def _is_boxy(blob: Blob) -> bool:
    """Whether it reaches all along the four sides of its box, whatever lies in its middle."""
    left, top, right, bottom = blob.box
    rows: Counter[int] = Counter()
    for y, start, end in blob.runs:
        rows[y] += end - start
    slack = 1 if blob.sides[1] > LARGEST_LOOP else 0  # its outermost pixels may be half ink
    at_left = sum(start <= left + slack for _, start, _ in blob.runs)
    at_right = sum(end >= right - slack for _, _, end in blob.runs)
    at_top = max(rows[top], rows[top + slack])
    at_bottom = max(rows[bottom - 1], rows[bottom - 1 - slack])
    is_wide = min(at_top, at_bottom) >= _STRAIGHT * (right - left)
    return is_wide and min(at_left, at_right) >= _STRAIGHT * (bottom - top)

"""Undo tilt and perspective, by finding the warp that makes row and column sums sharpest."""

from functools import cache
from itertools import product
from math import hypot
from operator import sub
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from game.formats.picture.corners import Place
from game.formats.picture.framing import WORKING_SIDE
from game.formats.picture.grey import WHITE, above, darkest_near, shifted, to_grey
from game.formats.picture.warp import Warp, window_on

_SLOPES = [step * 0.02 for step in range(-12, 13)]  # to about 13 degrees either way
_FANS = [step * 0.03 for step in range(-5, 6)]
_GUESSES = 16  # of the coarse search, that get a closer look
# Copies of the edges, each as (strips, rows for the longer side).
_COARSE, _MIDDLING, _FINE = (16, 160), (24, 300), (40, 700)
_CLIMBS = ((_MIDDLING, 0.01), (_MIDDLING, 0.005), (_FINE, 0.003), (_FINE, 0.001))  # with the step
_STEPS_OF_A_CLIMB = 6
_LEAST_GAIN = 1.04  # a warp blurs, so it must be worth it
_FOCAL_LENGTH = 2  # in half picture sides, as for a phone's camera
_FARTHEST = 1.4  # half sides from the centre; the warp's result is cut off there

_NARROWING = 3  # columns that are averaged, against noise
_EDGE_SPAN = 2  # rows over which a change of shade is measured
_EDGE_NOISE = 5  # grey levels
_EDGE_GAIN = 6  # so that a faint line has as much of a vote as a bold one
_BAR_NOISE = 12  # grey levels by which the bar of a letterbox may vary
_LEAST_PHOTO_SHARE = 0.9  # of the pixels between two bars, that differ from them
_RIM = 6  # rows beside a bar or the picture's rim, whose edges have no vote


class Lean(NamedTuple):
    """Nearly horizontal lines have gradient `slope + fan * y`, in half sides from the centre."""

    slope: float = 0
    fan: float = 0


def straightening(picture: Image.Image) -> Warp | None:
    """The warp for an RGBA picture, or None if its lines are level already."""
    grey, inside, turn = to_grey(picture), picture.getchannel("A"), Image.Transpose.TRANSPOSE
    rows, columns = _lean(grey, inside), _lean(grey.transpose(turn), inside.transpose(turn))
    if rows == columns == Lean():
        return None
    half = max(picture.size) / 2
    # The directions of the two vanishing points are the columns of the homography.
    a, d, g = _direction(rows, half)
    e, b, h = _direction(columns, half)
    cx, cy = picture.width / 2, picture.height / 2

    def straightened(x: float, y: float) -> Place:
        p, q, r, s = a - g * x, b - h * x, d - g * y, e - h * y
        determinant = p * s - q * r
        return (x * s - q * y) / determinant, (p * y - x * r) / determinant

    xs, ys = zip(*(straightened(x, y) for x, y in product((-cx, cx), (-cy, cy))), strict=True)
    farthest = _FARTHEST * half
    left, top = max(min(xs), -farthest), max(min(ys), -farthest)
    width, height = min(max(xs), farthest) - left, min(max(ys), farthest) - top
    step = max(1, max(width, height) / max(WORKING_SIDE, *picture.size))
    size = max(1, round(width / step)), max(1, round(height / step))
    about_centre = a + cx * g, b + cx * h, cx, d + cy * g, e + cy * h, cy, g, h
    return window_on(about_centre, (left, top), (step, step), size)


def _direction(lean: Lean, half: float) -> tuple[float, float, float]:
    length = hypot(1, lean.slope, lean.fan * _FOCAL_LENGTH)
    return 1 / length, lean.slope / length, -lean.fan / half / length


def _lean(grey: Image.Image, inside: Image.Image) -> Lean:
    """Search coarsely over every lean, then climb from the best in ever finer steps."""
    extent = grey.width / max(grey.size), grey.height / max(grey.size)
    edges = _flat_edges(grey, inside)
    copies = {
        (strips, rows): edges.resize(
            (strips, max(1, round(rows * extent[1]))), Image.Resampling.BOX
        )
        for strips, rows in (_COARSE, _MIDDLING, _FINE)
    }

    @cache
    def sharpness(copy: tuple[int, int], lean: Lean) -> float:
        return _sharpness(copies[copy], extent, lean)

    def ranked(copy: tuple[int, int], leans: list[Lean]) -> list[Lean]:
        return sorted(leans, key=lambda lean: sharpness(copy, lean), reverse=True)

    guesses = ranked(_COARSE, [Lean(*pair) for pair in product(_SLOPES, _FANS)])[:_GUESSES]
    best = ranked(_MIDDLING, [Lean(), *guesses])[0]
    for copy, step in _CLIMBS:
        for _ in range(_STEPS_OF_A_CLIMB):
            best = ranked(copy, _around(best, step))[0]
    return best if sharpness(_FINE, best) > _LEAST_GAIN * sharpness(_FINE, Lean()) else Lean()


def _around(lean: Lean, step: float) -> list[Lean]:
    """The lean itself comes first, to win a tie. Rounding lets the cache know an old one."""
    changes = product((0, -step, step), (0, -2 * step, 2 * step))
    return [Lean(round(lean.slope + slope, 4), round(lean.fan + fan, 4)) for slope, fan in changes]


def _flat_edges(grey: Image.Image, inside: Image.Image) -> Image.Image:
    grey, inside = grey.reduce((_NARROWING, 1)), inside.reduce((_NARROWING, 1))
    change = ImageChops.difference(grey, shifted(grey, 0, -_EDGE_SPAN))
    edges = change.point(lambda level: min(WHITE, max(0, _EDGE_GAIN * (level - _EDGE_NOISE))))
    if photo := _between_bars(grey):
        inside.paste(0, (0, 0, inside.width, photo[0]))
        inside.paste(0, (0, photo[1], *inside.size))
    return ImageChops.darker(edges, darkest_near(inside, 0, _RIM)).convert("F")


def _between_bars(grey: Image.Image) -> tuple[int, int] | None:
    """The rows of a letterboxed photo, whose level edges would outvote its tilted lines."""
    bar = Image.new("L", grey.size, grey.getpixel((0, 0)))
    photo = above(ImageChops.difference(grey, bar), _BAR_NOISE)
    box = photo.getbbox()
    if not box:
        return None
    left, top, right, bottom = box
    share = ImageStat.Stat(photo.crop(box)).mean[0] / WHITE
    return (top, bottom) if right - left == grey.width and share >= _LEAST_PHOTO_SHARE else None


def _sharpness(edges: Image.Image, extent: tuple[float, float], lean: Lean) -> float:
    width, height = edges.size
    rise = lean.slope * extent[0] / extent[1] * height / 2
    spread = lean.fan * extent[0] * height / 2
    corners = (
        *(0, spread - rise, 0, height - spread - rise),
        *(width, height + spread + rise, width, rise - spread),
    )
    level = edges.transform(edges.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)
    sums = memoryview(level.reduce((width, 1)).tobytes()).cast("f")
    return hypot(*map(sub, sums, sums[_EDGE_SPAN:]))

"""Undo tilt and perspective, by finding the warp that makes row and column sums sharpest."""

from functools import partial
from itertools import product
from math import hypot
from operator import sub
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from game.formats.picture.loading import WORKING_SIDE

SLOPES = [step * 0.02 for step in range(-12, 13)]
FANS = [step * 0.03 for step in range(-5, 6)]
LEAST_GAIN = 1.04  # a warp blurs, so it must be worth it
FOCAL_LENGTH = 2  # in half picture sides, as for a phone's camera
EDGE_LEVELS = [min(255, max(0, 6 * (level - 5))) for level in range(256)]


class Lean(NamedTuple):
    """Nearly horizontal lines have gradient `slope + fan * y`, in half sides from the centre."""

    slope: float = 0
    fan: float = 0


def straighten(picture: Image.Image, grey: Image.Image) -> Image.Image:
    """The picture as RGBA, transparent where the warp leaves nothing."""
    rows, columns = _lean(grey), _lean(grey.transpose(Image.Transpose.TRANSPOSE))
    if rows == columns == Lean():
        return picture.convert("RGBA")
    half = max(picture.size) / 2
    # The directions of the two vanishing points are the columns of the homography.
    a, d, g = _direction(rows, half)
    e, b, h = _direction(columns, half)
    cx, cy = picture.width / 2, picture.height / 2

    def straightened(x: float, y: float) -> tuple[float, float]:
        p, q, r, s = a - g * x, b - h * x, d - g * y, e - h * y
        return (x * s - q * y) / (p * s - q * r), (p * y - x * r) / (p * s - q * r)

    us, vs = zip(*(straightened(x, y) for x, y in product((-cx, cx), (-cy, cy))), strict=True)
    left, top = max(min(us), -1.4 * half), max(min(vs), -1.4 * half)
    width, height = min(max(us), 1.4 * half) - left, min(max(vs), 1.4 * half) - top
    step = max(1, max(width, height) / WORKING_SIDE)
    depth = 1 + g * left + h * top
    terms = [
        *((a + cx * g) * step, (b + cx * h) * step, a * left + b * top + cx * depth),
        *((d + cy * g) * step, (e + cy * h) * step, d * left + e * top + cy * depth),
        *(g * step, h * step),
    ]
    return picture.convert("RGBA").transform(
        (max(1, round(width / step)), max(1, round(height / step))),
        Image.Transform.PERSPECTIVE,
        [term / depth for term in terms],
        Image.Resampling.BILINEAR,
    )


def _direction(lean: Lean, half: float) -> tuple[float, float, float]:
    length = hypot(1, lean.slope, lean.fan * FOCAL_LENGTH)
    return 1 / length, lean.slope / length, -lean.fan / half / length


def _lean(grey: Image.Image) -> Lean:
    half = max(grey.size) / 2
    reach = grey.width / 2 / half, grey.height / 2 / half
    grey = grey.reduce((3, 1))
    edges = ImageChops.difference(grey, ImageChops.offset(grey, 0, 2)).point(EDGE_LEVELS)
    edges.paste(0, (0, 0, edges.width, 2))
    if bars := _between_bars(grey):
        edges.paste(0, (0, 0, edges.width, bars[0] + 6))
        edges.paste(0, (0, bars[1] - 4, *edges.size))
    edges = edges.convert("F")
    coarse, middling, fine = (
        partial(_sharpness, edges.resize((strips, max(1, rows)), Image.Resampling.BOX), reach)
        for strips, rows in (
            (16, round(160 * reach[1])),
            (24, round(300 * reach[1])),
            (40, round(700 * reach[1])),
        )
    )
    guesses = sorted((Lean(*pair) for pair in product(SLOPES, FANS)), key=coarse)[-16:]
    best = max([Lean(), *guesses], key=middling)
    for score, step in ((middling, 0.01), (middling, 0.005), (fine, 0.003), (fine, 0.001)):
        scores = {best: score(best)}
        for _ in range(6):
            for slope, fan in product((-step, 0, step), (-2 * step, 0, 2 * step)):
                near = Lean(round(best.slope + slope, 4), round(best.fan + fan, 4))
                if near not in scores:
                    scores[near] = score(near)
            best = max(scores, key=scores.__getitem__)
    return best if fine(best) > LEAST_GAIN * fine(Lean()) else Lean()


def _between_bars(grey: Image.Image) -> tuple[int, int] | None:
    """The rows of a letterboxed photo, whose level edges would outvote its tilted lines."""
    bar = grey.tobytes()[0]
    photo = grey.point(lambda level: 255 * (abs(level - bar) > 12))
    box = photo.getbbox()
    if not box or box[2] - box[0] < grey.width or ImageStat.Stat(photo.crop(box)).mean[0] < 230:
        return None
    return box[1], box[3]


def _sharpness(edges: Image.Image, reach: tuple[float, float], lean: Lean) -> float:
    width, height = edges.size
    rise = lean.slope * reach[0] / reach[1] * height / 2
    spread = lean.fan * reach[0] * height / 2
    corners = (
        *(0, spread - rise, 0, height - spread - rise),
        *(width, height + spread + rise, width, rise - spread),
    )
    level = edges.transform(edges.size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)
    sums = memoryview(level.reduce((width, 1)).tobytes()).cast("f")
    return hypot(*map(sub, sums, sums[2:]))

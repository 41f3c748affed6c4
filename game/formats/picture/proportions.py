"""A rectangle's true proportions, from the perspective in which a photo shows it.

Seen through the right lens, its sides meet at right angles. A photo that is tilted both ways
fits one lens, which fixes the proportions. One that is tilted one way fits every lens, and each
gives others. The middle of the photo is taken to be where the camera pointed.
"""

from math import hypot, radians, sin
from statistics import fmean, linear_regression
from typing import NamedTuple

from game.formats.picture.corners import Corners, Place
from game.formats.picture.shapes import Shape
from game.formats.picture.warp import from_unit_square

# Focal lengths, in the photo's longer side: from a phone's usual lens to a fourfold zoom.
_LENSES = [0.6 * 1.03**step for step in range(56)]
_ASKEW = sin(radians(0.5))  # by which a lens may fit worse than the best, and yet be the true one
_MOST_ASKEW = sin(radians(5))  # any more, and no camera saw a rectangle


class Proportions(NamedTuple):
    """Heights, in widths."""

    least: float
    most: float
    is_rectangle: bool


def exact_corners(shape: Shape) -> Corners:
    """Those of its box, moved by the little lean that straightening has left in its lines."""
    left, top, right, bottom = shape.box
    middle_x, middle_y = (left + right) / 2, (top + bottom) / 2

    def moved(x: float, y: float) -> Place:
        return (
            x + _slope(shape, x, upright=True) * (y - middle_y),
            y + _slope(shape, y, upright=False) * (x - middle_x),
        )

    return moved(left, top), moved(right, top), moved(right, bottom), moved(left, bottom)


def _slope(shape: Shape, at: float, upright: bool) -> float:
    """That of a line in this place, by the trend among the long lines that run the same way."""
    lines = [line for line in shape.lines if line.upright == upright and len(line.knots) > 1]
    longest = max((line.length for line in lines), default=0)
    lines = [line for line in lines if line.length > longest / 2]
    places = [line.at for line in lines]
    slopes = [linear_regression(*zip(*line.knots, strict=True)).slope for line in lines]
    if not lines or max(places) - min(places) < shape.narrow / 2:
        return fmean(slopes or [0])
    trend = linear_regression(places, slopes)
    return trend.intercept + trend.slope * at


def proportions(corners: Corners, size: tuple[int, int]) -> Proportions:
    centred = tuple((x - size[0] / 2, y - size[1] / 2) for x, y in corners)
    a, b, _, d, e, _, g, h = from_unit_square(centred)
    fits = []
    for lens in _LENSES:
        focal = lens * max(size)
        across, down = (a, d, g * focal), (b, e, h * focal)  # its sides, in space
        width, height = hypot(*across), hypot(*down)
        cosine = sum(p * q for p, q in zip(across, down, strict=True)) / (width * height)
        fits.append((abs(cosine), height / width))
    best = min(askew for askew, _ in fits)
    heights = [height for askew, height in fits if askew <= best + _ASKEW]
    return Proportions(min(heights), max(heights), best <= _MOST_ASKEW)

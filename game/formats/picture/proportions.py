"""A rectangle's true proportions, from the perspective in which a photo shows it.

Seen through the right lens, its sides meet at right angles. A photo that is tilted both ways
fits one lens, which fixes the proportions. One that is tilted one way fits every lens, and each
gives others.
"""

from itertools import product
from math import atan2, hypot, isclose, radians, sin
from statistics import fmean, linear_regression
from typing import NamedTuple

from game.formats.picture.corners import Corners, Place
from game.formats.picture.shapes import Shape
from game.formats.picture.warp import from_unit_square

# Focal lengths, in the photo's longer side: from a phone's usual lens to a fourfold zoom.
_LENSES = [0.6 * 1.03**step for step in range(56)]
_ASKEW = sin(radians(0.5))  # by which a lens may fit worse than the best, and yet be the true one
_MOST_ASKEW = sin(radians(5))  # any more, and no camera saw a rectangle
_UNCROPPED = 4 / 3, 3 / 2, 16 / 9  # the shapes of a camera's photos
_SAME_SHAPE = 0.005
_AIMS_IF_CROPPED = 0.2, 0.5, 0.8  # of the way across, and down
_PARALLEL = radians(2.5)
_FEWEST_IN_A_FAN = 4  # lines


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


def could_be_a_trapezium(corners: Corners, shape: Shape) -> bool:
    """Whether two sides close in, with too few lines between to show that perspective did it."""
    top_left, top_right, bottom_right, bottom_left = corners
    for upright, one, other in (
        (False, (top_left, top_right), (bottom_left, bottom_right)),
        (True, (top_left, bottom_left), (top_right, bottom_right)),
    ):
        lines = sum(line.upright == upright for line in shape.lines)
        if lines < _FEWEST_IN_A_FAN and abs(_heading(*one) - _heading(*other)) > _PARALLEL:
            return True
    return False


def _heading(start: Place, end: Place) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def proportions(corners: Corners, size: tuple[int, int]) -> Proportions:
    fits = [_fit(corners, aim, max(size)) for aim in _aims(size)]
    least, most = min(fit.least for fit in fits), max(fit.most for fit in fits)
    return Proportions(least, most, any(fit.is_rectangle for fit in fits))


def _aims(size: tuple[int, int]) -> list[Place]:
    """Where the camera may have pointed: at the middle, unless the photo has been cropped."""
    width, height = size
    shape = max(size) / min(size)
    if any(isclose(shape, usual, rel_tol=_SAME_SHAPE) for usual in _UNCROPPED):
        return [(width / 2, height / 2)]
    return [(x * width, y * height) for x, y in product(_AIMS_IF_CROPPED, repeat=2)]


def _fit(corners: Corners, aim: Place, side: int) -> Proportions:
    a, b, _, d, e, _, g, h = from_unit_square(tuple((x - aim[0], y - aim[1]) for x, y in corners))
    fits = []
    for lens in _LENSES:
        focal = lens * side
        across, down = (a, d, g * focal), (b, e, h * focal)  # its sides, in space
        width, height = hypot(*across), hypot(*down)
        cosine = sum(p * q for p, q in zip(across, down, strict=True)) / (width * height)
        fits.append((abs(cosine), height / width))
    best = min(askew for askew, _ in fits)
    heights = [height for askew, height in fits if askew <= best + _ASKEW]
    return Proportions(min(heights), max(heights), best <= _MOST_ASKEW)

"""A change of perspective, and the one that pulls four corners of a photo into a rectangle."""

from math import ceil, dist
from typing import NamedTuple

from PIL import Image

from game.formats.picture.corners import Corners, Place
from game.formats.picture.framing import SMALL_SIDE, scale_for

_SURROUND = 0.025  # of the longer side, kept around four corners, which may lie right on a line


class Warp(NamedTuple):
    """The result's (x, y) shows the source's (ax + by + c, dx + ey + f) / (gx + hy + 1)."""

    size: tuple[int, int]
    terms: tuple[float, ...]  # a to h

    def source(self, place: Place) -> Place:
        a, b, c, d, e, f, g, h = self.terms
        x, y = place
        depth = g * x + h * y + 1
        return (a * x + b * y + c) / depth, (d * x + e * y + f) / depth

    def apply(self, picture: Image.Image) -> Image.Image:
        """The result is transparent wherever the source does not reach."""
        perspective, smooth = Image.Transform.PERSPECTIVE, Image.Resampling.BILINEAR
        return picture.convert("RGBA").transform(self.size, perspective, self.terms, smooth)


def window_on(terms: tuple[float, ...], origin: Place, step: Place, size: tuple[int, int]) -> Warp:
    """The warp whose pixel (x, y) is the point origin + (x, y) * step under the given terms."""
    a, b, c, d, e, f, g, h = terms
    (left, top), (across, down) = origin, step
    moved = (
        *(a * across, b * down, a * left + b * top + c),
        *(d * across, e * down, d * left + e * top + f),
        *(g * across, h * down),
    )
    depth = g * left + h * top + 1
    return Warp(size, tuple(term / depth for term in moved))


def shrinking(size: tuple[int, int]) -> Warp:
    """The warp that reduces a picture of this size to a small one."""
    step = max(size) / SMALL_SIDE
    small = ceil(size[0] / step), ceil(size[1] / step)
    return Warp(small, (step, 0, 0, 0, step, 0, 0, 0))


def squaring(corners: Corners) -> Warp:
    """The warp that makes a rectangle of the corners, in about their proportions."""
    top_left, top_right, bottom_right, bottom_left = corners
    width = (dist(top_left, top_right) + dist(bottom_left, bottom_right)) / 2
    height = (dist(top_left, bottom_left) + dist(top_right, bottom_right)) / 2
    margin = _SURROUND * max(width, height)
    scale = scale_for(max(width, height) + 2 * margin)
    size = round(scale * (width + 2 * margin)), round(scale * (height + 2 * margin))
    origin = -margin / width, -margin / height
    step = 1 / (scale * width), 1 / (scale * height)
    return window_on(from_unit_square(corners), origin, step, size)


def from_unit_square(corners: Corners) -> tuple[float, ...]:
    """The terms that send (0, 0), (1, 0), (1, 1) and (0, 1) to the corners."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / determinant
    h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / determinant
    return x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h

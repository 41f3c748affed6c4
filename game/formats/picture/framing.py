"""Which part of a photo is read, and at what size, so that neither depends on its margins."""

from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageChops

from game.formats.picture.corners import Place
from game.formats.picture.grey import above

WORKING_SIDE = 1400  # a larger part is reduced to this, to be quick
SMALL_SIDE = 700  # a smaller part is enlarged toward this, to place its lines between pixels
_MOST_ENLARGEMENT = 3
_PLAIN = 3  # grey levels by which a plain margin may vary
_SURROUND = 0.12  # of a thing's longer side, that is kept around it

Box = tuple[float, float, float, float]


class Frame(NamedTuple):
    box: Box  # in the photo
    scale: float

    def source(self, place: Place) -> Place:
        return self.box[0] + place[0] / self.scale, self.box[1] + place[1] / self.scale

    def framed(self, place: Place) -> Place:
        return (place[0] - self.box[0]) * self.scale, (place[1] - self.box[1]) * self.scale

    def apply(self, photo: Image.Image) -> Image.Image:
        part = photo.crop(self.box)
        size = max(1, round(self.scale * part.width)), max(1, round(self.scale * part.height))
        return part.resize(size).convert("RGBA")


def frame_around(box: Box, photo: Image.Image, longest: int = WORKING_SIDE) -> Frame:
    left, top, right, bottom = box
    surround = _SURROUND * max(right - left, bottom - top)
    left, top = max(0, floor(left - surround)), max(0, floor(top - surround))
    right = min(photo.width, ceil(right + surround))
    bottom = min(photo.height, ceil(bottom + surround))
    return Frame((left, top, right, bottom), scale_for(max(right - left, bottom - top), longest))


def scale_for(side: float, longest: int = WORKING_SIDE) -> float:
    """The factor that brings a part with this longer side to a size that is good to read."""
    return min(max(1, SMALL_SIDE / side), _MOST_ENLARGEMENT, longest / side)


def content(photo: Image.Image) -> Box:
    """All but a plain margin."""
    ground = Image.new("RGB", photo.size, photo.getpixel((0, 0)))
    marked = above(ImageChops.difference(photo, ground).convert("L"), _PLAIN)
    return marked.getbbox() or (0, 0, *photo.size)


def box_of(places: Iterable[Place]) -> Box:
    xs, ys = zip(*places, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def corners_of(box: Box) -> tuple[Place, ...]:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)

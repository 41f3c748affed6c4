"""A picture in shades of grey, and filters on it that are quicker than Pillow's own."""

from collections.abc import Callable, Iterator
from typing import cast

from PIL import Image, ImageChops

WHITE = 255
_COLOUR_WEIGHT = 0.4  # how far colour counts as dark; with none, yellow on white would vanish

Pick = Callable[[Image.Image, Image.Image], Image.Image]


def to_grey(picture: Image.Image) -> Image.Image:
    red, green, blue = picture.split()[:3]
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return Image.blend(picture.convert("L"), weakest, _COLOUR_WEIGHT)


def strokes_only(view: Image.Image, reach: int) -> Image.Image:
    """How far each pixel stands out from its paper, in bright things up to twice `reach` wide."""
    return ImageChops.subtract(view, paper_of(view, reach))


def paper_of(view: Image.Image, reach: int) -> Image.Image:
    """The view without those things."""
    return brightest_near(darkest_near(view, reach, reach), reach, reach)


def shifted(image: Image.Image, x: int, y: int) -> Image.Image:
    """Each pixel replaced by the one that is x to its right and y below it."""
    return image.crop((x, y, x + image.width, y + image.height))


def brightest_near(image: Image.Image, x: int, y: int) -> Image.Image:
    """Each pixel replaced by the brightest within x to either side and y above and below."""
    return _extreme_near(image, ImageChops.lighter, x, y)


def darkest_near(image: Image.Image, x: int, y: int) -> Image.Image:
    return _extreme_near(image, ImageChops.darker, x, y)


def _extreme_near(image: Image.Image, pick: Pick, x: int, y: int) -> Image.Image:
    """Each pass doubles the span that has been looked over, and trims the padding by as much."""
    image = image.crop((-x, -y, image.width + x, image.height + y))
    for reach, across, down in ((x, 1, 0), (y, 0, 1)):
        span = 1
        while span <= 2 * reach:
            step = min(span, 2 * reach + 1 - span)
            image = pick(image, image.crop((step * across, step * down, *image.size)))
            span += step
    return image


def above(image: Image.Image, level: float) -> Image.Image:
    """A mask of the pixels that are brighter than the level."""
    return image.point([WHITE if value > level else 0 for value in range(WHITE + 1)])


def level_at(image: Image.Image, place: tuple[float, float]) -> int:
    """That of one pixel, or 0 beyond the image."""
    x, y = map(int, place)
    is_within = 0 <= x < image.width and 0 <= y < image.height
    return cast(int, image.getpixel((x, y))) if is_within else 0


def white_runs(row: bytes) -> Iterator[tuple[int, int]]:
    """The start and end of each, in a row of a mask."""
    row, end = row + b"\0", 0
    while (start := row.find(WHITE, end)) >= 0:
        end = row.find(0, start)
        yield start, end

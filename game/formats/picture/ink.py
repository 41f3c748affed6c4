"""Which pixels are ink: strokes that stand out from their ground, and the rims of filled areas."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

THICKEST_LINE = 0.035  # of the picture's longer side
FAINTEST = 12  # grey levels
FAINTEST_SHARE = 0.14  # of the strongest ink
CLEAR_MAJORITY = 4

Pick = Callable[[Image.Image, Image.Image], Image.Image]


class Ink(NamedTuple):
    flat: Image.Image  # masks to seek horizontal and vertical lines in
    upright: Image.Image
    contrast: Image.Image  # of strokes; nothing on the rim of a fill


def to_grey(picture: Image.Image) -> Image.Image:
    """Colour counts as dark, or yellow on white would vanish."""
    red, green, blue = picture.split()[:3]
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return Image.blend(picture.convert("L"), weakest, 0.4)


def bright_ink_views(grey: Image.Image) -> list[Image.Image]:
    """The picture or its negative, whichever has bright ink; both if that is unclear."""
    small = grey.reduce(max(1, max(grey.size) // 160))
    ground = small.filter(ImageFilter.MedianFilter(9))
    dark = ImageStat.Stat(ImageChops.subtract(ground, small)).sum2[0]
    light = ImageStat.Stat(ImageChops.subtract(small, ground)).sum2[0]
    views = [(ImageOps.invert(grey), dark, light), (grey, light, dark)]
    return [view for view, votes, against in views if CLEAR_MAJORITY * votes >= against]


def find_ink(view: Image.Image, inside: Image.Image) -> Ink:
    """`inside` masks the part of the view that shows the picture."""
    view = ImageChops.darker(view.filter(ImageFilter.BoxBlur(0.5)), inside)
    window = max(9, round(THICKEST_LINE * max(view.size)))
    ground = _sweep(view, ImageChops.darker, window, window)
    ground = _sweep(ground, ImageChops.lighter, -window, -window)
    contrast = ImageChops.subtract(view, ground)
    rims = ImageChops.subtract(ground, _around(ground, ImageChops.darker, 3, 3))
    interior = _around(inside, ImageChops.darker, 6, 6)
    strength = ImageChops.lighter(contrast, ImageChops.darker(rims, interior))
    floor = _floor(strength, inside)
    levels = [max(floor, round(0.5 * peak)) for peak in range(256)]
    # Comparing only across a line lets a faint one run right up to a strong one.
    flat, upright = (
        ImageChops.subtract(
            strength, _around(strength, ImageChops.lighter, x, y).point(levels)
        ).point([0] + [255] * 255)
        for x, y in ((0, 5), (5, 0))
    )
    return Ink(flat, upright, contrast)


def _floor(strength: Image.Image, inside: Image.Image) -> int:
    """The level that noise and the ghosts of compression stay under."""
    totals = list(accumulate(strength.histogram(inside)))
    noise, strongest = (
        next(level for level, total in enumerate(totals) if total >= share * totals[-1])
        for share in (0.5, 0.998)
    )
    return round(max(FAINTEST / 2 + 1.8 * noise, FAINTEST, FAINTEST_SHARE * strongest))


def _around(image: Image.Image, pick: Pick, x: int, y: int) -> Image.Image:
    return _sweep(_sweep(image, pick, x + 1, y + 1), pick, -x - 1, -y - 1)


def _sweep(image: Image.Image, pick: Pick, width: int, height: int) -> Image.Image:
    """The extreme over a window with its corner at each pixel, by doubling the window."""
    for size, across, down in ((width, 1, 0), (height, 0, 1)):
        covered = 1
        while covered < abs(size):
            step = min(covered, abs(size) - covered)
            covered += step
            shift = step if size > 0 else -step
            x, y = shift * across, shift * down
            image = pick(image, image.crop((x, y, x + image.width, y + image.height)))
    return image

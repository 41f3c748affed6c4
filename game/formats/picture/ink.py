"""Which pixels are ink: strokes that stand out from their ground, and the rims of filled areas."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

from game.formats.picture.blobs import find_blobs

LARGEST_DOT = 0.09  # of the picture's longer side
SOLID = 80  # grey levels above the ground
FAINTEST = 12  # grey levels
FAINTEST_SHARE = 0.14  # of the strongest ink

Pick = Callable[[Image.Image, Image.Image], Image.Image]


class Ink(NamedTuple):
    flat: Image.Image  # masks to seek horizontal and vertical lines in
    upright: Image.Image
    firm: Image.Image  # ink in both
    contrast: Image.Image  # of strokes; nothing on the rim of a fill


def to_grey(picture: Image.Image) -> Image.Image:
    """Colour counts as dark, or yellow on white would vanish."""
    red, green, blue = picture.split()[:3]
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return Image.blend(picture.convert("L"), weakest, 0.4)


def bright_ink_views(grey: Image.Image) -> list[Image.Image]:
    """The picture and its negative; first, the one whose ink is more likely bright."""
    small = grey.reduce(max(1, max(grey.size) // 160))
    ground = small.filter(ImageFilter.MedianFilter(9))
    dark = ImageStat.Stat(ImageChops.subtract(ground, small)).sum2[0]
    light = ImageStat.Stat(ImageChops.subtract(small, ground)).sum2[0]
    views = [grey, ImageOps.invert(grey)]
    return views if light > dark else views[::-1]


def find_ink(view: Image.Image, inside: Image.Image, window: int) -> Ink:
    """Anything wider than `window` is a fill. `inside` masks the part that shows the picture."""
    view = ImageChops.darker(view.filter(ImageFilter.BoxBlur(0.5)), inside)
    ground = _without_strokes(view, window)
    contrast = ImageChops.subtract(view, ground)
    rims = ImageChops.subtract(ground, _around(ground, ImageChops.darker, 3, 3))
    if inside.getextrema() == (255, 255):
        # The picture's own edge is a rim only where solid ink runs up to it.
        paper = ImageStat.Stat(ground).median[0]
        trusted = ground.point(lambda level: 255 * (level > paper + SOLID))
        trusted.paste(255, (6, 6, view.width - 6, view.height - 6))
    else:
        trusted = _around(inside, ImageChops.darker, 6, 6)
    rims = ImageChops.darker(rims, trusted)
    strength = ImageChops.lighter(contrast, rims)
    floor = _floor(strength, inside)
    levels = [max(floor, round(0.5 * peak)) for peak in range(256)]
    # Comparing only across a line lets a faint one run right up to a strong one.
    flat, upright = (
        ImageChops.subtract(
            strength, _around(strength, ImageChops.lighter, x, y).point(levels)
        ).point([0] + [255] * 255)
        for x, y in ((0, 5), (5, 0))
    )
    firm = ImageChops.darker(flat, upright)
    for dot in _dots(ground, view):
        for mask, level in ((flat, 255), (upright, 255), (firm, 0)):
            ImageDraw.Draw(mask).rounded_rectangle(dot, (dot[2] - dot[0]) / 3, level)
    return Ink(flat, upright, firm, contrast)


def gradient(grey: Image.Image) -> Image.Image:
    """The range of levels around each pixel."""
    return ImageChops.subtract(
        _around(grey, ImageChops.lighter, 1, 1), _around(grey, ImageChops.darker, 1, 1)
    )


def _without_strokes(view: Image.Image, window: int) -> Image.Image:
    worn = _sweep(view, ImageChops.darker, window, window)
    return _sweep(worn, ImageChops.lighter, -window, -window)


def _dots(ground: Image.Image, view: Image.Image) -> Iterator[tuple[int, int, int, int]]:
    """The boxes of small round fills, which hide the lines that run through them."""
    small = ground.reduce(2)
    largest = int(LARGEST_DOT * max(small.size))
    spots = ImageChops.subtract(small, _without_strokes(small, largest))
    for blob in find_blobs(spots.point(lambda level: 255 * (level > SOLID))):
        narrow, long = blob.sides
        fullness = blob.area / (narrow * long)
        if long > 1.5 * largest or narrow < 0.8 * long or fullness < 0.7:
            continue
        left, top, right, bottom = (2 * at for at in blob.box)
        box = left - 1, top - 1, right + 1, bottom + 1
        # Removing the strokes also cuts four caps off a disc, which lie just outside its box.
        within, around = (ImageStat.Stat(view.crop(b)) for b in ((left, top, right, bottom), box))
        fringe = (around.sum[0] - within.sum[0]) / (around.count[0] - within.count[0])
        paper = around.extrema[0][0]
        has_caps = fringe - paper > 0.4 * (within.mean[0] - paper)
        if has_caps or fullness < 0.92:
            yield box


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

"""A picture file as an upright, opaque RGB image of a size that is quick to trace."""

import struct
import warnings
from io import BytesIO
from itertools import product
from math import ceil

from PIL import Image, ImageOps, ImageStat

from game.formats.reading import FigureError

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
MAX_PICTURE_BYTES = 25 * 2**20
MAX_PIXELS = 50_000_000
MAX_SIDE = 65_535  # Pillow keeps a pointer for each row, however narrow
WORKING_SIDE = 1400
TOO_MANY_PIXELS = "the picture is over 50 megapixels"

# Set once, because catch_warnings is unsafe beside other threads.
warnings.filterwarnings("ignore", module=r"PIL\.")


def load_picture(data: bytes) -> Image.Image:
    if len(data) > MAX_PICTURE_BYTES:
        raise FigureError("the picture is over 25 MB")
    try:
        picture = _decode(data)
    except Image.DecompressionBombError:
        raise FigureError(TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error):
        raise FigureError("the picture is damaged or cut short") from None
    picture = _flatten(picture)
    picture.thumbnail((WORKING_SIDE, WORKING_SIDE))
    return picture


def _decode(data: bytes) -> Image.Image:
    with Image.open(BytesIO(data), formats=FORMATS) as source:
        if source.width * source.height > MAX_PIXELS:
            raise FigureError(TOO_MANY_PIXELS)
        if max(source.size) > MAX_SIDE:
            raise FigureError(f"the picture is over {MAX_SIDE:,} pixels long")
        shrink = max(1, max(source.size) // WORKING_SIDE)
        source.draft(None, (ceil(source.width / shrink), ceil(source.height / shrink)))
        picture = _reduce(source)
        picture.info["exif"] = source.info.get("exif", b"")
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _reduce(source: Image.Image) -> Image.Image:
    """Tile by tile, since a second copy of the largest picture would not fit in memory."""
    factor = max(1, max(source.size) // WORKING_SIDE)
    reduced = Image.new("RGBA", (ceil(source.width / factor), ceil(source.height / factor)))
    step = 512 * factor
    for x, y in product(range(0, source.width, step), range(0, source.height, step)):
        tile = source.crop((x, y, min(x + step, source.width), min(y + step, source.height)))
        if tile.mode == "I;16":
            tile = tile.point(lambda value: value / 257)  # converting would clip, not scale
        reduced.paste(tile.convert("RGBA").reduce(factor), (x // factor, y // factor))
    return reduced


def _flatten(picture: Image.Image) -> Image.Image:
    alpha = picture.getchannel("A")
    ink = ImageStat.Stat(picture.convert("L"), alpha)
    # Pale fills with dark outlines still belong on white.
    is_pale = ink.count[0] and sum(ink.h[:128]) < ink.count[0] / 200
    flat = Image.new("RGB", picture.size, "black" if is_pale else "white")
    flat.paste(picture, mask=alpha)
    return flat

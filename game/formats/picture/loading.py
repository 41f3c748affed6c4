"""A picture file as an upright, opaque RGB image of a size that fits in memory."""

import struct
import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO
from itertools import product
from math import ceil

from PIL import ExifTags, Image

from game.formats.reading import FigureError

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
MAX_PICTURE_BYTES = 25 * 2**20
MAX_PIXELS = 51_000_000  # a "50-megapixel" camera gives a little over 50
MAX_SIDE = 65_535  # Pillow keeps a pointer for each row, however narrow
KEPT_SIDE = 4200  # a longer picture is reduced as it is decoded
TOO_MANY_PIXELS = "the picture is over 51 megapixels"
DECODING_ERRORS = OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error

_OUT_OF_MEMORY = "there is not enough memory to read the picture; close something, or shrink it"
_MOST_BYTES_NEEDED = 16 * MAX_PIXELS  # WebP's decoder holds four copies
# Two of the largest pictures at once would take 1.6 GB. A lock is not enough, since the C library
# keeps what a thread has freed for that thread alone.
_DECODER = ThreadPoolExecutor(1)
_LEAST_DRAFT = 2000  # a JPEG decodes far faster at half its size, if that leaves this many pixels
_TILE_SIDE = 512  # in pixels of the reduced picture
_LEVELS_16_TO_8_BITS = 257
_MID_GREY = 128
_LEAST_DARK_SHARE = 1 / 200  # of the opaque pixels; with fewer, the ink is pale
# What sets a picture upright, for each value of its EXIF orientation.
_TURNS: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Set once, because catch_warnings is unsafe beside other threads.
warnings.filterwarnings("ignore", module=r"PIL\.")


def load_picture(data: bytes) -> Image.Image:
    if len(data) > MAX_PICTURE_BYTES:
        raise FigureError("the picture is over 25 MB")
    with refusing_want_of_memory(), _refusing_damage():
        return _DECODER.submit(
            lambda: _prepare(Image.open(BytesIO(data), formats=FORMATS))
        ).result()


def load_copied_picture(source: Image.Image) -> Image.Image:
    """Pillow has read only the header of a clipboard's picture, so it may yet prove damaged."""
    with refusing_want_of_memory(), _refusing_damage():
        return _DECODER.submit(_prepare, source).result()


@contextmanager
def refusing_want_of_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise FigureError(_OUT_OF_MEMORY) from None


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise FigureError(TOO_MANY_PIXELS) from None
    except DECODING_ERRORS:
        # A decoder that is refused memory raises the same errors. Asking for some tells them
        # apart, and costs nothing since it is never touched.
        bytes(_MOST_BYTES_NEEDED)
        raise FigureError("the picture is damaged or cut short") from None


def _prepare(source: Image.Image) -> Image.Image:
    if source.width * source.height > MAX_PIXELS:
        raise FigureError(TOO_MANY_PIXELS)
    if max(source.size) > MAX_SIDE:
        raise FigureError(f"the picture is over {MAX_SIDE:,} pixels long")
    shrink = max(1, max(source.size) // _LEAST_DRAFT)
    source.draft(None, (ceil(source.width / shrink), ceil(source.height / shrink)))
    picture = _flatten(_reduce(source))
    turn = _turn_to_upright(source)
    if turn is not None:
        picture = picture.transpose(turn)
    return picture


def _turn_to_upright(source: Image.Image) -> Image.Transpose | None:
    """Pillow's `exif_transpose` also writes every other tag back, and raises on an odd one."""
    try:
        return _TURNS.get(source.getexif().get(ExifTags.Base.Orientation))
    except DECODING_ERRORS:
        return None  # the pixels are sound, whatever the state of the tags


def _reduce(source: Image.Image) -> Image.Image:
    """Tile by tile, since a second copy of the largest picture would not fit in memory."""
    factor = ceil(max(source.size) / KEPT_SIDE)
    reduced = Image.new("RGBA", (ceil(source.width / factor), ceil(source.height / factor)))
    step = _TILE_SIDE * factor
    for x, y in product(range(0, source.width, step), range(0, source.height, step)):
        tile = source.crop((x, y, min(x + step, source.width), min(y + step, source.height)))
        if tile.mode == "I;16":
            # Converting would clip, not scale.
            tile = tile.point(lambda value: value / _LEVELS_16_TO_8_BITS)
        reduced.paste(tile.convert("RGBA").reduce(factor), (x // factor, y // factor))
    return reduced


def _flatten(picture: Image.Image) -> Image.Image:
    """Lay the picture on white, or on black if its ink is pale."""
    alpha = picture.getchannel("A")
    histogram = picture.convert("L").histogram(mask=alpha)
    # Pale fills with dark outlines still belong on white.
    is_pale = sum(histogram[:_MID_GREY]) < sum(histogram) * _LEAST_DARK_SHARE
    flat = Image.new("RGB", picture.size, "black" if is_pale else "white")
    flat.paste(picture, mask=alpha)
    return flat

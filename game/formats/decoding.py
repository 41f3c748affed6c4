"""From bytes to lines of text, as editors and spreadsheets save them."""

import re

from charset_normalizer import from_bytes

from game.formats.reading import MAX_BYTES, FigureError

_PICTURE_SIGNATURES = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0"
OTHER_PICTURE = "this kind of picture is not read; save it as PNG or JPEG"
_WORKBOOK = "this is a workbook or an archive; save it as CSV or plain text"
_UNREADABLE = "this is not a text file, or it is damaged or cut short; save text as UTF-8"
_NOT_TEXT = (
    (rb"II\*\0|MM\0\*|....ftyp", OTHER_PICTURE),  # TIFF, HEIC, AVIF
    (rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b", _WORKBOOK),  # zip, old Excel, gzip
    (rb"%PDF-", "this is a PDF; take a screenshot of the figure, or use the code printed under it"),
    (rb"\{\\rtf", "this is rich text; save it as plain text"),
)
# UTF-16 and UTF-32 need their byte-order mark: without one, a plain grid is valid UTF-16 too.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_BINARY = re.compile("[\0-\x06]")
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\u00ad\x1a\f]")
_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\v]")


def is_picture(data: bytes) -> bool:
    return re.match(_PICTURE_SIGNATURES, data, re.DOTALL) is not None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FigureError(f"larger than the limit of {MAX_BYTES // 2**20} MB")


def decode(data: bytes) -> str:
    check_size(len(data))
    for signature, cause in _NOT_TEXT:
        if re.match(signature, data, re.DOTALL):
            raise FigureError(cause)
    # A drawing looks like noise to the detector, so no amount of that may rule an encoding out.
    best = from_bytes(data, threshold=100, cp_isolation=_ENCODINGS).best()
    if best is not None:
        text = str(best).rstrip("\0")
        if not _BINARY.search(text):
            return text
    raise FigureError(_UNREADABLE)


def split_lines(text: str) -> list[str]:
    """Lines with odd spaces made plain and invisible characters removed."""
    return _LINE_END.split(_ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))

"""From bytes to lines of text, as editors and spreadsheets save them."""

import codecs
import re

from game.formats.reading import MAX_BYTES, FigureError

_PICTURE = "this is a picture; type the figure as text, or draw it with 'rectangles edit'"
_WORKBOOK = "this is a workbook or an archive; save it as CSV or plain text"
_NOT_TEXT = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|II\*\0|MM\0\*|....ftyp", _PICTURE),
    (rb"\s*(<\?xml[^>]*>\s*)?(<!DOCTYPE )?<?svg[\s>]", _PICTURE),
    (rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b", _WORKBOOK),
    (rb"%PDF-", "this is a PDF; type the figure as text, or use the code printed under it"),
    (rb"\{\\rtf", "this is rich text; save it as plain text"),
)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\u00ad\x1a\f]")
_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\v]")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FigureError(f"larger than the limit of {MAX_BYTES // 2**20} MB")


def decode(data: bytes) -> str:
    check_size(len(data))
    for signature, cause in _NOT_TEXT:
        if re.match(signature, data[:400], re.DOTALL):
            raise FigureError(cause)
    encoding = _wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise FigureError(f"the {encoding.upper()} text is damaged or cut short") from None
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.rstrip("\0") or text
    if re.search("[\0-\x06]", text):
        raise FigureError("this is not a text file")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each space and line end.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 or max(even, odd) * 50 <= len(data):
        return None
    spaces_le, spaces_be = (
        data[half::2].count(b" ") + data[half::2].count(b"\n") for half in (0, 1)
    )
    if spaces_le != spaces_be:
        return "utf-16-le" if spaces_le > spaces_be else "utf-16-be"
    return None if even == odd else "utf-16-le" if odd > even else "utf-16-be"


def split_lines(text: str) -> list[str]:
    """Lines with odd spaces made plain and invisible characters removed."""
    return _LINE_END.split(_ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))

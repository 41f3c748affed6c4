"""Any text as a figure: tells a code, a table and a drawing apart by their content."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from game.formats import code
from game.formats.decoding import OTHER_PICTURE, check_size, split_lines
from game.formats.drawing.glyphs import BARS, BOX_DRAWING, LINE_CHARACTER
from game.formats.drawing.reader import read_drawing
from game.formats.reading import MAX_LINES, FigureError, Reading, finish, quoted
from game.formats.table.headers import header_of
from game.formats.table.rows import Row, table_rows
from game.formats.table.segments import is_data, is_straight, read_table, refuse_if_too_many

_FIRST_LOOK = 3 * MAX_LINES // 2  # rows of a huge table, which may be enough to refuse it
_WALL = re.compile(f"[{BARS}{BOX_DRAWING}]")
# A wall, or a corner as in "+-", "-+", "--." and "A--B".
_SIGN_OF_DRAWING = re.compile(rf"{_WALL.pattern}|\+[-=+]|[-=]\+|--[\\.]|[^\W\d]--+[^\W\d]")
_WORD_OR_DIGIT = re.compile(r"[^\W_]{2}|\d")
_COMMENTED = re.compile(r"\s*(?:#|//|%|;|-- )")
# An SVG may open with any number of declarations and comments.
_SVG = re.compile(r"(?:<\?.*?\?>\s*|<!--.*?-->\s*)*+(?:<!DOCTYPE |<)svg[\s>:]", re.DOTALL)
_DIFF_LINES = (
    r"@@ -\d.* @@",
    rf"[-+][{BARS}│┃║]",  # a sign right before a wall
    rf"- +[+{BARS}{BOX_DRAWING}].*\n\+ ",  # a row of a drawing, and its replacement
    r"- ?\d.*\n\+ ?\d[^-+\n]*+(?:\n|$)",  # the same in a table
)
# Found by the line end in front, which is far quicker than ^ in a large text.
_DIFF = re.compile(rf"\n(?:{'|'.join(_DIFF_LINES)})")


def read_text(text: str) -> Reading:
    check_size(len(text))
    lines = split_lines(text)
    whole = "\n".join(lines)
    stripped = whole.strip()
    if not stripped:
        return finish([], ["it is blank, so it has no rectangles"])
    if _SVG.match(stripped):
        raise FigureError(OTHER_PICTURE)
    is_code = code.looks_like_code(stripped)
    if len(lines) > 2 * _FIRST_LOOK and not is_code:
        refuse_if_too_many(table_rows(lines[:_FIRST_LOOK]))
    rows = table_rows(lines) if re.search(r"\d", stripped) else []
    if is_code:
        return code.read_code(whole).warned(chain(_unread_rows(rows), _unread_drawing(lines, [])))

    data = [row for row in rows if is_data(row)]
    # A table may be ruled like a drawing, and a drawing may have numbers in its regions.
    is_table = _mostly_segments(data) or any(map(header_of, rows))
    if not is_table and _SIGN_OF_DRAWING.search(stripped) and (drawing := read_drawing(lines)):
        codes = code.unread_codes(whole, drawing.figure)
        return drawing.warned(chain(_diff_marks(whole), _unread_rows(data), codes))
    if not is_table and code.find_in(stripped):
        return code.read_code(whole).warned(_unread_rows(data))
    only_numbers = rows and all(row.numbers == row.cells for row in rows)
    if is_table or data or only_numbers:
        table = read_table(rows)
        codes = code.unread_codes(whole, table.figure)
        return table.warned(chain(_diff_marks(whole), _unread_drawing(lines, data), codes))
    if LINE_CHARACTER.search(stripped) and not _WORD_OR_DIGIT.search(stripped):
        return finish([], ["no two lines meet; they must reach their corners without a space"])
    number, line = next((n, line) for n, line in enumerate(lines, 1) if line.strip())
    raise FigureError(f"{quoted(line)} is neither a drawing, a segment table nor a code", number)


def _mostly_segments(data: Sequence[Row]) -> bool:
    segments = sum(map(is_straight, data))
    return segments > 1 and 2 * segments > len(data)


def _diff_marks(text: str) -> Iterator[str]:
    if mark := _DIFF.search("\n" + text):
        line = text.count("\n", 0, mark.start()) + 1
        yield f"line {line}, column 1: this looks like a diff; remove its leading + and -"


def _unread_rows(rows: Sequence[Row]) -> Iterator[str]:
    """Warnings for segments beside a drawing or a code. Numbers between walls are labels."""
    for row in rows:
        if is_straight(row) and not _WALL.search(row.text):
            yield f"line {row.line}: passed over the segment {quoted(row.text)}"


def _unread_drawing(lines: Sequence[str], data: Sequence[Row]) -> Iterator[str]:
    """A warning for a drawing beside a table or a code."""
    rest = _outside_table(lines, data)
    for number, line in enumerate(rest, 1):
        if _SIGN_OF_DRAWING.search(line):
            if _holds_drawing(rest):
                yield f"line {number}: passed over a drawing; open it alone"
            return


def _outside_table(lines: Sequence[str], data: Sequence[Row]) -> list[str]:
    """The lines, with comments, the table's rows and the table's own ruling made blank."""
    used = {row.line for row in data}
    rest = ["" if n in used or _COMMENTED.match(line) else line for n, line in enumerate(lines, 1)]
    ruled = (number for number in used if _WALL.search(lines[number - 1]))
    for number in ruled:  # ruling, and a boxed header, reach as far as the nearest blank line
        for step in (-1, 1):
            index = number - 1 + step
            while 0 <= index < len(rest) and rest[index]:
                rest[index] = ""
                index += step
    return rest


def _holds_drawing(lines: Sequence[str]) -> bool:
    try:
        return read_drawing(lines) is not None
    except FigureError:
        return True  # a faulty drawing is still a drawing

"""Any text as a figure: tells a code, a table and a drawing apart by their content."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from game.formats import code
from game.formats.decoding import check_size, split_lines
from game.formats.drawing.ink import BARS, BOX_DRAWING, INK
from game.formats.drawing.reader import read_drawing
from game.formats.reading import MAX_LINES, FigureError, Reading, finish, quoted
from game.formats.table.headers import header_of
from game.formats.table.rows import Row, table_rows
from game.formats.table.segments import is_data, is_straight, read_table, refuse_if_too_many

_FIRST_LOOK = 3 * MAX_LINES // 2  # rows
_UPRIGHT = re.compile(rf"[{BARS}{BOX_DRAWING}]|\+[-=+]|[-=]\+|--[\\.]|[^\W\d]--+[^\W\d]")
_WALL = re.compile(f"[{BARS}{BOX_DRAWING}]")
_COMMENTED = re.compile(r"\s*(?:#|//|%|;|-- )")
# Found by the line end in front, which is far quicker than ^ in a large text.
_DIFF = re.compile(
    rf"\n(?:@@ -\d.* @@|[-+][{BARS}│┃║]|- +[+{BARS}{BOX_DRAWING}].*\n\+ "
    r"|- ?\d.*\n\+ ?\d[^-+\n]*+(?:\n|$))"
)


def read_text(text: str) -> Reading:
    check_size(len(text))
    lines = split_lines(text)
    whole = "\n".join(lines)
    plain = whole.strip()
    if not plain:
        return finish([], ["it is blank, so it has no rectangles"])
    if len(lines) > 2 * _FIRST_LOOK and not code.looks_like_code(plain):
        refuse_if_too_many(table_rows(lines[:_FIRST_LOOK]))
    rows = table_rows(lines) if re.search(r"\d", plain) else []
    if code.looks_like_code(plain):
        return code.read_code(whole).warned(chain(_unread_rows(rows), _unread_drawing(lines, [])))

    data = [row for row in rows if is_data(row)]
    # A table may be ruled like a drawing, and a drawing may have numbers in its regions.
    is_table = 2 * sum(map(is_straight, data)) > max(2, len(data)) or any(map(header_of, rows))
    if not is_table and _UPRIGHT.search(plain) and (drawing := read_drawing(lines)):
        others = code.unread_codes(whole, drawing.figure)
        return drawing.warned(chain(_diff_marks(whole), _unread_rows(data), others))
    if not is_table and code.find_in(plain):
        return code.read_code(whole).warned(_unread_rows(data))
    if is_table or data or (rows and all(row.numbers == row.cells for row in rows)):
        table = read_table(rows)
        others = code.unread_codes(whole, table.figure)
        return table.warned(chain(_diff_marks(whole), _unread_drawing(lines, data), others))
    if INK.search(plain) and not re.search(r"[^\W_]{2}|\d", plain):
        return finish([], ["no two lines meet; they must reach their corners without a space"])
    number, line = next((n, line) for n, line in enumerate(lines, 1) if line.strip())
    raise FigureError(f"{quoted(line)} is neither a drawing, a segment table nor a code", number)


def _diff_marks(text: str) -> Iterator[str]:
    if mark := _DIFF.search("\n" + text):
        line = text.count("\n", 0, mark.start()) + 1
        yield f"line {line}, column 1: this looks like a diff; remove its leading + and -"


def _unread_rows(rows: Sequence[Row]) -> Iterator[str]:
    """Segments beside a drawing or a code. Numbers between walls are labels."""
    for row in rows:
        if is_straight(row) and not _WALL.search(row.text):
            yield f"line {row.line}: passed over the segment {quoted(row.text)}"


def _unread_drawing(lines: Sequence[str], data: Sequence[Row]) -> Iterator[str]:
    """A drawing beside a table or a code, unless it is a comment or the table's own ruling."""
    used = {row.line for row in data}
    rest = ["" if n in used or _COMMENTED.match(line) else line for n, line in enumerate(lines, 1)]
    for number in used:  # ruling, and a boxed header, reach as far as the nearest blank line
        for step in (-1, 1):
            index = number - 1 + step
            while 0 <= index < len(rest) and rest[index] and _WALL.search(lines[number - 1]):
                rest[index] = ""
                index += step
    if first := next((n for n, line in enumerate(rest, 1) if _UPRIGHT.search(line)), None):
        with suppress(FigureError):
            if not read_drawing(rest):
                return
        yield f"line {first}: passed over a drawing; open it alone"

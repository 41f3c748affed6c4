"""Any text as a figure: tells a code, a table and a drawing apart by their content."""

import re

from game.formats import code
from game.formats.decoding import check_size, split_lines
from game.formats.drawing.ink import BARS, BOX_DRAWING, INK
from game.formats.drawing.sketch import read_drawing
from game.formats.reading import MAX_LINES, FigureError, Reading, finish, quoted
from game.formats.table.rows import table_rows
from game.formats.table.segments import (
    header_of,
    is_data,
    is_straight,
    read_table,
    refuse_if_too_many,
)

_FIRST_LOOK = 3 * MAX_LINES // 2  # rows
_UPRIGHT = re.compile(rf"[{BARS}{BOX_DRAWING}]|\+[-=+]|[-=]\+|[^\W\d]--+[^\W\d]")


def read_text(text: str) -> Reading:
    check_size(len(text))
    lines = split_lines(text)
    plain = "\n".join(lines).strip()
    if not plain:
        return finish([], ["it is blank, so it has no rectangles"])
    if code.looks_like_code(plain):
        return code.decode(code.find_in(plain) or plain)

    if len(lines) > 2 * _FIRST_LOOK:
        refuse_if_too_many(table_rows(lines[:_FIRST_LOOK]))
    rows = table_rows(lines) if re.search(r"\d", plain) else []
    data = [row for row in rows if is_data(row)]
    # A table may be ruled like a drawing, and a drawing may have numbers in its regions.
    if 2 * sum(map(is_straight, data)) > max(2, len(data)) or any(map(header_of, rows)):
        return read_table(rows)
    if _UPRIGHT.search(plain) and (drawing := read_drawing(lines)):
        return drawing
    if found := code.find_in(plain):
        return code.decode(found)
    if data or (rows and all(row.numbers == row.cells for row in rows)):
        return read_table(rows)
    if INK.search(plain) and not re.search(r"[^\W_]{2}|\d", plain):
        return finish([], ["no two lines meet; they must reach their corners without a space"])
    number, line = next((n, line) for n, line in enumerate(lines, 1) if line.strip())
    raise FigureError(f"{quoted(line)} is neither a drawing, a segment table nor a code", number)

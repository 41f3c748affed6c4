"""A table's header: which columns hold the ends, and which others could move them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.formats.reading import quoted
from game.formats.table.rows import Row, is_number

_ENDS = (("1", "2"), ("0", "1"), ("start", "end"), ("from", "to"), ("min", "max"), ("a", "b"))
_HEADER_NAMES = (
    *((f"x{a}", f"y{a}", f"x{b}", f"y{b}") for a, b in _ENDS),
    *((f"{a}x", f"{a}y", f"{b}x", f"{b}y") for a, b in _ENDS),
    ("left", "top", "right", "bottom"),
)
_UNITS = re.compile(r"\s*[(\[].*|[ _](?:mm|cm|m|in|ft|px)$")  # as in "x1 (m)" and "x1_mm"
_END = r"(?:p?t?\d+|start|end|from|to|min|max|a|b)"
_DEPTH = re.compile(rf"{_END}?(?:z|elev(?:ation)?){_END}?")
_MORE_GEOMETRY = re.compile(rf"{_END}[xy]\d?|[xy]{_END}|[xy]?offset[xy]?|bulge|radius|rotation")
_HARMLESS_IF_ZERO = re.compile(r".*offset.*|bulge|radius|rotation")
_UNREAD_UNDER_HEADING = (
    "line {line}: passed over {cell} under {heading}; only x and y of two ends are read"
)
_UNREAD_WITHOUT_HEADING = (
    "line {line}: passed over {cell} in a column without a heading;"
    " only x and y of two ends are read"
)
_SUBSCRIPTS = str.maketrans("₀₁₂", "012")


class Header(NamedTuple):
    cells: list[str]
    columns: list[int]  # where x1, y1, x2 and y2 stand


def header_of(row: Row) -> Header | None:
    """The row as a header, if it names all four coordinates."""
    if row.numbers or len(row.cells) < 4:
        return None
    names = list(map(_name, row.cells))
    for wanted in _HEADER_NAMES:
        if set(wanted) <= set(names):
            return Header(row.cells, [names.index(name) for name in wanted])
    return None


def _name(heading: str) -> str:
    """The heading without its unit, capitals and punctuation: "X₁ (mm)" is "x1"."""
    without_unit = _UNITS.sub("", heading.lower().translate(_SUBSCRIPTS))
    return re.sub(r"[\W_]", "", without_unit)


def unread_columns(header: Header, rows: Sequence[Row]) -> Iterator[str]:
    """Warnings for a Z that varies, and for further points. Names and widths change no count."""
    depths: set[str] = set()  # of all the Z columns together
    for column, heading in enumerate(header.cells):
        name = _name(heading)
        is_depth = _DEPTH.fullmatch(name)
        is_unnamed = not heading and column > max(header.columns)
        is_geometry = is_depth or is_unnamed or _MORE_GEOMETRY.fullmatch(name)
        if column in header.columns or not is_geometry:
            continue
        for line, cell in _numbers_in(column, rows):
            value = _without_padding(cell)
            if is_depth:
                depths.add(value)
                matters = len(depths) > 1
            else:
                matters = value != "0" or not _HARMLESS_IF_ZERO.fullmatch(name)
            if matters:
                warning = _UNREAD_UNDER_HEADING if heading else _UNREAD_WITHOUT_HEADING
                yield warning.format(line=line, cell=quoted(cell), heading=quoted(heading))
                return


def _numbers_in(column: int, rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    """The line and the text of each number in a column."""
    for row in rows:
        if column < len(row.cells) and is_number(row.cells[column]):
            yield row.line, row.cells[column]


def _without_padding(number: str) -> str:
    """One spelling for 2.5 and 2.50, and one for 0, -0 and 0.00."""
    trimmed = number.rstrip("0").rstrip(".,") if re.search("[.,]", number) else number
    return trimmed if trimmed.strip("+-0") else "0"

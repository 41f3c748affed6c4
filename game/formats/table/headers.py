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
_UNITS = re.compile(r"\s*[(\[].*|[ _](?:mm|cm|m|in|ft|px)$")
_END = r"(?:p?t?\d+|start|end|from|to|min|max|a|b)"
_DEPTH = re.compile(rf"{_END}?(?:z|elev(?:ation)?){_END}?")
_MORE_GEOMETRY = re.compile(rf"{_END}[xy]\d?|[xy]{_END}|[xy]?offset[xy]?|bulge|radius|rotation")
_CURVATURE = re.compile(r".*offset.*|bulge|radius|rotation")
_ONLY_X_AND_Y = "only x and y of two ends are read"
_SUBSCRIPTS = str.maketrans("₀₁₂", "012")


class Header(NamedTuple):
    cells: list[str]
    columns: list[int]  # where x1, y1, x2 and y2 stand


def header_of(row: Row) -> Header | None:
    if row.numbers or len(row.cells) < 4:
        return None
    names = list(map(_name, row.cells))
    for wanted in _HEADER_NAMES:
        if set(wanted) <= set(names):
            return Header(row.cells, [names.index(name) for name in wanted])
    return None


def _name(cell: str) -> str:
    return re.sub(r"[\W_]", "", _UNITS.sub("", cell.lower().translate(_SUBSCRIPTS)))


def unread_columns(header: Header, rows: Sequence[Row]) -> Iterator[str]:
    """Warnings for a Z that varies, and for further points. Names and widths change no count."""
    depths: set[str] = set()
    for column, cell in enumerate(header.cells):
        name = _name(cell)
        is_depth = _DEPTH.fullmatch(name)
        is_unnamed = not cell and column > max(header.columns)
        if column in header.columns or not (
            is_depth or is_unnamed or _MORE_GEOMETRY.fullmatch(name)
        ):
            continue
        for row in rows:
            if column < len(row.cells) and is_number(text := row.cells[column]):
                value = _without_padding(text)
                if is_depth:
                    depths.add(value)
                if len(depths) > 1 if is_depth else value or not _CURVATURE.fullmatch(name):
                    where = f"under {quoted(cell)}" if cell else "in a column without a heading"
                    yield f"line {row.line}: passed over {quoted(text)} {where}; {_ONLY_X_AND_Y}"
                    return


def _without_padding(number: str) -> str:
    """One spelling for 2.5 and 2.50, and an empty one for zero."""
    trimmed = number.rstrip("0").rstrip(".,") if re.search("[.,]", number) else number
    return trimmed if trimmed.strip("+-0") else ""

"""A table of segments, x1 y1 x2 y2."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice, pairwise, takewhile

from game.formats.reading import MAX_LINES, FigureError, Reading, finish, quoted
from game.formats.table.headers import Header, header_of, unread_columns
from game.formats.table.numbers import near_misses, read_numbers, spell
from game.formats.table.paths import may_hold_lines
from game.formats.table.rows import Row, is_number
from game.puzzle import Figure
from game.puzzle.geometry import Number, Segment

_READ_IN_PART = "is not read in full; give each segment a row of x1, y1, x2, y2"
_COLUMN_LIST = re.compile(r"\b[xy][012]['\"]?\s*[:=]\s*\[", re.IGNORECASE)


def is_straight(row: Row) -> bool:
    """Whether a row reads as a line, in the usual column order. Region labels seldom do."""
    if len(row.numbers) != 4:
        return False
    x1, y1, x2, y2 = row.numbers
    return (x1 == x2) != (y1 == y2)


def refuse_if_too_many(rows: Sequence[Row]) -> None:
    """Lines at different positions never merge, so part of a table can prove it too large."""
    positions = set()
    for x1, y1, x2, _ in (row.numbers for row in rows if is_straight(row)):
        with suppress(ValueError):
            positions.add((x1 == x2, float((x1 if x1 == x2 else y1).replace(",", "."))))
    if len(positions) > MAX_LINES:
        raise FigureError(f"too many lines, even after merging; the limit is {MAX_LINES:,}")


def is_data(row: Row) -> bool:
    """Whether a row is meant as numbers, even if it is short or has a slip in it."""
    if row.numbers is row.cells:
        return True
    filled = [cell for cell in row.cells if cell]
    words = len(filled) - len(row.numbers)
    if words == 0:
        return len(filled) > 1
    if len(row.numbers) >= 4:
        return words <= 2 or "1111" in "".join("01"[is_number(cell)] for cell in filled)
    return len(filled) == 4 and (words == 1 or (words == 2 and is_number(filled[0])))


def read_table(rows: Sequence[Row]) -> Reading:
    header: Header | None = None
    announced: Row | None = None
    warnings: list[str] = []
    data: list[tuple[int, list[str]]] = []
    headed: list[tuple[Header, list[Row]]] = []
    start = _first_header(rows)
    warnings += [_passed_over(row) for row in rows[:start] if may_hold_lines(row.text)]
    if by_column := next((row for row in rows[:5] if _COLUMN_LIST.search(row.text)), None):
        raise FigureError(
            "this gives whole columns; the table needs a segment a row", by_column.line
        )
    for position, row in islice(enumerate(rows), start, None):
        if found := header_of(row):
            header = _with_index(found, (rows[n] for n in range(position + 1, len(rows))))
            headed.append((header, []))
        elif not data and len(row.numbers) == 1 == sum(map(bool, row.cells)):
            announced = row
        elif _belongs(row, header, bool(data)):
            data.append((row.line, _coordinates(row, header)))
            if headed:
                headed[-1][1].append(row)
            if row.unread:
                warnings.append(f"line {row.line}: {quoted(row.unread)} {_READ_IN_PART}")
        elif data or _resembles_data(row) or may_hold_lines(row.text):
            warnings.append(_passed_over(row))
        else:
            _check_unknown_header(row)
    if announced and announced.numbers[0] != str(len(data)):
        mismatch = f"the count is {quoted(announced.numbers[0])} but {len(data)} rows follow"
        if not data:
            raise FigureError(mismatch, announced.line)
        warnings.append(f"line {announced.line}: {mismatch}")
    if not data:
        warnings.append("the table has no rows")
    warnings += [warning for table in headed for warning in unread_columns(*table)]
    _check_short_pairs(rows[start:])
    first_seen = {text: line for line, texts in reversed(data) for text in texts}
    in_order = dict(sorted(first_seen.items(), key=lambda item: item[1]))
    values = read_numbers(in_order, semicolons=any(";" in row.text for row in rows))
    return finish(
        _segments(data, values), dict.fromkeys([*warnings, *near_misses(values, first_seen)])
    )


def _passed_over(row: Row) -> str:
    return f"line {row.line}: passed over {quoted(row.text)}"


def _first_header(rows: Sequence[Row]) -> int:
    """Where the table starts: whatever stands above its header is a title, numbers or not."""
    for index, row in enumerate(rows):
        if header_of(row):
            return index
        if len(row.numbers) >= 3 and is_data(row):
            break
    return 0


def _with_index(header: Header, following: Iterable[Row]) -> Header:
    """pandas and R print a column of row numbers, and give it no heading."""
    firsts = []
    for row in takewhile(is_data, following):
        if len(row.cells) != len(header.cells) + 1 or not re.fullmatch("[0-9]{1,9}", row.cells[0]):
            return header
        firsts.append(int(row.cells[0]))
    if len(firsts) < 2 or any(a + 1 != b for a, b in pairwise(firsts)):
        return header
    return Header(["", *header.cells], [column + 1 for column in header.columns])


def _belongs(row: Row, header: Header | None, begun: bool) -> bool:
    if is_data(row):
        return True
    if header and len(row.cells) > max(header.columns):
        return any(is_number(row.cells[column]) for column in header.columns)
    return begun and (is_number(next(filter(None, row.cells))) or len(row.numbers) >= 3)


def _resembles_data(row: Row) -> bool:
    """Such as O,O,4,O with the letter O: no title, but too far gone to refuse."""
    return bool(row.numbers) and len(row.cells) == 4 and all(0 < len(c) < 3 for c in row.cells)


def _check_unknown_header(row: Row) -> None:
    names = {cell.lower() for cell in row.cells}
    if {"x", "y"} <= names and ({"w", "h"} <= names or {"width", "height"} <= names):
        raise FigureError("these columns give boxes; the table needs x1, y1, x2, y2", row.line)
    if {"x", "y"} <= names and ({"dx", "dy"} <= names or {"length", "angle"} <= names):
        raise FigureError("these columns give steps; the table needs x1, y1, x2, y2", row.line)


def _check_short_pairs(rows: Sequence[Row]) -> None:
    """Two points, "0,5 4,5", are a short row in a table whose commas are decimal."""
    if any("," in number for row in rows if len(row.numbers) >= 4 for number in row.numbers):
        for row in rows:
            if len(row.numbers) == 4 and re.fullmatch(
                r"\s*-?\d+,\d+[;\s]+-?\d+,\d+[;\s]*", row.text
            ):
                raise FigureError("2 numbers where 4 are needed (x1 y1 x2 y2)", row.line)


def _coordinates(row: Row, header: Header | None) -> list[str]:
    if header is None and len(row.numbers) == 4:
        return row.numbers
    filled = [cell for cell in row.cells if cell]
    if header:
        named = [column for column, cell in enumerate(header.cells) if cell]
        if len(row.cells) == len(header.cells) or len(named) > 4 < len(row.cells) < len(
            header.cells
        ):
            filled = [row.cells[c] if c < len(row.cells) else "" for c in header.columns]
            if "" in filled:
                column = quoted(header.cells[header.columns[filled.index("")]])
                raise FigureError(f"a short row: the cell under {column} is empty", row.line)
        elif len(filled) == len(named):
            filled = [filled[named.index(column)] for column in header.columns]
        elif len(row.numbers) == 4 == len(named):
            filled = [row.numbers[named.index(column)] for column in header.columns]
        elif len(filled) == 4:
            raise FigureError(f"4 cells under a header of {len(named)}", row.line)
    if len(filled) != 4:
        count = len(row.numbers) if len(filled) > 4 else len(filled)
        numbers = "1 number" if count == 1 else f"{count} numbers"
        raise FigureError(f"{numbers} where 4 are needed (x1 y1 x2 y2)", row.line)
    return filled


def _segments(data: list[tuple[int, list[str]]], values: dict[str, Number]) -> list[Segment]:
    segments = []
    for line, (a, b, c, d) in data:
        x1, y1, x2, y2 = segment = values[a], values[b], values[c], values[d]
        if x1 != x2 and y1 != y2:
            ends = f"({a}, {b}) to ({c}, {d})"
            raise FigureError(f"{ends} is diagonal; lines must be horizontal or vertical", line)
        segments.append(segment)
    return segments


def write_table(figure: Figure) -> str:
    return "".join(",".join(map(spell, segment)) + "\n" for segment in figure.segments)

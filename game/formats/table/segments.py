"""A table of segments, x1 y1 x2 y2."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from game.formats.reading import MAX_LINES, FigureError, Reading, finish, quoted
from game.formats.table.headers import Header, header_of, unread_columns
from game.formats.table.numbers import near_misses, read_numbers, spell
from game.formats.table.paths import Cells, may_hold_lines, runs_straight
from game.formats.table.rows import Row, is_number
from game.puzzle import Figure
from game.puzzle.geometry import Number, Segment

_MOST_WORDS = 2  # in a row of data, unless its four numbers stand together
_OPENING_ROWS = 5  # those that are searched for lists of whole columns
_COLUMN_LIST = re.compile(r"\b[xy][012]['\"]?\s*[:=]\s*\[", re.IGNORECASE)  # x1 = [0, 4, ...]
_TWO_POINTS = re.compile(r"\s*-?\d+,\d+[;\s]+-?\d+,\d+[;\s]*")  # 0,5 4,5
# A number that has round brackets to itself, at the start of a cell.
_IN_BRACKETS = re.compile(r"""(?:^|[\d,;\t|│)])[ "']*+\( *+(\d[\d.,/ '’]*+)\)""")
_ROW_INDEX = re.compile("[0-9]{1,9}")


class _Entry(NamedTuple):
    """A segment as the table spells it."""

    line: int
    coordinates: Cells


def is_straight(row: Row) -> bool:
    """Whether a row reads as a line, in the usual column order. Region labels seldom do."""
    return len(row.numbers) == 4 and runs_straight(*row.numbers)


def refuse_if_too_many(rows: Sequence[Row]) -> None:
    """Lines at different positions never merge, so part of a table can prove it too large."""
    positions = set()
    for row in filter(is_straight, rows):
        x1, y1, x2, _ = row.numbers
        is_vertical = x1 == x2
        at = x1 if is_vertical else y1
        with suppress(ValueError):
            positions.add((is_vertical, float(at.replace(",", "."))))
    if len(positions) > MAX_LINES:
        raise FigureError(f"too many lines, even after merging; the limit is {MAX_LINES:,}")


def is_data(row: Row) -> bool:
    """Whether a row is meant as numbers, even if it is short or has a slip in it."""
    if row.numbers is row.cells:  # four plain numbers, from the short cut in `table_rows`
        return True
    filled = _filled(row)
    words = len(filled) - len(row.numbers)
    if words == 0:
        return len(filled) > 1
    if len(row.numbers) >= 4:
        return words <= _MOST_WORDS or _has_four_numbers_together(filled)
    return len(filled) == 4 and (words == 1 or (words == 2 and is_number(filled[0])))


def _filled(row: Row) -> Cells:
    return [cell for cell in row.cells if cell]


def _has_four_numbers_together(cells: Cells) -> bool:
    together = 0
    for cell in cells:
        together = together + 1 if is_number(cell) else 0
        if together == 4:
            return True
    return False


def read_table(rows: Sequence[Row]) -> Reading:
    _refuse_column_lists(rows)
    start = _first_header(rows)
    warnings = [_passed_over(row) for row in rows[:start] if may_hold_lines(row.text)]
    header: Header | None = None
    count_row: Row | None = None  # a number alone above the data, which says how many rows follow
    entries: list[_Entry] = []
    under_header: list[Row] = []
    sections: list[tuple[Header, list[Row]]] = []  # each header, with the rows under it
    for position, row in islice(enumerate(rows), start, None):
        if found := header_of(row):
            following = (rows[later] for later in range(position + 1, len(rows)))
            header = _with_index_column(found, following)
            under_header = []
            sections.append((header, under_header))
        elif not entries and len(row.numbers) == 1 and len(_filled(row)) == 1:
            count_row = row
        elif _belongs(row, header, begun=bool(entries)):
            coordinates = _coordinates(row, header)
            _refuse_bracketed(row, coordinates)
            entries.append(_Entry(row.line, coordinates))
            under_header.append(row)
            if row.unread:
                warnings.append(_read_in_part(row))
        elif entries or _resembles_data(row) or may_hold_lines(row.text):
            warnings.append(_passed_over(row))
        else:
            _refuse_other_headers(row)
    if count_row:
        warnings += _count_warnings(count_row, len(entries))
    if not entries:
        warnings.append("the table has no rows")
    for header, under_header in sections:
        warnings += unread_columns(header, under_header)
    _refuse_short_pairs(rows[start:])
    first_seen = _first_seen(entries)
    values = read_numbers(first_seen, semicolons=any(";" in row.text for row in rows))
    warnings += near_misses(values, first_seen)
    without_repeats = dict.fromkeys(warnings)
    return finish(_segments(entries, values), without_repeats)


def _first_seen(entries: Sequence[_Entry]) -> dict[str, int]:
    """Each spelling of a number, with the first line that holds it, in the order of those lines."""
    lines = {text: line for line, coordinates in reversed(entries) for text in coordinates}
    return {text: lines[text] for text in sorted(lines, key=lambda text: lines[text])}


def _passed_over(row: Row) -> str:
    return f"line {row.line}: passed over {quoted(row.text)}"


def _read_in_part(row: Row) -> str:
    return (
        f"line {row.line}: {quoted(row.unread)} is not read in full;"
        " give each segment a row of x1, y1, x2, y2"
    )


def _count_warnings(count_row: Row, found: int) -> list[str]:
    """A warning if the table has another number of rows than it says. With none it is refused."""
    announced = count_row.numbers[0]
    if announced == str(found):
        return []
    cause = f"the count is {quoted(announced)} but {found} rows follow"
    if found == 0:
        raise FigureError(cause, count_row.line)
    return [f"line {count_row.line}: {cause}"]


def _first_header(rows: Sequence[Row]) -> int:
    """Where the table starts: whatever stands above its header is a title, numbers or not."""
    for index, row in enumerate(rows):
        if header_of(row):
            return index
        if len(row.numbers) >= 3 and is_data(row):
            break
    return 0


def _with_index_column(header: Header, following: Iterable[Row]) -> Header:
    """pandas and R print a column of row numbers, and give it no heading."""
    indexes = []
    for row in takewhile(is_data, following):
        if len(row.cells) != len(header.cells) + 1 or not _ROW_INDEX.fullmatch(row.cells[0]):
            return header
        indexes.append(int(row.cells[0]))
    if len(indexes) < 2 or any(a + 1 != b for a, b in pairwise(indexes)):
        return header
    return Header(["", *header.cells], [column + 1 for column in header.columns])


def _belongs(row: Row, header: Header | None, begun: bool) -> bool:
    """Whether the row must give a segment, or else be refused."""
    if is_data(row):
        return True
    if header and len(row.cells) > max(header.columns):
        return any(is_number(row.cells[column]) for column in header.columns)
    return begun and (is_number(_filled(row)[0]) or len(row.numbers) >= 3)


def _resembles_data(row: Row) -> bool:
    """Such as O,O,4,O with the letter O: no title, but too far gone to refuse."""
    all_short = all(len(cell) in (1, 2) for cell in row.cells)
    return bool(row.numbers) and len(row.cells) == 4 and all_short


def _refuse_column_lists(rows: Sequence[Row]) -> None:
    for row in rows[:_OPENING_ROWS]:
        if _COLUMN_LIST.search(row.text):
            raise FigureError("this gives whole columns; the table needs a segment a row", row.line)


def _refuse_other_headers(row: Row) -> None:
    names = {cell.lower() for cell in row.cells}
    if names >= {"x", "y", "w", "h"} or names >= {"x", "y", "width", "height"}:
        raise FigureError("these columns give boxes; the table needs x1, y1, x2, y2", row.line)
    if names >= {"x", "y", "dx", "dy"} or names >= {"x", "y", "length", "angle"}:
        raise FigureError("these columns give steps; the table needs x1, y1, x2, y2", row.line)


def _refuse_bracketed(row: Row, coordinates: Cells) -> None:
    """A spreadsheet may write -2.5 as (2.5), but elsewhere brackets mean nothing."""
    if "(" not in row.text:
        return
    for number in map(str.strip, _IN_BRACKETS.findall(row.text)):
        if number in coordinates:
            cause = "may be negative; write it without brackets, and with a minus if it is"
            raise FigureError(f"{quoted(f'({number})')} {cause}", row.line)


def _refuse_short_pairs(rows: Sequence[Row]) -> None:
    """Two points, "0,5 4,5", are a short row in a table whose commas are decimal."""
    full_rows = [row for row in rows if len(row.numbers) >= 4]
    if not any("," in number for row in full_rows for number in row.numbers):
        return
    for row in full_rows:
        if len(row.numbers) == 4 and _TWO_POINTS.fullmatch(row.text):
            raise _not_four_numbers(2, row)


def _not_four_numbers(count: int, row: Row) -> FigureError:
    if count == 1:
        return FigureError("1 number where 4 are needed (x1 y1 x2 y2)", row.line)
    return FigureError(f"{count} numbers where 4 are needed (x1 y1 x2 y2)", row.line)


def _coordinates(row: Row, header: Header | None) -> Cells:
    """The row's x1, y1, x2 and y2."""
    if header is None and len(row.numbers) == 4:
        return row.numbers
    if header and (coordinates := _under_headings(row, header)):
        return coordinates
    filled = _filled(row)
    if len(filled) < 4:
        raise _not_four_numbers(len(filled), row)
    if len(filled) > 4:
        raise _not_four_numbers(len(row.numbers), row)
    return filled


def _under_headings(row: Row, header: Header) -> Cells | None:
    """The row's coordinates, if its cells can be matched with the headings."""
    named = [column for column, heading in enumerate(header.cells) if heading]
    lacks_last_cells = len(named) > 4 and 4 < len(row.cells) < len(header.cells)
    if len(row.cells) == len(header.cells) or lacks_last_cells:
        for column in header.columns:
            if column >= len(row.cells) or not row.cells[column]:
                heading = quoted(header.cells[column])
                raise FigureError(f"a short row: the cell under {heading} is empty", row.line)
        return [row.cells[column] for column in header.columns]
    filled = _filled(row)
    if len(filled) == len(named):
        return [filled[named.index(column)] for column in header.columns]
    if len(row.numbers) == 4 and len(named) == 4:
        return [row.numbers[named.index(column)] for column in header.columns]
    if len(filled) == 4:
        raise FigureError(f"4 cells under a header of {len(named)}", row.line)
    return None


def _segments(entries: Sequence[_Entry], values: dict[str, Number]) -> list[Segment]:
    segments = []
    for line, (x1, y1, x2, y2) in entries:
        if values[x1] != values[x2] and values[y1] != values[y2]:
            raise FigureError(
                f"({x1}, {y1}) to ({x2}, {y2}) is diagonal; lines must be horizontal or vertical",
                line,
            )
        segments.append((values[x1], values[y1], values[x2], values[y2]))
    return segments


def write_table(figure: Figure) -> str:
    return "".join(",".join(map(spell, segment)) + "\n" for segment in figure.segments)

"""Cutting the lines of a segment table into cells, whatever separates them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.formats.table import paths
from game.formats.table.numbers import NUMBER
from game.formats.table.paths import Cells

LONGEST_ROW = 2000  # characters; beyond this only the plainest cut is tried
TALLEST_BRACKET = 12  # lines
DELIMITERS = ";\t|│,"  # in the order in which they are tried

# The commonest rows take a short cut, which matters in a table of several megabytes.
_SIMPLE = r"(-?[0-9]++(?:\.[0-9]++)?)"
_PLAIN = re.compile(",".join([_SIMPLE] * 4))
_SPACING = r"[)\]]*+(?:[;\t]|,? ++(?:-> )?)[(\[]*+"
_SPACED = re.compile(r"[ (\[]*+" + _SPACING.join([_SIMPLE] * 4) + r"[ )\],;]*+")

_SPREADSHEET_ERROR = r"(?:[A-Z]+[A-Z/0]*[!?]|N/[AV]|NV|#{2,})(?:[,;\t]|\s+-?\d|\s*$)"
_NO_COMMENT_AFTER_HASH = (
    r"[,;]",  # a column headed "#"
    r"[0-9a-fA-F]{6}[,;\t]",  # a colour: #ff0000
    _SPREADSHEET_ERROR,  # #DIV/0!, #N/A or #### is a damaged cell, and must not hide its row
    r"\d++ ?[^\W\d][^,;\t]*+(?:[,;\t] ?-?[\d.]++){4}",  # a name such as "#2 wall", and its row
)
_HASH = f"#(?!{'|'.join(_NO_COMMENT_AFTER_HASH)})"
_COMMENT_STARTS = (
    _HASH,
    r"#+\s*$",
    "%",
    "//",
    r"--(?!\d| ?\(-?\d| ?cycle)",  # but not a link of a path
    ";(?!.*;)",  # but not an empty first cell
    "sep=",  # Excel's note of the delimiter
    "```",
    "~~~",
    "(?:Date|Sent): ",  # an e-mail's date
    r"[(\[]?\d+ rows?\b",  # a query's footer
)
_WHOLE_LINE_COMMENT = rf"^\s*(?:{'|'.join(_COMMENT_STARTS)}).*"
_TRAILING_COMMENT = rf"(?<=[\s\d,;)\]])(?:{_HASH}|//).*"
_COMMENT = re.compile(f"{_WHOLE_LINE_COMMENT}|{_TRAILING_COMMENT}")
_HEADER_START = re.compile(r"[xy]_?[012]\b", re.IGNORECASE)
_QUOTE_PREFIX = re.compile(r"^(?:\s*>)+|^\s*[-*•]\s+(?=[\d(\[])")  # "> ", or a list's bullet
_ROW_NUMBER = re.compile(r"^\s*(?:[^\W\d]+ ?)?\d+(?:[:)]\s|\.\s+(?=[(\[]))")  # "Line 3: "
# Cut off only where it leaves four numbers: "1. " may be a number, and "Anna: " part of a title.
_LEAD_IN = re.compile(r"\s*\d+\.\s+(?!.*\d\.(?!\d))|.{0,60}?[^\W\d] ?[:=]\s*(?=[-\d(\[])")
_TO_ASCII = str.maketrans("−–‒“”„‘\u3000，；．－０１２３４５６７８９", '---"""\' ,;.-0123456789')
_WRAPPING = " \t\"'’`()[]{}="
_BRACKETED = re.compile(r"[\[({][^\[\](){}]*[\])}]")
# A coordinate with its name, as in x1="4" or "y2": 0.
_KEYED = re.compile(r"\b([xy][012])[\"']?\s*[=:]\s*[\"']?([^\s,;\"'}/>)]+)", re.IGNORECASE)
_FILLER = re.compile(r"->|=>|→|\bto\b|(?<=[\s)\]])-(?=[\s(\[])")
_WORD = re.compile(r"[^\s;|:\"'`()\[\]{}]+")
_SEPARATING_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_TWO_NUMBERS = re.compile(r"\d[ \t,;]+[+-]?\d")


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]  # empty cells keep their place
    numbers: list[str]  # the cells that look like numbers
    unread: str = ""  # text that gave no cells, but may hold lines


class _Cut(NamedTuple):
    """What one line of text gives."""

    rows: list[Cells]
    unread: str  # text left over that may hold lines


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def table_rows(lines: Sequence[str]) -> list[Row]:
    """Every row that holds anything, without comments. A repeated line is cut only once."""
    rows = []
    known: dict[str, list[Row]] = {}
    for number, line in _joined(lines):
        if plain := _PLAIN.fullmatch(line) or _SPACED.fullmatch(line):
            cells = list(plain.groups())
            rows.append(Row(number, line, cells, numbers=cells))
            continue
        if line not in known:
            cut = _cut(line)
            known[line] = [
                Row(number, line, cells, list(filter(is_number, cells)), cut.unread)
                for cells in cut.rows
            ]
        rows += [Row(number, line, row.cells, row.numbers, row.unread) for row in known[line]]
    return rows


def _joined(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines. A bracket spread over a few lines, as in indented JSON, becomes one."""
    resume = 0
    for index, line in enumerate(lines):
        if index < resume or not line or line.isspace():
            continue
        if line.strip() in ("[", "{"):
            ahead = "\n".join(lines[index : index + TALLEST_BRACKET])
            bracket = re.match(r"\s*[\[{][^\[\]{}]*[\]}]", ahead)
            if bracket and all(part.count(",") <= 1 for part in bracket[0].split("\n")):
                resume = index + bracket[0].count("\n") + 1
                line = " ".join(lines[index:resume])
        yield index + 1, line


def _cut(line: str) -> _Cut:
    line = _without_comments(line.translate(_TO_ASCII))
    colons_may_part_cells = line.count(":") >= 3
    if not colons_may_part_cells:
        line = _ROW_NUMBER.sub("", line)
    if lead_in := _LEAD_IN.match(line):
        rest = line[lead_in.end() :]
        if _is_segment(_cells(rest)) and not _is_segment(_cells(line)):
            cut = _split(rest)
            return cut._replace(unread=lead_in[0]) if paths.may_hold_lines(lead_in[0]) else cut
    return _split(line)


def _without_comments(line: str) -> str:
    uncommented = line.lstrip("#%/ \t")
    if _HEADER_START.match(uncommented):
        line = uncommented  # a header written as a comment still gives the column order
    return _COMMENT.sub("", _QUOTE_PREFIX.sub("", line), count=1)


def _split(line: str) -> _Cut:
    """A line may hold a path of points, several segments in brackets or by name, or one row."""
    brackets = _BRACKETED.findall(line)
    groups = [_cells(bracket) for bracket in brackets] if len(brackets) > 1 else []
    point_count = sum(len(cells) == 2 for cells in groups)
    if point_count > 2 and (path := _from_points(line)):
        return path
    unread = paths.unread_step(line)
    if any(sum(map(is_number, cells)) == 4 for cells in groups):
        rows = [cells for cells in groups if any(cells)]
        return _Cut(rows, unread or _first_holding_lines(_BRACKETED.split(line)))
    keyed = _KEYED.findall(line)
    if len(keyed) > 4:
        rows = [_by_key(keyed[start : start + 4]) for start in range(0, len(keyed), 4)]
        return _Cut(rows, unread)
    cells = _cells(line)
    is_ruling = not any(cell.strip("-=+:_~ ") for cell in cells)
    return _Cut([] if is_ruling else [cells], unread)


def _from_points(line: str) -> _Cut | None:
    """Segments from three points or more: along their links if they have any, or two by two."""
    points = [_cells(bracket) for bracket in _BRACKETED.findall(line)]
    before, *after = _BRACKETED.split(line)
    if line.lstrip().startswith("\\") and not all(map(is_number, points[0])):
        points, after = points[1:], after[1:]  # TikZ options, as in \draw[thick]
    if any(len(point) != 2 for point in points):
        return None
    outside = _first_holding_lines([before, paths.without_closings(after[-1])])
    if segments := paths.follow(points, after):
        return _Cut(segments, paths.unread_step(paths.without_closings(line)) or outside)
    if len(points) % 2 == 1:
        return None
    pairs = [start + end for start, end in zip(points[::2], points[1::2], strict=True)]
    if not any(map(_is_segment, pairs)):
        return None
    if paths.may_be_one_path(points, after):
        return _Cut(pairs, unread=line)
    return _Cut(pairs, paths.unread_step(line) or outside)


def _first_holding_lines(texts: list[str]) -> str:
    return next(filter(paths.may_hold_lines, texts), "")


def _by_key(pairs: list[tuple[str, str]]) -> Cells:
    """Named coordinates in the order x1, y1, x2, y2."""
    values = {}
    for key, value in pairs:
        axis, end = key[0].lower(), key[1]
        values[end, axis] = value
    return [values[place] for place in sorted(values)]


def _is_segment(cells: Cells) -> bool:
    filled = list(filter(None, cells))
    return len(filled) == 4 and all(map(is_number, filled))


def _cells(text: str) -> Cells:
    if len(text) > LONGEST_ROW:
        return _WORD.findall(text.replace(",", " "))
    keyed = _by_key(_KEYED.findall(text))
    if len(keyed) == 4:
        return keyed
    for delimiter in DELIMITERS:
        cells = _delimited(text, delimiter)
        if len(cells) >= 4 and _is_clean_cut(text, delimiter, cells):
            return cells
    return _loose_cells(_FILLER.sub(" ", text))


def _is_clean_cut(text: str, delimiter: str, cells: Cells) -> bool:
    """Whether the delimiter parts whole numbers, and leaves none stuck together."""
    numbers = [cell for cell in cells if is_number(cell)]
    if delimiter == ",":
        # In "0, 4,5, 7, 4,5" only the commas before a space part the cells.
        if text.count(", ") == 3 and text.count(",") > 3:
            return False
        # "0,5 100,5" is two decimals, and holds no "5 100".
        if any(" " in number for number in numbers):
            return False
    if len(numbers) >= 4:
        return True
    return not any(_TWO_NUMBERS.search(cell) for cell in cells if not is_number(cell))


def _delimited(text: str, delimiter: str) -> Cells:
    """The text cut at each delimiter outside quotes, if it has enough of them for a segment."""
    if text.count(delimiter) < 3:
        return [text]
    mark = re.escape(delimiter)
    quoted_cell = rf"""[ (\[]*(?:"[^"]*"|'[^']*')[ )\]]*(?={mark})"""
    bare_cell = f"[^{mark}]*"
    cells = re.findall(f"({quoted_cell}|{bare_cell}){mark}", text + delimiter)
    return [cell.strip(_WRAPPING) for cell in cells]


def _loose_cells(text: str) -> Cells:
    """Commas between digits are decimal, unless the row only makes sense cut at them too."""
    words = _WORD.findall(_SEPARATING_COMMA.sub(" ", text))
    numbers = [word for word in words if word[-1].isdigit() and word[0] in "+-.0123456789"]
    two_points = len(numbers) == 2 and all(word.count(",") == 1 for word in numbers)
    commas_separate = len(numbers) == 1 or _SEPARATING_COMMA.search(text)
    if len(numbers) < 4 and (two_points or commas_separate):
        return _WORD.findall(text.replace(",", " "))
    return words

"""Cutting the lines of a segment table into cells, whatever separates them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.formats.table import paths
from game.formats.table.numbers import NUMBER

LONGEST_ROW = 2000  # beyond this only the plainest cut is tried

# The commonest rows take a short cut, which matters in a table of several megabytes.
_SIMPLE = r"(-?[0-9]++(?:\.[0-9]++)?)"
_PLAIN = re.compile(",".join([_SIMPLE] * 4))
_SPACED = re.compile(
    r"[ (\[]*+" + r"[)\]]*+(?:[;\t]|,? ++(?:-> )?)[(\[]*+".join([_SIMPLE] * 4) + r"[ )\],;]*+"
)
# A spreadsheet's #DIV/0!, #N/A or #### is a damaged cell, and must not hide its row.
# Nor is a colour such as #ff0000 a comment, a column headed "#", or a name such as "#2 wall".
_HASH = (
    r"#(?![,;]|[0-9a-fA-F]{6}[,;\t]|(?:[A-Z]+[A-Z/0]*[!?]|N/[AV]|NV|#{2,})(?:[,;\t]|\s+-?\d|\s*$)"
    r"|\d++ ?[^\W\d][^,;\t]*+(?:[,;\t] ?-?[\d.]++){4})"
)
_NOTE = r"(?:Date|Sent): |[(\[]?\d+ rows?\b"  # an e-mail's date, or a query's footer
_COMMENT = re.compile(
    rf"^\s*(?:{_HASH}|#+\s*$|%|//|--(?!\d| ?\(-?\d| ?cycle)|;(?!.*;)|sep=|```|~~~|{_NOTE}).*"
    rf"|(?<=[\s\d,;)\]])(?:{_HASH}|//).*"
)
_QUOTE_PREFIX = re.compile(r"^(?:\s*>)+|^\s*[-*•]\s+(?=[\d(\[])")
_ROW_NUMBER = re.compile(r"^\s*(?:[^\W\d]+ ?)?\d+(?:[:)]\s|\.\s+(?=[(\[]))")
# Cut off only where it leaves four numbers: "1. " may be a number, and "Anna: " part of a title.
_LEAD_IN = re.compile(r"\s*\d+\.\s+(?!.*\d\.(?!\d))|.{0,60}?[^\W\d] ?[:=]\s*(?=[-\d(\[])")
_SIGNS = str.maketrans("−–‒“”„‘\u3000，；．－０１２３４５６７８９", '---"""\' ,;.-0123456789')
_WRAPPING = " \t\"'’`()[]{}="
_BRACKETED = re.compile(r"[\[({][^\[\](){}]*[\])}]")
_KEYED = re.compile(r"\b([xy][012])[\"']?\s*[=:]\s*[\"']?([^\s,;\"'}/>)]+)", re.IGNORECASE)
_FILLER = re.compile(r"->|=>|→|\bto\b|(?<=[\s)\]])-(?=[\s(\[])")
_WORD = re.compile(r"[^\s;|:\"'`()\[\]{}]+")
_SEPARATING_COMMA = re.compile(r"(?<!\d),|,(?!\d)")


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]  # empty cells keep their place
    numbers: list[str]  # the cells that look like numbers
    unread: str = ""  # text that gave no cells, but may hold lines


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def table_rows(lines: Sequence[str]) -> list[Row]:
    """Every row that holds anything, without comments. A repeated line is cut only once."""
    rows = []
    cut: dict[str, list[tuple[list[str], list[str], str]]] = {}
    for number, line in _joined(lines):
        if plain := _PLAIN.fullmatch(line) or _SPACED.fullmatch(line):
            cells = list(plain.groups())
            rows.append(Row(number, line, cells, cells))
            continue
        if line not in cut:
            parts, unread = _cut(line)
            cut[line] = [(cells, list(filter(is_number, cells)), unread) for cells in parts]
        rows += [Row(number, line, *parts) for parts in cut[line]]
    return rows


def _joined(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines. A bracket spread over a few lines, as in indented JSON, becomes one."""
    resume = 0
    for index, line in enumerate(lines):
        if index < resume or not line or line.isspace():
            continue
        if line.strip() in ("[", "{"):
            group = re.match(r"\s*[\[{][^\[\]{}]*[\]}]", "\n".join(lines[index : index + 12]))
            if group and all(part.count(",") <= 1 for part in group[0].split("\n")):
                resume = index + group[0].count("\n") + 1
                line = " ".join(lines[index:resume])
        yield index + 1, line


def _cut(line: str) -> tuple[list[list[str]], str]:
    """The cells of each row on a line, and any text left over that may hold lines."""
    line = line.translate(_SIGNS)
    if (bare := line.lstrip("#%/ \t")) != line and re.match(r"[xy]_?[012]\b", bare, re.IGNORECASE):
        line = bare  # a header written as a comment still gives the column order
    line = _COMMENT.sub("", _QUOTE_PREFIX.sub("", line), count=1)
    line = _ROW_NUMBER.sub("", line) if line.count(":") < 3 else line
    unread = ""
    lead = _LEAD_IN.match(line)
    if lead and _is_segment(_cells(line[lead.end() :])) and not _is_segment(_cells(line)):
        unread = lead[0] if paths.may_hold_lines(lead[0]) else ""
        line = line[lead.end() :]
    parts, left_over = _split(line)
    return parts, unread or left_over


def _split(line: str) -> tuple[list[list[str]], str]:
    brackets = _BRACKETED.findall(line)
    groups = [_cells(group) for group in brackets] if len(brackets) > 1 else []
    if sum(len(cells) == 2 for cells in groups) > 2 and (chained := _from_points(line)):
        return chained
    unread = paths.unread_step(line)
    if any(sum(map(is_number, cells)) == 4 for cells in groups):
        outside = filter(paths.may_hold_lines, _BRACKETED.split(line))
        return [cells for cells in groups if any(cells)], unread or next(outside, "")
    keyed = _KEYED.findall(line)
    if len(keyed) > 4:
        return [_by_key(keyed[start : start + 4]) for start in range(0, len(keyed), 4)], unread
    cells = _cells(line)
    return [cells] if any(cell.strip("-=+:_~ ") for cell in cells) else [], unread


def _from_points(line: str) -> tuple[list[list[str]], str] | None:
    """Three points or more: along their links if they have any, or else two by two."""
    points = [_cells(group) for group in _BRACKETED.findall(line)]
    before, *after = _BRACKETED.split(line)
    if line.lstrip().startswith("\\") and not all(map(is_number, points[0])):
        points, after = points[1:], after[1:]  # TikZ options, as in \draw[thick]
    if any(len(point) != 2 for point in points):
        return None
    outside = next(filter(paths.may_hold_lines, [before, paths.without_closings(after[-1])]), "")
    if segments := paths.follow(points, after):
        return segments, paths.unread_step(paths.without_closings(line)) or outside
    if len(points) % 2:
        return None
    pairs = [start + end for start, end in zip(points[::2], points[1::2], strict=True)]
    if not any(map(_is_segment, pairs)):
        return None
    doubtful = paths.may_be_one_path(points, after)
    return pairs, line if doubtful else paths.unread_step(line) or outside


def _by_key(pairs: list[tuple[str, str]]) -> list[str]:
    keyed = {key.lower(): value for key, value in pairs}
    return [keyed[key] for key in sorted(keyed, key=lambda key: key[::-1])]


def _is_segment(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    return len(filled) == 4 and all(map(is_number, filled))


def _cells(text: str) -> list[str]:
    if len(text) > LONGEST_ROW:
        return _WORD.findall(text.replace(",", " "))
    if len(keyed := _by_key(_KEYED.findall(text))) == 4:
        return keyed
    for delimiter in ";\t|│,":
        # In "0, 4,5, 7, 4,5" only the commas before a space part the cells.
        spaced_commas = delimiter == "," and text.count(", ") == 3 < text.count(",")
        if len(cells := _delimited(text, delimiter)) >= 4 and not spaced_commas:
            # With commas between cells, "0,5 100,5" is two decimals and no thousand.
            numbers = [c for c in cells if is_number(c) and not (delimiter == "," and " " in c)]
            half_cut = re.search(r"\d[ \t,;]+[+-]?\d", "|".join(_words(cells)))
            if len(numbers) == sum(map(is_number, cells)) and (len(numbers) >= 4 or not half_cut):
                return cells
    return _loose_cells(_FILLER.sub(" ", text))


def _words(cells: list[str]) -> Iterator[str]:
    return (cell for cell in cells if not is_number(cell))


def _delimited(text: str, delimiter: str) -> list[str]:
    if text.count(delimiter) < 3:
        return [text]
    mark = re.escape(delimiter)
    cell = rf"""[ (\[]*(?:"[^"]*"|'[^']*')[ )\]]*(?={mark})|[^{mark}]*"""
    return [found.strip(_WRAPPING) for found in re.findall(f"({cell}){mark}", text + delimiter)]


def _loose_cells(text: str) -> list[str]:
    """Commas between digits are decimal, unless the row only makes sense cut at them too."""
    whole = _WORD.findall(_SEPARATING_COMMA.sub(" ", text))
    split = _WORD.findall(text.replace(",", " "))
    numbers = [word for word in whole if word[-1].isdigit() and word[0] in "+-.0123456789"]
    two_points = len(numbers) == 2 and all(word.count(",") == 1 for word in numbers)
    only_commas = len(numbers) == 1 or _SEPARATING_COMMA.search(text)
    return split if len(numbers) < 4 and (two_points or only_commas) else whole

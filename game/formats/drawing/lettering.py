"""Words that stand on a drawing's lines, or in front of its first row."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.formats.drawing.ink import BARS, BOX_DRAWING, DASHES

_DASH = f"[{re.escape(DASHES)}─━═]"
_FLAT = f"[{re.escape(DASHES)}+{BOX_DRAWING}]"
_PART = rf"[^\s+{re.escape(DASHES + BARS)}{BOX_DRAWING}]{{1,30}}+"
_WORD = rf"{_PART}(?:(?<=\w\w)-(?=\w\w){_PART}){{0,3}}"
_WORDS_ON_A_LINE = re.compile(
    rf"(?:(?<={_FLAT}{_DASH})|(?<=[┌╭┏╔]))(?! ?[<>]) ?{_WORD}(?: {_WORD}){{0,7}}+(?<![<>]) ?"
    rf"(?={_DASH}{_FLAT})"
)
_SPACED_LINE = re.compile(rf"(?<=[^\W_]) {_DASH}{{2,}}+ (?=[^\W_])")
_BRACKETED = re.compile(rf"({_DASH})?[(\[]([^\W_]{{1,3}})[)\]](?=({_DASH})?)")
_TOP_LEFT = re.compile(rf"(?:[+{BOX_DRAWING}]|(?<!\w)[^\W_](?={_DASH}{{2}})){_DASH}")
_UPRIGHT = re.compile(f"[{BARS}+{BOX_DRAWING}]")
LONGEST_CORNER = 3


def with_lines_closed(row: str) -> str:
    """Run lines through titles, and up to labels: "+- Hall -+", "A --- B", "(A)--(B)"."""

    def unbracket(label: re.Match[str]) -> str:
        before, name, after = label.groups()
        if not (before or after):
            return label[0]
        return f"{before * 2 if before else ' '}{name}{after or ' '}"

    def bridge(words: re.Match[str]) -> str:
        title = words[0].strip()
        if not any(map(str.isalnum, title)):
            return words[0]
        is_corner = len(title) <= LONGEST_CORNER and title.rstrip("'′").isalnum()
        return words[0].replace(" ", "-") if is_corner else "-" * len(words[0])

    row = _BRACKETED.sub(unbracket, row)
    row = _SPACED_LINE.sub(lambda line: "-" * len(line[0]), row)
    return _WORDS_ON_A_LINE.sub(bridge, row)


def without_lead_in(lines: Sequence[str]) -> list[str] | None:
    """If text precedes the first corner, as in chat or code: the lines with that row moved back.

    It is only a guess, for the caller to weigh against the lines as they stand.
    """
    for index, (line, below) in enumerate(pairwise(lines)):
        if (corner := _TOP_LEFT.search(line)) and (bar := _UPRIGHT.search(below)):
            if corner.start() <= bar.start() or not line[: corner.start()].strip():
                return None
            moved = re.sub(r"\S", " ", below[: bar.start()]) + line[corner.start() :]
            return [*lines[:index], moved, *lines[index + 1 :]]
    return None

"""Words that stand on a drawing's lines, or in front of its first row."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.formats.drawing.glyphs import ALPHANUMERIC, BARS, BOX_DRAWING, DASHES

LONGEST_CORNER = 3  # characters; a longer word on a line is a title

_DASH = f"[{re.escape(DASHES)}─━═]"
_FLAT = f"[{re.escape(DASHES)}+{BOX_DRAWING}]"
_WORD_PART = rf"[^\s+{re.escape(DASHES + BARS)}{BOX_DRAWING}]{{1,30}}+"
_WORD = rf"{_WORD_PART}(?:(?<=\w\w)-(?=\w\w){_WORD_PART}){{0,3}}"  # "Hall", "Set-up"
_WORDS_ON_A_LINE = re.compile(
    rf"(?:(?<={_FLAT}{_DASH})|(?<=[┌╭┏╔]))"  # after a line or a top-left corner,
    rf"(?! ?[<>]) ?{_WORD}(?: {_WORD}){{0,7}}+(?<![<>]) ?"  # words without an arrowhead,
    rf"(?={_DASH}{_FLAT})"  # and then more line
)
_SPACED_LINE = re.compile(rf"(?<={ALPHANUMERIC}) {_DASH}{{2,}}+ (?={ALPHANUMERIC})")  # "A --- B"
_BRACKETED = re.compile(rf"({_DASH})?[(\[]({ALPHANUMERIC}{{1,3}})[)\]](?=({_DASH})?)")  # "-(A)-"
_CORNER_LETTER = rf"(?<!\w){ALPHANUMERIC}(?={_DASH}{{2}})"
_TOP_LEFT = re.compile(rf"(?:[+{BOX_DRAWING}]|{_CORNER_LETTER}){_DASH}")
_UPRIGHT = re.compile(f"[{BARS}+{BOX_DRAWING}]")


def with_lines_closed(row: str) -> str:
    """Run lines through titles, and up to labels: "+- Hall -+", "A --- B", "(A)--(B)"."""
    row = _BRACKETED.sub(_unbracketed, row)
    row = _SPACED_LINE.sub(lambda line: "-" * len(line[0]), row)
    return _WORDS_ON_A_LINE.sub(_bridged, row)


def _unbracketed(label: re.Match[str]) -> str:
    """The label with each bracket turned into the dash beside it, or else into a space."""
    dash_before, name, dash_after = label.groups()
    if not (dash_before or dash_after):
        return label[0]
    opening = dash_before * 2 if dash_before else " "  # the match takes in that dash too
    closing = dash_after or " "
    return opening + name + closing


def _bridged(words: re.Match[str]) -> str:
    """Dashes in place of a title, or around a corner's label."""
    title = words[0].strip()
    if not any(map(str.isalnum, title)):
        return words[0]
    is_corner = len(title) <= LONGEST_CORNER and title.rstrip("'′").isalnum()
    return words[0].replace(" ", "-") if is_corner else "-" * len(words[0])


def without_lead_in(lines: Sequence[str]) -> list[str] | None:
    """If text precedes the first corner, as in chat or code: the lines with that row moved back.

    It is only a guess, for the caller to weigh against the lines as they stand.
    """
    for index, (line, below) in enumerate(pairwise(lines)):
        corner = _TOP_LEFT.search(line)
        if corner and (bar := _UPRIGHT.search(below)):
            lead_in = line[: corner.start()]
            if corner.start() <= bar.start() or not lead_in.strip():
                return None
            indentation = re.sub(r"\S", " ", below[: bar.start()])
            moved = indentation + line[corner.start() :]
            return [*lines[:index], moved, *lines[index + 1 :]]
    return None

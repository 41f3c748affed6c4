"""Rows that hold more than two points, and text that may hold lines of its own."""

import re
from collections.abc import Sequence
from itertools import pairwise

Cells = list[str]  # two for a point, four for a segment

_NUMBER = r"[-+]?\d++(?:\.\d++)?"
_LINK = r"(?:--|->|=>|→|–|—|-|to)"
_ONLY_A_LINK = re.compile(rf"\s*{_LINK}\s*")
_CLOSING = re.compile(rf"\s*{_LINK}\s*cycle\b")
_POINT = re.compile(rf"[(\[{{] *{_NUMBER}[a-z]{{0,2}} *[,;] *{_NUMBER}[a-z]{{0,2}} *[,)\]}}]")
_DATE_OR_TIME = re.compile(r"\d++(?:[:/-]\d++)++|\d++\.\d++\.\d++")
_THREE_NUMBERS = re.compile(rf"(?<![\w.]){_NUMBER}(?:[,;\s]++{_NUMBER}){{2}}(?!\w)")
# Steps of TikZ, Asymptote and SVG that add lines or move them.
_STEPS = (
    rf"\+\+? ?\( ?{_NUMBER} ?,",  # a relative point: ++(1,0)
    r"(?:--|->) ?cycle\b",
    r"^\s*(?:--|->) *\(",  # a path that goes on from the row above
    r"\) *(?:--|->)\s*$",  # or in the row below
    r"\) *-- *\(?[A-Za-z]",  # a link to a named point
    r"\([A-Za-z]\w*\) *--",  # or from one
    r"\b(?:translate|rotate|scale|matrix|[xy]?shift) ?[(=] ?[({]*-?\d(?<!scale=\d)",
    r"\\foreach",
    r"<(?:rect|path|poly|use)\w* ",
    (  # SVG path data that goes beyond one line: M 0 0 H 4
        rf"\b[Mm] ?{_NUMBER}[ ,]++{_NUMBER}(?:[ ,]*+L ?{_NUMBER}[ ,]++{_NUMBER})?"
        r"[ ,]*+[HhVvlZzCcAa](?![a-zA-Z]{2})"
    ),
    r"\b(?:z[012]?|(?:start|end)_?[zZ])[\"']? ?[=:] ?[\"']?-?[0.]*[1-9]",  # a z that is not 0
)
_STEP = re.compile("|".join(_STEPS))


def runs_straight(x1: str, y1: str, x2: str, y2: str) -> bool:
    """Whether the ends, as they are spelled, differ in just one coordinate."""
    return (x1 == x2) != (y1 == y2)


def unread_step(text: str) -> str:
    """The text from the first step that is more than a line between two points."""
    step = _STEP.search(text)
    return text[step.start() :] if step else ""


def may_hold_lines(text: str) -> bool:
    """Whether words that are passed over hold coordinates, rather than a size or a date."""
    if _POINT.search(text) or _STEP.search(text):
        return True
    text = _DATE_OR_TIME.sub("on", text)
    numbers = re.findall(_NUMBER, text)
    fours = zip(numbers, numbers[1:], numbers[2:], numbers[3:], strict=False)
    straight = any(runs_straight(*four) for four in fours)
    return straight or _THREE_NUMBERS.search(text) is not None


def follow(points: Sequence[Cells], after: Sequence[str]) -> list[Cells] | None:
    """The segments of paths such as (0,0)--(4,0)--(4,3)--cycle, given the text after each point.

    None unless every point is linked to another.
    """
    paths: list[list[Cells]] = [[]]
    for point, text in zip(points, after, strict=True):
        paths[-1].append(point)
        if _CLOSING.match(text):
            paths[-1].append(paths[-1][0])
        if not _ONLY_A_LINK.fullmatch(text):
            paths.append([])
    unfinished = paths.pop()
    if unfinished or any(len(path) < 2 for path in paths):
        return None
    return [start + end for path in paths for start, end in pairwise(path)]


def without_closings(text: str) -> str:
    return re.sub(rf"{_LINK} ?cycle\b", "", text)


def may_be_one_path(points: Sequence[Cells], after: Sequence[str]) -> bool:
    """Whether points that are read two by two could as well be the corners of a path."""
    pairs_set_apart = all(a.strip() != b.strip() for a, b in pairwise(after[:-1]))
    if pairs_set_apart:
        return False
    ends, next_starts = points[1::2], points[2::2]
    return any(runs_straight(*end, *start) for end, start in zip(ends, next_starts, strict=False))

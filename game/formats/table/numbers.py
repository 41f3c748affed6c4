"""Numbers as people write them, read exactly, and written back exactly."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise

from game.formats.reading import MAX_DIGITS, FigureError, quoted
from game.puzzle.geometry import Number, exact

_NOT_FINITE = r"inf(?:inity)?|nan|∞"
NUMBER = re.compile(
    rf"[+-]?(?:(?:\d{{1,3}}(?:[ '’]\d{{3}})++(?:[.,]\d++)?|\d++(?:[.,]\d++)*+\.?|[.,]\d++)"
    rf"(?:e[+-]?\d++)?|\d++/\d++|{_NOT_FINITE})",
    re.IGNORECASE | re.ASCII,
)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_OTHER_MARK = {".": ",", ",": "."}


def read_numbers(first_seen: Mapping[str, int], semicolons: bool) -> dict[str, Number]:
    """The value of each spelling in a table, given the line on which it first stands.

    "1,250" may be a decimal or a thousand. The table's other numbers decide; if they do not,
    and the choice would reorder its values, the table is refused.
    """
    doubtful = {text for text in first_seen if _MAYBE_THOUSANDS.fullmatch(text)}
    values = {text: _value(text, line) for text, line in first_seen.items() if text not in doubtful}
    if not doubtful:
        return values
    decimal_marks = {mark for text in values if (mark := _decimal_mark(text))}
    undecided = {text for text in doubtful if not decimal_marks and ("," in text or semicolons)}
    for text in doubtful:
        grouping = decimal_marks and text[-4] not in decimal_marks
        values[text] = _as_thousands(text) if grouping else _value(text, first_seen[text])
    otherwise = values | {text: _as_thousands(text) for text in undecided}
    if undecided and _ranks(values.values()) != _ranks(otherwise.values()):
        text = min(undecided, key=lambda text: (first_seen[text], text))
        cause = f"{quoted(text)} may be a decimal or thousands; write it without the separator"
        raise FigureError(f"{cause}, or with a fourth decimal", first_seen[text])
    return values


def near_misses(values: Mapping[str, Number], first_seen: Mapping[str, int]) -> Iterator[str]:
    """Warnings for numbers that a program's rounding has probably pulled apart."""
    noisy = {text for text in values if len(text) > 15 and not isinstance(values[text], int)}
    for low, high in pairwise(sorted(values, key=values.__getitem__) if noisy else ()):
        gap = values[high] - values[low]
        if noisy & {low, high} and 0 < gap * 10**12 < max(values[high], -values[low]):
            line = first_seen[low if low in noisy else high]
            yield f"line {line}: {quoted(low)} and {quoted(high)} differ, so lines may not meet"


def _as_thousands(text: str) -> int:
    return int(text[:-4] + text[-3:])


def _ranks(values: Iterable[Number]) -> list[int]:
    listed = list(values)
    rank = {value: position for position, value in enumerate(sorted(set(listed)))}
    return [rank[value] for value in listed]


def _decimal_mark(text: str) -> str | None:
    """The last mark is the decimal one, unless it repeats and so groups thousands."""
    last = max(text.rfind("."), text.rfind(","))
    if last < 0:
        return None
    return text[last] if text.count(text[last]) == 1 else _OTHER_MARK[text[last]]


def _value(text: str, line: int) -> Number:
    if len(text) > MAX_DIGITS:
        raise FigureError(f"{quoted(text)} is longer than {MAX_DIGITS} digits", line)
    if text.isascii() and text.isdigit():
        return int(text)
    if re.search(_NOT_FINITE, text, re.IGNORECASE) or re.search("/0+$", text):
        raise FigureError(f"{quoted(text)} is not a finite number", line)
    mark = _decimal_mark(text) or "."
    if not NUMBER.fullmatch(text) or re.search(rf"\{_OTHER_MARK[mark]}(?!\d{{3}}\b)", text):
        raise FigureError(f"{quoted(text)} is not a number", line)
    if abs(int(text.lower().partition("e")[2] or 0)) > MAX_DIGITS:
        raise FigureError(f"{quoted(text)} is longer than {MAX_DIGITS} digits", line)
    return exact(re.sub(f"[ '’{_OTHER_MARK[mark]}]", "", text).replace(",", "."))


def spell(number: Number) -> str:
    """An exact decimal, or a fraction such as 1/3 where none exists."""
    if isinstance(number, int):
        return str(number)
    places = number.denominator.bit_length()
    scaled: Fraction = abs(number) * 10**places
    if scaled.denominator != 1:
        return str(number)
    digits = str(scaled.numerator).rjust(places + 1, "0")
    sign = "-" if number < 0 else ""
    return f"{sign}{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")

"""Numbers as people write them, read exactly, and written back exactly."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise

from game.formats.reading import MAX_DIGITS, FigureError, quoted
from game.puzzle.geometry import Number, exact

_FLOAT_LENGTH = 16  # characters; a number this long was probably printed from a float
_ROUNDING_ERROR = Fraction(1, 10**12)  # of a number's size

_NOT_FINITE = r"inf(?:inity)?|nan|∞"
_GROUPED = r"\d{1,3}(?:[ '’]\d{3})++(?:[.,]\d++)?"  # 1 250 000,5
_UNGROUPED = r"\d++(?:[.,]\d++)*+\.?|[.,]\d++"  # or grouped by points or commas: _value decides
_EXPONENT = r"e[+-]?\d++"
_FRACTION = r"\d++/\d++"
NUMBER = re.compile(
    rf"[+-]?(?:(?:{_GROUPED}|{_UNGROUPED})(?:{_EXPONENT})?|{_FRACTION}|{_NOT_FINITE})",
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
    for text in doubtful:
        groups_thousands = decimal_marks and _decimal_mark(text) not in decimal_marks
        values[text] = _as_thousands(text) if groups_thousands else _value(text, first_seen[text])
    if not decimal_marks:
        # A point may group thousands only where commas are decimal, as semicolons suggest.
        undecided = {text for text in doubtful if "," in text or semicolons}
        _refuse_if_order_depends_on(undecided, values, first_seen)
    return values


def _refuse_if_order_depends_on(
    undecided: set[str], values: dict[str, Number], first_seen: Mapping[str, int]
) -> None:
    otherwise = values | {text: _as_thousands(text) for text in undecided}
    if undecided and _ranks(values.values()) != _ranks(otherwise.values()):
        line, text = min((first_seen[text], text) for text in undecided)
        raise FigureError(
            f"{quoted(text)} may be a decimal or thousands;"
            " write it without the separator, or with a fourth decimal",
            line,
        )


def near_misses(values: Mapping[str, Number], first_seen: Mapping[str, int]) -> Iterator[str]:
    """Warnings for numbers that a program's rounding has probably pulled apart."""
    floats = {
        text
        for text, value in values.items()
        if len(text) >= _FLOAT_LENGTH and not isinstance(value, int)
    }
    if not floats:
        return
    for low, high in pairwise(sorted(values, key=lambda text: values[text])):
        if low not in floats and high not in floats:
            continue
        size = max(values[high], -values[low])
        if 0 < values[high] - values[low] < _ROUNDING_ERROR * size:
            line = first_seen[low if low in floats else high]
            yield f"line {line}: {quoted(low)} and {quoted(high)} differ, so lines may not meet"


def _as_thousands(text: str) -> int:
    return int(text.replace(".", "").replace(",", ""))


def _ranks(values: Iterable[Number]) -> list[int]:
    listed = list(values)
    rank = {value: position for position, value in enumerate(sorted(set(listed)))}
    return [rank[value] for value in listed]


def _decimal_mark(text: str) -> str | None:
    """The last mark is the decimal one, unless it repeats and so groups thousands."""
    last = max(text.rfind("."), text.rfind(","))
    if last < 0:
        return None
    mark = text[last]
    return mark if text.count(mark) == 1 else _OTHER_MARK[mark]


def _value(text: str, line: int) -> Number:
    if len(text) > MAX_DIGITS:
        raise FigureError(f"{quoted(text)} is longer than {MAX_DIGITS} digits", line)
    if text.isascii() and text.isdigit():
        return int(text)
    if re.search(_NOT_FINITE, text, re.IGNORECASE) or re.search("/0+$", text):
        raise FigureError(f"{quoted(text)} is not a finite number", line)
    thousands_mark = _OTHER_MARK[_decimal_mark(text) or "."]
    badly_grouped = re.search(rf"{re.escape(thousands_mark)}(?!\d{{3}}\b)", text)
    if badly_grouped or not NUMBER.fullmatch(text):
        raise FigureError(f"{quoted(text)} is not a number", line)
    _, _, exponent = text.lower().partition("e")
    if exponent and abs(int(exponent)) > MAX_DIGITS:
        raise FigureError(f"{quoted(text)} is longer than {MAX_DIGITS} digits", line)
    ungrouped = re.sub(f"[ '’{thousands_mark}]", "", text)
    return exact(ungrouped.replace(",", "."))


def spell(number: Number) -> str:
    """An exact decimal, or a fraction such as 1/3 where none exists."""
    if isinstance(number, int):
        return str(number)
    places = number.denominator.bit_length()  # enough, if its only factors are 2 and 5
    scaled: Fraction = abs(number) * 10**places
    if scaled.denominator != 1:
        return str(number)
    digits = str(scaled.numerator).rjust(places + 1, "0")
    sign = "-" if number < 0 else ""
    return f"{sign}{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")

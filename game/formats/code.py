"""Share codes: the figure itself in a few typeable characters. docs/figures.md has the format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from math import lcm

from game.formats.reading import MAX_DIGITS, FigureError, Reading, finish, quoted
from game.puzzle import Figure
from game.puzzle.geometry import Number, common_unit, exact

ALPHABET = "23456789ACDEFHJKMNPQRTUWXY"  # no 0 O, 1 I L, nor B G S V Z, which pass for 8 6 5 U 2
PREFIX = "HMR"
VERSION = "A"
CHECK_LENGTH = 4
# A prime, so no single wrong character keeps the remainder. It lies far from a power of 26,
# near which a code cut short by one character would often still add up.
CHECK_MODULUS = 300_007
MAX_LENGTH = 4000
MAX_BITS = 5 * MAX_LENGTH  # a character holds fewer than five
GROUP = 4
LARGEST = 10 ** (3 * MAX_DIGITS)

_SPACING = re.compile(r"[\s\-‐‑–—−\"'`<>“”]")
_CODE_START = re.compile(rf"\b{PREFIX}{VERSION}(?:\W{{0,2}}[{ALPHABET}]{{4}}){{2}}", re.IGNORECASE)
_TOO_LARGE = f"too large for a code of {MAX_LENGTH:,} characters; share it as a file"
_DAMAGED = "this code does not add up: a character is mistyped or missing"


def looks_like_code(text: str) -> bool:
    """Lenient, so that a slip in the prefix is reported as a slip."""
    bare = _SPACING.sub("", text[: 4 * MAX_LENGTH]).upper().removesuffix(".")
    wrong = sum(a != b for a, b in zip(bare.ljust(len(PREFIX)), PREFIX, strict=False))
    if wrong == 0:
        return sum(not c.isalnum() for c in bare) <= 1
    return wrong == 1 and len(bare) >= 12 and set(bare[len(PREFIX) :]) <= set(ALPHABET)


def find_in(text: str) -> str | None:
    """A code among other words: up to the last word at which it adds up.

    If it never does, the likeliest text is returned, so that decoding can name the slip.
    """
    start = re.search(rf"\b{PREFIX}[{ALPHABET}]", text, re.IGNORECASE)
    if not start:
        return None
    rest, code = text[start.start() :][: 4 * MAX_LENGTH], ""
    found: str | None = (
        None if looks_like_code(text) or "-" not in rest[:5] else rest.split("\n")[0]
    )
    for word in re.findall(r"\w+", rest.upper()):
        code += word
        if len(code) > MAX_LENGTH or not set(word) <= set(ALPHABET):
            break
        if _checksum(code[:-CHECK_LENGTH]) == code[-CHECK_LENGTH:]:
            found = code
    return found


def read_code(text: str) -> Reading:
    """The first code in a text, with a warning for each other one."""
    found = find_in(text) or text
    figure = decode(found).figure
    return finish(figure.segments, _codes_besides(found, text))


def unread_codes(text: str, figure: Figure) -> Iterator[str]:
    """Warnings for the codes that stand beside a drawing or a table, except for its own."""
    if _CODE_START.search(text):
        own = ""
        with suppress(FigureError):
            own = encode(figure)
        yield from _codes_besides(own, text)


def _codes_besides(used: str, text: str) -> Iterator[str]:
    if characters := re.findall(r"\w", used):
        spaced = re.compile(r"\W*+".join(characters), re.IGNORECASE)
        text = spaced.sub(lambda copy: re.sub(r"\w", "?", copy[0]), text)
    for other in _CODE_START.finditer(text):
        line = text.count("\n", 0, other.start()) + 1
        yield f"line {line}: passed over the code that starts {quoted(other[0])}; open it alone"


def encode(figure: Figure) -> str:
    if not figure.segments:
        raise FigureError("the figure has no lines to put in a code")
    digits = ""
    for field in _fields(figure):
        digits += field
        if len(digits) > MAX_BITS:
            raise FigureError(_TOO_LARGE)
    body = PREFIX + VERSION + _spell(int(digits, 2))
    if len(body) + CHECK_LENGTH > MAX_LENGTH:
        raise FigureError(_TOO_LARGE)
    code = body + _checksum(body)
    return "-".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))


def decode(text: str) -> Reading:
    code = _SPACING.sub("", text).upper().removesuffix(".")
    if len(code) > MAX_LENGTH:
        raise FigureError(f"this code is too long; the limit is {MAX_LENGTH:,} characters")
    if not code.startswith(PREFIX):
        raise FigureError(f"this code is mistyped: every code starts with {PREFIX}")
    for position, character in enumerate(code, 1):
        if character not in ALPHABET:
            where = f"{quoted(character)} (character {position})"
            raise FigureError(f"this code is mistyped: no code holds {where}")
    body, check = code[:-CHECK_LENGTH], code[-CHECK_LENGTH:]
    if len(body) <= len(PREFIX + VERSION):
        raise FigureError("this code is cut short")
    if _checksum(body) != check:
        raise FigureError(_DAMAGED)
    if body[len(PREFIX)] != VERSION:
        raise FigureError("this code comes from a newer version of the game")
    reader = _BitReader(f"{_number(body[len(PREFIX + VERSION) :]):b}"[1:])
    xs, ys = reader.axis(), reader.axis()
    segments = [(a, y, b, y) for y, a, b in reader.lines(ys, xs)]
    segments += [(x, a, x, b) for x, a, b in reader.lines(xs, ys)]
    if not reader.spent:
        raise FigureError(_DAMAGED)
    return finish(segments)


def _number(characters: str) -> int:
    value = 0
    for character in characters:
        value = value * len(ALPHABET) + ALPHABET.index(character)
    return value


def _spell(value: int) -> str:
    characters = []
    while value:
        value, digit = divmod(value, len(ALPHABET))
        characters.append(ALPHABET[digit])
    return "".join(reversed(characters))


def _checksum(body: str) -> str:
    remainder = 0
    for character in body:
        remainder = (remainder * len(ALPHABET) + ALPHABET.index(character)) % CHECK_MODULUS
    return _spell(remainder).rjust(CHECK_LENGTH, ALPHABET[0])


def _gamma(positive: int) -> str:
    """Elias gamma: the number in binary, after one zero for each digit beyond the first."""
    return f"{positive:0{2 * positive.bit_length() - 1}b}"


def _rank_width(values: Sequence[Number]) -> int:
    return max(1, (len(values) - 1).bit_length())


def _spelled_ranks(values: Sequence[Number]) -> dict[Number, str]:
    return {value: f"{rank:0{_rank_width(values)}b}" for rank, value in enumerate(values)}


def _fields(figure: Figure) -> Iterator[str]:
    """The payload's bits, a field at a time, so that a huge figure is never spelled in full."""
    xs, ys = figure.xs, figure.ys
    yield "1"
    yield from _axis_bits(xs)
    yield from _axis_bits(ys)
    for lines, across, along in ((figure.horizontals, ys, xs), (figure.verticals, xs, ys)):
        at, ends = _spelled_ranks(across), _spelled_ranks(along)
        yield _gamma(len(lines) + 1)
        yield from (at[line.at] + ends[line.start] + ends[line.end] for line in lines)


def _axis_bits(values: Sequence[Number]) -> Iterator[str]:
    first, gaps = values[0], [b - a for a, b in pairwise(values)]
    # Unlike fractions make the unit's denominator grow with every gap.
    denominators = accumulate((gap.denominator for gap in gaps), lcm)
    if any(denominator.bit_length() > MAX_BITS for denominator in denominators):
        raise FigureError(_TOO_LARGE)
    unit = common_unit(gaps)
    folded = 2 * abs(first.numerator) + (first >= 0)
    head = folded, first.denominator, unit.numerator, unit.denominator, len(values)
    yield from map(_gamma, head)
    yield from (_gamma(gap // unit) for gap in gaps)


class _BitReader:
    def __init__(self, digits: str) -> None:
        self._digits = digits
        self._at = 0

    @property
    def spent(self) -> bool:
        return self._at == len(self._digits)

    def _take(self, width: int) -> int:
        self._at += width
        if width < 1 or self._at > len(self._digits):
            raise FigureError(_DAMAGED)
        return int(self._digits[self._at - width : self._at], 2)

    def _gamma(self) -> int:
        zeros = self._digits.find("1", self._at) - self._at
        return self._take(2 * zeros + 1)

    def _pick(self, values: Sequence[Number]) -> Number:
        rank = self._take(_rank_width(values))
        if rank >= len(values):
            raise FigureError(_DAMAGED)
        return values[rank]

    def axis(self) -> list[Number]:
        size, positive = divmod(self._gamma(), 2)
        first = exact(f"{size if positive else -size}/{self._gamma()}")
        unit = exact(f"{self._gamma()}/{self._gamma()}")
        gaps = [self._gamma() * unit for _ in range(self._gamma() - 1)]
        values = list(accumulate(gaps, initial=first))
        if any(max(abs(value.numerator), value.denominator) > LARGEST for value in values):
            raise FigureError("this code holds an absurdly long number")
        return values

    def lines(self, across: Sequence[Number], along: Sequence[Number]) -> list[Sequence[Number]]:
        return [
            (self._pick(across), self._pick(along), self._pick(along))
            for _ in range(self._gamma() - 1)
        ]

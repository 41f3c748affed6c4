"""Share codes: the figure itself in a few typeable characters. docs/figures.md has the format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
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
MAX_SPACED_LENGTH = 4 * MAX_LENGTH  # with the spaces and hyphens that may stand in a code
GROUP = 4  # characters between hyphens
LARGEST = 10 ** (3 * MAX_DIGITS)  # numerator or denominator
SHORTEST_MISTYPED = 12  # characters; a shorter text with a wrong prefix is taken for a word

_SPACING = re.compile(r"[\s\-‐‑–—−\"'`<>“”]")
_CODE_START = re.compile(rf"\b{PREFIX}{VERSION}(?:\W{{0,2}}[{ALPHABET}]{{4}}){{2}}", re.IGNORECASE)
_TOO_LARGE = f"too large for a code of {MAX_LENGTH:,} characters; share it as a file"
_DAMAGED = "this code does not add up: a character is mistyped or missing"


def looks_like_code(text: str) -> bool:
    """Whether the text is one code. Lenient, so that a slip in the prefix is reported as a slip."""
    bare = _bare(text[:MAX_SPACED_LENGTH])
    prefix, rest = bare[: len(PREFIX)].ljust(len(PREFIX)), bare[len(PREFIX) :]
    if prefix == PREFIX:
        stray_signs = sum(not character.isalnum() for character in rest)
        return stray_signs <= 1
    slips = sum(typed != wanted for typed, wanted in zip(prefix, PREFIX, strict=True))
    return slips == 1 and len(bare) >= SHORTEST_MISTYPED and set(rest) <= set(ALPHABET)


def _bare(text: str) -> str:
    """In capitals, without spacing, quotes or a closing full stop."""
    return _SPACING.sub("", text).upper().removesuffix(".")


def find_in(text: str) -> str | None:
    """A code among other words: up to the last word at which it adds up.

    If it never does, the likeliest text is returned, so that decoding can name the slip.
    """
    start = re.search(rf"\b{PREFIX}[{ALPHABET}]", text, re.IGNORECASE)
    if not start:
        return None
    rest = text[start.start() : start.start() + MAX_SPACED_LENGTH]
    code = ""
    found: str | None = None
    for word in re.findall(r"\w+", rest.upper()):
        code += word
        if len(code) > MAX_LENGTH or not set(word) <= set(ALPHABET):
            break
        if _checksum(code[:-CHECK_LENGTH]) == code[-CHECK_LENGTH:]:
            found = code
    if found:
        return found
    is_hyphenated = "-" in rest[: GROUP + 1]
    if is_hyphenated and not looks_like_code(text):
        return rest.split("\n")[0]
    return None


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
    """Warnings for the codes in the text, once every copy of the one in use is blotted out."""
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
    code = _bare(text)
    if len(code) > MAX_LENGTH:
        raise FigureError(f"this code is too long; the limit is {MAX_LENGTH:,} characters")
    if not code.startswith(PREFIX):
        raise FigureError(f"this code is mistyped: every code starts with {PREFIX}")
    for position, character in enumerate(code, 1):
        if character not in ALPHABET:
            raise FigureError(
                f"this code is mistyped: no code holds {quoted(character)} (character {position})"
            )
    body, check = code[:-CHECK_LENGTH], code[-CHECK_LENGTH:]
    if len(body) <= len(PREFIX + VERSION):
        raise FigureError("this code is cut short")
    if _checksum(body) != check:
        raise FigureError(_DAMAGED)
    if body[len(PREFIX)] != VERSION:
        raise FigureError("this code comes from a newer version of the game")
    payload = _number(body.removeprefix(PREFIX + VERSION))
    reader = _BitReader(f"{payload:b}"[1:])  # the leading 1 is there only to keep zeros after it
    xs = reader.axis()
    ys = reader.axis()
    segments = [(start, y, end, y) for y, start, end in reader.lines(ys, xs)]
    segments += [(x, start, x, end) for x, start, end in reader.lines(xs, ys)]
    if not reader.is_finished:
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
    """How many bits it takes to say which of the values is meant."""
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
    signed = 2 * abs(first.numerator)
    if first >= 0:
        signed += 1  # the lowest bit is the sign
    for number in (signed, first.denominator, unit.numerator, unit.denominator, len(values)):
        yield _gamma(number)
    yield from (_gamma(gap // unit) for gap in gaps)


class _BitReader:
    """Reads back what `_fields` wrote."""

    def __init__(self, digits: str) -> None:
        self._digits = digits
        self._at = 0

    @property
    def is_finished(self) -> bool:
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

    def _over_denominator(self, numerator: int) -> Number:
        return exact(Fraction(numerator, self._gamma()))

    def axis(self) -> list[Number]:
        size, is_positive = divmod(self._gamma(), 2)
        first = self._over_denominator(size if is_positive else -size)
        unit = self._over_denominator(self._gamma())
        count = self._gamma()
        gaps = [self._gamma() * unit for _ in range(count - 1)]
        values = list(accumulate(gaps, initial=first))
        if any(max(abs(value.numerator), value.denominator) > LARGEST for value in values):
            raise FigureError("this code holds an absurdly long number")
        return values

    def lines(self, across: Sequence[Number], along: Sequence[Number]) -> list[Sequence[Number]]:
        """Where each line lies, starts and ends."""
        count = self._gamma() - 1
        return [(self._pick(across), self._pick(along), self._pick(along)) for _ in range(count)]

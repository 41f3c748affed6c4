"""One row of a drawing as bit masks, in which bit x stands for column x.

A character has an arm for each way in which it reaches. A dash has arms to the left and right,
and a bar up and down. A mark, such as + or ┌, has both kinds of arm, and so makes a corner.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

DASHES = "-=–—―−‒‐‑"
BARS = "|¦ǀ∣"
OVERLINES = "‾¯"
SLASHES = "/╱／╳"
BACKSLASHES = "\\╲＼╳"
BOX_DRAWING = "\u2500-\u2570\u2574-\u257f"  # ranges for a pattern; they leave out the diagonals
LINE_CHARACTER = re.compile(f"[{re.escape(DASHES + BARS)}_+{OVERLINES}{BOX_DRAWING}]")
ALPHANUMERIC = r"[^\W_]"

_BOX_DRAWING_BLOCK = range(0x2500, 0x2580)
_IDEOGRAPHIC_SPACE = "\u3000"
_DASH = f"[{re.escape(DASHES)}─]"
_SHORT_WORD = rf"(?<!{ALPHANUMERIC}){ALPHANUMERIC}{{1,3}}+(?!{ALPHANUMERIC})['′]?"
_SHORT_LABEL = re.compile(rf"{_SHORT_WORD}|[*#•·.,:'`/\\]")
_TOP_CORNER = re.compile(rf"[.,/](?={_DASH})|(?<={_DASH})[.,\\]")
_BOTTOM_CORNER = re.compile(rf"(?<!\w)['`\\](?={_DASH})|(?<={_DASH})['`/]")
_COLON = re.compile(rf":(?<!\w:)(?<!{_DASH}:)(?!{_DASH})")  # not after a word, nor beside a dash
_SIGN = rf"[^\w\s+{re.escape(DASHES + BARS)}{OVERLINES}{BOX_DRAWING}]"
_SIGNS = re.compile(rf"(?<!{ALPHANUMERIC})(?:{_SIGN}++|[Il])(?!{ALPHANUMERIC})")
# A slash with a letter or digit on both sides belongs to a label, as in "I/O".
_RISING = re.compile(rf"(?<!{ALPHANUMERIC})[{SLASHES}]|[{SLASHES}](?!{ALPHANUMERIC})")
_FALLING = re.compile(
    rf"(?<!{ALPHANUMERIC})[{re.escape(BACKSLASHES)}]|[{re.escape(BACKSLASHES)}](?!{ALPHANUMERIC})"
)


class Glyphs(NamedTuple):
    """A row's characters: the columns that have each arm, and those that hold each kind."""

    left: int = 0
    right: int = 0
    up: int = 0
    down: int = 0
    underscores: int = 0
    overlines: int = 0
    labels: int = 0  # short words and signs such as *, which may mark a corner
    blanks: int = ~0  # every column beyond the end of the row is blank too
    pluses: int = 0
    colons: int = 0
    signs: int = 0  # no line character and no part of a word, but perhaps meant as a line: ~ # ! *
    top_corners: int = 0  # round ones, such as the dots of ".--."
    bottom_corners: int = 0
    rising: int = 0  # slashes
    falling: int = 0  # backslashes

    @property
    def sideways(self) -> int:
        return self.left | self.right

    @property
    def upright(self) -> int:
        return self.up | self.down

    @property
    def arms(self) -> int:
        return self.left | self.right | self.up | self.down

    @property
    def marks(self) -> int:
        return (self.left | self.right) & (self.up | self.down)

    @property
    def dashes(self) -> int:
        return self.left & self.right & ~self.marks

    @property
    def bars(self) -> int:
        return self.up & self.down & ~self.marks

    def with_arms(self, left: int = 0, right: int = 0, up: int = 0, down: int = 0) -> "Glyphs":
        if not (left or right or up or down):
            return self
        return self._replace(
            left=self.left | left, right=self.right | right, up=self.up | up, down=self.down | down
        )

    def with_marks(self, marks: int) -> "Glyphs":
        return self.with_arms(left=marks, right=marks, up=marks, down=marks)


BLANK = Glyphs()


@cache
def _characters_by_arm() -> dict[str, set[str]]:
    """The characters that reach LEFT, RIGHT, UP and DOWN."""
    reaching = {
        "LEFT": {"+", *DASHES},
        "RIGHT": {"+", *DASHES},
        "UP": {"+", *BARS},
        "DOWN": {"+", *BARS},
    }
    # Unicode's names say which way each box-drawing character reaches.
    for character in filter(LINE_CHARACTER.match, map(chr, _BOX_DRAWING_BLOCK)):
        name = unicodedata.name(character)
        words = name.replace("HORIZONTAL", "LEFT RIGHT").replace("VERTICAL", "UP DOWN").split()
        for arm, characters in reaching.items():
            if arm in words:
                characters.add(character)
    return reaching


def read_glyphs(text: str) -> Glyphs:
    backwards = text[::-1]  # a binary number is written with its highest bit first
    present = set(text)

    def columns_holding(characters: set[str]) -> int:
        if present.isdisjoint(characters):
            return 0
        digits = {ord(c): "1" if c in characters else "0" for c in present}
        return int(backwards.translate(digits), 2)

    reaching = _characters_by_arm()
    filled = columns_holding(present - {" "})
    row = Glyphs(
        left=columns_holding(reaching["LEFT"]),
        right=columns_holding(reaching["RIGHT"]),
        up=columns_holding(reaching["UP"]),
        down=columns_holding(reaching["DOWN"]),
        underscores=columns_holding({"_"}),
        overlines=columns_holding(set(OVERLINES)),
        blanks=~filled,
        pluses=columns_holding({"+"}),
    )
    has_only_lines = filled == (row.arms | row.underscores)
    if has_only_lines:
        return row
    return row._replace(
        labels=_columns_matching(_SHORT_LABEL, text),
        signs=_columns_matching(_SIGNS, text),
        colons=_columns_matching(_COLON, text) if ":" in present else 0,
        top_corners=_columns_matching(_TOP_CORNER, text) if row.left else 0,
        bottom_corners=_columns_matching(_BOTTOM_CORNER, text) if row.left else 0,
        rising=_columns_matching(_RISING, text) if present & set(SLASHES) else 0,
        falling=_columns_matching(_FALLING, text) if present & set(BACKSLASHES) else 0,
    )


def _columns_matching(pattern: re.Pattern[str], text: str) -> int:
    blotted, matches = pattern.subn(lambda match: "\0" * len(match[0]), text)
    if matches == 0:
        return 0
    digits = re.sub("[^\0]", "0", blotted).replace("\0", "1")
    return int(digits[::-1], 2)


def on_screen(text: str, tab: int, wide: bool) -> str:
    """The row with one character a column: tabs expanded, accents dropped, wide ones doubled."""
    if not text.isascii():
        columns = []
        for character in text:
            if not unicodedata.combining(character):
                is_wide = wide and unicodedata.east_asian_width(character) in ("W", "F")
                columns.append(character * 2 if is_wide else character)
        text = "".join(columns).replace(_IDEOGRAPHIC_SPACE, " ")
    return text.expandtabs(tab)


def right_of(mask: int, distance: int = 1) -> int:
    """The columns that lie just to the right of these."""
    return mask << distance


def left_of(mask: int, distance: int = 1) -> int:
    """The columns that lie just to the left of these."""
    return mask >> distance


def beside(mask: int) -> int:
    """The columns that have one of these on either side."""
    return (mask << 1) | (mask >> 1)


def between(on_left: int, on_right: int) -> int:
    """The columns that have one of the first on their left and one of the second on their right."""
    return (on_left << 1) & (on_right >> 1)


def entered_from_left(sources: int, passable: int) -> int:
    """The passable columns that lines reach by running to the right from the sources."""
    entries = right_of(sources) & passable
    # Adding an entry sends a carry along its run, which clears the bits that it passes.
    cleared = passable & ~(passable + entries)
    return cleared | entries


def entered_from_right(sources: int, passable: int) -> int:
    """The same to the left. A carry runs one way only, so the row is mirrored for it."""
    if not (left_of(sources) & passable):
        return 0
    width = (passable | sources).bit_length()

    def mirrored(mask: int) -> int:
        return int(f"{mask:0{width}b}"[::-1], 2)

    return mirrored(entered_from_left(mirrored(sources), mirrored(passable)))


def positions(mask: int) -> list[int]:
    """Like `crossings.bits`, but linear in the length of a very long row."""
    if not mask:
        return []
    lowest_first = f"{mask:b}"[::-1]
    return [match.start() for match in re.finditer("1", lowest_first)]


def runs(mask: int) -> Iterator[tuple[int, int]]:
    """The first and last column of each unbroken run."""
    firsts = mask & ~right_of(mask)
    lasts = mask & ~left_of(mask)
    return zip(positions(firsts), positions(lasts), strict=True)

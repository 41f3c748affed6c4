"""One row of a drawing as bit masks, a bit for each column."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

DASHES = "-=–—―−‒‐‑"
BARS = "|¦ǀ∣"
OVERLINES = "‾¯"
BOX_DRAWING = "\u2500-\u2570\u2574-\u257f"
INK = re.compile(f"[{re.escape(DASHES + BARS)}_+{OVERLINES}{BOX_DRAWING}]")
_SHORT_LABEL = re.compile(r"(?<![^\W_])[^\W_]{1,3}+(?![^\W_])['′]?|[*#•·.,:'`/\\]")

_DASH = f"[{re.escape(DASHES)}─]"
_TOP_CORNER = re.compile(rf"[.,/](?={_DASH})|(?<={_DASH})[.,\\]")
_BOTTOM_CORNER = re.compile(rf"(?<!\w)['`\\](?={_DASH})|(?<={_DASH})['`/]")
_COLON = re.compile(rf":(?<!\w:)(?<!{_DASH}:)(?!{_DASH})")
_SIGNS = re.compile(
    rf"(?<![^\W_])(?:[^\w\s+{re.escape(DASHES + BARS)}{OVERLINES}{BOX_DRAWING}]++|[Il])(?![^\W_])"
)


class Ink(NamedTuple):
    """The columns whose character reaches left, right, up or down, and what kind it is."""

    left: int = 0
    right: int = 0
    up: int = 0
    down: int = 0
    underscores: int = 0
    overlines: int = 0
    labels: int = 0  # short words and signs such as *, which may mark a corner
    blanks: int = -1
    pluses: int = 0
    colons: int = 0
    signs: int = 0  # neither ink nor part of a word, so perhaps meant as a line: ~ # ! *
    top_corners: int = 0  # round ones, such as the dots of ".--."
    bottom_corners: int = 0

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

    def with_arms(self, left: int = 0, right: int = 0, up: int = 0, down: int = 0) -> "Ink":
        if not left | right | up | down:
            return self
        return Ink(self.left | left, self.right | right, self.up | up, self.down | down, *self[4:])

    def with_marks(self, marks: int) -> "Ink":
        return self.with_arms(marks, marks, marks, marks)


BLANK = Ink()


@cache
def _arms() -> dict[str, str]:
    """Unicode's names say which way each box-drawing character reaches."""
    words = {
        "LEFT": "l",
        "RIGHT": "r",
        "UP": "u",
        "DOWN": "d",
        "HORIZONTAL": "lr",
        "VERTICAL": "ud",
    }
    arms = {"+": "lrud", "_": "_"} | dict.fromkeys(DASHES, "lr") | dict.fromkeys(BARS, "ud")
    for character in filter(INK.match, map(chr, range(0x2500, 0x2580))):
        arms[character] = "".join(words.get(w, "") for w in unicodedata.name(character).split())
    return arms


def read_ink(text: str) -> Ink:
    backwards = text[::-1]
    present = set(text)

    def mask(members: set[str]) -> int:
        if not members:
            return 0
        return int(backwards.translate({ord(c): "01"[c in members] for c in present}), 2)

    left, right, up, down, underscores = (
        mask({c for c in present if arm in _arms().get(c, "")}) for arm in "lrud_"
    )
    overlines, blanks = mask(present & set(OVERLINES)), ~mask(present - {" "})
    ink = Ink(left, right, up, down, underscores, overlines, 0, blanks, mask(present & {"+"}))
    if not ~blanks & ~(ink.arms | underscores):
        return ink
    return ink._replace(
        labels=_columns_of(_SHORT_LABEL, text),
        signs=_columns_of(_SIGNS, text),
        colons=_columns_of(_COLON, text) if ":" in present else 0,
        top_corners=_columns_of(_TOP_CORNER, text) if left else 0,
        bottom_corners=_columns_of(_BOTTOM_CORNER, text) if left else 0,
    )


def _columns_of(pattern: re.Pattern[str], text: str) -> int:
    blotted, found = pattern.subn(lambda match: "\0" * len(match[0]), text)
    return int(re.sub("[^\0]", "0", blotted[::-1]).replace("\0", "1"), 2) if found else 0


def on_screen(text: str, tab: int, wide: bool) -> str:
    """The row with one character per column: tabs expanded, accents folded in."""
    if not text.isascii():
        text = "".join(
            (c * 2 if wide and unicodedata.east_asian_width(c) in "WF" else c)
            for c in text
            if not unicodedata.combining(c)
        ).replace("\u3000", " ")
    return text.expandtabs(tab)


def positions(mask: int) -> list[int]:
    """Like `crossings.bits`, but linear in the length of a very long row."""
    return [match.start() for match in re.finditer("1", f"{mask:b}"[::-1])] if mask else []


def beside(mask: int) -> int:
    return mask << 1 | mask >> 1


def runs(mask: int) -> Iterator[tuple[int, int]]:
    return zip(positions(mask & ~(mask << 1)), positions(mask & ~(mask >> 1)), strict=True)

"""One row of a drawing as bit masks, a bit for each column."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

DASHES = "-=–—―−‒‐‑"
BARS = "|¦ǀ∣"
OVERLINES = "‾¯"
BOX_DRAWING = "\u2500-\u2570\u2574-\u257f"
INK = re.compile(f"[{re.escape(DASHES + BARS)}_+{OVERLINES}{BOX_DRAWING}]")
_SHORT_LABEL = re.compile(r"(?<![^\W_])[^\W_]{1,3}+(?![^\W_])['′]?|[*#•·.,:'`/\\]")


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

    @property
    def marks(self) -> int:
        return (self.left | self.right) & (self.up | self.down)

    @property
    def dashes(self) -> int:
        return self.left & self.right & ~self.marks

    @property
    def bars(self) -> int:
        return self.up & self.down & ~self.marks

    def with_marks(self, marks: int) -> "Ink":
        left, right, up, down = (arms | marks for arms in self[:4])
        return self._replace(left=left, right=right, up=up, down=down)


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
    blotted = _SHORT_LABEL.sub(lambda label: "\0" * len(label[0]), text)[::-1]
    labels = int(re.sub("[^\0]", "0", blotted).replace("\0", "1") or "0", 2)
    overlines, blanks = mask(present & set(OVERLINES)), ~mask(present - {" "})
    return Ink(left, right, up, down, underscores, overlines, labels, blanks)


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

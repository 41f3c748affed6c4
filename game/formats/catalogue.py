"""The built-in figures: assets/catalogue.json, and one file each in assets/figures."""

import json
import re
from functools import cache
from pathlib import Path

from game.play.puzzle import Puzzle
from game.puzzle import Figure, count_rectangles

DEFAULT = "tennis"
_MOST_LINES = 40  # a figure with more is no built-in one, so opening it need not load them all
_WHOLE_NUMBER_TABLE = r"#.*\n(?:\d+,\d+,\d+,\d+\n)+"  # under one comment line

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout keeps it alongside.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def entries() -> dict[str, dict[str, str]]:
    return dict(json.loads((ASSETS / "catalogue.json").read_bytes()))


@cache
def built_in(name: str) -> Puzzle:
    entry = entries()[name]
    text = (ASSETS / "figures" / entry["file"]).read_text(encoding="utf-8")
    if re.fullmatch(_WHOLE_NUMBER_TABLE, text):
        # The menu's first frame should not wait for the full readers to load.
        figure = Figure([*map(int, row.split(","))] for row in text.splitlines()[1:])
    else:
        from game.formats.text import read_text

        figure = read_text(text).figure
    colours = entry["court"], entry["surround"]
    return Puzzle(figure, entry["title"], colours, name, entry["lesson"])


@cache
def all_built_in() -> tuple[Puzzle, ...]:
    """From the fewest rectangles to the most."""
    return tuple(sorted(map(built_in, entries()), key=lambda p: count_rectangles(p.figure)))


def recognise(figure: Figure, title: str) -> Puzzle:
    """The built-in puzzle with exactly these lines, or a new one under this title."""
    candidates = map(built_in, entries() if len(figure.segments) <= _MOST_LINES else ())
    return next((p for p in candidates if p.figure == figure), Puzzle(figure, title))

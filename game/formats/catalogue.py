"""The built-in figures: assets/catalogue.json, and one file each in assets/figures."""

import json
from functools import cache
from pathlib import Path

from game.formats.decoding import split_lines
from game.formats.rows import table_rows
from game.formats.table import read_table
from game.play.puzzle import Puzzle
from game.puzzle import Figure, count_rectangles

DEFAULT = "tennis"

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
    if entry["file"].endswith(".csv"):
        figure = read_table(table_rows(split_lines(text))).figure
    else:
        from game.formats.text import read_text  # the menu's first frame needs only a table

        figure = read_text(text).figure
    colours = entry["court"], entry["surround"]
    return Puzzle(figure, entry["title"], colours, name, entry["lesson"])


@cache
def all_built_in() -> tuple[Puzzle, ...]:
    """From the fewest rectangles to the most."""
    return tuple(sorted(map(built_in, entries()), key=lambda p: count_rectangles(p.figure)))


def recognise(figure: Figure, title: str) -> Puzzle:
    """The built-in puzzle with exactly these lines, or a new one under this title."""
    return next((p for p in all_built_in() if p.figure == figure), Puzzle(figure, title))

"""The built-in figures: assets/catalogue.json, and one file each in assets/figures."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.formats.reading import Drawing
from game.formats.text import read_text
from game.play.puzzle import DEFAULT_COLOURS, Colours, Puzzle, goal_problem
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
    colours = entry["court"], entry["surround"]
    read = read_text(text)
    return Puzzle(
        read.figure, entry["title"], colours, name, entry["lesson"], typed=isinstance(read, Drawing)
    )


@cache
def all_built_in() -> tuple[Puzzle, ...]:
    """From the fewest rectangles to the most."""
    return tuple(sorted(map(built_in, entries()), key=lambda p: count_rectangles(p.figure)))


def recognise(
    figure: Figure, title: str, colours: Colours = DEFAULT_COLOURS, own: bool = False
) -> Puzzle:
    """The same lines are the same puzzle. A built-in one has its title, unless given its `own`."""
    known = next((p for p in all_built_in() if p.figure == figure), Puzzle(figure, title, colours))
    return replace(known, title=title) if own else known


def next_after(puzzle: Puzzle) -> Puzzle:
    """The next built-in figure by count. After the last comes the first."""
    figures, total = all_built_in(), count_rectangles(puzzle.figure)
    places = (n + 1 for n, known in enumerate(figures) if known.figure_key == puzzle.figure_key)
    easier = sum(count_rectangles(known.figure) <= total for known in figures)
    first = next(places, easier)
    following = (p.asking(puzzle.goal.squares) for p in figures[first:] + figures[:first])
    return next(p for p in following if not goal_problem(p))

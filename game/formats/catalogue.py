"""The built-in figures: assets/catalogue.json, and one file each in assets/figures."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.formats.reading import Drawing, Reading, finish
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
    colours = entry["court"], entry["surround"]
    reading = _read(ASSETS / "figures" / entry["file"])
    typed = isinstance(reading, Drawing)
    return Puzzle(reading.figure, entry["title"], colours, name, entry["lesson"], typed=typed)


def _read(path: Path) -> Reading:
    """The readers are slow to load, and the menu's figure is a plain table that needs none."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".csv":
        rows = [line.split(",") for line in text.splitlines() if not line.startswith("#")]
        return finish((int(x1), int(y1), int(x2), int(y2)) for x1, y1, x2, y2 in rows)
    from game.formats.text import read_text

    return read_text(text)


@cache
def all_built_in() -> tuple[Puzzle, ...]:
    """From the fewest rectangles to the most."""
    return tuple(sorted(map(built_in, entries()), key=lambda p: count_rectangles(p.figure)))


def recognise(
    figure: Figure, title: str, colours: Colours = DEFAULT_COLOURS, own: bool = False
) -> Puzzle:
    """The built-in puzzle with these lines, or else a new one. With `own`, the title is kept."""
    for known in all_built_in():
        if known.figure == figure:
            return replace(known, title=title) if own else known
    return Puzzle(figure, title, colours)


def next_after(puzzle: Puzzle) -> Puzzle:
    """The next built-in figure by count that suits the goal. After the last comes the first."""
    figures = all_built_in()
    keys = [known.figure_key for known in figures]
    if puzzle.figure_key in keys:
        first = keys.index(puzzle.figure_key) + 1
    else:
        total = count_rectangles(puzzle.figure)
        first = sum(count_rectangles(known.figure) <= total for known in figures)
    following = (known.asking(puzzle.goal.squares) for known in figures[first:] + figures[:first])
    return next(candidate for candidate in following if not goal_problem(candidate))


def easier_than(puzzle: Puzzle) -> Puzzle:
    """The last built-in figure with at most a third as many for the same goal, or the first."""
    squares = puzzle.goal.squares
    most = count_rectangles(puzzle.figure, squares=squares) / 3
    asked = (known.asking(squares) for known in all_built_in())
    playable = [known for known in asked if not goal_problem(known)]
    easier = [p for p in playable if count_rectangles(p.figure, squares=squares) <= most]
    return easier[-1] if easier else playable[0]

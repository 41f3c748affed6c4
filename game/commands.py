"""The commands that print and exit. None of them imports pygame."""

import os
import sys
import time
from argparse import Namespace
from pathlib import Path

from game.formats import catalogue
from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.saving import write_file
from game.formats.source import Opened, open_figure
from game.formats.table.numbers import spell
from game.formats.table.segments import write_table
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.count import count_in_parts
from game.puzzle.generate import LEVELS, distinct_figures
from game.puzzle.geometry import Number
from game.puzzle.rectangle import list_rectangles

PROGRESS_AFTER = 0.5  # seconds
DEFAULT_SHEET_COUNT = 4
DEFAULT_SHEET_LEVEL = 3


def warn(message: str) -> None:
    print(f"rectangles: warning: {message}", file=sys.stderr)


def open_with_warnings(argument: str) -> Opened:
    opened = open_figure(argument)
    for warning in opened.warnings:
        warn(warning)
    return opened


def list_figures() -> None:
    for puzzle in catalogue.all_built_in():
        print(puzzle.name)


def count(argument: str) -> None:
    print(_count_with_progress(open_with_warnings(argument).figure))


def _count_with_progress(figure: Figure) -> int:
    on_terminal = sys.stderr.isatty()
    due = time.monotonic() + PROGRESS_AFTER
    total, shown = 0, ""
    try:
        for part, done in count_in_parts(figure):
            total += part
            if on_terminal and time.monotonic() >= due:
                shown, due = f"Counting: {done:.0%}", time.monotonic() + 0.1
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
    return total


def solve(argument: str, as_json: bool) -> None:
    figure = open_with_warnings(argument).figure
    if not as_json:
        sys.stdout.writelines(f"{rectangle.name}\n" for rectangle in list_rectangles(figure))
        return
    # Written by hand so that it streams, and so that decimals never pass through a float.
    sys.stdout.write(f'{{"count": {_count_with_progress(figure)}, "rectangles": [')
    separator = ""
    for rectangle in list_rectangles(figure):
        box = ", ".join(map(_json_number, rectangle.box))
        sys.stdout.write(f'{separator}{{"name": "{rectangle.name}", "box": [{box}]}}')
        separator = ", "
    sys.stdout.write("]}\n")


def _json_number(number: Number) -> str:
    text = spell(number)
    return repr(float(number)) if "/" in text else text


def code(argument: str) -> None:
    opened = open_with_warnings(argument)
    try:
        print(encode(opened.figure))
    except FigureError as error:
        raise FigureError(error.cause, source=opened.source) from None


def generate(level: int, seed: int | None) -> None:
    sys.stdout.write(write_table(_generated(level, seed, 1)[0]))


def _generated(level: int, seed: int | None, how_many: int) -> list[Figure]:
    if level not in LEVELS:
        raise FigureError(f"--level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    return distinct_figures(
        level, int.from_bytes(os.urandom(4)) if seed is None else seed, how_many
    )


def worksheet(options: Namespace) -> None:
    from game.formats.worksheet.pages import MAX_FIGURES, make_worksheet

    path = Path(options.output)
    if os.path.lexists(path) and not options.force:
        raise FigureError("already exists; choose another name, or add --force", source=str(path))
    generating = (options.level, options.count, options.seed) != (None, None, None)
    wanted = (DEFAULT_SHEET_COUNT if options.count is None else options.count) * generating
    if generating and wanted < 1:
        raise FigureError(f"--count must be at least 1, not {wanted}")
    if len(options.figure) + wanted > MAX_FIGURES:
        raise FigureError(f"a worksheet holds at most {MAX_FIGURES} figures")
    names = options.figure or ([] if generating else [catalogue.DEFAULT])
    puzzles = [open_with_warnings(name).puzzle() for name in names]
    if generating:
        level = DEFAULT_SHEET_LEVEL if options.level is None else options.level
        puzzles += [Puzzle(f, f"Level {level}") for f in _generated(level, options.seed, wanted)]
    sheet = make_worksheet(puzzles, options.title, options.paper)
    for warning in sheet.warnings:
        warn(warning)
    try:
        write_file(path, sheet.pdf, replace=options.force)
    except OSError as error:
        raise FigureError(f"cannot be written: {error.strerror}", source=str(path)) from None

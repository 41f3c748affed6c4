"""The commands that print and exit. None of them imports pygame."""

import os
import sys
import time
from argparse import Namespace
from pathlib import Path

from game.formats import catalogue
from game.formats.code import encode
from game.formats.drawing.sketch import ROW_HEIGHT
from game.formats.reading import FigureError
from game.formats.saving import write_file
from game.formats.source import Opened, open_figure
from game.formats.table.numbers import spell
from game.formats.table.segments import write_table
from game.formats.worksheet import MAX_FIGURES
from game.play.match.court import rally_problem
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle import Figure, count_rectangles
from game.puzzle.count import count_in_parts
from game.puzzle.generate import LEVELS, distinct_figures
from game.puzzle.geometry import Number, Point, exact
from game.puzzle.rectangle import list_rectangles
from game.puzzle.squares import in_cells, repeating_cell

PROGRESS_AFTER = 0.5  # seconds
PROGRESS_EVERY = 0.1  # seconds
MOST_CROSSINGS = 1_200_000  # a few seconds of counting squares
DEFAULT_FOR_SQUARES = "chessboard"  # the tennis court has none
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


def open_for_goal(argument: str, squares: bool | None, in_window: bool = False) -> Opened:
    """Where squares matter, this refuses a huge figure and says what a drawing's square is."""
    opened = open_with_warnings(argument)._replace(squares=squares)
    if squares is None:
        return opened
    if opened.figure.crossings.node_count > MOST_CROSSINGS:
        cause = f"squares are told apart only up to {MOST_CROSSINGS:,} crossings"
        raise FigureError(cause, source=opened.source)
    if opened.tracing and not in_window:  # where the player can choose a square
        from game.formats.picture.tracing import NO_PROPORTIONS, SQUARES_ASSUMED

        if not opened.tracing.has_proportions:
            raise FigureError(NO_PROPORTIONS, source=opened.source)
        if opened.tracing.assumes_squares:
            warn(f"{opened.source}: {SQUARES_ASSUMED}")
    if opened.typed:
        width, height = repeating_cell(opened.figure)
        columns = counted(int(width), "column")
        rows = counted(max(1, int(height) // ROW_HEIGHT), "row")
        warn(
            f"{opened.source}: a drawing has no true proportions,"
            f" so {columns} by {rows} is taken as a square"
        )
    return opened


def open_for_window(options: Namespace) -> Opened | None:
    """An unfit figure is refused before a window opens. None leaves the figure to the game."""
    argument, squares = getattr(options, "figure", None), getattr(options, "squares", None)
    if argument is None and squares:
        argument = DEFAULT_FOR_SQUARES
    if argument is None:
        return None
    opened = open_for_goal(argument, squares, in_window=True)
    if not opened.tracing:  # a picture can still be cropped or corrected
        opened.puzzle(editing=options.command == "edit")
        if options.command == "match" and (problem := rally_problem(opened.figure)):
            raise FigureError(problem, source=opened.source)
    return opened


def _measured(argument: str, squares: bool | None) -> tuple[Figure, Point]:
    """The figure in units in which its squares are square, and the size of those units."""
    opened = open_for_goal(argument, squares)
    if squares is None or not opened.typed:
        return opened.figure, (1, 1)
    return in_cells(opened.figure), repeating_cell(opened.figure)


def count(argument: str, squares: bool | None) -> None:
    figure, _ = _measured(argument, squares)
    print(_count_with_progress(figure, squares))


def _count_with_progress(figure: Figure, squares: bool | None) -> int:
    if squares is not None:
        return count_rectangles(figure, squares=squares)
    on_terminal = sys.stderr.isatty()
    due = time.monotonic() + PROGRESS_AFTER
    total, shown = 0, ""
    try:
        for part, done in count_in_parts(figure):
            total += part
            if on_terminal and time.monotonic() >= due:
                shown = f"Counting: {done:.0%}"
                due = time.monotonic() + PROGRESS_EVERY
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
    return total


def solve(argument: str, as_json: bool, squares: bool | None) -> None:
    figure, (width, height) = _measured(argument, squares)
    if not as_json:
        sys.stdout.writelines(
            f"{rectangle.name}\n" for rectangle in list_rectangles(figure, squares)
        )
        return
    # Written by hand so that it streams, and so that decimals never pass through a float.
    sys.stdout.write(f'{{"count": {_count_with_progress(figure, squares)}, "rectangles": [')
    separator = ""
    for rectangle in list_rectangles(figure, squares):
        x1, y1, x2, y2 = rectangle.box
        in_own_units = x1 * width, y1 * height, x2 * width, y2 * height
        box = ", ".join(_json_number(exact(number)) for number in in_own_units)
        sys.stdout.write(f'{separator}{{"name": "{rectangle.name}", "box": [{box}]}}')
        separator = ", "
    sys.stdout.write("]}\n")


def _json_number(number: Number) -> str:
    """The exact decimal, or the nearest float for a number such as 1/3 that has none."""
    text = spell(number)
    return repr(float(number)) if "/" in text else text


def code(argument: str) -> None:
    opened = open_with_warnings(argument)
    try:
        print(encode(opened.figure))
    except FigureError as error:
        raise FigureError(error.cause, source=opened.source) from None


def generate(level: int, seed: int | None) -> None:
    [figure] = _generated(level, seed, how_many=1)
    sys.stdout.write(write_table(figure))


def _generated(
    level: int, seed: int | None, how_many: int, squares: bool | None = None
) -> list[Figure]:
    if level not in LEVELS:
        raise FigureError(f"--level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    if seed is None:
        seed = int.from_bytes(os.urandom(4))
    return distinct_figures(level, seed, how_many, squares)


def worksheet(options: Namespace) -> None:
    from game.formats.worksheet.pages import make_worksheet  # the PDF library is slow to load

    path = Path(options.output)
    if os.path.lexists(path) and not options.force:
        raise FigureError("already exists; choose another name, or add --force", source=str(path))
    sheet = make_worksheet(
        _sheet_puzzles(options),
        options.title,
        options.paper,
        pictured=options.key == "pictures",
        letters=options.letters,
    )
    for warning in sheet.warnings:
        warn(warning)
    try:
        write_file(path, sheet.pdf, replace=options.force)
    except OSError as error:
        raise FigureError(f"cannot be written: {error.strerror}", source=str(path)) from None


def _sheet_puzzles(options: Namespace) -> list[Puzzle]:
    """The named figures, then the generated ones. With neither, the default figure."""
    squares = options.squares
    named = [(name, squares) for name in options.figure]
    named += [(name, True) for name in options.add_squares]
    how_many = _number_to_generate(options)
    if len(named) + how_many > MAX_FIGURES:
        raise FigureError(f"a worksheet holds at most {MAX_FIGURES} figures")
    if not named and how_many == 0:
        named = [(catalogue.DEFAULT, squares)]
    puzzles = [open_for_goal(name, goal).puzzle() for name, goal in named]
    if how_many > 0:
        level = DEFAULT_SHEET_LEVEL if options.level is None else options.level
        for figure in _generated(level, options.seed, how_many, squares):
            puzzles.append(Puzzle(figure, f"Level {level}").asking(squares))
    return puzzles


def _number_to_generate(options: Namespace) -> int:
    if options.count is None:
        is_asked_for = options.level is not None or options.seed is not None
        return DEFAULT_SHEET_COUNT if is_asked_for else 0
    if options.count < 1:
        raise FigureError(f"--count must be at least 1, not {options.count}")
    return int(options.count)

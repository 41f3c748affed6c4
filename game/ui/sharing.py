"""Handing a figure on: as a code, a worksheet or a table. Each says what it did."""

from collections.abc import Callable

from game import TITLE
from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.saving import write_numbered
from game.formats.table import write_table
from game.play.puzzle import Puzzle, play_problem
from game.ui.context import Context
from game.ui.window import copy_text

LONGEST_SHOWN_CODE = 120


def copy(context: Context, text: str, confirmation: str) -> None:
    if copy_text(text):
        context.notices.tell(confirmation)
    else:
        context.notices.warn(f"The clipboard is not available. Here is the text: {text}")


def copy_code(context: Context, puzzle: Puzzle) -> None:
    try:
        code = encode(puzzle.figure)
    except FigureError as error:
        context.notices.warn(f"No code: {error}.")
        return
    shown = f"\n{code}" if len(code) <= LONGEST_SHOWN_CODE else ""
    copy(context, code, f"Code copied. Anyone can open it in the game with Ctrl+V.{shown}")


def print_worksheet(context: Context, puzzle: Puzzle) -> None:
    if problem := play_problem(puzzle.figure):
        context.notices.warn(f"Nothing to print: {problem}.")
        return
    paper = context.settings.paper

    def make() -> bytes:
        from game.formats.worksheet import make_worksheet

        sheet = make_worksheet([puzzle], TITLE, paper)
        for warning in sheet.warnings:
            context.notices.warn(f"On the worksheet, {warning}.")
        return sheet.pdf

    context.notices.tell("Making the worksheet…")
    context.in_background(lambda: _save(context, "worksheet", ".pdf", make))


def export_table(context: Context, puzzle: Puzzle) -> None:
    _save(context, "figure", ".csv", lambda: f"x1,y1,x2,y2\n{write_table(puzzle.figure)}".encode())


def _save(context: Context, kind: str, suffix: str, make: Callable[[], bytes]) -> None:
    folder = context.world.exports
    try:
        path = write_numbered(folder, kind, suffix, make())
    except OSError as error:
        context.notices.warn(f"The {kind} could not be saved in {folder}: {error.strerror}.")
    else:
        context.notices.tell(f"The {kind} is saved as {path}")

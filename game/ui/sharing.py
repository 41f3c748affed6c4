"""Handing a figure on: as a code, a worksheet or a table. Each says what it did."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import TITLE
from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.saving import write_numbered
from game.formats.table import write_table
from game.play.puzzle import Puzzle, play_problem
from game.puzzle import Figure
from game.ui.context import Context
from game.ui.window import copy_text

LONGEST_SHOWN_CODE = 120

Saved = tuple[Path, list[str]]  # with any warnings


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
    # A figure derives its parts on first use, so the thread gets a copy of its own.
    own, paper = replace(puzzle, figure=Figure(puzzle.figure.segments)), context.settings.paper

    def make() -> Saved:
        from game.formats.worksheet import make_worksheet

        sheet = make_worksheet([own], TITLE, paper)
        return write_numbered(context.world.exports, "worksheet", ".pdf", sheet.pdf), sheet.warnings

    context.notices.progress("Making the worksheet…")
    context.jobs.start(make, partial(_report, context, "worksheet"))


def export_table(context: Context, puzzle: Puzzle) -> None:
    table = f"x1,y1,x2,y2\n{write_table(puzzle.figure)}".encode()
    save = partial(write_numbered, context.world.exports, "figure", ".csv", table)
    _report(context, "figure", lambda: (save(), []))


def _report(context: Context, kind: str, saving: Callable[[], Saved]) -> None:
    notices, folder = context.notices, context.world.exports
    try:
        path, warnings = saving()
    except OSError as error:
        notices.warn(f"The {kind} could not be saved in {folder}: {error.strerror}.")
        return
    for warning in warnings:
        notices.warn(f"On the {kind}, {warning}.")
    notices.tell(f"The {kind} is saved as {path}")

"""Handing a figure on: as a code, a worksheet or a table. Each says what it did."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import TITLE
from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.saving import write_numbered
from game.formats.table.segments import write_table
from game.kit.io.actions import Action
from game.kit.io.window import copy_text
from game.kit.widgets.buttons import Button
from game.play.puzzle import Puzzle, play_problem
from game.play.result import Result, daily_line
from game.puzzle import Figure
from game.shell.context import Context
from game.shell.questions import before_answer
from game.shell.scene import Scene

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


def copy_daily_result(context: Context, result: Result) -> None:
    records = context.store.records
    line = daily_line(
        records.daily(result.subject) or result, records.streak(context.world.today())
    )
    copy(context, line, f"Copied: {line}")


def share_buttons(scene: Scene, puzzle: Puzzle) -> list[Button]:
    return [
        Button("Copy code", partial(copy_code, scene.context, puzzle), Action.COPY),
        Button("Print", partial(print_worksheet, scene, puzzle), Action.PRINT),
    ]


def print_worksheet(scene: Scene, puzzle: Puzzle) -> None:
    yes = Button("Print it", partial(_print, scene.context, puzzle), Action.PRINT)
    before_answer(scene, puzzle, "Print, with the answers?", yes)


def _print(context: Context, puzzle: Puzzle) -> None:
    if problem := play_problem(puzzle.figure):
        context.notices.warn(f"Nothing to print: {problem}.")
        return
    # A figure derives its parts on first use, so the thread gets a copy of its own.
    own, paper = replace(puzzle, figure=Figure(puzzle.figure.segments)), context.settings.paper

    def make() -> Saved:
        from game.formats.worksheet.pages import make_worksheet  # the PDF library is slow to load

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

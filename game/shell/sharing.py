"""Handing a figure on: as a code, a worksheet or a table. Each says what it did."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import TITLE
from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.saving import write_numbered
from game.kit.io.actions import Action
from game.kit.io.window import copy_text
from game.kit.system import open_document
from game.kit.widgets.buttons import Button
from game.play.figure.daily import daily_post
from game.play.modes import DAILY
from game.play.puzzle import Puzzle, goal_problem
from game.play.result import Result
from game.puzzle import Figure
from game.shell.context import Context
from game.shell.large_code import LONGEST_LARGE_CODE, LargeCode
from game.shell.questions import before_answer
from game.shell.scene import Scene

LONGEST_SHOWN_CODE = 120


class Saved(NamedTuple):
    path: Path
    warnings: Sequence[str] = ()
    key_apart: bool = False  # whether the answer key is a second file beside it


def copy(context: Context, text: str, confirmation: str) -> None:
    if copy_text(text):
        context.notices.tell(confirmation)
    else:
        context.notices.warn(f"The clipboard is not available. Here is the text: {text}")


def _code_of(context: Context, puzzle: Puzzle) -> str | None:
    """If it has none, a notice says why."""
    try:
        return encode(puzzle.figure)
    except FigureError as error:
        context.notices.warn(f"No code: {error}.")
        return None


def show_code(scene: Scene, puzzle: Puzzle) -> None:
    code = _code_of(scene.context, puzzle)
    if code is None:
        return
    if len(code) > LONGEST_LARGE_CODE:
        scene.context.notices.warn(
            f"This code has {len(code):,} characters, and the screen shows {LONGEST_LARGE_CODE}."
            " Copy it and send it instead."
        )
    else:
        scene.show(LargeCode(scene.context, puzzle, code))


def copy_code(context: Context, puzzle: Puzzle) -> None:
    code = _code_of(context, puzzle)
    if code is None:
        return
    if puzzle.goal.squares:
        confirmation = "Code copied. Anyone can paste it into the game, and choose Squares only."
    else:
        confirmation = "Code copied. Anyone can paste it into the game."
    if len(code) <= LONGEST_SHOWN_CODE:
        confirmation += f"\n{code}"
    copy(context, code, confirmation)


def copy_daily_result(context: Context, result: Result) -> None:
    records = context.store.records
    streak = records.streak(DAILY, context.world.today()) if result.mode is DAILY else None
    lines = daily_post(records.first_result(result.mode, result.subject) or result, streak)
    copy(context, "\n".join(lines), f"Copied: {lines[0]}")


def share_buttons(scene: Scene, puzzle: Puzzle) -> list[Button]:
    return [
        Button("Copy code", partial(copy_code, scene.context, puzzle), Action.COPY),
        Button("Print", partial(print_worksheet, scene, puzzle), Action.PRINT),
    ]


def print_worksheet(
    scene: Scene,
    *puzzles: Puzzle,
    title: str = TITLE,
    key_apart: bool = False,
    pictured: bool = False,
    done: Callable[[], None] = lambda: None,
) -> None:
    def agreed() -> None:
        _print(scene.context, puzzles, title, key_apart, pictured)
        done()

    for puzzle in puzzles:
        if problem := goal_problem(puzzle):
            scene.context.notices.warn(f"Nothing to print: {problem}.")
            return
    yes = Button("Print it", agreed, Action.PRINT)
    before_answer(scene, puzzles, "Print, with the answers?", yes)


def _print(
    context: Context, puzzles: Sequence[Puzzle], title: str, key_apart: bool, pictured: bool
) -> None:
    # A figure derives its parts on first use, so the thread gets copies of its own.
    own = [replace(puzzle, figure=Figure(puzzle.figure.segments)) for puzzle in puzzles]
    paper, letters = context.settings.paper, context.settings.letters
    folder = context.world.exports
    name = puzzles[0].title if title == TITLE and len(puzzles) == 1 else title

    def make() -> Saved:
        from game.formats.worksheet.pages import make_worksheet  # the PDF library is slow to load

        pages = partial(make_worksheet, own, title, paper, pictured=pictured, letters=letters)
        sheet = pages(key=not key_apart)
        path = write_numbered(folder, name, ".pdf", sheet.pdf)
        warnings = sheet.warnings
        if key_apart:
            key = pages(questions=False)
            write_numbered(folder, f"Key to {name}", ".pdf", key.pdf)
            warnings += [warning for warning in key.warnings if warning not in warnings]
        return Saved(path, warnings, key_apart)

    context.notices.progress("Making the worksheet…")
    context.jobs.start(make, partial(_report, context, "worksheet"))


def export_table(context: Context, puzzle: Puzzle) -> None:
    from game.formats.table.segments import write_table  # it brings the table's reader with it

    table = f"x1,y1,x2,y2\n{write_table(puzzle.figure)}".encode()

    def save() -> Saved:
        return Saved(write_numbered(context.world.exports, puzzle.title, ".csv", table))

    _report(context, "figure", save)


def _report(context: Context, kind: str, saving: Callable[[], Saved]) -> None:
    notices, folder = context.notices, context.world.exports
    try:
        saved = saving()
    except OSError as error:
        notices.clear()
        notices.warn(f"The {kind} could not be saved in {folder}: {error.strerror}.")
        return
    for warning in saved.warnings:
        notices.warn(f"On the {kind}, {warning}.")
    offer = f"Click here, or press {context.bindings.label(Action.OPEN)}, to open it."
    if saved.key_apart:
        where = f"The {kind}, with its key beside it, is saved as {saved.path}"
    else:
        where = f"The {kind} is saved as {saved.path}"
    notices.tell(f"{where}\n{offer}", offer=partial(open_in_system, context, saved.path))


def open_in_system(context: Context, path: Path) -> None:
    """Open a file or a folder in the system's program for it."""

    def report_failure() -> None:
        context.notices.warn(f"No program here could open it. It is at {path}")

    try:
        launcher = open_document(path)
    except OSError:
        report_failure()
        return
    if launcher:
        context.jobs.watch(launcher, report_failure)

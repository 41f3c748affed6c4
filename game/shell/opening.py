"""Opening a dropped file or pasted text. If it is no figure, a notice says why."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats import source
from game.formats.code import MAX_LENGTH, find_in
from game.formats.reading import FigureError
from game.kit.io.window import pasted_text
from game.kit.widgets.prompt import Prompt, Question
from game.play.modes import PLAY
from game.play.puzzle import Puzzle
from game.shell.context import Context
from game.shell.scene import Scene

NOTHING_COPIED = (
    "The clipboard gave no text. Copy a drawing, a table or a code; drop a very long one as a file."
)

Start = Callable[[Puzzle], None]


def open_dropped(context: Context, path: str, editing: bool, start: Start) -> None:
    _open(context, partial(source.open_file, path, Path(path).name), editing, start)


def open_pasted(context: Context, text: str, editing: bool, start: Start) -> None:
    if text.strip():
        _open(context, partial(source.open_pasted, text), editing, start)
    else:
        context.notices.warn(NOTHING_COPIED)


def ask_for_code(scene: Scene) -> None:
    """For a code on paper. One on the clipboard is filled in, so no key is needed."""
    copied = "".join(filter(str.isprintable, find_in(pasted_text()) or ""))

    def accept(text: str) -> str | None:
        try:
            scene.session.choose(source.open_code(text).puzzle())
        except FigureError as error:
            return f"Sorry, {error}."
        scene.enter_round(scene.session.start(PLAY))
        return None

    text = "Type the code from a worksheet or a friend. It starts with HMR."
    question = Question("Open a code", text, "Play it", 2 * MAX_LENGTH)
    scene.show(Prompt(scene.context, question, copied, accept))


def _open(context: Context, read: Callable[[], source.Opened], editing: bool, start: Start) -> None:
    def prepare() -> tuple[Puzzle, tuple[str, ...]]:
        opened = read()
        try:
            return opened.puzzle(editing), opened.warnings
        except FigureError as error:  # a warning may be why it has no rectangle
            raise FigureError(". ".join([str(error), *opened.warnings[:1]])) from None

    def finish(outcome: Callable[[], tuple[Puzzle, tuple[str, ...]]]) -> None:
        context.notices.clear()  # they were about the figure before
        try:
            puzzle, warnings = outcome()
        except FigureError as error:
            context.notices.warn(f"{error}.")
        else:
            context.notices.warn_of_first(warnings)
            start(puzzle)

    context.notices.progress("Reading the figure…")
    context.jobs.start(prepare, finish)

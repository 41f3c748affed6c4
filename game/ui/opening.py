"""Opening a dropped file or pasted text. If it is no figure, a notice says why."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.formats import source
from game.formats.reading import FigureError
from game.play.puzzle import Puzzle
from game.ui.context import Context

READ_AT_ONCE = 8000  # bytes; a longer input could take more than a frame or two
NOTHING_COPIED = (
    "The clipboard gave no text. Copy a drawing, a table or a code; drop a very long one as a file."
)

Start = Callable[[Puzzle], None]


def open_dropped(context: Context, path: str, editing: bool, start: Start) -> None:
    size = 0
    with suppress(OSError, ValueError):  # the reader names the cause
        size = Path(path).stat().st_size
    _open(context, partial(source.open_file, path, Path(path).name), size, editing, start)


def open_pasted(context: Context, text: str, editing: bool, start: Start) -> None:
    if text.strip():
        _open(context, partial(source.open_pasted, text), len(text), editing, start)
    else:
        context.notices.warn(NOTHING_COPIED)


def _open(
    context: Context, read: Callable[[], source.Opened], size: int, editing: bool, start: Start
) -> None:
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

    if size <= READ_AT_ONCE:
        finish(prepare)
    else:
        context.notices.progress("Reading the figure…")
        context.jobs.start(prepare, finish)

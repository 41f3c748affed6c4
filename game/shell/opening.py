"""Opening a dropped file or pasted text. If it is no figure, a notice says why.

The readers are slow to load, so the job that first needs them loads them.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.formats.reading import FigureError
from game.shell.context import Context

if TYPE_CHECKING:
    from game.formats.source import Opened

Start = Callable[["Opened"], None]
Opener = Callable[[Context, str, bool, Start], None]


def open_dropped(context: Context, path: str, editing: bool, start: Start) -> None:
    def read() -> "Opened":
        from game.formats.source import open_named_file

        return open_named_file(path)

    open_in_background(context, read, editing, start)


def open_pasted(context: Context, text: str, editing: bool, start: Start) -> None:
    def read() -> "Opened":
        from game.formats.clipboard import open_copied

        return open_copied(text)

    open_in_background(context, read, editing, start)


def open_in_background(
    context: Context, read: Callable[[], "Opened"], editing: bool, start: Start
) -> None:
    def prepare() -> "Opened":
        opened = read()
        if opened.tracing:
            return opened  # a picture can still be cropped or corrected
        try:
            opened.puzzle(editing)
        except FigureError as error:
            if opened.warnings:  # the first may be why it has no rectangle
                raise FigureError(f"{error}. {opened.warnings[0]}") from None
            raise
        return opened

    def finish(outcome: Callable[[], "Opened"]) -> None:
        context.notices.clear()  # they were about the figure before
        try:
            opened = outcome()
        except FigureError as error:
            context.notices.warn(f"{error}.")
        else:
            start(opened)

    context.notices.progress("Reading the figure…")
    context.jobs.start(prepare, finish)

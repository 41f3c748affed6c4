"""Opening a dropped file or pasted text. If it is no figure, a notice says why."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

from game.formats import source
from game.formats.code import MAX_LENGTH, find_in
from game.formats.reading import FigureError
from game.formats.source import Opened
from game.kit.io.window import pasted_text
from game.kit.widgets.prompt import Prompt, Question
from game.play.modes import PLAY
from game.shell.context import Context
from game.shell.scene import Scene

NOTHING_COPIED = (
    "The clipboard gave no text or picture. Copy a figure or a code, or drop its file on the window"
)

Start = Callable[[Opened], None]


def open_dropped(context: Context, path: str, editing: bool, start: Start) -> None:
    _open(context, partial(source.open_file, path, Path(path).name), editing, start)


def open_pasted(context: Context, text: str, editing: bool, start: Start) -> None:
    read = partial(source.open_pasted, text) if text.strip() else _read_clipboard
    _open(context, read, editing, start)


def _read_clipboard() -> Opened:
    """A copied picture or file, where the system hands those over."""
    from PIL import Image, ImageGrab  # Pillow loads with the first picture

    try:
        copied = ImageGrab.grabclipboard()
    except (NotImplementedError, OSError, ValueError, Image.DecompressionBombError):
        copied = None
    if not copied:
        raise FigureError(NOTHING_COPIED)
    if isinstance(copied, list):
        return source.open_file(copied[0], Path(copied[0]).name)
    copied.save(file := BytesIO(), "PNG", compress_level=1)
    return source.open_copied_picture(file.getvalue())


def ask_for_code(scene: Scene) -> None:
    """For a code on paper. One on the clipboard is filled in, so no key is needed."""
    copied = "".join(filter(str.isprintable, find_in(pasted_text()) or ""))

    def accept(text: str) -> str | None:
        try:
            opened = source.open_code(text)
            scene.session.choose(opened.puzzle())
        except FigureError as error:
            return f"Sorry, {error}."
        scene.context.notices.warn_of_first(opened.warnings)
        scene.enter_round(scene.session.start(PLAY))
        return None

    text = "Type the code from a worksheet or a friend. It starts with HMR."
    question = Question("Open a code", text, "Play it", 2 * MAX_LENGTH)
    scene.show(Prompt(scene.context, question, copied, accept))


def _open(context: Context, read: Callable[[], Opened], editing: bool, start: Start) -> None:
    def prepare() -> Opened:
        opened = read()
        try:
            if not opened.tracing:  # a picture can still be cropped or corrected
                opened.puzzle(editing)
        except FigureError as error:  # a warning may be why it has no rectangle
            raise FigureError(". ".join([str(error), *opened.warnings[:1]])) from None
        return opened

    def finish(outcome: Callable[[], Opened]) -> None:
        context.notices.clear()  # they were about the figure before
        try:
            opened = outcome()
        except FigureError as error:
            context.notices.warn(f"{error}.")
        else:
            start(opened)

    context.notices.progress("Reading the figure…")
    context.jobs.start(prepare, finish)

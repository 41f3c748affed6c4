"""Opening a dropped file or pasted text. If it is no figure, a notice says why."""

from collections.abc import Callable
from functools import partial

from game.formats import source
from game.formats.clipboard import open_copied
from game.formats.code import MAX_LENGTH, find_in
from game.formats.reading import FigureError
from game.formats.source import Opened
from game.kit.io.window import pasted_text
from game.kit.widgets.prompt import Prompt, Question
from game.play.modes import PLAY
from game.shell.context import Context
from game.shell.scene import Scene

Start = Callable[[Opened], None]
Opener = Callable[[Context, str, bool, Start], None]


def open_dropped(context: Context, path: str, editing: bool, start: Start) -> None:
    _open(context, partial(source.open_named_file, path), editing, start)


def open_pasted(context: Context, text: str, editing: bool, start: Start) -> None:
    _open(context, partial(open_copied, text), editing, start)


def ask_for_code(scene: Scene) -> None:
    """Ask for a share code to be typed. If the clipboard holds one, it is filled in."""
    code = find_in(pasted_text()) or ""
    copied = "".join(character for character in code if character.isprintable())

    def accept(text: str) -> str | None:
        try:
            opened = source.open_code(text)
            scene.session.figures.choose(opened.puzzle())
        except FigureError as error:
            return f"Sorry, {error}."
        scene.context.notices.warn_of_first(opened.warnings)
        scene.enter_round(scene.session.lobby.start(PLAY))
        return None

    text = "Type the code from a worksheet or a friend. It starts with HMR."
    question = Question("Open a code", text, "Play it", 2 * MAX_LENGTH)
    scene.show(Prompt(scene.context, question, copied, accept))


def _open(context: Context, read: Callable[[], Opened], editing: bool, start: Start) -> None:
    def prepare() -> Opened:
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

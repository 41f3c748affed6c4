"""The picker's way to open something from outside: a code, a path, or whatever is pasted."""

from collections.abc import Callable
from functools import partial

from game.formats import code, source
from game.formats.clipboard import open_copied
from game.formats.reading import FigureError
from game.formats.source import Opened
from game.formats.typed_path import find_file
from game.kit.io.actions import Action, Input, Press
from game.kit.io.window import pasted_text
from game.kit.widgets.prompt import Prompt, Question
from game.shell.opening import open_in_background
from game.shell.routes import ConfirmPicture, Open, Way
from game.shell.scene import Scene

QUESTION = Question(
    "Open a code, a picture or a file",
    "Type a code, which starts with HMR, or the path of a file.\n"
    "You can also paste a picture or a file, or drop it on the window.",
    "Open it",
    2 * code.MAX_LENGTH,
)
NOTHING_TYPED = "Type a code or a path first. Or paste a picture or a file, or drop it here."
NOT_FOUND = "There is no file at that path, and it is not a code. A code starts with HMR."
IS_FOLDER = "That is a folder. Add the name of a picture or a file that is in it."


class OpenPrompt(Prompt):
    """If the clipboard holds a code, it is filled in."""

    def __init__(self, scene: Scene, squares: bool | None) -> None:
        copied = code.find_in(pasted_text()) or ""
        suggestion = "".join(character for character in copied if character.isprintable())
        super().__init__(scene.context, QUESTION, suggestion, self._accept)
        self._scene = scene
        self._squares = squares

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.action is Action.PASTE:
            self._paste(pasted_text())
        else:
            super().handle(event)

    def _paste(self, text: str) -> None:
        """One line goes in the box as it is. A picture, a drawing or a table opens at once."""
        if len(text.strip().splitlines()) == 1:
            self._type(text.strip())
        else:
            self.open = False
            self._read(partial(open_copied, text))

    def _accept(self, text: str) -> str | None:
        """Returns a complaint, if the text needs correcting."""
        if not text:
            return NOTHING_TYPED
        if path := find_file(text):
            if path.is_dir():
                return IS_FOLDER
            self._read(partial(source.open_named_file, str(path)))
        elif code.looks_like_code(text) or code.find_in(text):
            try:
                self._start(source.open_code(text)._replace(squares=self._squares))
            except FigureError as error:
                return f"Sorry, {error}."
        else:
            return NOT_FOUND
        return None

    def _read(self, read: Callable[[], Opened]) -> None:
        def read_with_goal() -> Opened:
            return read()._replace(squares=self._squares)

        open_in_background(self._scene.context, read_with_goal, editing=False, start=self._start)

    def _start(self, opened: Opened) -> None:
        if opened.tracing:
            self._scene.push(ConfirmPicture(opened, Way.PLAY))
        else:
            self._scene.push(Open(Way.PLAY, opened.puzzle()))
            self._scene.context.notices.warn_of_first(opened.warnings)

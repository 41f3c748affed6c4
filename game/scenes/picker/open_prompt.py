"""The picker's way to open a figure by its name, code or path, or whatever is pasted."""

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
    "Open a figure",
    "Type a name such as tennis, a grid such as 4x4, a code that starts with HMR,"
    " or the path of a file.\n"
    "You can also paste a picture or a file, or drop it on the window.",
    "Open it",
    2 * code.MAX_LENGTH,
)
NOTHING_TYPED = "Type a name, a grid, a code or a path first. Or paste or drop a picture or a file."
NOT_FOUND = "There is no file at that path, and it is not a figure's name, a grid or a code."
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
        try:
            return self._open(text)
        except FigureError as error:
            return f"Sorry, {error}."

    def _open(self, text: str) -> str | None:
        path = find_file(text)
        if named := source.open_by_name(text, is_file=path is not None):
            self._start(named._replace(squares=self._squares))
        elif path and path.is_dir():
            return IS_FOLDER
        elif path:
            self._read(partial(source.open_named_file, str(path)))
        elif code.looks_like_code(text) or code.find_in(text):
            self._start(source.open_code(text)._replace(squares=self._squares))
        elif meant := source.name_like(text):
            return f"No figure or file has that name. Did you mean {meant}?"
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

"""What FIGURE stands for: a built-in name, a file, standard input or a code."""

import sys
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from game.formats import catalogue, code
from game.formats.decoding import decode
from game.formats.reading import MAX_BYTES, FigureError, Reading
from game.formats.text import read_text
from game.play.puzzle import Puzzle, play_problem, size_problem
from game.puzzle import Figure

SHARED_TITLE = "Shared figure"


class Opened(NamedTuple):
    figure: Figure
    title: str
    source: str  # how messages refer to it
    warnings: tuple[str, ...] = ()

    def puzzle(self, editing: bool = False) -> Puzzle:
        """The figure ready for the board, or FigureError if it cannot go there."""
        if problem := (size_problem if editing else play_problem)(self.figure):
            raise FigureError(problem, source=self.source)
        return catalogue.recognise(self.figure, self.title)


def open_figure(argument: str) -> Opened:
    name = argument.strip().lower()
    if name in catalogue.entries():
        puzzle = catalogue.built_in(name)
        return Opened(puzzle.figure, puzzle.title, name)
    if argument == "-":
        return _opened("standard input", "Your figure", _read_standard_input)
    is_file = _exists(Path(argument)) or name.endswith((".txt", ".csv", ".tsv"))
    if _holds_code(argument) and not is_file:
        return open_code(argument)
    return open_file(argument)


def open_code(text: str) -> Opened:
    return _opened("", SHARED_TITLE, lambda: code.decode(code.find_in(text) or text))


def _holds_code(text: str) -> bool:
    return code.looks_like_code(text) or code.find_in(text) is not None


def open_file(path: str, source: str = "") -> Opened:
    title = printable(Path(path).stem) or "Your figure"
    return _opened(printable(source or path), title, lambda: _read_file(path))


def open_pasted(text: str) -> Opened:
    title = SHARED_TITLE if _holds_code(text) else "Pasted figure"
    return _opened("The pasted text", title, lambda: read_text(text))


def printable(text: str) -> str:
    """File names can hold bytes that no screen or database takes."""
    return "".join(c if c.isprintable() else "?" for c in text)


def _opened(source: str, title: str, read: Callable[[], Reading]) -> Opened:
    try:
        figure, warnings = read()
    except FigureError as error:
        raise FigureError(error.cause, error.line, source) from None
    joined = (f"{source}{', ' if w.startswith('line ') else ': '}{w}" for w in warnings)
    return Opened(figure, title, source, tuple(joined))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a long code is too long for a file name
        return False


def _read_standard_input() -> Reading:
    if sys.stdin is None:
        raise FigureError("it is closed")
    return read_text(decode(sys.stdin.buffer.read(MAX_BYTES + 1)))


def _read_file(path: str) -> Reading:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FigureError(f"no such file or built-in figure{_suggestion(path)}") from None
    except (OSError, ValueError) as error:
        folder = _exists(Path(path)) and Path(path).is_dir()
        reason = "it is a folder" if folder else getattr(error, "strerror", None) or error
        raise FigureError(f"cannot be read: {reason}") from None
    return read_text(decode(data))


def _suggestion(name: str) -> str:
    close = get_close_matches(name.lower(), catalogue.entries(), n=1, cutoff=0.75)
    return f"; did you mean {close[0]}?" if close else " (see 'rectangles list')"

"""What FIGURE stands for: a built-in name, a file, standard input or a code."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from game.formats import catalogue, code
from game.formats.decoding import decode, is_picture
from game.formats.reading import MAX_BYTES, MAX_LINES, Drawing, FigureError, Reading, finish
from game.formats.text import read_text
from game.play.puzzle import Puzzle, goal_problem, size_problem
from game.puzzle import Figure

if TYPE_CHECKING:
    from PIL.Image import Image

    from game.formats.picture.tracing import Tracing

SHARED_TITLE = "Shared figure"
PASTED_PICTURE = "The pasted picture"
FILE_ENDINGS = ".txt", ".csv", ".tsv", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"
_LEAST_LIKENESS = 0.75  # of a mistyped name to the one suggested, from 0 to 1
_GRID = re.compile(r"([0-9]{1,9}) ?[x×] ?([0-9]{1,9})")


class Opened(NamedTuple):
    figure: Figure
    title: str
    source: str  # how messages refer to it
    warnings: tuple[str, ...] = ()
    typed: bool = False  # as a drawing, which has no true proportions
    tracing: "Tracing | None" = None  # if it came from a picture
    squares: bool | None = None  # what its puzzle asks for, as in `Puzzle.asking`

    def puzzle(self, editing: bool = False) -> Puzzle:
        """The figure ready for the board, or FigureError if it cannot go there."""
        puzzle = catalogue.recognise(self.figure, self.title)
        puzzle = replace(puzzle, typed=self.typed or puzzle.typed).asking(self.squares)
        problem = size_problem(self.figure) if editing else goal_problem(puzzle)
        if problem:
            raise FigureError(problem, source=self.source)
        return puzzle


def open_figure(argument: str) -> Opened:
    """As the command line names it. Only in the window can a picture with no figure be rescued."""
    opened = _open_argument(argument)
    if opened.tracing and not opened.tracing.steps:
        from game.formats.picture.tracing import NO_FIGURE

        raise FigureError(NO_FIGURE, source=opened.source)
    return opened


def _open_argument(argument: str) -> Opened:
    if argument == "-":
        return _opened("standard input", "Your figure", _read_standard_input)
    is_file = _exists(Path(argument))
    if named := open_by_name(argument, is_file):
        return named
    has_file_ending = argument.strip().lower().endswith(FILE_ENDINGS)
    if _holds_code(argument) and not (is_file or has_file_ending):
        return open_code(argument)
    return open_file(argument)


def open_by_name(text: str, is_file: bool) -> Opened | None:
    """A built-in figure, or a grid such as 4x4. Only the first wins over a file of its name."""
    name = text.strip().lower()
    if name in catalogue.entries():
        puzzle = catalogue.built_in(name)
        return Opened(puzzle.figure, puzzle.title, name, typed=puzzle.typed)
    if (size := _GRID.fullmatch(name)) and not is_file:
        columns, rows = map(int, size.groups())
        return _opened(name, f"{columns} by {rows} grid", partial(_grid, columns, rows))
    return None


def name_like(text: str) -> str | None:
    """The built-in name that may have been meant."""
    close = get_close_matches(text.lower(), catalogue.entries(), n=1, cutoff=_LEAST_LIKENESS)
    return close[0] if close else None


def _grid(columns: int, rows: int) -> Reading:
    line_count = (columns + 1) + (rows + 1)
    if columns < 1 or rows < 1 or line_count > MAX_LINES:
        raise FigureError(f"a grid has at least one cell each way, and at most {MAX_LINES:,} lines")
    horizontals = [(0, y, columns, y) for y in range(rows + 1)]
    verticals = [(x, 0, x, rows) for x in range(columns + 1)]
    return finish(horizontals + verticals)


def open_code(text: str) -> Opened:
    return _opened("", SHARED_TITLE, lambda: code.read_code(text))


def _holds_code(text: str) -> bool:
    return code.looks_like_code(text) or code.find_in(text) is not None


def open_file(path: str, source: str = "") -> Opened:
    title = printable(Path(path).stem) or "Your figure"
    return _opened(printable(source or path), title, lambda: _read_file(path))


def open_named_file(path: str) -> Opened:
    """Messages call the file by its name alone, as suits one that was dropped or copied."""
    return open_file(path, source=Path(path).name)


def open_pasted(text: str) -> Opened:
    title = SHARED_TITLE if _holds_code(text) else "Pasted figure"
    return _opened("The pasted text", title, lambda: read_text(text))


def open_copied_picture(picture: "Image") -> Opened:
    from game.formats.picture import loading, tracing

    def read() -> "Tracing":
        return tracing.trace(loading.load_copied_picture(picture))

    return _opened(PASTED_PICTURE, "Pasted picture", read)


def printable(text: str) -> str:
    """Put "?" for what cannot be shown or stored, which a file's name may hold."""
    return "".join(c if c.isprintable() else "?" for c in text)


def _opened(source: str, title: str, read: Callable[[], "Reading | Tracing"]) -> Opened:
    try:
        reading = read()
    except FigureError as error:
        raise FigureError(error.cause, error.line, source) from None
    return Opened(
        reading.figure,
        title,
        source,
        warnings=tuple(_with_source(source, warning) for warning in reading.warnings),
        typed=isinstance(reading, Drawing),
        tracing=None if isinstance(reading, Reading) else reading,
    )


def _with_source(source: str, warning: str) -> str:
    if not source:
        return warning
    if warning.startswith("line "):
        return f"{source}, {warning}"
    return f"{source}: {warning}"


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a long code is too long for a file name
        return False


def _read(file: BinaryIO) -> "Reading | Tracing":
    data = file.read(MAX_BYTES + 1)
    if not is_picture(data):
        return read_text(decode(data))
    # Only a picture needs Pillow, which is slow to load.
    from game.formats.picture import loading, tracing

    return tracing.trace(loading.load_picture(data + file.read(loading.MAX_PICTURE_BYTES)))


def _read_standard_input() -> "Reading | Tracing":
    if sys.stdin is None:
        raise FigureError("it is closed")
    return _read(sys.stdin.buffer)


def _read_file(path: str) -> "Reading | Tracing":
    try:
        with Path(path).open("rb") as file:
            return _read(file)
    except FileNotFoundError:
        raise FigureError(_not_found(path)) from None
    except OSError as error:
        if _exists(Path(path)) and Path(path).is_dir():
            raise FigureError("cannot be read: it is a folder") from None
        raise FigureError(f"cannot be read: {error.strerror or error}") from None
    except ValueError as error:  # such as a null byte in the name
        raise FigureError(f"cannot be read: {error}") from None


def _not_found(name: str) -> str:
    if meant := name_like(name):
        return f"no such file or built-in figure; did you mean {meant}?"
    return "no such file or built-in figure (see 'rectangles list')"

"""A file's path as people type or copy it."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

_QUOTES = "\"'“”‘’"
_FILE_ADDRESS = re.compile(r"file://(localhost)?(/(?=[A-Za-z]:))?")  # Windows has file:///C:/
_ESCAPED = re.compile(r"\\(.)")


def as_path(text: str) -> Path:
    """The first reading of the text that exists, or else the plainest one."""
    bare = text.strip().strip(_QUOTES)
    if start := _FILE_ADDRESS.match(bare):
        return Path(unquote(bare[start.end() :], errors="surrogateescape"))
    plain = _expanded(bare)
    # A terminal puts a backslash before each space in a path that is dragged to it.
    unescaped = _expanded(_ESCAPED.sub(r"\1", bare))
    return next(filter(os.path.lexists, (Path(text.strip()), plain, unescaped)), plain)


def find_file(text: str) -> Path | None:
    """A relative path is tried from the home folder too, since a window shows no current one."""
    path = as_path(text)
    return next(filter(os.path.lexists, (path, _expanded("~") / path)), None)


def _expanded(text: str) -> Path:
    path = Path(os.path.expandvars(text))
    with suppress(RuntimeError, ValueError):  # a tilde that stands for nobody's home
        return path.expanduser()
    return path

"""A file's path as people type or copy it."""

import os
import platform
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

_QUOTES = "\"'“”‘’"
_FILE_ADDRESS = re.compile(r"file://(?P<host>[^/]*)(?P<path>.*)", re.IGNORECASE)
_DRIVE = re.compile(r"/?([A-Za-z]:.*)")
_ESCAPED = re.compile(r"\\(.)")


def as_path(text: str) -> Path:
    """The first reading of the text that exists, or else the plainest one."""
    bare = text.strip().strip(_QUOTES)
    if address := _FILE_ADDRESS.match(unquote(bare, errors="surrogateescape")):
        return _addressed(address["host"], address["path"])
    plain = _expanded(bare)
    # A terminal puts a backslash before each space in a path that is dragged to it.
    unescaped = _expanded(_ESCAPED.sub(r"\1", bare))
    return next(filter(os.path.lexists, (Path(text.strip()), plain, unescaped)), plain)


def find_file(text: str) -> Path | None:
    """A relative path is tried from the home folder too, since a window shows no current one."""
    path = as_path(text)
    return next(filter(os.path.lexists, (path, _expanded("~") / path)), None)


def _addressed(host: str, path: str) -> Path:
    """A file on another computer gets a network path, //server/share/a.png."""
    is_here = host.lower() in ("", "localhost", platform.node().lower())
    rest = path if is_here else host + path
    if on_a_drive := _DRIVE.fullmatch(rest):  # Windows has file:///C:/ and file://C:/
        return Path(on_a_drive[1])
    return Path(rest if is_here else f"//{rest}")


def _expanded(text: str) -> Path:
    path = Path(os.path.expandvars(text))
    with suppress(RuntimeError, ValueError):  # a tilde that stands for nobody's home
        return path.expanduser()
    return path

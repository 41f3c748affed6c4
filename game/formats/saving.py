"""Writing files without ever replacing one unasked, or leaving half of one."""

import os
import re
from pathlib import Path

LONGEST_NAME = 50  # characters, each up to four of a file name's 255 bytes
_FORBIDDEN_IN_NAMES = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*.]')


def write_file(path: Path, data: bytes, replace: bool = False) -> None:
    """Raises FileExistsError if the file exists and `replace` is not set."""
    target = path
    if replace and path.name:  # the old file stays until the new one is whole
        target = path.with_name(f".{os.urandom(6).hex()}.part")
    file = target.open("xb")
    try:
        with file:
            file.write(data)
        target.replace(path)
    except OSError:
        target.unlink()
        raise


def write_numbered(folder: Path, name: str, suffix: str, data: bytes) -> Path:
    """Write name-1, or the next number that is free, with what no file name can hold left out."""
    words = _FORBIDDEN_IN_NAMES.sub(" ", name).split()
    stem = " ".join(words)[:LONGEST_NAME] or "figure"
    folder.mkdir(parents=True, exist_ok=True)
    number = 1
    while True:
        path = folder / f"{stem}-{number}{suffix}"
        try:
            write_file(path, data)
        except FileExistsError:
            number += 1
        else:
            return path

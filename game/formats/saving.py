"""Writing files without ever replacing one unasked, or leaving half of one."""

import os
import re
from itertools import count
from pathlib import Path

LONGEST_NAME = 50  # characters, each up to four of a file name's 255 bytes


def write_file(path: Path, data: bytes, replace: bool = False) -> None:
    """Raises FileExistsError if the file exists and `replace` is not set."""
    target = path.with_name(f".{os.urandom(6).hex()}.part") if replace and path.name else path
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
    stem = (
        " ".join(re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*.]', " ", name).split())[:LONGEST_NAME]
        or "figure"
    )
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    while True:
        try:
            write_file(path := next(paths), data)
        except FileExistsError:
            continue
        return path

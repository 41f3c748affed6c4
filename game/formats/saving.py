"""Writing files without ever replacing one unasked, or leaving half of one."""

import os
from itertools import count
from pathlib import Path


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


def write_numbered(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write stem-1, or the next number that is free. The stem is ours, never the user's."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    while True:
        try:
            write_file(path := next(paths), data)
        except FileExistsError:
            continue
        return path

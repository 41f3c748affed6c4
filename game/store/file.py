"""A player's file is read whole and replaced whole. It is never changed where it lies."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryFile

from game.kit.system import sqlite_uri
from game.store import locks, old_logs
from game.store.sql import connect, copy_in_memory, error_code, is_damage, look_at

REPLACE_TRIES = 20
RETRY_SECONDS = 0.05

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """It changes when the file does. None if there is no file within reach."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return None


def read(path: Path) -> Connection:
    """A copy in memory, not yet checked."""
    if old_logs.is_write_ahead(path) or old_logs.log_of(path):
        return old_logs.read(path)
    with closing(look_at(path)) as source:
        return copy_in_memory(source)


def write(path: Path, contents: Connection) -> None:
    """The new file is safely on the disk before it takes the name. Call it in your turn."""
    with suppress(FileNotFoundError):
        path.open("r+b").close()  # or else the system would let a read-only file be replaced
    new = locks.work_file(path, ".new")
    new.unlink(missing_ok=True)  # a kill may have left one
    try:
        with closing(connect(sqlite_uri(new))) as target:
            target.executescript(
                "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
            )
            contents.backup(target)
        with suppress(OSError):  # not every disk keeps these
            now = time.time_ns()  # the system's own time is too coarse to tell two saves apart
            os.utime(new, ns=(now, now))
            shutil.copymode(path, new)
        _replace(new, path.resolve())
    finally:
        new.unlink(missing_ok=True)
    with suppress(OSError):  # the save has been made, and must not be made again
        old_logs.delete_side_files(path)


def try_writing(path: Path) -> None:
    """Raises OSError if a permission, or room for a second copy, is lacking. Nothing changes."""
    path.open("r+b").close()
    with TemporaryFile(dir=path.resolve().parent) as scratch:
        scratch.write(bytes(path.stat().st_size))


def _replace(new: Path, path: Path) -> None:
    """Windows refuses for as long as another window, or a virus scanner, is reading the file."""
    for _ in range(REPLACE_TRIES - 1):
        try:
            new.replace(path)
            return
        except PermissionError:
            time.sleep(RETRY_SECONDS)
    new.replace(path)


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    kept = next(name for name in names if not name.exists())
    move(path, kept)
    return kept


def move(path: Path, target: Path) -> None:
    """With any log of an earlier release's that could not be folded in."""
    for suffix in ("", *old_logs.SIDE_FILES):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")


def peek_setting(path: Path, name: str) -> str | None:
    """One setting as it is stored, without checking or changing the file. Raises one of FAULTS."""
    with closing(old_logs.read(path) if old_logs.log_of(path) else look_at(path)) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            return None  # an earlier release was stopped as it made the file
        row = connection.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row else None


def is_foreign(error: Exception) -> bool:
    """Whether a failed peek shows the file to be damaged or not ours, and not just out of reach."""
    return is_damage(error) or error_code(error) == sqlite3.SQLITE_ERROR  # as for a missing table

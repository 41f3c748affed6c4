"""Earlier releases kept the latest play in a log beside the file, and a kill left it there.

SQLite replays a log over whichever file has its name, even a newer copy that was put there since.
So the log is tried on a scratch copy, and the outcome is compared with the file alone.
"""

import shutil
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from game.kit.system import sqlite_uri
from game.store import schema
from game.store.sql import FAULTS, connect, copy_in_memory, is_damage

SIDE_FILES = "-wal", "-shm", "-journal"
_FORMAT_BYTE, _WRITE_AHEAD = 18, b"\2"  # in SQLite's header
# Play only ever adds to these.
_LASTING = (
    "SELECT number || ' ' || points || ' ' || seconds FROM results UNION SELECT id FROM figures"
)
_MOVES = "SELECT token FROM moves"


def log_of(path: Path) -> Path | None:
    log = Path(f"{path}-wal" if is_write_ahead(path) else f"{path}-journal")
    return log if log.exists() else None


def is_write_ahead(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(_FORMAT_BYTE)
        return file.read(1) == _WRITE_AHEAD


def has_side_files(path: Path) -> bool:
    return any(Path(f"{path}{suffix}").exists() for suffix in SIDE_FILES)


def delete_side_files(path: Path) -> None:
    for suffix in SIDE_FILES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def read(path: Path) -> Connection:
    """A copy in memory, with what the log adds if it is the file's own. The disk is not changed."""
    log = log_of(path)
    if log and _is_own(path, log):
        return _replayed(path, log)
    return _replayed(path, None)


def _is_own(path: Path, log: Path) -> bool:
    with_log, alone = _play_in(path, log), _play_in(path, None)
    if with_log is None or alone is None:
        return with_log is not None
    (lasting, moves), (lasting_before, moves_before) = with_log, alone
    if not lasting >= lasting_before:
        return False
    # Moves also go, when a round ends or starts again, so the log need not add to them.
    # And its date alone will not do, since copying a folder can change the dates.
    is_later = log.stat().st_mtime >= path.stat().st_mtime
    return is_later or lasting > lasting_before or moves > moves_before


def _play_in(path: Path, log: Path | None) -> tuple[set[str], set[str]] | None:
    """What lasts, and the moves. None if it is damaged."""
    try:
        with closing(_replayed(path, log)) as contents:
            schema.check(contents)
            if schema.version_of(contents) == 0:
                return set(), set()
            return _column(contents, _LASTING), _column(contents, _MOVES)
    except FAULTS as error:
        if is_damage(error):
            return None
        raise


def _column(contents: Connection, query: str) -> set[str]:
    return {cell for (cell,) in contents.execute(query)}


def _replayed(path: Path, log: Path | None) -> Connection:
    with TemporaryDirectory() as scratch:
        copy = shutil.copyfile(path, Path(scratch, path.name))
        if log:
            shutil.copyfile(log, Path(scratch, log.name))
        with closing(connect(sqlite_uri(copy))) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute("PRAGMA journal_mode = DELETE")  # marks it as having no log
            return copy_in_memory(connection)

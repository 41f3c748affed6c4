"""Opening the SQLite file: checked before it is touched, and set aside if it is damaged."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game.kit.system import sqlite_uri
from game.store import schema

Change = Callable[[Connection], object]

RETRY_SECONDS = 0.02
PEEK_WAIT = 0.1  # seconds


class Newer(sqlite3.Error):
    """A later version of the game wrote the file."""


FAULTS = sqlite3.Error, OSError, UnicodeDecodeError


def is_damage(error: Exception) -> bool:
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def error_code(error: Exception) -> int:
    """SQLite's code for the kind of fault, which is the low byte of its detailed one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def commit(connection: Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)


def open_file(path: Path, wait: float) -> Connection:
    """Ready for writing, or raises one of FAULTS. It waits so many seconds for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        try:
            _inspect(path, wait)
        except sqlite3.DatabaseError:
            time.sleep(wait / 10)  # the check takes no lock, and may have met another's write
            _inspect(path, wait)
        for suffix in ("-wal", "-shm"):  # made while the file was read-only, they stay so
            with suppress(OSError):
                shutil.copymode(path, f"{path}{suffix}")
    connection = _connect(sqlite_uri(path), wait)
    try:
        _use_log(connection, wait)
        connection.execute("PRAGMA synchronous = NORMAL")
        commit(connection, [schema.migrate])
    except FAULTS:
        connection.close()
        raise
    return connection


def copy_in_memory(path: Path | None) -> Connection:
    """As much of the file as can be read: all of it, all but its log, or nothing."""
    targets = [_read_only_address(path), f"{sqlite_uri(path)}?immutable=1"] if path else []
    for target in targets:
        memory = _connect(":memory:", 0)
        with suppress(*FAULTS), closing(_connect(target, 0)) as source:
            source.execute("BEGIN")
            if schema.version_of(source) <= schema.VERSION and schema.is_sound(source):
                source.backup(memory)
                commit(memory, [schema.migrate])
                return memory
        memory.close()
    memory = _connect(":memory:", 0)
    commit(memory, [schema.migrate])
    return memory


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    kept = next(name for name in names if not name.exists())
    move(path, kept)
    return kept


def move(path: Path, target: Path) -> None:
    """With the files that SQLite keeps beside it, which may hold its latest changes."""
    for suffix in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")


def peek_setting(path: Path, name: str) -> str | None:
    """One setting as it is stored, without checking or changing the file. Raises one of FAULTS."""
    with closing(_connect(_read_only_address(path), PEEK_WAIT)) as connection:
        row = connection.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
    return str(row[0]) if row else None


def is_foreign(error: Exception) -> bool:
    """Whether a failed peek shows the file to be damaged or not ours, and not just out of reach."""
    return is_damage(error) or error_code(error) == sqlite3.SQLITE_ERROR  # as for a missing table


def is_in_use(path: Path) -> bool:
    """Whether a window has it open. The system takes a killed window's lock away."""
    if not Path(f"{path}-wal").exists():  # the log is there for as long as the file is open
        return False
    try:
        with closing(_connect(f"{sqlite_uri(path)}?mode=rw", 0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except FAULTS as error:
        return error_code(error) == sqlite3.SQLITE_BUSY
    return False


def _connect(target: str, wait: float) -> Connection:
    connection = sqlite3.connect(target, timeout=wait, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _read_only_address(path: Path) -> str:
    """An address that changes nothing, not even by folding the log into the file."""
    if Path(f"{path}-journal").exists():
        return sqlite_uri(path)  # killed while creating the file: SQLite must roll back
    if Path(f"{path}-wal").exists():
        return f"{sqlite_uri(path)}?mode=ro"
    return f"{sqlite_uri(path)}?mode=ro&immutable=1"


def _inspect(path: Path, wait: float) -> None:
    with closing(_connect(_read_only_address(path), wait)) as connection:
        connection.execute("BEGIN")  # one snapshot, though another window may be writing
        if schema.version_of(connection) > schema.VERSION:
            raise Newer
        if not schema.is_sound(connection):
            raise sqlite3.DatabaseError("the file is damaged")


def _use_log(connection: Connection, wait: float) -> None:
    """This one statement does not wait for other windows by itself."""
    deadline = time.monotonic() + wait
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if time.monotonic() >= deadline or error_code(error) != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(RETRY_SECONDS)

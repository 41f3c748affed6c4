"""The file and its faults. Whatever goes wrong, the game gets a working database.

Writes go to a write-ahead log without waiting for the disk: they take well under a frame and
survive a killed process. When the file refuses one, play continues on a copy in memory while
the changes wait in a backlog, to be written once the file takes them again.
"""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.store import schema

FILE_NAME = "rectangles.sqlite"
WAIT_MS = 1000  # for another window's write, which takes about a millisecond

# What a garbled row raises. Such a row is passed over, and left where it is.
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError)

Change = Callable[[sqlite3.Connection], object]


class _Newer(Exception):
    pass


def _is_damage(error: Exception) -> bool:
    return type(error) is sqlite3.DatabaseError or isinstance(error, UnicodeDecodeError)


def _connect(target: str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=WAIT_MS / 1000, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _commit(connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for change in changes:
            change(connection)


class Database:
    def __init__(self, folder: Path | None) -> None:
        self.notices: list[str] = []  # for the player; the game takes them from here
        self._path = folder.absolute() / FILE_NAME if folder else None
        self._file: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._backlog: list[Change] = []
        self._retry_at = 0
        if self._path is None:
            self._fall_back("there is no data folder")
            return
        try:
            self._open_or_replace(self._path)
        except _Newer:
            self._fall_back("the saved games are from a newer version, and are left untouched")
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            self._fall_back(_reason(error), copy=True)

    @property
    def saving(self) -> bool:
        return self._memory is None

    def _open_or_replace(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._file = self._open(path)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not _is_damage(error):
                raise
            kept = _set_aside(path)
            self.notices.append(f"The saved games were damaged. The file is kept as {kept}")
            self._file = self._open(path)

    def _open(self, path: Path) -> sqlite3.Connection:
        if path.exists():
            try:
                _probe(path)
            except sqlite3.DatabaseError:
                time.sleep(0.1)  # the probe takes no lock, and may have met another window's write
                _probe(path)
        connection = _connect(path.as_uri())
        try:
            _use_log(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
            _commit(connection, [schema.migrate])
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _fall_back(self, reason: str, copy: bool = False) -> None:
        self.notices.append(f"Not saving: {reason}. You can still play.")
        memory = _connect(":memory:")
        if copy and self._path:
            try:
                with closing(_untouching(self._path)) as source:
                    _inspect(source)
                    source.backup(memory)
            except (sqlite3.Error, OSError, UnicodeDecodeError, _Newer):
                memory.close()
                memory = _connect(":memory:")
        _commit(memory, [schema.migrate])
        self._memory = memory

    def read(self, sql: str, *parameters: object) -> list[Any]:
        connection = self._memory or self._file
        assert connection
        try:
            return connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            if connection is self._memory:
                raise
            self._fall_back(_reason(error), copy=True)
            return self.read(sql, *parameters)

    def execute(self, sql: str, *parameters: object) -> None:
        self.write(lambda connection: connection.execute(sql, parameters))

    def write(self, change: Change) -> None:
        """Apply a change as one transaction. It may be run again later, on the file."""
        if self._memory is None:
            assert self._file
            try:
                _commit(self._file, [change])
                return
            except sqlite3.Error as error:
                self._fall_back(_reason(error), copy=True)
        assert self._memory
        _commit(self._memory, [change])
        if self._file:
            self._backlog.append(change)
            if len(self._backlog) >= self._retry_at:
                self._catch_up(wait_ms=0)

    def _catch_up(self, wait_ms: int) -> None:
        assert self._file and self._memory
        # Retrying ever less often keeps a lasting fault from slowing play down.
        self._retry_at = len(self._backlog) * 5 // 4
        with suppress(sqlite3.Error):
            self._file.execute(f"PRAGMA busy_timeout = {wait_ms}")
            _commit(self._file, self._backlog)
            self._file.execute(f"PRAGMA busy_timeout = {WAIT_MS}")
            self._memory.close()
            self._memory, self._backlog, self._retry_at = None, [], 0
            self.notices.append("Saving works again. Nothing was lost.")

    def close(self) -> None:
        if self._backlog:
            self._catch_up(WAIT_MS)
        for connection in (self._file, self._memory):
            if connection:
                connection.close()


def _untouching(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing, not even by folding the log into the file."""
    if Path(f"{path}-journal").exists():
        return _connect(path.as_uri())  # killed while creating the file: SQLite must roll back
    in_use = Path(f"{path}-wal").exists()
    return _connect(f"{path.as_uri()}?mode=ro{'' if in_use else '&immutable=1'}")


def _probe(path: Path) -> None:
    with closing(_untouching(path)) as connection:
        _inspect(connection)


def _inspect(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN")  # one snapshot, though another window may be creating the tables
    with connection:
        version = schema.version_of(connection)
        if version > schema.VERSION:
            raise _Newer
        rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = {name for (name,) in rows}
        foreign = version < 0 or (version == 0 and tables)
        incomplete = version == schema.VERSION and not tables >= schema.TABLES
        if foreign or incomplete or connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the file is damaged")


def _use_log(connection: sqlite3.Connection) -> None:
    """This one statement does not wait for other windows by itself."""
    for attempts_left in range(WAIT_MS // 20, -1, -1):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not attempts_left or error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    kept = next(name for name in names if not name.exists())
    for suffix in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    return kept


def _reason(error: Exception) -> str:
    if _is_damage(error):
        return "the file of saved games is damaged"
    reasons = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_BUSY: "another program has locked the saved games",
    }
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return reasons.get(code, "the data folder cannot be written to")

"""Whatever goes wrong with the file, the game gets a working database.

Writes go to a write-ahead log without waiting for the disk: they take well under a frame and
survive a killed process. While the file refuses them, play continues on a copy in memory and
the changes wait in a backlog.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from operator import call
from pathlib import Path
from typing import Any, TypeVar

from game.store import file
from game.store.codec import UNREADABLE
from game.store.file import FAULTS, Change

FILE_NAME = "rectangles.sqlite"  # the first player's
WAIT = 1.0  # seconds, for another window's write, which takes about a millisecond
# The file is tried again once the backlog has grown so much. Trying ever less often keeps a
# lasting fault from slowing play down.
RETRY_GROWTH = 1.25

T = TypeVar("T")
Kinds = Sequence[Callable[[Any], Any]]  # a conversion for each cell of a row


class Database:
    def __init__(self, folder: Path | None, file_name: str = FILE_NAME) -> None:
        self.notices: list[str] = []  # for the player; the game takes them from here
        self.saving = True
        self.fault = ""  # why it last stopped saving
        self._path = folder.absolute() / file_name if folder else None
        self._backlog: list[Change] = []
        self._retry_at = 0  # a length of the backlog
        try:
            self._connection = self._open(WAIT)
        except FAULTS as error:
            self._fall_back(error)

    def _open(self, wait: float) -> sqlite3.Connection:
        if self._path is None:
            raise FileNotFoundError
        try:
            return file.open_file(self._path, wait)
        except FAULTS as error:
            if not file.is_damage(error):
                raise
        self._set_aside(self._path)
        return file.open_file(self._path, wait)

    def _set_aside(self, path: Path) -> None:
        kept = file.set_aside(path)
        self.notices.append(f"The saved games were damaged. The file is kept as {kept}")

    def _fall_back(self, error: Exception) -> None:
        self.fault = _reason(error)
        self.notices.append(f"Not saving: {self.fault}. You can still play.")
        self._connection, self.saving = file.copy_in_memory(self._path), False

    def _attempt(self, work: Change) -> Any:
        try:
            return work(self._connection)
        except FAULTS as error:
            if not self.saving:
                raise
            failed = self._connection
            if self._path and file.is_damage(error):  # of a kind that no check at launch finds
                failed.close()
                with suppress(OSError):
                    self._set_aside(self._path)
            self._fall_back(error)
            failed.close()
            return work(self._connection)

    def rows(self, make: Callable[..., T], sql: str, *values: object) -> list[T]:
        """`make` is called with each row's cells. A row that it cannot read is left out."""
        made = []
        for row in self._attempt(lambda connection: connection.execute(sql, values).fetchall()):
            with suppress(*UNREADABLE):
                made.append(make(*row))
        return made

    def read(self, kinds: Kinds, sql: str, *values: object) -> list[list[Any]]:
        return self.rows(lambda *row: list(map(call, kinds, row)), sql, *values)

    def execute(self, sql: str, *values: object) -> None:
        self.write(lambda connection: connection.execute(sql, values))

    def write(self, change: Change) -> None:
        """Apply a change as one transaction. It may be run again later, on the file."""
        was_saving = self.saving
        self._attempt(lambda connection: file.commit(connection, [change]))
        if not self.saving:
            self._backlog.append(change)
            if not was_saving and len(self._backlog) >= self._retry_at:
                self._retry_at = int(RETRY_GROWTH * len(self._backlog))
                self._catch_up(wait=0)

    def _catch_up(self, wait: float) -> None:
        with suppress(*FAULTS):
            connection = self._open(wait)
            try:
                file.commit(connection, self._backlog)
                connection.execute(f"PRAGMA busy_timeout = {round(1000 * WAIT)}")
                # Whichever is left over is closed: the copy in memory, or on a fault the file.
                connection, self._connection = self._connection, connection
                self.saving, self._backlog, self._retry_at = True, [], 0
                self.notices.append("Saving works again.")
            finally:
                connection.close()

    def close(self) -> None:
        if self._backlog:
            self._catch_up(WAIT)
        self._connection.close()


def _reason(error: Exception) -> str:
    if isinstance(error, file.Newer):
        return "the saved games are from a newer version, and are left untouched"
    if file.is_damage(error):
        return "the file of saved games is damaged"
    reasons = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_BUSY: "another program has locked the saved games",
    }
    return reasons.get(file.error_code(error), "the data folder cannot be written to")

"""Whatever the disk does, the game gets a working database that never makes a move wait.

The game reads and changes a copy in memory. Each change also joins a backlog, which a thread
adds to the file at once. While the file refuses, the backlog waits.
"""

import errno
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from operator import call
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from game.store import schema
from game.store.codec import UNREADABLE
from game.store.keeper import Keeper
from game.store.sql import FAULTS, Change, commit, error_code, is_damage

FILE_NAME = "rectangles.sqlite"  # the first player's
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
        self._backlog: list[Change] = []  # made in memory, and not yet in the file
        self._retry_at = 0  # a length of the backlog
        self._lock = Lock()  # for the connection and the backlog; never held over the disk
        self._thread = ThreadPoolExecutor(1, "saving")
        self._keeper = None  # the thread's, except while the thread is idle
        if folder:
            self._keeper = Keeper(folder.absolute() / file_name, self.notices.append)
        self._connection = self._keeper.contents() if self._keeper else schema.empty()
        self._last_job = self._thread.submit(self._open)
        self.wait()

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
        """Apply a change as one transaction. It is run again later, on another thread."""

        def apply(connection: sqlite3.Connection) -> None:
            commit(connection, [change])
            self._backlog.append(change)

        self._attempt(apply)
        self._last_job = self._thread.submit(self._save_if_due)

    def wait(self) -> None:
        """Until each change is in the file, or `saving` is false."""
        self._last_job.result()

    def close(self) -> None:
        self._thread.shutdown()
        if self._backlog:
            self._save()
        self._connection.close()
        if self._keeper:
            self._keeper.close()
        self._keeper = None

    def _attempt(self, work: Change) -> Any:
        self._notice_other_windows()
        try:
            with self._lock:
                return work(self._connection)
        except FAULTS as error:
            if not (self._keeper and is_damage(error)):
                raise
            self.wait()
            self._keeper.start_afresh()
            self._adopt(self._keeper, saved=0)
            return work(self._connection)

    def _notice_other_windows(self) -> None:
        """A save that is under way brings their changes with it."""
        if self._keeper and self.saving and self._last_job.done() and self._keeper.is_behind():
            try:
                self._keeper.load()
            except FAULTS:
                self._last_job = self._thread.submit(self._save)  # which mends it, or says why not
            else:
                self._adopt(self._keeper, saved=0)

    def _open(self) -> None:
        self._save()
        if self._keeper and not self.saving:
            with suppress(*FAULTS):  # what cannot be written may still be read
                self._keeper.load()
            self._adopt(self._keeper, saved=0)

    def _save_if_due(self) -> None:
        if self._backlog and len(self._backlog) >= self._retry_at:
            self._save()

    def _save(self) -> None:
        with self._lock:
            changes = list(self._backlog)
        try:
            if self._keeper is None:
                raise FileNotFoundError
            self._keeper.save(changes)
        except Exception as error:  # of any kind, since on this thread it would pass unseen
            self._retry_at = int(RETRY_GROWTH * len(changes))
            if self.saving:
                self.fault, self.saving = reason(error), False
                self.notices.append(f"Not saving: {self.fault}. You can still play.")
            return
        self._adopt(self._keeper, saved=len(changes))
        if not self.saving:
            self.saving, self._retry_at = True, 0
            self.notices.append("Saving works again.")

    def _adopt(self, keeper: Keeper, saved: int) -> None:
        """Go on from the file, which now has so many of the backlog's changes."""
        contents = keeper.contents()
        with self._lock:
            del self._backlog[:saved]
            commit(contents, self._backlog)
            self._connection.close()
            self._connection = contents


def reason(error: Exception) -> str:
    """Why a save failed, to follow "because"."""
    if not isinstance(error, FAULTS):
        return f"the game met an unexpected {type(error).__name__}"
    if isinstance(error, schema.Newer):
        return "the saved games are from a newer version, and are left untouched"
    if is_damage(error):
        return "the file of saved games is damaged"
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
        return "the disk is full"
    if isinstance(error, PermissionError) and error.filename2:  # the file could not be replaced
        return "the saved games are open in another program, or their folder is read-only"
    reasons = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_BUSY: "another program has locked the saved games",
    }
    return reasons.get(error_code(error), "the data folder cannot be written to")

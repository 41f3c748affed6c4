"""Which windows have a player open, and whose turn it is to save.

A player's file is replaced at each save, so the locks are on an empty file that stands for it.
They are SQLite's, which work on every system, and go when their process does.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from game.kit.system import sqlite_uri
from game.store.sql import FAULTS, connect, error_code

WORK_FOLDER = ".saving"  # nothing in it is needed once the windows are closed
WAIT = 5.0  # seconds, for another window's save


def work_file(path: Path, suffix: str) -> Path:
    real = path.resolve()  # a player's file may be a link to another disk
    folder = real.with_name(WORK_FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{real.name}{suffix}"


def hold_open(path: Path) -> Connection:
    """Any number of windows can hold this. Closing it lets go."""
    return _lock(path, "BEGIN; SELECT * FROM sqlite_master", WAIT)


def take_turn(path: Path) -> Connection:
    """One window at a time can hold this. Closing it lets go."""
    return _lock(path, "BEGIN IMMEDIATE", WAIT)


def is_in_use(path: Path) -> bool:
    try:
        with closing(_lock(path, "BEGIN EXCLUSIVE", wait=0)):
            return False
    except FAULTS as error:
        return error_code(error) == sqlite3.SQLITE_BUSY


def _lock(path: Path, statements: str, wait: float) -> Connection:
    connection = connect(sqlite_uri(work_file(path, ".lock")), wait)
    try:
        connection.executescript(f"PRAGMA journal_mode = MEMORY; {statements}")
    except FAULTS:
        connection.close()
        raise
    return connection

"""Connections, transactions, and what SQLite's faults mean."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from sqlite3 import Connection

from game.kit.system import sqlite_uri

Change = Callable[[Connection], object]

FAULTS = sqlite3.Error, OSError, UnicodeDecodeError


def is_damage(error: Exception) -> bool:
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def error_code(error: Exception) -> int:
    """SQLite's code for the kind of fault, which is the low byte of its detailed one."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def connect(address: str = ":memory:", wait: float = 0) -> Connection:
    """It waits so many seconds for a lock. Any thread may use it, one at a time."""
    connection = sqlite3.connect(
        address, timeout=wait, isolation_level=None, uri=True, check_same_thread=False
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def look_at(path: Path) -> Connection:
    """The file alone: this takes no lock, changes nothing, and heeds no log beside it."""
    return connect(f"{sqlite_uri(path)}?mode=ro&immutable=1")


def copy_in_memory(source: Connection) -> Connection:
    memory = connect()
    try:
        source.backup(memory)
    except FAULTS:
        memory.close()
        raise
    return memory


def commit(connection: Connection, changes: Sequence[Change]) -> None:
    connection.execute("BEGIN")
    with connection:
        for change in changes:
            change(connection)

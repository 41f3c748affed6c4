"""The one rule for several windows: a round, or the draft, belongs to the last that opened it.

A claim is never given up, only replaced. So a missing one means that the file was lost, and not
that another window has been and gone.
"""

from sqlite3 import Connection

from game.store.codec import new_id
from game.store.database import Database
from game.store.sql import Change

_ANOTHERS = "SELECT 1 FROM owners WHERE thing = ? AND window != ?"


class Owners:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._window = new_id()

    def claim(self, thing: str) -> None:
        self._database.execute("INSERT OR REPLACE INTO owners VALUES (?, ?)", thing, self._window)

    def is_anothers(self, thing: str) -> bool:
        return bool(self._database.rows(int, _ANOTHERS, thing, self._window))

    def write(self, thing: str, change: Change) -> None:
        """Change a thing, unless another window has it."""
        claim = thing, self._window

        def unless_anothers(connection: Connection) -> None:
            if not connection.execute(_ANOTHERS, claim).fetchone():
                connection.execute("INSERT OR IGNORE INTO owners VALUES (?, ?)", claim)
                change(connection)

        self._database.write(unless_anothers)

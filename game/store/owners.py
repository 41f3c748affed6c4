"""The one rule for several windows: a round, or the draft, belongs to the last that opened it."""

from sqlite3 import Connection

from game.store.codec import new_id
from game.store.database import Database
from game.store.file import Change

_MINE = "FROM owners WHERE thing = ? AND window = ?"


class Owners:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._window = new_id()

    def claim(self, thing: str) -> None:
        self._database.execute("INSERT OR REPLACE INTO owners VALUES (?, ?)", thing, self._window)

    def release(self, thing: str) -> None:
        self._database.execute(f"DELETE {_MINE}", thing, self._window)

    def owns(self, thing: str) -> bool:
        return bool(self._database.rows(int, f"SELECT 1 {_MINE}", thing, self._window))

    def write(self, thing: str, change: Change) -> None:
        """Only its owner can change a thing."""

        def guarded(connection: Connection) -> None:
            if connection.execute(f"SELECT 1 {_MINE}", (thing, self._window)).fetchone():
                change(connection)

        self._database.write(guarded)

"""Finished rounds. Bests and stars are kept up as they arrive, so no query reads them all."""

from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.play.modes import DAILY, MODES, Mode
from game.play.result import Best, Result
from game.store.codec import amount
from game.store.database import Database, Kinds

_COLUMNS = ", ".join(Result._fields)
_KINDS: Kinds = MODES.__getitem__, str, int, str, *[amount] * 5, bool, bool, int, str
_STANDING = "subject = ? AND mode = ? AND setting = ?"
_KEEP_UP = """
    INSERT INTO standings SELECT
        subject, mode, setting, title, points * NOT helped, seconds * (cleared AND NOT helped),
        stars, number
    FROM results WHERE number = last_insert_rowid()
    ON CONFLICT (subject, mode, setting) DO UPDATE SET
        title = excluded.title, latest = excluded.latest, stars = max(stars, excluded.stars),
        points = max(points, excluded.points),
        seconds = CASE WHEN excluded.seconds > 0 AND seconds NOT BETWEEN 1e-9 AND excluded.seconds
            THEN excluded.seconds ELSE seconds END
"""
_DAYS_IN_A_ROW = """
    WITH RECURSIVE run (day) AS (
        SELECT date(?, '-1 day') UNION ALL SELECT date(day, '-1 day') FROM run
        WHERE EXISTS (SELECT 1 FROM standings WHERE subject = day AND stars)
    ) SELECT count(*) - 1 FROM run
"""


class Standing(NamedTuple):
    """The results that compare with one another: one figure on one clock, or one Rush."""

    mode: Mode
    subject: str
    setting: int
    title: str
    best: Best


def insert_result(connection: Connection, result: Result) -> None:
    marks = ", ".join("?" * len(result))
    values = (result.mode.key, *result[1:])
    connection.execute(f"INSERT INTO results ({_COLUMNS}) VALUES ({marks})", values)
    connection.execute(_KEEP_UP)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, result: Result) -> None:
        self._database.write(lambda connection: insert_result(connection, result))

    def retitle(self, subject: str, title: str) -> None:
        self._database.execute("UPDATE standings SET title = ? WHERE subject = ?", title, subject)

    def best(self, mode: Mode, subject: str, setting: int) -> Best:
        standings = self._standings(_STANDING, subject, mode.key, setting)
        return standings[0].best if standings else Best()

    def standings(self, first: int, most: int) -> list[Standing]:
        """Played last comes first."""
        where = "mode != ? ORDER BY latest DESC LIMIT ? OFFSET ?"
        return self._standings(where, DAILY.key, most, first)

    def recent(self, mode: Mode, subject: str, setting: int, most: int) -> list[Result]:
        """Oldest first."""
        where = f"{_STANDING} ORDER BY number DESC LIMIT ?"
        return self._results(where, subject, mode.key, setting, most)[::-1]

    def stars(self, subject: str) -> int:
        query = "SELECT min(3, stars) FROM standings WHERE subject = ?"
        return int(max(self._database.column(amount, query, subject), default=0))

    def daily(self, day: str) -> Result | None:
        """The first result for a day is the one that stands."""
        results = self._results(f"{_STANDING} ORDER BY number LIMIT 1", day, DAILY.key, 0)
        return results[0] if results else None

    def streak(self, today: date) -> int:
        """Days cleared in a row. Today's puzzle may still be waiting."""
        (before,) = self._database.column(int, _DAYS_IN_A_ROW, today.isoformat())
        return int(before) + bool(self.stars(today.isoformat()))

    def _standings(self, where: str, *values: object) -> list[Standing]:
        query = (
            f"SELECT mode, subject, setting, title, points, seconds FROM standings WHERE {where}"
        )
        return [
            Standing(mode, subject, setting, title, Best(points or None, seconds or None))
            for mode, subject, setting, title, points, seconds in self._database.read(
                _KINDS[:6], query, *values
            )
        ]

    def _results(self, where: str, *values: object) -> list[Result]:
        query = f"SELECT {_COLUMNS} FROM results WHERE {where}"
        return [Result(*row) for row in self._database.read(_KINDS, query, *values)]

"""Finished rounds, and the bests, stars and streak that follow from them."""

from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.play.result import Best, Result
from game.play.rules import Mode
from game.play.series import streak
from game.store.database import UNREADABLE, Database

_COLUMNS = ", ".join(Result._fields)
_BESTS = (
    "max(CASE WHEN NOT helped THEN 0 + points END),"
    " min(CASE WHEN cleared AND NOT helped THEN 0 + seconds END)"
)


class Standing(NamedTuple):
    """The results that compare with one another: one figure on one clock, or one Rush."""

    mode: Mode
    subject: str
    setting: int
    title: str
    best: Best


def insert_result(connection: Connection, result: Result) -> None:
    marks = ", ".join("?" * len(result))
    values = (result.mode.value, *result[1:])
    connection.execute(f"INSERT INTO results ({_COLUMNS}) VALUES ({marks})", values)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def best(self, mode: Mode, subject: str, setting: int | None = None) -> Best:
        """Over every clock or starting level, unless one is given."""
        query = (
            f"SELECT {_BESTS} FROM results"
            " WHERE mode = ? AND subject = ? AND setting = coalesce(?, setting)"
        )
        return Best(*self._database.read(query, mode.value, subject, setting)[0])

    def standings(self) -> list[Standing]:
        """Played last comes first."""
        query = (
            f"SELECT mode, subject, 0 + setting, max(title), {_BESTS} FROM results"
            " WHERE mode IN ('play', 'timed', 'rush')"
            " GROUP BY mode, subject, setting ORDER BY max(number) DESC"
        )
        return [
            Standing(Mode(mode), subject, setting, str(title), Best(*best))
            for mode, subject, setting, title, *best in self._database.read(query)
        ]

    def recent(self, mode: Mode, subject: str, setting: int, most: int) -> list[Result]:
        """Oldest first."""
        where = "mode = ? AND subject = ? AND setting = ? ORDER BY number DESC LIMIT ?"
        return self._results(where, mode.value, subject, setting, most)[::-1]

    def stars(self) -> dict[str, int]:
        """By figure key, for the figures that have any."""
        query = "SELECT subject, max(0 + stars) FROM results WHERE cleared GROUP BY subject"
        return dict(self._database.read(query))

    def daily(self, day: str) -> Result | None:
        """The first result for a day is the one that stands."""
        results = self._results("mode = 'daily' AND subject = ? ORDER BY number LIMIT 1", day)
        return results[0] if results else None

    def daily_days(self) -> set[str]:
        query = "SELECT subject FROM results WHERE mode = 'daily' AND cleared"
        return {day for (day,) in self._database.read(query)}

    def streak(self, today: date) -> int:
        return streak(self.daily_days(), today)

    def _results(self, where: str, *parameters: object) -> list[Result]:
        results = []
        kinds = Result.__annotations__.values()
        for row in self._database.read(
            f"SELECT {_COLUMNS} FROM results WHERE {where}", *parameters
        ):
            with suppress(*UNREADABLE):
                results.append(Result(*(kind(cell) for kind, cell in zip(kinds, row, strict=True))))
        return results

"""Finished rounds. Bests and stars are kept up as they arrive, so no query reads them all."""

import json
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.play.coach import Tally
from game.play.modes import DAILY, MODES, Mode
from game.play.result import Best, Result
from game.play.round import Pace
from game.play.scoring import VERSION
from game.store.codec import UNREADABLE, amount
from game.store.database import Database, Kinds

_COLUMNS = ", ".join(Result._fields)
_STANDING = "subject = ? AND mode = ? AND setting = ? AND version = ?"
_STANDING_COLUMNS = "mode, subject, setting, version, title, stars, points, seconds, trace"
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
    version: int  # of the rules
    title: str
    stars: int
    best: Best


def _trace(text: str) -> Pace:
    return tuple((amount(at), int(amount(points))) for at, points in json.loads(text))


def _tally(text: str) -> Tally:
    return {key: (int(min(counts)), int(max(counts))) for key, counts in json.loads(text).items()}


def _standing(
    mode: str, subject: str, setting: int, version: int, title: str, *rest: Any
) -> Standing:
    stars, points, seconds, trace = rest
    best = Best(points and int(amount(points)), seconds and amount(seconds), _trace(trace))
    return Standing(
        MODES[mode], str(subject), int(setting), int(version), str(title), int(stars), best
    )


def insert_result(connection: Connection, result: Result) -> None:
    values = (
        result.mode.key,
        *result[1:-2],
        json.dumps(result.trace),
        json.dumps(dict(result.tally)),
    )
    marks = ", ".join("?" * len(values))
    added = connection.execute(f"INSERT INTO results ({_COLUMNS}) VALUES ({marks})", values)
    key, stars, best = (result.subject, result.mode.key, result.setting, result.version), 0, Best()
    for row in connection.execute(
        f"SELECT {_STANDING_COLUMNS} FROM standings WHERE {_STANDING}", key
    ):
        with suppress(*UNREADABLE):
            *_, stars, best = _standing(*row)
    points, seconds, trace = best.after(result)
    connection.execute(
        "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *key,
            result.title,
            points,
            seconds,
            json.dumps(trace),
            max(stars, result.stars),
            added.lastrowid,
        ),
    )


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, result: Result) -> None:
        self._database.write(lambda connection: insert_result(connection, result))

    def retitle(self, subject: str, title: str) -> None:
        self._database.execute("UPDATE standings SET title = ? WHERE subject = ?", title, subject)

    def best(self, mode: Mode, subject: str, setting: int) -> Best:
        standings = self._standings(_STANDING, subject, mode.key, setting, VERSION)
        return standings[0].best if standings else Best()

    def standings(self, first: int, most: int) -> list[Standing]:
        """Played last comes first."""
        where = "mode != ? ORDER BY latest DESC LIMIT ? OFFSET ?"
        return self._standings(where, DAILY.key, most, first)

    def recent(
        self, mode: Mode, subject: str, setting: int, version: int, most: int
    ) -> list[Result]:
        """Oldest first."""
        where = f"{_STANDING} ORDER BY number DESC LIMIT ?"
        return self._results(where, subject, mode.key, setting, version, most)[::-1]

    def tallies(self, most: int) -> list[Tally]:
        """Of the latest rounds on any figure. With help, a find shows nothing."""
        latest = self._results("1 ORDER BY number DESC LIMIT ?", most)
        return [result.tally for result in latest if not result.helped]

    def stars(self, subject: str) -> int:
        query = "SELECT min(3, stars) FROM standings WHERE subject = ?"
        return int(max(self._database.rows(amount, query, subject), default=0))

    def daily(self, day: str) -> Result | None:
        """The first result for a day is the one that stands."""
        results = self._results("subject = ? ORDER BY number LIMIT 1", day)
        return results[0] if results else None

    def streak(self, today: date) -> int:
        """Days cleared in a row. Today's puzzle may still be waiting."""
        (before,) = self._database.rows(int, _DAYS_IN_A_ROW, today.isoformat())
        return int(before) + bool(self.stars(today.isoformat()))

    def _standings(self, where: str, *values: object) -> list[Standing]:
        query = f"SELECT {_STANDING_COLUMNS} FROM standings WHERE {where}"
        return self._database.rows(_standing, query, *values)

    def _results(self, where: str, *values: object) -> list[Result]:
        kinds: Kinds = (
            MODES.__getitem__,
            str,
            int,
            str,
            *[amount] * 5,
            bool,
            bool,
            int,
            str,
            int,
            _trace,
            _tally,
        )
        query = f"SELECT {_COLUMNS} FROM results WHERE {where}"
        return [Result(*row) for row in self._database.read(kinds, query, *values)]

"""Finished rounds. Bests and stars are kept up as they arrive, so no query reads them all."""

import json
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.play.coach import Share, Tally
from game.play.match.game import WON_ON_THE_CLOCK
from game.play.match.ladder import Ladder, Record, Rung, rung_of
from game.play.medals import MOST_STARS, Medal
from game.play.modes import FIGURE_MODES, MATCH, MODES
from game.play.points import Pace
from game.play.result import VERSION, Best, Result, Try
from game.play.round import Mode, Round
from game.store.codec import UNREADABLE, amount
from game.store.database import Database

_STANDING_COLUMNS = (
    "mode", "subject", "setting", "version", "title", "points", "seconds", "trace", "stars",
    "medal",
)  # fmt: skip
_RESULT_COLUMNS = (
    *_STANDING_COLUMNS, "found", "total", "mistakes", "helped", "cleared", "day", "tally",
    "answers", "tries",
)  # fmt: skip
_ONE_STANDING = "subject = ? AND mode = ? AND setting = ? AND version = ?"
_DAYS_IN_A_ROW_BEFORE = """
    WITH RECURSIVE run (day) AS (
        SELECT date(?, '-1 day') UNION ALL SELECT date(day, '-1 day') FROM run
        WHERE EXISTS (SELECT 1 FROM standings WHERE subject = day AND mode = ? AND stars)
    ) SELECT count(*) - 1 FROM run
"""
_MATCHES_BY_SUBJECT = """
    SELECT subject, sum(results.cleared), sum(NOT results.cleared), max(results.stars)
    FROM standings CROSS JOIN results USING (subject, mode, setting, version)
    WHERE mode = ? GROUP BY subject
"""

Row = dict[str, Any]  # by column


class Standing(NamedTuple):
    """The results that compare with one another: one figure on one clock, or one Rush."""

    mode: Mode[Round]
    subject: str
    setting: int
    version: int  # of the rules
    title: str
    stars: int
    best: Best


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, result: Result) -> None:
        self._database.write(lambda connection: insert_result(connection, result))

    def retitle(self, figure_key: str, title: str) -> None:
        for mode in FIGURE_MODES:
            query = "UPDATE standings SET title = ? WHERE subject = ? AND mode = ?"
            self._database.execute(query, title, figure_key, mode.key)

    def best(self, mode: Mode[Round], subject: str, setting: int) -> Best:
        standings = self._standings(_ONE_STANDING, subject, mode.key, setting, VERSION)
        return standings[0].best if standings else Best()

    def latest_setting(self, mode: Mode[Round], subject: str) -> int | None:
        """That of the round that was finished last."""
        standings = self._standings("subject = ? AND mode = ? ORDER BY latest", subject, mode.key)
        return standings[-1].setting if standings else None

    def standings(self, first: int, most: int) -> list[Standing]:
        """Of the modes that keep bests. Played last comes first."""
        keys = [mode.key for mode in MODES.values() if mode.keeps_bests]
        # The plus stops SQLite from going by mode, for which it would sort every row.
        where = f"+mode IN ({_marks(len(keys))}) ORDER BY latest DESC LIMIT ? OFFSET ?"
        return self._standings(where, *keys, most, first)

    def tallies(self, most: int) -> list[Tally]:
        """Of the latest hunts on any figure. With help, a find shows nothing."""
        latest = self._results("NOT helped AND total > 0 ORDER BY number DESC LIMIT ?", most)
        # Earlier rules also counted what was never reached.
        return [result.tally for result in latest if result.version == VERSION]

    def stars(self, mode: Mode[Round], subject: str) -> int:
        """The most that any round won, on any clock and under any rules."""
        query = "SELECT stars FROM standings WHERE subject = ? AND mode = ?"
        won = self._database.rows(amount, query, subject, mode.key)
        return min(MOST_STARS, int(max(won, default=0)))

    def figure_stars(self, figure_key: str) -> int:
        return max(self.stars(mode, figure_key) for mode in FIGURE_MODES)

    def ladder(self) -> Ladder:
        records: dict[Rung, Record] = {}
        for rung, record in self._database.rows(_load_record, _MATCHES_BY_SUBJECT, MATCH.key):
            won, lost, has_trophy = records.get(rung, Record())  # on other first courts
            records[rung] = Record(
                won + record.won, lost + record.lost, has_trophy or record.has_trophy
            )
        return Ladder(records)

    def how_many(self, mode: Mode[Round], subject: str) -> int:
        query = "SELECT count(*) FROM results WHERE subject = ? AND mode = ?"
        return sum(self._database.rows(int, query, subject, mode.key))

    def most_points(self, *modes: Mode[Round]) -> int:
        """On any subject and setting."""
        query = f"SELECT points FROM standings WHERE mode IN ({_marks(len(modes))})"
        keys = [mode.key for mode in modes]
        return int(max(self._database.rows(amount, query, *keys), default=0))

    def first_result(self, mode: Mode[Round], subject: str) -> Result | None:
        where = "subject = ? AND mode = ? ORDER BY number LIMIT 1"
        results = self._results(where, subject, mode.key)
        return results[0] if results else None

    def streak(self, mode: Mode[Round], today: date) -> int:
        """Days cleared in a row, in a mode whose subject is the date. Today may still be open."""
        day = today.isoformat()
        (before,) = self._database.rows(int, _DAYS_IN_A_ROW_BEFORE, day, mode.key)
        return before + 1 if self.stars(mode, day) else before

    def days_cleared(self, mode: Mode[Round]) -> set[date]:
        query = "SELECT subject FROM standings WHERE mode = ? AND stars"
        return set(self._database.rows(date.fromisoformat, query, mode.key))

    def _standings(self, where: str, *values: object) -> list[Standing]:
        return self._database.rows(_load_standing, _select_standings(where), *values)

    def _results(self, where: str, *values: object) -> list[Result]:
        query = f"SELECT {', '.join(_RESULT_COLUMNS)} FROM results WHERE {where}"
        return self._database.rows(_load_result, query, *values)


def insert_result(connection: Connection, result: Result) -> None:
    row = result._asdict() | {
        "mode": result.mode.key,
        "trace": json.dumps(result.pace),
        "medal": result.medal.value,
        "tally": json.dumps(dict(result.tally)),
        "tries": json.dumps(result.tries),
    }
    number = _insert(connection, "results", {column: row[column] for column in _RESULT_COLUMNS})

    stars, best = 0, Best()
    key = result.subject, result.mode.key, result.setting, result.version
    for cells in connection.execute(_select_standings(_ONE_STANDING), key):
        with suppress(*UNREADABLE):
            earlier = _load_standing(*cells)
            stars, best = earlier.stars, earlier.best
    best = best.after(result)
    standing = {column: row[column] for column in _STANDING_COLUMNS} | {
        "points": best.points,
        "seconds": best.seconds,
        "trace": json.dumps(best.pace),
        "medal": best.medal.value,
        "stars": max(stars, result.stars),
        "latest": number,
    }
    _insert(connection, "standings", standing)


def _insert(connection: Connection, table: str, row: Row) -> int | None:
    """Returns the new row's number."""
    query = f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({_marks(len(row))})"
    return connection.execute(query, list(row.values())).lastrowid


def _marks(how_many: int) -> str:
    return ", ".join(["?"] * how_many)


def _select_standings(where: str) -> str:
    return f"SELECT {', '.join(_STANDING_COLUMNS)} FROM standings WHERE {where}"


def _load_standing(*cells: Any) -> Standing:
    row = dict(zip(_STANDING_COLUMNS, cells, strict=True))
    best = Best(
        points=None if row["points"] is None else int(amount(row["points"])),
        seconds=None if row["seconds"] is None else amount(row["seconds"]),
        pace=_load_pace(row["trace"]),
        medal=Medal(row["medal"]),
    )
    return Standing(
        mode=MODES[row["mode"]],
        subject=str(row["subject"]),
        setting=int(row["setting"]),
        version=int(row["version"]),
        title=str(row["title"]),
        stars=int(row["stars"]),
        best=best,
    )


def _load_result(*cells: Any) -> Result:
    row = dict(zip(_RESULT_COLUMNS, cells, strict=True))
    return Result(
        mode=MODES[row["mode"]],
        subject=str(row["subject"]),
        setting=int(row["setting"]),
        title=str(row["title"]),
        points=int(amount(row["points"])),
        found=int(amount(row["found"])),
        total=int(amount(row["total"])),
        seconds=amount(row["seconds"]),
        mistakes=int(amount(row["mistakes"])),
        helped=bool(row["helped"]),
        cleared=bool(row["cleared"]),
        stars=int(row["stars"]),
        day=str(row["day"]),
        version=int(row["version"]),
        pace=_load_pace(row["trace"]),
        tally=_load_tally(row["tally"]),
        answers=int(amount(row["answers"])),
        medal=Medal(row["medal"]),
        can_set_best=False,  # any best that it set is in the standings already
        tries=_load_tries(row["tries"]),
    )


def _load_record(subject: str, won: int, lost: int, stars: int) -> tuple[Rung, Record]:
    rival_key, stage, _ = subject.split("/")
    record = Record(int(amount(won)), int(amount(lost)), stars >= WON_ON_THE_CLOCK)
    return rung_of(rival_key, int(stage)), record


def _load_pace(text: str) -> Pace:
    return tuple((amount(at), int(amount(points))) for at, points in json.loads(text))


def _load_tries(text: str) -> tuple[Try, ...]:
    return tuple(Try(int(way), int(amount(fifths))) for way, fifths in json.loads(text))


def _load_tally(text: str) -> Tally:
    """Even in a garbled row, no more are found than there were."""
    counts = json.loads(text)
    return {key: Share(int(min(pair)), int(max(pair))) for key, pair in counts.items()}

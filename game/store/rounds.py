"""Unfinished rounds, as logs of moves that are replayed on loading."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from sqlite3 import Connection

from game.play.modes import MODES, Rules
from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Move, MoveKind, Round
from game.store import codec
from game.store.database import Database
from game.store.owners import Owners
from game.store.records import insert_result

_LATEST_FIRST = "ORDER BY touched DESC"


class Rounds:
    def __init__(self, database: Database, owners: Owners) -> None:
        self._database = database
        self._owners = owners

    def save(self, played: Round, moves: Sequence[Move]) -> None:
        """With the moves that are not stored yet."""
        rules = json.dumps(played.rules._asdict() | {"mode": played.mode.key})
        row = played.id, played.slot, rules, codec.dump_puzzle(played.hunts[0].puzzle)
        latest = played.clock.elapsed, played.hunt.puzzle.figure_key, played.id

        def change(connection: Connection) -> None:
            connection.execute(
                "INSERT INTO rounds VALUES (?, ?, ?, ?, 0, 0, '') ON CONFLICT (id) DO UPDATE"
                " SET slot = excluded.slot, rules = excluded.rules, puzzle = excluded.puzzle",
                row,  # which mends the row, if it was garbled
            )
            connection.execute(
                "UPDATE rounds SET elapsed = max(elapsed, ?), lines = ?,"
                " touched = (SELECT max(touched) + 1 FROM rounds) WHERE id = ?",
                latest,
            )
            _append(connection, played, moves)

        self._owners.write(played.slot, change)

    def mark_seen(self, played: Round) -> None:
        """The one move that any window may make in a round, whoever owns it."""
        self._database.write(lambda connection: _append(connection, played, [Move(MoveKind.SEEN)]))

    def is_seen(self, played: Round) -> bool:
        query = "SELECT 1 FROM moves WHERE round = ? AND kind = ?"
        return bool(self._database.rows(int, query, played.id, MoveKind.SEEN.value))

    def close(self, played: Round, result: Result | None = None) -> None:
        """Forget a round and, in the same transaction, keep its result."""

        def change(connection: Connection) -> None:
            connection.execute("DELETE FROM moves WHERE round = ?", [played.id])
            connection.execute("DELETE FROM rounds WHERE id = ?", [played.id])
            if result:
                insert_result(connection, result)

        self._owners.write(played.slot, change)

    def slots(self, pattern: str) -> list[str]:
        """Those that hold a round and match a glob, the one played last first."""
        query = f"SELECT slot FROM rounds WHERE slot GLOB ? {_LATEST_FIRST}"
        return list(dict.fromkeys(self._database.rows(str, query, pattern)))

    def on_lines(self, puzzle: Puzzle, but_slot: str = "") -> list[Round]:
        """In any mode. Version 1 did not note which figure a Rush or a daily puzzle was on."""
        query = "SELECT DISTINCT slot FROM rounds WHERE lines IN (?, '') AND slot != ?"
        rounds = (
            self.in_slot(slot)
            for slot in self._database.rows(str, query, puzzle.figure_key, but_slot)
        )
        return [
            r for r in chain.from_iterable(rounds) if r.hunt.puzzle.figure_key == puzzle.figure_key
        ]

    def puzzle_in(self, slot: str) -> Puzzle | None:
        query = f"SELECT puzzle FROM rounds WHERE slot = ? {_LATEST_FIRST}"
        return next(iter(self._database.rows(codec.load_puzzle, query, slot)), None)

    def in_slot(self, slot: str) -> Iterator[Round]:
        query = f"SELECT id, rules, puzzle, elapsed FROM rounds WHERE slot = ? {_LATEST_FIRST}"
        kinds = str, _load_rules, codec.load_puzzle, codec.amount
        for round_id, rules, puzzle, elapsed in self._database.read(kinds, query, slot):
            played = Round(puzzle, rules, round_id)
            if played.slot != slot:
                continue  # garbled into another figure
            query = "SELECT kind, detail, at FROM moves WHERE round = ? ORDER BY number"
            for kind, detail, at in self._database.read(
                (MoveKind, str, codec.amount), query, round_id
            ):
                with suppress(*codec.UNREADABLE):
                    played.apply(_load_move(kind, detail)._replace(at=at))
            played.clock.elapsed = max(played.clock.elapsed, elapsed)
            played.clock.started |= elapsed > 0
            yield played


def _append(connection: Connection, played: Round, moves: Sequence[Move]) -> None:
    for kind, numbers, puzzle, at in moves:
        detail = codec.dump_puzzle(puzzle) if puzzle else codec.dump_numbers(numbers)
        row = codec.new_id(), played.id, kind.value, detail, at
        connection.execute("INSERT INTO moves VALUES (NULL, ?, ?, ?, ?, ?)", row)


def _load_rules(text: str) -> Rules:
    fields = json.loads(text)
    seconds, level, seed = (int(fields[name]) for name in ("seconds", "level", "seed"))
    sort = str(fields.get("sort", ""))
    version, extra = int(fields.get("version", 1)), int(fields.get("extra", 0))
    return Rules(
        MODES[fields["mode"]], seconds, level, seed, str(fields["day"]), sort, version, extra
    )


def _load_move(kind: MoveKind, detail: str) -> Move:
    if kind is MoveKind.FIGURE:
        return Move(kind, puzzle=codec.load_puzzle(detail))
    return Move(kind, tuple(codec.load_numbers(detail)))

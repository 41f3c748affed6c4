"""Unfinished rounds, as logs of moves that are replayed on loading."""

import json
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection

from game.play.modes import MODES
from game.play.moves import Move, MoveKind
from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Round
from game.store import codec
from game.store.database import Database
from game.store.owners import Owners
from game.store.records import insert_result

_LATEST_FIRST = "ORDER BY touched DESC"
_UNHELPED_ON_LINES = f"""
    SELECT id FROM rounds WHERE lines = ? AND NOT EXISTS (
        SELECT 1 FROM moves
        WHERE round = rounds.id AND kind IN ('{MoveKind.HINT.value}', '{MoveKind.SEEN.value}')
    )
"""
# It writes the whole row each time, which mends one that was garbled.
_SAVE = """
    INSERT INTO rounds (id, slot, rules, puzzle, elapsed, lines, touched)
    VALUES (?, ?, ?, ?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM rounds))
    ON CONFLICT (id) DO UPDATE SET
        slot = excluded.slot, rules = excluded.rules, puzzle = excluded.puzzle,
        elapsed = max(elapsed, excluded.elapsed), lines = excluded.lines, touched = excluded.touched
"""


class Rounds:
    def __init__(self, database: Database, owners: Owners) -> None:
        self._database = database
        self._owners = owners

    def save(self, played: Round, saved: int) -> None:
        """The first `saved` of its moves were stored before."""
        rules = json.dumps({"mode": played.mode.key, **played.terms})
        puzzle = codec.dump_puzzle(played.puzzle)
        lines = played.latest_puzzle.figure_key if played.can_be_helped else ""
        row = played.id, played.slot, rules, puzzle, played.clock.elapsed, lines
        made = len(played.moves)  # more may have been made when a delayed change is run

        def change(connection: Connection) -> None:
            known = connection.execute("SELECT 1 FROM rounds WHERE id = ?", [played.id]).fetchone()
            first = saved if known else 0  # a damaged file takes its moves with it
            connection.execute(_SAVE, row)
            for move in played.moves[first:made]:
                _append(connection, played.id, move)

        self._owners.write(played.slot, change)

    def close(self, played: Round, result: Result | None = None) -> None:
        """Forget a round and, in the same transaction, keep its result."""

        def change(connection: Connection) -> None:
            connection.execute("DELETE FROM moves WHERE round = ?", [played.id])
            connection.execute("DELETE FROM rounds WHERE id = ?", [played.id])
            if result:
                insert_result(connection, result)

        self._owners.write(played.slot, change)

    def unhelped_on(self, puzzle: Puzzle) -> list[str]:
        """The ids of those rounds."""
        return self._database.rows(str, _UNHELPED_ON_LINES, puzzle.figure_key)

    def mark_helped_on(self, puzzle: Puzzle) -> None:
        """The one move that any window may make in a round, whoever owns it."""

        def change(connection: Connection) -> None:
            unhelped = connection.execute(_UNHELPED_ON_LINES, [puzzle.figure_key]).fetchall()
            for (round_id,) in unhelped:
                _append(connection, round_id, Move(MoveKind.SEEN))

        self._database.write(change)

    def is_marked(self, played: Round) -> bool:
        query = "SELECT 1 FROM moves WHERE round = ? AND kind = ?"
        return bool(self._database.rows(int, query, played.id, MoveKind.SEEN.value))

    def unknown_modes(self) -> list[str]:
        """The keys of waiting rounds' modes that this version lacks. Such rounds are left alone."""
        keys = self._database.rows(
            lambda rules: json.loads(rules)["mode"], "SELECT rules FROM rounds"
        )
        return sorted({str(key) for key in keys} - MODES.keys())

    def slots(self, pattern: str) -> list[str]:
        """Those that hold a round and match a glob, the one played last first."""
        query = f"SELECT slot FROM rounds WHERE slot GLOB ? {_LATEST_FIRST}"
        return list(dict.fromkeys(self._database.rows(str, query, pattern)))

    def puzzle_in(self, slot: str) -> Puzzle | None:
        query = f"SELECT puzzle FROM rounds WHERE slot = ? {_LATEST_FIRST}"
        puzzles = self._database.rows(codec.load_puzzle, query, slot)
        return puzzles[0] if puzzles else None

    def has_race_in(self, slot: str) -> bool:
        """Whether a round on the clock was begun there. Unlike `in_slot`, it replays nothing."""
        query = """
            SELECT id, rules, puzzle, elapsed FROM rounds
            WHERE slot = ? AND (elapsed > 0 OR EXISTS (SELECT 1 FROM moves WHERE round = rounds.id))
        """
        return any(played.slot == slot for played in self._database.rows(_load_round, query, slot))

    def in_slot(self, slot: str) -> Iterator[Round]:
        query = f"SELECT id, rules, puzzle, elapsed FROM rounds WHERE slot = ? {_LATEST_FIRST}"
        for played in self._database.rows(_load_round, query, slot):
            if played.slot == slot:  # or else it was garbled into another figure
                self._replay(played)
                yield played

    def _replay(self, played: Round) -> None:
        elapsed, played.clock.elapsed = played.clock.elapsed, 0
        query = "SELECT kind, detail, at FROM moves WHERE round = ? ORDER BY number"
        for move in self._database.rows(_load_move, query, played.id):
            with suppress(*codec.UNREADABLE):
                played.apply(move)
        if elapsed > 0:
            played.clock.elapsed = max(played.clock.elapsed, elapsed)
            played.clock.started = True


def _append(connection: Connection, round_id: str, move: Move) -> None:
    detail = codec.dump_puzzle(move.puzzle) if move.puzzle else codec.dump_numbers(move.numbers)
    row = codec.new_id(), round_id, move.kind.value, detail, move.at
    connection.execute("INSERT INTO moves VALUES (NULL, ?, ?, ?, ?, ?)", row)


def _load_round(round_id: str, rules: str, puzzle: str, elapsed: float) -> Round:
    terms = json.loads(rules)
    played = MODES[terms["mode"]].load(codec.load_puzzle(puzzle), terms)
    played.id = str(round_id)
    played.clock.elapsed = codec.amount(elapsed)
    return played


def _load_move(kind_name: str, detail: str, at: float) -> Move:
    kind = MoveKind(kind_name)
    if kind in (MoveKind.CHALLENGE, MoveKind.COURT):
        return Move(kind, puzzle=codec.load_puzzle(detail), at=codec.amount(at))
    return Move(kind, tuple(codec.load_numbers(detail)), at=codec.amount(at))

"""Unfinished rounds, as logs of moves that are replayed on loading."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection
from weakref import WeakKeyDictionary

from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Move, MoveKind, Round
from game.play.rules import Mode, Rules, slot_of
from game.puzzle.geometry import Box
from game.store import codec
from game.store.database import UNREADABLE, Database
from game.store.records import insert_result


def new_id() -> str:
    return os.urandom(8).hex()


class Rounds:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Each move is stored under a token of its own, so two windows never overwrite each other.
        self._tokens: WeakKeyDictionary[Round, list[str]] = WeakKeyDictionary()

    def save(self, played: Round) -> None:
        if not played.worth_saving:
            return
        tokens = self._tokens.setdefault(played, [])
        saved, length, elapsed = len(tokens), len(played.moves), played.clock.elapsed
        tokens += [new_id() for _ in range(saved, length)]

        def change(connection: Connection) -> None:
            # If another window has thrown the round away, write all of it again.
            last_saved = tokens[saved - 1] if saved else ""
            intact = connection.execute(
                "SELECT 1 FROM moves WHERE token = ?", [last_saved]
            ).fetchone()
            if not intact:
                rules = json.dumps({**vars(played.rules), "mode": played.rules.mode.value})
                row = played.id, played.slot, rules, codec.dump_puzzle(played.hunts[0].puzzle)
                connection.execute("INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, 0, 0)", row)
            connection.execute(
                "UPDATE rounds SET elapsed = max(elapsed, ?),"
                " touched = (SELECT max(touched) + 1 FROM rounds) WHERE id = ?",
                (elapsed, played.id),
            )
            connection.executemany(
                "INSERT OR IGNORE INTO moves (token, round, kind, detail) VALUES (?, ?, ?, ?)",
                [
                    (tokens[n], played.id, played.moves[n].kind.value, _detail(played.moves[n]))
                    for n in range(saved if intact else 0, length)
                ],
            )

        self._database.write(change)

    def close(self, played: Round, result: Result | None = None) -> None:
        """Forget a round and, in the same transaction, keep its result."""

        def change(connection: Connection) -> None:
            if played.kept:
                connection.execute("DELETE FROM moves WHERE round = ?", [played.id])
                connection.execute("DELETE FROM rounds WHERE id = ?", [played.id])
            if result:
                insert_result(connection, result)

        self._database.write(change)

    def resume(self, slot: str) -> Round | None:
        """The round in this slot that was played last."""
        return next(self.in_slot(slot), None)

    def latest(self, mode: Mode) -> Round | None:
        """The round of this mode that was played last, on any figure."""
        query = "SELECT slot FROM rounds WHERE slot LIKE ? ORDER BY touched DESC LIMIT 1"
        slots = self._database.read(query, slot_of(mode, "%"))
        return self.resume(slots[0][0]) if slots else None

    def in_slot(self, slot: str) -> Iterator[Round]:
        query = "SELECT id, rules, puzzle, elapsed FROM rounds WHERE slot = ? ORDER BY touched DESC"
        for row in self._database.read(query, slot):
            with suppress(*UNREADABLE):
                yield self._replayed(*row)

    def on_figure(self, puzzle: Puzzle) -> list[Round]:
        slots = slot_of(Mode.PLAY, puzzle.key), slot_of(Mode.TIMED, puzzle.key)
        return [played for slot in slots for played in self.in_slot(slot)]

    def unfinished_puzzles(self) -> list[Puzzle]:
        """Figures that came from outside the catalogue and have a round waiting, latest first."""
        puzzles: dict[str, Puzzle] = {}
        query = "SELECT puzzle FROM rounds WHERE slot LIKE '%:#%' ORDER BY touched DESC"
        for (text,) in self._database.read(query):
            with suppress(*UNREADABLE):
                puzzle = codec.load_puzzle(text)
                puzzles.setdefault(puzzle.key, puzzle)
        return list(puzzles.values())

    def _replayed(self, round_id: str, rules: str, puzzle: str, elapsed: float) -> Round:
        fields = json.loads(rules)
        seconds, level, seed = (int(fields[name]) for name in ("seconds", "level", "seed"))
        loaded = Rules(Mode(fields["mode"]), seconds, level, seed, str(fields["day"]))
        played = Round(codec.load_puzzle(puzzle), loaded, round_id)
        tokens = self._tokens[played] = []
        query = "SELECT token, kind, detail FROM moves WHERE round = ? ORDER BY number"
        for token, kind, detail in self._database.read(query, round_id):
            with suppress(*UNREADABLE):
                played.apply(_move(MoveKind(kind), detail))
                tokens.append(token)
        played.clock.elapsed = float(elapsed)
        played.clock.started |= played.clock.elapsed > 0
        return played


def _detail(move: Move) -> str:
    return codec.dump_puzzle(move.puzzle) if move.puzzle else codec.dump_numbers(move.box or ())


def _move(kind: MoveKind, detail: str) -> Move:
    if kind is MoveKind.FIGURE:
        return Move(kind, puzzle=codec.load_puzzle(detail))
    return Move(kind, Box(*codec.load_numbers(detail)) if detail else None)

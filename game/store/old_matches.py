"""The part of the migration to version 4 that concerns Match.

Until then a rival was known by its rung's number, and how each point started was worked out from
the seed. Each finished point is now logged as a deal, so a waiting match keeps its score.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from game.play.match.court import Court
from game.play.match.game import deal_as_numbers
from game.play.match.rally import Call, Deal, Rally
from game.play.match.score import Score, Side
from game.play.match.solver import Position, wins_within
from game.puzzle.dice import Dice
from game.puzzle.figure import Node
from game.store.codec import UNREADABLE, dump_numbers, load_puzzle, new_id

_RIVALS = "machine", "mole", "crab", "fox", "owl"
_BANKS = {3: 15, 5: 20, 8: 30, 12: 45, 20: 60, 0: 0}  # by the seconds of a friend's shot clock

Row = tuple[str, str, float]  # a move's kind, detail and time


def settle_matches(connection: Connection) -> None:
    for table in ("results", "standings"):
        query = f"SELECT rowid, subject FROM {table} WHERE mode = 'match'"
        for row, subject in connection.execute(query).fetchall():
            with suppress(*UNREADABLE):
                # Every win was on the clock, which now earns two stars.
                update = f"UPDATE {table} SET subject = ?, setting = ?, stars = 2 * stars"
                connection.execute(f"{update} WHERE rowid = ?", [*_by_rival(subject), row])
    query = (
        "SELECT id, slot, rules, puzzle FROM rounds WHERE slot GLOB 'match:*' OR slot = 'friendly:'"
    )
    for round_id, slot, rules, puzzle in connection.execute(query).fetchall():
        with suppress(*UNREADABLE):
            _settle_round(connection, round_id, slot, json.loads(rules), puzzle)
    for side in ("home", "away"):
        for seconds, bank in _BANKS.items():
            row = f"{side}_bank", str(bank), f"{side}_shot_clock", str(seconds)
            query = "UPDATE settings SET name = ?, value = ? WHERE name = ? AND value = ?"
            connection.execute(query, row)
    # The warm-up now teaches how to win as well.
    connection.execute("DELETE FROM settings WHERE name = 'match_taught'")


def _by_rival(subject: str) -> tuple[str, int]:
    """The subject that names the rival, and the stage beyond the champion."""
    number, figure_key = subject.split("/")
    place = min(int(number), len(_RIVALS))
    stage = int(number) - place
    return f"{_RIVALS[place - 1]}/{stage}/{figure_key}", stage


def _settle_round(
    connection: Connection, round_id: str, slot: str, rules: dict[str, Any], puzzle: str
) -> None:
    terms = {"mode": rules["mode"], "seed": rules["seed"]}
    if rules["mode"] == "match":
        subject, stage = _by_rival(slot.removeprefix("match:"))
        slot = f"match:{subject}"
        terms |= {"rival": subject.split("/")[0], "stage": stage, "clock": True, "warms_up": False}
    else:
        banks = [_BANKS[rules["seconds"]], _BANKS[rules["friends_seconds"]]]
        terms |= {"names": ["Host", "Guest"], "banks": banks, "first_server": 0}
    query = "SELECT kind, detail, at FROM moves WHERE round = ? ORDER BY number"
    moves = list(_as_deals(puzzle, rules["seed"], connection.execute(query, [round_id]).fetchall()))
    query = "UPDATE rounds SET slot = ?, rules = ? WHERE id = ?"
    connection.execute(query, [slot, json.dumps(terms), round_id])
    connection.execute("DELETE FROM moves WHERE round = ?", [round_id])
    rows = [(new_id(), round_id, *move) for move in moves]
    connection.executemany("INSERT INTO moves VALUES (NULL, ?, ?, ?, ?, ?)", rows)


def _as_deals(puzzle: str, seed: int, moves: list[Row]) -> Iterator[Row]:
    """A point that was not finished is left out, as it would have begun again."""
    court, score, finished = Court(load_puzzle(puzzle)), Score(), 0
    rally = Rally(_old_deal(court, score, seed, finished))
    shots: list[Row] = []
    for kind, detail, at in moves:
        if kind == "court":
            court = Court(load_puzzle(detail))
            yield kind, detail, at
        if kind in ("court", "serve"):
            rally, shots = Rally(_old_deal(court, score, seed, finished)), []
            continue
        shots.append((kind, detail, at))
        if kind == "late":
            rally.fail(Call.LATE)
        else:
            rally.hit(court.figure.nodes[int(detail)])
        if rally.winner is not None:
            yield "deal", dump_numbers(deal_as_numbers(rally.deal)), shots[0][2]
            yield from shots
            score, finished = score.after(rally.winner), finished + 1


def _old_deal(court: Court, score: Score, seed: int, finished: int) -> Deal:
    """After a game's first point, about a quarter of the corners were out of play."""
    corners, server, dice = court.figure.nodes, Side(finished % 2), Dice(seed, finished)
    if score.points != (0, 0):
        how_many = len(corners) // 4 + dice.between(0, 1)
        for _ in range(20):
            ball = dice.pick(court.serves)
            others = [corner for corner in corners if corner is not ball]
            closed: set[Node] = set()
            while len(closed) < how_many:
                closed.add(dice.pick(others))
            start = Position(court, ball, frozenset(others) - closed)
            is_lost = all(wins_within(start.after(shot), 2) for shot in start.shots)
            if len(start.shots) >= 3 and not is_lost and not wins_within(start, 2):
                return Deal(start, server)
    ball = dice.pick(court.serves)
    return Deal(Position(court, ball, frozenset(corners) - {ball}), server)

"""What migrations do to old rows, where SQL alone cannot."""

import json
from contextlib import suppress
from sqlite3 import Connection

from game.formats.catalogue import all_built_in
from game.play.puzzle import Puzzle
from game.puzzle import count_rectangles
from game.store.codec import UNREADABLE, load_puzzle


def key_copies_as_built_in(connection: Connection) -> None:
    """Version 1 gave a player's copy of what is now built in a key of its own."""
    if connection.execute("SELECT 1 FROM results UNION ALL SELECT 1 FROM rounds").fetchone():
        for puzzle in all_built_in():
            keys = Puzzle(puzzle.figure, "").key, puzzle.key
            connection.execute("UPDATE results SET subject = ? WHERE subject = ?", keys[::-1])
            connection.execute("UPDATE rounds SET slot = replace(slot, ?, ?)", keys)


def keep_seconds_won(connection: Connection) -> None:
    """Finds won time under the first rules. Without it, a waiting race could open as over."""
    for round_id, text, puzzle in connection.execute(
        "SELECT id, rules, puzzle FROM rounds"
    ).fetchall():
        query = "SELECT kind, detail FROM moves WHERE round = ? ORDER BY number"
        with suppress(*UNREADABLE):
            if (rules := json.loads(text))["seconds"]:
                won = _seconds_won(puzzle, connection.execute(query, [round_id]).fetchall())
                row = json.dumps(rules | {"extra": won}), round_id
                connection.execute("UPDATE rounds SET rules = ? WHERE id = ?", row)


def _seconds_won(puzzle: str, moves: list[tuple[str, str]]) -> int:
    won = rally = figures = 0
    found: set[str] = set()
    for kind, detail in moves:
        prize = max(0, 3 - figures // 4)
        if kind == "figure":
            won += 5 * prize * (len(found) == count_rectangles(load_puzzle(puzzle).figure))
            puzzle, found, figures = detail, set(), figures + 1
        elif kind == "add" and detail not in found:
            found.add(detail)
            rally += 1
            won += prize * (rally % 3 == 0)
        elif kind in ("add", "wrong"):
            rally = 0
    return won

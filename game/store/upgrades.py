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
    if not connection.execute("SELECT 1 FROM results UNION ALL SELECT 1 FROM rounds").fetchone():
        return  # a new file, for which the figures need not be loaded
    for puzzle in all_built_in():
        keys = {"old": Puzzle(puzzle.figure, "").key, "new": puzzle.key}
        connection.execute("UPDATE results SET subject = :new WHERE subject = :old", keys)
        connection.execute("UPDATE rounds SET slot = replace(slot, :old, :new)", keys)


def keep_seconds_won(connection: Connection) -> None:
    """Finds won time under the first rules. Without it, a waiting race could open as over."""
    rounds = connection.execute("SELECT id, rules, puzzle FROM rounds").fetchall()
    for round_id, text, puzzle in rounds:
        query = "SELECT kind, detail FROM moves WHERE round = ? ORDER BY number"
        with suppress(*UNREADABLE):
            rules = json.loads(text)
            if rules["seconds"]:
                won = _seconds_won(puzzle, connection.execute(query, [round_id]).fetchall())
                row = json.dumps(rules | {"extra": won}), round_id
                connection.execute("UPDATE rounds SET rules = ? WHERE id = ?", row)


def _seconds_won(puzzle: str, moves: list[tuple[str, str]]) -> int:
    """By the first rules: a prize for every third find in a row, and five for a cleared figure.

    The prize began at three seconds, and fell by one with every fourth figure.
    """
    won = in_a_row = figures = 0
    found: set[str] = set()
    for kind, detail in moves:
        prize = max(0, 3 - figures // 4)
        if kind == "figure":
            if len(found) == count_rectangles(load_puzzle(puzzle).figure):
                won += 5 * prize
            puzzle, found = detail, set()
            figures += 1
        elif kind == "add" and detail not in found:
            found.add(detail)
            in_a_row += 1
            if in_a_row % 3 == 0:
                won += prize
        elif kind in ("add", "wrong"):
            in_a_row = 0
    return won

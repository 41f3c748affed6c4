"""What migrations do to old rows, where SQL alone cannot."""

from sqlite3 import Connection

from game.formats.catalogue import all_built_in
from game.play.puzzle import Puzzle


def key_copies_as_built_in(connection: Connection) -> None:
    """Version 1 gave a player's copy of a built-in figure a key of its own."""
    if connection.execute("SELECT 1 FROM figures").fetchone():
        for puzzle in all_built_in():
            keys = Puzzle(puzzle.figure, "").key, puzzle.key
            connection.execute("UPDATE results SET subject = ? WHERE subject = ?", keys[::-1])
            connection.execute("UPDATE rounds SET slot = replace(slot, ?, ?)", keys)

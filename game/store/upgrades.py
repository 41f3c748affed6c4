"""What migrations do to old rows, where SQL alone cannot."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from game.formats.catalogue import all_built_in, recognise
from game.play.figure.daily import TRIES
from game.play.puzzle import Puzzle
from game.play.rush.course import run_number
from game.puzzle import Figure, count_rectangles
from game.puzzle.geometry import Point, common_unit
from game.puzzle.squares import repeating_cell, scaled
from game.store.codec import UNREADABLE, dump_figure, load_figure, load_puzzle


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


def give_each_game_its_terms(connection: Connection) -> None:
    """Until version 4, every round stored one set of rules, with those of earlier releases in it.

    A waiting round keeps its finds and the time that it has left, and goes on by today's rules.
    """
    for round_id, text in connection.execute("SELECT id, rules FROM rounds").fetchall():
        with suppress(*UNREADABLE):
            rules = json.loads(text)
            terms = {"mode": rules["mode"], **_terms(rules)}
            query = "UPDATE rounds SET rules = ? WHERE id = ?"
            connection.execute(query, [json.dumps(terms), round_id])
            if rules["mode"] == "timed":  # its limit names its records, so it cannot grow
                _wind_back(connection, round_id, int(rules.get("extra", 0)))


def _terms(rules: dict[str, Any]) -> dict[str, Any]:
    match rules["mode"]:
        case "play":
            return {}
        case "daily" | "past":
            return {"day": rules["day"]}
        case "timed":
            return {"seconds": rules["seconds"]}
        case "rush":
            seconds, run = rules["seconds"] + rules.get("extra", 0), run_number(rules["seed"])
            return {"seconds": seconds, "run": run, "typed": rules.get("typed", False)}
    return rules


def _wind_back(connection: Connection, round_id: str, seconds: int) -> None:
    row = seconds, round_id
    connection.execute("UPDATE rounds SET elapsed = max(0, elapsed - ?) WHERE id = ?", row)
    connection.execute("UPDATE moves SET at = max(0, at - ?) WHERE round = ?", row)


def leave_each_daily_a_try(connection: Connection) -> None:
    """Until version 4 a daily took any number of answers, so none is lost by those."""
    for round_id, text in connection.execute("SELECT id, rules FROM rounds").fetchall():
        with suppress(*UNREADABLE):
            terms = json.loads(text)
            if terms["mode"] in ("daily", "past"):
                query = "SELECT count(*) FROM moves WHERE round = ? AND kind = 'guess'"
                (answers,) = connection.execute(query, [round_id]).fetchone()
                row = json.dumps(terms | {"tries": max(TRIES, answers + 1)}), round_id
                connection.execute("UPDATE rounds SET rules = ? WHERE id = ?", row)


def keep_typed_squares_as_shown(connection: Connection) -> None:
    """Until version 4, a typed drawing was scaled for its squares each time that it was loaded.

    Separate boxes are now scaled otherwise, so a waiting round keeps the scale of its finds.
    """
    for round_id, text in connection.execute("SELECT id, puzzle FROM rounds").fetchall():
        with suppress(*UNREADABLE):
            fields = json.loads(text)
            if fields["goal"][0] in ("squares", "oblongs") and fields["typed"]:
                figure = load_figure(fields["segments"])
                fields["shown"] = dump_figure(scaled(figure, _cell_until_version_4(figure)))
                row = json.dumps(fields), round_id
                connection.execute("UPDATE rounds SET puzzle = ? WHERE id = ?", row)


def _cell_until_version_4(figure: Figure) -> Point:
    if len(figure.verticals) == len(figure.horizontals) == 2:
        return repeating_cell(figure)
    width = common_unit(line.at - figure.verticals[0].at for line in figure.verticals)
    height = common_unit(line.at - figure.horizontals[0].at for line in figure.horizontals)
    return width, height


def name_copies_of_built_in(connection: Connection) -> None:
    """Until version 4, each load looked for a round's figure among the built-in ones."""
    for round_id, text in connection.execute("SELECT id, puzzle FROM rounds").fetchall():
        with suppress(*UNREADABLE):
            fields = json.loads(text)
            fields["name"] = (
                fields.get("name") or recognise(load_figure(fields["segments"]), "").name
            )
            query = "UPDATE rounds SET puzzle = ? WHERE id = ?"
            connection.execute(query, [json.dumps(fields), round_id])

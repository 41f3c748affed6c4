"""Figures and puzzles as the text that the tables hold."""

import json
import os
import re
from collections.abc import Iterable
from dataclasses import replace

from game.formats import catalogue
from game.play.goals import Goal, Scope, Task
from game.play.puzzle import Puzzle, play_problem
from game.puzzle import Figure
from game.puzzle.geometry import Number, exact

# What a garbled row raises. Such a row is passed over, and left where it is.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
LARGEST_AMOUNT = 1e12


def new_id() -> str:
    return os.urandom(8).hex()


def amount(cell: float) -> float:
    """A stored time or score. A flipped bit can make one absurd."""
    if not 0 <= cell < LARGEST_AMOUNT:
        raise ValueError(cell)
    return cell


def dump_numbers(numbers: Iterable[Number]) -> str:
    return " ".join(map(str, numbers))


def load_numbers(text: str) -> list[Number]:
    return [exact(word) if "/" in word else int(word) for word in text.split()]


def dump_figure(figure: Figure) -> str:
    return ";".join(map(dump_numbers, figure.segments))


def load_figure(text: str) -> Figure:
    return Figure(load_numbers(segment) for segment in text.split(";") if segment)


def dump_puzzle(puzzle: Puzzle) -> str:
    goal, whole = puzzle.goal, puzzle.asking(None)
    fields = {
        "title": puzzle.title,
        "name": puzzle.name,
        "colours": puzzle.colours,
        "goal": [goal.scope.value, dump_numbers(goal.about), goal.task.value, goal.missing],
        "typed": puzzle.typed,
        "segments": dump_figure(whole.figure),
    }
    if puzzle.figure != whole.figure:  # scaled for its squares, by a rule that is free to change
        fields["shown"] = dump_figure(puzzle.figure)
    return json.dumps(fields)


def load_puzzle(text: str) -> Puzzle:
    fields = json.loads(text)
    figure = load_figure(fields["segments"])
    court, surround = fields["colours"]
    if play_problem(figure) or not re.fullmatch("(#[0-9A-Fa-f]{6}){2}", court + surround):
        raise ValueError("not a puzzle")
    scope, about, task, missing = fields.get("goal", ("all", "", "find", 0))
    goal = Goal(Scope(scope), tuple(load_numbers(about)), Task(task), int(missing))
    name, title = fields.get("name"), str(fields["title"])
    if name in catalogue.entries() and catalogue.built_in(name).figure == figure:
        known = replace(catalogue.built_in(name), title=title)
    else:
        known = Puzzle(figure, title, (court, surround))
    puzzle = replace(known, typed=bool(fields.get("typed", known.typed))).asking(goal.squares)
    shown = load_figure(fields["shown"]) if "shown" in fields else puzzle.asking(None).figure
    _check_fits(goal, shown)
    return replace(puzzle, figure=shown, goal=goal)


def _check_fits(goal: Goal, figure: Figure) -> None:
    goal.description(figure)  # which raises LookupError for a corner that is not there
    if not 0 <= goal.missing < len(goal.answer(figure)):
        raise ValueError("the goal does not fit the figure")

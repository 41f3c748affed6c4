"""Figures and puzzles as the text that the tables hold."""

import json
import os
import re
from collections.abc import Iterable

from game.formats import catalogue
from game.play.puzzle import Puzzle, play_problem
from game.puzzle import Figure
from game.puzzle.geometry import Number, exact


def new_id() -> str:
    return os.urandom(8).hex()


def amount(cell: float) -> float:
    """A stored time or score. A flipped bit can make one absurd."""
    if not 0 <= cell < 1e12:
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
    looks = {"title": puzzle.title, "colours": puzzle.colours}
    return json.dumps({**looks, "segments": dump_figure(puzzle.figure)})


def load_puzzle(text: str) -> Puzzle:
    fields = json.loads(text)
    figure = load_figure(fields["segments"])
    court, surround = fields["colours"]
    if play_problem(figure) or not re.fullmatch("(#[0-9A-Fa-f]{6}){2}", court + surround):
        raise ValueError("not a puzzle")
    return catalogue.recognise(figure, str(fields["title"]), (court, surround), own=True)

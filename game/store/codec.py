"""Figures and puzzles as the text that the tables hold."""

import json
import re
from collections.abc import Iterable

from game.formats import catalogue
from game.play.puzzle import Puzzle, play_problem
from game.puzzle import Figure
from game.puzzle.geometry import Number, exact


def dump_numbers(numbers: Iterable[Number]) -> str:
    return " ".join(map(str, numbers))


def load_numbers(text: str) -> list[Number]:
    return [exact(word) if "/" in word else int(word) for word in text.split()]


def dump_figure(figure: Figure) -> str:
    return ";".join(map(dump_numbers, figure.segments))


def load_figure(text: str) -> Figure:
    return Figure(load_numbers(segment) for segment in text.split(";") if segment)


def dump_puzzle(puzzle: Puzzle) -> str:
    looks = {"title": puzzle.title, "name": puzzle.name, "colours": puzzle.colours}
    return json.dumps({**looks, "segments": dump_figure(puzzle.figure)})


def load_puzzle(text: str) -> Puzzle:
    fields = json.loads(text)
    figure, name = load_figure(fields["segments"]), fields["name"]
    if name in catalogue.entries() and catalogue.built_in(name).figure == figure:
        return catalogue.built_in(name)
    court, surround = fields["colours"]
    if play_problem(figure) or not re.fullmatch("(#[0-9A-Fa-f]{6}){2}", court + surround):
        raise ValueError("not a puzzle")
    return Puzzle(figure, str(fields["title"]), (court, surround), str(name))

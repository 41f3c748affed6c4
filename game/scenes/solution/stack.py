"""What a recursive search would hold at a step: its stack of calls, and its current line."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.puzzle import Figure, Step, StepKind
from game.puzzle.figure import Node
from game.puzzle.geometry import EAST, NORTH, SOUTH, WEST
from game.puzzle.steps import Obstacle, Walker


class CodeLine(Enum):
    """The pseudocode, as each line's indent and text."""

    VISIT = 0, "visit(node):"
    EACH = 1, "for each neighbour:"
    TURN = 2, "weight 0 to 1, or 1 to 0? a turn"
    SKIP = 2, "on the path, or a 4th turn? skip it"
    CLOSED = 2, "the start? key = the letters, sorted"
    NEW = 3, "not in the list: add it"
    DUPLICATE = 3, "in the list: a duplicate"
    DEEPER = 2, "otherwise visit(neighbour)"
    RETURN = 1, "back up"


_LINES = {
    StepKind.ADVANCE: CodeLine.DEEPER,
    StepKind.TURN: CodeLine.TURN,
    StepKind.DEAD_END: CodeLine.SKIP,
    StepKind.BACKTRACK: CodeLine.RETURN,
    StepKind.NEW: CodeLine.NEW,
    StepKind.DUPLICATE: CodeLine.DUPLICATE,
}


class Call(NamedTuple):
    """One `visit(node)` on the stack, and how far it has come through the node's neighbours."""

    node: Node
    turns: int  # made on the way to it
    tried: tuple[Node, ...]
    current: Node | None
    waiting: tuple[Node, ...]


def lit_line(step: Step) -> CodeLine:
    return CodeLine.EACH if step.obstacle is Obstacle.NO_WAY_ON else _LINES[step.kind]


def depth_of(step: Step) -> int:
    """How many calls are on the stack. A closed path's start is not visited a second time."""
    return len(step.path) - 1 if step.rectangle else len(step.path)


def call_at(figure: Figure, short: bool, step: Step, depth: int) -> Call:
    """The call at this depth, counted from 0 at the start of the path."""
    path = step.path
    node = path[depth]
    ways = _ways_on(figure, short, path, depth)
    turns = sum(turn in path[:depth] for turn in step.turns)
    is_deepest = depth == len(path) - 1
    latest = step.other if is_deepest else path[depth + 1]
    if latest is None:
        return Call(node, turns, tried=(), current=None, waiting=ways)
    place = ways.index(latest)
    waiting = ways[place + 1 :]
    if is_deepest and step.kind is StepKind.BACKTRACK:
        return Call(node, turns, tried=ways[: place + 1], current=None, waiting=waiting)
    return Call(node, turns, tried=ways[:place], current=latest, waiting=waiting)


def _ways_on(figure: Figure, short: bool, path: Sequence[Node], depth: int) -> tuple[Node, ...]:
    """The neighbours of the path's node at this depth, in the order that the search tries them."""
    node = path[depth]
    if depth > 0:
        arriving = figure.neighbours[path[depth - 1].number].index(node)
        headings = [(arriving + swerve) % 4 for swerve in Walker(figure, short).swerves]
    elif short:
        headings = [EAST]
    else:
        headings = [EAST, SOUTH, WEST, NORTH]
    neighbours = [figure.neighbours[node.number][heading] for heading in headings]
    return tuple(neighbour for neighbour in neighbours if neighbour)

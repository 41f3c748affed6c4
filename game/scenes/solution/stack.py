"""What a recursive search would hold at a step: its stack of calls."""

from collections.abc import Sequence
from typing import NamedTuple

from game.puzzle import Figure, Step, StepKind
from game.puzzle.figure import Node
from game.puzzle.geometry import EAST, NORTH, SOUTH, WEST
from game.puzzle.steps import Walker


class Call(NamedTuple):
    """One node of the path, and how far the search has come through its neighbours."""

    node: Node
    turns: int | None  # the pseudocode's variable, which has no value until a neighbour is tried
    tried: tuple[Node, ...]
    current: Node | None
    waiting: tuple[Node, ...]


def depth_of(step: Step) -> int:
    """How many calls are on the stack. A closed path's start is not visited a second time."""
    return len(step.path) - 1 if step.rectangle else len(step.path)


def call_at(figure: Figure, short: bool, step: Step, depth: int) -> Call:
    """The call at this depth, counted from 0 at the start of the path."""
    path = step.path
    node = path[depth]
    ways = _ways_on(figure, short, path, depth)
    is_deepest = depth == len(path) - 1
    latest = step.other if is_deepest else path[depth + 1]
    if latest is None:
        return Call(node, turns=None, tried=(), current=None, waiting=ways)
    turns = _turns_with(step, depth, latest)
    place = ways.index(latest)
    waiting = ways[place + 1 :]
    if is_deepest and step.kind is StepKind.BACKTRACK:
        return Call(node, turns, tried=ways[: place + 1], current=None, waiting=waiting)
    return Call(node, turns, tried=ways[:place], current=latest, waiting=waiting)


def is_dead_end(figure: Figure, short: bool, step: Step) -> bool:
    """Whether the path can go no further: skipping one neighbour may leave others to try."""
    if step.kind is not StepKind.DEAD_END:
        return False
    return not call_at(figure, short, step, len(step.path) - 1).waiting


def edge_weight(start: Node, end: Node) -> int:
    """Flat edges weigh 0 and upright ones 1."""
    return 0 if start.y == end.y else 1


def _turns_with(step: Step, depth: int, following: Node) -> int:
    """The weight changes in the path as far as this depth, and on to the following node."""
    if depth == 0:
        return 0
    before, node = step.path[depth - 1 : depth + 1]
    earlier = sum(turn in step.path[:depth] for turn in step.turns)
    return earlier + 1 if edge_weight(before, node) != edge_weight(node, following) else earlier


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

"""What a recursive search would hold at a step: its stack, its current line, and its key."""

from enum import Enum
from typing import NamedTuple

from game.puzzle import Figure, Step, StepKind
from game.puzzle.figure import Node
from game.puzzle.geometry import EAST
from game.puzzle.steps import Obstacle, Walker


class Line(Enum):
    """The pseudocode, with each line's depth."""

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
    StepKind.ADVANCE: Line.DEEPER,
    StepKind.TURN: Line.TURN,
    StepKind.DEAD_END: Line.SKIP,
    StepKind.BACKTRACK: Line.RETURN,
    StepKind.NEW: Line.NEW,
    StepKind.DUPLICATE: Line.DUPLICATE,
}


class Frame(NamedTuple):
    node: Node
    turns: int  # made on the way to it
    tried: tuple[Node, ...]
    current: Node | None
    waiting: tuple[Node, ...]


def lit_line(step: Step) -> Line:
    return Line.EACH if step.obstacle is Obstacle.NO_WAY_ON else _LINES[step.kind]


def depth_of(step: Step) -> int:
    """A closed path ends on its start, which is not visited again."""
    return len(step.path) - bool(step.rectangle)


def frame_at(figure: Figure, short: bool, step: Step, depth: int) -> Frame:
    """Counted from 0, at the start of the path."""
    path = step.path
    node, links = path[depth], figure.neighbours[path[depth].number]
    headings = [EAST] if short else [*range(4)]
    if depth:
        heading = figure.neighbours[path[depth - 1].number].index(node)
        headings = [(heading + swerve) % 4 for swerve in Walker(figure, short).swerves]
    ways = tuple(filter(None, (links[heading] for heading in headings)))
    turns = sum(turn in path[:depth] for turn in step.turns)
    latest = path[depth + 1] if depth + 1 < len(path) else step.other
    if latest is None:
        return Frame(node, turns, (), None, ways)
    place = ways.index(latest)
    if depth + 1 == len(path) and step.kind is StepKind.BACKTRACK:
        return Frame(node, turns, ways[: place + 1], None, ways[place + 1 :])
    return Frame(node, turns, ways[:place], latest, ways[place + 1 :])

"""The depth-first search, as a lazy stream of steps."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from game.puzzle.figure import Figure, Node
from game.puzzle.geometry import EAST, NORTH, SOUTH, WEST, bounding
from game.puzzle.rectangle import Rectangle, as_key, rectangle_at

MAX_TURNS = 3
RIGHT, STRAIGHT, LEFT = 1, 0, -1


class StepKind(Enum):
    ADVANCE = "advance"
    TURN = "turn"
    DEAD_END = "dead end"
    BACKTRACK = "backtrack"
    NEW = "new rectangle"
    DUPLICATE = "duplicate"


class Obstacle(Enum):
    FOURTH_TURN = "fourth turn"
    ON_PATH = "already on the path"
    NO_WAY_ON = "no way on"


class Step(NamedTuple):
    """One event of the search, with the path as it stands afterwards."""

    kind: StepKind
    path: tuple[Node, ...]
    turns: tuple[Node, ...]  # the nodes at which the path turns
    other: Node | None = None  # the node just left, or the one that could not be entered
    obstacle: Obstacle | None = None
    rectangle: Rectangle | None = None


class Trail(NamedTuple):
    """A path in progress, with the heading of each of its straight legs."""

    path: tuple[Node, ...]
    turns: tuple[Node, ...]
    legs: tuple[int, ...]

    @property
    def closed(self) -> bool:
        return self.path[-1] is self.path[0]

    @property
    def just_turned(self) -> bool:
        return bool(self.turns) and self.turns[-1] is self.path[-2]

    def first_leg_enters(self, node: Node) -> bool:
        """Whether the node lies after the start and no further than the first turn."""
        start, turn = self.path[0], self.turns[0]
        is_between = (start.x <= node.x <= turn.x or turn.x <= node.x <= start.x) and (
            start.y <= node.y <= turn.y or turn.y <= node.y <= start.y
        )
        return is_between and node is not start

    def arrival(self) -> Step:
        return Step(StepKind.TURN if self.just_turned else StepKind.ADVANCE, self.path, self.turns)

    def retreat(self) -> Step:
        turns = self.turns[:-1] if self.just_turned else self.turns
        return Step(StepKind.BACKTRACK, self.path[:-1], turns, self.path[-1])

    def dead_end(self, obstacle: Obstacle, other: Node | None = None) -> Step:
        return Step(StepKind.DEAD_END, self.path, self.turns, other, obstacle)


class Walker:
    """The rules of the search: where paths start, and what they try next."""

    def __init__(self, figure: Figure, short: bool) -> None:
        self.figure = figure
        self.short = short
        self.first_headings = (EAST,) if short else (EAST, SOUTH, WEST, NORTH)
        # Right turns first, so the smallest rectangle at a corner is the first one found.
        self.swerves = (RIGHT, STRAIGHT) if short else (RIGHT, STRAIGHT, LEFT)

    def openings(self) -> Iterator[Trail]:
        """The first edge of each path, in the order in which they are searched."""
        for start in self.figure.nodes:
            neighbours = self.figure.neighbours[start.number]
            if self.short and not neighbours[SOUTH]:
                continue  # not a top-left corner
            for heading in self.first_headings:
                second = neighbours[heading]
                if second:
                    yield Trail((start, second), (), (heading,))

    def tries(self, trail: Trail) -> list[Trail | Step]:
        """What comes of each way on from the end of a trail: a longer trail or a dead end."""
        path, turns, legs = trail
        here = path[-1]
        results: list[Trail | Step] = []
        for swerve in self.swerves:
            heading = (legs[-1] + swerve) % 4
            node = self.figure.neighbours[here.number][heading]
            if node is None:
                continue
            # An edge's weight is its heading's parity: a swerve is a change of weight.
            is_turn = swerve != STRAIGHT
            turns_after = len(turns) + 1 if is_turn else len(turns)
            if turns_after > MAX_TURNS:
                results.append(trail.dead_end(Obstacle.FOURTH_TURN, node))
            elif turns_after == MAX_TURNS and trail.first_leg_enters(node):
                # Only the fourth leg can meet the path, and only on its first.
                results.append(trail.dead_end(Obstacle.ON_PATH, node))
            elif is_turn:
                results.append(Trail((*path, node), (*turns, here), (*legs, heading)))
            else:
                results.append(Trail((*path, node), turns, legs))
        return results or [trail.dead_end(Obstacle.NO_WAY_ON)]

    def verdict(self, trail: Trail, new: bool) -> Step:
        """The step for a closed trail: a new rectangle or a duplicate."""
        box = bounding((node.x, node.y, node.x, node.y) for node in trail.turns)
        kind = StepKind.NEW if new else StepKind.DUPLICATE
        return Step(kind, trail.path, trail.turns, rectangle=rectangle_at(self.figure, box))


def search(figure: Figure, *, short: bool = False) -> Iterator[Step]:
    """Walk depth first from every node, dropping a path at its fourth turn.

    The full search meets each rectangle eight times: from four corners, both ways round.
    The short one starts only at top-left corners and runs clockwise, so it meets each once.
    """
    walker = Walker(figure, short)
    solutions: set[tuple[Node, ...]] = set()
    for opening in walker.openings():
        pending: list[Trail | Step] = [opening]
        while pending:
            item = pending.pop()
            if isinstance(item, Step):
                yield item
            elif item.closed:
                key = as_key(item.path[1:])
                yield walker.verdict(item, new=key not in solutions)
                solutions.add(key)
            else:
                yield item.arrival()
                pending.append(item.retreat())
                pending.extend(reversed(walker.tries(item)))

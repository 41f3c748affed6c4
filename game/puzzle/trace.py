"""Random access to the steps of the search, without running or storing them.

A 20 by 20 grid takes hundreds of millions of steps, but the size of any branch can be worked
out. So we walk down from a start node by the search's own rules and skip whole branches.

A branch's size is what it would be if the path never met itself, which depends only on node,
heading and turns, less a saving wherever it does. A path meets itself only when its fourth leg
runs into its first, and those meetings are rectangles, which the crossing masks count.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

from game.puzzle.crossings import above, below, between, bits
from game.puzzle.figure import Figure, Node
from game.puzzle.geometry import EAST, SOUTH
from game.puzzle.steps import LEFT, MAX_TURNS, RIGHT, Step, Trail, Walker


class Tally(NamedTuple):
    steps: int = 0
    closed: int = 0
    new: int = 0

    @property
    def duplicates(self) -> int:
        return self.closed - self.new

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.steps + other.steps, self.closed + other.closed, self.new + other.new)

    def minus(self, other: "Tally") -> "Tally":
        return Tally(self.steps - other.steps, self.closed - other.closed, self.new - other.new)


Measure = Callable[[Tally], int]
STEPS, FINDS, DUPLICATES = map(attrgetter, ("steps", "new", "duplicates"))
ONE_STEP, THERE_AND_BACK = Tally(1), Tally(2)


class Moment(NamedTuple):
    """A step, with the counts as they stand after it."""

    number: int
    step: Step
    found: int
    duplicates: int


class _Branch(NamedTuple):
    item: Trail | Step
    before: Tally
    size: Tally

    def holds(self, target: int, measure: Measure) -> bool:
        return 0 <= target - measure(self.before) < measure(self.size)


def _is_first_meeting(legs: tuple[int, ...]) -> bool:
    """Starts go in reading order and east comes first, so this is clockwise from the top left."""
    return legs[:2] == (EAST, SOUTH)


class Trace:
    def __init__(self, figure: Figure, *, short: bool = False) -> None:
        self._figure = figure
        self._walker = Walker(figure, short)
        self._savings = lru_cache(maxsize=256)(self._savings_along)
        self._branch = lru_cache(maxsize=2048)(self._branch_size)
        self._children = lru_cache(maxsize=128)(self._sized_tries)
        self._route: list[_Branch] = []  # the last way down, which the next one mostly shares
        self._openings = list(self._walker.openings())
        self._free = self._free_steps()
        # The tally before each opening, then that of the whole search.
        self._before = list(accumulate(self._opening_sizes(), Tally.plus, initial=Tally()))
        whole = self._before[-1]
        self.length, self.total, self.duplicates = whole.steps, whole.new, whole.duplicates

    def at(self, number: int) -> Moment:
        """Step `number`, counted from 0."""
        return self._descend(number, STEPS)

    def find(self, number: int) -> Moment:
        """The step that finds rectangle `number`, counted from 0."""
        return self._descend(number, FINDS)

    def duplicate(self, number: int) -> Moment:
        """The step that meets duplicate `number`, counted from 0."""
        return self._descend(number, DUPLICATES)

    def start_of(self, node: Node) -> int | None:
        """The first step of the search from this node, if one starts there."""
        starts = (n for n, opening in enumerate(self._openings) if opening.path[0] is node)
        return next((self._before[n].steps for n in starts), None)

    def _descend(self, target: int, measure: Measure) -> Moment:
        if not 0 <= target < measure(self._before[-1]):
            raise IndexError(target)
        route = self._route
        while route and not route[-1].holds(target, measure):
            route.pop()
        if not route:
            first = bisect_right(self._before, target, key=measure) - 1
            before, after = self._before[first : first + 2]
            route.append(_Branch(self._openings[first], before, after.minus(before)))
        while True:
            item, before, size = route[-1]
            if isinstance(item, Step):
                return _moment(item, before.plus(size))
            if item.closed:
                verdict = self._walker.verdict(item, _is_first_meeting(item.legs))
                return _moment(verdict, before.plus(size))
            if measure is STEPS and target == before.steps:
                return _moment(item.arrival(), before.plus(ONE_STEP))
            if measure is STEPS and target == before.steps + size.steps - 1:
                return _moment(item.retreat(), before.plus(size))
            before = before.plus(ONE_STEP)
            for child, child_size in self._children(item, size):
                if target < measure(before) + measure(child_size):
                    route.append(_Branch(child, before, child_size))
                    break
                before = before.plus(child_size)

    def _sized_tries(self, trail: Trail, size: Tally) -> list[tuple[Trail | Step, Tally]]:
        """Each try with its size. Going straight on takes whatever the others leave."""
        rest = size.minus(THERE_AND_BACK)
        sized: list[tuple[Trail | Step, Tally | None]] = []
        for child in self._walker.tries(trail):
            if isinstance(child, Step):
                own = ONE_STEP
            elif child.just_turned:
                own = self._branch(child.path[0], child.turns, child.legs)
            else:
                sized.append((child, None))
                continue
            sized.append((child, own))
            rest = rest.minus(own)
        return [(child, own or rest) for child, own in sized]

    def _free_steps(self) -> list[list[list[int]]]:
        """Steps that follow an arrival, by turns, heading and node, were no path in the way."""
        count = len(self._figure.nodes)
        # Each list has one more entry, always 0, which stands for "no neighbour".
        ahead = [
            [
                node.number if (node := links[heading]) else count
                for links in self._figure.neighbours
            ]
            for heading in range(4)
        ]
        free = [[[0] * (count + 1) for _ in range(4)] for _ in range(MAX_TURNS + 1)]
        free.append([[1] * count + [0]] * 4)  # a fourth turn is one dead end
        for turns in range(MAX_TURNS, -1, -1):
            turning = [
                [sizes[n] for n in way] for sizes, way in zip(free[turns + 1], ahead, strict=True)
            ]
            for heading, (sizes, straight) in enumerate(zip(free[turns], ahead, strict=True)):
                right = turning[(heading + RIGHT) % 4]
                left = [0] * count if self._walker.short else turning[(heading + LEFT) % 4]
                for n in _from_far_end(count, heading):
                    sizes[n] = 2 + (right[n] + sizes[straight[n]] + left[n] or 1)  # there and back
        return free

    def _saving(self, node: Node, second_leg: int) -> int:
        """Steps not taken when the fourth leg, opposite the second, is stopped at this node."""
        return self._free[MAX_TURNS][(second_leg + 2) % 4][node.number] - 1

    def _opening_sizes(self) -> Iterator[Tally]:
        nodes, neighbours = self._figure.nodes, self._figure.neighbours
        corner_count = lru_cache(maxsize=None)(self._figure.crossings.corner_count)
        saved = [[0] * len(nodes) for _ in range(4)]  # at a node and at all those ahead of it
        sizes: dict[tuple[int, int], Tally] = {}
        for first in [EAST] if self._walker.short else range(4):
            seconds = [(first + swerve) % 4 for swerve in self._walker.swerves if swerve]
            for number in _from_far_end(len(nodes), first):
                if not (ahead := neighbours[number][first]):
                    continue
                node, saving, closed, new = nodes[number], saved[first][ahead.number], 0, 0
                for second in seconds:
                    if neighbours[number][second]:
                        legs = first, second
                        loops = corner_count(node.row, node.column, EAST in legs, SOUTH in legs)
                        saving += loops * self._saving(node, second)
                        closed, new = closed + loops, new + loops * _is_first_meeting(legs)
                saved[first][number] = saving
                steps = self._free[0][first][ahead.number] - saving
                sizes[number, first] = Tally(steps, closed, new)
        return (sizes[opening.path[0].number, opening.legs[0]] for opening in self._openings)

    def _branch_size(self, start: Node, turns: tuple[Node, ...], legs: tuple[int, ...]) -> Tally:
        """The size of the branch that begins by turning at the last of `turns`."""
        entered = self._figure.neighbours[turns[-1].number][legs[-1]]
        assert entered
        steps = self._free[len(turns)][legs[-1]][entered.number]
        if any(later != (earlier + 2) % 4 for earlier, later in zip(legs, legs[2:], strict=False)):
            return Tally(steps)  # heading away from the first leg for good
        closed = 0
        start_bit = _lines(start, legs[0])[1]
        for meetings in self._meetings(start, turns, legs):
            closed += meetings >> start_bit & 1
            for saving, places in self._savings(start, legs[0], legs[1]):
                steps -= saving * (meetings & places).bit_count()
        return Tally(steps, closed, closed * _is_first_meeting(legs))

    def _meetings(
        self, start: Node, turns: tuple[Node, ...], legs: tuple[int, ...]
    ) -> Iterator[int]:
        """For each possible third leg, a mask of the lines that lead from it to the first."""
        crossings = self._figure.crossings
        along, across = crossings.rows, crossings.columns
        if legs[0] % 2:
            along, across = across, along
        line, start_bit = _lines(start, legs[0])
        turn_bit = _lines(turns[0], legs[0])[1]
        first_leg = between(along[line], *sorted((start_bit, turn_bit))) | 1 << start_bit
        if len(turns) == 1:
            beyond = above if legs[1] in (EAST, SOUTH) else below
            for third in bits(beyond(across[turn_bit], line)):
                yield first_leg & along[third]
        elif len(turns) == 2:
            yield first_leg & along[_lines(turns[1], legs[0])[0]]
        else:
            yield first_leg & 1 << _lines(turns[2], legs[0])[1]

    def _savings_along(self, start: Node, first: int, second: int) -> list[tuple[int, int]]:
        """Each saving on the first leg's line, with a mask of the places where it applies."""
        places: dict[int, int] = {}
        node: Node | None = start
        while node:
            saving = self._saving(node, second)
            places[saving] = places.get(saving, 0) | 1 << _lines(node, first)[1]
            node = self._figure.neighbours[node.number][first]
        return list(places.items())


def _lines(node: Node, heading: int) -> tuple[int, int]:
    """The node's line along a heading, then its line across."""
    return (node.column, node.row) if heading % 2 else (node.row, node.column)


def _from_far_end(count: int, heading: int) -> range:
    """Node numbers, each after those that lie ahead of it."""
    return range(count - 1, -1, -1) if heading in (EAST, SOUTH) else range(count)


def _moment(step: Step, after: Tally) -> Moment:
    return Moment(after.steps - 1, step, after.new, after.duplicates)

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

from game.puzzle.crossings import bits, bits_after, bits_before, bits_between, has_bit
from game.puzzle.figure import Figure, Node
from game.puzzle.geometry import EAST, NORTH, SOUTH, WEST
from game.puzzle.steps import LEFT, MAX_TURNS, RIGHT, STRAIGHT, Step, Trail, Walker


class Tally(NamedTuple):
    """How many steps, closed paths and new rectangles a stretch of the search holds."""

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
STEPS: Measure = attrgetter("steps")
FINDS: Measure = attrgetter("new")
DUPLICATES: Measure = attrgetter("duplicates")
ONE_STEP = Tally(steps=1)
THERE_AND_BACK = Tally(steps=2)  # the arrival at a node, and the retreat from it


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
    """Whether a path runs clockwise from the top left, as it does when its rectangle is new."""
    return legs[:2] == (EAST, SOUTH)


class Trace:
    def __init__(self, figure: Figure, *, short: bool = False) -> None:
        self._figure = figure
        self._walker = Walker(figure, short)
        self._savings = lru_cache(maxsize=256)(self._savings_along)
        self._branch = lru_cache(maxsize=2048)(self._branch_size)
        self._corners = lru_cache(maxsize=4)(self._corners_facing)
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

    def openings(self) -> dict[int, Node]:
        """The number of each step that takes a path's first edge, with the path's start."""
        tallies = zip(self._before, self._openings, strict=False)
        return {before.steps: opening.path[0] for before, opening in tallies}

    def _descend(self, target: int, measure: Measure) -> Moment:
        """Walk down the search tree to the step at which the measure passes the target."""
        if not 0 <= target < measure(self._before[-1]):
            raise IndexError(target)
        route = self._route
        while route and not route[-1].holds(target, measure):
            route.pop()
        if not route:
            first = bisect_right(self._before, target, key=measure) - 1
            before, after = self._before[first], self._before[first + 1]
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
            for child, child_size in self._sized_tries(item, size):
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
        return [(child, rest if own is None else own) for child, own in sized]

    def _free_steps(self) -> list[list[list[int]]]:
        """The size in steps of the branch that arrives at a node, if no path ever met itself.

        It is indexed by the turns made so far, then by heading, then by node number.
        """
        count = len(self._figure.nodes)
        nowhere = count  # one more entry in each list, always 0, stands for "no neighbour"
        ahead = [[nowhere] * count for _ in range(4)]
        for number, links in enumerate(self._figure.neighbours):
            for heading, neighbour in enumerate(links):
                if neighbour:
                    ahead[heading][number] = neighbour.number
        free = [[[0] * (count + 1) for _ in range(4)] for _ in range(MAX_TURNS + 1)]
        fourth_turn = [1] * count + [0]  # one dead end
        free.append([fourth_turn] * 4)
        own_steps = THERE_AND_BACK.steps
        for turns in reversed(range(MAX_TURNS + 1)):
            after_turn = [
                [free[turns + 1][heading][neighbour] for neighbour in ahead[heading]]
                for heading in range(4)
            ]
            for heading in range(4):
                sizes, straight = free[turns][heading], ahead[heading]
                right = after_turn[(heading + RIGHT) % 4]
                left = [0] * count if self._walker.short else after_turn[(heading + LEFT) % 4]
                for number in _from_far_end(count, heading):
                    onward = right[number] + sizes[straight[number]] + left[number]
                    sizes[number] = own_steps + (onward or 1)  # at least a dead end
        return free

    def _saving(self, node: Node, second_leg: int) -> int:
        """Steps not taken when the fourth leg, opposite the second, is stopped at this node."""
        return self._free[MAX_TURNS][_opposite(second_leg)][node.number] - 1

    def _opening_sizes(self) -> Iterator[Tally]:
        """The size of the whole branch under each opening, in their order."""
        sizes = {first: self._sizes_setting_out(first) for first in self._walker.first_headings}
        return (sizes[opening.legs[0]][opening.path[0]] for opening in self._openings)

    def _sizes_setting_out(self, first: int) -> dict[Node, Tally]:
        """For each node with a neighbour that way, the size of the branch that goes there."""
        nodes, neighbours = self._figure.nodes, self._figure.neighbours
        closed, new, saved = ([0] * len(nodes) for _ in range(3))
        for swerve in set(self._walker.swerves) - {STRAIGHT}:
            second = (first + swerve) % 4
            legs = first, second
            for node, loops in self._corners(EAST in legs, SOUTH in legs):
                closed[node.number] += loops
                saved[node.number] += loops * self._saving(node, second)
                if _is_first_meeting(legs):
                    new[node.number] += loops
        sizes = {}
        for number in _from_far_end(len(nodes), first):
            if ahead := neighbours[number][first]:
                saved[number] += saved[ahead.number]  # the first leg may pass that node too
                steps = self._free[0][first][ahead.number] - saved[number]
                sizes[nodes[number]] = Tally(steps, closed[number], new[number])
        return sizes

    def _corners_facing(self, right: bool, down: bool) -> list[tuple[Node, int]]:
        """Each node with lines both of these ways, and how many rectangles lie between them."""
        flat, upright = EAST if right else WEST, SOUTH if down else NORTH
        corner_count = self._figure.crossings.corner_count
        return [
            (node, corner_count(node.row, node.column, right, down))
            for node, links in zip(self._figure.nodes, self._figure.neighbours, strict=True)
            if links[flat] and links[upright]
        ]

    def _branch_size(self, start: Node, turns: tuple[Node, ...], legs: tuple[int, ...]) -> Tally:
        """The size of the branch that begins by turning at the last of `turns`."""
        entered = self._figure.neighbours[turns[-1].number][legs[-1]]
        assert entered
        steps = self._free[len(turns)][legs[-1]][entered.number]
        if any(later != _opposite(earlier) for earlier, later in zip(legs, legs[2:], strict=False)):
            return Tally(steps)  # heading away from the first leg for good
        closed = 0
        start_bit = _line_across(start, legs[0])
        for meetings in self._meetings(start, turns, legs):
            if has_bit(meetings, start_bit):
                closed += 1
            for saving, places in self._savings(start, legs[0], legs[1]):
                steps -= saving * (meetings & places).bit_count()
        new = closed if _is_first_meeting(legs) else 0
        return Tally(steps, closed, new)

    def _meetings(
        self, start: Node, turns: tuple[Node, ...], legs: tuple[int, ...]
    ) -> Iterator[int]:
        """For each possible third leg, a mask of the lines that lead from it to the first."""
        crossings = self._figure.crossings
        along, across = crossings.rows, crossings.columns
        heading = legs[0]
        if _is_vertical(heading):
            along, across = across, along
        line = _line_along(start, heading)
        start_bit, turn_bit = _line_across(start, heading), _line_across(turns[0], heading)
        low, high = sorted((start_bit, turn_bit))
        first_leg = bits_between(along[line], low, high) | (1 << start_bit)
        if len(turns) == 1:
            beyond = bits_after if legs[1] in (EAST, SOUTH) else bits_before
            for third in bits(beyond(across[turn_bit], line)):
                yield first_leg & along[third]
        elif len(turns) == 2:
            yield first_leg & along[_line_along(turns[1], heading)]
        else:
            yield first_leg & (1 << _line_across(turns[2], heading))

    def _savings_along(self, start: Node, first: int, second: int) -> list[tuple[int, int]]:
        """Each saving on the first leg's line, with a mask of the places where it applies."""
        places: dict[int, int] = {}
        node: Node | None = start
        while node:
            saving = self._saving(node, second)
            places[saving] = places.get(saving, 0) | (1 << _line_across(node, first))
            node = self._figure.neighbours[node.number][first]
        return list(places.items())


def _opposite(heading: int) -> int:
    return (heading + 2) % 4


def _is_vertical(heading: int) -> bool:
    return heading in (SOUTH, NORTH)


def _line_along(node: Node, heading: int) -> int:
    """The number of the node's line that runs along a heading."""
    return node.column if _is_vertical(heading) else node.row


def _line_across(node: Node, heading: int) -> int:
    """The number of the node's line that runs across a heading."""
    return node.row if _is_vertical(heading) else node.column


def _from_far_end(count: int, heading: int) -> range:
    """Node numbers, each after those that lie ahead of it."""
    return range(count - 1, -1, -1) if heading in (EAST, SOUTH) else range(count)


def _moment(step: Step, after: Tally) -> Moment:
    return Moment(after.steps - 1, step, after.new, after.duplicates)

"""A figure: merged lines, and the nodes, edges and regions that follow from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.puzzle.crossings import Crossings, bits
from game.puzzle.geometry import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Box,
    Number,
    Point,
    Segment,
    bounding,
    exact,
    merge,
)
from game.puzzle.regions import Region, find_regions

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


@lru_cache(maxsize=4096)
def label(number: int) -> str:
    """A to Z, then AA, AB and so on."""
    rest, letter = divmod(number, len(ALPHABET))
    if rest == 0:
        return ALPHABET[letter]
    return label(rest - 1) + ALPHABET[letter]


@dataclass(frozen=True, eq=False, slots=True)
class Node:
    """Where horizontal number `row` meets vertical number `column`."""

    number: int
    label: str
    x: Number
    y: Number
    row: int
    column: int

    @property
    def point(self) -> Point:
        return self.x, self.y


class Edge(NamedTuple):
    start: Node
    end: Node
    weight: int  # 0 if horizontal, 1 if vertical


class Figure:
    """Horizontal and vertical segments (x1, y1, x2, y2), with y downward.

    Everything beyond the merged lines is derived on first use, so counting a huge figure never
    builds its nodes. A diagonal, or a number that is not finite, raises ValueError.
    """

    def __init__(self, segments: Iterable[Sequence[Number | float]]) -> None:
        flat, upright = set(), set()
        for segment in segments:
            x1, y1, x2, y2 = map(exact, segment)
            if x1 != x2 and y1 != y2:
                raise ValueError(f"({x1}, {y1}) to ({x2}, {y2}) is diagonal")
            if x1 != x2:
                flat.add((y1, x1, x2) if x1 < x2 else (y1, x2, x1))
            elif y1 != y2:
                upright.add((x1, y1, y2) if y1 < y2 else (x1, y2, y1))
        self.horizontals = merge(flat)
        self.verticals = merge(upright)
        self.crossings = Crossings(self.horizontals, self.verticals)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Figure) and self.segments == other.segments

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Figure({list(self.segments)})"

    @cached_property
    def _hash(self) -> int:
        return hash(self.segments)

    @cached_property
    def segments(self) -> tuple[Segment, ...]:
        """The merged lines: horizontals, then verticals."""
        return (
            *((start, y, end, y) for y, start, end in self.horizontals),
            *((x, start, x, end) for x, start, end in self.verticals),
        )

    @cached_property
    def box(self) -> Box:
        return bounding(self.segments or [(0, 0, 0, 0)])

    @cached_property
    def xs(self) -> tuple[Number, ...]:
        """Every x at which a line lies or ends, ascending."""
        return tuple(sorted({x for x1, _, x2, _ in self.segments for x in (x1, x2)}))

    @cached_property
    def ys(self) -> tuple[Number, ...]:
        return tuple(sorted({y for _, y1, _, y2 in self.segments for y in (y1, y2)}))

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """In reading order."""
        meetings = (
            (row, column) for row, mask in enumerate(self.crossings.rows) for column in bits(mask)
        )
        return tuple(
            Node(n, label(n), self.verticals[column].at, self.horizontals[row].at, row, column)
            for n, (row, column) in enumerate(meetings)
        )

    @cached_property
    def node_at(self) -> dict[Point, Node]:
        return {node.point: node for node in self.nodes}

    @cached_property
    def neighbours(self) -> list[list[Node | None]]:
        """The next node along a line, or None: indexed by node number, then by heading."""
        links: list[list[Node | None]] = [[None] * 4 for _ in self.nodes]
        last_in_row: dict[int, Node] = {}
        last_in_column: dict[int, Node] = {}
        for node in self.nodes:
            if left := last_in_row.get(node.row):
                links[left.number][EAST] = node
                links[node.number][WEST] = left
            if upper := last_in_column.get(node.column):
                links[upper.number][SOUTH] = node
                links[node.number][NORTH] = upper
            last_in_row[node.row] = node
            last_in_column[node.column] = node
        return links

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        edges = []
        for node, links in zip(self.nodes, self.neighbours, strict=True):
            right, lower = links[EAST], links[SOUTH]
            if right:
                edges.append(Edge(node, right, weight=0))
            if lower:
                edges.append(Edge(node, lower, weight=1))
        return tuple(edges)

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        """In reading order."""
        return find_regions(self.horizontals, self.verticals, self.crossings)

    def regions_in(self, box: Box) -> list[Region]:
        """The regions that reach into a box."""
        return [
            region
            for region in self.regions
            if box.overlaps(region.box) and any(map(box.overlaps, region.tiles))
        ]

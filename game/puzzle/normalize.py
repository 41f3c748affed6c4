"""NormalizeRect: turn a selection of regions into a named rectangle, or say why it is none."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from game.puzzle.figure import Figure, Node
from game.puzzle.geometry import Box, bounding
from game.puzzle.rectangle import Rectangle, as_key, rectangle_at
from game.puzzle.regions import Region


class NotARectangle(ValueError):
    """`reason` is a sentence for the player.

    `missing` holds the regions that would complete the smallest rectangle around the selection.
    It is empty if there is no such rectangle.
    """

    def __init__(self, reason: str, missing: Iterable[Region] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.missing = tuple(missing)


class Stage(Enum):
    GATHER = auto()
    DROP_REPEATS = auto()
    EXTREMES = auto()
    CORNERS = auto()
    FILLED = auto()
    DROP_INTERIOR = auto()
    CLOCKWISE = auto()
    KEY = auto()


class Working(NamedTuple):
    """The state after one stage."""

    stage: Stage
    nodes: Sequence[Node]
    box: Box | None = None
    rectangle: Rectangle | None = None  # after the last stage
    refusal: NotARectangle | None = None  # after the one that fails


def normalize_rect(figure: Figure, regions: Iterable[Region]) -> Rectangle:
    """The rectangle that these regions of the figure fill exactly."""
    *_, last = workings(figure, regions)
    if last.refusal is not None:
        raise last.refusal
    assert last.rectangle is not None
    return last.rectangle


def workings(figure: Figure, regions: Iterable[Region]) -> Iterator[Working]:
    """NormalizeRect itself, a stage at a time. It stops at the first that fails."""
    chosen = {region.number: region for region in regions}
    nodes = [node for number in sorted(chosen) for node in _nodes_of(figure, chosen[number])]
    if not nodes:
        yield Working(Stage.GATHER, nodes, refusal=NotARectangle("Nothing is selected."))
        return
    yield Working(Stage.GATHER, nodes)
    nodes = list(dict.fromkeys(nodes))
    yield Working(Stage.DROP_REPEATS, nodes)
    box = bounding((node.x, node.y, node.x, node.y) for node in nodes)
    yield Working(Stage.EXTREMES, nodes, box)
    if not {node.point for node in nodes}.issuperset(box.corners):
        yield Working(Stage.CORNERS, nodes, box, refusal=_refusal(figure, box, chosen))
        return
    yield Working(Stage.CORNERS, nodes, box)
    # Four corners prove nothing by themselves: the pick may have a hole or a gap.
    if not _fills(chosen.values(), box):
        yield Working(Stage.FILLED, nodes, box, refusal=_refusal(figure, box, chosen))
        return
    yield Working(Stage.FILLED, nodes, box)
    x1, y1, x2, y2 = box
    nodes = [node for node in nodes if node.x in (x1, x2) or node.y in (y1, y2)]
    yield Working(Stage.DROP_INTERIOR, nodes, box)
    outward = sorted((n for n in nodes if n.y == y1 or n.x == x2), key=attrgetter("point"))
    homeward = sorted(set(nodes) - set(outward), key=attrgetter("point"), reverse=True)
    nodes = outward + homeward
    yield Working(Stage.CLOCKWISE, nodes, box)
    yield Working(Stage.KEY, as_key(nodes), box, rectangle_at(figure, box))


def _nodes_of(figure: Figure, region: Region) -> list[Node]:
    """Every node that the region touches. Its corners alone would give one box several names."""
    reading_order = attrgetter("y", "x")
    found: set[Node] = set()
    for x1, y1, x2, y2 in region.tiles:
        for y in figure.ys[bisect_left(figure.ys, y1) : bisect_right(figure.ys, y2)]:
            first = bisect_left(figure.nodes, (y, x1), key=reading_order)
            past_last = bisect_right(figure.nodes, (y, x2), first, key=reading_order)
            found.update(figure.nodes[first:past_last])
    return sorted(found, key=reading_order)


def _refusal(figure: Figure, box: Box, chosen: Container[int]) -> NotARectangle:
    missing = [region for region in completion(figure, box) if region.number not in chosen]
    if not missing:
        return NotARectangle("Not a rectangle, and no lines close one around it.")
    if len(missing) == 1:
        return NotARectangle("Not a rectangle: 1 region is missing.", missing)
    return NotARectangle(f"Not a rectangle: {len(missing)} regions are missing.", missing)


def _fills(regions: Iterable[Region], box: Box) -> bool:
    return sum(region.area for region in regions) == box.area


def completion(figure: Figure, box: Box) -> list[Region]:
    """Grow the box until it cuts no region. Its regions, if they fill it."""
    while True:
        inside = figure.regions_in(box)
        grown = bounding(region.box for region in inside)
        if grown == box:
            return inside if _fills(inside, box) else []
        box = grown

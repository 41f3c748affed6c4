"""The enclosed areas of a figure, found by one sweep from top to bottom."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from game.puzzle.crossings import Crossings, bits, highest_bit
from game.puzzle.geometry import Box, Line, Number, bounding

OUTSIDE = 0


@dataclass(frozen=True, eq=False, slots=True)
class Region:
    """An enclosed area that no line divides. An L or a ring takes several tiles."""

    number: int
    tiles: tuple[Box, ...]
    box: Box
    area: Number


class _Areas:
    """Union-find over the areas that the sweep opens; the lowest number stands for a group."""

    def __init__(self) -> None:
        self._parents = [OUTSIDE]

    def new(self) -> int:
        self._parents.append(len(self._parents))
        return self._parents[-1]

    def root(self, area: int) -> int:
        while self._parents[area] != area:
            self._parents[area] = self._parents[self._parents[area]]
            area = self._parents[area]
        return area

    def join(self, one: int, other: int) -> None:
        low, high = sorted((self.root(one), self.root(other)))
        self._parents[high] = low


def find_regions(
    horizontals: Sequence[Line], verticals: Sequence[Line], crossings: Crossings
) -> tuple[Region, ...]:
    """Regions in reading order. The work follows the nodes, never the coordinates."""
    areas = _Areas()
    tiles: list[tuple[int, Box]] = []
    walls: list[Number] = []  # x of each vertical that the sweep is passing
    gaps: list[tuple[int, Number]] = [(OUTSIDE, 0)]  # area and top of each gap around the walls
    for row, (y, start, end) in enumerate(horizontals):
        first, last = bisect_left(walls, start), bisect_right(walls, end)
        # The line closes a tile in each gap that it touches and that has a wall on both sides.
        for gap in range(max(first, 1), min(last, len(walls) - 1) + 1):
            area, top = gaps[gap]
            if top < y:
                tiles.append((area, Box(walls[gap - 1], top, walls[gap], y)))
        onward = [  # the walls that go on below this line
            verticals[column].at
            for column in bits(crossings.rows[row])
            if highest_bit(crossings.columns[column]) > row
        ]
        # The line stops short of the walls on either side, so the outer gaps flow around it.
        left, _ = gaps[first]
        right, _ = gaps[last]
        if onward:
            beneath = [left, *(areas.new() for _ in onward[1:]), right]
        else:
            areas.join(left, right)
            beneath = [left]
        walls[first:last] = onward
        gaps[first : last + 1] = [(area, y) for area in beneath]

    grouped: dict[int, list[Box]] = {}
    for area, tile in tiles:
        grouped.setdefault(areas.root(area), []).append(tile)
    grouped.pop(OUTSIDE, None)
    shapes = [_stacked(grouped[area]) for area in sorted(grouped)]
    return tuple(
        Region(number, shape, bounding(shape), sum(tile.area for tile in shape))
        for number, shape in enumerate(shapes)
    )


def _stacked(tiles: list[Box]) -> tuple[Box, ...]:
    """Fuse tiles of equal width that lie on one another; sort in reading order."""
    fused: list[Box] = []
    for tile in sorted(tiles, key=lambda box: (box.x1, box.x2, box.y1)):
        if fused and (fused[-1].x1, fused[-1].x2, fused[-1].y2) == (tile.x1, tile.x2, tile.y1):
            fused[-1] = fused[-1]._replace(y2=tile.y2)
        else:
            fused.append(tile)
    return tuple(sorted(fused, key=lambda box: (box.y1, box.x1)))

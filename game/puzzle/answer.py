"""A figure's rectangles by position, by top-left corner and by size, made only when asked for."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, chain

from game.puzzle.figure import Figure, Node
from game.puzzle.geometry import Box
from game.puzzle.rectangle import far_sides


class Answer:
    """The boxes in the solver's order, less any that are left out."""

    def __init__(self, figure: Figure, without: Iterable[Box] = ()) -> None:
        self._figure = figure
        self._without = frozenset(without)
        self.at_corner = lru_cache(maxsize=32)(self._at_corner)
        gone = Counter((box.x1, box.y1) for box in self._without)
        self.by_corner = {
            node: count
            for node in figure.nodes
            if (count := figure.crossings.corner_count(node.row, node.column) - gone[node.point])
        }
        self._corners = list(self.by_corner)
        self._before = list(accumulate(self.by_corner.values(), initial=0))

    def __len__(self) -> int:
        return self._before[-1]

    def __iter__(self) -> Iterator[Box]:
        return chain.from_iterable(map(self.at_corner, self._corners))

    def __getitem__(self, index: int) -> Box:
        position = range(len(self))[index]
        corner = bisect_right(self._before, position) - 1
        return self.at_corner(self._corners[corner])[position - self._before[corner]]

    def first_at(self, corner: Node) -> int:
        """The position of the first rectangle with this top-left corner."""
        return self._before[self._corners.index(corner)]

    def _at_corner(self, corner: Node) -> list[Box]:
        xs, ys = self._figure.verticals, self._figure.horizontals
        boxes = (
            Box(corner.x, corner.y, xs[right].at, ys[bottom].at)
            for right, bottom in far_sides(self._figure, corner.row, corner.column)
        )
        return [box for box in boxes if box not in self._without]


def count_by_size(figure: Figure) -> Counter[int]:
    """The rectangles by the number of regions that they cover."""
    # A rectangle covers the regions whose first points it holds: four running totals give that.
    firsts = sorted(((r.tiles[0].y1, r.tiles[0].x1) for r in figure.regions), reverse=True)
    passed: list[int] = []
    xs = [line.at for line in figure.verticals]
    totals: list[dict[int, int]] = [{} for _ in figure.horizontals]
    for node in figure.nodes:
        while firsts and firsts[-1][0] < node.y:
            column = bisect_left(xs, firsts.pop()[1])
            passed.insert(bisect_left(passed, column), column)
        totals[node.row][node.column] = bisect_left(passed, bisect_left(xs, node.x))
    return Counter(
        totals[bottom][right] - totals[bottom][left] - totals[top][right] + totals[top][left]
        for top, left in ((node.row, node.column) for node in figure.nodes)
        for right, bottom in far_sides(figure, top, left)
    )

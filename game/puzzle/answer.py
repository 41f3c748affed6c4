"""A figure's rectangles by position, by top-left corner and by size, made only when asked for."""

from bisect import bisect_left, bisect_right, insort
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, chain

from game.puzzle.figure import Figure, Node
from game.puzzle.geometry import Box, Number, Point
from game.puzzle.rectangle import far_sides


class Answer:
    """The boxes in the solver's order: those that pass `only` and are not in `without`."""

    def __init__(
        self,
        figure: Figure,
        without: Iterable[Box] = (),
        only: Callable[[Box], bool] | None = None,
    ) -> None:
        self._figure = figure
        self._without = frozenset(without)
        self._only = only
        self.at_corner = lru_cache(maxsize=32)(self._at_corner)
        left_out = Counter((box.x1, box.y1) for box in self._without)

        def count_at(node: Node) -> int:
            if only:
                return len(self.at_corner(node))
            return figure.crossings.corner_count(node.row, node.column) - left_out[node.point]

        counts = {node: count_at(node) for node in figure.nodes}
        self.by_corner = {node: count for node, count in counts.items() if count > 0}
        self._corners = list(self.by_corner)
        self._before = list(accumulate(self.by_corner.values(), initial=0))

    def __len__(self) -> int:
        return self._before[-1]

    def __iter__(self) -> Iterator[Box]:
        return chain.from_iterable(map(self.at_corner, self._corners))

    def __getitem__(self, index: int) -> Box:
        position = range(len(self))[index]  # checks the bounds, and allows a negative index
        corner = bisect_right(self._before, position) - 1
        return self.at_corner(self._corners[corner])[position - self._before[corner]]

    def index(self, box: Box) -> int:
        corner = self._figure.node_at[box.x1, box.y1]
        return self.first_at(corner) + self.at_corner(corner).index(box)

    def first_at(self, corner: Node) -> int:
        """The position of the first rectangle with this top-left corner."""
        return self._before[self._corners.index(corner)]

    def _at_corner(self, corner: Node) -> list[Box]:
        xs, ys = self._figure.verticals, self._figure.horizontals
        boxes = (
            Box(corner.x, corner.y, xs[right].at, ys[bottom].at)
            for right, bottom in far_sides(self._figure, corner.row, corner.column)
        )
        kept = [box for box in boxes if box not in self._without]
        if self._only is None:
            return kept
        return [box for box in kept if self._only(box)]


@lru_cache(maxsize=8)
def sizer(figure: Figure) -> Callable[[Box], int]:
    """A function for a rectangle's size: the number of regions that it covers."""
    # A rectangle covers the regions whose first points it holds: four running totals give that.
    first_tiles = [region.tiles[0] for region in figure.regions]
    waiting = deque(sorted(first_tiles, key=lambda tile: tile.y1))
    xs_above: list[Number] = []
    totals: dict[Point, int] = {}  # the first points above and to the left of each node
    for node in figure.nodes:
        while waiting and waiting[0].y1 < node.y:
            insort(xs_above, waiting.popleft().x1)
        totals[node.point] = bisect_left(xs_above, node.x)

    def size(box: Box) -> int:
        x1, y1, x2, y2 = box
        return totals[x2, y2] - totals[x1, y2] - totals[x2, y1] + totals[x1, y1]

    return size

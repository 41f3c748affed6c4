"""The one mapping from a figure's exact coordinates to the screen, for drawing and for hits."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.kit.draw.canvas import Position
from game.puzzle.geometry import Box, Number, Point
from game.puzzle.spread import spread


class _Axis(dict[Number, float]):
    """Screen positions by coordinate. Those in between are interpolated."""

    def __init__(self, values: Sequence[Number], places: Sequence[float], origin: float) -> None:
        self._values = values
        self._places = [origin + place for place in places]
        super().__init__(zip(values, self._places, strict=True))

    def __missing__(self, value: Number) -> float:
        index = max(1, min(bisect_left(self._values, value), len(self._values) - 1))
        low, high = self._values[index - 1 : index + 1]
        return self[low] + (self[high] - self[low]) * float((value - low) / (high - low))

    def nearest(self, place: float) -> Number:
        places = self._places
        index = min(bisect_left(places, place), len(places) - 1)
        if index > 0 and place - places[index - 1] < places[index] - place:
            index -= 1
        return self._values[index]


class Viewport:
    def __init__(
        self, xs: Sequence[Number], ys: Sequence[Number], area: FRect, least_gap: float
    ) -> None:
        across, down = spread(xs, ys, area.w, area.h, least_gap)
        self._x = _Axis(xs, across, area.x)
        self._y = _Axis(ys, down, area.y)
        gaps = [after - before for before, after in (*pairwise(across), *pairwise(down))]
        self.tightest = min(gaps, default=least_gap)  # between two parallel lines
        self.bounds = self.rect(Box(xs[0], ys[0], xs[-1], ys[-1]))

    def position(self, point: Point) -> Position:
        return self._x[point[0]], self._y[point[1]]

    def rect(self, box: Box) -> FRect:
        x, y = self._x[box.x1], self._y[box.y1]
        return FRect(x, y, self._x[box.x2] - x, self._y[box.y2] - y)

    def snap(self, at: Position) -> Point:
        """The nearest crossing of an x and a y."""
        return self._x.nearest(at[0]), self._y.nearest(at[1])

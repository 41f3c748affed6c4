"""An answer summed by size, and as a plain grid. The sum by corner is its own `by_corner`."""

from collections import Counter
from itertools import islice, pairwise
from math import comb
from typing import NamedTuple

from game.puzzle.answer import Answer, sizer
from game.puzzle.figure import Figure
from game.puzzle.geometry import Box
from game.puzzle.squares import side_measurer


class Sizes:
    """An answer by size: the regions covered, or in an answer of squares, the side."""

    def __init__(self, figure: Figure, answer: Answer, of_squares: bool = False) -> None:
        self.size_of = side_measurer(answer) if of_squares else sizer(figure)
        self._answer = answer
        self._counts: Counter[int] = Counter()
        self._unsized = iter(answer)

    @property
    def is_counting(self) -> bool:
        return self._counts.total() < len(self._answer)

    def count_more(self, most: int) -> None:
        """Do a part of the work of `tally`, for a screen that cannot wait for all of it."""
        self._counts.update(map(self.size_of, islice(self._unsized, most)))

    def tally(self) -> dict[int, int]:
        """How many there are of each size, from the smallest."""
        self.count_more(len(self._answer))
        return dict(sorted(self._counts.items()))

    def of_size(self, size: int) -> tuple[Box, ...]:
        return tuple(box for box in self._answer if self.size_of(box) == size)


class Grid(NamedTuple):
    """A plain grid, measured in cells. Each rectangle is one way across it and one way down."""

    columns: int
    rows: int
    is_even: bool  # its cells are all square

    @property
    def across(self) -> int:
        """The ways across: columns + ... + 2 + 1."""
        return comb(self.columns + 1, 2)

    @property
    def down(self) -> int:
        return comb(self.rows + 1, 2)

    def square_places(self) -> list[tuple[int, int]]:
        """For each side from 1 up, a square's places across and down, if the grid is even."""
        sides = range(1, min(self.columns, self.rows) + 1)
        return [(self.columns - side + 1, self.rows - side + 1) for side in sides]


def plain_grid(figure: Figure) -> Grid | None:
    """The figure as a grid, if every upright line crosses every flat one."""
    upright, flat = figure.verticals, figure.horizontals
    if figure.crossings.node_count != len(upright) * len(flat):
        return None
    gaps = {b.at - a.at for lines in (upright, flat) for a, b in pairwise(lines)}
    return Grid(len(upright) - 1, len(flat) - 1, is_even=len(gaps) == 1)

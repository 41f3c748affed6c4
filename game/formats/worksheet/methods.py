"""Ways to break a count into a sum, for the pupil's tables and the teacher's key alike."""

from collections import Counter
from math import comb
from typing import NamedTuple

from game.play.puzzle import Puzzle
from game.puzzle.answer import Answer, sizer
from game.puzzle.squares import side_measurer

Tally = dict[int, int]  # how many there are of each size, from the smallest


class Grid(NamedTuple):
    columns: int
    rows: int


class Exercise(NamedTuple):
    number: int
    puzzle: Puzzle
    answer: Answer

    def by_side(self) -> Tally:
        """For squares."""
        return dict(sorted(Counter(map(side_measurer(self.answer), self.answer)).items()))

    def by_regions(self) -> Tally:
        return dict(sorted(Counter(map(sizer(self.puzzle.figure), self.answer)).items()))

    def grid(self) -> Grid | None:
        """Its size in cells, if every line crosses every other and it is more than a strip."""
        figure = self.puzzle.figure
        upright, flat = len(figure.verticals), len(figure.horizontals)
        grid = Grid(columns=upright - 1, rows=flat - 1)
        all_lines_cross = figure.crossings.node_count == upright * flat
        return grid if all_lines_cross and min(grid) > 1 else None


def in_a_strip(cells: int) -> int:
    """The rectangles of a single row or column: cells + ... + 2 + 1."""
    return comb(cells + 1, 2)

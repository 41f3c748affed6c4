"""An exercise and its sums, for the pupil's tables and the teacher's key alike."""

from typing import NamedTuple

from game.play.puzzle import Puzzle
from game.puzzle.answer import Answer
from game.puzzle.sums import Grid, Sizes, plain_grid


class Exercise(NamedTuple):
    number: int
    puzzle: Puzzle
    answer: Answer

    def by_size(self) -> dict[int, int]:
        return Sizes(self.puzzle.figure, self.answer, bool(self.puzzle.goal.squares)).tally()

    def grid(self) -> Grid | None:
        """Only if it is more than a strip."""
        grid = plain_grid(self.puzzle.figure)
        return grid if grid and min(grid.columns, grid.rows) > 1 else None

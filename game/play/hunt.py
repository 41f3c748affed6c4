"""The hunt through one figure: what is found, and how far the hints have gone."""

from enum import IntEnum

from game.play.puzzle import Puzzle
from game.puzzle import Rectangle, count_rectangles
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box, Number


class Hint(IntEnum):
    """Each step gives away more, along the method of counting by top-left corner."""

    NONE = 0
    HOW_MANY = 1
    CORNER = 2
    OPPOSITE = 3
    RECTANGLE = 4


class Hunt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.figure = puzzle.figure
        self.total = count_rectangles(puzzle.figure)
        self.found: dict[Box, Rectangle] = {}  # in the order of finding
        self.refused: set[tuple[Number, ...]] = set()  # each wrong shape costs once
        self.hint = Hint.NONE
        self.hinted: Box | None = None

    @property
    def left(self) -> int:
        return self.total - len(self.found)

    def missed(self) -> Answer:
        return Answer(self.figure, without=self.found)

    def record(self, rectangle: Rectangle) -> None:
        self.found[rectangle.box] = rectangle
        if self.hinted in (None, rectangle.box):
            self.hint, self.hinted = Hint.NONE, None

    def next_hint(self, total_known: bool) -> None:
        least = Hint.CORNER if total_known else Hint.HOW_MANY
        self.hint = Hint(min(Hint.RECTANGLE, max(least, self.hint + 1)))
        if self.hint >= Hint.CORNER and self.hinted is None:
            self.hinted = self.missed()[0]

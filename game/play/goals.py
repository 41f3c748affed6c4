"""What is asked about a figure: which of its rectangles, and what to do with them."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from game.puzzle import Figure
from game.puzzle.answer import Answer, sizer
from game.puzzle.geometry import Box, Number

NO_LIMIT = 10**6
_SIZES: dict[tuple[Number, Number], str] = {
    (1, 1): "made of one region",
    (2, 2): "made of two regions",
    (3, 3): "made of three regions",
    (4, 4): "made of four regions",
    (5, 5): "made of five regions",
    (6, 6): "made of six regions",
    (2, 3): "made of two or three regions",
    (4, NO_LIMIT): "made of four or more regions",
}


class Scope(Enum):
    """Which rectangles count. The values are stored, and a goal's `about` has the details."""

    ALL = "all"
    CORNER = "corner"  # the x and y of a top-left corner
    COVER = "cover"  # a region's number
    SIZE = "size"  # the fewest and the most regions covered
    SQUARES = "squares"
    OBLONGS = "oblongs"  # all but the squares


class Task(Enum):
    FIND = "find"
    MISSING = "missing"  # all but one are given
    COUNT = "count"


class Goal(NamedTuple):
    scope: Scope = Scope.ALL
    about: tuple[Number, ...] = ()
    task: Task = Task.FIND
    missing: int = 0  # for Task.MISSING: the position in the answer of the one to find

    def test(self, figure: Figure) -> Callable[[Box], bool] | None:
        """Whether a rectangle counts; None if all do."""
        about = self.about
        match self.scope:
            case Scope.CORNER:
                return lambda box: (box.x1, box.y1) == about
            case Scope.COVER:
                return figure.regions[int(about[0])].tiles[0].overlaps
            case Scope.SIZE:
                size = sizer(figure)
                return lambda box: about[0] <= size(box) <= about[1]
            case Scope.SQUARES | Scope.OBLONGS:
                return lambda box: box.is_square == self.squares
        return None

    @property
    def squares(self) -> bool | None:
        """True for squares only, False for all but squares, and None if the shape is no matter."""
        return {Scope.SQUARES: True, Scope.OBLONGS: False}.get(self.scope)

    @property
    def noun(self) -> str:
        return "square" if self.squares else "rectangle"

    def answer(self, figure: Figure) -> Answer:
        return Answer(figure, only=self.test(figure))

    def description(self, figure: Figure) -> str:
        """What marks its rectangles out, as in "Find the 3 {description}". Empty if all count."""
        match self.scope, self.about:
            case Scope.CORNER, (x, y):
                return f"with top-left corner {figure.node_at[x, y].label}"
            case Scope.COVER, _:
                return "covering the star"
            case Scope.SIZE, (fewest, most):
                return _SIZES[fewest, most]
            case Scope.SQUARES, _:
                return "with equal sides"
        return ""

    def prompt(self, figure: Figure, total: int) -> str:
        if self.squares:
            return f"Find only the squares: there are {total}"
        description = self.description(figure)
        if self.task is Task.COUNT:
            return f"How many {description}?" if description else "How many rectangles?"
        if self.task is Task.MISSING:
            return f"Find the missing one {description}" if description else "Find the missing one"
        if total == 2:
            return f"Find both rectangles {description}" if description else "Find both rectangles"
        return f"Find the {total} {description}" if description else f"Find all {total} rectangles"


EVERYTHING = Goal()

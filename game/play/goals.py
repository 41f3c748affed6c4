"""What is asked about a figure: which of its rectangles, and what to do with them."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from game.puzzle import Figure
from game.puzzle.answer import Answer, sizer
from game.puzzle.geometry import Box, Number

NO_LIMIT = 10**6
_WORDS: dict[Number, str] = {1: "one", 2: "two", 3: "three", 4: "four"}


class Scope(Enum):
    """Which rectangles count. The values are stored."""

    ALL = "all"
    CORNER = "corner"  # about the x and y of a top-left corner
    COVER = "cover"  # about a region's number
    SIZE = "size"  # about the fewest and the most regions covered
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
    missing: int = 0  # its position in the answer

    def test(self, figure: Figure) -> Callable[[Box], bool] | None:
        """Whether a rectangle counts; None if all do."""
        about = self.about
        match self.scope:
            case Scope.CORNER:
                return lambda box: box[:2] == about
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
        """As `count_rectangles` takes it. Unless it is None, proportions matter."""
        return {Scope.SQUARES: True, Scope.OBLONGS: False}.get(self.scope)

    @property
    def noun(self) -> str:
        return "square" if self.squares else "rectangle"

    def answer(self, figure: Figure) -> Answer:
        return Answer(figure, only=self.test(figure))

    def which(self, figure: Figure) -> str:
        """The words that follow "rectangles"."""
        match self.scope, self.about:
            case Scope.CORNER, (x, y):
                return f" with top-left corner {figure.node_at[x, y].label}"
            case Scope.COVER, _:
                return " covering the star"
            case Scope.SIZE, (fewest, most):
                others = " or more" if most == NO_LIMIT else f" or {_WORDS[most]}" * (most > fewest)
                return f" made of {_WORDS[fewest]}{others} region{'s' * (most > 1)}"
            case Scope.SQUARES, _:
                return " with equal sides"
        return ""

    def prompt(self, figure: Figure, total: int) -> str:
        which = self.which(figure)
        if self.squares:
            return f"Find only the squares: there are {total}"
        if self.task is Task.COUNT:
            return f"How many{which or ' rectangles'}?"
        if self.task is Task.MISSING:
            return f"Find the missing one{which}"
        if total == 2:
            return f"Find both rectangles{which}"
        return f"Find the {total}{which}" if which else f"Find all {total} rectangles"


EVERYTHING = Goal()

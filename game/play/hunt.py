"""The hunt for one puzzle's goal: what is found, and how far the hints have gone."""

from collections import defaultdict
from enum import IntEnum

from game.play.goals import Task
from game.play.puzzle import Puzzle
from game.puzzle import Rectangle
from game.puzzle.answer import Answer
from game.puzzle.figure import Node
from game.puzzle.geometry import Box, Number


class Hint(IntEnum):
    """Each step gives away more, along the method of counting by top-left corner."""

    NONE = 0
    CORNER = 1
    OPPOSITE = 2
    RECTANGLE = 3


class Hunt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.figure, self.goal = figure, goal = puzzle.figure, puzzle.goal
        self._test = goal.test(figure)
        self.answer = goal.answer(figure)
        self.given: list[Box] = []
        if goal.task is Task.MISSING:
            self.given = [box for box in self.answer if box != self.answer[goal.missing]]
        self.total = len(self.answer) - len(self.given)
        self.found: dict[Box, Rectangle] = {}  # in the order of finding
        self.found_at: defaultdict[Node, list[Box]] = defaultdict(list)  # by top-left corner
        self.refused: set[tuple[Number, ...]] = set()  # each wrong shape costs once
        self.guess: int | None = None  # the number given, if one was asked for
        self.passed = False
        self.hint = Hint.NONE
        self.hinted: Box | None = None

    @property
    def left(self) -> int:
        return 0 if self.guess == self.total else self.total - len(self.found)

    @property
    def done(self) -> bool:
        return self.passed or not self.left

    @property
    def prompt(self) -> str:
        return self.goal.prompt(self.figure, self.total)

    def wants(self, box: Box) -> bool:
        return self._test is None or self._test(box)

    def has(self, box: Box) -> bool:
        return box in self.found or box in self.given

    def corner_of(self, box: Box) -> Node:
        return self.figure.node_at[box.x1, box.y1]

    def left_at(self, corner: Node) -> int:
        return self.answer.by_corner.get(corner, 0) - len(self.found_at.get(corner, ()))

    def missed(self) -> Answer:
        return Answer(self.figure, [*self.found, *self.given], self._test)

    def record(self, rectangle: Rectangle) -> None:
        self.found[rectangle.box] = rectangle
        self.found_at[self.corner_of(rectangle.box)].append(rectangle.box)
        if self.hinted == rectangle.box:
            self.hint, self.hinted = Hint.NONE, None

    def next_hint(self) -> None:
        self.hint = Hint(min(Hint.RECTANGLE, self.hint + 1))
        self.hinted = self.hinted or self.missed()[0]

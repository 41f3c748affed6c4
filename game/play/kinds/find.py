"""Finding rectangles: pick regions, and add them."""

from collections import defaultdict
from collections.abc import Collection
from enum import IntEnum

from game.play.goals import Task
from game.play.kinds.part import Problem, Status
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.puzzle import Puzzle
from game.puzzle import NotARectangle, Rectangle, normalize_rect
from game.puzzle.answer import Answer
from game.puzzle.figure import Node
from game.puzzle.geometry import Box, Number
from game.puzzle.rectangle import rectangle_at
from game.puzzle.regions import Region


class Hunt(Problem):
    """Find every rectangle that the goal asks for, or pass."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._test = self.goal.test(self.figure)
        self.given: list[Box] = []  # shown to the player from the start
        if self.goal.task is Task.MISSING:
            missing = self.answer[self.goal.missing]
            self.given = [box for box in self.answer if box != missing]
        self.total -= len(self.given)
        self.found: dict[Box, Rectangle] = {}  # in the order of finding
        self.found_at: defaultdict[Node, list[Box]] = defaultdict(list)  # by top-left corner
        self.wrong_shapes: set[tuple[Number, ...]] = set()
        self._passed = False

    def move_for(self, pick: Collection[Region]) -> Move | None:
        """The move that adds a pick. An empty one is a slip of the finger, and no move."""
        if not pick:
            return None
        try:
            return Move(MoveKind.ADD, normalize_rect(self.figure, pick).box)
        except NotARectangle:
            return Move(MoveKind.WRONG, tuple(sorted(region.number for region in pick)))

    def apply(self, move: Move) -> Outcome | None:
        match move.kind:
            case MoveKind.ADD:
                return self._add(rectangle_at(self.figure, Box(*move.numbers)))
            case MoveKind.WRONG:
                return self._refuse(move.numbers)
            case MoveKind.PASS:
                self._passed = True
                return Outcome(Verdict.FAILED)
        return None

    @property
    def status(self) -> Status:
        if self._passed:
            return Status.LOST
        return Status.OPEN if self.left else Status.WON

    def _add(self, rectangle: Rectangle) -> Outcome:
        box = rectangle.box
        if self.has(box):
            return Outcome(Verdict.DUPLICATE, rectangle)
        if not self.wants(box):
            return Outcome(Verdict.NOT_ASKED, rectangle)
        corner = self.figure.node_at[box.x1, box.y1]
        self.found[box] = rectangle
        self.found_at[corner].append(box)
        finished = None if self.left_at(corner) else corner
        return Outcome(Verdict.RIGHT, rectangle, finished_corner=finished)

    def _refuse(self, shape: tuple[Number, ...]) -> Outcome:
        # The first release stored no shape, so each of its wrong moves is a new mistake.
        repeated = bool(shape) and shape in self.wrong_shapes
        verdict = Verdict.SAME_WRONG_SHAPE if repeated else Verdict.WRONG_SHAPE
        self.wrong_shapes.add(shape)
        try:
            normalize_rect(self.figure, [self.figure.regions[int(number)] for number in shape])
        except NotARectangle as refusal:
            return Outcome(verdict, refusal=refusal)
        raise ValueError("the shape is a rectangle")

    @property
    def left(self) -> int:
        return self.total - len(self.found)

    def left_at(self, corner: Node) -> int:
        return self.answer.by_corner.get(corner, 0) - len(self.found_at.get(corner, ()))

    def wants(self, box: Box) -> bool:
        return self._test is None or self._test(box)

    def has(self, box: Box) -> bool:
        return box in self.found or box in self.given

    def missed(self) -> Answer:
        return Answer(self.figure, [*self.found, *self.given], self._test)


class Hint(IntEnum):
    """Each step gives away more, along the method of counting by top-left corner."""

    NONE = 0
    CORNER = 1
    OPPOSITE = 2
    RECTANGLE = 3


class FigureHunt(Hunt):
    """A hunt over a whole figure, which is long enough to have hints."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.hint = Hint.NONE
        self.hinted: Box | None = None

    def apply(self, move: Move) -> Outcome | None:
        if move.kind is MoveKind.HINT and self.left:
            self.hint = Hint(min(Hint.RECTANGLE, self.hint + 1))
            self.hinted = self.hinted or self.missed()[0]
        outcome = super().apply(move)
        if self.hinted in self.found:
            self.hint, self.hinted = Hint.NONE, None
        return outcome

    @property
    def hinted_corners(self) -> list[Node]:
        """The top left and, from the second step on, the corner opposite."""
        if self.hinted is None:
            return []
        x1, y1, x2, y2 = self.hinted
        points = [(x1, y1)] if self.hint is Hint.CORNER else [(x1, y1), (x2, y2)]
        return [self.figure.node_at[point] for point in points]

"""Finding rectangles: pick regions, and add them."""

from collections import defaultdict
from collections.abc import Collection
from itertools import islice

from game.play.goals import Task
from game.play.kinds.part import Problem, Status
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.puzzle import Puzzle
from game.puzzle import NotARectangle, Rectangle, normalize_rect
from game.puzzle.answer import Answer
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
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
        self.wrong_shapes: set[Move] = set()
        self._passed = False

    def move_for(self, pick: Collection[Region]) -> Move | None:
        """The move that adds a pick. An empty one is a slip of the finger, and no move."""
        if not pick:
            return None
        try:
            return Move(MoveKind.ADD, normalize_rect(self.figure, pick).box)
        except NotARectangle:
            return Move(MoveKind.WRONG, tuple(sorted(region.number for region in pick)))

    def move_for_gap(self, box: Box) -> Move:
        """The move for a drag between two corners that no rectangle joins."""
        return Move(MoveKind.GAP, box)

    def apply(self, move: Move) -> Outcome | None:
        match move.kind:
            case MoveKind.ADD:
                return self._add(rectangle_at(self.figure, Box(*move.numbers)))
            case MoveKind.WRONG:
                return self._refuse(move)
            case MoveKind.GAP:
                return Outcome(self._note_wrong(move))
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
        corner = self.corner_of(box)
        self.found[box] = rectangle
        self.found_at[corner].append(box)
        finished = None if self.left_at(corner) else corner
        return Outcome(Verdict.RIGHT, rectangle, finished_corner=finished)

    def _note_wrong(self, move: Move) -> Verdict:
        shape = Move(move.kind, move.numbers)  # whenever it was made
        # The first release stored no shape, so each of its wrong moves is a new mistake.
        repeated = bool(shape.numbers) and shape in self.wrong_shapes
        self.wrong_shapes.add(shape)
        return Verdict.SAME_WRONG_SHAPE if repeated else Verdict.WRONG_SHAPE

    def _refuse(self, move: Move) -> Outcome:
        verdict = self._note_wrong(move)
        try:
            normalize_rect(
                self.figure, [self.figure.regions[int(number)] for number in move.numbers]
            )
        except NotARectangle as refusal:
            return Outcome(verdict, refusal=refusal)
        raise ValueError("the shape is a rectangle")

    @property
    def counted(self) -> int:
        return len(self.found)

    @property
    def left(self) -> int:
        return self.total - len(self.found)

    @property
    def is_faultless(self) -> bool:
        return super().is_faultless and not self.wrong_shapes

    @property
    def last_find_kept_to_method(self) -> bool:
        """Whether it stayed at the corner of the find before, or that corner was finished."""
        latest, *earlier = map(self.corner_of, islice(reversed(self.found), 2))
        return all(corner is latest or not self.left_at(corner) for corner in earlier)

    def corner_of(self, box: Box) -> Node:
        return self.figure.node_at[box.x1, box.y1]

    def left_at(self, corner: Node) -> int:
        return self.answer.by_corner.get(corner, 0) - len(self.found_at.get(corner, ()))

    def wants(self, box: Box) -> bool:
        return self._test is None or self._test(box)

    def has(self, box: Box) -> bool:
        return box in self.found or box in self.given

    def missed(self) -> Answer:
        return Answer(self.figure, [*self.found, *self.given], self._test)

"""Finding the rectangles that a puzzle's goal asks for: pick regions, and add them."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection

from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.puzzle import Puzzle
from game.puzzle import NotARectangle, Rectangle, normalize_rect
from game.puzzle.answer import Answer
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.rectangle import rectangle_at
from game.puzzle.regions import Region


class Hunt(ABC):
    def __init__(self, puzzle: Puzzle, on_the_clock: bool = False) -> None:
        self.puzzle = puzzle
        self.figure = puzzle.figure
        self.goal = puzzle.goal
        self.on_the_clock = on_the_clock
        self.answer = puzzle.goal.answer(puzzle.figure)
        self.given: list[Box] = []  # shown to the player from the start
        self.found: dict[Box, Rectangle] = {}  # in the order of finding
        self.found_at: defaultdict[Node, list[Box]] = defaultdict(list)  # by top-left corner
        self.wrong_shapes: set[Move] = set()
        self._test = self.goal.test(self.figure)

    @property
    @abstractmethod
    def done(self) -> bool: ...

    @abstractmethod
    def passed_over(self) -> list[Box]:
        """The misses that the player went past, as against those that were never reached."""

    # Input becomes a move.

    def move_for(self, pick: Collection[Region]) -> Move | None:
        """The move that adds a pick. An empty one is a slip of the finger, and no move."""
        if not pick:
            return None
        try:
            return Move(MoveKind.ADD, normalize_rect(self.figure, pick).box)
        except NotARectangle:
            return Move(MoveKind.WRONG, tuple(sorted(region.number for region in pick)))

    def move_for_gap(self, box: Box, slipped: bool = False) -> Move | None:
        """A drag between corners that no rectangle joins is a mistake only on the clock.

        Even there it is free if it `slipped`: it ended nearest a corner in line with its start.
        """
        return Move(MoveKind.GAP, box) if self.on_the_clock and not slipped else None

    # A move is judged.

    def apply(self, move: Move) -> Outcome | None:
        """Raises ValueError or LookupError for a move that does not fit the figure."""
        match move.kind:
            case MoveKind.ADD:
                return self._add(rectangle_at(self.figure, Box(*move.numbers)))
            case MoveKind.WRONG:
                return self._refuse(move)
            case MoveKind.GAP:
                return Outcome(self._note_wrong(move))
        return None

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
        repeated = shape in self.wrong_shapes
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

    # What the player has.

    @property
    def total(self) -> int:
        return len(self.answer) - len(self.given)

    @property
    def left(self) -> int:
        return self.total - len(self.found)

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

"""A hunt over a whole figure: with hints, pencilled counts, and an answer by number."""

from enum import IntEnum
from functools import cached_property

from game.play.goals import NO_LIMIT
from game.play.hunt import Hunt
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.puzzle import Puzzle
from game.puzzle.answer import Answer, sizer
from game.puzzle.figure import Node
from game.puzzle.geometry import EAST, SOUTH, Box

LARGEST_MARK = 999  # no corner of a figure that fits the board starts more than 400


class Hint(IntEnum):
    """Each step gives away more, along the method of counting by top-left corner."""

    NONE = 0
    CORNER = 1
    OPPOSITE = 2
    RECTANGLE = 3


class FigureHunt(Hunt):
    def __init__(self, puzzle: Puzzle, on_the_clock: bool = False) -> None:
        super().__init__(puzzle, on_the_clock)
        self.hint = Hint.NONE
        self.hinted: Box | None = None
        self.marks: dict[Node, int] = {}  # pencilled counts, by top-left corner
        self.guesses: list[int] = []
        self.counts_at_guess: dict[Node, int] = {}  # the corners' counts at the latest one

    def move_for_mark(self, corner: Node, count: int | None) -> Move:
        """None rubs the mark out."""
        if count is None:
            return Move(MoveKind.PENCIL, (corner.number,))
        return Move(MoveKind.PENCIL, (corner.number, min(count, LARGEST_MARK)))

    def apply(self, move: Move) -> Outcome | None:
        match move:
            case Move(MoveKind.GUESS, (number,)):
                self.guesses.append(int(number))
                self.counts_at_guess = self.corner_counts
                return Outcome(Verdict.RIGHT if self.answered else Verdict.FAILED)
            case Move(MoveKind.PENCIL, (number, *count)):
                self._mark(self.figure.nodes[int(number)], int(count[0]) if count else None)
            case Move(MoveKind.HINT) if self.left:
                self.hint = Hint(min(Hint.RECTANGLE, self.hint + 1))
                self.hinted = self.hinted or self.missed()[0]
        outcome = super().apply(move)
        if outcome and outcome.rectangle and outcome.verdict is Verdict.RIGHT:
            self._after_find(outcome.rectangle.box)
        return outcome

    def _mark(self, corner: Node, count: int | None) -> None:
        if corner not in self.starting_corners:
            raise ValueError("no rectangle can start there")
        if count is None:
            self.marks.pop(corner, None)
        else:
            self.marks[corner] = count

    def _after_find(self, box: Box) -> None:
        corner = self.corner_of(box)
        if box == self.hinted:
            self.hint, self.hinted = Hint.NONE, None
        if len(self.found_at[corner]) > self.marks.get(corner, 0):  # the finds have overtaken it
            self.marks.pop(corner, None)

    @property
    def answered(self) -> bool:
        """Whether it was cleared by giving the number, in place of finding them all."""
        return self.total in self.guesses

    @property
    def done(self) -> bool:
        return self.answered or not self.left

    @cached_property
    def starting_corners(self) -> list[Node]:
        """Those from which lines run both right and down. Only they can take a mark."""
        links = self.figure.neighbours
        return [n for n in self.figure.nodes if links[n.number][EAST] and links[n.number][SOUTH]]

    def count_at(self, corner: Node) -> int:
        """The player's own: a mark stands in place of the finds there."""
        return self.marks.get(corner, len(self.found_at.get(corner, ())))

    @property
    def corner_counts(self) -> dict[Node, int]:
        """Of each corner that has a mark or finds."""
        return {corner: len(boxes) for corner, boxes in self.found_at.items() if boxes} | self.marks

    @property
    def counts(self) -> list[int]:
        """Those that are not 0, in reading order."""
        return [count for count in map(self.count_at, self.starting_corners) if count]

    @property
    def counted(self) -> int:
        return sum(self.counts)

    def is_counted_rightly(self, corner: Node) -> bool:
        return self.count_at(corner) == self.answer.by_corner.get(corner, 0)

    def unaccounted(self) -> Answer:
        """The misses, less those that a right mark or the right number accounts for."""
        if self.answered:
            return Answer(self.figure, only=lambda _: False)
        if not self.marks:
            return self.missed()

        def is_open(box: Box) -> bool:
            return self.wants(box) and not self.is_counted_rightly(self.corner_of(box))

        return Answer(self.figure, self.found, is_open)

    def passed_over(self) -> list[Box]:
        """People work along the rows, down the columns, or from small to big.

        A miss is passed over only if it lies behind the finds in each of those orders that they
        could have been using.
        """
        if self.done or not self.found:
            return []
        furthest_by_row = max((box.y1, box.x1) for box in self.found)
        furthest_by_column = max((box.x1, box.y1) for box in self.found)
        size_of = sizer(self.figure)
        sizes = [size_of(box) for box in self.found]
        size_reached = sizes[-1] if sizes == sorted(sizes) else NO_LIMIT
        corners_behind = [
            corner
            for corner in self.answer.by_corner
            if (corner.y, corner.x) < furthest_by_row
            and (corner.x, corner.y) < furthest_by_column
            and corner not in self.marks
        ]
        return [
            box
            for corner in corners_behind
            for box in self.answer.at_corner(corner)
            if box not in self.found and size_of(box) < size_reached
        ]

    @property
    def hinted_corners(self) -> list[Node]:
        """The top left and, from the second step on, the corner opposite."""
        if self.hinted is None:
            return []
        x1, y1, x2, y2 = self.hinted
        points = [(x1, y1)] if self.hint is Hint.CORNER else [(x1, y1), (x2, y2)]
        return [self.figure.node_at[point] for point in points]

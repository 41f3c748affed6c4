"""Counting rectangles: one try at their number."""

from game.play.kinds.part import Problem, Status
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.puzzle import Puzzle
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box

GUESSES = range(1, 10)


class Count(Problem):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.guess: int | None = None
        self._status = Status.OPEN

    def move_for(self, number: int) -> Move:
        return Move(MoveKind.GUESS, (number,))

    def apply(self, move: Move) -> Outcome | None:
        if move.kind is MoveKind.GUESS:
            self.guess = int(move.numbers[0])
        elif move.kind is not MoveKind.PASS:
            return None
        if self.guess == self.total:
            self._status = Status.WON
            return Outcome(Verdict.RIGHT)
        self._status = Status.LOST
        return Outcome(Verdict.FAILED)

    @property
    def status(self) -> Status:
        return self._status

    def has(self, box: Box) -> bool:
        return self.status is Status.WON

    def missed(self) -> Answer:
        counted = self.answer if self.status is Status.WON else ()
        return Answer(self.figure, counted, self.goal.test(self.figure))

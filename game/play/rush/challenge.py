"""One quick challenge: find a handful of rectangles, or the missing one, or give their number."""

from game.play.goals import Task
from game.play.hunt import Hunt
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.puzzle import Puzzle
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box

GUESSES = range(1, 10)


class Challenge(Hunt):
    def __init__(self, puzzle: Puzzle, on_the_clock: bool = False) -> None:
        super().__init__(puzzle, on_the_clock)
        if self.goal.task is Task.MISSING:
            missing = self.answer[self.goal.missing]
            self.given = [box for box in self.answer if box != missing]
        self.guess: int | None = None
        self.failed = False  # by a pass, or by its one wrong number

    def apply(self, move: Move) -> Outcome | None:
        if move.kind is MoveKind.GUESS:
            self.guess = int(move.numbers[0])
        elif move.kind is not MoveKind.PASS:
            return super().apply(move)
        self.failed = self.guess != self.total
        return Outcome(Verdict.FAILED if self.failed else Verdict.RIGHT)

    @property
    def asks_for_a_number(self) -> bool:
        return self.goal.task is Task.COUNT

    @property
    def solved(self) -> bool:
        return self.guess == self.total or not self.left

    @property
    def done(self) -> bool:
        return self.solved or self.failed

    @property
    def is_faultless(self) -> bool:
        return self.solved and not self.wrong_shapes

    @property
    def prompt(self) -> str:
        return self.goal.prompt(self.figure, self.total)

    def has(self, box: Box) -> bool:
        return self.guess == self.total or super().has(box)

    def missed(self) -> Answer:
        return Answer(self.figure, self.answer, self.wants) if self.solved else super().missed()

    def passed_over(self) -> list[Box]:
        return list(self.missed()) if self.failed and self.found else []

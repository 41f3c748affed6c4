"""A round is a series of parts, and each kind of play is a class of part.

A part turns the player's input into a move, applies moves, and reports its status. Time, the
score, saving and help belong to the round.
"""

from abc import ABC, abstractmethod
from enum import Enum, auto

from game.play.moves import Move, Outcome
from game.play.puzzle import Puzzle
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box

ANSWER_SECONDS = 2.2  # for which a failed problem shows its answer


class Status(Enum):
    OPEN = auto()
    WON = auto()
    LOST = auto()


class Part(ABC):
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.figure = puzzle.figure

    @abstractmethod
    def apply(self, move: Move) -> Outcome | None:
        """Returns None for a move that this kind of play does not judge.

        Raises ValueError or LookupError for one that does not fit the figure.
        """

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    def done(self) -> bool:
        return self.status is not Status.OPEN

    @property
    def answered(self) -> bool:
        """Whether it was won by giving a figure's number, in place of finding them all."""
        return False

    @property
    def clock_running(self) -> bool:
        """Whether it has a clock of its own, which a pause must stop."""
        return False

    def pass_time(self, seconds: float) -> Move | None:
        """Returns the move that the time brings, such as a rival's."""
        return None

    def move_to_resume(self) -> Move | None:
        """The move to make when a new sitting begins, if it needs one."""
        return None

    @property
    def linger_seconds(self) -> float:
        """How long it stays in view once it is done, before the next part."""
        return 0


class Problem(Part):
    """A part that asks about the rectangles of its puzzle's goal."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.goal = puzzle.goal
        self.answer = puzzle.goal.answer(puzzle.figure)
        self.total = len(self.answer)

    @abstractmethod
    def missed(self) -> Answer:
        """The rectangles that the player does not have."""

    def unaccounted(self) -> Answer:
        """What the results list as missed."""
        return self.missed()

    @abstractmethod
    def has(self, box: Box) -> bool:
        """Whether the player has accounted for this one."""

    @property
    def is_faultless(self) -> bool:
        """Whether it was solved with no mistake."""
        return self.status is Status.WON

    @property
    def prompt(self) -> str:
        return self.goal.prompt(self.figure, self.total)

    @property
    def linger_seconds(self) -> float:
        return ANSWER_SECONDS if self.status is Status.LOST else 0

"""What a player does in a round, and what comes of it."""

from enum import Enum, auto
from typing import NamedTuple

from game.play.puzzle import Puzzle
from game.puzzle import NotARectangle, Rectangle
from game.puzzle.figure import Node
from game.puzzle.geometry import Number


class MoveKind(Enum):
    """The values are stored."""

    ADD = "add"  # its numbers are the rectangle's box
    WRONG = "wrong"  # its numbers are those of the regions picked
    GUESS = "guess"  # its number is the count given
    GAP = "gap"  # its numbers are the box of a drag that is no rectangle
    PENCIL = "pencil"  # its numbers are a corner's, and then its count unless that is rubbed out
    HELPED = "helped"  # help that left the total hidden; only an upgrade writes it
    PASS = "pass"
    TOTAL = "total"  # the total was asked for
    HINT = "hint"
    SEEN = "reveal"  # the answer was shown
    RESTART = "restart"  # the board is wiped, but the time, answers and help are kept
    CHALLENGE = "figure"  # the next challenge is dealt; it carries the puzzle
    END = "end"
    SHOT = "shot"  # its number is that of the corner named
    LATE = "late"  # a bank of time ran out
    WEAKNESS = "weakness"  # the rival failed to return the ball
    DEAL = "deal"  # a point begins; `match.game.deal_as_numbers` has its numbers
    RESIGN = "resign"  # its number is that of the side
    COURT = "court"  # the next game begins; it carries the game's puzzle


class Move(NamedTuple):
    kind: MoveKind
    numbers: tuple[Number, ...] = ()
    puzzle: Puzzle | None = None
    at: float = 0  # seconds on the round's clock


class Verdict(Enum):
    RIGHT = auto()  # a new rectangle, or the right count
    DUPLICATE = auto()
    NOT_ASKED = auto()  # a rectangle, but not one that the goal asks for
    WRONG_SHAPE = auto()
    SAME_WRONG_SHAPE = auto()  # which is no further mistake
    FAILED = auto()  # a pass, or a wrong count

    @property
    def is_mistake(self) -> bool:
        return self in (Verdict.WRONG_SHAPE, Verdict.FAILED)


class Outcome(NamedTuple):
    verdict: Verdict
    rectangle: Rectangle | None = None
    refusal: NotARectangle | None = None
    finished_corner: Node | None = None  # if this was the last rectangle that starts there
    points: int = 0
    bonus: int = 0  # for the figure or the challenge that it finished
    hits: int = 0  # of the combo, on the clock
    penalty: int = 0  # seconds
    new_best: bool = False  # whether it took the score past the best

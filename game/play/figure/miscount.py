"""What a wrong number teaches: which way it is off, at which corners, and any known slip.

Play the guess on the hunt first. `miscount` then says what to tell the player, and `judgements`
what to show on the board.
"""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from game.play.figure.hunt import FigureHunt
from game.puzzle import count_rectangles
from game.puzzle.figure import Node


class Judgement(Enum):
    RIGHT = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()


class Miscount(NamedTuple):
    number: int
    too_few: bool
    corners: dict[Node, Judgement]  # each that had a mark or finds
    share_right: Fraction  # of those corners, and all others that start a rectangle
    slip: str  # a sentence, or empty if the number is no well-known one
    about_corners: str  # a sentence or two

    @property
    def verdict(self) -> str:
        return f"{self.number:,} is too few." if self.too_few else f"{self.number:,} is too many."


def miscount(hunt: FigureHunt, number: int) -> Miscount:
    """None of its words gives the total."""
    corners = {corner: _judge(hunt, corner) for corner in hunt.corner_counts}
    slip, about_corners = _slip(hunt, number), _about_corners(hunt, corners)
    right = sum(judgement is Judgement.RIGHT for judgement in corners.values())
    share_right = Fraction(right, len(corners.keys() | hunt.answer.by_corner.keys()))
    return Miscount(number, number < hunt.total, corners, share_right, slip, about_corners)


def judgements(hunt: FigureHunt) -> dict[Node, Judgement]:
    """Of the corners whose counts are still as they were at the latest guess."""
    return {
        corner: _judge(hunt, corner)
        for corner, count in hunt.corner_counts.items()
        if hunt.counts_at_guess.get(corner) == count
    }


def _judge(hunt: FigureHunt, corner: Node) -> Judgement:
    count, true_count = hunt.count_at(corner), hunt.answer.by_corner.get(corner, 0)
    if count == true_count:
        return Judgement.RIGHT
    return Judgement.TOO_LOW if count < true_count else Judgement.TOO_HIGH


def _about_corners(hunt: FigureHunt, corners: dict[Node, Judgement]) -> str:
    wrong = sum(judgement is not Judgement.RIGHT for judgement in corners.values())
    if not corners:
        return "Take the pencil, and count from one top-left corner at a time."
    if wrong == 1:
        return "One corner is wrong. Its arrow shows which way to go."
    if wrong:
        return "The corners with arrows are wrong. Each arrow shows which way to go."
    if hunt.counted < hunt.total:
        return f"Your counts are right, but {hunt.goal.noun}s start at another corner too."
    return "Every corner is right. Add them up again."


def _slip(hunt: FigureHunt, number: int) -> str:
    """The number may be a coincidence, so it says what that counts, not what the player did."""
    figure = hunt.figure
    singles = [r for r in figure.regions if len(r.tiles) == 1 and hunt.wants(r.box)]
    if number < hunt.total and number in (len(singles), len(figure.regions)):
        return "That counts only the single regions, but regions can join."
    if hunt.goal.squares and number == count_rectangles(figure):
        return "That counts all the rectangles, but only the squares are wanted."
    if hunt.goal.squares is None:
        squares = count_rectangles(hunt.puzzle.asking(squares=True).figure, squares=True)
        if squares and number == squares:
            return "That counts only the squares, but every rectangle is wanted."
    return ""

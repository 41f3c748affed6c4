"""Challenges with no clock, points or record: a drill on one sort, and a second try."""

from collections.abc import Callable

from game.play.clock import Clock
from game.play.coach import is_inner
from game.play.goals import NO_LIMIT, Goal, Scope
from game.play.puzzle import Puzzle
from game.play.round import Mode
from game.play.rush.dealing import Deal, Goals, Recipe, corners
from game.play.rush.series import Series
from game.puzzle import Figure
from game.puzzle.dice import Dice

DRILL_LENGTH, DRILL_FIRST_LEVEL = 5, 3

Dealer = Callable[[int, int], Puzzle]  # given a seed, and how many challenges came before


class Practice(Series):
    mode: Mode["Practice"]
    length: int
    leaves_a_result = False

    def __init__(self, mode: Mode["Practice"], dealer: Dealer, length: int, seed: int = 0) -> None:
        super().__init__(mode, dealer(seed, 0), Clock())
        self.length = length
        self._dealer = dealer
        self._seed = seed

    def again(self, seed: int) -> "Practice":
        return Practice(self.mode, self._dealer, self.length, seed)

    def deal(self) -> Puzzle:
        return self._dealer(self._seed, len(self.challenges))

    @property
    def over(self) -> bool:
        return len(self.challenges) == self.length and self.challenge.done


def _of_size(fewest: int, most: int) -> Goals:
    return lambda _: [Goal(Scope.SIZE, (fewest, most))]


def _from_corners(inner: bool) -> Goals:
    def goals(figure: Figure) -> list[Goal]:
        return [goal for goal in corners(figure) if is_inner(figure, goal.about) == inner]

    return goals


# By the key of each of the coach's sorts.
_DRILLS = {
    "small": Recipe(_of_size(1, 1), range(2, 7), top_level=2),
    "middle": Recipe(_of_size(2, 3), range(2, 7), top_level=3),
    "big": Recipe(_of_size(4, NO_LIMIT), range(2, 7), top_level=5),
    "edge": Recipe(_from_corners(inner=False), range(3, 6)),
    "inner": Recipe(_from_corners(inner=True), range(3, 6)),
}


def drill_challenge(sort: str, seed: int, number: int) -> Puzzle:
    return Deal(_DRILLS[sort], DRILL_FIRST_LEVEL + number, Dice(seed, number), number).finish()

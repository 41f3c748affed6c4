"""Quick challenges: a generated figure, and a goal on it that takes a handful of adds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from statistics import mean
from typing import NamedTuple

from game.play.goals import EVERYTHING, Goal, Scope, Task
from game.play.puzzle import Puzzle, colours_for
from game.play.rush.worth import worth
from game.puzzle import Figure
from game.puzzle.dice import Dice
from game.puzzle.generate import LEVELS, generate

MOST_OFFERS = 12  # from which one challenge is chosen
MORE_OFFERS_FOR_A_COUNT = 5
_SEEDS = 2**32

Goals = Callable[[Figure], list[Goal]]


def everything(_: Figure) -> list[Goal]:
    return [EVERYTHING]


def corners(figure: Figure) -> list[Goal]:
    return [Goal(Scope.CORNER, node.point) for node in figure.nodes]


def covers(figure: Figure) -> list[Goal]:
    return [Goal(Scope.COVER, (region.number,)) for region in figure.regions]


def squares(_: Figure) -> list[Goal]:
    return [Goal(Scope.SQUARES)]


def sizes(*counts: int) -> Goals:
    return lambda _: [Goal(Scope.SIZE, (count, count)) for count in counts]


class Recipe(NamedTuple):
    """How to make one sort of challenge."""

    goals: Goals
    totals: range  # how many rectangles a goal may take in
    top_level: int = LEVELS[-1]  # beyond it the goal would be longer, and no better hidden
    task: Task = Task.FIND
    least_level: int = 1


class Offer(NamedTuple):
    figure: Figure
    goal: Goal
    total: int
    hiddenness: float  # the mean worth of what must be found


class Deal:
    """The making of one challenge: the best hidden of a few offers, and of more at higher levels.

    It can be done a figure at a time, so that no frame is held up.
    """

    def __init__(self, recipe: Recipe, level: int, dice: Dice, number: int) -> None:
        self._recipe = recipe
        self._dice = dice
        self._number = number
        self._figure_level = max(recipe.least_level, min(level, recipe.top_level))
        self._aim = dice.pick(recipe.totals)
        wanted = 1 + level // 2
        if recipe.task is Task.COUNT:
            wanted += MORE_OFFERS_FOR_A_COUNT
        self._wanted = min(wanted, MOST_OFFERS)
        self._offers: list[Offer] = []

    @property
    def ready(self) -> bool:
        return len(self._offers) >= self._wanted

    def work(self) -> None:
        """Try one more figure."""
        figure = generate(self._figure_level, self._dice.between(0, _SEEDS))
        offers = _offers(self._recipe, figure, self._dice)
        self._offers += islice(offers, self._wanted - len(self._offers))

    def finish(self) -> Puzzle:
        while not self.ready:
            self.work()
        offers = self._offers
        if self._recipe.task is Task.COUNT:
            # It aims at a total first, or the best hidden would mostly have the same answer.
            nearest = min(abs(offer.total - self._aim) for offer in offers)
            offers = [offer for offer in offers if abs(offer.total - self._aim) == nearest]
        best = max(offers, key=lambda offer: offer.hiddenness)
        title, colours = f"Challenge {self._number + 1}", colours_for(self._number)
        return Puzzle(best.figure, title, colours, goal=best.goal)


def _offers(recipe: Recipe, figure: Figure, dice: Dice) -> Iterator[Offer]:
    """The goals on a figure that suit the recipe, in a random order."""
    goals, boxes = recipe.goals(figure), list(EVERYTHING.answer(figure))
    while goals:
        goal = goals.pop(dice.between(0, len(goals) - 1))._replace(task=recipe.task)
        wanted = list(filter(goal.test(figure), boxes))
        if len(wanted) not in recipe.totals:
            continue
        # The whole outline scores well, but nobody has to look for it.
        worths = [0 if box == figure.box else worth(figure, box) for box in wanted]
        if recipe.task is Task.MISSING:
            missing = _one_to_hide(worths, dice)
            yield Offer(figure, goal._replace(missing=missing), len(wanted), worths[missing])
        else:
            yield Offer(figure, goal, len(wanted), mean(worths))


def _one_to_hide(worths: Sequence[int], dice: Dice) -> int:
    """The position of a hard one, but not always the hardest, which would give it away."""
    easiest_first = sorted(range(len(worths)), key=lambda position: worths[position])
    throws = [dice.between(0, len(worths) - 1) for _ in range(2)]
    return easiest_first[max(throws)]

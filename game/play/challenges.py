"""Quick challenges: a generated figure, and a goal on it that takes a handful of adds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise, permutations
from statistics import mean
from typing import NamedTuple

from game.play.goals import EVERYTHING, Goal, Scope, Task
from game.play.puzzle import Puzzle, colours_for
from game.play.worth import worth
from game.puzzle import Figure
from game.puzzle.dice import Dice
from game.puzzle.generate import LEVELS, generate

CHALLENGES_PER_LEVEL = 3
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


_OPENING = (
    Recipe(everything, range(3, 6), 1),
    Recipe(corners, range(2, 4), least_level=2),
    Recipe(everything, range(4, 6), 1, Task.MISSING),
    Recipe(covers, range(2, 4), least_level=3),
    Recipe(everything, range(4, 7), 1, Task.COUNT),
)
# After the opening, each batch takes one recipe from each of these rows.
_ROWS = (
    (Recipe(corners, range(3, 6)),),
    (Recipe(covers, range(3, 5), 6), Recipe(squares, range(2, 6), 5)),
    (
        Recipe(sizes(2), range(3, 6), 4),
        Recipe(sizes(3), range(2, 5), 5),
        Recipe(sizes(4), range(2, 5), 6),
    ),
    (Recipe(corners, range(4, 7), task=Task.MISSING), Recipe(covers, range(4, 6), 7, Task.MISSING)),
    (
        Recipe(corners, range(3, 8), task=Task.COUNT),
        Recipe(covers, range(3, 8), 6, Task.COUNT),
        Recipe(sizes(2, 3), range(2, 7), 4, Task.COUNT),
    ),
)
BATCH = len(_OPENING)


def difficulty(first_level: int, number: int) -> int:
    """The level of challenge `number`, counted from 0. It rises without limit."""
    return first_level + number // CHALLENGES_PER_LEVEL


def rush_challenge(first_level: int, seed: int, number: int) -> Puzzle:
    batch, place = divmod(number, BATCH)
    recipes = _OPENING if batch == 0 and first_level == 1 else _batch(seed, batch)
    level = difficulty(first_level, number)
    return challenge(recipes[place], level, Dice(seed, batch, place), number)


def _batch(seed: int, batch: int) -> Sequence[Recipe]:
    """One recipe from each row, in an order that never has the same goals twice running."""
    recipes = [row[(seed + batch) % len(row)] for row in _ROWS]
    varied = [
        order
        for order in permutations(recipes)
        if all(one.goals != following.goals for one, following in pairwise(order))
    ]
    return Dice(seed, batch).pick(varied)


def challenge(recipe: Recipe, level: int, dice: Dice, number: int) -> Puzzle:
    """The best hidden of a few offers: one at level 1, and more as the level rises."""
    figure_level = max(recipe.least_level, min(level, recipe.top_level))
    how_many, aim = 1 + level // 2, dice.pick(recipe.totals)
    if recipe.task is Task.COUNT:
        how_many += MORE_OFFERS_FOR_A_COUNT
    offers = list(islice(_offers(recipe, figure_level, dice), min(how_many, MOST_OFFERS)))
    if recipe.task is Task.COUNT:
        # It aims at a total first, or the best hidden would mostly have the same answer.
        nearest = min(abs(offer.total - aim) for offer in offers)
        offers = [offer for offer in offers if abs(offer.total - aim) == nearest]
    best = max(offers, key=lambda offer: offer.hiddenness)
    return Puzzle(best.figure, f"Challenge {number + 1}", colours_for(number), goal=best.goal)


def _offers(recipe: Recipe, level: int, dice: Dice) -> Iterator[Offer]:
    """Goals that suit the recipe, on one generated figure after another."""
    while True:
        figure = generate(level, dice.between(0, _SEEDS))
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

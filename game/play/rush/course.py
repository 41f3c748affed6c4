"""A Rush: a fixed course of challenges for each run number, three to a level.

A player who solves the first two of a level with no mistake skips its third.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, permutations

from game.play.goals import Task
from game.play.puzzle import Puzzle
from game.play.rush.challenge import Challenge
from game.play.rush.dealing import Deal, Recipe, corners, covers, everything, sizes, squares
from game.puzzle.dice import Dice

RUN_NUMBERS = range(1000, 10_000)
PER_LEVEL = 3
MOST_TO_FIND = 9  # which the slots beside the board and the number pad can hold
LEVELS_PER_LONGER_GOAL = 4

_OPENING = (
    Recipe(everything, range(3, 6), top_level=1),
    Recipe(corners, range(2, 4), least_level=2),
    Recipe(everything, range(4, 6), top_level=1, task=Task.MISSING),
    Recipe(covers, range(2, 4), least_level=3),
    Recipe(everything, range(4, 7), top_level=1, task=Task.COUNT),
)
_ANY_SIZE = sizes(2, 3, 4, 5, 6)
# After the opening, each batch takes one recipe from each of these rows.
_ROWS = (
    (Recipe(corners, range(3, 6)),),
    (Recipe(covers, range(3, 6)), Recipe(squares, range(2, 6))),
    (Recipe(_ANY_SIZE, range(2, 6)),),
    (
        Recipe(corners, range(4, 7), task=Task.MISSING),
        Recipe(covers, range(4, 7), task=Task.MISSING),
    ),
    (
        Recipe(corners, range(3, 7), task=Task.COUNT),
        Recipe(covers, range(3, 7), task=Task.COUNT),
        Recipe(_ANY_SIZE, range(2, 6), task=Task.COUNT),
    ),
)
BATCH = len(_OPENING)


def run_number(seed: int) -> int:
    """A run number stays as it is."""
    return RUN_NUMBERS[(seed - RUN_NUMBERS.start) % len(RUN_NUMBERS)]


def level_at(place: int) -> int:
    """The level of a place on the course, counted from 0. It rises without limit."""
    return 1 + place // PER_LEVEL


def place_after(challenges: Sequence[Challenge]) -> int:
    place = clean_in_level = 0
    for challenge in challenges:
        place += 1
        if challenge.is_faultless:
            clean_in_level += 1
        if place % PER_LEVEL == clean_in_level == PER_LEVEL - 1:
            place += 1
        if place % PER_LEVEL == 0:
            clean_in_level = 0
    return place


def challenge_after(run: int, challenges: Sequence[Challenge]) -> Puzzle:
    puzzle = deal_at(run, place_after(challenges)).finish()
    return replace(puzzle, title=f"Challenge {len(challenges) + 1}")


def prepare_ahead(run: int, present: int) -> None:
    """Do a frame's worth of dealing the two challenges that can follow the present place."""
    for place in (present + 1, present + 2):
        deal = deal_at(run, place)
        if not deal.ready:
            deal.work()
            return


@lru_cache(maxsize=4)
def deal_at(number: int, place: int) -> Deal:
    batch, place_in_batch = divmod(place, BATCH)
    recipe = (_OPENING if batch == 0 else _batch(number, batch))[place_in_batch]
    level = level_at(place)
    # Figures stop growing at the generator's top level, but goals go on lengthening.
    longer = min(level // LEVELS_PER_LONGER_GOAL, MOST_TO_FIND - recipe.totals[-1])
    totals = range(recipe.totals.start + longer, recipe.totals.stop + longer)
    return Deal(recipe._replace(totals=totals), level, Dice(number, place), place)


def _batch(number: int, batch: int) -> Sequence[Recipe]:
    """One recipe from each row, in an order that never has the same goals twice running."""
    recipes = [row[(number + batch) % len(row)] for row in _ROWS]
    varied = [
        order
        for order in permutations(recipes)
        if all(one.goals != following.goals for one, following in pairwise(order))
    ]
    return Dice(number, batch, BATCH).pick(varied)

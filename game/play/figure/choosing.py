"""Which of the generator's figures each day gets: hard means well hidden, not many.

Integers only, so a date gives one figure everywhere. Any change here changes every daily puzzle.
"""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from game.puzzle import Figure
from game.puzzle.answer import Answer
from game.puzzle.dice import Dice
from game.puzzle.generate import generate
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

FOR_A_GRID, FOR_A_JUMBLE = 1, 6  # points, by how a rectangle's regions lie
SEEDS = 10**9


class Recipe(NamedTuple):
    levels: tuple[int, ...]  # several, so that the weekday does not give the total away
    hiddenness: range


# From Monday. Levels 4 to 7 have 15 to 37 rectangles.
RECIPES = (
    Recipe((4, 5, 5), range(27, 31)),
    Recipe((4, 5, 6), range(31, 34)),
    Recipe((4, 5, 6), range(34, 37)),
    Recipe((4, 5, 6), range(37, 40)),
    Recipe((4, 5, 6, 7), range(40, 43)),
    Recipe((5, 6, 7), range(43, 47)),
    Recipe((5, 6, 7), range(47, 200)),
)


def figure_for(day: date) -> Figure:
    recipe, dice = RECIPES[day.weekday()], Dice(day.toordinal())
    while True:
        figure = generate(dice.pick(recipe.levels), dice.between(1, SEEDS))
        if hiddenness(figure) in recipe.hiddenness:
            return figure


def hiddenness(figure: Figure) -> int:
    """How easily the average rectangle is missed, in tenths of a point."""
    boxes = Answer(figure)
    return 10 * sum(_disguise(figure, box) for box in boxes) // len(boxes)


def _disguise(figure: Figure, box: Box) -> int:
    """Points for being made of several regions, and one for each line that runs past a corner."""
    regions = figure.regions_in(box)
    if len(regions) == 1:
        return 0  # nobody misses it
    corners = [figure.node_at[point] for point in box.corners]
    arms = sum(end is not None for corner in corners for end in figure.neighbours[corner.number])
    its_own_arms = 2 * len(corners)
    return arms - its_own_arms + (FOR_A_GRID if _is_a_grid(regions) else FOR_A_JUMBLE)


def _is_a_grid(regions: Collection[Region]) -> bool:
    """Whether they lie in plain rows and columns, which the eye joins readily."""
    columns = {(region.box.x1, region.box.x2) for region in regions}
    rows = {(region.box.y1, region.box.y2) for region in regions}
    return len(regions) == len(columns) * len(rows)

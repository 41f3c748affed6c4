"""The test figures. Each function throws the dice for one that suits a lesson."""

from itertools import accumulate

from game.play.lessons.figures import TITLE, grid, ruled
from game.play.lessons.splits import Split, by_corner, by_frames, by_side, by_size, by_strips
from game.play.puzzle import Puzzle
from game.puzzle.dice import Dice
from game.puzzle.generate import generate
from game.puzzle.geometry import Segment
from game.puzzle.sums import plain_grid

SEEDS = 1_000_000


def few_regions(dice: Dice) -> Split:
    return by_size(_generated(dice, level=dice.between(1, 2), most_regions=4))


def strip(dice: Dice) -> Split:
    cells = _lines(dice, dice.between(5, 8))
    return by_size(ruled(cells, [0, 4]))


def corners(level: int, dice: Dice) -> Split:
    return by_corner(_generated(dice, level, most_regions=10))


def small_grid(dice: Dice) -> Split:
    columns, rows = dice.pick([(3, 3), (4, 2), (4, 3), (4, 4), (5, 2), (5, 3), (2, 4), (3, 4)])
    return by_strips(ruled(_lines(dice, columns), _lines(dice, rows)))


def square_grid(dice: Dice) -> Split:
    return by_side(grid(dice.between(4, 6), dice.between(2, 4)))


def three_frames(dice: Dice) -> Split:
    """A chain, in which each frame overlaps the one before it and no two sides are in line."""
    while True:
        heights = list(range(6))
        frames: list[Segment] = []
        for left in (0, 3, 6):
            top, bottom = sorted(heights.pop(dice.between(0, len(heights) - 1)) for _ in range(2))
            frames.append((left, top, left + 4, bottom))
        first, middle, last = frames
        is_chain = _overlap(first, middle) and _overlap(middle, last)
        if is_chain and all(bottom - top > 1 for _, top, _, bottom in frames):
            return by_frames(*frames)


def _overlap(one: Segment, other: Segment) -> bool:
    (_, top, _, bottom), (_, other_top, _, other_bottom) = one, other
    return top < other_bottom and other_top < bottom


def _lines(dice: Dice, cells: int) -> list[int]:
    """Where the lines between so many cells lie, unevenly spaced."""
    return list(accumulate((dice.between(2, 4) for _ in range(cells)), initial=0))


def _generated(dice: Dice, level: int, most_regions: int) -> Puzzle:
    """Every region is a rectangle, and it is no grid, which has a lesson of its own."""
    while True:
        figure = generate(level, dice.between(1, SEEDS))
        is_plain = all(region.area == region.box.area for region in figure.regions)
        if is_plain and len(figure.regions) <= most_regions and not plain_grid(figure):
            return Puzzle(figure, TITLE)

"""Which lesson would help most with a figure."""

from game.play.lessons.course import CORNER, GRID, JOIN, OVERLAP, SQUARES, STRIP, SURE, Lesson
from game.play.puzzle import Puzzle
from game.puzzle import count_rectangles
from game.puzzle.sums import plain_grid

FEW_REGIONS = 3


def fitting_lesson(puzzle: Puzzle) -> Lesson:
    """Never the last lesson, which would give the answer to its own figures away."""
    figure = puzzle.figure
    regions = len(figure.regions)
    if puzzle.goal.squares:
        return SQUARES
    grid = plain_grid(figure)
    if grid and regions >= FEW_REGIONS:
        return STRIP if min(grid.columns, grid.rows) == 1 else GRID
    has_bent_region = any(region.area < region.box.area for region in figure.regions)
    has_crossing = any(all(neighbours) for neighbours in figure.neighbours)
    if has_bent_region and has_crossing:
        return OVERLAP
    if regions <= FEW_REGIONS:
        return JOIN
    has_busy_corners = count_rectangles(figure) >= 2 * regions
    return SURE if has_busy_corners else CORNER

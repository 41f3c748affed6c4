"""How hard a rectangle is to see, in points."""

from game.play.points import POINTS
from game.puzzle import Figure
from game.puzzle.answer import sizer
from game.puzzle.geometry import Box, Point

PER_FURTHER_REGION, MOST_FURTHER_REGIONS = 50, 4
PER_HIDDEN_CORNER = 25


def worth(figure: Figure, box: Box) -> int:
    size = sizer(figure)(box)
    if size == 1:
        return POINTS
    further_regions = min(size - 1, MOST_FURTHER_REGIONS)
    hidden_corners = sum(_a_line_runs_on(figure, corner) for corner in box.corners)
    return POINTS + PER_FURTHER_REGION * further_regions + PER_HIDDEN_CORNER * hidden_corners


def _a_line_runs_on(figure: Figure, corner: Point) -> bool:
    neighbours = figure.neighbours[figure.node_at[corner].number]
    return sum(neighbour is not None for neighbour in neighbours) > 2

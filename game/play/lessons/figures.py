"""Short ways to write down the figures of the lessons."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.geometry import Box, Segment, bounding

TITLE = "A lesson's figure"


def framed(*frames: Segment) -> Puzzle:
    """The outlines of these boxes, laid over one another."""
    return Puzzle(Figure(side for frame in frames for side in Box(*frame).sides), TITLE)


def tiled(*rows: str) -> Puzzle:
    """Each letter is one rectangular region, made of the cells that bear it. A dot is no cell."""
    cells = defaultdict(list)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                cells[letter].append(Box(x, y, x + 1, y + 1))
    return framed(*map(bounding, cells.values()))


def ruled(xs: Sequence[int], ys: Sequence[int]) -> Puzzle:
    """A grid with its lines at these places."""
    return framed(*((x1, y1, x2, y2) for x1, x2 in pairwise(xs) for y1, y2 in pairwise(ys)))


def grid(columns: int, rows: int) -> Puzzle:
    return ruled(range(columns + 1), range(rows + 1))


def tennis_court() -> Puzzle:
    """In inches: the doubles court, its left half, the singles court and the service boxes."""
    return framed(
        (0, 0, 936, 432),
        (0, 0, 468, 432),
        (0, 54, 936, 378),
        (216, 54, 720, 216),
        (216, 216, 720, 378),
    )

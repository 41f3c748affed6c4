"""Short ways to write down the figures of the lessons."""

from collections import defaultdict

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


def grid(columns: int, rows: int) -> Puzzle:
    return framed(*((x, y, x + 1, y + 1) for x in range(columns) for y in range(rows)))


def tennis_court() -> Puzzle:
    """In inches: the doubles court, its left half, the singles court and the service boxes."""
    return framed(
        (0, 0, 936, 432),
        (0, 0, 468, 432),
        (0, 54, 936, 378),
        (216, 54, 720, 216),
        (216, 216, 720, 378),
    )

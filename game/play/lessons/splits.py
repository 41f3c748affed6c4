"""The methods of counting. Each splits a figure's answer into a few rows that are easy to count."""

from dataclasses import dataclass
from itertools import groupby
from math import prod

from game.play.grids import box_of, countdown, ways_across, ways_down
from game.play.lessons.figures import framed
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.figure import Node
from game.puzzle.geometry import Box, Segment
from game.puzzle.sums import Sizes, plain_grid

COUNT_THE_PICTURES = "Here they all are: count the pictures."


@dataclass(frozen=True, eq=False)
class Row:
    label: str
    boxes: tuple[Box, ...]
    question: str  # asks how many it has
    outsider: str = ""  # said of a rectangle that belongs to another row
    tip: str = COUNT_THE_PICTURES  # said when its rectangles are shown, after a miscount
    corner: Node | None = None  # the top-left corner, if they all have the same
    reach: Node | None = None  # the top-right corner, if they all have the same

    @property
    def count(self) -> int:
        return len(self.boxes)


@dataclass(frozen=True, eq=False)
class Split:
    """A figure's answer, or one corner's share of it, in rows."""

    puzzle: Puzzle
    rows: tuple[Row, ...]
    multiplies: bool = False  # its rows are a grid's ways across and ways down
    frames: tuple[Box, ...] = ()  # if the figure is drawn as frames that overlap
    corner: Node | None = None  # if only the rectangles that start there are counted

    @property
    def total(self) -> int:
        counts = [row.count for row in self.rows]
        return prod(counts) if self.multiplies else sum(counts)

    @property
    def is_by_corner(self) -> bool:
        return any(row.corner for row in self.rows)

    @property
    def working(self) -> str:
        """Such as "3 + 2 + 1" or "6 × 3"."""
        sign = " × " if self.multiplies else " + "
        return sign.join(str(row.count) for row in self.rows)


def by_size(puzzle: Puzzle) -> Split:
    sizes = Sizes(puzzle.figure, Answer(puzzle.figure))
    rows = []
    for size in sizes.tally():
        regions = counted(size, "region")
        question = f"How many rectangles are made of just {regions}?"
        outsider = f"That is a rectangle, but now we want those made of {regions}."
        rows.append(Row(f"Made of {regions}", sizes.of_size(size), question, outsider))
    return Split(puzzle, tuple(rows))


def by_corner(puzzle: Puzzle) -> Split:
    answer = Answer(puzzle.figure)
    rows = [
        Row(
            f"Starting at {corner.label}",
            _by_width_then_depth(answer.at_corner(corner)),
            f"How many rectangles start at {corner.label}?",
            f"That is a rectangle, but its top-left corner is not {corner.label}.",
            corner=corner,
        )
        for corner in answer.by_corner
    ]
    return Split(puzzle, tuple(rows))


def by_width(puzzle: Puzzle, corner: Node) -> Split:
    """The rectangles of one corner."""
    boxes = _by_width_then_depth(Answer(puzzle.figure).at_corner(corner))
    rows = []
    for right, same_width in groupby(boxes, key=lambda box: box.x2):
        reach = puzzle.figure.node_at[right, corner.y]
        top = f"from {corner.label} to {reach.label}"
        rows.append(
            Row(
                f"Across {top}",
                tuple(same_width),
                f"Go across {top}, then down: how many rectangles are there?",
                f"That is a rectangle, but its top side does not go {top}.",
                corner=corner,
                reach=reach,
            )
        )
    return Split(puzzle, tuple(rows), corner=corner)


def _by_width_then_depth(boxes: list[Box]) -> tuple[Box, ...]:
    return tuple(sorted(boxes, key=lambda box: (box.x2, box.y2)))


def by_strips(puzzle: Puzzle) -> Split:
    """For a plain grid. Its top row shows the ways across, and its first column those down."""
    across, down = ways_across(puzzle.figure), ways_down(puzzle.figure)
    columns, rows = across[-1].length, down[-1].length
    top_row = Row(
        "Ways across",
        tuple(box_of(way, down[0]) for way in across),
        f"The top row is a strip of {columns}: how many ways across are there?",
        tip=f"A strip of {columns} has {countdown(columns)} ways.",
    )
    first_column = Row(
        "Ways down",
        tuple(box_of(across[0], way) for way in down),
        f"The first column is a strip of {rows}: how many ways down are there?",
        tip=f"A strip of {rows} has {countdown(rows)} ways.",
    )
    return Split(puzzle, (top_row, first_column), multiplies=True)


def by_frames(*outlines: Segment) -> Split:
    puzzle = framed(*outlines)
    frames = tuple(Box(*outline) for outline in outlines)
    drawn = Row(
        "Whole frames",
        frames,
        "How many whole frames were drawn?",
        "That is a rectangle, but first we want each whole frame.",
    )
    new = Row(
        "New ones",
        tuple(Answer(puzzle.figure, without=frames)),
        "How many new rectangles do the frames make where they cross?",
        "That is a whole frame, and it is counted already.",
    )
    return Split(puzzle, (drawn, new), frames=frames)


def by_side(whole: Puzzle) -> Split:
    """The squares of a plain grid."""
    puzzle = whole.asking(squares=True)
    sizes = Sizes(puzzle.figure, puzzle.goal.answer(puzzle.figure), of_squares=True)
    grid = plain_grid(puzzle.figure)
    if not grid or not grid.is_even:
        raise ValueError("only a grid of square cells is split by side")
    rows = []
    for side, (across, down) in enumerate(grid.square_places(), 1):
        rows.append(
            Row(
                f"{side} wide, {side} tall",
                sizes.of_size(side),
                f"How many squares are {side} wide and {side} tall?",
                f"Now we want squares that are {side} wide and {side} tall.",
                f"It fits in {counted(across, 'place')} across and {down} down, so multiply them.",
            )
        )
    return Split(puzzle, tuple(rows))

"""A figure as a court: a graph in which each rectangle joins its two pairs of opposite corners."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.play.draft import spanning
from game.play.puzzle import Puzzle, colours_for, play_problem
from game.puzzle import Figure, NotARectangle, Rectangle, normalize_rect
from game.puzzle.answer import Answer
from game.puzzle.dice import Dice
from game.puzzle.figure import Node
from game.puzzle.generate import generate
from game.puzzle.geometry import Box, Line, Number

FEWEST_SERVES = 3  # shots from a corner on which a point may start
MOST_CORNERS = 100
MOST_LINES_ABREAST = 16  # more, and the corners are too close to hit in a hurry

# What makes a good court.
FEWEST_MEAN_SHOTS = 4.5
MOST_LUCK = 0.6  # the chance that a corner out of line with the ball is a shot


class Size(NamedTuple):
    """Of a generated court."""

    levels: tuple[int, ...]  # the generator's
    corners: range


USUAL, LARGE = Size((5, 6, 7), range(16, 29)), Size((7, 8, 9), range(26, 41))


class Court:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.figure = figure = puzzle.figure
        self.shots: dict[Node, list[Node]] = {corner: [] for corner in figure.nodes}
        for box in Answer(figure):
            top_left, top_right, bottom_right, bottom_left = (
                figure.node_at[p] for p in box.corners
            )
            for one, other in ((top_left, bottom_right), (top_right, bottom_left)):
                self.shots[one].append(other)
                self.shots[other].append(one)
        self.serves = [node for node in figure.nodes if len(self.shots[node]) >= FEWEST_SERVES]

    def rectangle_between(self, start: Node, end: Node) -> Rectangle | None:
        """The judge of every shot. `shots` only looks ahead."""
        box = box_between(start, end)
        try:
            rectangle = normalize_rect(self.figure, self.figure.regions_in(box))
        except NotARectangle:
            return None
        return rectangle if rectangle.box == box else None

    def is_inner(self, corner: Node) -> bool:
        """Whether it is off the outermost lines."""
        edge = self.figure.box
        return edge.x1 < corner.x < edge.x2 and edge.y1 < corner.y < edge.y2

    def gaps(self, box: Box) -> list[Box]:
        """The stretches of a box's outline that are not drawn."""
        gaps = []
        for y in (box.y1, box.y2):
            for start, end in _undrawn(self.figure.horizontals, y, box.x1, box.x2):
                gaps.append(Box(start, y, end, y))
        for x in (box.x1, box.x2):
            for start, end in _undrawn(self.figure.verticals, x, box.y1, box.y2):
                gaps.append(Box(x, start, x, end))
        return gaps


def _undrawn(
    lines: Sequence[Line], at: Number, start: Number, end: Number
) -> Iterator[tuple[Number, Number]]:
    """The lines are in order."""
    for line in lines:
        if line.at == at and line.start < end and line.end > start:
            if line.start > start:
                yield start, line.start
            start = line.end
    if start < end:
        yield start, end


def box_between(one: Node, other: Node) -> Box:
    return spanning(one.point, other.point)


def in_line(one: Node, other: Node) -> bool:
    return one.x == other.x or one.y == other.y


def rally_problem(figure: Figure) -> str | None:
    """Why no match can be played on the figure, if none can. Quick for any size."""
    if problem := play_problem(figure):
        return problem
    if figure.crossings.node_count > MOST_CORNERS:
        return f"it has more than {MOST_CORNERS} corners, the most for a match"
    if _is_crowded(figure):
        return f"it has more than {MOST_LINES_ABREAST} lines side by side, the most for a match"
    if not Court(Puzzle(figure, "")).serves:
        return f"it makes no rally, since no corner belongs to {FEWEST_SERVES} rectangles"
    return None


def generated_court(size: Size, dice: Dice, game: int) -> Court | None:
    """One try at a court for a game after the first. None if the figure makes a poor one."""
    figure = generate(dice.pick(size.levels), dice.between(0, 2**32))
    if len(figure.nodes) not in size.corners or _is_crowded(figure):
        return None
    court = Court(Puzzle(figure, f"Court {game + 1}", colours_for(dice.between(1, 5))))
    return court if _is_good(court) else None


def _is_crowded(figure: Figure) -> bool:
    return max(len(figure.xs), len(figure.ys)) > MOST_LINES_ABREAST


def _is_good(court: Court) -> bool:
    """There is plenty to choose from, but unlike on a plain grid, one has to look."""
    corners = court.figure.nodes
    shots = sum(len(court.shots[corner]) for corner in corners)
    out_of_line = sum(not in_line(corner, other) for corner in corners for other in corners)
    return FEWEST_MEAN_SHOTS * len(corners) <= shots <= MOST_LUCK * out_of_line

"""The columns and rows that a figure's lines lie on. Every piece is a run of steps along one."""

from bisect import bisect
from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean

from game.formats.picture.corners import Place
from game.formats.picture.lines import STEADY, Line, are_side_by_side, offset, weighted_median
from game.formats.picture.pieces import Piece
from game.puzzle import Figure, count_rectangles

_FRINGE = 6  # pixels of width allowed to a border, which may be only the fringe of a line
_WIDER = 1.5  # times the pen
_MOST_WAVER = 4  # pixels of paper between two lines that a shaky hand or a curled page meant as one
_SMEAR = 1  # pixels by which a line may measure wider than it is
_GHOST = 0.3  # of a line's strength; compression leaves a weaker one beside it

Node = tuple[int, int]  # a column and a row
Run = tuple[int, int, int, int]  # the node at its left or top, then the one at its other end


class Lattice:
    def __init__(self, lines: Iterable[Line]) -> None:
        distinct = sorted(dict.fromkeys(lines), key=lambda line: line.at)
        self._columns = _aligned([line for line in distinct if line.upright])
        self._rows = _aligned([line for line in distinct if not line.upright])
        self.xs = [_height(group) for group in self._columns]
        self.ys = [_height(group) for group in self._rows]
        self._number = {
            line: number
            for groups in (self._columns, self._rows)
            for number, group in enumerate(groups)
            for line in group
        }

    def steps(self, pieces: Iterable[Piece]) -> frozenset[Run]:
        """The pieces, in runs of one step each."""
        steps = set()
        for piece in pieces:
            at = self._number[piece.line]
            heights = self.ys if piece.line.upright else self.xs
            # A piece may end on a line that is not of this figure, and so be part of a step.
            first = self._number.get(piece.before, max(0, bisect(heights, piece.start) - 1))
            last = self._number.get(piece.after, min(len(heights) - 1, bisect(heights, piece.end)))
            steps |= steps_of(
                (at, first, at, last) if piece.line.upright else (first, at, last, at)
            )
        return frozenset(steps)

    def place(self, node: Node) -> Place:
        """Where a column and a row cross in the picture, following any bend in them."""
        column, row = node
        x, y = self.xs[column], self.ys[row]
        return _nearest(self._columns[column], y).across(y), _nearest(self._rows[row], x).across(x)


def steps_of(run: Run) -> set[Run]:
    x1, y1, x2, y2 = run
    if x1 == x2:
        return {(x1, y, x1, y + 1) for y in range(y1, y2)}
    return {(x, y1, x + 1, y1) for x in range(x1, x2)}


def pieces_between(steps: frozenset[Run]) -> tuple[Run, ...]:
    """Every row and column, drawn or not, cut wherever a drawn line meets it or ends on it."""
    figure = Figure(steps)
    left, top, right, bottom = map(int, figure.box)
    on_rows = {node for step in steps if step[1] == step[3] for node in (step[:2], step[2:])}
    on_columns = {node for step in steps if step[0] == step[2] for node in (step[:2], step[2:])}
    ends = {node for segment in figure.segments for node in (segment[:2], segment[2:])}
    pieces = []
    for y in range(top, bottom + 1):
        cuts = [x for x in range(left + 1, right) if (x, y) in on_columns or (x, y) in ends]
        pieces += [(x1, y, x2, y) for x1, x2 in pairwise([left, *cuts, right])]
    for x in range(left, right + 1):
        cuts = [y for y in range(top + 1, bottom) if (x, y) in on_rows or (x, y) in ends]
        pieces += [(x, y1, x, y2) for y1, y2 in pairwise([top, *cuts, bottom])]
    return tuple(pieces)


def count(runs: Iterable[Run]) -> int:
    return count_rectangles(Figure(runs))


def _aligned(lines: list[Line]) -> list[list[Line]]:
    """Lines must overlap to share a row, unless the picture's lines are too unsteady to tell."""
    drift = weighted_median((line.drift, line.length) for line in lines)
    slack = _MOST_WAVER if drift > STEADY else -_SMEAR
    # The two borders of a line in the opposite ink are about as far apart as the pen is wide.
    fringe = max(_FRINGE, _WIDER * weighted_median((line.width, line.length) for line in lines))
    groups: list[list[Line]] = []
    for line in lines:
        row = groups[-1] if groups else []
        is_in_line = any(_are_in_line(line, other, slack, fringe) for other in row)
        if is_in_line and not any(are_side_by_side(line, other) for other in row):
            row.append(line)
        else:
            groups.append([line])
    return groups


def _are_in_line(one: Line, other: Line, slack: float, fringe: float) -> bool:
    widths = [line.width or fringe for line in (one, other)]
    weaker, stronger = sorted((one.strength, other.strength))
    is_ghost = weaker < _GHOST * stronger and not (one.is_exact and other.is_exact)
    return offset(one, other) <= fmean(widths) + (_MOST_WAVER if is_ghost else slack)


def _height(lines: list[Line]) -> float:
    return fmean([line.at for line in lines], [line.length for line in lines])


def _nearest(lines: list[Line], along: float) -> Line:
    return min(lines, key=lambda line: max(line.start - along, along - line.end))

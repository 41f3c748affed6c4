"""The editor's drawing: immutable drafts on a snapping grid, and their history."""

import itertools
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from math import ceil

from game.puzzle import Figure
from game.puzzle.crossings import bits
from game.puzzle.geometry import Box, Line, Number, Point, Segment, common_unit, exact

MIN_CELLS, MAX_CELLS = 2, 48
MOST_OPENING_CELLS = 26  # along the longer side of a figure that is opened in the editor
FEWEST_OPENING_CELLS = 6  # with this many or fewer, the grid is made finer
MOST_UNITS = 10**6  # a unit that fits into the figure more often than this is of no use as a step


@dataclass(frozen=True)
class Draft:
    figure: Figure = field(default_factory=lambda: Figure([]))
    left: Number = 0
    top: Number = 0
    step: Number = 1
    columns: int = 16
    rows: int = 10
    mirror_x: bool = False
    mirror_y: bool = False

    @staticmethod
    def around(figure: Figure) -> "Draft":
        """A grid that holds the figure in its middle, with a cell of margin."""
        x1, y1, x2, y2 = figure.box
        extent = max(x2 - x1, y2 - y1)
        step = common_unit(
            b - a for axis in (figure.xs, figure.ys) for a, b in itertools.pairwise(axis)
        )
        if extent > MOST_UNITS * step:
            step = exact(Fraction(extent, MOST_OPENING_CELLS))
        while extent > MOST_OPENING_CELLS * step:
            step *= 2
        while 0 < extent <= FEWEST_OPENING_CELLS * step:
            step = _half(step)
        columns, rows = (ceil(Fraction(size, step)) + 2 for size in (x2 - x1, y2 - y1))
        left, top = _half(x1 + x2 - columns * step), _half(y1 + y2 - rows * step)
        return Draft(figure, left, top, step, columns, rows)

    @property
    def sheet(self) -> Box:
        right, bottom = self.left + self.columns * self.step, self.top + self.rows * self.step
        return Box(self.left, self.top, right, bottom)

    @cached_property
    def xs(self) -> list[Number]:
        return _snaps(self.left, self.step, self.columns, self.figure.xs)

    @cached_property
    def ys(self) -> list[Number]:
        return _snaps(self.top, self.step, self.rows, self.figure.ys)

    def images(self, segment: Segment) -> set[Segment]:
        """The segment, or box, and its reflections in the mirrors that are on."""
        sheet, images = self.sheet, {segment}
        across, down = sheet.x1 + sheet.x2, sheet.y1 + sheet.y2
        if self.mirror_x:
            images |= {(across - x2, y1, across - x1, y2) for x1, y1, x2, y2 in images}
        if self.mirror_y:
            images |= {(x1, down - y2, x2, down - y1) for x1, y1, x2, y2 in images}
        return images

    def _with(self, segments: Iterable[Segment]) -> "Draft":
        added = (image for segment in segments for image in self.images(segment))
        return replace(self, figure=Figure([*self.figure.segments, *added]))

    def drawn(self, box: Box) -> "Draft":
        """The draft with the box's sides added. A flat box adds one line."""
        return self._with(box.sides)

    def erased(self, box: Box) -> "Draft":
        """The draft without whatever lies in the box, or along it if it is flat."""
        figure = self.figure
        for x1, y1, x2, y2 in self.images(box):
            figure = Figure(
                [(a, y, b, y) for y, a, b in _cut(figure.horizontals, y1, y2, x1, x2)]
                + [(x, a, x, b) for x, a, b in _cut(figure.verticals, x1, x2, y1, y2)]
            )
        return replace(self, figure=figure)

    def cleared(self) -> "Draft":
        """The draft without its lines. If it has none, its grid and mirrors are reset."""
        if self.figure.segments:
            return replace(self, figure=Figure([]))
        return Draft()

    def mirrored(self, mirror_x: bool, mirror_y: bool) -> "Draft":
        """The draft with these mirrors. Those that are on also reflect what is already drawn."""
        return replace(self, mirror_x=mirror_x, mirror_y=mirror_y)._with(self.figure.segments)

    def resized(self, columns: int, rows: int) -> "Draft":
        """The draft with columns and rows added (1) or removed (-1). Raises ValueError to refuse.

        A mirror must stay where it is, so across one the grid changes on both sides.
        """
        right, bottom = self.left, self.top
        if self.figure.segments:
            right, bottom = self.figure.box.x2, self.figure.box.y2
        # A last column or row that is drawn in stays, and the first goes instead.
        at_left = self.mirror_x or (columns < 0 and right > self.sheet.x2 - self.step)
        at_top = self.mirror_y or (rows < 0 and bottom > self.sheet.y2 - self.step)
        return replace(
            self,
            left=self.left - columns * self.step if at_left else self.left,
            top=self.top - rows * self.step if at_top else self.top,
            columns=self.columns + (2 * columns if self.mirror_x else columns),
            rows=self.rows + (2 * rows if self.mirror_y else rows),
        )._checked()

    def refined(self, direction: int) -> "Draft":
        """The draft with its spacing halved (1) or doubled (-1). Raises ValueError to refuse."""
        if direction > 0:
            columns, rows = 2 * self.columns, 2 * self.rows
            step = _half(self.step)
        else:
            columns, rows = ceil(self.columns / 2), ceil(self.rows / 2)
            step = exact(2 * self.step)
        x1, y1, x2, y2 = self.sheet
        left, top = _half(x1 + x2 - columns * step), _half(y1 + y2 - rows * step)
        return replace(self, left=left, top=top, step=step, columns=columns, rows=rows)._checked()

    def _checked(self) -> "Draft":
        if not all(MIN_CELLS <= cells <= MAX_CELLS for cells in (self.columns, self.rows)):
            raise ValueError(f"The grid has {MIN_CELLS} to {MAX_CELLS} cells each way.")
        x1, y1, x2, y2 = self.figure.box
        sheet = self.sheet
        fits = sheet.x1 <= x1 and x2 <= sheet.x2 and sheet.y1 <= y1 and y2 <= sheet.y2
        if self.figure.segments and not fits:
            raise ValueError("A smaller grid would cut the drawing.")
        return self

    @cached_property
    def pieces(self) -> list[Box]:
        """The stretches of line between nodes and ends: what one click erases."""
        figure, crossings = self.figure, self.figure.crossings
        flat = _pieces(figure.horizontals, crossings.rows, figure.verticals)
        upright = _pieces(figure.verticals, crossings.columns, figure.horizontals)
        return [Box(a, y, b, y) for y, a, b in flat] + [Box(x, a, x, b) for x, a, b in upright]


def spanning(one: Point, other: Point) -> Box:
    """The box that has these two points as opposite corners."""
    x1, y1 = one
    x2, y2 = other
    return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


def _half(number: Number) -> Number:
    return exact(Fraction(number, 2))


def _snaps(first: Number, step: Number, cells: int, drawn: Sequence[Number]) -> list[Number]:
    """Where the pointer snaps: drawn coordinates, and grid lines half a step or more from them."""
    half_step = _half(step)

    def is_crowded(value: Number) -> bool:
        index = bisect_left(drawn, value)
        nearest = drawn[max(0, index - 1) : index + 1]
        return any(value - half_step < near < value + half_step for near in nearest)

    even = (first + cell * step for cell in range(1, cells))
    return sorted({first, first + cells * step, *drawn, *(v for v in even if not is_crowded(v))})


def _cut(
    lines: Iterable[Line], low: Number, high: Number, start: Number, end: Number
) -> Iterator[Line]:
    """The lines, less the stretch from `start` to `end` of those that lie from `low` to `high`."""
    for line in lines:
        if not low <= line.at <= high or end <= line.start or start >= line.end:
            yield line
            continue
        if line.start < start:
            yield line._replace(end=start)
        if end < line.end:
            yield line._replace(start=end)


def _pieces(lines: Sequence[Line], masks: list[int], others: Sequence[Line]) -> Iterator[Line]:
    for line, mask in zip(lines, masks, strict=True):
        stops = sorted({line.start, line.end, *(others[bit].at for bit in bits(mask))})
        yield from (Line(line.at, a, b) for a, b in itertools.pairwise(stops))


class History:
    """Undo and redo without limit."""

    def __init__(self, drafts: Sequence[Draft] = ()) -> None:
        self._drafts = list(drafts) or [Draft()]
        self._at = len(self._drafts) - 1

    @property
    def draft(self) -> Draft:
        return self._drafts[self._at]

    def latest(self, most: int) -> list[Draft]:
        """Up to `most` drafts, oldest first, ending with the present one."""
        return self._drafts[: self._at + 1][-most:]

    def push(self, draft: Draft) -> bool:
        """Make this the present draft, and forget what Redo led to. Returns whether it differs."""
        if draft == self.draft:
            return False
        self._at += 1
        self._drafts[self._at :] = [draft]
        return True

    def can_move(self, direction: int) -> bool:
        return 0 <= self._at + direction < len(self._drafts)

    def move(self, direction: int) -> None:
        """Undo for -1, redo for 1."""
        if self.can_move(direction):
            self._at += direction

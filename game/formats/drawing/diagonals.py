"""Whether a drawing's slashes could close a tilted rectangle, which no count would include.

A drawing has no true proportions, so any two rising diagonals that each meet the same two falling
ones could be a rectangle. A slash does not say how far it runs either, so each way of reading it
is tried: as the diagonal of its cell, and as a short stroke at each slope.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import NamedTuple

from game.formats.drawing.glyphs import positions
from game.formats.drawing.sketch import ROW_HEIGHT, Sketch
from game.formats.reading import FigureError
from game.puzzle import Figure
from game.puzzle.geometry import Line

MAX_SLASHES = 5_000
RISING, FALLING = -1, 1  # which way y goes as x grows
_SLOPES = 1, 2, 3, 4  # columns to a row
_REACH = 2  # rows that a stroke may run on beyond its slash

_Point = tuple[int, int]


class Slash(NamedTuple):
    line: int
    x: int
    lean: int  # RISING or FALLING
    widest_slope: int  # if a neighbouring row continues the slash, the slope that they make
    # The nearest wall each way, in the figure's units, or None where the drawing is open.
    left: int | None
    right: int | None
    top: int | None
    bottom: int | None


class _Run(NamedTuple):
    """One reading of a slash: the points that it runs through, and the height of its middle."""

    points: list[_Point]
    y: int


@dataclass(eq=False)
class _Diagonal:
    """Slashes that run into one another, from the top, each with the height of its middle."""

    slashes: list[tuple[int, Slash]] = field(default_factory=list)

    def slash_between(self, y1: int, y2: int) -> Slash | None:
        top, bottom = sorted((y1, y2))
        return next((slash for y, slash in self.slashes if top <= y <= bottom), None)


_Reading = Callable[[Slash], _Run]


def tilted_rectangle(sketch: Sketch, figure: Figure) -> list[Slash] | None:
    """A slash on each side of one, in reading order. `figure` is in the sketch's coordinates."""
    slashes = _slashes(sketch, figure)
    readings: list[_Reading] = [_across_its_cell, *(partial(_stroke, slope) for slope in _SLOPES)]
    for reading in readings:
        if sides := _closed_by(slashes, reading):
            return sorted(sides, key=lambda slash: (slash.line, slash.x))
    return None


def _slashes(sketch: Sketch, figure: Figure) -> list[Slash]:
    """In reading order, without those that are round corners. Empty if too few to close."""
    rows = sketch.rows
    rising = {number: row.rising & ~row.marks for number, row in rows.items() if row.rising}
    falling = {number: row.falling & ~row.marks for number, row in rows.items() if row.falling}
    counts = [sum(map(int.bit_count, masks.values())) for masks in (rising, falling)]
    if min(counts) < 2:
        return []
    if sum(counts) > MAX_SLASHES:
        raise FigureError(f"too many slashes; the limit is {MAX_SLASHES:,}")
    places = sorted(
        (number, x, lean)
        for lean, masks in ((RISING, rising), (FALLING, falling))
        for number, mask in masks.items()
        for x in positions(mask)
    )
    walls_in_row = _walls(figure.verticals, (ROW_HEIGHT * number for number, _, _ in places))
    walls_in_column = _walls(figure.horizontals, (x for _, x, _ in places))
    drawn = set(places)
    slashes = []
    for number, x, lean in places:
        y = ROW_HEIGHT * number
        left, right = _either_side(walls_in_row[y], x)
        top, bottom = _either_side(walls_in_column[x], y)
        slope = _widest_slope(number, x, lean, drawn)
        slashes.append(Slash(number, x, lean, slope, left, right, top, bottom))
    return slashes


def _widest_slope(line: int, x: int, lean: int, drawn: set[tuple[int, int, int]]) -> int:
    for slope in _SLOPES:
        if (line + lean, x + slope, lean) in drawn or (line - lean, x - slope, lean) in drawn:
            return slope
    return _SLOPES[-1]


def _walls(lines: Sequence[Line], places: Iterable[int]) -> dict[int, list[int]]:
    """For each place along these parallel lines, the positions of those that pass it, in order."""
    wanted = sorted(set(places))
    walls: dict[int, list[int]] = {place: [] for place in wanted}
    for at, start, end in lines:
        for place in wanted[bisect_left(wanted, start) : bisect_right(wanted, end)]:
            walls[place].append(int(at))
    return walls


def _either_side(walls: list[int], place: int) -> tuple[int | None, int | None]:
    before, after = bisect_left(walls, place) - 1, bisect_right(walls, place)
    return walls[before] if before >= 0 else None, walls[after] if after < len(walls) else None


def _across_its_cell(slash: Slash) -> _Run:
    """Two opposite corners of the cell and its centre, doubled so that the centre is whole."""
    left, right, top, bottom = slash.left, slash.right, slash.top, slash.bottom
    if left is None or right is None or top is None or bottom is None:
        return _Run([], 0)
    upper_x, lower_x = (left, right) if slash.lean == FALLING else (right, left)
    x, y = left + right, top + bottom
    return _Run([(2 * upper_x, 2 * top), (x, y), (2 * lower_x, 2 * bottom)], y)


def _stroke(slope: int, slash: Slash) -> _Run:
    """Points half a column apart, as far as its walls. Strokes cross only at such points."""
    if slope > slash.widest_slope:
        return _Run([], 0)
    per_column, per_row = 2, 2 * slope
    reach = _REACH * per_row
    x, y = per_column * slash.x, per_row * slash.line
    left = x - reach if slash.left is None else per_column * slash.left
    right = x + reach if slash.right is None else per_column * slash.right
    # A wall of underscores lies between two rows, and counts as lying in the further one.
    top = y - reach if slash.top is None else per_row * (slash.top // ROW_HEIGHT)
    bottom = y + reach if slash.bottom is None else per_row * ((slash.bottom + 1) // ROW_HEIGHT)
    points = ((x + step, y + slash.lean * step) for step in range(-reach, reach + 1))
    return _Run([(px, py) for px, py in points if left <= px <= right and top <= py <= bottom], y)


def _closed_by(slashes: Sequence[Slash], reading: _Reading) -> list[Slash] | None:
    """A slash on each side of a closed shape. Diagonals that only run on to meet make no side."""
    rising = _diagonals((slash for slash in slashes if slash.lean == RISING), reading)
    falling = _diagonals((slash for slash in slashes if slash.lean == FALLING), reading)
    # For each falling diagonal: the rising ones that it meets, and at what height.
    meetings: defaultdict[_Diagonal, dict[_Diagonal, int]] = defaultdict(dict)
    for (x, y), diagonal in sorted(falling.items()):
        if (x, y) in rising:
            meetings[diagonal][rising[x, y]] = y
    # For each pair of rising diagonals: the falling sides between them, and where those end.
    rungs: defaultdict[tuple[_Diagonal, _Diagonal], list[tuple[Slash, int, int]]]
    rungs = defaultdict(list)
    for diagonal, heights in meetings.items():
        for (upper, top), (lower, bottom) in combinations(heights.items(), 2):
            if rung := diagonal.slash_between(top, bottom):
                for other_rung, other_top, other_bottom in rungs[upper, lower]:
                    upper_side = upper.slash_between(top, other_top)
                    lower_side = lower.slash_between(bottom, other_bottom)
                    if upper_side and lower_side:
                        return [rung, other_rung, upper_side, lower_side]
                rungs[upper, lower].append((rung, top, bottom))
    return None


def _diagonals(slashes: Iterable[Slash], reading: _Reading) -> dict[_Point, _Diagonal]:
    """The diagonal through each point. The slashes lean one way, and come in reading order."""
    through: dict[_Point, _Diagonal] = {}
    for slash in slashes:
        points, y = reading(slash)
        diagonal = next((through[point] for point in points if point in through), _Diagonal())
        diagonal.slashes.append((y, slash))
        through.update(dict.fromkeys(points, diagonal))
    return through

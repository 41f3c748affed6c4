"""Which lines cross which, as bit masks.

Horizontals are numbered top to bottom and verticals left to right, so walking each row's bits
in turn visits the nodes in reading order. Nothing here needs the nodes themselves to be built.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from game.puzzle.geometry import Line, Number


def bits(mask: int) -> Iterator[int]:
    """Positions of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def above(mask: int, bit: int) -> int:
    return mask >> (bit + 1) << (bit + 1)


def below(mask: int, bit: int) -> int:
    return mask & ((1 << bit) - 1)


def between(mask: int, low: int, high: int) -> int:
    """The bits strictly between two positions."""
    return below(above(mask, low), high)


def crossing_masks(lines: Sequence[Line], others: Sequence[Line]) -> list[int]:
    """For each line, a mask of the perpendicular `others` that it meets. One sweep."""
    positions = [other.at for other in others]
    starts = sorted(((other.start, bit) for bit, other in enumerate(others)), reverse=True)
    ends = sorted(((other.end, bit) for bit, other in enumerate(others)), reverse=True)
    active = 0
    masks = []
    for at, start, end in lines:
        while starts and starts[-1][0] <= at:
            active ^= 1 << starts.pop()[1]
        while ends and ends[-1][0] < at:
            active ^= 1 << ends.pop()[1]
        reach = (1 << bisect_right(positions, end)) - (1 << bisect_left(positions, start))
        masks.append(active & reach)
    return masks


def line_through(lines: Sequence[Line], at: Number, point: Number) -> int | None:
    """The number of the line at `at` that covers `point`."""
    index = bisect_right(lines, (at, point), key=lambda line: line[:2]) - 1
    found = index >= 0 and lines[index].at == at and lines[index].end >= point
    return index if found else None


class Crossings:
    def __init__(self, horizontals: Sequence[Line], verticals: Sequence[Line]) -> None:
        self._horizontals = horizontals
        self._verticals = verticals

    @cached_property
    def rows(self) -> list[int]:
        """For each horizontal, the verticals it meets."""
        return crossing_masks(self._horizontals, self._verticals)

    @cached_property
    def columns(self) -> list[int]:
        """For each vertical, the horizontals it meets."""
        return crossing_masks(self._verticals, self._horizontals)

    @cached_property
    def _nodes_before(self) -> list[int]:
        return list(accumulate(map(int.bit_count, self.rows), initial=0))

    @property
    def node_count(self) -> int:
        return self._nodes_before[-1]

    def node_number(self, row: int, column: int) -> int:
        return self._nodes_before[row] + below(self.rows[row], column).bit_count()

    def corner_count(self, row: int, column: int, right: bool = True, down: bool = True) -> int:
        """Rectangles that have a corner at this crossing and lie in the given quadrant."""
        across = (above if right else below)(self.rows[row], column)
        along = (above if down else below)(self.columns[column], row)
        if along.bit_count() <= across.bit_count():
            return sum((self.rows[other] & across).bit_count() for other in bits(along))
        return sum((self.columns[other] & along).bit_count() for other in bits(across))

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


def lowest_bit(mask: int) -> int:
    """The position of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


def highest_bit(mask: int) -> int:
    """The position of the highest set bit."""
    return mask.bit_length() - 1


def has_bit(mask: int, bit: int) -> bool:
    return bool((mask >> bit) & 1)


def bits_after(mask: int, bit: int) -> int:
    """The mask with only the bits at higher positions: lines further right, or further down."""
    return (mask >> (bit + 1)) << (bit + 1)


def bits_before(mask: int, bit: int) -> int:
    """The mask with only the bits at lower positions: lines further left, or further up."""
    return mask & ((1 << bit) - 1)


def bits_between(mask: int, low: int, high: int) -> int:
    """The bits strictly between two positions."""
    return bits_before(bits_after(mask, low), high)


def crossing_masks(lines: Sequence[Line], others: Sequence[Line]) -> list[int]:
    """For each line, a mask of the perpendicular `others` that it meets. One sweep."""
    positions = [other.at for other in others]
    starts = sorted(((other.start, bit) for bit, other in enumerate(others)), reverse=True)
    ends = sorted(((other.end, bit) for bit, other in enumerate(others)), reverse=True)
    active = 0  # the others that have started and not yet ended
    masks = []
    for at, start, end in lines:
        while starts and starts[-1][0] <= at:
            _, bit = starts.pop()
            active ^= 1 << bit
        while ends and ends[-1][0] < at:
            _, bit = ends.pop()
            active ^= 1 << bit
        first, past_last = bisect_left(positions, start), bisect_right(positions, end)
        within_reach = (1 << past_last) - (1 << first)
        masks.append(active & within_reach)
    return masks


def line_through(lines: Sequence[Line], at: Number, point: Number) -> int | None:
    """The number of the line at `at` that covers `point`."""
    index = bisect_right(lines, (at, point), key=lambda line: (line.at, line.start)) - 1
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
        """The place in reading order of the node where these two lines meet."""
        return self._nodes_before[row] + bits_before(self.rows[row], column).bit_count()

    def corner_count(self, row: int, column: int, right: bool = True, down: bool = True) -> int:
        """Rectangles that have a corner at this crossing and lie in the given quadrant."""
        in_row, in_column = self.rows[row], self.columns[column]
        far_columns = bits_after(in_row, column) if right else bits_before(in_row, column)
        far_rows = bits_after(in_column, row) if down else bits_before(in_column, row)
        if not (far_rows and far_columns):
            return 0
        # Both sums count the same crossings; the shorter one is quicker.
        if far_rows.bit_count() <= far_columns.bit_count():
            return sum((self.rows[far] & far_columns).bit_count() for far in bits(far_rows))
        return sum((self.columns[far] & far_rows).bit_count() for far in bits(far_columns))

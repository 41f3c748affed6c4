"""A figure drawn in characters. A column is one unit wide and a row two units tall."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from game.formats.drawing.glyphs import (
    BLANK,
    LINE_CHARACTER,
    Glyphs,
    beside,
    between,
    entered_from_left,
    entered_from_right,
    left_of,
    on_screen,
    positions,
    read_glyphs,
    right_of,
    runs,
)
from game.formats.drawing.lettering import with_lines_closed
from game.formats.reading import MAX_LINES, FigureError
from game.puzzle.geometry import Segment

ROW_HEIGHT = 2
MAX_ROWS = 100_000
MAX_STROKES = 20 * MAX_LINES  # before those in titles and labels are dropped
LONGEST_LABEL = 4
MARGIN = 12  # rows without a line character that still count as part of the drawing
DOWNWARD, UPWARD = 1, -1


class Sketch:
    """The glyphs of a text, by line number, under one guess at tab stops and wide characters.

    If it marks its corners, lines join only at marks. If not, they join wherever they touch.
    """

    def __init__(self, lines: Sequence[str], tab: int = 8, wide: bool = True) -> None:
        @cache
        def glyphs_of(line: str) -> Glyphs:
            return read_glyphs(with_lines_closed(on_screen(line, tab, wide)))

        self.rows: dict[int, Glyphs] = {}
        for number in _rows_near_lines(lines):
            row = glyphs_of(lines[number - 1])
            if row.overlines:  # they lie where underscores in the row above would
                upper = self.row(number - 1)
                underscores = upper.underscores | row.overlines
                self.rows[number - 1] = upper._replace(underscores=underscores)
            self.rows[number] = row
        self._read_spaced_dashes()
        self._read_dotted_sides()
        self.rows = {number: self._with_labelled_corners(number) for number in self.rows}
        self.rows = {number: self._with_round_corners_closed(number) for number in self.rows}
        self.marks_corners = any(self._has_marked_corner(number) for number in self.rows)
        if not self.marks_corners:
            self.join_touches()

    def join_touches(self) -> None:
        """Make a corner wherever a dash and a bar touch."""
        self.rows = {number: self._with_touches_joined(number) for number in self.rows}
        self.marks_corners = False

    def row(self, number: int) -> Glyphs:
        return self.rows.get(number, BLANK)

    def around(self, number: int) -> tuple[Glyphs, Glyphs, Glyphs]:
        """The row above, the row itself and the row below."""
        get = self.rows.get
        return get(number - 1, BLANK), get(number, BLANK), get(number + 1, BLANK)

    def _read_spaced_dashes(self) -> None:
        """The dash of "A - B" is a line if it leads to a corner. Elsewhere it is text: "9 - 10"."""
        numbers = [number for number, row in self.rows.items() if _spaces_around_dashes(row)]
        for number in numbers + numbers[::-1]:  # a row may get its corners from either neighbour
            upper, row, lower = self.around(number)
            sides = upper.bars | lower.bars | upper.colons | lower.colons
            stacked = labels_ending_lines(upper) | labels_ending_lines(lower)
            corners = row.marks | (row.labels & (sides | stacked))
            spaces = _spaces_around_dashes(row)
            line = row.labels | row.sideways | spaces
            spaces &= entered_from_left(corners, line) | entered_from_right(corners, line)
            self.rows[number] = row.with_arms(left=spaces, right=spaces)._replace(
                blanks=row.blanks & ~spaces
            )

    def _read_dotted_sides(self) -> None:
        """Colons are a side where a line or a corner leads into them from above and below."""
        colons = {number: row.colons for number, row in self.rows.items() if row.colons}
        from_above = self.flood(colons, lambda row: row.down | labels_ending_lines(row), DOWNWARD)
        from_below = self.flood(colons, lambda row: row.up | labels_ending_lines(row), UPWARD)
        for number in colons:
            sides = from_above[number] & from_below[number]
            self.rows[number] = self.rows[number].with_arms(up=sides, down=sides)

    def flood(
        self, passable: Mapping[int, int], sources: Callable[[Glyphs], int], step: int
    ) -> dict[int, int]:
        """By row, the passable columns that lines run into, DOWNWARD or UPWARD from the sources."""
        reached: dict[int, int] = {}
        for number in sorted(passable, reverse=step == UPWARD):
            previous = number - step
            entering = sources(self.row(previous)) | reached.get(previous, 0)
            reached[number] = passable[number] & entering
        return reached

    def _with_round_corners_closed(self, number: int) -> Glyphs:
        """A round corner turns one way only, so a box does not fuse with the one stacked on it."""
        row = self.rows[number]
        if not (row.top_corners or row.bottom_corners):
            return row
        upper, _, lower = self.around(number)
        side_above = upper.bars | (upper.top_corners & ~lower.bars)
        side_below = lower.bars | lower.bottom_corners
        tops = row.top_corners & lower.up & ~side_above
        bottoms = row.bottom_corners & upper.down & ~side_below
        return row._replace(up=row.up & ~tops, down=row.down & ~bottoms)

    def _with_labelled_corners(self, number: int) -> Glyphs:
        """The row with arms on each label that stands at a corner or on a line."""
        row = self.rows[number]
        if not row.labels:
            return row
        upper, _, lower = self.around(number)
        from_left, from_right = _labels_entered(row, row.right, row.left)
        turning = (from_left | from_right) & (upper.down | lower.up)
        ends_nearby = labels_ending_lines(upper) | labels_ending_lines(lower)
        stacked = labels_ending_lines(row) & ends_nearby
        corners = turning | stacked
        # A label in the middle of a line names a point on it.
        from_left, from_right = _labels_entered(row, row.right | corners, row.left | corners)
        others = row.labels & ~corners
        on_dashes = others & from_left & from_right
        on_bars = others & upper.bars & lower.bars
        on_underscores = others & between(row.underscores, row.underscores)
        return row._replace(
            left=row.left | on_dashes,
            right=row.right | on_dashes,
            up=row.up | on_bars,
            down=row.down | on_bars,
            underscores=row.underscores | on_underscores,
        ).with_marks(corners)

    def _with_touches_joined(self, number: int) -> Glyphs:
        upper, row, lower = self.around(number)
        by_a_bar = upper.bars | lower.bars
        by_a_dash = beside(row.dashes)
        touching = (row.dashes & by_a_bar) | (row.bars & by_a_dash)
        blank_corners = row.blanks & by_a_bar & by_a_dash
        return row.with_marks(touching | blank_corners)

    def _rightward(self, number: int) -> int:
        """The columns that are linked to the next one."""
        row = self.rows[number]
        return row.right & left_of(row.left)

    def _downward(self, number: int) -> int:
        """The columns that are linked to the row below."""
        return self.rows.get(number, BLANK).down & self.rows.get(number + 1, BLANK).up

    def _has_marked_corner(self, number: int) -> bool:
        """Whether a mark in this row has a line leading from it both sideways and upright."""
        rightward = self._rightward(number)
        linked_sideways = rightward | right_of(rightward)
        linked_upright = self._downward(number - 1) | self._downward(number)
        return bool(self.rows[number].marks & linked_sideways & linked_upright)

    def strokes(self) -> Iterator[Segment]:
        tops: dict[int, int] = {}  # by column, the y at which the present upright stroke began
        for number in self.rows:
            y = ROW_HEIGHT * number
            for first, last in runs(self._rightward(number)):
                yield first, y, last + 1, y
            arriving, leaving = self._downward(number - 1), self._downward(number)
            for x in positions(leaving & ~arriving):
                tops[x] = y
            for x in positions(arriving & ~leaving):
                yield x, tops.pop(x), x, y
            if not self.marks_corners:
                yield from self._underscore_strokes(number)

    def _underscore_strokes(self, number: int) -> Iterator[Segment]:
        """An underscore lies on the row's floor, and bars reach half a row to meet it."""
        _, row, lower = self.around(number)
        floor, y = row.underscores, ROW_HEIGHT * number + 1
        near = floor | beside(floor)
        at_bars = near & (row.up | lower.up)
        # In "|_ _|" the blank stands where a bar could have been, and is no gap.
        joints = row.blanks & between(floor, floor)
        covered = floor | at_bars | joints
        both_covered = covered & left_of(covered)  # a column and the next
        either_underscored = floor | left_of(floor)
        for first, last in runs(both_covered & either_underscored):
            yield first, y, last + 1, y
        for x in positions(near & row.down):
            yield x, y - 1, x, y
        for x in positions(near & lower.up):
            yield x, y, x, y + 1

    def loose_bars(self) -> int:
        """How many ends of bars lead nowhere: few when the columns line up."""
        loose = 0
        for number, row in self.rows.items():
            loose_tops = row.bars & ~self._downward(number - 1)
            loose_bottoms = row.bars & ~self._downward(number)
            loose += loose_tops.bit_count() + loose_bottoms.bit_count()
        return loose


def _rows_near_lines(lines: Sequence[str]) -> Iterator[int]:
    """The numbers of the rows to read. One without lines may still hold labels or dotted sides."""
    drawn = [number for number, line in enumerate(lines, 1) if LINE_CHARACTER.search(line)]
    if len(drawn) > MAX_ROWS:
        raise FigureError(f"a drawing may have at most {MAX_ROWS:,} rows")
    last = 0
    for number in drawn:
        first = max(last + 1, number - MARGIN)
        last = min(number + MARGIN, len(lines))
        yield from (near for near in range(first, last + 1) if lines[near - 1])


def _spaces_around_dashes(row: Glyphs) -> int:
    """The two blanks of each "A - B"."""
    after_a_label = row.blanks & right_of(row.labels)
    before_a_label = row.blanks & left_of(row.labels)
    return beside(row.dashes & between(after_a_label, before_a_label))


def _labels_entered(row: Glyphs, rightward: int, leftward: int) -> tuple[int, int]:
    """The label columns that a line runs into from the left, and those from the right."""
    from_left = from_right = 0
    for _ in range(LONGEST_LABEL):
        from_left = row.labels & right_of(rightward | from_left)
        from_right = row.labels & left_of(leftward | from_right)
    return from_left, from_right


def labels_ending_lines(row: Glyphs) -> int:
    """Labels beside two dashes or more; one dash is a hyphen, as in "1-2"."""
    dashes = row.dashes
    after_two = right_of(dashes) & right_of(dashes, 2)
    before_two = left_of(dashes) & left_of(dashes, 2)
    return row.labels & (after_two | before_two)

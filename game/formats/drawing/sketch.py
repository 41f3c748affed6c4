"""A figure drawn in characters. A column is one unit wide and a row two units tall."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from game.formats.drawing.ink import BLANK, INK, Ink, on_screen, positions, read_ink, runs
from game.formats.drawing.lettering import with_lines_closed
from game.formats.reading import MAX_LINES, FigureError
from game.puzzle.geometry import Segment

MAX_ROWS = 100_000
MAX_STROKES = 20 * MAX_LINES  # before those in titles and labels are dropped
LONGEST_LABEL = 4
MARGIN = 12  # rows without ink that still count as part of the drawing


class Sketch:
    """The ink of a text, by line number, under one guess at tab stops and wide characters."""

    def __init__(self, lines: Sequence[str], tab: int = 8, wide: bool = True) -> None:
        ink_of = cache(lambda line: read_ink(with_lines_closed(on_screen(line, tab, wide))))
        self.rows: dict[int, Ink] = {}
        for number in _rows_near_ink(lines):
            if (
                ink := ink_of(lines[number - 1])
            ).overlines:  # one row's ceiling is the floor of the row above
                upper = self.rows.get(number - 1, BLANK)
                self.rows[number - 1] = upper._replace(
                    underscores=upper.underscores | ink.overlines
                )
            self.rows[number] = ink
        self._read_dotted_sides()
        self.rows = {number: self._with_labelled_corners(number) for number in self.rows}
        self.rows = {number: self._with_round_corners_closed(number) for number in self.rows}
        self.marked = any(
            ink.marks & self._linked_sideways(number) & self._linked_upright(number)
            for number, ink in self.rows.items()
        )
        if not self.marked:
            self.join_touches()

    def join_touches(self) -> None:
        self.rows = {number: self._with_touches_joined(number) for number in self.rows}
        self.marked = False

    def row(self, number: int) -> Ink:
        return self.rows.get(number, BLANK)

    def around(self, number: int) -> tuple[Ink, Ink, Ink]:
        get = self.rows.get
        return get(number - 1, BLANK), get(number, BLANK), get(number + 1, BLANK)

    def _read_dotted_sides(self) -> None:
        """Colons are a side where a line or a corner leads into them from above and below."""
        colons = {number: ink.colons for number, ink in self.rows.items() if ink.colons}
        from_above = flood(colons, lambda n: self.row(n).down | ends_a_line(self.row(n)), 1)
        from_below = flood(colons, lambda n: self.row(n).up | ends_a_line(self.row(n)), -1)
        for number in colons:
            sides = from_above[number] & from_below[number]
            self.rows[number] = self.rows[number].with_arms(up=sides, down=sides)

    def _with_round_corners_closed(self, number: int) -> Ink:
        """A round corner turns one way only, so a box does not fuse with the one stacked on it."""
        if not (ink := self.rows[number]).top_corners | ink.bottom_corners:
            return ink
        upper, _, lower = self.around(number)
        tops = ink.top_corners & lower.up & ~upper.bars & ~(upper.top_corners & ~lower.bars)
        bottoms = ink.bottom_corners & upper.down & ~lower.bars & ~lower.bottom_corners
        return ink._replace(up=ink.up & ~tops, down=ink.down & ~bottoms)

    def _with_labelled_corners(self, number: int) -> Ink:
        if not self.rows[number].labels:
            return self.rows[number]
        upper, ink, lower = self.around(number)
        after, before = _along_labels(ink, ink.right, ink.left)
        stacked = ends_a_line(ink) & (ends_a_line(upper) | ends_a_line(lower))
        corners = (after | before) & (upper.down | lower.up) | stacked
        # A label in the middle of a line names a point on it.
        after, before = _along_labels(ink, ink.right | corners, ink.left | corners)
        passing = ink.labels & ~corners
        flat, upright = passing & after & before, passing & upper.bars & lower.bars
        low = passing & ink.underscores << 1 & ink.underscores >> 1
        return ink._replace(
            left=ink.left | flat,
            right=ink.right | flat,
            up=ink.up | upright,
            down=ink.down | upright,
            underscores=ink.underscores | low,
        ).with_marks(corners)

    def _with_touches_joined(self, number: int) -> Ink:
        upper, ink, lower = self.around(number)
        bar_near = upper.bars | lower.bars
        dash_near = ink.dashes << 1 | ink.dashes >> 1
        open_corners = ink.blanks & bar_near & dash_near
        return ink.with_marks(ink.dashes & bar_near | ink.bars & dash_near | open_corners)

    def _rightward(self, number: int) -> int:
        """The columns that are linked to the next one."""
        ink = self.rows[number]
        return ink.right & ink.left >> 1

    def _downward(self, number: int) -> int:
        return self.rows.get(number, BLANK).down & self.rows.get(number + 1, BLANK).up

    def _linked_sideways(self, number: int) -> int:
        links = self._rightward(number)
        return links | links << 1

    def _linked_upright(self, number: int) -> int:
        return self._downward(number - 1) | self._downward(number)

    def strokes(self) -> Iterator[Segment]:
        tops: dict[int, int] = {}
        for number in self.rows:
            y = 2 * number
            for first, last in runs(self._rightward(number)):
                yield first, y, last + 1, y
            into, onward = self._downward(number - 1), self._downward(number)
            tops.update(dict.fromkeys(positions(onward & ~into), y))
            for x in positions(into & ~onward):
                yield x, tops.pop(x), x, y
            if not self.marked:
                yield from self._underscore_strokes(number)

    def _underscore_strokes(self, number: int) -> Iterator[Segment]:
        """An underscore lies on the row's floor, and bars reach half a row to meet it."""
        _, ink, lower = self.around(number)
        floor, y = ink.underscores, 2 * number + 1
        near = floor | floor << 1 | floor >> 1
        # In "|_ _|" the blank stands where a bar could have been, and is no gap.
        covered = floor | near & (ink.up | lower.up) | floor << 1 & floor >> 1 & ink.blanks
        for first, last in runs(covered & covered >> 1 & (floor | floor >> 1)):
            yield first, y, last + 1, y
        for x in positions(near & ink.down):
            yield x, y - 1, x, y
        for x in positions(near & lower.up):
            yield x, y, x, y + 1

    def loose_bars(self) -> int:
        """How many ends of bars lead nowhere: few when the columns line up."""
        return sum(
            (ink.bars & ~self._downward(number - side)).bit_count()
            for number, ink in self.rows.items()
            for side in (0, 1)
        )


def flood(passable: Mapping[int, int], sources: Callable[[int], int], step: int) -> dict[int, int]:
    """By row, the passable columns that a line runs into, going down (1) or up (-1)."""
    reached: dict[int, int] = {}
    for number in sorted(passable)[::step]:
        before = number - step
        reached[number] = passable[number] & (sources(before) | reached.get(before, 0))
    return reached


def _rows_near_ink(lines: Sequence[str]) -> Iterator[int]:
    """A row without ink may still hold corner labels or dotted sides."""
    inked = [number for number, line in enumerate(lines, 1) if INK.search(line)]
    if len(inked) > MAX_ROWS:
        raise FigureError(f"a drawing may have at most {MAX_ROWS:,} rows")
    done = 0
    for number in inked:
        first, done = max(done + 1, number - MARGIN), min(number + MARGIN, len(lines))
        yield from (near for near in range(first, done + 1) if lines[near - 1])


def _along_labels(ink: Ink, rightward: int, leftward: int) -> tuple[int, int]:
    """The label columns that a line runs into from the left, and those from the right."""
    after = before = 0
    for _ in range(LONGEST_LABEL):
        after = ink.labels & (rightward | after) << 1
        before = ink.labels & (leftward | before) >> 1
    return after, before


def ends_a_line(ink: Ink) -> int:
    """Labels beside two dashes or more; one dash is a hyphen, as in "1-2"."""
    return ink.labels & (ink.dashes << 1 & ink.dashes << 2 | ink.dashes >> 1 & ink.dashes >> 2)

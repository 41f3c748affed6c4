"""A figure drawn in characters. A column is one unit wide and a row two units tall."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product, starmap

from game.formats.drawing.ink import INK, Ink, on_screen, positions, read_ink
from game.formats.drawing.lettering import with_lines_closed, without_lead_in
from game.formats.reading import MAX_LINES, MAX_WARNINGS, Drawing, FigureError, Reading, finish
from game.puzzle import Figure
from game.puzzle.geometry import Segment, bounding

MAX_ROWS = 100_000
MAX_STROKES = 20 * MAX_LINES  # before those in titles and labels are dropped
LONGEST_LABEL = 4
BLANK = Ink()
_SLASHES = {
    1: re.compile(r"(?<![\w\\])[\\╲](?![\w\\])"),
    -1: re.compile(r"(?<![\w/*])[/╱](?![\w/*])"),
}


class Sketch:
    """The ink of a text, by line number, under one guess at tab stops and wide characters."""

    def __init__(self, lines: Sequence[str], tab: int = 8, wide: bool = True) -> None:
        inked = [(number, line) for number, line in enumerate(lines, 1) if INK.search(line)]
        if len(inked) > MAX_ROWS:
            raise FigureError(f"a drawing may have at most {MAX_ROWS:,} rows")
        ink_of = cache(lambda line: read_ink(with_lines_closed(on_screen(line, tab, wide))))
        self.rows: dict[int, Ink] = {}
        for number, line in inked:
            if (ink := ink_of(line)).overlines:  # one row's ceiling is the floor of the row above
                upper = self.rows.get(number - 1, BLANK)
                self.rows[number - 1] = upper._replace(
                    underscores=upper.underscores | ink.overlines
                )
            self.rows[number] = ink
        self.rows = {number: self._with_labelled_corners(number) for number in self.rows}
        self.marked = any(
            ink.marks & self._linked_sideways(number) & self._linked_upright(number)
            for number, ink in self.rows.items()
        )
        if not self.marked:
            self.rows = {number: self._with_touches_joined(number) for number in self.rows}

    def _around(self, number: int) -> tuple[Ink, Ink, Ink]:
        get = self.rows.get
        return get(number - 1, BLANK), get(number, BLANK), get(number + 1, BLANK)

    def _with_labelled_corners(self, number: int) -> Ink:
        upper, ink, lower = self._around(number)
        after, before = _along_labels(ink, ink.right, ink.left)
        stacked = _ends_a_line(ink) & (_ends_a_line(upper) | _ends_a_line(lower))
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
        upper, ink, lower = self._around(number)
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
            for first, last in _runs(self._rightward(number)):
                yield first, y, last + 1, y
            into, onward = self._downward(number - 1), self._downward(number)
            tops.update(dict.fromkeys(positions(onward & ~into), y))
            for x in positions(into & ~onward):
                yield x, tops.pop(x), x, y
            if not self.marked:
                yield from self._underscore_strokes(number)

    def _underscore_strokes(self, number: int) -> Iterator[Segment]:
        """An underscore lies on the row's floor, and bars reach half a row to meet it."""
        _, ink, lower = self._around(number)
        floor, y = ink.underscores, 2 * number + 1
        near = floor | floor << 1 | floor >> 1
        # In "|_ _|" the blank stands where a bar could have been, and is no gap.
        covered = floor | near & (ink.up | lower.up) | floor << 1 & floor >> 1 & ink.blanks
        for first, last in _runs(covered & covered >> 1 & (floor | floor >> 1)):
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

    def doubts(self) -> Iterator[str]:
        """Places where the drawing may not say what its author meant."""
        for number, ink in self.rows.items():
            upper, _, lower = self._around(number)
            adrift = ink.bars & ~upper.down & ~lower.up
            places = {
                "lines touch without a corner mark, so they count as unjoined": (
                    ink.dashes & (upper.bars | lower.bars)
                    | ink.bars & _beside(ink.dashes | ink.underscores)
                )
                * self.marked,
                "this line is out of step with the row above, so it counts as broken": (
                    ink.up & ~upper.down & _beside(upper.bars & ~ink.up)
                    | ink.bars & ~upper.down & _beside(upper.down & ~ink.up)
                    | (adrift if upper.down & lower.up & ~ink.up else 0)
                ),
            }
            if not upper.down and _lost_indentation(ink, lower):
                places["this row seems to have lost its indentation"] = 1
            for cause, columns in places.items():
                for x in positions(columns):
                    yield f"line {number}, column {x + 1}: {cause}"


def _lost_indentation(ink: Ink, lower: Ink) -> bool:
    """Copying often starts at the first stroke, and leaves the spaces before it behind."""
    if ink.underscores & 1 and not ink.bars:
        beyond = lower.bars >> ink.underscores.bit_length()
        return beyond & 0b11 == 0b10  # it stops one column short of a bar
    return bool(ink.marks & 1 and lower.bars & ~ink.down and not lower.up & 1)


def _along_labels(ink: Ink, rightward: int, leftward: int) -> tuple[int, int]:
    """The label columns that a line runs into from the left, and those from the right."""
    after = before = 0
    for _ in range(LONGEST_LABEL):
        after = ink.labels & (rightward | after) << 1
        before = ink.labels & (leftward | before) >> 1
    return after, before


def _ends_a_line(ink: Ink) -> int:
    """Labels beside two dashes or more; one dash is a hyphen, as in "1-2"."""
    return ink.labels & (ink.dashes << 1 & ink.dashes << 2 | ink.dashes >> 1 & ink.dashes >> 2)


def _beside(mask: int) -> int:
    return mask << 1 | mask >> 1


def _runs(mask: int) -> Iterator[tuple[int, int]]:
    return zip(positions(mask & ~(mask << 1)), positions(mask & ~(mask >> 1)), strict=True)


def read_drawing(lines: Sequence[str]) -> Reading | None:
    """None if no two lines meet anywhere in the text."""
    tabs = (8, 4, 2) if any("\t" in line for line in lines) else (8,)
    wides = (True, False) if any(max(line, default="") >= "\u2e80" for line in lines) else (True,)
    guesses = product(filter(None, [lines, without_lead_in(lines)]), tabs, wides)
    sketch = min(starmap(Sketch, guesses), key=Sketch.loose_bars)
    strokes = list(islice(sketch.strokes(), MAX_STROKES))
    if len(strokes) == MAX_STROKES:
        raise FigureError(f"too many lines; the limit is {MAX_LINES:,}")
    segments = _meeting(Figure(strokes))
    if not segments:
        return None
    left, top, _, bottom = bounding(segments)
    _refuse_diagonals(lines, range(top // 2, bottom // 2))
    moved = [(x1 - left, y1 - top, x2 - left, y2 - top) for x1, y1, x2, y2 in segments]
    return Drawing(*finish(moved, islice(sketch.doubts(), MAX_WARNINGS + 1)))


def _meeting(figure: Figure) -> list[Segment]:
    """The lines that meet another. The rest are hyphens, underlines and comment marks."""
    if min(len(figure.horizontals), len(figure.verticals)) > 2 * MAX_LINES:
        raise FigureError(f"too many lines; the limit is {MAX_LINES:,}")
    masks = figure.crossings.rows + figure.crossings.columns
    return [segment for segment, mask in zip(figure.segments, masks, strict=True) if mask]


def _refuse_diagonals(lines: Sequence[str], numbers: range) -> None:
    for number in numbers:
        for slope, slash in _SLASHES.items():
            here = {match.start() + slope for match in slash.finditer(lines[number - 1])}
            if here and any(match.start() in here for match in slash.finditer(lines[number])):
                raise FigureError("a diagonal; lines must be horizontal or vertical", number)

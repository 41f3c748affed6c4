"""Places where a drawing may not say what its author meant, so that the count could be wrong."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import chain, islice
from typing import NamedTuple

from game.formats.drawing.generous import read_generously
from game.formats.drawing.glyphs import Glyphs, beside, positions
from game.formats.drawing.sketch import MAX_STROKES, ROW_HEIGHT, Sketch
from game.puzzle import Figure, count_rectangles
from game.puzzle.crossings import has_bit, highest_bit, line_through, lowest_bit
from game.puzzle.geometry import Line, Number

_UNJOINED = "lines touch without a corner mark, so they count as unjoined"
_UNJOINED_WITH_COUNT = _UNJOINED + "; joined, the count is {count:,}"
_OUT_OF_STEP = "this line is out of step with the row above, so it counts as broken"
_UNINDENTED = "this row seems to have lost its indentation"
_UNREAD = (
    "a line may be meant here, but it counts as broken; draw it with -, | and +"
    " and the count is {count:,}"
)


class Slip(NamedTuple):
    line: int
    column: int  # counted from 1
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"


def find_slips(sketch: Sketch, figure: Figure) -> Iterator[Slip]:
    """The slips of a known kind. If there are none, whatever else could change the count."""
    any_known = False
    for slip in chain(_unjoined_touches(sketch, figure), _misalignments(sketch)):
        any_known = True
        yield slip
    if not any_known:
        yield from _unread_lines(sketch, figure)


def _unjoined_touches(sketch: Sketch, figure: Figure) -> Iterator[Slip]:
    """The places where lines touch without a mark, unless joining them would change nothing."""
    if not sketch.marks_corners:
        return
    touches = {number: _unjoined(*sketch.around(number)) for number in sketch.rows}
    if not any(touches.values()):
        return
    joined = copy(sketch)
    joined.join_touches()
    count = count_rectangles(_with_strokes(figure, joined))
    if count != count_rectangles(figure):
        cause = _UNJOINED_WITH_COUNT.format(count=count)
    elif joined.loose_bars():
        cause = _UNJOINED  # a row may have slipped sideways, and the count with it
    else:
        return
    for number, columns in touches.items():
        for x in positions(columns):
            yield Slip(number, x + 1, cause)


def _with_strokes(figure: Figure, sketch: Sketch) -> Figure:
    return Figure([*figure.segments, *islice(sketch.strokes(), MAX_STROKES)])


def _misalignments(sketch: Sketch) -> Iterator[Slip]:
    for number in sketch.rows:
        upper, row, lower = sketch.around(number)
        for x in positions(_out_of_step(upper, row, lower)):
            yield Slip(number, x + 1, _OUT_OF_STEP)
        if not upper.down and _lost_indentation(row, lower):
            yield Slip(number, 1, _UNINDENTED)


def _unjoined(upper: Glyphs, row: Glyphs, lower: Glyphs) -> int:
    """The columns where a flat line and a bar touch."""
    dashes_at_bars = row.dashes & (upper.bars | lower.bars)
    bars_at_dashes = row.bars & beside(row.dashes | row.underscores)
    return dashes_at_bars | bars_at_dashes


def _out_of_step(upper: Glyphs, row: Glyphs, lower: Glyphs) -> int:
    """The columns where a side seems to have moved sideways from the row above."""
    loose_ends_above = upper.down & ~row.up
    loose_tops = row.up & ~upper.down
    beside_a_bar = loose_tops & beside(loose_ends_above & upper.bars)
    bars_beside_an_end = loose_tops & row.bars & beside(loose_ends_above)
    columns = beside_a_bar | bars_beside_an_end
    a_side_skips_this_row = loose_ends_above & lower.up
    if a_side_skips_this_row:
        bars_adrift = loose_tops & row.bars & ~lower.up
        columns |= bars_adrift
    return columns


def _lost_indentation(row: Glyphs, lower: Glyphs) -> bool:
    """Copying often starts at the first stroke, and leaves the spaces before it behind."""
    if has_bit(row.underscores, 0) and not row.bars:
        end = row.underscores.bit_length()
        # The underscores stop one column short of a bar.
        return not has_bit(lower.bars, end) and has_bit(lower.bars, end + 1)
    starts_with_a_loose_mark = has_bit(row.marks, 0) and not has_bit(lower.up, 0)
    loose_bars_below = lower.bars & ~row.down
    return starts_with_a_loose_mark and loose_bars_below != 0


def _unread_lines(sketch: Sketch, figure: Figure) -> list[Slip]:
    """The places where a generous reading has more line, if it also has another count."""
    generous = read_generously(sketch)
    if generous.rows == sketch.rows and not any(row.underscores for row in sketch.rows.values()):
        return []
    fuller = _with_strokes(figure, generous)
    if fuller == figure:
        return []
    horizontals, verticals, crossings = fuller.horizontals, fuller.verticals, fuller.crossings
    places = set()
    for y, x in _breaks(horizontals, verticals, crossings.rows, figure.horizontals):
        places.add((y // ROW_HEIGHT, x))
    for x, y in _breaks(verticals, horizontals, crossings.columns, figure.verticals):
        places.add(((y + 1) // ROW_HEIGHT, x))  # a break between two rows is blamed on the lower
    if not places or (count := count_rectangles(fuller)) == count_rectangles(figure):
        return []
    cause = _UNREAD.format(count=count)
    return [Slip(int(line), int(x) + 1, cause) for line, x in sorted(places)]


def _breaks(
    lines: Sequence[Line], across: Sequence[Line], crossings: Sequence[int], read: Sequence[Line]
) -> Iterator[tuple[Number, Number]]:
    """Where each line, between its first and last crossing, leaves the lines that were read."""
    for line, mask in zip(lines, crossings, strict=True):
        if mask.bit_count() > 1:
            start, end = across[lowest_bit(mask)].at, across[highest_bit(mask)].at
            found = line_through(read, line.at, start)
            if found is None:
                yield line.at, start + 1
            elif read[found].end < end:
                yield line.at, read[found].end + 1

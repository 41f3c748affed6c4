"""Accounting for a drawing: what was left out of it, and could have changed the count."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.formats.drawing.generous import read_generously
from game.formats.drawing.ink import Ink, beside, positions
from game.formats.drawing.sketch import MAX_STROKES, Sketch
from game.puzzle import Figure, count_rectangles
from game.puzzle.crossings import line_through
from game.puzzle.geometry import Line, Number

_UNREAD = "a line may be meant here, but it counts as broken; draw it with -, | and +"


class Doubt(NamedTuple):
    line: int
    column: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.cause}"


def doubts(sketch: Sketch, figure: Figure) -> Iterator[Doubt]:
    """Known slips by name; failing those, whatever else could change the count."""
    named = False
    for slip in _slips(sketch):
        named = True
        yield slip
    if not named:
        yield from _unread_lines(sketch, figure)


def _unread_lines(sketch: Sketch, figure: Figure) -> list[Doubt]:
    generous = read_generously(sketch)
    if generous.rows == sketch.rows and not any(ink.underscores for ink in sketch.rows.values()):
        return []
    other = Figure([*figure.segments, *islice(generous.strokes(), MAX_STROKES)])
    if other == figure:
        return []
    flat = _breaks(other.horizontals, other.verticals, other.crossings.rows, figure.horizontals)
    upright = _breaks(other.verticals, other.horizontals, other.crossings.columns, figure.verticals)
    places = {(y // 2, x) for y, x in flat} | {((y + 1) // 2, x) for x, y in upright}
    if not places or count_rectangles(other) == count_rectangles(figure):
        return []
    return [Doubt(int(line), int(x) + 1, _UNREAD) for line, x in sorted(places)]


def _breaks(
    lines: Sequence[Line], across: Sequence[Line], crossings: Sequence[int], read: Sequence[Line]
) -> Iterator[tuple[Number, Number]]:
    """Where each line, between its first and last crossing, leaves the lines that were read."""
    for line, mask in zip(lines, crossings, strict=True):
        if mask.bit_count() > 1:
            start, end = across[(mask & -mask).bit_length() - 1], across[mask.bit_length() - 1]
            if (found := line_through(read, line.at, start.at)) is None:
                yield line.at, start.at + 1
            elif read[found].end < end.at:
                yield line.at, read[found].end + 1


def _slips(sketch: Sketch) -> Iterator[Doubt]:
    """Places where the drawing may not say what its author meant."""
    for number, ink in sketch.rows.items():
        upper, _, lower = sketch.around(number)
        adrift = ink.bars & ~upper.down & ~lower.up
        places = {
            "lines touch without a corner mark, so they count as unjoined": (
                ink.dashes & (upper.bars | lower.bars)
                | ink.bars & beside(ink.dashes | ink.underscores)
            )
            * sketch.marked,
            "this line is out of step with the row above, so it counts as broken": (
                ink.up & ~upper.down & beside(upper.bars & ~ink.up)
                | ink.bars & ~upper.down & beside(upper.down & ~ink.up)
                | (adrift if upper.down & lower.up & ~ink.up else 0)
            ),
        }
        if not upper.down and _lost_indentation(ink, lower):
            places["this row seems to have lost its indentation"] = 1
        for cause, columns in places.items():
            for x in positions(columns):
                yield Doubt(number, x + 1, cause)


def _lost_indentation(ink: Ink, lower: Ink) -> bool:
    """Copying often starts at the first stroke, and leaves the spaces before it behind."""
    if ink.underscores & 1 and not ink.bars:
        beyond = lower.bars >> ink.underscores.bit_length()
        return beyond & 0b11 == 0b10  # it stops one column short of a bar
    return bool(ink.marks & 1 and lower.bars & ~ink.down and not lower.up & 1)

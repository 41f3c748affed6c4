"""A drawing as a figure, under the guess at its columns that lines it up best."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from game.formats.drawing.diagonals import Slash, tilted_rectangle
from game.formats.drawing.lettering import without_lead_in
from game.formats.drawing.sketch import MAX_STROKES, Sketch
from game.formats.drawing.slips import find_slips
from game.formats.reading import MAX_LINES, Drawing, FigureError, Reading, finish
from game.puzzle import Figure, count_rectangles
from game.puzzle.geometry import Segment, bounding

_FIRST_WIDE_CHARACTER = "\u2e80"  # where the East Asian scripts begin
_MOST_LINES_EACH_WAY = 2 * MAX_LINES  # beyond this, finding which of them meet takes too long
_TOO_MANY_LINES = f"too many lines; the limit is {MAX_LINES:,}"


def read_drawing(lines: Sequence[str]) -> Reading | None:
    """The figure that the text draws, or None if no two lines meet anywhere in it."""
    sketch = min(_guesses(lines), key=Sketch.loose_bars)
    strokes = list(islice(sketch.strokes(), MAX_STROKES))
    if len(strokes) == MAX_STROKES:
        raise FigureError(_TOO_MANY_LINES)
    figure = Figure(strokes)
    segments = _lines_that_meet(figure)
    if not segments:
        return None
    left, top, _, _ = bounding(segments)
    moved = [(x1 - left, y1 - top, x2 - left, y2 - top) for x1, y1, x2, y2 in segments]
    reading = finish(moved, map(str, find_slips(sketch, figure)))
    if sides := tilted_rectangle(sketch, Figure(segments)):
        raise _tilted(sides, count_rectangles(reading.figure))
    return Drawing(reading.figure, reading.warnings)


def _guesses(lines: Sequence[str]) -> Iterator[Sketch]:
    """A sketch for each way in which the author's screen may have set the columns."""
    texts = [lines]
    if moved_back := without_lead_in(lines):
        texts.append(moved_back)
    has_tabs = any("\t" in line for line in lines)
    has_wide = any(max(line, default="") >= _FIRST_WIDE_CHARACTER for line in lines)
    tab_stops = (8, 4, 2) if has_tabs else (8,)
    doubling = (True, False) if has_wide else (True,)
    for text, tab, wide in product(texts, tab_stops, doubling):
        yield Sketch(text, tab, wide)


def _lines_that_meet(figure: Figure) -> list[Segment]:
    """The lines that meet another. The rest are hyphens, underlines and comment marks."""
    if min(len(figure.horizontals), len(figure.verticals)) > _MOST_LINES_EACH_WAY:
        raise FigureError(_TOO_MANY_LINES)
    masks = figure.crossings.rows + figure.crossings.columns
    return [segment for segment, mask in zip(figure.segments, masks, strict=True) if mask]


def _tilted(sides: Sequence[Slash], upright: int) -> FigureError:
    places = ", ".join(f"line {side.line} column {side.x + 1}" for side in sides)
    cause = (
        f"diagonals could close a tilted rectangle ({places}), and only upright ones are counted;"
        f" without the diagonals the count is {upright:,}"
    )
    return FigureError(cause, sides[0].line)

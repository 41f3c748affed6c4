"""A drawing as a figure, under the guess at its columns that lines it up best."""

import re
from collections.abc import Sequence
from itertools import islice, product, starmap

from game.formats.drawing.doubts import doubts
from game.formats.drawing.lettering import without_lead_in
from game.formats.drawing.sketch import MAX_STROKES, Sketch
from game.formats.reading import MAX_LINES, Drawing, FigureError, Reading, finish
from game.puzzle import Figure
from game.puzzle.geometry import Segment, bounding

_SLASHES = {
    1: re.compile(r"(?<![\w\\])[\\╲](?![\w\\])"),
    -1: re.compile(r"(?<![\w/*])[/╱](?![\w/*])"),
}


def read_drawing(lines: Sequence[str]) -> Reading | None:
    """None if no two lines meet anywhere in the text."""
    tabs = (8, 4, 2) if any("\t" in line for line in lines) else (8,)
    wides = (True, False) if any(max(line, default="") >= "\u2e80" for line in lines) else (True,)
    guesses = product(filter(None, [lines, without_lead_in(lines)]), tabs, wides)
    sketch = min(starmap(Sketch, guesses), key=Sketch.loose_bars)
    strokes = list(islice(sketch.strokes(), MAX_STROKES))
    if len(strokes) == MAX_STROKES:
        raise FigureError(f"too many lines; the limit is {MAX_LINES:,}")
    figure = Figure(strokes)
    segments = _meeting(figure)
    if not segments:
        return None
    left, top, _, bottom = bounding(segments)
    _refuse_diagonals(lines, range(top // 2, bottom // 2))
    moved = [(x1 - left, y1 - top, x2 - left, y2 - top) for x1, y1, x2, y2 in segments]
    return Drawing(*finish(moved, map(str, doubts(sketch, figure))))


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

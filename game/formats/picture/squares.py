"""Which stretch of a straightened picture's heights gives the figure its true squares."""

from collections.abc import Iterable
from itertools import islice
from statistics import median
from typing import NamedTuple

from game.formats.picture.lattice import Lattice, Run
from game.formats.picture.snapping import MOST_BOXES
from game.puzzle.answer import Answer
from game.puzzle.figure import Figure

_ERROR = 1.015  # the factor by which a flat figure's proportions may be mismeasured
_CURL = 1.04  # the same, if its page is not flat or its photo was cropped
_WIDEST_KNOWN = 1.05  # the most over the least; any wider, and a square cannot be told
_WIDEST_LIKELY = 1.18
_ALIKE = 1.03  # boxes whose proportions are within this factor are squares together
_MOST_CHOICES = 6


class Stretch(NamedTuple):
    factor: float
    squares: int = 0  # how many it makes
    example: Run | None = None  # the largest of them, by two opposite corners


class Stretches(NamedTuple):
    choices: tuple[Stretch, ...]  # the likeliest first
    is_known: bool  # from perspective alone
    is_likely: bool  # known, or nearly so and borne out by the many squares that it makes


def stretches(steps: Iterable[Run], lattice: Lattice, least: float, most: float) -> Stretches:
    """Perspective allows any factor from `least` to `most`. One that makes squares is likelier."""
    figure = Figure(steps)
    boxes = {}
    for box in islice(Answer(figure), MOST_BOXES):
        x1, y1, x2, y2 = map(int, (box.x1, box.y1, box.x2, box.y2))
        factor = (lattice.xs[x2] - lattice.xs[x1]) / (lattice.ys[y2] - lattice.ys[y1])
        if least / _CURL <= factor <= most * _CURL:
            boxes[x1, y1, x2, y2] = factor
    choices = [*islice(_making_squares(boxes), _MOST_CHOICES), Stretch((least + most) / 2)]
    best = choices[0]
    is_measured = least / _ERROR <= best.factor <= most * _ERROR
    is_no_accident = best.squares >= len(figure.regions) / 2
    # Where other boxes are nearly as square, an error too small to see would change the count.
    has_no_rival = best.squares == len(boxes)
    is_known = not boxes or (is_measured and has_no_rival and most <= _WIDEST_KNOWN * least)
    is_near = most <= (_WIDEST_LIKELY if is_measured else _WIDEST_KNOWN) * least
    return Stretches(tuple(choices), is_known, is_known or (is_near and is_no_accident))


def _making_squares(boxes: dict[Run, float]) -> Iterable[Stretch]:
    """Each box has the factor that makes it square. The one that suits the most comes first."""
    while boxes:
        groups = (
            {box: factor for box, factor in boxes.items() if low <= factor <= _ALIKE * low}
            for low in sorted(
                {round(factor, 2) for factor in boxes.values()} | {min(boxes.values())}
            )
        )
        group = max(groups, key=len)
        largest = max(group, key=lambda box: box[2] - box[0])
        yield Stretch(median(group.values()), len(group), largest)
        boxes = {box: factor for box, factor in boxes.items() if box not in group}

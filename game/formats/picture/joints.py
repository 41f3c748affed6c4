"""Where the lines of the second reading meet, and which short ones are only lettering."""

from bisect import bisect_left, bisect_right
from math import ceil
from statistics import median

from game.formats.picture.bars import PAINT
from game.formats.picture.crossers import Crossers
from game.formats.picture.grey import level_at
from game.formats.picture.ink import BLANK, Ink
from game.formats.picture.lines import Line
from game.formats.picture.shapes import LONGEST_LETTER

MOST_SHORT = 8  # pixels by which a line may stop short of another, and be tried as far as it
_SHORT_SHARE = 0.1  # of its length, the same
_SLENDER = 12  # widths; the stroke of a large letter is stubbier
_EVEN = 0.85  # of its usual strength, that a ruled line has all along
_EVEN_CORNER = 0.75  # the same, in its corners
_LEAST_ROOM = 3.5  # pixels inside a box; one with less is a dot
_ROOMY = 1.5  # widths of its line, that the inside of a box has; that of a bold letter has less
_BLUR = 3  # pixels
_LARGEST_MARK = 16  # pixels inside a box that sits on a line; a smaller one marks a point


def find_joints(
    flat: list[Line], upright: list[Line], inks: dict[bool, Ink]
) -> dict[Line, Crossers]:
    """The lines that are no lettering, and what each one meets."""
    flat, upright = (
        [line for line in lines if line.is_ruled or not _is_short(line)]
        for lines in (flat, upright)
    )
    crossers = _crossers(flat, upright)
    while letters := [
        line
        for line, met in crossers.items()
        if _is_short(line) and not _joins_square_corners(line, met, inks[line.upright])
    ]:
        for line in letters:
            for other in crossers.pop(line):
                del crossers[other][line]
    return crossers


def _crossers(flat: list[Line], upright: list[Line]) -> dict[Line, Crossers]:
    found: dict[Line, Crossers] = {line: {} for line in flat + upright}
    upright = sorted(upright, key=lambda line: line.at)
    places = [line.at for line in upright]
    slack = MOST_SHORT + max((line.width + line.drift for line in found), default=0)
    for line in flat:
        low, high = bisect_left(places, line.start - slack), bisect_right(places, line.end + slack)
        for other in upright[low:high]:
            if other.start - slack < line.at < other.end + slack:
                x = other.across(line.across(other.at))
                y = line.across(x)
                if _reaches(line, other, x) and _reaches(other, line, y):
                    found[line][other], found[other][line] = x, y
    return found


def _reaches(line: Line, other: Line, place: float) -> bool:
    slack = max(other.width, PAINT) / 2 + min(MOST_SHORT, _SHORT_SHARE * line.length)
    return line.start - slack <= place <= line.end + slack


def _is_short(line: Line) -> bool:
    """Whether it could be a stroke of a letter."""
    return not line.is_major and line.length <= max(LONGEST_LETTER, _SLENDER * line.width)


def _joins_square_corners(line: Line, crossers: Crossers, ink: Ink) -> bool:
    """Whether it is the side of a box. The strokes of a letter curve, or have a loose end."""
    if len(crossers) < 2:
        return False
    first, *between, last = sorted(crossers, key=crossers.__getitem__)
    start, end = crossers[first], crossers[last]
    room = end - start - (first.width + last.width) / 2
    if room < max(_LEAST_ROOM, _ROOMY * line.width):
        return False
    if room < _LARGEST_MARK and any(other.is_major for other in between):
        return False
    for place, other, tip in ((start, first, line.start), (end, last, line.end)):
        beside = line.at - line.width / 2 - _BLUR, line.at + line.width / 2 + _BLUR
        turns = max(level_at(ink.strokes, (place, y)) for y in beside) > BLANK * line.strength
        if not turns or abs(place - tip) > other.width / 2 + _BLUR:
            return False
    if line.width * line.strength < min(end.width * end.strength for end in (first, last)) / 2:
        return False  # it has far less ink than the rest of the box
    levels = ink.strokes.crop((int(start), int(line.at), ceil(end), int(line.at) + 1)).tobytes()
    usual = median(levels) - ink.noise
    return min(levels[1:-1]) >= _EVEN * usual and min(levels) >= _EVEN_CORNER * usual

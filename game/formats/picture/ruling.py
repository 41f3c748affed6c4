"""Ruling that is paler than the figure and runs on beyond it is paper."""

from statistics import median, median_low, quantiles

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.formats.picture.grey import above, brightest_near, level_at, paper_of, strokes_only
from game.formats.picture.lines import Line
from game.formats.picture.shapes import Shape

_FEWEST_LINES = 3
_FEWEST_SIDES = 4  # the figure's ink is at least as strong as this many of the strongest lines
_PALER = 0.65  # of the figure's strength
_SAME_INK = 0.7  # of the figure's contrast
_UNEVENNESS = 1.7  # times its usual strength, that ruling may have in places
_BEYOND = 4  # widths of the figure's pen, by which a line must pass it in order to run on
_RIM = 6  # pixels from the picture's edge, within which a line that ends is cut off
_WIDEST = 4  # pixels to either side of the middle of a ruled line
_SMOOTHING = 0.7  # as when a line's strength is measured


def ruling_level(lines: list[Line]) -> float | None:
    """A strength that parts long, pale lines from shorter, bold ones, if there are both."""
    majors = [line for line in lines if line.is_major and line.width]
    if len(majors) < _FEWEST_SIDES + _FEWEST_LINES:
        return None
    bold = sorted(max(line.strengths) for line in majors)[-_FEWEST_SIDES]
    bolds = [line for line in majors if max(line.strengths) > _PALER * bold]
    pale = []
    for upright in (False, True):
        lengths = [line.length_above(_PALER * bold) for line in bolds if line.upright == upright]
        usual = median_low(lengths or [0])
        for line in majors:
            strengths = [strength for strength in line.strengths if strength <= _PALER * bold]
            is_longer = line.upright == upright and line.length > usual + _BEYOND * line.width
            if strengths and is_longer and any(_meet(line, other) for other in bolds):
                pale.append(median(strengths))
    if len(pale) < _FEWEST_LINES:
        return None
    ruling = quantiles(pale, n=10, method="inclusive")[-1]
    return min(_UNEVENNESS * ruling, (ruling + bold) / 2)


def _meet(one: Line, other: Line) -> bool:
    slack = _BEYOND * max(one.width, other.width)
    return (
        one.upright != other.upright
        and one.start - slack < other.at < one.end + slack
        and other.start - slack < one.at < other.end + slack
    )


def without_ruling(view: Image.Image, level: float) -> Image.Image:
    """With every stroke that is weaker than the level rubbed out."""
    strokes = strokes_only(view.filter(ImageFilter.BoxBlur(_SMOOTHING)), _WIDEST)
    # Smoothing makes a thin line look pale, even if it is in the figure's own ink.
    shades = ImageStat.Stat(view)
    boldest = shades.extrema[0][1] - shades.median[0]
    same_ink = above(strokes_only(view, _WIDEST), _SAME_INK * boldest)
    bold = brightest_near(ImageChops.lighter(above(strokes, level), same_ink), 1, 1)
    return Image.composite(view, paper_of(view, _WIDEST), bold)


def runs_beyond(lines: list[Line], level: float, figure: Shape, inside: Image.Image) -> bool:
    """Whether most of the pale lines that reach the figure go on. A sudoku's end at its frame."""
    left, top, right, bottom = figure.box
    slack = _BEYOND * figure.width
    ruled = others = cut_off = 0
    sides = set()
    for line in lines:
        low, high = (left, right) if line.upright else (top, bottom)
        start, end = (top, bottom) if line.upright else (left, right)
        is_level_with_it = low - slack < line.at < high + slack
        reaches_it = line.start < end + slack and start - slack < line.end
        if not (line.is_major and is_level_with_it and reaches_it):
            continue
        beyond = {
            along: strength
            for (along, _), strength in zip(line.knots, line.strengths, strict=True)
            if not start - slack < along < end + slack
        }
        if beyond and median(beyond.values()) < level:
            sides |= {(line.upright, along < start) for along in beyond}
            ruled += 1
            ends = line.start - _RIM, line.end + _RIM
            cut_off += not all(level_at(inside, line.place(end)) for end in ends)
        elif beyond or line.strength < level:
            others += 1
    is_on_both_sides = any({(way, False), (way, True)} <= sides for way in (False, True))
    # On one side alone, it could be a paler part of the figure, unless it runs off the picture.
    return (is_on_both_sides or cut_off > ruled / 2) and ruled >= _FEWEST_LINES and ruled > others

"""Which proposed lines may cross which, and which are placed like no line of a figure."""

from collections.abc import Iterator

from game.formats.picture.lines import LONG, LONGEST_RULED_GAP, Line, weighted_median

_TOUCH = 6  # pixels between the end of a line and the edge of one that it touches
_REACH_PER_LENGTH = 0.5  # how much of a line a gap or a mark may hide, at each end
_MOST_BEND = 30  # pixels that a line may lie from its usual height
# Of the usual strength. A line with less is a ghost of compression, or the grain of the paper.
_FAINTEST_MAJOR = 0.08
_FAINTEST_MINOR = 0.2
_VISIBLE = 4  # grey levels; a major line with this much is tried, however bold the others are
_MOST_MINORS = 500  # any more are the letters of a page of text

Crossers = dict[Line, float]  # the lines across one line, and how far along it each lies


def usual_strength(lines: list[Line]) -> float:
    """That of the major lines, where the long and the strong count for more."""
    majors = [line for line in lines if line.is_major]
    return weighted_median((line.strength, line.strength * line.length**2) for line in majors)


def without_lettering(lines: list[Line], side: int) -> list[Line]:
    """The major lines, and the minor ones that join two of them, alone or in a pair."""
    usual = usual_strength(lines)
    faintest = min(_FAINTEST_MAJOR * usual, _VISIBLE)
    majors = [line for line in lines if line.is_major and line.strength >= faintest]
    spanning, propped = [], []
    for line in lines:
        if line.is_major or line.strength < _FAINTEST_MINOR * usual:
            continue
        places = [along for _, along in _in_the_way(line, majors, side)]
        reach = _reach(line, side)
        if sum(line.start - reach <= along <= line.end + reach for along in places) > 1:
            spanning.append(line)
        elif _ends_met(line, places, _TOUCH + line.width) == 1:
            propped.append(line)
    if len(spanning) > _MOST_MINORS:
        return majors
    kept = majors + spanning
    if len(propped) > _MOST_MINORS:
        return kept
    for line in propped:
        places = [along for _, along in _in_the_way(line, majors + spanning + propped, side)]
        if _ends_met(line, places, _TOUCH + line.width) == 2:
            kept.append(line)
    return kept


def _ends_met(line: Line, places: list[float], reach: float) -> int:
    inset = min(_TOUCH + line.width, line.length / 3)
    at_start = any(line.start - reach <= along <= line.start + inset for along in places)
    at_end = any(line.end - inset <= along <= line.end + reach for along in places)
    return at_start + at_end


def find_crossers(lines: list[Line], side: int) -> dict[Line, Crossers]:
    """A long line is also tried as far as the next, in case its end was too faint to follow."""
    found: dict[Line, Crossers] = {line: {} for line in lines}
    for line in lines:
        reach = _reach(line, side)
        is_long = line.is_major and line.length > LONG * side
        before, met, after = [], [], []
        for other, along in sorted(_in_the_way(line, lines, side), key=lambda pair: pair[1]):
            if line.start - reach <= along <= line.end + reach:
                met.append((other, along))
            elif is_long and other.is_major and along < line.start:
                before.append((other, along))
            elif is_long and other.is_major:
                after.append((other, along))
        for other, along in before[-1:] + met + after[:1]:
            found[line][other] = along
            found[other][line] = line.across(along)
    return found


def _in_the_way(line: Line, others: list[Line], side: int) -> Iterator[tuple[Line, float]]:
    """The lines that would cross this one if it had no end, and how far along it they would."""
    margin = _MOST_BEND + LONGEST_RULED_GAP * side / 2
    low, high = line.at - margin, line.at + margin
    for other in others:
        if other.upright != line.upright and other.start < high and low < other.end:
            along = other.across(line.across(other.at))
            reach = _reach(other, side)
            if other.start - reach <= line.across(along) <= other.end + reach:
                yield other, along


def _reach(line: Line, side: int) -> float:
    """How far beyond its end a line would run, if a gap or a mark hid the rest."""
    return min(_TOUCH + _REACH_PER_LENGTH * line.length, line.hidden_reach(side))

"""A line that leans among truer ones was meant to lean."""

from collections.abc import Iterable
from statistics import median

from game.formats.picture.evidence import Verdict
from game.formats.picture.lines import Line, weighted_median
from game.formats.picture.pieces import Piece, by_line

_ROUNDING = 0.5  # pixels; no line is known to be truer
_LEAST_DRIFT = 2.5  # pixels
_TRUER = 8  # times; beside lines that are this much truer, a line's lean is meant


def with_leans(pieces: list[Piece]) -> list[Piece]:
    """The pieces, in doubt wherever their line leans more than the others do."""
    lines = by_line(pieces)
    wavers = {upright: _waver(lines, upright) for upright in (False, True)}
    widest = max((line.width for line in lines), default=0)
    result = []
    for line, own in lines.items():
        # Beside a fill, a line is followed along its edge, and so seems to step aside.
        least_drift = _LEAST_DRIFT + (0 if line.is_exact else widest / 2)
        leans = line.drift > least_drift and _lean(line) > _TRUER * wavers[line.upright]
        for piece in own:
            judgement = piece.judgement
            if leans and judgement.verdict in (Verdict.PRESENT, Verdict.GAPPED):
                judgement = judgement._replace(verdict=Verdict.LEANING)
            result.append(piece._replace(judgement=judgement))
    return result


def is_curled(leaning: set[Line]) -> bool:
    """A page curls under several lines at once, and bends some. A ruler leaves them straight."""
    return len(leaning) > 1 and any(_bow(line) > _LEAST_DRIFT for line in leaning)


def _bow(line: Line) -> float:
    """How far it strays from the straight line between its ends."""
    (x1, y1), (x2, y2) = line.knots[0], line.knots[-1]
    return max(abs(y - y1 - (y2 - y1) * (x - x1) / (x2 - x1)) for x, y in line.knots)


def _waver(lines: Iterable[Line], upright: bool) -> float:
    """The usual lean of the lines that run this way."""
    parallel = [line for line in lines if line.upright == upright]
    parallel = [line for line in parallel if line.width] or parallel  # not the rim of the paper
    return weighted_median(
        ((line.drift + _ROUNDING) / line.length, line.length) for line in parallel
    )


def _lean(line: Line) -> float:
    """By the middle one of its slopes over half its length, so that a bent end is no lean."""
    half = max(1, len(line.knots) // 2)
    pairs = zip(line.knots, line.knots[half:], strict=False)
    return abs(median([(y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in pairs] or [0]))

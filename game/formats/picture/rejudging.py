"""Cut a line of the second reading at its joints, and judge each piece pixel by pixel."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from statistics import median

from game.formats.picture.bars import Bars, along
from game.formats.picture.crossers import Crossers
from game.formats.picture.evidence import BOLD, Judgement, Span, Verdict
from game.formats.picture.grey import level_at
from game.formats.picture.ink import BLANK, Ink
from game.formats.picture.joints import MOST_SHORT
from game.formats.picture.lines import Line, are_side_by_side
from game.formats.picture.marks import mark_radius
from game.formats.picture.pieces import Piece
from game.formats.picture.shapes import LARGEST_LOOP

_PALE = 0.15  # of the strength of a line, beside which ripples may rub out the end of another
_PLAINLY_PALER = 45  # grey levels; a line would show on a fill that is this much paler
_LARGEST_MARK = 60  # pixels in radius
_ENDS = 3  # pixels beyond a piece, which show the ink of one that is too short to have its own
_NOISE_MARGIN = 3  # times the noise, by which a pixel must be paler still to be surely blank
_WIDEST_CRACK = 2  # pixels
_CRACK_SHARE = 0.25  # of its line's width
_INKED_QUANTILE = 0.7  # of a piece, that is no inkier than its ink is taken to be
_LEAST_INKED = 0.7  # of a piece with a gap
_RUN = re.compile(b"\1+")


def pieces_of(line: Line, crossers: Crossers, bars: Bars) -> Iterator[Piece]:
    """Those that are not absent."""
    start, end = int(min(crossers.values())) - _ENDS, ceil(max(crossers.values())) + _ENDS
    strokes = along(bars.ink.strokes, line, start, end)
    shades = along(bars.ink.view, line, start, end)
    for before, after in pairwise(sorted(crossers, key=crossers.__getitem__)):
        touching = Judgement(Verdict.PRESENT)
        piece = Piece(line, before, after, crossers[before], crossers[after], touching)
        low, high = piece.clear_span
        if high - low <= _ENDS and are_side_by_side(before, after):
            if not _bridges(piece, bars.ink):
                continue
        elif low < high:
            around = slice(low - _ENDS - start, high + _ENDS - start)
            judgement = _judgement(piece, strokes[around], shades[around], bars)
            would_show = median(shades[around]) < max(shades) - _PLAINLY_PALER
            if judgement.verdict is Verdict.HIDDEN and would_show:
                continue
            piece = piece._replace(judgement=judgement)
        if piece.verdict is not Verdict.ABSENT:
            yield piece


def _bridges(piece: Piece, ink: Ink) -> bool:
    """Whether a piece between two close lines is inkier than their blur is on either side of it."""
    x = (piece.start + piece.before.width / 2 + piece.end - piece.after.width / 2) / 2
    y, aside = piece.line.across(x), piece.line.width / 2 + _ENDS
    blur = max(level_at(ink.strokes, (x, y + way * aside)) for way in (-1, 1))
    return level_at(ink.strokes, (x, y)) > (blur + piece.line.strength) / 2


def _judgement(piece: Piece, strokes: bytes, shades: bytes, bars: Bars) -> Judgement:
    """By the ink along it and a little beyond, or else by the first reading."""
    ink, middle = bars.ink, (piece.start + piece.end) / 2
    first = bars.first_at((middle, piece.line.across(middle)))
    contrast = _inked_level(strokes)
    if contrast <= ink.floor or (first and contrast < first.judgement.contrast / 2):
        return _without_ink(first, contrast, ink)
    if contrast < BOLD:
        return first.judgement if first else Judgement(Verdict.FAINT, contrast, is_drawn=True)
    if not _gaps(piece, strokes, shades, noise=None):  # the stroke never fails
        return Judgement(Verdict.PRESENT, contrast, is_drawn=True)
    if first and not first.is_simple:
        return _without_ink(first, contrast, ink)
    gaps = _gaps(piece, strokes, shades, max(ink.noise, ink.ripple))
    if not gaps:  # but it is uneven, so it needs the first reading's word
        return Judgement(Verdict.PRESENT if first else Verdict.FAINT, contrast, is_drawn=True)
    if first and all(_is_under_a_mark(gap, piece, ink) for gap in gaps):
        return first.judgement._replace(is_marked=True)
    verdict = _verdict_on_gaps(gaps, piece, ink, was_traced=first is not None)
    return Judgement(verdict, contrast, is_drawn=True, gaps=gaps)


def _verdict_on_gaps(gaps: tuple[Span, ...], piece: Piece, ink: Ink, was_traced: bool) -> Verdict:
    (low, high), widths = piece.clear_span, [end - start for start, end in gaps]
    if sum(widths) > (1 - _LEAST_INKED) * (high - low):
        return Verdict.DASHED if was_traced and high - low > LARGEST_LOOP else Verdict.ABSENT
    if max(widths) > min(_CRACK_SHARE * piece.line.width, _WIDEST_CRACK):
        return Verdict.GAPPED
    return Verdict.CRACKED if ink.is_sharp else Verdict.PRESENT  # print is full of cracks


def _inked_level(levels: bytes) -> int:
    """Above the median, so that a piece that is half bare is measured by its ink."""
    return sorted(levels)[int(_INKED_QUANTILE * len(levels))]


def _without_ink(first: Piece | None, contrast: float, ink: Ink) -> Judgement:
    """The first reading stands, unless it may have been misled."""
    if not first:
        return Judgement(Verdict.ABSENT)
    judgement = first.judgement
    if not judgement.is_drawn and judgement.verdict in (Verdict.PRESENT, Verdict.FAINT):
        # A weak border may be the edge of a shadow, but a picture with no noise has none.
        if judgement.contrast < _NOISE_MARGIN * ink.noise:
            return judgement._replace(verdict=Verdict.FAINT)
        if not ink.noise and judgement.contrast >= 2 * BOLD:
            return judgement._replace(verdict=Verdict.PRESENT)
    is_pale = first.is_simple and ink.floor < judgement.contrast < 2 * BOLD
    if is_pale and contrast < BLANK * ink.floor:
        return judgement._replace(verdict=Verdict.DASHED)  # a row of dots, smoothed into a line
    return judgement


def _gaps(piece: Piece, strokes: bytes, shades: bytes, noise: int | None) -> tuple[Span, ...]:
    """Where there is surely bare paper or, if no noise is given, wherever the stroke fails."""
    (low, high), contrast, shade = piece.clear_span, _inked_level(strokes), _inked_level(shades)
    head, tail = (
        min(MOST_SHORT, (high - low) // 4) if contrast < _PALE * other.strength else 0
        for other in (piece.before, piece.after)
    )
    clear = slice(_ENDS + head, -_ENDS - tail)
    blank = BLANK * contrast - _NOISE_MARGIN * (noise or 0)
    if min(strokes[clear]) >= blank:
        return ()
    # Where a fill covers the line, it is no stroke but is as dark as ever.
    is_blank = bytes(
        stroke < blank and (noise is None or level < shade - contrast / 2)
        for stroke, level in zip(strokes[clear], shades[clear], strict=True)
    )
    return tuple(
        (low + head + run.start(), low + head + run.end()) for run in _RUN.finditer(is_blank)
    )


def _is_under_a_mark(gap: Span, piece: Piece, ink: Ink) -> bool:
    """As when it is part of a pale letter on a dark disc."""
    end = min(piece.start, piece.end, key=lambda end: abs(end - gap[0]))
    centre = end, piece.line.across(end)
    pen, largest = piece.line.width, min(piece.length / 2, _LARGEST_MARK)
    radius = mark_radius(ink.shades, ink.view.size, centre, pen, largest)
    return all(abs(place - end) < radius for place in gap)

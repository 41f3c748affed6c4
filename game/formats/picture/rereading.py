"""Draw the first reading back over the ink, and read the two together, pixel by pixel.

The first reading smooths the picture, which finds faint and broken lines in noise, but loses
detail. Here the ink decides wherever it is plain. Elsewhere, as on the border of a fill, under a
disc or in a dim photo, the first reading stands.
"""

from typing import NamedTuple

from PIL import Image

from game.formats.picture import overlay
from game.formats.picture.bars import Bars
from game.formats.picture.evidence import Verdict
from game.formats.picture.ink import Ink, inks
from game.formats.picture.joints import MOST_SHORT, find_joints
from game.formats.picture.pieces import Piece, enclosing, refuse_too_many
from game.formats.picture.rejudging import pieces_of
from game.formats.picture.shapes import LONGEST_LETTER, Area, Shape

_USUAL_PEN = 6  # pixels, where no line has been traced
_MOSTLY = 0.7  # of the length of all the pieces
_LETTER_GAP = 0.15  # of its cell, that a letter leaves bare


class Rereading(NamedTuple):
    pieces: list[Piece]
    missed: list[Piece]  # plain in the ink, but not among the pieces
    ink: Ink


def reread(
    first: list[Piece], figure: Shape | None, view: Image.Image, inside: Image.Image, area: Area
) -> Rereading:
    """Read the area again. If that loses a line of the figure, the first reading stands."""
    traced = figure.pieces if figure else []
    pen = max((piece.line.width for piece in traced), default=0) or _USUAL_PEN
    by_way = inks(view, inside, area, pen)
    first = [piece for piece in first if not _is_ripple(piece, by_way[piece.line.upright])]
    judged = [piece for piece in first if not piece.is_unjudged]
    bars = {upright: Bars(ink, judged, upright, figure) for upright, ink in by_way.items()}
    crossers = find_joints(bars[False].lines, bars[True].lines, by_way)
    refuse_too_many(sum(map(len, crossers.values())) // 2)
    second = [
        piece
        for line, met in crossers.items()
        if len(met) > 1
        for piece in pieces_of(line, met, bars[line.upright])
    ]
    if not overlay.not_among(set(traced) & set(judged), second, view.size):
        if _is_mostly_whole(second):
            second = _without_tall_letters(second)
        return Rereading(second, [], by_way[False])
    plain = enclosing(piece for piece in second if piece.is_simple)
    lines = {piece.line for piece in judged}
    first = [piece for piece in first if piece.line in lines]
    return Rereading(first, overlay.not_among(plain, first, view.size), by_way[False])


def _without_tall_letters(pieces: list[Piece]) -> list[Piece]:
    """In a tight table, a bracket or the stem of a letter nearly spans its cell."""
    whole = {piece.line for piece in pieces if piece.verdict is Verdict.PRESENT}

    def is_letter(piece: Piece) -> bool:
        gaps, (low, high) = piece.judgement.gaps, piece.clear_span
        if piece.line in whole:
            return False
        if piece.verdict is Verdict.GAPPED and len(gaps) > 1:
            return True
        is_bare = sum(end - start for start, end in gaps) > _LETTER_GAP * (high - low)
        is_short = piece.length <= LONGEST_LETTER + MOST_SHORT
        return is_short and (is_bare or piece.verdict is Verdict.DASHED)

    return [piece for piece in pieces if not is_letter(piece)]


def _is_mostly_whole(pieces: list[Piece]) -> bool:
    """Unlike a figure of matchsticks, whose own pieces are loose."""
    whole = [piece for piece in pieces if piece.is_simple]
    return sum(p.length for p in whole) > _MOSTLY * sum(p.length for p in pieces)


def _is_ripple(piece: Piece, ink: Ink) -> bool:
    middle = (piece.start + piece.end) / 2
    return 0 < piece.judgement.contrast <= ink.ripple_at((middle, piece.line.across(middle)))

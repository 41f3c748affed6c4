"""Draw traced pieces over the picture, to compare them with other pieces, borders and stubs."""

from collections import defaultdict
from collections.abc import Iterable
from math import ceil
from statistics import median

from PIL import Image, ImageChops, ImageDraw

from game.formats.picture.corners import Place
from game.formats.picture.evidence import Ribbon, Verdict
from game.formats.picture.grey import (
    WHITE,
    darkest_near,
    level_at,
)
from game.formats.picture.lines import Line
from game.formats.picture.pieces import Piece, by_line
from game.formats.picture.shapes import Shape

_STEP = 8  # pixels between the places where a piece is compared with others
_ASIDE = 3  # pixels by which two tracings of one line may differ

_RUN_ON = 0.6  # of the usual piece; a shorter stub is a flourish, unless the picture ends there
_SAME_LINE = 0.4  # of a line's contrast, that its stub has
_SHORTEST_STUB = 4  # pixels
_CLEAR_OF_CROSSING = 3  # pixels

_SHORTEST_BORDER = 15  # pixels


def drawn(pieces: Iterable[Piece], size: tuple[int, int], margin: int) -> Image.Image:
    """A mask of the pieces, with a margin on every side."""
    mask = Image.new("L", size)
    for piece in pieces:
        places = course(piece.line, piece.start - margin, piece.end + margin)
        ImageDraw.Draw(mask).line(places, WHITE, max(1, ceil(piece.line.width)) + 2 * margin)
    return mask


def not_among(pieces: Iterable[Piece], others: list[Piece], size: tuple[int, int]) -> list[Piece]:
    """Those that have a stretch with none of the others along it."""
    masks = {
        upright: drawn((p for p in others if p.line.upright == upright), size, _ASIDE)
        for upright in (False, True)
    }

    def is_bare(line: Line, along: int) -> bool:
        return not level_at(masks[line.upright], line.place(along))

    return [
        piece
        for piece in pieces
        if sum(is_bare(piece.line, along) for along in range(*piece.clear_span, _STEP)) > 2
    ]


def has_unread_line(borders: Image.Image, figure: Shape | None) -> bool:
    """Whether any of the borders is straight, and lies where nothing was traced."""
    if not borders.getbbox():
        return False
    if figure:
        traced = drawn(figure.pieces, borders.size, round(figure.width / 2) + _ASIDE)
        borders = ImageChops.subtract(borders, traced)
    reach = _SHORTEST_BORDER // 2
    return any(darkest_near(borders, *way).getbbox() for way in ((reach, 0), (0, reach)))


def run_ons(pieces: list[Piece], view: Image.Image, inside: Image.Image) -> list[Place]:
    """Where lines run on past their last crossings. One alone on its side could close nothing."""
    length = _RUN_ON * median(piece.length for piece in pieces)
    traced = drawn(pieces, view.size, _CLEAR_OF_CROSSING)
    by_side = defaultdict(list)
    for line, own in by_line(pieces).items():
        for way in (-1, 1):
            place = _stub(own, way, length, view, inside)
            if place and not level_at(traced, place):
                by_side[line.upright, way].append(place)
    return [place for places in by_side.values() if len(places) > 1 for place in places]


def _stub(
    pieces: list[Piece], way: int, length: float, view: Image.Image, inside: Image.Image
) -> Place | None:
    """The middle of what follows the last of a line's pieces, if that is more line."""
    last = max(pieces, key=lambda piece: way * piece.start)
    line = last.line
    crossing, crosser = (last.end, last.after) if way > 0 else (last.start, last.before)
    near = far = crossing + way * (crosser.width / 2 + _CLEAR_OF_CROSSING)
    while abs(far - crossing) < length and level_at(inside, line.place(far + way)):
        far += way
    if abs(far - near) < _SHORTEST_STUB:
        return None
    span = min(near, far), max(near, far)
    judgement = Ribbon(view, line, span).judge(*span)
    is_line = judgement.verdict is Verdict.PRESENT and judgement.is_drawn == last.judgement.is_drawn
    is_as_bold = judgement.contrast >= _SAME_LINE * last.judgement.contrast
    return line.place((near + far) / 2) if is_line and is_as_bold else None


def course(line: Line, start: float, end: float) -> list[Place]:
    bends = [along for along, _ in line.knots if start < along < end]
    return [line.place(along) for along in (start, *bends, end)]

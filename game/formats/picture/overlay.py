"""Draw the traced figure back over the picture, and find where the two differ.

A traced piece may have no ink under part of it, or lean away from where it would be drawn. Ink
may be left over: the wall of a box, a line that runs on, a stroke across a cell or a curve.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import ceil
from statistics import median

from PIL import Image, ImageChops, ImageDraw

from game.formats.picture.blobs import Blob, find_blobs
from game.formats.picture.corners import Place
from game.formats.picture.doubts import Doubt, Kind
from game.formats.picture.evidence import Ribbon, Span, Verdict, straightened
from game.formats.picture.grey import WHITE, above, brightest_near, darkest_near, strokes_only
from game.formats.picture.ink import Hole, Ink
from game.formats.picture.lines import Line, weighted_median
from game.formats.picture.pieces import Piece
from game.formats.picture.shapes import Shape

_BOLD = 70  # grey levels; in a fainter line, a few blank pixels may be noise
_BLANK = 0.2  # of a line's contrast
_GAP = re.compile(b"\1\1+")  # one blank pixel is a flaw
_LEAST_INKED = 0.5  # of a piece with a gap
_ENDS = 3  # pixels beyond a piece, which show the ink of one that is too short to have its own

_ROUNDING = 0.5  # pixels; no line is known to be truer
_LEAST_DRIFT = 2.5  # pixels
_TRUER = 8  # times; beside lines that are this much truer, a line's lean is meant

_RUN_ON = 0.6  # of the usual piece; a shorter stub is a flourish, unless the picture ends there
_SAME_LINE = 0.4  # of a line's contrast, that its stub has
_SHORTEST_STUB = 4  # pixels
_CLEAR_OF_CROSSING = 3  # pixels

_FAINTEST_INK = 20  # grey levels
_SHRINK = 2  # curves are sought in a copy this many times smaller
_CLEARANCE = 2  # pixels of that copy, that are rubbed out beside each line
_SURROUND = 0.3  # of the figure's size, that is searched around it
_SHORTEST_CURVE = 0.06  # of the figure's size; a shorter one is part of a mark or letter
_SHORTEST_IN_WIDTHS = 3
_SHORTEST_MISSED = 15  # pixels
_STRAIGHT = 4  # pixels by which the box of a straight stroke may be wider than a line
_MOST_FULLNESS = 0.25  # of the square on its longer side, that a curve fills
_SPANNING = 0.6  # of its length, between the places where a curve touches the figure
_LARGE_CURVE = 0.2  # of the figure's size; this is no letter, even if it touches nothing


def checked(pieces: list[Piece], ink: Ink, view: Image.Image) -> list[Piece]:
    """The pieces, with a new verdict on each that the ink does not bear out."""
    by_line = _by_line(pieces)
    wavers = {upright: _waver(by_line, upright) for upright in (False, True)}
    # Beside a fill, a line is followed along its edge, and so seems to step aside.
    least_drift = _LEAST_DRIFT + max((line.width for line in by_line), default=0) / 2
    result = []
    for line, own in by_line.items():
        start = int(min(piece.start for piece in own)) - _ENDS
        end = ceil(max(piece.end for piece in own)) + _ENDS
        strokes, shades = (_along(image, line, start, end) for image in (ink.strokes, view))
        leans = line.drift > least_drift and _lean(line) > _TRUER * wavers[line.upright]
        for piece in own:
            judgement = piece.judgement
            if piece.verdict is Verdict.PRESENT and line.width and not judgement.is_marked:
                first, last = int(piece.start) - start, ceil(piece.end) - start
                gaps = [(start + a, start + b) for a, b in _gaps(strokes, shades, first, last)]
                if gaps and sum(b - a for a, b in gaps) > (1 - _LEAST_INKED) * _clear_length(piece):
                    continue
                if gaps:
                    judgement = judgement._replace(verdict=Verdict.GAPPED, gaps=tuple(gaps))
            if leans and judgement.verdict is Verdict.PRESENT:
                judgement = judgement._replace(verdict=Verdict.LEANING)
            result.append(piece._replace(judgement=judgement))
    return result


def _by_line(pieces: Iterable[Piece]) -> dict[Line, list[Piece]]:
    by_line = defaultdict(list)
    for piece in pieces:
        by_line[piece.line].append(piece)
    return by_line


def _clear_length(piece: Piece) -> float:
    return piece.length - (piece.before.width + piece.after.width) / 2


def _waver(lines: Iterable[Line], upright: bool) -> float:
    """The usual lean of the lines that run this way."""
    parallel = [line for line in lines if line.upright == upright]
    return weighted_median(
        ((line.drift + _ROUNDING) / line.length, line.length) for line in parallel
    )


def _lean(line: Line) -> float:
    """By the middle one of its slopes over half its length, so that a bent end is no lean."""
    half = max(1, len(line.knots) // 2)
    pairs = zip(line.knots, line.knots[half:], strict=False)
    return abs(median([(y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in pairs] or [0]))


def _along(image: Image.Image, line: Line, start: int, end: int) -> bytes:
    """The brightest pixel of each cut across the line."""
    reach = ceil(line.width / 2 + line.drift)
    ribbon = brightest_near(straightened(image, line, start, end, reach), reach, 0)
    return ribbon.crop((reach, 0, reach + 1, ribbon.height)).tobytes()


def _gaps(strokes: bytes, shades: bytes, first: int, last: int) -> list[Span]:
    """Where a bold piece has bare paper under it, and not a fill."""
    around = slice(first - _ENDS, last + _ENDS)
    contrast, shade = median(strokes[around]), median(shades[around])
    if contrast < _BOLD or min(strokes[around]) >= _BLANK * contrast:
        return []
    is_blank = bytes(
        strokes[n] < _BLANK * contrast and shades[n] < shade - contrast / 2
        for n in range(first, last)
    )
    return [(first + run.start(), first + run.end()) for run in _GAP.finditer(is_blank)]


def drawn(pieces: Iterable[Piece], size: tuple[int, int], margin: int = 0) -> Image.Image:
    """A mask of the pieces' middles, widened by the margin."""
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    for piece in pieces:
        pen.line(_course(piece.line, piece.start, piece.end), WHITE)
    return brightest_near(mask, margin, margin)


def unread_holes(holes: list[Hole], pieces: list[Piece], size: tuple[int, int]) -> list[Hole]:
    """The boxes of paper with a wall that no piece runs through."""
    traced = drawn(pieces, size, margin=1)
    return [h for h in holes if not all(any(map(traced.getpixel, wall)) for wall in h.walls)]


def has_unread_line(borders: Image.Image, figure: Shape | None) -> bool:
    """Whether any of the borders is straight, and lies on the figure where nothing was traced."""
    if not borders.getbbox():
        return False
    if figure:
        traced = drawn(figure.pieces, borders.size, round(figure.width) + _ENDS)
        borders = ImageChops.subtract(borders, traced).crop(figure.box)
    reach = _SHORTEST_MISSED // 2
    return any(darkest_near(borders, *way).getbbox() for way in ((reach, 0), (0, reach)))


def run_ons(pieces: list[Piece], view: Image.Image, inside: Image.Image) -> list[Place]:
    """Where lines run on past their last crossings. One alone on its side could close nothing."""
    length = _RUN_ON * median(piece.length for piece in pieces)
    traced = drawn(pieces, view.size, _CLEAR_OF_CROSSING)
    by_side = defaultdict(list)
    for line, own in _by_line(pieces).items():
        for way in (-1, 1):
            place = _stub(own, way, length, view, inside)
            if place and not is_inside(traced, place):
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
    while abs(far - crossing) < length and is_inside(inside, line.place(far + way)):
        far += way
    if abs(far - near) < _SHORTEST_STUB:
        return None
    span = min(near, far), max(near, far)
    judgement = Ribbon(view, line, span).judge(*span)
    is_line = judgement.verdict is Verdict.PRESENT and judgement.is_drawn == last.judgement.is_drawn
    is_as_bold = judgement.contrast >= _SAME_LINE * last.judgement.contrast
    return line.place((near + far) / 2) if is_line and is_as_bold else None


def is_inside(inside: Image.Image, place: Place) -> bool:
    """Whether the place is on the mask."""
    x, y = map(int, place)
    return 0 <= x < inside.width and 0 <= y < inside.height and inside.getpixel((x, y)) == WHITE


def unread_ink(
    figure: Shape, pieces: list[Piece], lines: list[Line], view: Image.Image, inside: Image.Image
) -> Iterator[Doubt]:
    """Strokes that are no pieces, but span part of the figure or are too large for letters."""
    small = view.reduce(_SHRINK)
    ink = above(
        strokes_only(small, round(figure.width / _SHRINK) + 1),
        max(_FAINTEST_INK, figure.contrast / 3),
    )
    ink.paste(0, mask=darkest_near(inside.reduce(_SHRINK), 3, 3).point(lambda level: WHITE - level))
    beside = Image.new("L", ink.size)
    for piece in figure.pieces:
        _paint(beside, piece.line, (piece.start, piece.end), 2 * _CLEARANCE, WHITE)
    beside = ImageChops.darker(beside, _joined_to(figure, ink))
    for line in lines:
        if line.is_major and figure.distance(line.place((line.start + line.end) / 2)) > 0:
            _paint(ink, line, (line.start, line.end), _CLEARANCE, 0)
    for piece in pieces:
        _paint(ink, piece.line, (piece.start, piece.end), _CLEARANCE, 0)
    for blob in find_blobs(ink):
        narrow, long = (_SHRINK * side for side in blob.sides)
        is_straight = narrow <= figure.width + _STRAIGHT
        if long < _SHORTEST_IN_WIDTHS * figure.width:
            continue
        is_curve = long > _SHORTEST_CURVE * figure.size and blob.fullness < _MOST_FULLNESS
        x, y = blob.middle
        place = _SHRINK * x, _SHRINK * y
        is_large = narrow > _LARGE_CURVE * figure.size
        is_near = figure.distance(place) <= _SURROUND * figure.size
        if (
            is_straight
            and long > _SHORTEST_MISSED
            and figure.distance(place) == 0
            and _spans(blob, beside)
        ):
            yield Doubt(Kind.MISSED, place)
        elif is_curve and ((is_large and is_near) or _spans(blob, beside)):
            yield Doubt(Kind.SLANTED, place)


def _joined_to(figure: Shape, ink: Image.Image) -> Image.Image:
    """A mask of the figure and the ink that touches it, unlike the letters in its cells."""
    whole = ink.copy()
    for piece in figure.pieces:
        _paint(whole, piece.line, (piece.start, piece.end), 0, WHITE)
    joined = Image.new("L", ink.size)
    for y, start, end in max(find_blobs(whole), key=lambda blob: blob.sides).runs:
        joined.paste(WHITE, (start, y, end, y + 1))
    return joined


def _spans(blob: Blob, beside: Image.Image) -> bool:
    """Whether both of its ends touch the figure, and its middle stands clear."""
    ends = [(x, y) for y, start, end in blob.runs for x in (start, end - 1)]
    contacts = [place for place in ends if beside.getpixel(place)]
    apart = max((max(axis) - min(axis) for axis in zip(*contacts, strict=True)), default=0)
    return apart > _SPANNING * blob.sides[1] and not beside.getpixel(blob.middle)


def _course(line: Line, start: float, end: float) -> list[Place]:
    bends = [along for along, _ in line.knots if start < along < end]
    return [line.place(along) for along in (start, *bends, end)]


def _paint(image: Image.Image, line: Line, span: Place, margin: int, level: int) -> None:
    start, end = span
    places = _course(line, start - line.width / 2, end + line.width / 2)
    course = [(x / _SHRINK, y / _SHRINK) for x, y in places]
    ImageDraw.Draw(image).line(course, level, max(1, round(line.width / _SHRINK)) + 2 * margin)

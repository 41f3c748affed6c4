"""Ink that the figure does not account for: lines that run on past it, diagonals and curves."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from PIL import Image, ImageDraw

from game.formats.picture.blobs import Blob, find_blobs
from game.formats.picture.corners import Place
from game.formats.picture.doubts import Doubt, Kind
from game.formats.picture.evidence import Ribbon, Verdict
from game.formats.picture.grey import WHITE, above, darkest_near, strokes_only
from game.formats.picture.lines import Line
from game.formats.picture.pieces import Piece
from game.formats.picture.shapes import Shape

_RUN_ON = 0.6  # of the usual piece; a shorter stub is a flourish, unless the picture ends there
_SHORTEST_STUB = 4  # pixels
_CLEAR_OF_CROSSING = 3  # pixels

_FAINTEST_INK = 20  # grey levels
_SHRINK = 2  # curves are sought in a copy this many times smaller
_CLEARANCE = 2  # pixels of that copy, that are rubbed out beside each line
_SURROUND = 0.3  # of the figure's size, that is searched around it
_SHORTEST_CURVE = 0.045  # of the picture's longer side; a shorter one is part of a mark or letter
_SHORTEST_IN_WIDTHS = 3
_SHORTEST_MISSED = 15  # pixels
_STRAIGHT = 4  # pixels by which the box of a straight stroke may be wider than a line
_MOST_FULLNESS = 0.25  # of the square on its longer side, that a curve fills
_SPANNING = 0.6  # of its length, between the places where a curve touches the figure
_LARGE_CURVE = 0.2  # of the figure's size; this is no letter, even if it touches nothing


def run_ons(pieces: list[Piece], view: Image.Image, inside: Image.Image) -> list[Place]:
    """Where lines run on past their last crossings. One alone could close nothing."""
    length = _RUN_ON * median(piece.length for piece in pieces)
    by_line = defaultdict(list)
    for piece in pieces:
        by_line[piece.line].append(piece)
    stubs = [_stub(own, way, length, view, inside) for own in by_line.values() for way in (-1, 1)]
    places = [place for place in stubs if place]
    return places if len(places) > 1 else []


def _stub(
    pieces: list[Piece], way: int, length: float, view: Image.Image, inside: Image.Image
) -> Place | None:
    """The middle of what follows the last of a line's pieces, if that is more line."""
    last = max(pieces, key=lambda piece: way * piece.start)
    line = last.line
    crossing, crosser = (last.end, last.after) if way > 0 else (last.start, last.before)
    near = far = crossing + way * (crosser.width / 2 + _CLEAR_OF_CROSSING)
    while abs(far - crossing) < length and _is_inside(inside, line.place(far + way)):
        far += way
    if abs(far - near) < _SHORTEST_STUB:
        return None
    span = min(near, far), max(near, far)
    judgement = Ribbon(view, line, span).judge(*span)
    is_line = judgement.verdict is Verdict.PRESENT and judgement.is_drawn == last.judgement.is_drawn
    return line.place((near + far) / 2) if is_line else None


def _is_inside(inside: Image.Image, place: Place) -> bool:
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
    for line in lines:
        if line.is_major and figure.distance(line.place((line.start + line.end) / 2)) > 0:
            _paint(ink, line, (line.start, line.end), _CLEARANCE, 0)
    for piece in pieces:
        _paint(ink, piece.line, (piece.start, piece.end), _CLEARANCE, 0)
    for piece in figure.pieces:
        _paint(beside, piece.line, (piece.start, piece.end), 2 * _CLEARANCE, WHITE)
    for blob in find_blobs(ink):
        narrow, long = (_SHRINK * side for side in blob.sides)
        is_straight = narrow <= figure.width + _STRAIGHT
        if long < _SHORTEST_IN_WIDTHS * figure.width:
            continue
        is_curve = long > _SHORTEST_CURVE * max(view.size) and blob.fullness < _MOST_FULLNESS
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


def _spans(blob: Blob, beside: Image.Image) -> bool:
    """Whether both of its ends touch the figure, and its middle stands clear."""
    ends = [(x, y) for y, start, end in blob.runs for x in (start, end - 1)]
    contacts = [place for place in ends if beside.getpixel(place)]
    apart = max((max(axis) - min(axis) for axis in zip(*contacts, strict=True)), default=0)
    return apart > _SPANNING * blob.sides[1] and not beside.getpixel(blob.middle)


def _paint(image: Image.Image, line: Line, span: Place, margin: int, level: int) -> None:
    start, end = span
    bends = [along for along, _ in line.knots if start < along < end]
    places = map(line.place, (start - line.width / 2, *bends, end + line.width / 2))
    course = [(x / _SHRINK, y / _SHRINK) for x, y in places]
    ImageDraw.Draw(image).line(course, level, round(line.width / _SHRINK) + 2 * margin)

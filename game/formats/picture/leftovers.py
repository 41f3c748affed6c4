"""Rub out everything that was traced. Ink that is left, and is no lettering, is a doubt."""

from collections import Counter
from collections.abc import Iterator

from PIL import Image, ImageChops, ImageDraw

from game.formats.picture.blobs import Blob, find_blobs
from game.formats.picture.corners import Place
from game.formats.picture.dashes import dashed_lines
from game.formats.picture.doubts import Doubt, Kind
from game.formats.picture.evidence import BOLD, Verdict
from game.formats.picture.grey import WHITE, above, brightest_near, darkest_near
from game.formats.picture.ink import Ink
from game.formats.picture.lines import Line
from game.formats.picture.overlay import course, drawn
from game.formats.picture.pieces import Piece
from game.formats.picture.shapes import LARGEST_LOOP, LONGEST_LETTER, Shape

_FAINTEST_INK = 20  # grey levels
_INK_SHARE = 0.35  # of the figure's contrast
_SHRINK = 2  # the search is in a copy this many times smaller
_CLEARANCE = 2  # pixels of that copy, that are rubbed out beside each line
_RIM = 3  # pixels of that copy
_WALL = 2  # pixels of that copy, over which a border is spread
_SURROUND = 0.3  # of the figure's size, that is searched around it
_SHORTEST_CURVE = 0.06  # of the figure's size; a shorter one is part of a mark or letter
_SHORTEST_IN_WIDTHS = 3
_SHORTEST_MISSED = 24  # pixels; a shorter stroke may be part of a ring
_STRAIGHT = 4  # pixels by which the box of a straight stroke may be wider than a line
_MOST_FULLNESS = 0.25  # of the square on its longer side, that a curve fills
_SPANNING = 0.6  # of its length, between the places where a curve touches the figure
_LARGE_CURVE = 0.2  # of the figure's size; this is no letter, even if it touches nothing


def leftovers(
    figure: Shape, pieces: list[Piece], lines: list[Line], ink: Ink, inside: Image.Image
) -> Iterator[Doubt]:
    least = max(_FAINTEST_INK, ink.floor, _INK_SHARE * figure.contrast)
    mask = above(ink.strokes, least)
    strokes = above(mask.reduce(_SHRINK), 0)
    unread = above(darkest_near(inside.reduce(_SHRINK), _RIM, _RIM), 0)
    for line in lines:
        is_outside = figure.distance(line.place((line.start + line.end) / 2)) > 0
        if line.is_major and line.width and is_outside:
            _rub_out(unread, line, line.start, line.end)
    for piece in pieces:
        # A very faint one explains no bold ink, and may be only the ripple around some.
        if piece.verdict is not Verdict.FAINT or piece.judgement.contrast >= BOLD:
            _rub_out(unread, piece.line, piece.start, piece.end)
    blobs = find_blobs(ImageChops.darker(strokes, unread))
    near = drawn(figure.pieces, mask.size, margin=2 * _CLEARANCE * _SHRINK)
    beside = ImageChops.darker(near, _joined_to(figure, mask)).reduce(_SHRINK)
    yield from _strokes(blobs, figure, beside)
    for x, y in dashed_lines(blobs, figure.width / _SHRINK, ImageChops.invert(unread)):
        if figure.distance(place := (_SHRINK * x, _SHRINK * y)) == 0:
            yield Doubt(Kind.DASHED, place)
    yield from _fills(unread, figure, near.reduce(_SHRINK), ink)


def stands_clear(shape: Shape, figure: Shape, ink: Ink) -> bool:
    """Whether no ink but the figure's is close around it, unlike a loop among letters."""
    known = drawn(shape.pieces + figure.pieces, ink.view.size, margin=_CLEARANCE)
    (left, top, right, bottom), reach = shape.box, shape.width / 2 + _CLEARANCE + _RIM
    around = ImageChops.subtract(ink.strokes, known).crop(
        (left - reach, top - reach, right + reach, bottom + reach)
    )
    return max(around.tobytes()) < _INK_SHARE * shape.contrast


def _strokes(blobs: list[Blob], figure: Shape, beside: Image.Image) -> Iterator[Doubt]:
    """Those that span part of the figure, or are too large for letters."""
    for blob in blobs:
        narrow, long = (_SHRINK * side for side in blob.sides)
        if long < max(_SHORTEST_MISSED, _SHORTEST_IN_WIDTHS * figure.width):
            continue
        distance = figure.distance(_place(blob))
        is_curve = long > _SHORTEST_CURVE * figure.size and blob.fullness < _MOST_FULLNESS
        is_large = narrow > _LARGE_CURVE * figure.size and distance <= _SURROUND * figure.size
        if narrow <= figure.width + _STRAIGHT and distance == 0 and _spans(blob, beside):
            yield Doubt(Kind.MISSED, _place(blob))
        elif is_curve and (is_large or _spans(blob, beside)):
            yield Doubt(Kind.SLANTED, _place(blob))


def _fills(unread: Image.Image, figure: Shape, near: Image.Image, ink: Ink) -> Iterator[Doubt]:
    """Those with straight borders: a solid box, or a fill that is attached to the figure."""
    paper = ImageChops.subtract(ink.view, ink.strokes).reduce(_SHRINK)
    edges = ImageChops.subtract(brightest_near(paper, 1, 1), paper)
    borders = ImageChops.darker(
        above(edges, max(_FAINTEST_INK, ink.floor)), darkest_near(unread, 1, 1)
    )
    for blob in find_blobs(borders):
        narrow = _SHRINK * blob.sides[0]
        if narrow > LARGEST_LOOP + figure.width and _is_a_box(blob) and _is_solid(blob, ink):
            yield Doubt(Kind.APART, _place(blob), change=1)
        elif _has_a_straight_side(blob) and _spans(blob, near):
            yield Doubt(Kind.MISSED, _place(blob))


def _has_a_straight_side(blob: Blob) -> bool:
    """Unlike the rim of a disc."""
    columns = Counter(start for _, start, _ in blob.runs)
    longest = max(*columns.values(), *(end - start for _, start, end in blob.runs))
    return longest > max(LONGEST_LETTER / _SHRINK, _SPANNING * blob.sides[1])


def _is_a_box(blob: Blob) -> bool:
    """Whether it is an outline that lies all along the edges of its box."""
    left, top, right, bottom = blob.box
    return (
        all(
            y < top + _WALL or y >= bottom - _WALL or end <= left + _WALL or start >= right - _WALL
            for y, start, end in blob.runs
        )
        and blob.area >= 2 * (right - left + bottom - top) - 4 * _WALL
    )


def _is_solid(blob: Blob, ink: Ink) -> bool:
    """Whether it is of one shade inside, unlike the blur around a letter."""
    left, top, right, bottom = (_SHRINK * edge for edge in blob.box)
    inset = _SHRINK * _WALL
    within = left + inset, top + inset, right - inset, bottom - inset
    shades = ink.view.crop(within).tobytes()
    return max(shades) - min(shades) <= max(_FAINTEST_INK, ink.floor)


def _joined_to(figure: Shape, mask: Image.Image) -> Image.Image:
    """The figure and the ink that touches it, unlike the letters in its cells."""
    whole = ImageChops.lighter(mask, drawn(figure.pieces, mask.size, margin=0))
    joined = Image.new("L", mask.size)
    for y, start, end in max(find_blobs(whole), key=lambda blob: blob.sides).runs:
        joined.paste(WHITE, (start, y, end, y + 1))
    return joined


def _spans(blob: Blob, beside: Image.Image) -> bool:
    """Whether both of its ends touch the figure, and its middle stands clear."""
    ends = [(x, y) for y, start, end in blob.runs for x in (start, end - 1)]
    contacts = [place for place in ends if beside.getpixel(place)]
    apart = max((max(axis) - min(axis) for axis in zip(*contacts, strict=True)), default=0)
    return apart > _SPANNING * blob.sides[1] and not beside.getpixel(blob.middle)


def _place(blob: Blob) -> Place:
    x, y = blob.middle
    return _SHRINK * x, _SHRINK * y


def _rub_out(mask: Image.Image, line: Line, start: float, end: float) -> None:
    places = course(line, start - line.width / 2, end + line.width / 2)
    width = max(1, round(line.width / _SHRINK)) + 2 * _CLEARANCE
    ImageDraw.Draw(mask).line([(x / _SHRINK, y / _SHRINK) for x, y in places], 0, width)

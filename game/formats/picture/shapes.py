"""Connected pieces that enclose something, and the choice of the figure among them."""

from collections.abc import Iterable
from functools import cached_property
from math import isclose, sqrt

from PIL import Image, ImageStat

from game.formats.picture.corners import Place
from game.formats.picture.evidence import Verdict
from game.formats.picture.lines import weighted_median
from game.formats.picture.pieces import Piece, connected, enclosing

LARGEST_LOOP = 16  # pixels; a smaller box may be the loop of a letter
LONGEST_LETTER = 40  # pixels; a shorter stroke may be part of one

_SMALLEST_FIGURE = 0.04  # of the picture's longer side
_LARGEST_LETTER = 0.25
_NARROWEST = 16  # pixels; a narrower shape is the two edges of one line
_SLENDER = 7  # the loop of a letter is fewer line widths across than this
_LEAST_ACROSS = 2.5  # line widths; that of a bold, square letter is fewer than this
_ROOMY = 3  # line widths between crossings; letters have less
_LEAST_ROOM = 12  # pixels
_BLURRED_WIDTH = 9  # pixels
_OVERRUN = 4  # pixels
_AROUND = 20  # pixels
_FEWEST_IN_TEXT = 12  # pieces
_SURROUNDINGS = 15  # pixels
_STANDING_OUT = 0.7  # of a piece's contrast, by which it differs from its surroundings
_LEAST_STANDING_OUT = 0.4  # of the pieces
_MANY_GAPS = 3
_GAPPED_SHARE = 0.07  # of a shape's pieces; with more, gaps are its style
_LEAST_ROOMY_SHARE = 0.5  # of a figure's length
_FULL_CONTRAST = 60  # grey levels; more makes a shape no likelier to be the figure
_BORDER_WORTH = 0.3  # of a piece that only parts two shades, against one that is drawn
_SIDES_OF_A_BOX = 4
_PLAINLY_ROOMY_SHARE = 0.9
_PLAINLY_SLENDER = 25  # line widths; a shape with fewer may be the margin of a panel
_PEN_WAVER = 0.35  # the share by which one pen's width or contrast may vary

Area = tuple[int, int, int, int]


class Shape:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self.lines = list(dict.fromkeys(piece.line for piece in pieces))
        ends = [piece.line.place(along) for piece in pieces for along in (piece.start, piece.end)]
        xs, ys = zip(*ends, strict=True)
        self.box: tuple[float, float, float, float] = min(xs), min(ys), max(xs), max(ys)
        self.narrow: float
        self.size: float
        self.narrow, self.size = sorted((max(xs) - min(xs), max(ys) - min(ys)))
        self.width = weighted_median((piece.line.width, piece.length) for piece in pieces)
        self.contrast = weighted_median((p.judgement.contrast, p.length) for p in pieces)
        # False for the bare rim of a panel or of a sheet of paper.
        self.is_drawn = bool(weighted_median((p.judgement.is_drawn, p.length) for p in pieces))
        self._roomy = [piece for piece in pieces if _is_roomy(piece)]
        self.roomy_share = _length(self._roomy) / max(1, _length(pieces))

    @cached_property
    def merit(self) -> float:
        """Greatest for a large, bold shape of many cells."""
        boldness = 0.0
        for piece in self._roomy:
            worth = 1 if piece.judgement.is_drawn else _BORDER_WORTH
            boldness += worth * piece.length * min(piece.judgement.contrast, _FULL_CONTRAST)
        return boldness * sqrt(1 + max(0, len(self._roomy) - _SIDES_OF_A_BOX)) * self.roomy_share**2

    def could_be_figure(self, side: int) -> bool:
        """The smaller a shape is, the less it may look like lettering."""
        is_crisp = all(piece.verdict is Verdict.PRESENT for piece in self.pieces)
        if is_crisp and self._is_neat and self.is_slender and self.is_exact:
            return True
        if self.size < _SMALLEST_FIGURE * side or self.roomy_share < _LEAST_ROOMY_SHARE:
            return False
        if self.narrow < _NARROWEST:
            return False
        if self.size > _LARGEST_LETTER * side:
            return True
        return is_crisp and (self.is_drawn or self._is_neat) and self.narrow > _SLENDER * self.width

    @property
    def _is_neat(self) -> bool:
        """Whether its lines are straight and stop at its corners, unlike the stem of a letter."""
        ends = (line.place(along) for line in self.lines for along in (line.start, line.end))
        stops = all(self.distance(end) <= self.width + _OVERRUN for end in ends)
        return stops and all(line.is_ruled for line in self.lines)

    def is_plainly_a_figure(self, side: int) -> bool:
        """Too good to be the paper between the lines of another."""
        is_large = self.size > max(_LARGEST_LETTER * side / 2, _PLAINLY_SLENDER * self.width)
        return (
            is_large
            and not self.is_one_box
            and self.is_drawn
            and self.roomy_share > _PLAINLY_ROOMY_SHARE
        )

    @property
    def is_one_box(self) -> bool:
        """Like a button or a panel, which may be far from the best thing on its screen."""
        return len(self.lines) <= _SIDES_OF_A_BOX

    @property
    def area(self) -> Area:
        return area_around(self.box)

    @property
    def is_slender(self) -> bool:
        """Whether its lines are too thin for it to be the loop of a letter, even a square one."""
        return self.narrow >= _LEAST_ACROSS * self.width

    @property
    def is_exact(self) -> bool:
        return all(line.is_exact for line in self.lines)

    @property
    def is_blurred(self) -> bool:
        return self.width > _BLURRED_WIDTH and self.contrast < _FULL_CONTRAST

    @property
    def has_many_gaps(self) -> bool:
        gapped = [piece for piece in self.pieces if piece.verdict is Verdict.GAPPED]
        if len(gapped) < len(self.pieces) / 2:  # among whole lines, a loose stroke is a letter
            gapped = [piece for piece in gapped if len(piece.judgement.gaps) == 1]
            gapped = [piece for piece in gapped if piece.length > LONGEST_LETTER]
        return len(gapped) >= max(_MANY_GAPS, _GAPPED_SHARE * len(self.pieces))

    @property
    def landmark(self) -> Place:
        """A place on one of its lines."""
        return max(self.pieces, key=lambda piece: piece.length).weak_spot

    def has_the_pen_of(self, other: "Shape") -> bool:
        return (
            self.is_drawn == other.is_drawn
            and isclose(self.width, other.width, rel_tol=_PEN_WAVER, abs_tol=1)
            and isclose(self.contrast, other.contrast, rel_tol=_PEN_WAVER)
        )

    def gap_to(self, other: "Shape") -> float:
        """Less than 0 if their boxes overlap."""
        (left, top, right, bottom), (x1, y1, x2, y2) = self.box, other.box
        return max(left - x2, x1 - right, top - y2, y1 - bottom)

    def distance(self, place: Place) -> float:
        left, top, right, bottom = self.box
        x, y = place
        return max(0, left - x, x - right, top - y, y - bottom)

    def holds(self, other: "Shape") -> bool:
        return self.distance(other.box[:2]) == self.distance(other.box[2:]) == 0


def area_around(box: tuple[float, float, float, float]) -> Area:
    """The box and a little more, which would hold a second outline."""
    left, top, right, bottom = map(round, box)
    return left - _AROUND, top - _AROUND, right + _AROUND, bottom + _AROUND


def find_shapes(pieces: Iterable[Piece], view: Image.Image) -> list[Shape]:
    """Those that are no lettering, the likeliest figure first."""
    shapes = [Shape(group) for group in connected(enclosing(pieces))]
    figures = [shape for shape in shapes if shape.could_be_figure(max(view.size))]
    figures = [shape for shape in figures if not _is_paper(shape, view)]
    large = [shape for shape in figures if shape.size > LARGEST_LOOP]
    figures = [shape for shape in figures if any(other.holds(shape) for other in large)]
    return sorted(figures, key=lambda shape: shape.merit, reverse=True)


def _is_paper(shape: Shape, view: Image.Image) -> bool:
    """Whether its lines are as most of what is around them, like the gaps between rows of text."""
    drawn = [piece for piece in shape.pieces if piece.judgement.is_drawn]
    if not shape.is_drawn or len(drawn) < _FEWEST_IN_TEXT:
        return False
    standing_out = 0
    samples = drawn[:: len(drawn) // _FEWEST_IN_TEXT]
    for piece in samples:
        x, y = piece.line.place((piece.start + piece.end) / 2)
        reach = _SURROUNDINGS + piece.line.width
        on_it = ImageStat.Stat(view.crop((x - 2, y - 2, x + 2, y + 2))).extrema[0][1]
        around = ImageStat.Stat(view.crop((x - reach, y - reach, x + reach, y + reach))).median[0]
        standing_out += on_it - around > _STANDING_OUT * piece.judgement.contrast
    return standing_out < _LEAST_STANDING_OUT * len(samples)


def _is_roomy(piece: Piece) -> bool:
    least = 0 if piece.line.is_exact else _LEAST_ROOM
    return piece.length >= max(least, _ROOMY * piece.line.width)


def _length(pieces: list[Piece]) -> float:
    return sum(piece.length for piece in pieces)

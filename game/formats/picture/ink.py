"""A picture's straight ink, pixel by pixel, wherever it stands clear of the picture's own noise."""

from functools import cached_property

from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.formats.picture.corners import Place
from game.formats.picture.grey import above, brightest_near, darkest_near, level_at, strokes_only
from game.formats.picture.shapes import Area

BLANK = 0.45  # of a line's contrast; a pixel with less is not part of it
_LEAST_REACH = 4  # pixels to either side of a stroke's middle, within which it has paper
_FAINTEST = 7  # grey levels; a person must look hard for a fainter line
_BOLD = 40  # grey levels; this much is no noise, and may have ripples beside it
_QUIET_SHARE = 0.9  # of the paper, that its noise does not exceed
_SHARP = 2  # grey levels of noise; a picture with more is a photo
_NOISE_MARGIN = 2.5  # times the noise or the ripple, that ink must exceed
_DIP = 0.75  # of the strength of the ink on both sides of it
_FRINGE = 3  # pixels beside a stroke, over which it may fade out
_RIPPLE_REACH = 12  # pixels beside an edge, within which compression and sharpening leave ripples
_STRONGEST_RIPPLE = 0.25  # of that edge's strength
_SMOOTHING = 0.6  # pixels
_LONG_EDGE = 30  # pixels; the edge of a letter is shorter
_USUAL_SHARE = 0.75  # of the edges, whose ripples are no stronger than the usual one


class Ink:
    """That of the flat lines. For the upright ones, everything is transposed."""

    def __init__(
        self, view: Image.Image, inside: Image.Image, strokes: Image.Image, area: Area, pen: float
    ) -> None:
        """`strokes` are those of the area. The rest of the view is taken to have no ink."""
        self.view, self.pen, self._area = view, pen, area
        fringed = brightest_near(above(strokes, _BOLD), _FRINGE, _FRINGE)
        self.noise = _quantile(strokes, ImageChops.invert(fringed), _QUIET_SHARE)
        self.is_sharp = self.noise <= _SHARP
        self.floor = _FAINTEST + _NOISE_MARGIN * self.noise
        ridges = _ridges(strokes, _reach(pen))
        edges = _long_edges(view.crop(area), inside.crop(area))
        nearest = brightest_near(edges, 0, _RIPPLE_REACH)
        self._ripples = most = nearest.point(lambda edge: int(_STRONGEST_RIPPLE * edge))
        # Ripples lie beside most edges, so a pale line that lies beside only a few is none.
        pale = ImageChops.darker(ridges, above(ImageChops.subtract(most, ridges), 0))
        beside = brightest_near(pale, 0, _RIPPLE_REACH)
        self.ripple = _quantile(beside, above(edges, _BOLD), _USUAL_SHARE)
        strongest = _FAINTEST + _NOISE_MARGIN * self.ripple
        floors = most.point(lambda level: int(max(self.floor, min(level, strongest))))
        self.mask = self._in_view(above(ImageChops.subtract(ridges, floors), 0))
        self.strokes = self._in_view(strokes)

    def _in_view(self, part: Image.Image) -> Image.Image:
        whole = Image.new("L", self.view.size)
        whole.paste(part, self._area)
        return whole

    def ripple_at(self, place: Place) -> int:
        """The most that a ripple could be there, in any picture."""
        return level_at(self._ripples, (place[0] - self._area[0], place[1] - self._area[1]))

    @cached_property
    def shades(self) -> bytes:
        """Smoothed, so that a thin ring has no holes."""
        return self.view.filter(ImageFilter.BoxBlur(_SMOOTHING)).tobytes()


def inks(view: Image.Image, inside: Image.Image, area: Area, pen: float) -> dict[bool, Ink]:
    """By whether it is upright. `pen` is the width of the widest line."""
    (left, top, right, bottom), turn = area, Image.Transpose.TRANSPOSE
    # A little more is taken, so that a fill which the area cuts through leaves no false stroke.
    reach = max(_LEAST_REACH, _reach(pen))
    more = view.crop((left - 2 * reach, top - 2 * reach, right + 2 * reach, bottom + 2 * reach))
    strokes = ImageOps.crop(strokes_only(more, reach), 2 * reach)
    upright = Ink(
        view.transpose(turn),
        inside.transpose(turn),
        strokes.transpose(turn),
        (top, left, bottom, right),
        pen,
    )
    return {False: Ink(view, inside, strokes, area, pen), True: upright}


def _long_edges(view: Image.Image, inside: Image.Image) -> Image.Image:
    edges = ImageChops.subtract(brightest_near(view, 0, 2), darkest_near(view, 0, 2))
    edges = ImageChops.darker(edges, darkest_near(inside, 0, _FRINGE))
    return brightest_near(darkest_near(edges, _LONG_EDGE // 2, 0), _LONG_EDGE // 2, 0)


def _reach(pen: float) -> int:
    return round(pen / 2) + 1


def _ridges(strokes: Image.Image, reach: int) -> Image.Image:
    """Flat strokes, each cut off at half its own strength: a pale one counts beside a black one."""
    flat = brightest_near(darkest_near(strokes, reach, 0), reach, 0)
    # The soft foot of an upright line is wide enough to pass for a flat stroke, but has no end.
    across = max(_LEAST_REACH, reach)
    flat = ImageChops.subtract(flat, brightest_near(darkest_near(flat, 0, across), 0, across))
    halves = brightest_near(flat, 0, 2).point(lambda peak: peak // 2)
    # Blur fills the paper between two close lines, but leaves a dip.
    filled = darkest_near(brightest_near(flat, 0, 2), 0, 2)
    least = ImageChops.lighter(halves, filled.point(lambda level: int(_DIP * level)))
    return ImageChops.darker(flat, above(ImageChops.subtract(flat, least), 0))


def _quantile(image: Image.Image, mask: Image.Image, share: float) -> int:
    histogram = image.histogram(mask)
    remaining = share * sum(histogram)
    for level, pixels in enumerate(histogram):
        remaining -= pixels
        if remaining <= 0:
            return level
    return 0

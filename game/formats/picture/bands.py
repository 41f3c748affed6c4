"""Cut a picture into narrow upright strips, and find the bands of ink that cross each one.

Going down a strip, ink begins at a rising edge and ends at a falling one. An edge with no partner
is the border of a filled area, and makes a band of no width.
"""

from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.formats.picture.grey import (
    WHITE,
    brightest_near,
    darkest_near,
    shifted,
    white_runs,
)

STRIP = 4  # pixels wide
WIDEST_BAND = 0.06  # of the picture's longer side

_SMOOTHING = (0.5, 0.7)  # blur radii: in strips along a line, and in pixels across it
_EDGE_SPAN = 3  # pixels over which a change of shade is measured
_FAINTEST_EDGE = 1  # grey levels that an edge must exceed, in a picture with no noise
_LOUDEST_NOISE = 4  # grey levels; true edges count as no more than this in the mean noise
_NOISE_MARGIN = 1.8  # times the noise, that an edge must exceed
_PEAK_REACH = 3  # pixels; an edge is the part of a slope over half as steep as its peak
_GHOST_REACH = 7  # pixels; compression and sharpening leave ghosts this near a strong edge
_GHOST_SHARE = 0.13  # of that edge's strength
_PARTNER_SHARE = 0.12  # of an edge's strength, that its partner must have
_FAINTEST_BORDER = 14  # grey levels; a softer border is a shadow
_FLICKER = 0.3  # of a band's strength; one that changes more along its strip is part of a letter
_CROSSING = 2  # strips to either side; a flicker that ends within them is only a crossing
_STAIR = 8  # pixels
_RIM = 4  # pixels beside the picture's own rim, which is no border of a fill
_WIDEST_AT_RIM = 10  # pixels; a wider band along the picture's rim is its margin
_ANY_IS_WHITE = bytes([0] + [WHITE] * WHITE)


class Band(NamedTuple):
    centre: float
    width: float
    strength: int  # grey levels, at its weaker edge
    facing: int = 0  # for the border of a fill: 1 if the fill lies below, -1 if above


class _Edge(NamedTuple):
    at: float
    facing: int
    strength: int


def find_bands(view: Image.Image, inside: Image.Image) -> list[list[Band]]:
    """The bands of each strip. Ink is bright in `view`, and `inside` masks the picture."""
    # Turned, so that each strip is one row of bytes.
    turn = Image.Transpose.TRANSPOSE
    strips = view.reduce((STRIP, 1)).filter(ImageFilter.BoxBlur(_SMOOTHING)).transpose(turn)
    well_inside = darkest_near(inside.reduce((STRIP, 1)).transpose(turn), _RIM, 1)
    if not well_inside.getbbox():
        return []
    rises, falls = _slopes(strips, well_inside)
    trusted = well_inside.tobytes()
    flicker = _flicker(view, well_inside)
    length = strips.width
    widest = WIDEST_BAND * max(view.size)
    found = []
    for start in range(0, len(rises), length):
        row = slice(start, start + length)
        edges = _without_stairs(sorted(_edges(rises[row], 1) + _edges(falls[row], -1)))
        bands = _paired(edges, widest, trusted[row])
        found.append([b for b in bands if flicker[start + int(b.centre)] <= _FLICKER * b.strength])
    return found


def _flicker(view: Image.Image, inside: Image.Image) -> bytes:
    """How much the shade changes along each strip, beyond noise: a lot in a row of letters."""
    smooth = view.filter(ImageFilter.BoxBlur((0, 1)))
    change = ImageChops.difference(shifted(smooth, -1, 0), shifted(smooth, 1, 0))
    strips = change.reduce((STRIP, 1)).filter(ImageFilter.BoxBlur((1, 0)))
    strips = strips.transpose(Image.Transpose.TRANSPOSE)
    floor = _noise_floor(strips, inside) + 1
    strips = brightest_near(darkest_near(strips, 0, _CROSSING), 0, _CROSSING)
    return strips.point(lambda level: max(0, round(level - floor))).tobytes()


def _noise_floor(change: Image.Image, inside: Image.Image) -> float:
    quiet = change.point(lambda level: min(level, _LOUDEST_NOISE))
    return max(_FAINTEST_EDGE, _NOISE_MARGIN * ImageStat.Stat(quiet, inside).mean[0])


def _slopes(strips: Image.Image, inside: Image.Image) -> tuple[bytes, bytes]:
    """How steeply the shade rises, and falls, at each edge. Elsewhere both are zero."""
    before, after = shifted(strips, -2, 0), shifted(strips, _EDGE_SPAN - 2, 0)
    change = ImageChops.darker(ImageChops.difference(before, after), inside)
    least = _noise_floor(change, inside)
    floor = brightest_near(change, _GHOST_REACH, 0).point(
        lambda strongest: int(max(least, _GHOST_SHARE * strongest))
    )

    def peaks(slope: Image.Image) -> bytes:
        half_peak = brightest_near(slope, _PEAK_REACH, 0).point(lambda peak: peak // 2)
        excess = ImageChops.subtract(slope, ImageChops.lighter(floor, half_peak))
        return ImageChops.darker(slope, excess.point([0] + [WHITE] * WHITE)).tobytes()

    return peaks(ImageChops.subtract(after, before)), peaks(ImageChops.subtract(before, after))


def _edges(slopes: bytes, facing: int) -> list[_Edge]:
    runs = white_runs(slopes.translate(_ANY_IS_WHITE))
    return [_Edge((start + end - 1) / 2, facing, max(slopes[start:end])) for start, end in runs]


def _without_stairs(edges: list[_Edge]) -> list[_Edge]:
    """An edge that climbs or falls in two close steps is kept once, at the steeper."""
    kept: list[_Edge] = []
    for edge in edges:
        if not kept or kept[-1].facing != edge.facing or edge.at - kept[-1].at > _STAIR:
            kept.append(edge)
        elif edge.strength > kept[-1].strength:
            kept[-1] = edge
    return kept


def _paired(edges: list[_Edge], widest: float, trusted: bytes) -> list[Band]:
    bands = []
    index = 0
    while index < len(edges):
        edge = edges[index]
        index += 1
        if index < len(edges) and _are_partners(edge, edges[index], widest, trusted):
            end = edges[index]
            strength = min(edge.strength, end.strength)
            bands.append(Band((edge.at + end.at) / 2, end.at - edge.at, strength))
            index += 1
        elif edge.strength >= _FAINTEST_BORDER and trusted[int(edge.at)] == WHITE:
            bands.append(Band(edge.at, 0, edge.strength, edge.facing))
    return bands


def _are_partners(upper: _Edge, lower: _Edge, widest: float, trusted: bytes) -> bool:
    if min(trusted[int(upper.at)], trusted[int(lower.at)]) < WHITE:
        widest = min(widest, _WIDEST_AT_RIM)
    return (
        upper.facing > lower.facing
        and lower.at - upper.at <= widest
        and upper.strength > _PARTNER_SHARE * lower.strength
        and lower.strength > _PARTNER_SHARE * upper.strength
    )

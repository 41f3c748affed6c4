"""Cut a picture into narrow upright strips, and find the bands of ink that cross each one.

Going down a strip, ink begins at a rising edge and ends at a falling one. An edge with no partner
is the border of a filled area, and makes a band of no width.
"""

import re
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.formats.picture.grey import (
    WHITE,
    brightest_near,
    darkest_near,
    shifted,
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
_FRINGE_REACH = 10  # pixels
_FRINGE_SHARE = 0.33
_RIM = 4  # pixels beside the picture's own rim, which is no border of a fill
_RUN = re.compile(rb"[^\0]+")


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
    length = strips.width
    widest = WIDEST_BAND * max(view.size)
    found = []
    for start in range(0, len(rises), length):
        row = slice(start, start + length)
        edges = sorted(_edges(rises[row], 1) + _edges(falls[row], -1))
        found.append(_paired(edges, widest, trusted[row]))
    return found


def _slopes(strips: Image.Image, inside: Image.Image) -> tuple[bytes, bytes]:
    """How steeply the shade rises, and falls, at each edge. Elsewhere both are zero."""
    before, after = shifted(strips, -2, 0), shifted(strips, _EDGE_SPAN - 2, 0)
    change = ImageChops.darker(ImageChops.difference(before, after), inside)
    noise = ImageStat.Stat(change.point(lambda level: min(level, _LOUDEST_NOISE)), inside).mean[0]
    least = max(_FAINTEST_EDGE, _NOISE_MARGIN * noise)
    floor = brightest_near(change, _GHOST_REACH, 0).point(
        lambda strongest: int(max(least, _GHOST_SHARE * strongest))
    )

    def peaks(slope: Image.Image) -> bytes:
        half_peak = brightest_near(slope, _PEAK_REACH, 0).point(lambda peak: peak // 2)
        excess = ImageChops.subtract(slope, ImageChops.lighter(floor, half_peak))
        return ImageChops.darker(slope, excess.point([0] + [WHITE] * WHITE)).tobytes()

    return peaks(ImageChops.subtract(after, before)), peaks(ImageChops.subtract(before, after))


def _edges(slopes: bytes, facing: int) -> list[_Edge]:
    return [
        _Edge((run.start() + run.end() - 1) / 2, facing, max(run[0]))
        for run in _RUN.finditer(slopes)
    ]


def _paired(edges: list[_Edge], widest: float, trusted: bytes) -> list[Band]:
    bands = []
    index = 0
    while index < len(edges):
        edge = edges[index]
        index += 1
        if index < len(edges) and _are_partners(edge, edges[index], widest):
            end = edges[index]
            strength = min(edge.strength, end.strength)
            bands.append(Band((edge.at + end.at) / 2, end.at - edge.at, strength))
            index += 1
        elif trusted[int(edge.at)] == WHITE and _is_a_border(
            edge, edges[max(0, index - 2) : index + 1]
        ):
            bands.append(Band(edge.at, 0, edge.strength, edge.facing))
    return bands


def _is_a_border(edge: _Edge, neighbours: list[_Edge]) -> bool:
    """Not the edge of a shadow, nor the fringe of colour beside a line."""
    return edge.strength >= _FAINTEST_BORDER and not any(
        abs(other.at - edge.at) <= _FRINGE_REACH and edge.strength < _FRINGE_SHARE * other.strength
        for other in neighbours
    )


def _are_partners(upper: _Edge, lower: _Edge, widest: float) -> bool:
    return (
        upper.facing > lower.facing
        and lower.at - upper.at <= widest
        and upper.strength > _PARTNER_SHARE * lower.strength
        and lower.strength > _PARTNER_SHARE * upper.strength
    )

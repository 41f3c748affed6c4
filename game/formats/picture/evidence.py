"""Judge one piece of a line by what the picture shows along it, against both of its flanks."""

import re
from enum import Enum, auto
from itertools import pairwise
from math import ceil, inf
from statistics import median
from typing import NamedTuple

from PIL import Image

from game.formats.picture.lines import LONG, Line

# Lengths, in pixels.
_FLANK = 5  # beyond a line's edge, within which its paper is sought
_STRETCH = 32  # of a line, that is taken as straight
_HAIRLINE = 1  # a gap this short is a flaw in the picture
_NOISY_HAIRLINE = 3  # the same, in a line that is not far above the noise
_SHORTEST_MINOR = 8

# Contrasts, in grey levels.
_FAINTEST = 3  # any less is not seen
_CLEAR = 5  # any less may be the grain of the paper
BOLD = 14  # enough to be measured pixel by pixel, or to be the border of a fill
_NO_GAP = 25  # this much is ink, however strong the rest
_SHADOW = 40  # a weaker border may be the edge of a shadow
_HIDEABLE = 90  # a fainter line may be matched by a mere shadow

# Shares of a contrast.
_CLEAR_IF_LONG = 0.1  # of the picture's usual one, that a piece needs in order to be clear
_CLEAR_IF_SHORT = 0.25
_GAP_SHARE = 0.3  # of the piece's own; less is a gap
_DRAWN_SHARE = 0.25  # of the piece's own, that must come from a stroke
_HIDING_SHARE = 0.8  # of the line's; flanks this inky hide it

# Shares of a length.
_LEAST_INKED = 0.7  # of a piece with a gap; any less is something else, such as a letter
_LEAST_INKED_MINOR = 0.85
_LEAST_DASHED = 0.35
_DASH_WAVER = 0.15

_STUBBY = 1.5  # line widths
_STICK = 7  # line widths; gaps that come closer together are those between words
_ENDS = 2  # gaps that a piece has if it reaches neither crossing
_QUARTERS = 4
_FEWEST_DASH_GAPS = 4

Span = tuple[float, float]


class Verdict(Enum):
    PRESENT = auto()
    ABSENT = auto()
    # The rest are doubts.
    FAINT = auto()
    GAPPED = auto()
    CRACKED = auto()  # by a gap so fine that it is likelier a slip
    DASHED = auto()
    HIDDEN = auto()
    LEANING = auto()
    BARE = auto()  # where the outline of a chequered board would be


class Judgement(NamedTuple):
    verdict: Verdict
    contrast: float = 0
    is_drawn: bool = False  # as a stroke; if not, it is only the border between two shades
    gaps: tuple[Span, ...] = ()  # the start and end of each, along the line
    is_marked: bool = False  # a disc or a ring hides an end of it


class _Cut(NamedTuple):
    """What a short cut across a line shows, in grey levels. Ink is bright."""

    stroke: int  # how far the middle stands out from both flanks
    border: int  # how far the flanks differ, if it is enough for the border of a fill
    paper: int  # the shade of the paler flank

    @property
    def contrast(self) -> int:
        return max(self.stroke, self.border)


class Ribbon:
    """The picture along a line, pulled straight: each row is one cut across the line."""

    def __init__(self, view: Image.Image, line: Line, span: Span, usual: float = 0) -> None:
        """`usual` is the strength of the picture's lines, beside which this one may be faint."""
        self._line = line
        self._start = int(span[0])
        self._reach = ceil(line.width / 2) + _FLANK
        self._image = straightened(view, line, self._start, ceil(span[1]) + 1, self._reach)
        # A short line may have been picked out of noise, so more is asked of it.
        self._is_long = line.length > LONG * max(view.size)
        share = _CLEAR_IF_LONG if self._is_long else _CLEAR_IF_SHORT
        self._clear = min(max(_CLEAR, share * usual, _CLEAR_IF_LONG * line.strength), BOLD)
        stretches = self._cuts(self._image, ceil(self._image.height / _STRETCH))
        best = max(stretches, key=lambda cut: cut.stroke)
        hiding = best.paper + _HIDING_SHARE * (best.stroke + best.border)
        self._hiding = hiding if best.stroke >= _HIDEABLE else inf

    def judge(self, start: float, end: float) -> Judgement:
        first, last = ceil(start), int(end)
        if not self._line.is_major and not self._is_plausible_minor(first, last):
            return Judgement(Verdict.ABSENT)
        if last <= first:  # the lines at its two ends touch each other
            return Judgement(Verdict.PRESENT)
        part = self._image.crop((0, first - self._start, self._image.width, last - self._start))
        quarters = self._cuts(part, _QUARTERS)
        if sum(map(self._is_hidden, quarters)) > _QUARTERS / 2:
            return Judgement(Verdict.HIDDEN)
        contrasts = sorted(cut.contrast for cut in quarters)
        contrast = median(contrasts)
        is_drawn = median(cut.stroke for cut in quarters) > _DRAWN_SHARE * contrast
        is_even_and_faint = self._line.is_major and contrast < BOLD and contrasts[-1] < _NO_GAP
        if contrast < self._clear or is_even_and_faint:
            return Judgement(self._faint_verdict(contrasts), contrast, is_drawn)
        if self._line.width and not is_drawn and contrast < _SHADOW:
            return Judgement(Verdict.FAINT if self._line.is_major else Verdict.ABSENT, contrast)
        gaps = tuple((first + low, first + high) for low, high in self._gaps(part, contrast))
        return Judgement(self._bold_verdict(gaps, first, last), contrast, is_drawn, gaps)

    def _is_plausible_minor(self, first: int, last: int) -> bool:
        """A letter has strokes too, but they are stubby, or stop well short of the lines."""
        line = self._line
        followed = min(last, line.end) - max(first, line.start)
        is_stubby = last - first < max(_SHORTEST_MINOR, _STUBBY * line.width)
        return not is_stubby and followed >= _LEAST_INKED * (last - first)

    def _faint_verdict(self, contrasts: list[int]) -> Verdict:
        """By its quarters, the weakest first: single pixels would show only noise."""
        faintest = max(_FAINTEST, _GAP_SHARE * self._clear)
        if contrasts[0] >= faintest and median(contrasts) >= self._clear:
            return Verdict.PRESENT
        is_seen = self._line.is_major and contrasts[1] >= faintest
        return Verdict.FAINT if is_seen else Verdict.ABSENT

    def _gaps(self, part: Image.Image, contrast: float) -> list[Span]:
        least = min(_GAP_SHARE * contrast, _NO_GAP) if self._line.is_major else contrast / 2
        cuts = self._cuts(part, part.height)
        is_blank = bytes(cut.contrast < least and not self._is_hidden(cut) for cut in cuts)
        flaw = _NOISY_HAIRLINE if self._is_long and least < BOLD else _HAIRLINE
        return [run.span() for run in re.finditer(b"\1+", is_blank) if len(run[0]) > flaw]

    def _bold_verdict(self, gaps: tuple[Span, ...], first: int, last: int) -> Verdict:
        if not gaps:
            return Verdict.PRESENT
        inked = 1 - sum(end - start for start, end in gaps) / (last - first)
        if _is_dashed(gaps) and inked >= _LEAST_DASHED:
            return Verdict.DASHED
        if inked < _LEAST_INKED:
            return Verdict.ABSENT
        stretch = (last - first) / len(gaps)
        if len(gaps) > _ENDS and stretch < _STICK * self._line.width:
            return Verdict.DASHED if self._line.is_major else Verdict.ABSENT
        if self._line.is_major:
            return Verdict.GAPPED
        touches_an_end = gaps[0][0] > first or gaps[-1][1] < last
        return Verdict.GAPPED if touches_an_end and inked >= _LEAST_INKED_MINOR else Verdict.ABSENT

    def _is_hidden(self, cut: _Cut) -> bool:
        return cut.paper >= self._hiding and cut.contrast < _NO_GAP

    def _cuts(self, part: Image.Image, count: int) -> list[_Cut]:
        """The part averaged into this many cuts."""
        shades = part.resize((part.width, count), Image.Resampling.BOX).tobytes()
        reach, core = self._reach, ceil(self._line.width / 4)
        cuts = []
        for start in range(0, len(shades), part.width):
            row = shades[start : start + part.width]
            one, other = min(row[:reach]), min(row[-reach:])
            paler, inkier = (one, other) if one < other else (other, one)
            # Across a fill that is inkier than itself, a line shows as a groove.
            walls = min(*row[:2], *row[-2:])
            border = max(inkier - paler, walls - min(row[reach - core : reach + core + 1]))
            border = border if border >= BOLD else 0
            cuts.append(_Cut(max(row[reach - core : reach + core + 1]) - inkier, border, paler))
        return cuts


def _is_dashed(gaps: tuple[Span, ...]) -> bool:
    """Whether the ink between the gaps comes at an even pace, unlike that of letters."""
    if len(gaps) < _FEWEST_DASH_GAPS:
        return False
    dashes = [after[0] - before[1] for before, after in pairwise(gaps)]
    usual = median(dashes)
    alike = sum(abs(dash - usual) <= _HAIRLINE + _DASH_WAVER * usual for dash in dashes)
    return alike > len(dashes) / 2


def straightened(view: Image.Image, line: Line, start: int, end: int, reach: int) -> Image.Image:
    width = 2 * reach + 1
    mesh = []
    for top, bottom in pairwise([*range(start, end, _STRETCH), end]):
        quad: list[float] = []
        for along, side in ((top, -1), (bottom, -1), (bottom, 1), (top, 1)):
            across = line.across(along) + side * width / 2
            quad += (across, along) if line.upright else (along, across)
        mesh.append(((0, top - start, width, bottom - start), quad))
    return view.transform((width, end - start), Image.Transform.MESH, mesh)

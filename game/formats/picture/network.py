"""Strokes that enclose something, and the choice of the figure among them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor
from statistics import fmean

from PIL import Image

from game.formats.picture.ink import FAINTEST
from game.formats.picture.strokes import Place, Stroke

SMALLEST_FIGURE = 0.04  # of the picture's longer side
LARGEST_LETTER = 0.25
SMALLEST_PART = 0.1  # of the main network
SLENDER = 9  # the loop of a letter is fewer stroke widths across than this
ROOMY = 4  # stroke widths between crossings
MOST_STRAYS = 40  # strokes between a figure and a frame that is part of it
MOST_CLUTTER_IN_A_PART = 0.1

Meetings = dict[Stroke, set[Stroke]]


class Network:
    """Connected strokes, each of which meets at least two of the others."""

    def __init__(self, meetings: Meetings, mask: Image.Image) -> None:
        self.meetings = meetings
        xs = [stroke.at for stroke in meetings if stroke.upright]
        ys = [stroke.at for stroke in meetings if not stroke.upright]
        self.box = min(xs), min(ys), max(xs), max(ys)
        self.narrow, self.size = sorted((max(xs) - min(xs), max(ys) - min(ys)))
        self.width = _typical((stroke.width, stroke.length) for stroke in meetings)
        self.contrast = _typical((stroke.contrast, stroke.length) for stroke in meetings)
        lengths = [stroke.length for stroke in meetings]
        self.clutter = fmean([_clutter(stroke, mask) for stroke in meetings], lengths)
        edges = [
            (end - start) / stroke.width
            for stroke, others in meetings.items()
            for start, end in pairwise(sorted(other.at for other in others))
        ]
        self.roominess = fmean(edge >= ROOMY for edge in edges)
        self.is_crisp = self.clutter <= MOST_CLUTTER_IN_A_PART and all(
            _is_inked(stroke.place(other.at), mask)
            for stroke, others in meetings.items()
            for other in others
        )
        boldness = sum(stroke.length * (3 + min(stroke.contrast, 60)) for stroke in meetings)
        self.merit: float = boldness * (len(edges) - 3) ** 0.5 * self.roominess**3

    @property
    def is_drawn(self) -> bool:
        """False for the bare rim of a panel or of a sheet of paper."""
        return self.contrast > FAINTEST

    def distance(self, place: Place) -> float:
        left, top, right, bottom = self.box
        x, y = place
        return max(0, left - x, x - right, top - y, y - bottom)

    def holds(self, other: "Network") -> bool:
        return self.distance(other.box[:2]) == self.distance(other.box[2:]) == 0

    def is_figure_in(self, side: int) -> bool:
        """The smaller a network is, the less it may look like lettering."""
        if self.size < SMALLEST_FIGURE * side or self.size < SLENDER * self.width:
            return False
        if self.size > LARGEST_LETTER * side:
            return self.roominess - 2 * self.clutter >= 0.4
        return self.is_drawn and self.is_part_beside(self) and self.narrow > SLENDER * self.width

    def is_part_beside(self, main: "Network") -> bool:
        is_small = self.size < SMALLEST_PART * main.size
        is_stout = self.narrow < SLENDER * self.width
        return (
            (self.is_crisp or (self is not main and self.size > 0.5 * main.size))
            and self.roominess >= 0.7
            and not (is_small and is_stout)
            and not ((is_small or is_stout) and self.clutter > 0.02)
        )

    def belongs_with(self, main: "Network") -> bool:
        """Inside the figure, or near it and drawn with the same pen."""
        (left, top, right, bottom), box = self.box, main.box
        gap = max(left - box[2], box[0] - right, top - box[3], box[1] - bottom)
        return main.holds(self) or (
            gap <= min(self.size, 0.5 * main.size)
            and self.is_drawn == main.is_drawn
            and abs(self.width - main.width) <= 1 + 0.3 * max(self.width, main.width)
            and abs(self.contrast - main.contrast) <= 10 + 0.3 * max(self.contrast, main.contrast)
        )

    def is_window_on(self, main: "Network", strokes: list[Stroke]) -> bool:
        """Whether it frames a page or a window, with much else in it besides the figure."""
        if not self.holds(main) or self.size < 1.5 * main.size:
            return False
        places = (stroke.place(stroke.start) for stroke in strokes)
        strays = sum(not self.distance(p) and main.distance(p) > 0.2 * main.size for p in places)
        return strays > MOST_STRAYS


def _typical(weighted: Iterable[tuple[float, float]]) -> float:
    pairs = sorted(weighted)
    left = sum(weight for _, weight in pairs) / 2
    return next(value for value, weight in pairs if (left := left - weight) <= 0)


def _is_inked(place: Place, mask: Image.Image) -> bool:
    x, y = place
    return mask.crop((x - 1, y - 1, x + 1, y + 1)).getbbox() is not None


def _clutter(stroke: Stroke, mask: Image.Image) -> float:
    """The share of a stroke's two sides that other ink touches, away from its ends."""
    inset = min(1.5 * stroke.width, stroke.length / 3)
    low, high = stroke.sides
    strips = (
        mask.crop(stroke.box(stroke.start + inset, stroke.end - inset, at, at + 1)).tobytes()
        for at in (floor(low - 2), ceil(high + 1))
    )
    return fmean(strip.count(255) / max(1, len(strip)) for strip in strips)


def shortfall(stroke: Stroke, other: Stroke) -> float:
    """How far a stroke stops short of the near side of one that lies across its way."""
    near, far = other.sides
    return max(near - stroke.end, stroke.start - far)


def meet(one: Stroke, other: Stroke) -> bool:
    slack = 1.5 + 0.2 * min(one.width, other.width)
    return shortfall(one, other) <= slack and shortfall(other, one) <= slack


def find_networks(strokes: list[Stroke], mask: Image.Image) -> list[Network]:
    """Those that are no lettering, the likeliest figure first."""
    enclosing = _without_loose(_meetings(strokes))
    lines = [s for s in enclosing if s.length > SLENDER * s.width or _clutter(s, mask) < 0.35]
    networks = [Network(group, mask) for group in _connected(_without_loose(_meetings(lines)))]
    networks.sort(key=lambda network: -network.merit)
    main = next((network for network in networks if network.is_figure_in(max(mask.size))), None)
    if not main:
        return []
    return [main, *(n for n in networks if n is not main and n.is_part_beside(main))]


def _meetings(strokes: list[Stroke]) -> Meetings:
    meetings: Meetings = {stroke: set() for stroke in strokes}
    uprights = sorted((stroke for stroke in strokes if stroke.upright), key=lambda s: s.at)
    xs = [stroke.at for stroke in uprights]
    reach = max((s.sides[1] - s.sides[0] for s in uprights), default=0) + 3
    for flat in (stroke for stroke in strokes if not stroke.upright):
        first, last = bisect_left(xs, flat.start - reach), bisect_right(xs, flat.end + reach)
        for upright in uprights[first:last]:
            if meet(flat, upright):
                meetings[flat].add(upright)
                meetings[upright].add(flat)
    return meetings


def _without_loose(meetings: Meetings) -> Meetings:
    doubtful = list(meetings)
    while doubtful:
        stroke = doubtful.pop()
        if stroke in meetings:
            places = [other.at for other in meetings[stroke]]
            if not places or max(places) - min(places) <= 1.5 * stroke.width + 2:
                for other in meetings.pop(stroke):
                    meetings[other].remove(stroke)
                    doubtful.append(other)
    return meetings


def _connected(meetings: Meetings) -> Iterator[Meetings]:
    while meetings:
        group: Meetings = {}
        todo = [next(iter(meetings))]
        while todo:
            if (stroke := todo.pop()) in meetings:
                group[stroke] = meetings.pop(stroke)
                todo.extend(group[stroke])
        yield dict(sorted(group.items(), key=lambda item: (item[0].at, item[0].start)))

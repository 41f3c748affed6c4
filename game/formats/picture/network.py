"""Strokes that enclose something, and the choice of the figure among them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property

from game.formats.picture.strokes import Stroke

SMALLEST_FIGURE = 0.04  # of the picture's longer side
SLENDER = 9  # the loop of a letter is fewer stroke widths across than this

Meetings = dict[Stroke, set[Stroke]]


class Network:
    """Connected strokes, each of which meets at least two of the others."""

    def __init__(self, meetings: Meetings) -> None:
        self.meetings = meetings
        xs = [stroke.at for stroke in meetings if stroke.upright]
        ys = [stroke.at for stroke in meetings if not stroke.upright]
        self.box = min(xs), min(ys), max(xs), max(ys)
        self.size = max(max(xs) - min(xs), max(ys) - min(ys))
        self.width = self._typical((stroke.width, stroke.length) for stroke in meetings)
        self.contrast = self._typical((stroke.contrast, stroke.length) for stroke in meetings)

    @staticmethod
    def _typical(weighted: Iterable[tuple[float, float]]) -> float:
        pairs = sorted(weighted)
        left = sum(weight for _, weight in pairs) / 2
        return next(value for value, weight in pairs if (left := left - weight) <= 0)

    @property
    def is_drawn(self) -> bool:
        """False for the bare rim of a panel or of a sheet of paper."""
        return self.contrast > 15

    @cached_property
    def merit(self) -> float:
        nodes = sum(map(len, self.meetings.values())) / 2
        return float((nodes - 3) * self.size * (10 + self.contrast))

    def resembles(self, other: "Network") -> bool:
        return (
            self.is_drawn == other.is_drawn
            and abs(self.width - other.width) <= 1 + 0.35 * max(self.width, other.width)
            and abs(self.contrast - other.contrast) <= 10 + 0.3 * max(self.contrast, other.contrast)
        )


def shortfall(stroke: Stroke, other: Stroke) -> float:
    """How far a stroke stops short of the near side of one that lies across its way."""
    near, far = other.sides
    return max(near - stroke.end, stroke.start - far)


def meet(one: Stroke, other: Stroke) -> bool:
    slack = 1.5 + 0.2 * min(one.width, other.width)
    return shortfall(one, other) <= slack and shortfall(other, one) <= slack


def find_networks(strokes: list[Stroke], side: int) -> list[Network]:
    """Those that are no lettering, the likeliest figure first."""
    networks = [
        network
        for network in map(Network, _connected(_without_loose(_meetings(strokes))))
        if network.size >= max(SMALLEST_FIGURE * side, SLENDER * network.width)
    ]
    return sorted(networks, key=lambda network: -network.merit)


def _meetings(strokes: list[Stroke]) -> Meetings:
    meetings: Meetings = {stroke: set() for stroke in strokes}
    uprights = sorted((stroke for stroke in strokes if stroke.upright), key=lambda s: s.at)
    xs = [stroke.at for stroke in uprights]
    reach = max((s.sides[1] - s.sides[0] for s in uprights), default=0) + 3
    for flat in (stroke for stroke in strokes if not stroke.upright):
        first, last = bisect_left(xs, flat.start - reach), bisect_right(xs, flat.end + reach)
        for upright in uprights[first:last]:
            if upright.start - 50 < flat.at < upright.end + 50 and meet(flat, upright):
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

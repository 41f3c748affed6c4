"""Brute force on unit edges and unit cells. Shares no code with the engine."""

from itertools import combinations

from hypothesis import strategies as st

from tests.shapes import frame

SIZE = 6


def unit_edges(segments):
    edges = set()
    for x1, y1, x2, y2 in segments:
        edges |= {(x, y1, "-") for x in range(min(x1, x2), max(x1, x2))}
        edges |= {(x1, y, "|") for y in range(min(y1, y2), max(y1, y2))}
    return edges


def boxes(segments):
    edges = unit_edges(segments)
    xs = sorted({x for s in segments for x in s[0::2]})
    ys = sorted({y for s in segments for y in s[1::2]})
    return {
        (x1, y1, x2, y2)
        for x1, x2 in combinations(xs, 2)
        for y1, y2 in combinations(ys, 2)
        if unit_edges(frame(x1, y1, x2, y2)) <= edges
    }


def regions(segments):
    """Enclosed areas as sets of unit cells, by flood fill."""
    edges = unit_edges(segments)
    span = range(-1, max((n for s in segments for n in s), default=0) + 1)
    unseen = {(x, y) for x in span for y in span}
    areas = set()
    while unseen:
        area, todo = set(), [unseen.pop()]
        while todo:
            x, y = cell = todo.pop()
            area.add(cell)
            for beside, wall in [
                ((x + 1, y), (x + 1, y, "|")),
                ((x - 1, y), (x, y, "|")),
                ((x, y + 1), (x, y + 1, "-")),
                ((x, y - 1), (x, y, "-")),
            ]:
                if beside in unseen and wall not in edges:
                    unseen.remove(beside)
                    todo.append(beside)
        if (-1, -1) not in area:
            areas.add(frozenset(area))
    return areas


def cells(tiles):
    return frozenset(
        (x, y) for x1, y1, x2, y2 in tiles for x in range(x1, x2) for y in range(y1, y2)
    )


_at = st.integers(0, SIZE)
_pieces = st.one_of(
    st.builds(lambda y, a, b: [(a, y, b, y)], _at, _at, _at),
    st.builds(lambda x, a, b: [(x, a, x, b)], _at, _at, _at),
    st.builds(frame, _at, _at, _at, _at),
)
figures = st.lists(_pieces, min_size=2, max_size=8).map(lambda ps: [s for p in ps for s in p])

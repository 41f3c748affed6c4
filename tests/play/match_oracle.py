"""Match by other means. It shares no code with the game, and knows a corner as its (x, y).

Each rectangle joins its two pairs of opposite corners. The side to play has a forced win exactly
when the ball's corner lies in every maximum matching of the corners in play.
"""

from functools import cache
from typing import NamedTuple

import networkx

from tests import oracle


@cache
def graph_of(figure):
    """The brute force works on unit edges, so it is given each coordinate's rank."""
    xs = sorted({x for segment in figure.segments for x in segment[0::2]})
    ys = sorted({y for segment in figure.segments for y in segment[1::2]})
    ranked = [
        (xs.index(x1), ys.index(y1), xs.index(x2), ys.index(y2))
        for x1, y1, x2, y2 in figure.segments
    ]
    graph = networkx.Graph()
    for left, top, right, bottom in oracle.boxes(ranked):
        graph.add_edge((xs[left], ys[top]), (xs[right], ys[bottom]))
        graph.add_edge((xs[right], ys[top]), (xs[left], ys[bottom]))
    return graph


def place(corner):
    return corner.x, corner.y


class View(NamedTuple):
    graph: networkx.Graph
    ball: tuple
    free: frozenset

    @property
    def shots(self):
        return self.free.intersection(self.graph[self.ball])

    def after(self, shot):
        return View(self.graph, shot, self.free - {shot})

    @property
    def wins(self):
        return self._most_pairs(self.free | {self.ball}) > self._most_pairs(self.free)

    def _most_pairs(self, corners):
        among = networkx.Graph(self.graph.subgraph(corners))
        return len(networkx.max_weight_matching(among, maxcardinality=True))

    @property
    def winning_shots(self):
        return {shot for shot in self.shots if not self.after(shot).wins}

    def wins_within(self, shots):
        return shots > 0 and any(
            all(after.after(reply).wins_within(shots - 1) for reply in after.shots)
            for after in map(self.after, self.shots)
        )

    def has_depth(self, shots):
        return self.wins_within(shots) and not self.wins_within(shots - 1)

    @property
    def tightest_shots(self):
        ways_out = {shot: len(self.after(shot).shots) for shot in self.shots}
        return {shot for shot in ways_out if ways_out[shot] == min(ways_out.values())}

    @property
    def falls_to_the_rule(self):
        return bool(self.shots) and all(
            after.after(reply).falls_to_the_rule
            for after in map(self.after, self.tightest_shots)
            for reply in after.shots
        )

    @property
    def is_a_trap(self):
        return self.tightest_shots.isdisjoint(self.winning_shots)

    @property
    def has_a_decoy(self):
        """A corner in play that is out of line with the ball, but makes no rectangle with it."""
        return any(x != self.ball[0] and y != self.ball[1] for x, y in self.free - self.shots)


def view_of(position):
    graph = graph_of(position.court.figure)
    return View(graph, place(position.ball), frozenset(map(place, position.free)))

"""Where each arrow takes the keyboard cursor, such that every region can be reached."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise

from game.puzzle import Figure
from game.puzzle.geometry import Box, bounding
from game.puzzle.normalize import completion
from game.puzzle.regions import Region

Direction = tuple[int, int]
Tile = tuple[int, int, int, int]  # in ranks of the figure's xs and ys
Moves = list[dict[Direction, int]]

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)


def cursor_moves(figure: Figure) -> Moves:
    """For each region by number, the region that lies in each direction."""
    x, y = ({value: rank for rank, value in enumerate(axis)} for axis in (figure.xs, figure.ys))
    shapes = [[(x[a], y[b], x[c], y[d]) for a, b, c, d in r.tiles] for r in figure.regions]
    moves: Moves = [{} for _ in shapes]
    for direction in (LEFT, RIGHT, UP, DOWN):
        turned = [[_facing_right(tile, direction) for tile in tiles] for tiles in shapes]
        for number, target in _rightward(turned).items():
            moves[number][direction] = target
    if not _all_connected(moves):
        # Rare, among rings and islands: left and right then visit every region in order.
        order = sorted(range(len(shapes)), key=lambda number: shapes[number][0])
        for before, after in pairwise(order):
            moves[before][RIGHT], moves[after][LEFT] = after, before
    return moves


def _facing_right(tile: Tile, direction: Direction) -> Tile:
    x1, y1, x2, y2 = tile if direction[0] else (tile[1], tile[0], tile[3], tile[2])
    return (x1, y1, x2, y2) if sum(direction) > 0 else (-x2, y1, -x1, y2)


def _rightward(shapes: Sequence[Sequence[Tile]]) -> dict[int, int]:
    starting: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
    for number, tiles in enumerate(shapes):
        for x1, y1, _, y2 in tiles:
            starting[x1].append((y1, y2, number))
    edges = sorted(starting)
    for column in starting.values():
        column.sort()
    targets = {}
    for number, tiles in enumerate(shapes):
        middle = tiles[0][1] + tiles[0][3]  # doubled, to stay whole
        touching = [
            (abs(y1 + y2 - middle), y1, other)
            for _, top, right, bottom in tiles
            for y1, y2, other in starting.get(right, ())
            if y1 < bottom and top < y2 and other != number
        ]
        if not touching:
            touching = _across_a_gap(max(tile[2] for tile in tiles), middle, edges, starting)
        if touching:
            targets[number] = min(touching)[-1]
    return targets


def _across_a_gap(
    right: int, middle: int, edges: list[int], starting: dict[int, list[tuple[int, int, int]]]
) -> list[tuple[int, int, int]]:
    """Candidates among the next few columns of tiles, those most in line first."""
    candidates = []
    for edge in edges[bisect_left(edges, right) :][:4]:
        level = bisect_left(starting[edge], middle, key=lambda tile: tile[0] + tile[1])
        for y1, y2, other in starting[edge][max(0, level - 1) : level + 1]:
            candidates.append((2 * abs(y1 + y2 - middle) + edge, y1, other))
    return candidates


def _all_connected(moves: Moves) -> bool:
    forward = [set(targets.values()) for targets in moves]
    backward: list[set[int]] = [set() for _ in moves]
    for number, targets in enumerate(forward):
        for target in targets:
            backward[target].add(number)
    for links in (forward, backward):
        seen, frontier = {0}, {0}
        while frontier := {n for number in frontier for n in links[number]} - seen:
            seen |= frontier
        if len(seen) < len(moves):
            return False
    return True


def stretched(figure: Figure, regions: Collection[Region], direction: Direction) -> set[Region]:
    """The next rectangle that holds these regions and reaches further that way; or none."""
    sides = list(bounding(region.box for region in regions))
    axis, onward = abs(direction[1]), sum(direction) > 0
    values, side = (figure.xs, figure.ys)[axis], axis + 2 * onward
    beyond = bisect_left(values, sides[side]) + sum(direction)
    if not 0 <= beyond < len(values):
        return set()
    sides[side] = values[beyond]
    grown = set(completion(figure, Box(*sides)))
    return grown if grown > set(regions) else set()

"""Where each arrow takes the keyboard cursor, such that every region can be reached."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.puzzle import Figure
from game.puzzle.geometry import Number, bounding
from game.puzzle.normalize import completion
from game.puzzle.regions import Region

Direction = tuple[int, int]
Moves = list[dict[Direction, int]]

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
COLUMNS_SEARCHED = 4  # beyond a gap in the figure


class _Tile(NamedTuple):
    """Part of a region, measured in ranks of the figure's xs and ys."""

    left: int
    top: int
    right: int
    bottom: int


class _Side(NamedTuple):
    """The left side of a tile, by which a cursor moving right enters its region."""

    top: int
    bottom: int
    region: int


class _Candidate(NamedTuple):
    """A region to move to. The least is the best."""

    distance: int
    top: int
    region: int


def cursor_moves(figure: Figure) -> Moves:
    """For each region by number, the region that lies in each direction."""
    shapes = _shapes(figure)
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


def _shapes(figure: Figure) -> list[list[_Tile]]:
    """The tiles of each region."""
    column = {x: rank for rank, x in enumerate(figure.xs)}
    row = {y: rank for rank, y in enumerate(figure.ys)}
    return [
        [_Tile(column[x1], row[y1], column[x2], row[y2]) for x1, y1, x2, y2 in region.tiles]
        for region in figure.regions
    ]


def _facing_right(tile: _Tile, direction: Direction) -> _Tile:
    """The tile, reflected so that the direction points right. One search then serves all four."""
    if direction in (UP, DOWN):
        tile = _Tile(tile.top, tile.left, tile.bottom, tile.right)
    if direction in (LEFT, UP):
        tile = _Tile(-tile.right, tile.top, -tile.left, tile.bottom)
    return tile


def _middle(part: _Tile | _Side) -> int:
    """Doubled, to stay whole."""
    return part.top + part.bottom


def _rightward(shapes: Sequence[Sequence[_Tile]]) -> dict[int, int]:
    """For each region that has any to its right, the one most in line with it."""
    sides_at: dict[int, list[_Side]] = defaultdict(list)
    for number, tiles in enumerate(shapes):
        for tile in tiles:
            sides_at[tile.left].append(_Side(tile.top, tile.bottom, number))
    for sides in sides_at.values():
        sides.sort()
    columns = sorted(sides_at)
    targets = {}
    for number, tiles in enumerate(shapes):
        candidates = _touching(number, tiles, sides_at) or _across_a_gap(tiles, columns, sides_at)
        if candidates:
            targets[number] = min(candidates).region
    return targets


def _touching(
    region: int, tiles: Sequence[_Tile], sides_at: dict[int, list[_Side]]
) -> list[_Candidate]:
    middle = _middle(tiles[0])
    candidates = []
    for tile in tiles:
        for side in sides_at.get(tile.right, ()):
            if side.top < tile.bottom and tile.top < side.bottom and side.region != region:
                candidates.append(_Candidate(abs(_middle(side) - middle), side.top, side.region))
    return candidates


def _across_a_gap(
    tiles: Sequence[_Tile], columns: list[int], sides_at: dict[int, list[_Side]]
) -> list[_Candidate]:
    """In each of the next few columns, the sides just above and just below the region's middle."""
    middle = _middle(tiles[0])
    first = bisect_left(columns, max(tile.right for tile in tiles))
    candidates: list[_Candidate] = []
    for column in columns[first : first + COLUMNS_SEARCHED]:
        if candidates and min(candidates).distance < column:
            break  # even a side in line would be further
        sides = sides_at[column]
        below = bisect_left(sides, middle, key=_middle)
        for side in sides[max(0, below - 1) : below + 1]:
            distance = 2 * abs(_middle(side) - middle) + column
            candidates.append(_Candidate(distance, side.top, side.region))
    return candidates


def _all_connected(moves: Moves) -> bool:
    """Whether the first region leads to all the others, and they all lead back to it."""
    forward = [set(targets.values()) for targets in moves]
    backward: list[set[int]] = [set() for _ in moves]
    for number, targets in enumerate(forward):
        for target in targets:
            backward[target].add(number)
    return _first_reaches_all(forward) and _first_reaches_all(backward)


def _first_reaches_all(links: Sequence[set[int]]) -> bool:
    seen = {0}
    waiting = [0]
    while waiting:
        fresh = links[waiting.pop()] - seen
        seen |= fresh
        waiting += fresh
    return len(seen) == len(links)


def stretched(figure: Figure, regions: Collection[Region], direction: Direction) -> set[Region]:
    """The next rectangle that holds these regions and reaches further that way; or none."""
    box = bounding(region.box for region in regions)
    # Where the figure ends, a side stays as it is.
    if direction == LEFT:
        wider = box._replace(x1=_next_value(figure.xs, box.x1, -1))
    elif direction == RIGHT:
        wider = box._replace(x2=_next_value(figure.xs, box.x2, 1))
    elif direction == UP:
        wider = box._replace(y1=_next_value(figure.ys, box.y1, -1))
    else:
        wider = box._replace(y2=_next_value(figure.ys, box.y2, 1))
    if wider == box:
        return set()
    grown = set(completion(figure, wider))
    return grown if grown > set(regions) else set()


def _next_value(values: Sequence[Number], value: Number, step: int) -> Number:
    index = bisect_left(values, value) + step
    return values[index] if 0 <= index < len(values) else value

"""Endless figures: an outline of some kind, then walls until the count suits the level.

Integers only, and no dependence on set order: a level and a seed give one figure everywhere.
"""

from itertools import accumulate, count, islice
from typing import NamedTuple

from game.puzzle.count import count_rectangles
from game.puzzle.dice import Dice
from game.puzzle.figure import Figure
from game.puzzle.lattice import Block, Lattice, Piece, Symmetry, cells_of


class Level(NamedTuple):
    fewest: int
    most: int
    width: int
    height: int
    compound_percent: int  # the least share of rectangles that take more than one region


_LEVELS = {
    1: Level(3, 6, 5, 4, 15),
    2: Level(7, 10, 5, 4, 25),
    3: Level(11, 14, 6, 4, 36),
    4: Level(15, 19, 6, 4, 45),
    5: Level(20, 25, 7, 4, 50),
    6: Level(26, 31, 7, 5, 54),
    7: Level(32, 37, 8, 5, 58),
    8: Level(38, 43, 8, 5, 61),
    9: Level(44, 49, 8, 6, 64),
    10: Level(50, 90, 9, 6, 68),
}
LEVELS = tuple(_LEVELS)
WALL_TRIES = 24
TRIES_PER_KIND = 8
THINNEST = 6  # no region is longer than this many times its width


def band(level: int) -> range:
    return range(_LEVELS[level].fewest, _LEVELS[level].most + 1)


def generate(level: int, seed: int) -> Figure:
    rules, dice = _LEVELS[level], Dice(level, seed)
    while True:
        # Staying with a kind keeps the fussier kinds from being crowded out.
        kind = dice.pick((_court, _junctions, _frames, _steps))
        for _ in range(TRIES_PER_KIND):
            lattice = kind(dice, rules.width + dice.between(-1, 1), rules.height)
            total = _add_walls(lattice, dice, rules, crossing_percent=20 + 3 * level)
            if total in band(level):
                figure = _to_scale(lattice, dice)
                if _looks_right(figure, total, rules):
                    return figure


def distinct_figures(
    level: int, seed: int, how_many: int, squares: bool | None = None
) -> list[Figure]:
    """Figures from consecutive seeds, passing over repeats and any with none of the kind wanted."""
    seen: set[Figure] = set()

    def is_fresh(figure: Figure) -> bool:
        fresh = figure not in seen
        seen.add(figure)
        return fresh and count_rectangles(figure, squares=squares) > 0

    return list(islice(filter(is_fresh, (generate(level, s) for s in count(seed))), how_many))


def _framed(width: int, height: int, symmetry: Symmetry) -> Lattice:
    lattice = Lattice(width, height, symmetry)
    lattice.add_silhouette([(0, 0, width, height)])
    return lattice


def _court(dice: Dice, width: int, height: int) -> Lattice:
    symmetry = dice.pick((Symmetry.BOTH, Symmetry.BOTH, Symmetry.MIRROR))
    return _framed(width + width % 2, height + height % 2, symmetry)


def _junctions(dice: Dice, width: int, height: int) -> Lattice:
    return _framed(width, height, _pick_symmetry(dice, height, Symmetry.HALF_TURN))


def _pick_symmetry(dice: Dice, height: int, *options: Symmetry) -> Symmetry:
    """A small figure can be lopsided and look meant; a large one mostly looks scribbled."""
    return Symmetry.NONE if dice.chance(40 if height < 5 else 10) else dice.pick(options)


def _frames(dice: Dice, width: int, height: int) -> Lattice:
    symmetry = _pick_symmetry(dice, height, Symmetry.MIRROR, Symmetry.HALF_TURN)
    lattice = Lattice(width + 1, height + 1, symmetry)
    placed: set[Block] = set()
    wanted = dice.between(2, 3) + (width > 6)
    for _ in range(60):
        wide, tall = dice.between(3, width), dice.between(2, height)
        x, y = dice.between(0, width + 1 - wide), dice.between(0, height + 1 - tall)
        block = x, y, x + wide, y + tall
        images = set(lattice.images(block))
        others = (placed | images) - {block}
        touching = not others or any(cells_of(block) & cells_of(o) for o in placed or others)
        if block not in placed and touching and all(_stand_clear(block, o) for o in others):
            lattice.add_frame(block)
            placed |= images
            if len(placed) >= wanted:
                break
    return lattice


def _stand_clear(one: Block, other: Block) -> bool:
    """Whether two frames cross cleanly or keep apart, with no sides along each other."""
    apart = one[0] > other[2] or other[0] > one[2] or one[1] > other[3] or other[1] > one[3]
    return apart or not ({*one[0::2]} & {*other[0::2]} or {*one[1::2]} & {*other[1::2]})


def _steps(dice: Dice, width: int, height: int) -> Lattice:
    symmetry = _pick_symmetry(dice, height, Symmetry.MIRROR, Symmetry.HALF_TURN, Symmetry.BOTH)
    lattice = Lattice(width, height, symmetry)
    centred = symmetry in (Symmetry.MIRROR, Symmetry.BOTH)
    doubled = symmetry in (Symmetry.BOTH, Symmetry.HALF_TURN)
    room_x, room_y = (width - 1) // 2, (height - 1) // 2 if doubled else height - 1
    steps = dice.between(1, min(room_x, room_y))
    run = dice.between(1, room_x // steps + (not centred and steps == 1))
    rise = dice.between(1, room_y // steps)
    lattice.add_silhouette(
        (
            (steps - step) * run,
            step * rise,
            width - (steps - step) * run * centred,
            height - steps * rise * doubled,
        )
        for step in range(steps + 1)
    )
    return lattice


def _add_walls(lattice: Lattice, dice: Dice, rules: Level, crossing_percent: int) -> int:
    """Draw walls from line to line, so that none has a loose end. Returns the count."""
    target = dice.between(rules.fewest, (rules.fewest + 3 * rules.most) // 4)
    total = lattice.count_with(set())
    candidates = lattice.open_pieces()
    for _ in range(WALL_TRIES):
        if total >= target or not candidates:
            break
        # Two throws, keeping the roomier: large empty rooms get divided first.
        walls = []
        for piece in (dice.pick(candidates), dice.pick(candidates)):
            start, end = (
                lattice.reach(piece, step, dice.chance(crossing_percent) * dice.between(1, 3))
                for step in (-1, 1)
            )
            walls.append((_elbow_room(lattice, piece), piece.upright, piece.at, start, end))
        wall = lattice.wall(*max(walls)[1:])
        if (with_wall := lattice.count_with(wall)) <= rules.most:
            lattice.drawn |= wall
            total = with_wall
            candidates = [piece for piece in candidates if piece not in wall]
    return total


def _elbow_room(lattice: Lattice, piece: Piece) -> int:
    """How wide the room is that a wall through this piece would divide."""
    width = 0
    for step in (-1, 1):
        at = piece.at
        while Piece(piece.upright, at, piece.start) not in lattice.drawn:
            at += step
            width += 1
    return width


def _to_scale(lattice: Lattice, dice: Dice) -> Figure:
    """Give the lattice uneven, but symmetric, spacing."""

    def spacing(cells: int) -> list[int]:
        half = [dice.pick((2, 3, 3)) for _ in range((cells + 1) // 2)]
        return list(accumulate(half + half[: cells // 2][::-1], initial=0))

    xs, ys = spacing(lattice.width), spacing(lattice.height)
    left = xs[min(x for x, _ in lattice.inside)]
    top = ys[min(y for _, y in lattice.inside)]
    xs, ys = [x - left for x in xs], [y - top for y in ys]
    return Figure(
        (xs[at], ys[start], xs[at], ys[start + 1])
        if upright
        else (xs[start], ys[at], xs[start + 1], ys[at])
        for upright, at, start in lattice.drawn
    )


def _looks_right(figure: Figure, total: int, rules: Level) -> bool:
    regions = figure.regions
    single = sum(len(region.tiles) == 1 for region in regions)
    sides = (sorted((r.box.x2 - r.box.x1, r.box.y2 - r.box.y1)) for r in regions)
    largest, whole = max(r.area for r in regions), sum(r.area for r in regions)
    return (
        100 * (total - single) >= rules.compound_percent * total
        and all(long <= THINNEST * short for short, long in sides)
        and largest * len(regions) <= 4 * whole
        and figure.box.y2 <= figure.box.x2 <= 3 * figure.box.y2
        and min(len(figure.xs), len(figure.ys)) > 2  # not a plain strip
    )

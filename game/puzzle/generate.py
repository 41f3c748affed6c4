"""Endless figures: an outline of some kind, then walls until the count suits the level.

Integers only, and no dependence on set order: a level and a seed give one figure everywhere.
That figure depends on the order of the throws of the dice, so none may be moved or skipped.
"""

from itertools import accumulate
from typing import NamedTuple

from game.puzzle.count import count_rectangles
from game.puzzle.dice import Dice
from game.puzzle.figure import Figure
from game.puzzle.geometry import Box
from game.puzzle.lattice import Block, Lattice, Piece, Symmetry, Wall, cells_of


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
LARGEST_REGION = 4  # times the mean area of a region
WIDEST_FIGURE = 3  # times its height
FRAME_TRIES = 60
SMALL_HEIGHT = 4  # cells; up to here a figure is more often left without symmetry
ROOMY_WIDTH = 7  # cells; from here there is room for one more frame


def band(level: int) -> range:
    """The numbers of rectangles that a figure of this level may have."""
    return range(_LEVELS[level].fewest, _LEVELS[level].most + 1)


def generate(level: int, seed: int) -> Figure:
    rules, dice = _LEVELS[level], Dice(level, seed)
    while True:
        # Staying with a kind keeps the fussier kinds from being crowded out.
        kind = dice.pick((_court, _junctions, _frames, _staircase))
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
    figures: list[Figure] = []
    while len(figures) < how_many:
        figure = generate(level, seed)
        if figure not in figures and count_rectangles(figure, squares=squares) > 0:
            figures.append(figure)
        seed += 1
    return figures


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
    """One of the options, or at times none: that suits a small figure better than a large one."""
    lopsided_percent = 40 if height <= SMALL_HEIGHT else 10
    if dice.chance(lopsided_percent):
        return Symmetry.NONE
    return dice.pick(options)


def _frames(dice: Dice, width: int, height: int) -> Lattice:
    symmetry = _pick_symmetry(dice, height, Symmetry.MIRROR, Symmetry.HALF_TURN)
    lattice = Lattice(width + 1, height + 1, symmetry)
    placed: set[Block] = set()
    wanted = dice.between(2, 3)
    if width >= ROOMY_WIDTH:
        wanted += 1
    for _ in range(FRAME_TRIES):
        wide, tall = dice.between(3, width), dice.between(2, height)
        x, y = dice.between(0, width + 1 - wide), dice.between(0, height + 1 - tall)
        block = x, y, x + wide, y + tall
        images = set(lattice.images(block))
        others = (placed | images) - {block}
        # The figure stays in one piece. The first frame has only its own images to hold on to.
        anchors = placed or others
        connected = not anchors or any(cells_of(block) & cells_of(anchor) for anchor in anchors)
        if block not in placed and connected and all(_stand_clear(block, o) for o in others):
            lattice.add_frame(block)
            placed |= images
            if len(placed) >= wanted:
                break
    return lattice


def _stand_clear(one: Block, other: Block) -> bool:
    """Whether two frames cross cleanly or keep apart, with no sides along each other."""
    left, top, right, bottom = one
    x1, y1, x2, y2 = other
    apart = left > x2 or x1 > right or top > y2 or y1 > bottom
    aligned = left in (x1, x2) or right in (x1, x2) or top in (y1, y2) or bottom in (y1, y2)
    return apart or not aligned


def _staircase(dice: Dice, width: int, height: int) -> Lattice:
    symmetry = _pick_symmetry(dice, height, Symmetry.MIRROR, Symmetry.HALF_TURN, Symmetry.BOTH)
    lattice = Lattice(width, height, symmetry)
    stepped_right = symmetry in (Symmetry.MIRROR, Symmetry.BOTH)
    stepped_below = symmetry in (Symmetry.BOTH, Symmetry.HALF_TURN)
    room_x = (width - 1) // 2
    room_y = (height - 1) // 2 if stepped_below else height - 1
    steps = dice.between(1, min(room_x, room_y))
    longest_run = room_x // steps
    if steps == 1 and not stepped_right:
        longest_run += 1
    run = dice.between(1, longest_run)
    rise = dice.between(1, room_y // steps)
    bottom = height - steps * rise if stepped_below else height
    blocks = []
    for step in range(steps + 1):
        inset = (steps - step) * run
        right = width - inset if stepped_right else width
        blocks.append((inset, step * rise, right, bottom))
    lattice.add_silhouette(blocks)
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
        choices = []
        for piece in (dice.pick(candidates), dice.pick(candidates)):
            start = lattice.wall_end(piece, -1, _lines_to_cross(dice, crossing_percent))
            end = lattice.wall_end(piece, 1, _lines_to_cross(dice, crossing_percent))
            choices.append((_room_width(lattice, piece), Wall(piece.upright, piece.at, start, end)))
        _, wall = max(choices)
        pieces = lattice.pieces_of(wall)
        with_wall = lattice.count_with(pieces)
        if with_wall <= rules.most:
            lattice.drawn |= pieces
            total = with_wall
            candidates = [piece for piece in candidates if piece not in pieces]
    return total


def _lines_to_cross(dice: Dice, crossing_percent: int) -> int:
    crosses = dice.chance(crossing_percent)
    lines = dice.between(1, 3)  # thrown even if unused: every later throw depends on it
    return lines if crosses else 0


def _room_width(lattice: Lattice, piece: Piece) -> int:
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
        mirrored = reversed(half[: cells // 2])  # a middle cell is not repeated
        return list(accumulate([*half, *mirrored], initial=0))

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
    compound = total - sum(len(region.tiles) == 1 for region in regions)
    areas = [region.area for region in regions]
    _, _, width, height = figure.box
    is_strip = len(figure.xs) <= 2 or len(figure.ys) <= 2
    return (
        100 * compound >= rules.compound_percent * total
        and not any(_is_sliver(region.box) for region in regions)
        and max(areas) * len(areas) <= LARGEST_REGION * sum(areas)
        and height <= width <= WIDEST_FIGURE * height
        and not is_strip
    )


def _is_sliver(box: Box) -> bool:
    short, long = sorted((box.x2 - box.x1, box.y2 - box.y1))
    return long > THINNEST * short

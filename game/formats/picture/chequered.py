"""A board of alternating cells, whose lines are missing or are hidden by its dark cells."""

from collections.abc import Iterator
from itertools import pairwise, product
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from game.formats.picture.blobs import find_blobs
from game.formats.picture.ink import gradient
from game.formats.picture.strokes import Place, Stroke

SIDE = 400  # cells are sought in a copy about this large
FEWEST_CELLS = 3  # along each side
MOST_CELLS = 20  # any finer is the pattern that stands for transparency
SMALLEST_BOARD = 0.15  # of the picture's longer side
FAINTEST_EDGE = 20  # grey levels
MOST_PATCHES = 2500


class Cell(NamedTuple):
    x: float
    y: float
    width: int
    height: int

    def is_beside(self, other: "Cell") -> bool:
        """Of like size, and next to it along a side or at a corner."""
        return (
            abs(self.x - other.x) < 1.9 * self.width
            and abs(self.y - other.y) < 1.9 * self.height
            and 0.7 < self.width / other.width < 1.43
            and 0.7 < self.height / other.height < 1.43
        )


class Chequerboard(NamedTuple):
    xs: list[float]
    ys: list[float]
    marked: list[Place]  # cells with something drawn in them

    @property
    def cell(self) -> float:
        return min(self.xs[1] - self.xs[0], self.ys[1] - self.ys[0])

    @property
    def strokes(self) -> list[Stroke]:
        return [
            Stroke(upright, at, ends[0], ends[-1], 2, 255, at, at)
            for upright, ats, ends in ((True, self.xs, self.ys), (False, self.ys, self.xs))
            for at in ats
        ]

    def has_line(self, stroke: Stroke) -> bool:
        ats = self.xs if stroke.upright else self.ys
        return any(abs(stroke.at - at) < 0.15 * self.cell for at in ats)


def find_board(grey: Image.Image) -> Chequerboard | None:
    factor = max(1, round(max(grey.size) / SIDE))
    small = grey.reduce(factor)
    edges = gradient(small).point(lambda level: 255 * (level > FAINTEST_EDGE))
    cells = max(_groups(_cells(edges)), key=len, default=[])
    if len(cells) < FEWEST_CELLS**2 // 2:
        return None
    xs = _lines([cell.x for cell in cells], min(cell.width for cell in cells))
    ys = _lines([cell.y for cell in cells], min(cell.height for cell in cells))
    if not xs or not ys or max(xs[-1] - xs[0], ys[-1] - ys[0]) < SMALLEST_BOARD * max(small.size):
        return None
    middles = {
        (column, row): (*_middle(left, right), *_middle(top, bottom))
        for (column, (left, right)), (row, (top, bottom)) in product(
            enumerate(pairwise(xs)), enumerate(pairwise(ys))
        )
    }
    boxes = {key: (x1, y1, x2, y2) for key, (x1, x2, y1, y2) in middles.items()}
    shades = {key: ImageStat.Stat(small.crop(box)).median[0] for key, box in boxes.items()}
    if not _alternates(shades) or not _is_whole(edges, xs, ys):
        return None
    marked = [
        (factor * (box[0] + box[2]) / 2, factor * (box[1] + box[3]) / 2)
        for box in boxes.values()
        if ImageStat.Stat(edges.crop(box)).mean[0] > 12
    ]
    return Chequerboard([factor * x for x in xs], [factor * y for y in ys], marked)


def _cells(edges: Image.Image) -> list[Cell]:
    """Patches of one shade that fill most of their box."""
    cells = []
    for blob in find_blobs(ImageChops.invert(edges)):
        left, top, right, bottom = blob.box
        width, height = right - left, bottom - top
        if min(width, height) >= 6 and blob.area > 0.6 * width * height:
            cells.append(Cell((left + right) / 2, (top + bottom) / 2, width, height))
    return cells[:MOST_PATCHES]


def _groups(cells: list[Cell]) -> Iterator[list[Cell]]:
    rest = set(cells)
    for first in cells:
        if first in rest:
            rest.remove(first)
            group = [first]
            for cell in group:
                near = sorted(filter(cell.is_beside, rest))
                rest.difference_update(near)
                group.extend(near)
            yield group


def _lines(centres: list[float], size: int) -> list[float]:
    """The borders of the rows or columns that these centres lie in; none unless they are even."""
    rows: list[list[float]] = []
    for centre in sorted(centres):
        if not rows or centre - rows[-1][-1] > size / 3:
            rows.append([])
        rows[-1].append(centre)
    if not FEWEST_CELLS <= len(rows) <= MOST_CELLS:
        return []
    middles = [median(row) for row in rows]
    step = (middles[-1] - middles[0]) / (len(rows) - 1)
    if any(abs(after - before - step) > 0.5 + 0.06 * step for before, after in pairwise(middles)):
        return []
    return [fmean(middles) + (n - len(rows) / 2) * step for n in range(len(rows) + 1)]


def _middle(start: float, end: float) -> tuple[int, int]:
    return round(start + (end - start) / 4), round(end - (end - start) / 4)


def _alternates(shades: dict[tuple[int, int], int]) -> bool:
    steps: list[int] = [
        (shade - shades[beside]) * (-1) ** (column + row)
        for (column, row), shade in shades.items()
        for beside in ((column + 1, row), (column, row + 1))
        if beside in shades
    ]
    return min(steps) > FAINTEST_EDGE or max(steps) < -FAINTEST_EDGE


def _is_whole(edges: Image.Image, xs: list[float], ys: list[float]) -> bool:
    """False if the outline skips some cells of a shade but not others, as at a cut corner."""
    outlined: tuple[list[bool], list[bool]] = [], []
    turned = edges.transpose(Image.Transpose.TRANSPOSE)
    for mask, along, across in ((edges, xs, ys), (turned, ys, xs)):
        reach = (across[1] - across[0]) / 4
        for row, at in ((0, across[0]), (len(across) - 2, across[-1])):
            for column, span in enumerate(pairwise(along)):
                start, end = _middle(*span)
                side = mask.crop((start, at - reach, end, at + reach))
                outlined[(row + column) % 2].append(side.getbbox() is not None)
    # A faint outline comes and goes, but a cut corner leaves only a few sides bare.
    return not any(0.6 < fmean(sides) < 1 for sides in outlined)

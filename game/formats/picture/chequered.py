"""A board of alternating cells, on which the pieces of a game may hide much of the lines."""

from itertools import pairwise, product
from math import isclose
from statistics import median

from PIL import Image

from game.formats.picture.evidence import Judgement, Verdict
from game.formats.picture.lines import Line
from game.formats.picture.pieces import Piece, by_crossing
from game.formats.picture.shapes import Shape

_FEWEST_CELLS = 3  # along each side
_LONG = 0.6  # of the board's side; a shorter line is part of something on the board
_MOST_ROWS_ADDED = 6
_SMALLEST_CELL = 10  # pixels
_UNEVENNESS = 0.1  # of a cell
_THICKEST = 0.03  # of the board's side
_INSET = 0.17  # of a cell: its shade is taken this far in, clear of lines and of what stands on it
_FAINTEST_CHEQUER = 20  # grey levels between neighbouring cells
_WHOLE_SIDE = 0.9  # of a cell
_ASTRAY = 0.3  # of a cell; a line further than this from the board's is not one of them
_CUT_CORNERS = 4  # bare sides; an outline that lacks so few has had corner cells cut away


def as_board(shape: Shape, proposed: list[Line], view: Image.Image) -> Shape | None:
    """The whole board, if the shades of the shape's cells alternate throughout."""
    long = [line for line in proposed if line.is_major and line.length > _LONG * shape.narrow]
    xs = _even_run(_places([line for line in long if line.upright], shape))
    ys = _even_run(_places([line for line in long if not line.upright], shape))
    if min(len(xs), len(ys)) < _FEWEST_CELLS or min(xs[1] - xs[0], ys[1] - ys[0]) < _SMALLEST_CELL:
        return None
    if not _alternates(view, xs, ys):
        return None
    # The outer lines may be bare, or hidden by what stands on the board.
    for _ in range(_MOST_ROWS_ADDED):
        xs = next((more for more in _wider(xs, view.width) if _alternates(view, more, ys)), xs)
        ys = next((more for more in _wider(ys, view.height) if _alternates(view, xs, more)), ys)
    if min(len(xs), len(ys)) <= _FEWEST_CELLS or not _accounts_for(shape, xs, ys):
        return None
    columns = [Line(True, [(0, x)], ys[0], ys[-1], shape.width, [0], is_major=True) for x in xs]
    rows = [Line(False, [(0, y)], xs[0], xs[-1], shape.width, [0], is_major=True) for y in ys]
    pieces = []
    for lines, across in ((columns, rows), (rows, columns)):
        for line, (before, after) in product(lines, pairwise(across)):
            is_bare = line in (lines[0], lines[-1]) and not _shows(view, line, before, after)
            verdict = Verdict.BARE if is_bare else Verdict.PRESENT
            judgement = Judgement(verdict, shape.contrast, shape.is_drawn)
            pieces.append(Piece(line, before, after, before.at, after.at, judgement))
    bare = [piece for piece in pieces if piece.verdict is Verdict.BARE]
    has_bare_corner = any(len(met) > 1 for met in by_crossing(bare).values())
    return None if has_bare_corner and len(bare) <= _CUT_CORNERS else Shape(pieces)


def _places(lines: list[Line], shape: Shape) -> list[float]:
    """Where the lines lie. The two edges of a thick one are taken together."""
    groups: list[list[float]] = []
    for at in sorted(line.at for line in lines):
        if groups and at - groups[-1][0] < _THICKEST * shape.size:
            groups[-1].append(at)
        else:
            groups.append([at])
    return [median(group) for group in groups]


def _even_run(places: list[float]) -> list[float]:
    """The most neighbouring places that are evenly spaced."""
    best: list[float] = []
    run = places[:2]
    for place in places[2:]:
        if isclose(place - run[-1], run[-1] - run[-2], rel_tol=_UNEVENNESS):
            run.append(place)
        else:
            run = [run[-1], place]
        best = max(best, run, key=len)
    if not best:
        return []
    # The outer two may be the far edges of a thick frame, so all are set by the usual cell.
    cell = median(after - before for before, after in pairwise(best))
    first = median(place - number * cell for number, place in enumerate(best))
    return [first + number * cell for number in range(len(best))]


def _accounts_for(shape: Shape, xs: list[float], ys: list[float]) -> bool:
    """False if the board is only shading in a larger figure, or has lines drawn over it."""
    cell = min(xs[1] - xs[0], ys[1] - ys[0])
    for piece in shape.pieces:
        own, across = (xs, ys) if piece.line.upright else (ys, xs)
        astray = min(abs(piece.line.at - place) for place in own)
        beyond = max(across[0] - piece.start, piece.end - across[-1])
        if piece.length > _WHOLE_SIDE * cell and max(astray, beyond) > _ASTRAY * cell:
            return False
    return True


def _wider(places: list[float], side: int) -> list[list[float]]:
    """The places with one more at either end, where the picture has room for it."""
    cell = (places[-1] - places[0]) / (len(places) - 1)
    ways = [places[0] - cell, *places], [*places, places[-1] + cell]
    return [way for way in ways if way[0] >= 0 and way[-1] < side]


def _alternates(view: Image.Image, xs: list[float], ys: list[float]) -> bool:
    shades = {
        (column, row): _shade(view, across, down)
        for column, across in enumerate(pairwise(xs))
        for row, down in enumerate(pairwise(ys))
    }
    steps = [  # from each even cell to its odd neighbours
        shades[neighbour] - shade
        for (column, row), shade in shades.items()
        for neighbour in (
            (column - 1, row),
            (column + 1, row),
            (column, row - 1),
            (column, row + 1),
        )
        if (column + row) % 2 == 0 and neighbour in shades
    ]
    return min(steps) > _FAINTEST_CHEQUER or max(steps) < -_FAINTEST_CHEQUER


def _shade(view: Image.Image, across: tuple[float, ...], down: tuple[float, ...]) -> float:
    """Taken around the upper half of the cell, which a piece on it leaves clearest."""
    (left, right), (top, bottom) = across, down
    shares = (_INSET, 0.5), (_INSET, _INSET), (0.5, _INSET), (1 - _INSET, _INSET), (1 - _INSET, 0.5)
    places = [(int(left + u * (right - left)), int(top + v * (bottom - top))) for u, v in shares]
    return median(view.crop((x, y, x + 1, y + 1)).tobytes()[0] for x, y in places)


def _shows(view: Image.Image, line: Line, before: Line, after: Line) -> bool:
    """Whether the shade changes across this side of a cell, by a line or a border."""
    inset = _INSET * (after.at - before.at)
    start, end, low, high = before.at + inset, after.at - inset, line.at - inset, line.at + inset
    side = view.crop((low, start, high, end) if line.upright else (start, low, end, high))
    shades = side.reduce((1, side.height) if line.upright else (side.width, 1)).tobytes()
    return max(shades) - min(shades) > _FAINTEST_CHEQUER

"""The generator's sketch pad: unit edges on a small lattice, drawn with a symmetry."""

from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import combinations
from typing import NamedTuple

Cell = tuple[int, int]
Block = tuple[int, int, int, int]


class Piece(NamedTuple):
    """The unit edge from `start` to `start + 1` on the line at `at`."""

    upright: bool
    at: int
    start: int

    @property
    def sides(self) -> tuple[Cell, Cell]:
        if self.upright:
            return (self.at - 1, self.start), (self.at, self.start)
        return (self.start, self.at - 1), (self.start, self.at)


class Symmetry(Enum):
    """The extra images of each stroke, as (flip x, flip y)."""

    NONE = ()
    MIRROR = ((True, False),)
    HALF_TURN = ((True, True),)
    BOTH = ((True, False), (False, True), (True, True))


def cells_of(block: Block) -> set[Cell]:
    x1, y1, x2, y2 = block
    return {(x, y) for x in range(x1, x2) for y in range(y1, y2)}


def outline(cells: set[Cell]) -> set[Piece]:
    pieces: set[Piece] = set()
    for x, y in cells:
        pieces ^= {
            Piece(True, x, y),
            Piece(True, x + 1, y),
            Piece(False, y, x),
            Piece(False, y + 1, x),
        }
    return pieces


class Lattice:
    def __init__(self, width: int, height: int, symmetry: Symmetry) -> None:
        self.width = width
        self.height = height
        self.symmetry = symmetry
        self.inside: set[Cell] = set()
        self.drawn: set[Piece] = set()

    def images(self, block: Block) -> Iterator[Block]:
        x1, y1, x2, y2 = block
        yield block
        for flip_x, flip_y in self.symmetry.value:
            left, right = (self.width - x2, self.width - x1) if flip_x else (x1, x2)
            top, bottom = (self.height - y2, self.height - y1) if flip_y else (y1, y2)
            yield left, top, right, bottom

    def add_frame(self, block: Block) -> None:
        for image in self.images(block):
            self.inside |= cells_of(image)
            self.drawn |= outline(cells_of(image))

    def add_silhouette(self, blocks: Iterable[Block]) -> None:
        self.inside = {c for b in blocks for image in self.images(b) for c in cells_of(image)}
        self.drawn = outline(self.inside)

    def open_pieces(self) -> list[Piece]:
        """The undrawn edges inside the figure, in a fixed order."""
        candidates = (
            piece
            for x, y in sorted(self.inside)
            for piece in (Piece(True, x, y), Piece(False, y, x))
        )
        return [piece for piece in candidates if self.is_open(piece)]

    def is_open(self, piece: Piece) -> bool:
        return piece not in self.drawn and self.inside.issuperset(piece.sides)

    def reach(self, piece: Piece, step: int, crossings: int) -> int:
        """Where a wall through this piece ends, after passing so many lines if it can."""
        upright, at, start = piece
        while True:
            end = start + (step > 0)
            if self.drawn & {Piece(not upright, end, at - 1), Piece(not upright, end, at)}:
                if not crossings or not self.is_open(Piece(upright, at, start + step)):
                    return end
                crossings -= 1
            start += step

    def wall(self, upright: bool, at: int, start: int, end: int) -> set[Piece]:
        """The pieces of a wall and of its images."""
        pieces = set()
        for x1, y1, x2, y2 in self.images(
            (at, start, at, end) if upright else (start, at, end, at)
        ):
            pieces |= {Piece(True, x1, y) for y in range(y1, y2)}
            pieces |= {Piece(False, y1, x) for x in range(x1, x2)}
        return pieces

    def count_with(self, extra: set[Piece]) -> int:
        """Rectangles, were these pieces drawn too. Much quicker than building a Figure."""
        flat, upright = [0] * (self.height + 1), [0] * self.height
        for is_upright, at, start in self.drawn | extra:
            if is_upright:
                upright[start] |= 1 << at
            else:
                flat[at] |= 1 << start
        total = 0
        for top, bottom in combinations(range(self.height + 1), 2):
            floors, posts = flat[top] & flat[bottom], -1
            for row in upright[top:bottom]:
                posts &= row
            reachable = 0  # posts to the left that both floors lead back to
            while posts and floors:
                total += reachable * (posts & 1)
                reachable = (reachable + (posts & 1)) * (floors & 1)
                posts, floors = posts >> 1, floors >> 1
            total += reachable * (posts & 1)
        return total

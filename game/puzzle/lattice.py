"""The generator's sketch pad: unit edges on a small lattice, drawn with a symmetry."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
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


class Wall(NamedTuple):
    """A run of pieces from `start` to `end` on the line at `at`."""

    upright: bool
    at: int
    start: int
    end: int


class Symmetry(Enum):
    NONE = auto()
    MIRROR = auto()
    HALF_TURN = auto()
    BOTH = auto()


# The extra images of each stroke, as (flip x, flip y).
_FLIPS: dict[Symmetry, list[tuple[bool, bool]]] = {
    Symmetry.NONE: [],
    Symmetry.MIRROR: [(True, False)],
    Symmetry.HALF_TURN: [(True, True)],
    Symmetry.BOTH: [(True, False), (False, True), (True, True)],
}


def cells_of(block: Block) -> set[Cell]:
    x1, y1, x2, y2 = block
    return {(x, y) for x in range(x1, x2) for y in range(y1, y2)}


def outline(cells: set[Cell]) -> set[Piece]:
    """The pieces around the cells. One between two of them comes up twice, and cancels."""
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
        """The block and its reflections."""
        x1, y1, x2, y2 = block
        yield block
        for flip_x, flip_y in _FLIPS[self.symmetry]:
            left, right = (self.width - x2, self.width - x1) if flip_x else (x1, x2)
            top, bottom = (self.height - y2, self.height - y1) if flip_y else (y1, y2)
            yield left, top, right, bottom

    def add_frame(self, block: Block) -> None:
        for image in self.images(block):
            self.inside |= cells_of(image)
            self.drawn |= outline(cells_of(image))

    def add_silhouette(self, blocks: Iterable[Block]) -> None:
        """Draw the one outline of these blocks and their images."""
        for block in blocks:
            for image in self.images(block):
                self.inside |= cells_of(image)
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

    def wall_end(self, piece: Piece, step: int, crossings: int) -> int:
        """Where a wall through this piece ends, going forward (1) or back (-1).

        It passes through `crossings` lines if it can, and stops at the next.
        """
        upright, at, start = piece
        while True:
            end = start + 1 if step > 0 else start
            across = {Piece(not upright, end, at - 1), Piece(not upright, end, at)}
            if self.drawn & across:
                if crossings == 0 or not self.is_open(Piece(upright, at, start + step)):
                    return end
                crossings -= 1
            start += step

    def pieces_of(self, wall: Wall) -> set[Piece]:
        """The pieces of a wall and of its images."""
        upright, at, start, end = wall
        segment = (at, start, at, end) if upright else (start, at, end, at)
        pieces = set()
        for x1, y1, x2, y2 in self.images(segment):
            pieces |= {Piece(True, x1, y) for y in range(y1, y2)}
            pieces |= {Piece(False, y1, x) for x in range(x1, x2)}
        return pieces

    def count_with(self, extra: set[Piece]) -> int:
        """The number of rectangles with these pieces drawn too. Much quicker than a Figure."""
        # Masks with a bit for each x: the flat pieces on each line, the upright ones in each row.
        flat = [0] * (self.height + 1)
        upright = [0] * self.height
        for is_upright, at, start in self.drawn | extra:
            if is_upright:
                upright[start] |= 1 << at
            else:
                flat[at] |= 1 << start
        total = 0
        for top in range(self.height):
            posts = upright[top]
            for bottom in range(top + 1, self.height + 1):
                posts &= upright[bottom - 1]
                total += _joined_pairs(posts, rails=flat[top] & flat[bottom])
        return total


def _joined_pairs(posts: int, rails: int) -> int:
    """How many pairs of posts have unbroken rails between them. Rail x runs from x to x + 1."""
    pairs = 0
    joined = 0  # the posts to the left that the rails lead back to
    while posts:
        if posts & 1:
            pairs += joined
            joined += 1
        if not rails & 1:
            joined = 0
        posts >>= 1
        rails >>= 1
    return pairs

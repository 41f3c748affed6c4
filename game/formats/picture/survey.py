"""Everything that is found in one view of a picture, and the figure that it makes."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from PIL import Image

from game.formats.picture import overlay
from game.formats.picture.chequered import as_board
from game.formats.picture.doubts import Doubt, Kind
from game.formats.picture.evidence import Verdict
from game.formats.picture.framing import Box, box_of, corners_of
from game.formats.picture.lattice import Lattice, Run, count
from game.formats.picture.leans import is_curled, with_leans
from game.formats.picture.leftovers import leftovers
from game.formats.picture.lines import Line, are_side_by_side, offset
from game.formats.picture.pieces import (
    Piece,
    by_crossing,
    by_line,
    connected,
    enclosing,
    judge_pieces,
)
from game.formats.picture.rereading import reread
from game.formats.picture.separate import FEW_STRAYS, SeparateShapes, strays
from game.formats.picture.shapes import Area, Shape, area_around, find_shapes

_FADED = 0.25  # of a line's strength; no shadow leaves less
_TOUCH = 8  # pixels
_CLOSE = 3  # pixels of paper
_MOST_WEIGHED = 40  # doubtful pieces that are each tried for their effect on the count
_KINDS = {  # of a doubtful piece, by its verdict and whether it is in the figure
    (Verdict.FAINT, False): Kind.FAINT,
    (Verdict.GAPPED, False): Kind.GAP_LEFT,
    (Verdict.GAPPED, True): Kind.GAP_JOINED,
    (Verdict.CRACKED, False): Kind.GAP_LEFT,
    (Verdict.CRACKED, True): Kind.GAP_JOINED,
    (Verdict.DASHED, False): Kind.DASHED,
    (Verdict.HIDDEN, False): Kind.HIDDEN,
    (Verdict.LEANING, False): Kind.LEANING,
    (Verdict.LEANING, True): Kind.LEANING_KEPT,
    (Verdict.BARE, True): Kind.BARE,
}


class Survey:
    def __init__(
        self, view: Image.Image, inside: Image.Image, lines: list[Line], is_ruled: bool = False
    ) -> None:
        self._view, self._inside, self._lines = view, inside, lines
        self.is_ruled = is_ruled
        self.is_board = False
        self.negative: Shape | None = None  # the best shape in the opposite ink, if one was sought
        self._pieces = judge_pieces(view, lines)
        self.shapes = self._find_shapes()
        figure = self.main if self.shapes else None
        second = reread(self._pieces, figure, view, inside, self.area)
        self._ink, self._missed = second.ink, []
        if not self.is_board:  # on which the pieces of a game hide the lines
            self._pieces, self._missed = with_leans(second.pieces), second.missed
            self.shapes = self._find_shapes()

    def _find_shapes(self) -> list[Shape]:
        whole = Verdict.PRESENT, Verdict.CRACKED
        present = [piece for piece in self._pieces if piece.verdict in whole]
        gapped = [piece for piece in self._pieces if piece.verdict is Verdict.GAPPED]
        leaning = [piece for piece in self._pieces if piece.verdict is Verdict.LEANING]
        if is_curled({piece.line for piece in leaning}):
            present += leaning
        shapes = find_shapes(present, self._view)
        joined = find_shapes(present + gapped, self._view)
        # Matchsticks have a gap at every joint, and a hasty sketch may close nothing at all.
        if joined and (not shapes or joined[0].has_many_gaps):
            shapes = joined
        else:
            closed = {piece for shape in shapes for piece in shape.pieces}
            shapes += [shape for shape in joined if closed.isdisjoint(shape.pieces)]
        if shapes and (board := as_board(shapes[0], self._lines, self._view)):
            self.is_board = True
            self._pieces = board.pieces
            return [board]
        return shapes

    @property
    def main(self) -> Shape:
        return self.shapes[0]

    @property
    def area(self) -> Area:
        """The part that is worth a close search: all, unless a figure stands among other things."""
        if not self.shapes or self.main.is_one_box or strays(self.main, self._lines) <= FEW_STRAYS:
            return 0, 0, *self._view.size
        # A line that leaves the figure may lead to a part of it that has been missed.
        places = list(corners_of(self.main.box))
        for line in self._lines:
            ends = line.place(line.start), line.place(line.end)
            if line.is_major and min(map(self.main.distance, ends)) <= _TOUCH:
                places += ends
        return area_around(box_of(places))

    @property
    def counted(self) -> list[Shape]:
        return [self.main, *self._separate.added]

    @property
    def extent(self) -> Box:
        """Of all that may be in the figure, and of the shapes that could be the figure instead."""
        shapes = Shape(self._possible), *self._separate.rivals
        return box_of(corner for shape in shapes for corner in corners_of(shape.box))

    @property
    def has_close_lines(self) -> bool:
        """Whether one of the figure's runs so near another that blur may join them."""
        return any(
            line.upright == other.upright
            and offset(line, other) < line.width + _CLOSE
            and are_side_by_side(line, other)
            for line, other in product(self.main.lines, by_line(self._pieces))
        )

    @cached_property
    def _separate(self) -> SeparateShapes:
        return SeparateShapes(self.shapes, self._lines, self._ink, self._inside)

    @cached_property
    def _kept(self) -> list[Piece]:
        return [piece for shape in self.counted for piece in shape.pieces]

    @cached_property
    def _possible(self) -> list[Piece]:
        """The figure at its greatest, with every doubtful piece that would join it."""
        kept = set(self._kept)
        apart = {piece for shape in self._separate.meant for piece in shape.pieces} - kept
        tied = self._tied_lines() if self._separate.is_busy else by_line(self._pieces)
        candidates = [
            piece
            for piece in self._pieces
            if piece in kept
            or (piece not in apart and self.main.distance(piece.weak_spot) == 0)
            or (piece not in apart and piece.line in tied and self._could_extend(piece))
        ]
        groups = connected(enclosing(candidates))
        return [piece for group in groups if not kept.isdisjoint(group) for piece in group]

    def _tied_lines(self) -> set[Line]:
        """Those that surely join the figure, or meet it twice. The rest are the page's own."""
        kept = set(self._kept)
        sure = connected(p for p in self._pieces if p.verdict is Verdict.PRESENT or p in kept)
        own = {piece.line for group in sure if not kept.isdisjoint(group) for piece in group}
        meetings = Counter(
            line
            for crossing in by_crossing(self._pieces)
            for line, other in (crossing, crossing[::-1])
            if other in own
        )
        return own | {line for line, times in meetings.items() if times > 1}

    def _could_extend(self, piece: Piece) -> bool:
        """Around a figure in a photo lie edges of pages and shadows, and streaks of noise."""
        judgement = piece.judgement
        if piece.verdict is Verdict.HIDDEN:
            return False
        if self._ink.is_sharp or not self.main.is_drawn:
            return True
        return judgement.is_drawn and judgement.contrast > _FADED * piece.line.strength

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(piece.line for piece in self._possible)

    @cached_property
    def steps(self) -> frozenset[Run]:
        return self.lattice.steps(self._kept)

    @cached_property
    def possible_steps(self) -> frozenset[Run]:
        return self.lattice.steps(self._possible)

    def doubts(self) -> Iterator[Doubt]:
        main, view, inside = self.main, self._view, self._inside
        if self.is_ruled:
            yield Doubt(Kind.RULING, main.box[:2])
        yield from self._doubtful_pieces()
        for piece in self._missed:
            if main.distance(piece.weak_spot) == 0:
                yield Doubt(Kind.MISSED, piece.weak_spot)
        for place in overlay.run_ons(self._kept, view, inside):
            yield Doubt(Kind.RUNS_ON, place)
        yield from self._separate.doubts(self.negative)
        if not (main.is_drawn or self.is_board):
            yield Doubt(Kind.UNDRAWN, main.landmark)
        if not self.is_board:  # on which the pieces of a game change nothing
            yield from leftovers(main, self._pieces, self._lines, self._ink, inside)

    def _doubtful_pieces(self) -> Iterator[Doubt]:
        """Those that could change the count."""
        kept = set(self._kept)
        greatest = self.possible_steps
        sure = self.lattice.steps(piece for piece in kept if piece.verdict is Verdict.PRESENT)
        most = count(greatest)
        if count(sure) == most:
            return
        doubtful = [piece for piece in self._possible if piece.verdict is not Verdict.PRESENT]
        for piece in doubtful:
            steps = self.lattice.steps([piece]) - sure
            if steps and (len(doubtful) > _MOST_WEIGHED or count(greatest - steps) < most):
                yield Doubt(_KINDS[piece.verdict, piece in kept], piece.weak_spot, steps)

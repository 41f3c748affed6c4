"""Everything that is found in one view of a picture, and the figure that it makes."""

from collections.abc import Iterator
from functools import cached_property

from PIL import Image, ImageChops

from game.formats.picture import leftovers
from game.formats.picture.chequered import as_board
from game.formats.picture.doubts import Doubt, Kind
from game.formats.picture.evidence import Verdict
from game.formats.picture.grey import bright_ink_views, to_grey
from game.formats.picture.lattice import Lattice, Run, count
from game.formats.picture.lines import propose_lines
from game.formats.picture.pieces import Piece, connected, enclosing, judge_pieces
from game.formats.picture.shapes import Shape, find_shapes

_MOST_STRAYS = 100  # lines around the figure; more make the picture a page or a screen
_SMALLEST_PART = 0.1  # of the figure's size
_MOST_WEIGHED = 40  # doubtful pieces that are each tried for their effect on the count
_KINDS = {  # of a doubtful piece, by its verdict and whether it is in the figure
    (Verdict.FAINT, False): Kind.FAINT,
    (Verdict.GAPPED, False): Kind.GAP_LEFT,
    (Verdict.GAPPED, True): Kind.GAP_JOINED,
    (Verdict.DASHED, False): Kind.DASHED,
    (Verdict.HIDDEN, False): Kind.HIDDEN,
    (Verdict.BARE, True): Kind.BARE,
}


def survey_picture(picture: Image.Image) -> "Survey | None":
    """For dark ink or for light, whichever shows the better figure. None if neither shows one."""
    inside = picture.getchannel("A")
    surveys = []
    for view in bright_ink_views(to_grey(picture)):
        survey = Survey(ImageChops.darker(view, inside), inside)
        if survey.shapes:
            if survey.is_board or survey.main.is_plainly_a_figure(max(view.size)):
                return survey
            surveys.append(survey)
    return max(surveys, key=lambda survey: survey.main.merit, default=None)


class Survey:
    def __init__(self, view: Image.Image, inside: Image.Image) -> None:
        self._view, self._inside = view, inside
        self._lines = propose_lines(view, inside)
        self._pieces = judge_pieces(view, self._lines)
        self.is_board = False
        self.shapes = self._find_shapes()

    def _find_shapes(self) -> list[Shape]:
        present = [piece for piece in self._pieces if piece.verdict is Verdict.PRESENT]
        gapped = [piece for piece in self._pieces if piece.verdict is Verdict.GAPPED]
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

    @cached_property
    def _added(self) -> list[Shape]:
        """The separate shapes that belong to the figure."""
        strays = sum(self.main.distance(line.place(line.start)) > 0 for line in self._lines)
        is_busy = strays > _MOST_STRAYS
        return [
            shape
            for shape in self._others
            if shape.has_the_pen_of(self.main)
            and (self.main.holds(shape) or (shape.is_near(self.main) and not is_busy))
            and not leftovers.run_ons(shape.pieces, self._view, self._inside)
        ]

    @cached_property
    def _others(self) -> list[Shape]:
        """The separate shapes that someone might want counted, unlike the rim of the paper."""
        return [
            shape
            for shape in self.shapes[1:]
            if shape.size >= _SMALLEST_PART * self.main.size
            and (shape.is_drawn or not (self.main.is_drawn or shape.holds(self.main)))
        ]

    @cached_property
    def _kept(self) -> list[Piece]:
        return [piece for shape in (self.main, *self._added) for piece in shape.pieces]

    @cached_property
    def _possible(self) -> list[Piece]:
        """The figure at its greatest, with every doubtful piece that would join it."""
        kept = set(self._kept)
        apart = {piece for shape in self._others for piece in shape.pieces} - kept
        candidates = [
            piece
            for piece in self._pieces
            if piece not in apart
            and (piece.verdict is not Verdict.HIDDEN or self.main.distance(piece.weak_spot) == 0)
        ]
        groups = connected(enclosing(candidates))
        return [piece for group in groups if not kept.isdisjoint(group) for piece in group]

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
        yield from self._doubtful_pieces()
        for place in leftovers.run_ons(self._possible, view, inside):
            yield Doubt(Kind.RUNS_ON, place)
        for shape in self._others:
            own = count(Lattice(shape.lines).steps(shape.pieces))
            if own and shape not in self._added:
                yield Doubt(Kind.APART, shape.landmark, change=own)
            elif own and not main.holds(shape):
                yield Doubt(Kind.ADDED, shape.landmark, change=-own)
        if not (main.is_drawn or self.is_board):
            yield Doubt(Kind.UNDRAWN, main.landmark)
        if not self.is_board:  # on which the pieces of a game change nothing
            yield from leftovers.unread_ink(main, self._pieces, self._lines, view, inside)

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

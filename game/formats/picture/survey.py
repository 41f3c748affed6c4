"""Everything that is found in one view of a picture, and the figure that it makes."""

from collections.abc import Iterator
from functools import cached_property

from PIL import Image, ImageChops

from game.formats.picture import overlay
from game.formats.picture.chequered import as_board
from game.formats.picture.colour import best_grey, bright_ink_views, lost_borders
from game.formats.picture.doubts import Doubt, Kind
from game.formats.picture.evidence import Verdict
from game.formats.picture.grey import darkest_near
from game.formats.picture.ink import Hole, Ink
from game.formats.picture.lattice import Lattice, Run, count
from game.formats.picture.lines import Line, propose_lines
from game.formats.picture.pieces import Piece, connected, enclosing, judge_pieces
from game.formats.picture.ruling import ruling_level, runs_beyond, without_ruling
from game.formats.picture.shapes import LARGEST_LOOP, Shape, find_shapes

_MOST_STRAYS = 100  # lines around the figure; more make the picture a page or a screen
_SMALLEST_PART = 0.1  # of the figure's size
_LEAST_RIVAL = 0.1  # of the figure's merit
_RIM = 3  # pixels; the picture's own edge is no border
_USUAL_PEN = 6  # pixels, where no line has been traced
_MOST_WEIGHED = 40  # doubtful pieces that are each tried for their effect on the count
_KINDS = {  # of a doubtful piece, by its verdict and whether it is in the figure
    (Verdict.FAINT, False): Kind.FAINT,
    (Verdict.GAPPED, False): Kind.GAP_LEFT,
    (Verdict.GAPPED, True): Kind.GAP_JOINED,
    (Verdict.DASHED, False): Kind.DASHED,
    (Verdict.HIDDEN, False): Kind.HIDDEN,
    (Verdict.LEANING, False): Kind.LEANING,
    (Verdict.LEANING, True): Kind.LEANING_KEPT,
    (Verdict.BARE, True): Kind.BARE,
}


def survey_picture(picture: Image.Image, keep_ruling: bool) -> "Survey | None":
    """In grey, and again with the borders of colours drawn in, if grey has lost any."""
    inside, grey = picture.getchannel("A"), best_grey(picture)
    views = bright_ink_views(grey)
    survey = _better_survey(views, inside, keep_ruling)
    if survey and survey.is_board:
        return survey
    area = survey.main.area if survey else (0, 0, *picture.size)
    lost = Image.new("L", picture.size)
    lost.paste(lost_borders(picture.crop(area), grey.crop(area)), area)
    lost = ImageChops.darker(lost, darkest_near(inside, _RIM, _RIM))
    if not overlay.has_unread_line(lost, survey.main if survey else None):
        return survey
    views = [ImageChops.add(view, lost) for view in views]
    return _better_survey(views, inside, keep_ruling) or survey


def _better_survey(
    views: list[Image.Image], inside: Image.Image, keep_ruling: bool
) -> "Survey | None":
    """For dark ink or for light, whichever shows the better figure. None if neither shows one."""
    surveys = []
    for whole_view in views:
        view = ImageChops.darker(whole_view, inside)
        lines = propose_lines(view, inside)
        survey = None if keep_ruling else _on_ruled_paper(view, inside, lines)
        survey = survey or Survey(view, inside, lines)
        if survey.shapes:
            if survey.is_board or survey.main.is_plainly_a_figure(max(view.size)):
                return survey
            surveys.append(survey)
    return max(surveys, key=lambda survey: survey.main.merit, default=None)


def _on_ruled_paper(view: Image.Image, inside: Image.Image, lines: list[Line]) -> "Survey | None":
    """The survey of what is left when the ruling is rubbed out, if there is ruling."""
    level = ruling_level(lines)
    if level is None:
        return None
    # A quick look at the bold lines alone spares most pictures a second survey.
    bolds = [line for line in lines if line.is_major and max(line.strengths) > level]
    bold = [piece for piece in judge_pieces(view, bolds) if piece.judgement.contrast > level]
    shapes = map(Shape, connected(enclosing(bold)))
    if not any(runs_beyond(lines, level, shape) for shape in shapes):
        return None
    plain = without_ruling(view, level)
    survey = Survey(plain, inside, propose_lines(plain, inside), is_ruled=True)
    if not survey.shapes or not survey.main.is_drawn or survey.main.has_many_gaps:
        return None  # what was rubbed out was part of the figure
    is_paper = any(runs_beyond(lines, level, shape) for shape in survey.counted)
    return survey if is_paper else None


class Survey:
    def __init__(
        self, view: Image.Image, inside: Image.Image, lines: list[Line], is_ruled: bool = False
    ) -> None:
        self._view, self._inside, self._lines = view, inside, lines
        self.is_ruled = is_ruled
        self.is_board = False
        self._unread: list[Hole] = []
        self._pieces = judge_pieces(view, lines)
        self.shapes = self._find_shapes()
        if not self.is_board:  # on which the pieces of a game hide the lines
            self._check_against_ink()

    def _check_against_ink(self) -> None:
        """Doubt what has no ink, and read again pixel by pixel if the ink closes other boxes."""
        view = self._view
        if self.shapes:
            ink = Ink(view, max(line.width for line in self.main.lines), self.main.contrast)
            area = self.main.area
        else:
            ink, area = Ink(view, _USUAL_PEN), (0, 0, *view.size)
        self._pieces = overlay.checked(self._pieces, ink, view)
        self.shapes = self._find_shapes()
        holes = list(ink.holes(area))
        traced = [piece for shape in self.shapes for piece in shape.pieces]
        if not overlay.unread_holes(holes, traced, view.size):
            return
        bars = ink.pieces(pen=max(sorted(map(len, hole.walls))[2] for hole in holes))
        shapes = [
            shape
            for shape in map(Shape, connected(enclosing(bars)))
            if shape.could_be_figure(max(view.size))
            or (shape.is_slender and any(shape.distance(hole.middle) == 0 for hole in holes))
        ]
        barred = [piece for shape in shapes for piece in shape.pieces]
        unbarred = overlay.unread_holes(holes, barred, view.size)
        holes = [hole for hole in holes if hole.length > LARGEST_LOOP or hole not in unbarred]
        if not overlay.unread_holes(holes, traced, view.size):
            return
        if not overlay.unread_holes(holes, barred, view.size) and self._lies_on(bars):
            self._pieces = bars
            self.shapes = sorted(shapes, key=lambda shape: shape.merit, reverse=True)
        else:
            if any(piece.judgement.is_marked for piece in traced):  # marks are often lettered
                holes = [hole for hole in holes if hole.length > LARGEST_LOOP]
            told_of = traced + self._possible if self.shapes else []
            self._unread = overlay.unread_holes(holes, told_of, view.size)

    def _lies_on(self, bars: list[Piece]) -> bool:
        """Whether the bars hold all of the figure so far. They miss faint lines and borders."""
        if not self.shapes:
            return True
        near = overlay.drawn(bars, self._view.size, margin=round(self.main.width) + 1)
        return all(overlay.is_inside(near, piece.weak_spot) for piece in self.main.pieces)

    def _find_shapes(self) -> list[Shape]:
        present = [piece for piece in self._pieces if piece.verdict is Verdict.PRESENT]
        gapped = [piece for piece in self._pieces if piece.verdict is Verdict.GAPPED]
        leaning = [piece for piece in self._pieces if piece.verdict is Verdict.LEANING]
        if len({piece.line for piece in leaning}) > 1:  # a page curls under several at once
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
    def counted(self) -> list[Shape]:
        return [self.main, *self._added]

    @property
    def candidates(self) -> list[Shape]:
        """The shapes that are counted, or that someone might want counted."""
        return [self.main, *self._others]

    @cached_property
    def _added(self) -> list[Shape]:
        """The separate shapes that belong to the figure."""
        return [
            shape
            for shape in self._others
            if shape.has_the_pen_of(self.main)
            and (self.main.holds(shape) or (shape.is_near(self.main) and not self._is_busy))
            and not overlay.run_ons(shape.pieces, self._view, self._inside)
        ]

    @cached_property
    def _is_busy(self) -> bool:
        strays = sum(self.main.distance(line.place(line.start)) > 0 for line in self._lines)
        return strays > _MOST_STRAYS

    @cached_property
    def _others(self) -> list[Shape]:
        """The separate shapes that someone might want counted, unlike the rim of the paper."""
        return [
            shape
            for shape in self.shapes[1:]
            if (self.main.holds(shape) or self._could_rival(shape))
            and (shape.is_drawn or not (self.main.is_drawn or shape.holds(self.main)))
        ]

    def _could_rival(self, shape: Shape) -> bool:
        """A page or a screen has many boxes of its own, which nobody means."""
        if shape.merit >= _LEAST_RIVAL * self.main.merit:
            return True
        is_beside = shape.size >= _SMALLEST_PART * self.main.size and shape.is_near(self.main)
        return not self._is_busy and (is_beside or shape.has_the_pen_of(self.main))

    @cached_property
    def _kept(self) -> list[Piece]:
        return [piece for shape in self.counted for piece in shape.pieces]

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
        if self.is_ruled:
            yield Doubt(Kind.RULING, main.box[:2])
        yield from self._doubtful_pieces()
        for hole in self._unread:
            yield Doubt(Kind.MISSED, hole.middle)
        for place in overlay.run_ons(self._kept, view, inside):
            yield Doubt(Kind.RUNS_ON, place)
        for shape in self._others:
            own = count(Lattice(shape.lines).steps(shape.pieces))
            if own and shape not in self._added:
                yield Doubt(Kind.APART, shape.landmark, change=own)
            elif own and not (main.holds(shape) and shape.size > LARGEST_LOOP):
                yield Doubt(Kind.ADDED, shape.landmark, change=-own)
        if not (main.is_drawn or self.is_board):
            yield Doubt(Kind.UNDRAWN, main.landmark)
        if not self.is_board:  # on which the pieces of a game change nothing
            yield from overlay.unread_ink(main, self._pieces, self._lines, view, inside)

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

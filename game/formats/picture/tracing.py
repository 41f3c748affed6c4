"""The figure in a picture, as it was read and as the player has corrected it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from PIL import Image, ImageOps

from game.formats.picture.corners import Corners, Place
from game.formats.picture.doubts import NOT_COUNTED, Doubt, Kind, range_sentences, range_warning
from game.formats.picture.framing import (
    SMALL_SIDE,
    WORKING_SIDE,
    Frame,
    box_of,
    content,
    corners_of,
    frame_around,
)
from game.formats.picture.lattice import Lattice, Node, Run, count, pieces_between, steps_of
from game.formats.picture.loading import refusing_want_of_memory
from game.formats.picture.proportions import could_be_a_trapezium, exact_corners, proportions
from game.formats.picture.snapping import Snapped, snap
from game.formats.picture.squares import Stretch, Stretches, stretches
from game.formats.picture.straightening import straightening
from game.formats.picture.survey import Survey
from game.formats.picture.views import survey_picture
from game.formats.picture.warp import Warp, shrinking, squaring
from game.formats.reading import FigureError, Reading
from game.puzzle import Figure
from game.puzzle.geometry import Number

NO_FIGURE = (
    "no figure found in the picture; only horizontal and vertical lines are read, and "
    f"{NOT_COUNTED}. To straighten or crop it, drop it on the game's window and drag the corners"
)
NO_PROPORTIONS = (
    "the photo's slant hides the figure's true proportions, so its squares cannot be told. "
    "Take it from straight above, or open it in the game's window and choose a square"
)
SQUARES_ASSUMED = (
    "the photo's slant leaves its proportions a little unsure; near squares were taken as squares"
)
MARGIN = 8  # pixels of blank around the picture, so that a line on its very edge has two flanks
_FEWEST_PIXELS = 8
_SMEAR = 2  # pixels that smoothing adds to the width of a line
_FINEST_SIDE = 2800  # pixels, for a large picture of fine lines
_FINE_PEN = 3.5  # pixels; a line that measures no more may have lost detail in being reduced
_WORTH_A_CLOSER_LOOK = 1.4  # times the scale
_UNSEEN = 50  # pixels around a small figure, that may hold more of it than a first look saw
_LOST_IN_ITS_FRAME = 0.22  # of the frame's longer side
# Of the figure's size: how far apart two lengths may be and still be taken as equal.
_LEVEL_TOLERANCE = 0.008
_WARPED_TOLERANCE = 0.014


@dataclass(frozen=True, eq=False)
class Tracing:
    photo: Image.Image  # as it was given
    warps: tuple[Frame | Warp, ...]  # that led from it to the picture
    picture: Image.Image  # straightened; the lattice and the doubts are in its pixels
    lattice: Lattice
    steps: frozenset[Run] = frozenset()  # those that are on; none if no figure was found
    possible: frozenset[Run] = frozenset()  # those that would be on, if every doubtful one were
    doubts: tuple[Doubt, ...] = ()
    pieces: tuple[Run, ...] = ()  # that a player can turn on or off
    tolerance: float = 0  # pixels by which lengths may differ and be taken as equal
    stretch_range: tuple[float, float] | None = None  # that perspective allows, if it was undone
    choice: int | None = None  # among the stretches, once the player has made one
    is_ruled: bool = False  # whether ruling was left out as paper

    @cached_property
    def _snapped(self) -> Snapped:
        return snap(self.steps, self.lattice, self.tolerance, self.stretch.factor)

    @cached_property
    def _stretches(self) -> Stretches:
        if not (self.stretch_range and self.steps):
            return Stretches((Stretch(1),), is_known=True, is_likely=True)
        return stretches(self.steps, self.lattice, *self.stretch_range)

    @property
    def stretch(self) -> Stretch:
        choices = self._stretches.choices
        return choices[(self.choice or 0) % len(choices)]

    @property
    def has_proportions(self) -> bool:
        """Whether they are known well enough to tell a square."""
        return self._stretches.is_likely or self.choice is not None

    @property
    def assumes_squares(self) -> bool:
        """Whether they rest on taking near squares for squares, where perspective allows it."""
        return not self._stretches.is_known and self.choice is None

    def with_next_square(self) -> "Tracing":
        """With the player's word for the proportions: the likeliest, then each other in turn."""
        return replace(self, choice=0 if self.choice is None else self.choice + 1)

    @property
    def figure(self) -> Figure:
        return self._snapped.figure

    @property
    def xs(self) -> dict[Number, float]:
        """Where each x of the figure is in the picture."""
        return self._snapped.xs

    @property
    def ys(self) -> dict[Number, float]:
        return self._snapped.ys

    @cached_property
    def counts(self) -> tuple[int, int, int]:
        """The least that the doubtful pieces allow, the count as it stands, and the greatest."""
        doubtful = self._doubtful_steps
        greatest = self.steps | self.possible if doubtful else self.steps
        return count(self.steps - doubtful), count(self.steps), count(greatest)

    @property
    def warnings(self) -> tuple[str, ...]:
        """The range of the count, then one for each kind of doubt."""
        least, found, most = self.counts
        warnings = [range_warning(least, found, most)] if least < most else []
        for kind in dict.fromkeys(doubt.kind for doubt in self.doubts):
            first, *others = alike = [doubt for doubt in self.doubts if doubt.kind is kind]
            place = self._in_words(first.place)
            if others:
                place += f" (and {len(others)} more)"
            other_count = found + sum(doubt.change for doubt in alike)
            warnings.append(kind.warning.format(place=place, count=other_count))
        return Reading(self.figure).warned(warnings).warnings

    @property
    def sentences(self) -> list[str]:
        """The same for the window, where rings show the places and the count is a secret."""
        kinds = dict.fromkeys(doubt.kind for doubt in self.doubts)
        return range_sentences(*self.counts) + [kind.sentence for kind in kinds]

    @cached_property
    def regions(self) -> int:
        return len(Figure(self.steps).regions)

    @property
    def doubtful_pieces(self) -> list[Run]:
        doubtful = self._doubtful_steps
        return [piece for piece in self.pieces if not doubtful.isdisjoint(steps_of(piece))]

    @property
    def _doubtful_steps(self) -> set[Run]:
        return {step for doubt in self.doubts for step in doubt.steps}

    def _in_words(self, place: Place) -> str:
        x, y = self.on_photo(place)
        return f"{x / self.photo.width:.0%} across and {y / self.photo.height:.0%} down"

    def on_photo(self, place: Place) -> Place:
        """Where a place in the straightened picture is in the photo."""
        return _on_photo(place, self.warps)

    def node_on_photo(self, node: Node) -> Place:
        return self.on_photo(self.lattice.place(node))

    def is_on(self, piece: Run) -> bool:
        return steps_of(piece) <= self.steps

    def toggled(self, piece: Run) -> "Tracing":
        """With the piece turned on or off, which also settles any doubt about it."""
        own = steps_of(piece)
        steps = self.steps - own if self.is_on(piece) else self.steps | own
        doubts = tuple(doubt for doubt in self.doubts if own.isdisjoint(doubt.steps))
        return replace(self, steps=steps, possible=self.possible - own, doubts=doubts)


class _Look(NamedTuple):
    """One part of the photo, straightened and surveyed."""

    warps: tuple[Frame | Warp, ...]
    picture: Image.Image
    survey: Survey | None
    is_straightened: bool


def trace(photo: Image.Image, corners: Corners | None = None, keep_ruling: bool = False) -> Tracing:
    """Read the whole photo, or what lies within four corners on it."""
    if min(photo.size) < _FEWEST_PIXELS:
        raise FigureError(f"the picture is under {_FEWEST_PIXELS} pixels across")
    with refusing_want_of_memory():
        frame = frame_around(box_of(corners) if corners else content(photo), photo)
        look = _look(photo, frame, corners, keep_ruling)
        if not corners and (closer := _closer_frame(photo, frame, look)):
            second = _look(photo, closer, None, keep_ruling)
            look = second if second.survey else look
        return _tracing(photo, look)


def _look(photo: Image.Image, frame: Frame, corners: Corners | None, keep_ruling: bool) -> _Look:
    warps: list[Frame | Warp] = [frame]
    picture = frame.apply(photo)
    if corners:
        warps.append(squaring(tuple(map(frame.framed, corners))))
        picture = warps[-1].apply(picture)
    if warp := straightening(picture):
        warps.append(warp)
        picture = warp.apply(picture)
    is_straightened = len(warps) > 1
    survey = survey_picture(ImageOps.expand(picture, MARGIN), keep_ruling)
    if survey and survey.main.is_blurred and max(picture.size) > SMALL_SIDE:
        # Its edges are spread too thin to be followed, and are steeper in a smaller copy.
        warps.append(shrinking(picture.size))
        picture = warps[-1].apply(picture)
        survey = survey_picture(ImageOps.expand(picture, MARGIN), keep_ruling)
    return _Look(tuple(warps), picture, survey, is_straightened)


def _closer_frame(photo: Image.Image, frame: Frame, look: _Look) -> Frame | None:
    """Around the figure alone, if it was too small or its lines too fine for the first frame."""
    if not look.survey or look.survey.main.is_one_box:
        finest = frame_around(frame.box, photo, _FINEST_SIDE)
        if finest.scale > _WORTH_A_CLOSER_LOOK * frame.scale and not look.is_straightened:
            return finest
    if not look.survey:
        return None
    survey = look.survey
    left, top, right, bottom = survey.extent
    around = left - _UNSEEN, top - _UNSEEN, right + _UNSEEN, bottom + _UNSEEN
    box = box_of(_on_photo(place, look.warps) for place in corners_of(around))
    is_sharp = not look.is_straightened  # a photo is too blurred to repay the finest look
    is_fine = survey.has_close_lines or (is_sharp and survey.main.width <= _FINE_PEN)
    closer = frame_around(box, photo, _FINEST_SIDE if is_fine and is_sharp else WORKING_SIDE)
    is_lost = survey.main.size < _LOST_IN_ITS_FRAME * max(look.picture.size)
    worth = _WORTH_A_CLOSER_LOOK * frame.scale
    regains_detail = is_fine and min(1, closer.scale) > worth
    return closer if regains_detail or (is_lost and closer.scale > worth) else None


def _on_photo(place: Place, warps: tuple[Frame | Warp, ...]) -> Place:
    place = place[0] - MARGIN, place[1] - MARGIN
    for warp in reversed(warps):
        place = warp.source(place)
    return place


def _tracing(photo: Image.Image, look: _Look) -> Tracing:
    shown, survey = _opaque(ImageOps.expand(look.picture, MARGIN), photo), look.survey
    if not survey:
        return Tracing(photo, look.warps, shown, Lattice([]))
    doubts, stretch_range = list(survey.doubts()), None
    if look.is_straightened:
        left, top, right, bottom = survey.main.box
        corners = tuple(_on_photo(c, look.warps) for c in exact_corners(survey.main))
        true = proportions(corners, photo.size)
        seen = (bottom - top) / (right - left)
        stretch_range = true.least / seen, true.most / seen
        if not true.is_rectangle:
            doubts.append(Doubt(Kind.SKEWED, (left, top)))
        elif could_be_a_trapezium(corners, survey.main):
            doubts.append(Doubt(Kind.TAPERED, (left, top)))
    share = _WARPED_TOLERANCE if look.is_straightened else _LEVEL_TOLERANCE
    return Tracing(
        photo,
        look.warps,
        shown,
        survey.lattice,
        steps=survey.steps,
        possible=survey.possible_steps,
        doubts=tuple(doubts),
        pieces=pieces_between(survey.possible_steps),
        tolerance=max(survey.main.width - _SMEAR, share * survey.main.size),
        stretch_range=stretch_range,
        is_ruled=survey.is_ruled,
    )


def _opaque(picture: Image.Image, photo: Image.Image) -> Image.Image:
    """The picture on the photo's mean colour."""
    ground = photo.resize((1, 1), Image.Resampling.BOX).resize(
        picture.size, Image.Resampling.NEAREST
    )
    ground.paste(picture, mask=picture)
    return ground

"""The figure in a picture, as it was read and as the player has corrected it."""

from dataclasses import dataclass, replace
from functools import cached_property

from PIL import Image, ImageOps

from game.formats.picture.corners import Corners, Place
from game.formats.picture.doubts import NOT_COUNTED, Doubt, range_sentences, range_warning
from game.formats.picture.lattice import Lattice, Node, Run, count, pieces_between, steps_of
from game.formats.picture.loading import refusing_want_of_memory
from game.formats.picture.snapping import Snapped, snap
from game.formats.picture.straightening import straightening
from game.formats.picture.survey import survey_picture
from game.formats.picture.warp import SMALL_SIDE, Warp, enlargement, shrinking, squaring
from game.formats.reading import FigureError, Reading
from game.puzzle import Figure
from game.puzzle.geometry import Number

NO_FIGURE = (
    "no figure found in the picture; only horizontal and vertical lines are read, and "
    f"{NOT_COUNTED}. To straighten or crop it, drop it on the game's window and drag the corners"
)
MARGIN = 8  # pixels of blank around the picture, so that a line on its very edge has two flanks
_FEWEST_PIXELS = 8
_SMEAR = 2  # pixels that smoothing adds to the width of a line
_FORESHORTENING = 0.04  # of a height; straightening cannot know it without the lens
# Of the figure's size: how far apart two lengths may be and still be taken as equal.
_LEVEL_TOLERANCE = 0.008
_WARPED_TOLERANCE = 0.014


@dataclass(frozen=True, eq=False)
class Tracing:
    photo: Image.Image  # as it was given
    warps: tuple[Warp, ...]  # that led from it to the picture
    picture: Image.Image  # straightened; the lattice and the doubts are in its pixels
    lattice: Lattice
    steps: frozenset[Run] = frozenset()  # those that are on; none if no figure was found
    possible: frozenset[Run] = frozenset()  # those that would be on, if every doubtful one were
    doubts: tuple[Doubt, ...] = ()
    pieces: tuple[Run, ...] = ()  # that a player can turn on or off
    tolerance: float = 0  # pixels by which lengths may differ and be taken as equal
    foreshortening: float = 0

    @cached_property
    def _snapped(self) -> Snapped:
        return snap(self.steps, self.lattice, self.tolerance, self.foreshortening)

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
        place = place[0] - MARGIN, place[1] - MARGIN
        for warp in reversed(self.warps):
            place = warp.source(place)
        return place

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


def trace(photo: Image.Image, corners: Corners | None = None) -> Tracing:
    """Read the whole photo, or what lies within four corners on it."""
    if min(photo.size) < _FEWEST_PIXELS:
        raise FigureError(f"the picture is under {_FEWEST_PIXELS} pixels across")
    with refusing_want_of_memory():
        return _trace(photo, corners)


def _trace(photo: Image.Image, corners: Corners | None) -> Tracing:
    warps = []
    if corners:
        warps.append(squaring(corners))
        picture = warps[0].apply(photo)
    else:
        photo = ImageOps.scale(photo, enlargement(max(photo.size)))
        picture = photo.convert("RGBA")
    if warp := straightening(picture):
        warps.append(warp)
        picture = warp.apply(picture)
    is_warped = bool(warps)
    survey = survey_picture(ImageOps.expand(picture, MARGIN))
    if survey and survey.main.is_blurred and max(picture.size) > SMALL_SIDE:
        # Its edges are spread too thin to be followed, and are steeper in a smaller copy.
        warps.append(shrinking(picture.size))
        picture = warps[-1].apply(picture)
        survey = survey_picture(ImageOps.expand(picture, MARGIN))
    shown = _opaque(ImageOps.expand(picture, MARGIN), photo)
    if not survey:
        return Tracing(photo, tuple(warps), shown, Lattice([]))
    share = _WARPED_TOLERANCE if is_warped else _LEVEL_TOLERANCE
    return Tracing(
        photo,
        tuple(warps),
        shown,
        survey.lattice,
        steps=survey.steps,
        possible=survey.possible_steps,
        doubts=tuple(survey.doubts()),
        pieces=pieces_between(survey.possible_steps),
        tolerance=max(survey.main.width - _SMEAR, share * survey.main.size),
        foreshortening=_FORESHORTENING if is_warped else 0,
    )


def _opaque(picture: Image.Image, photo: Image.Image) -> Image.Image:
    """The picture on the photo's mean colour."""
    ground = photo.resize((1, 1)).resize(picture.size, Image.Resampling.NEAREST)
    ground.paste(picture, mask=picture)
    return ground

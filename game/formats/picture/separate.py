"""Which separate shapes belong to the figure, and which of the rest are worth a word."""

from collections.abc import Iterator
from functools import cached_property

from PIL import Image

from game.formats.picture import overlay
from game.formats.picture.doubts import Doubt, Kind
from game.formats.picture.ink import Ink
from game.formats.picture.lattice import Lattice, count
from game.formats.picture.leftovers import stands_clear
from game.formats.picture.lines import Line
from game.formats.picture.shapes import LARGEST_LOOP, LONGEST_LETTER, Shape

FEW_STRAYS = 20  # lines around the figure; with no more, a far shape has nothing else to belong to
_MOST_STRAYS = 100  # more make the picture a page or a screen
_STRAY_SHARE = 0.15  # of the figure's contrast; a fainter line was found in noise
_LEAST_RIVAL = 0.1  # of the figure's merit


def strays(figure: Shape, lines: list[Line]) -> int:
    """How many lines lie around the figure."""
    least = _STRAY_SHARE * figure.contrast
    starts = (line.place(line.start) for line in lines if line.strength > least)
    return sum(figure.distance(start) > 0 for start in starts)


class SeparateShapes:
    def __init__(
        self, shapes: list[Shape], lines: list[Line], ink: Ink, inside: Image.Image
    ) -> None:
        """The first shape is the figure."""
        self._main, self._ink, self._inside = shapes[0], ink, inside
        self._strays = strays(self._main, lines)
        self.is_busy = self._strays > _MOST_STRAYS
        self.meant = [shape for shape in shapes[1:] if self._could_be_meant(shape)]

    @cached_property
    def added(self) -> list[Shape]:
        return [shape for shape in self.meant if self._belongs(shape)]

    @property
    def rivals(self) -> list[Shape]:
        """Those that could be the figure instead."""
        return [shape for shape in self.meant if self._could_rival(shape)]

    def doubts(self, negative: Shape | None) -> Iterator[Doubt]:
        """`negative` is the best shape in the opposite ink, if one was sought."""
        main, shapes = self._main, list(self.meant)
        is_elsewhere = negative and negative.is_drawn and negative.gap_to(main) > 0
        if negative and is_elsewhere and self._could_be_meant(negative):
            shapes.append(negative)
        for shape in shapes:
            own = count(Lattice(shape.lines).steps(shape.pieces))
            is_nested = main.holds(shape) or shape.holds(main)
            if own and shape not in self.added:
                yield Doubt(Kind.APART, shape.landmark, change=own)
            elif own and (not is_nested or self._could_be_a_letter(shape)):
                yield Doubt(Kind.ADDED, shape.landmark, change=-own)

    def _could_be_meant(self, shape: Shape) -> bool:
        """Unlike the rim of the paper, or the many boxes that a page or a screen has of its own."""
        main = self._main
        if main.holds(shape):
            return not self._could_be_a_letter(shape) or stands_clear(shape, main, self._ink)
        if not shape.is_drawn and (shape.holds(main) or (main.is_drawn and self.is_busy)):
            return False
        return not self.is_busy or self._could_rival(shape)

    def _could_rival(self, shape: Shape) -> bool:
        return shape.merit >= _LEAST_RIVAL * self._main.merit

    def _belongs(self, shape: Shape) -> bool:
        main = self._main
        if overlay.run_ons(shape.pieces, self._ink.view, self._inside):
            return False  # it is part of something else
        if self._could_be_a_letter(shape) and not (self._ink.is_sharp and shape.is_one_box):
            return False
        if main.holds(shape):
            return shape.is_exact or shape.has_the_pen_of(main)
        most_strays = _MOST_STRAYS if shape.gap_to(main) <= shape.size else FEW_STRAYS
        return shape.has_the_pen_of(main) and self._strays <= most_strays

    def _could_be_a_letter(self, shape: Shape) -> bool:
        """Noise and blur square the corners of larger ones."""
        return shape.size <= (LARGEST_LOOP if self._ink.is_sharp else LONGEST_LETTER)

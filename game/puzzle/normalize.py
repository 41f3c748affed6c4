"""NormalizeRect: turn a selection of regions into a named rectangle, or say why it is none."""

from collections.abc import Iterable

from game.puzzle.figure import Figure
from game.puzzle.geometry import Box, bounding
from game.puzzle.rectangle import Rectangle, rectangle_at
from game.puzzle.regions import Region


class NotARectangle(ValueError):
    """`reason` is a sentence for the player.

    `missing` holds the regions that would complete the smallest rectangle around the selection.
    It is empty if there is no such rectangle.
    """

    def __init__(self, reason: str, missing: Iterable[Region] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.missing = tuple(missing)


def normalize_rect(figure: Figure, regions: Iterable[Region]) -> Rectangle:
    """The rectangle that these regions of the figure fill exactly.

    Four corner nodes prove nothing, so the test is by area. The name comes from the figure's
    outline, because the selected regions' own corners can leave nodes out.
    """
    chosen = {region.number: region for region in regions}
    if not chosen:
        raise NotARectangle("Nothing is selected.")
    box = bounding(region.box for region in chosen.values())
    if _fills(chosen.values(), box):
        return rectangle_at(figure, box)
    needed = completion(figure, box)
    if not needed:
        raise NotARectangle("Not a rectangle, and no lines close one around it.")
    missing = [region for region in needed if region.number not in chosen]
    lack = "1 region is" if len(missing) == 1 else f"{len(missing)} regions are"
    raise NotARectangle(f"Not a rectangle: {lack} missing.", missing)


def _fills(regions: Iterable[Region], box: Box) -> bool:
    return sum(region.area for region in regions) == box.area


def completion(figure: Figure, box: Box) -> list[Region]:
    """Grow the box until it cuts no region. Its regions, if they fill it."""
    while True:
        inside = figure.regions_in(box)
        grown = bounding(region.box for region in inside)
        if grown == box:
            return inside if _fills(inside, box) else []
        box = grown

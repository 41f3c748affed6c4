"""Small parts of the picture that seldom change, copied from one frame to the next."""

from collections.abc import Callable, Hashable

from pygame import Rect, Surface


class Snapshots:
    def __init__(self) -> None:
        self._last: dict[Hashable, Surface] = {}
        self._present: dict[Hashable, Surface] = {}

    def next_frame(self) -> None:
        """Whatever a frame does not use is dropped, so memory follows the screen."""
        self._last, self._present = self._present, {}

    def forget(self) -> None:
        self._last, self._present = {}, {}

    def draw(self, surface: Surface, area: Rect, looks: Hashable, draw: Callable[[], None]) -> None:
        """`draw` must stay in the area, on a steady ground, and depend on `looks` alone."""
        if not (area and surface.get_clip().contains(area)):
            draw()
            return
        ground = surface.get_at_mapped(area.topleft)
        key = looks, *area, ground
        if picture := self._last.get(key):
            surface.blit(picture, area)
        else:
            draw()
            picture = surface.subsurface(area).copy()
        self._present[key] = picture

"""Drawing in layout units, which become pixels here and nowhere else.

The window is always at least 1000 by 675 units, whatever its size in pixels.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.kit.draw import fonts, sprites
from game.kit.draw.fonts import Weight
from game.kit.draw.snapshots import Snapshots
from game.kit.draw.theme import DARK, Colour, Theme, mix

Position = tuple[float, float]
Align = Literal["left", "centre", "right"]

LEAST_SIZE = 1000, 675
LEAST_SCALE = 0.05  # pixels to a unit, so that a collapsed window still has a size
LARGE_TEXT = 1.22  # how much the setting enlarges type
HEADLINE_SIZE = 26  # from here up, text is large already
SHRINK_LIMIT = 0.75  # of its size; text that still does not fit is cut short
LINE_SPACING = 1.25
CAP_MIDDLE = 0.33  # of the type size, above the baseline
BADGE_TYPE = {1: 1.25, 2: 1.05}  # type size over the disc's radius, by the number of characters
LONG_BADGE_TYPE = 0.8


class Canvas:
    def __init__(self, surface: Surface, theme: Theme, large_text: bool) -> None:
        self.surface = surface
        self.theme = theme
        self.large_text = large_text
        width, height = self.pixel_size = surface.get_size()
        self.scale = max(LEAST_SCALE, min(width / LEAST_SIZE[0], height / LEAST_SIZE[1]))
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self.snapshots = Snapshots()

    def length(self, units: float) -> int:
        """In pixels, and never less than one."""
        return max(1, round(units * self.scale))

    def pixels(self, rect: FRect) -> Rect:
        """Edges are rounded, not sizes, so neighbours meet without a seam."""
        scale = self.scale
        x, y = round(rect.x * scale), round(rect.y * scale)
        return Rect(x, y, round(rect.right * scale) - x, round(rect.bottom * scale) - y)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, rect: FRect, colour: Colour) -> None:
        self.fill_pixels(self.pixels(rect), colour)

    def fill_pixels(self, area: Rect, colour: Colour) -> None:
        # fill() misplaces a rectangle that starts beyond the top or left edge.
        self.surface.fill(colour, area.clip(self.surface.get_clip()))

    def cached(self, rect: FRect, looks: Hashable, draw: Callable[[FRect], None]) -> None:
        """Call `draw`, or copy its picture from the last frame if `looks` is the same as then.

        `draw` must depend on `looks` alone, and the ground beneath it must not change.
        """
        scale = self.scale
        area = Rect(self.pixels(rect).topleft, (self.length(rect.w), self.length(rect.h)))

        def on_whole_pixels() -> None:  # so that it looks the same wherever it is repeated
            draw(FRect(area.x / scale, area.y / scale, area.w / scale, area.h / scale))

        self.snapshots.draw(self.surface, area, looks, on_whole_pixels)

    def backdrop(self) -> Surface:
        """The window's background, which is lightest in the middle."""
        theme = self.theme
        edge = mix(theme.background, (0, 0, 0), 0 if theme.is_light else 0.4)
        return sprites.gradient(self.pixel_size, theme.backlight, edge)

    def shade(self) -> None:
        """Push everything drawn so far into the background."""
        veil = Surface(self.pixel_size, pygame.SRCALPHA)
        veil.fill((*mix(self.theme.background, (0, 0, 0), 0.35), 205))
        self.surface.blit(veil)

    def panel(self, rect: FRect, colour: Colour, radius: float = 10) -> None:
        area = self.pixels(rect)
        r = min(self.length(radius), area.w // 2, area.h // 2)
        if r >= 1:
            self._corners(area, sprites.disc(r, colour), r)
        for y in (area.y, area.bottom - r):
            self.fill_pixels(Rect(area.x + r, y, area.w - 2 * r, r), colour)
        self.fill_pixels(area.inflate(0, -2 * r), colour)

    def border(self, rect: FRect, colour: Colour, radius: float = 10, width: float = 1) -> None:
        area, thick = self.pixels(rect), self.length(width)
        r = max(1, min(self.length(radius), area.w // 2, area.h // 2))
        self._corners(area, sprites.disc(r, colour, thick), r)
        for y in (area.y, area.bottom - thick):
            self.fill_pixels(Rect(area.x + r, y, area.w - 2 * r, thick), colour)
        for x in (area.x, area.right - thick):
            self.fill_pixels(Rect(x, area.y + r, thick, area.h - 2 * r), colour)

    def _corners(self, area: Rect, disc: Surface, r: int) -> None:
        for place, quarter in sprites.corner_quarters(area, r):
            self.surface.blit(disc, place, quarter)

    def stroke_pixels(self, start: Position, end: Position, width: float) -> Rect:
        """A horizontal or vertical line with square ends."""
        scale, thick = self.scale, self.length(width)
        x1, y1 = round(start[0] * scale), round(start[1] * scale)
        x2, y2 = round(end[0] * scale), round(end[1] * scale)
        left, top = min(x1, x2) - thick // 2, min(y1, y2) - thick // 2
        return Rect(left, top, abs(x2 - x1) + thick, abs(y2 - y1) + thick)

    def stroke(self, start: Position, end: Position, colour: Colour, width: float) -> None:
        self.fill_pixels(self.stroke_pixels(start, end, width), colour)

    def glow(self, start: Position, end: Position, colour: Colour, reach: float = 15) -> None:
        """The light around a horizontal or vertical line."""
        r = self.length(reach)
        halo = sprites.halo(r, colour)
        line = self.stroke_pixels(start, end, 0)
        area = line.inflate(2 * r, 2 * r)
        # The halo's halves cap the ends, and its middle slice is stretched between them:
        # only as far as is in view, since a zoomed line can be very long.
        if line.w > line.h:
            body = area.inflate(-2 * r, 0)
            seen = body.clip(self.surface.get_clip())
            body.x, body.w = seen.x, seen.w
            middle = Rect(r, 0, 1, halo.height)
            near_cap = Rect(0, 0, r, halo.height)
            far_cap = near_cap.move(r + 1, 0)
        else:
            body = area.inflate(0, -2 * r)
            seen = body.clip(self.surface.get_clip())
            body.y, body.h = seen.y, seen.h
            middle = Rect(0, r, halo.width, 1)
            near_cap = Rect(0, 0, halo.width, r)
            far_cap = near_cap.move(0, r + 1)
        self.surface.blit(pygame.transform.scale(halo.subsurface(middle), body.size), body)
        self.surface.blit(halo, area, near_cap)
        self.surface.blit(halo, (area.right - far_cap.w, area.bottom - far_cap.h), far_cap)

    def curve(self, points: Sequence[Position], colour: Colour, width: float) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        for start, end in pairwise(scaled):
            pygame.draw.aaline(self.surface, colour, start, end, self.length(width))

    def dashes(self, start: Position, end: Position, colour: Colour, width: float) -> None:
        length = abs(end[0] - start[0]) + abs(end[1] - start[1])
        gaps = round(length / (4.5 * width))
        parts = 2 * gaps + 1  # an odd number, so that both ends have a dash
        for part in range(0, parts, 2):
            ends = between(start, end, part / parts), between(start, end, (part + 0.6) / parts)
            self.stroke(*ends, colour, width)

    def hatch(self, areas: Iterable[Rect], ground: Colour, stripe: Colour, rising: bool) -> None:
        """Stripes are placed by the window's pixels, so they run on across neighbouring areas."""
        period = self.length(13)
        tile = sprites.hatching(period, ground, stripe, rising)
        reach = tile.get_width() - period
        for area in map(self.surface.get_clip().clip, areas):
            for x in range(area.x, area.right, reach):
                for y in range(area.y, area.bottom, reach):
                    size = min(reach, area.right - x), min(reach, area.bottom - y)
                    self.surface.blit(tile, (x, y), ((x % period, y % period), size))

    def disc(self, centre: Position, radius: float, colour: Colour, ring: float = 0) -> None:
        width = self.length(ring) if ring else 0
        self.centred(sprites.disc(self.length(radius), colour, width), centre)

    def ball(self, centre: Position, radius: float) -> None:
        self.disc(centre, radius + 1.5, DARK.background)
        self.centred(sprites.ball(self.length(radius)), centre)

    def star(self, centre: Position, radius: float, colour: Colour, filled: bool = True) -> None:
        self.centred(sprites.star(self.length(radius), colour, filled), centre)

    def stars(self, centre: Position, radius: float, earned: int) -> None:
        x, y = centre
        for n in range(3):
            is_earned = n < earned
            colour = self.theme.accent if is_earned else self.theme.quiet
            self.star((x + (n - 1) * 2.15 * radius, y), radius, colour, filled=is_earned)

    def centred(self, picture: Surface, centre: Position) -> None:
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        self.surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))

    def _type_size(self, size: float) -> int:
        if self.large_text and size < HEADLINE_SIZE:
            size *= LARGE_TEXT
        return self.length(size)

    def measure(self, text: str, size: float, weight: Weight = Weight.MEDIUM) -> float:
        return fonts.width_of(text, weight, self._type_size(size)) / self.scale

    def text(
        self,
        text: str,
        rect: FRect,
        size: float,
        colour: Colour | None = None,
        weight: Weight = Weight.MEDIUM,
        align: Align = "left",
    ) -> float:
        """One line, shrunk and at last shortened to fit. Returns its width."""
        area = self.pixels(rect)
        pixels = self._type_size(size)
        room = area.w + 1  # rounding may have taken a pixel from a rect that was measured to fit
        width = fonts.width_of(text, weight, pixels)
        if width > room:
            least = self.length(size * SHRINK_LIMIT)
            pixels = max(least, pixels * area.w // width)
            while pixels > least and fonts.width_of(text, weight, pixels) > room:
                pixels -= 1
            text = self.shortened(text, weight, pixels, room)
        place = self.stamp(text, area, pixels, colour or self.theme.text, weight, align)
        return place.w / self.scale

    def badge(self, text: str, centre: Position, radius: float, colour: Colour) -> None:
        """One to three characters that fit a disc."""
        pixels = self.length(radius * BADGE_TYPE.get(len(text), LONG_BADGE_TYPE))
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        self.stamp(text, Rect(x, y, 0, 0), pixels, colour, Weight.MEDIUM, "centre")

    def shortened(self, text: str, weight: Weight, pixels: int, width: int) -> str:
        while len(text) > 1 and (full := fonts.width_of(text, weight, pixels)) > width:
            likely_to_fit = len(text) * width // full
            # At least two characters go, since the ellipsis adds one.
            text = text[: min(len(text) - 2, likely_to_fit)] + "…"
        return text

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float,
        colour: Colour | None = None,
        weight: Weight = Weight.REGULAR,
        align: Align = "left",
    ) -> None:
        """Wrapped text, centred from top to bottom, shrunk to fit."""
        area = self.pixels(rect)
        least = self.length(size * SHRINK_LIMIT)
        for pixels in range(self._type_size(size), least - 1, -1):
            lines = fonts.wrap(text, weight, pixels, area.w)
            spacing = round(pixels * LINE_SPACING)
            room = max(1, (area.h + spacing // 4) // spacing)
            if len(lines) <= room:
                break
        if len(lines) > room:
            last = self.shortened(" ".join(lines[room - 1 :]), weight, pixels, area.w)
            lines = (*lines[: room - 1], last)
        row = Rect(area.x, area.centery - spacing * len(lines) // 2, area.w, spacing)
        for line in lines:
            self.stamp(line, row, pixels, colour or self.theme.text, weight, align)
            row.y += spacing

    def paragraph_height(self, text: str, width: float, size: float) -> float:
        pixels = self._type_size(size)
        lines = fonts.wrap(text, Weight.REGULAR, pixels, self.length(width) - 1)
        return len(lines) * round(pixels * LINE_SPACING) / self.scale

    def stamp(
        self, text: str, area: Rect, pixels: int, colour: Colour, weight: Weight, align: Align
    ) -> Rect:
        """Draw one line as it is, without fitting it. Returns the pixels that it covers."""
        if not fonts.width_of(text, weight, pixels):
            return Rect(area.topleft, (0, 0))
        picture, baseline = fonts.render(text, weight, pixels, colour)
        spare = area.w - picture.get_width()
        x = area.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        y = round(area.y + area.h / 2 + CAP_MIDDLE * pixels) - baseline
        place = picture.get_rect(x=x, y=y)
        self.surface.blit(picture, place)
        return place


def between(start: Position, end: Position, share: float) -> Position:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

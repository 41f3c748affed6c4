"""Flat shapes on a square of 100 by 100, and their way onto the canvas."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin

import pygame
from pygame import FRect, Surface, Vector2

from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.theme import Colour, rgb

SIDE = 100
MIDDLE = SIDE / 2
LARGE_PICTURE = 200  # pixels; from here up, less oversampling looks as smooth
CURVE_PIECES = 20
OUTLINE_WIDTH = 1.3
OUTLINE_COPIES = 12

INK = rgb("#141C2E")
WHITE = rgb("#FFFFFF")
GOLD, DARK_GOLD, PALE_GOLD = rgb("#FFC933"), rgb("#D98E0B"), rgb("#FFEDA8")


class Pen:
    """Draws too large, so that shrinking the picture smooths its edges."""

    def __init__(self, pixels: int) -> None:
        oversample = 4 if pixels < LARGE_PICTURE else 2
        self._pixels = pixels
        self._surface = Surface((pixels * oversample,) * 2, pygame.SRCALPHA)
        self._scale = pixels * oversample / SIDE
        self.tilt = 0.0  # degrees clockwise about the middle, for whatever is drawn next

    def picture(self) -> Surface:
        """Its edges have blended with clear black, so its alpha is premultiplied."""
        return pygame.transform.smoothscale(self._surface, (self._pixels,) * 2)

    def _placed(self, point: Position) -> Vector2:
        middle = Vector2(MIDDLE, MIDDLE)
        return (middle + (Vector2(point) - middle).rotate(self.tilt)) * self._scale

    def polygon(self, colour: Colour, *points: Position) -> None:
        pygame.draw.polygon(self._surface, colour, [self._placed(point) for point in points])

    def disc(self, colour: Colour, centre: Position, radius: float) -> None:
        pygame.draw.circle(self._surface, colour, self._placed(centre), radius * self._scale)

    def oval(self, colour: Colour, centre: Position, across: float, down: float) -> None:
        self.polygon(colour, *arc(centre, across, down))

    def line(self, colour: Colour, width: float, *points: Position) -> None:
        """With round ends and joints."""
        for start, end in pairwise(map(Vector2, points)):
            aside = (end - start).normalize().rotate(90) * width / 2
            corners = start + aside, end + aside, end - aside, start - aside
            self.polygon(colour, *((corner.x, corner.y) for corner in corners))
        for point in points:
            self.disc(colour, point, width / 2)

    def rounded(self, colour: Colour, radius: float, *points: Position) -> None:
        """A polygon, grown by `radius` all round."""
        self.polygon(colour, *points)
        self.line(colour, 2 * radius, *points, points[0])

    def box(self, colour: Colour, rect: FRect, radius: float) -> None:
        core = rect.inflate(-2 * radius, -2 * radius)
        self.rounded(colour, radius, core.topleft, core.topright, core.bottomright, core.bottomleft)


def arc(
    centre: Position, across: float, down: float, start: float = 0, end: float = 360
) -> list[Position]:
    """Points on an ellipse with these two radii. Degrees run clockwise from the right."""
    x, y = centre
    pieces = max(CURVE_PIECES, round(abs(end - start) / 6))
    angles = [radians(start + (end - start) * n / pieces) for n in range(pieces + 1)]
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


def pair(away: float, y: float) -> tuple[Position, Position]:
    """A point on each side of the middle."""
    return (MIDDLE - away, y), (MIDDLE + away, y)


def both_sides(*points: Position) -> tuple[list[Position], list[Position]]:
    """The points, and their mirror image."""
    return list(points), [(SIDE - x, y) for x, y in points]


def _flattened(picture: Surface, colour: Colour) -> Surface:
    """The same shape in one colour."""
    shape = picture.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return shape.premul_alpha()


def _outlined(picture: Surface) -> Surface:
    shadow = _flattened(picture, INK)
    result = Surface(picture.size, pygame.SRCALPHA)
    reach = Vector2(max(1, picture.width * OUTLINE_WIDTH / SIDE), 0)
    for n in range(OUTLINE_COPIES):
        x, y = reach.rotate(360 * n / OUTLINE_COPIES)
        result.blit(shadow, (round(x), round(y)), special_flags=pygame.BLEND_PREMULTIPLIED)
    result.blit(picture, special_flags=pygame.BLEND_PREMULTIPLIED)
    return result


@lru_cache(maxsize=48)
def _picture(
    drawing: Callable[..., None],
    details: tuple[Hashable, ...],
    pixels: int,
    flat: Colour | None,
    on_light: bool,
) -> Surface:
    pen = Pen(pixels)
    drawing(pen, *details)
    picture = pen.picture()
    if flat is not None:
        return _flattened(picture, flat)
    # Bright colours need an edge to stand out from a white page.
    return _outlined(picture) if on_light else picture


def show(
    canvas: Canvas,
    rect: FRect,
    drawing: Callable[..., None],
    *details: Hashable,
    flat: Colour | None = None,
) -> None:
    """Put `drawing(pen, *details)` in the rect, all in the colour `flat` if one is given.

    The picture is made once for each size, so move it freely but do not animate its size.
    """
    pixels = canvas.length(min(rect.size))
    picture = _picture(drawing, details, pixels, flat, canvas.theme.is_light)
    place = picture.get_rect(center=canvas.pixels(rect).center)
    canvas.surface.blit(picture, place, special_flags=pygame.BLEND_PREMULTIPLIED)

"""Small smooth-edged pictures, made once and stamped many times."""

from functools import lru_cache
from itertools import product
from math import cos, hypot, pi, sin, sqrt

import pygame
from pygame import Rect, Surface

from game.kit.draw.theme import DARK, Colour, rgb

_OVERSAMPLE = 4  # shapes are drawn this much too large, and shrunk to smooth their edges
HATCH_REPEATS = 16
GRADIENT_STEPS = 24


def _oversized(size: int, colour: Colour) -> Surface:
    surface = Surface((size * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    surface.fill((*colour, 0))  # so that shrinking blends no black into the edge
    return surface


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, ring_width: int = 0) -> Surface:
    large = _oversized(2 * radius, colour)
    middle = radius * _OVERSAMPLE
    pygame.draw.circle(large, colour, (middle, middle), middle, ring_width * _OVERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)


@lru_cache(maxsize=16)
def star(radius: int, colour: Colour, filled: bool) -> Surface:
    large = _oversized(2 * radius, colour)
    middle = radius * _OVERSAMPLE

    def points(size: float) -> list[tuple[float, float]]:
        """Five tips, each followed by a notch."""
        reaches = [size * middle, size * middle * 0.48] * 5
        return [
            (middle + reach * sin(n * pi / 5), 1.08 * middle - reach * cos(n * pi / 5))
            for n, reach in enumerate(reaches)
        ]

    pygame.draw.polygon(large, colour, points(1))
    if not filled:
        pygame.draw.polygon(large, (*colour, 0), points(0.66))
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)


@lru_cache(maxsize=6)
def hatching(period: int, ground: Colour, stripe: Colour, rising: bool) -> Surface:
    """A square of diagonal stripes that tiles."""
    size = period * _OVERSAMPLE
    large = Surface((size, size))
    large.fill(ground)
    for offset in (0, size, 2 * size):
        ends = (offset + size, -size), (offset - 2 * size, 2 * size)
        pygame.draw.line(large, stripe, *ends, size // 5)
    unit = pygame.transform.smoothscale(large, (period, period))
    if not rising:
        unit = pygame.transform.flip(unit, flip_x=True, flip_y=False)
    side = period * HATCH_REPEATS
    tile = Surface((side, side))
    for place in product(range(0, side, period), repeat=2):
        tile.blit(unit, place)
    return tile


@lru_cache(maxsize=8)
def ball(radius: int) -> Surface:
    felt, seam = rgb("#DCF546"), rgb("#8CA014")
    large = _oversized(2 * radius, felt)
    middle = radius * _OVERSAMPLE
    large.fill(felt)
    for side in (-1.25, 1.25):
        pygame.draw.circle(large, seam, (middle * (1 + side), middle), middle * 0.92, middle // 6)
    picture = pygame.transform.smoothscale(large, (2 * radius,) * 2)
    picture.blit(disc(radius, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=12)
def halo(radius: int, colour: Colour) -> Surface:
    """A soft spot of light. Its middle row and column stretch into a glowing line."""
    picture = Surface((2 * radius + 1,) * 2, pygame.SRCALPHA)
    picture.fill((*colour, 0))
    for reach in range(radius, 0, -1):
        alpha = round(170 * (1 - reach / radius) ** 2)
        pygame.draw.circle(picture, (*colour, alpha), (radius, radius), reach)
    return picture


@lru_cache(maxsize=3)
def gradient(size: tuple[int, int], middle: Colour, edge: Colour) -> Surface:
    """From the middle out to the corners."""
    small = Surface((GRADIENT_STEPS,) * 2, depth=32)
    for x, y in product(range(GRADIENT_STEPS), repeat=2):
        away = hypot(x / (GRADIENT_STEPS - 1) - 0.5, y / (GRADIENT_STEPS - 1) - 0.5) * sqrt(2)
        small.set_at((x, y), pygame.Color(middle).lerp(edge, min(1, away)))
    return pygame.transform.smoothscale(small, size)


def corner_quarters(area: Rect, radius: int) -> list[tuple[tuple[int, int], Rect]]:
    """For each corner of the area: where a quarter of a disc goes, and which quarter."""
    right, bottom = area.right - radius, area.bottom - radius
    return [
        ((area.x, area.y), Rect(0, 0, radius, radius)),
        ((area.x, bottom), Rect(0, radius, radius, radius)),
        ((right, area.y), Rect(radius, 0, radius, radius)),
        ((right, bottom), Rect(radius, radius, radius, radius)),
    ]


def round_off(picture: Surface, radius: int) -> None:
    """Make the picture's corners transparent."""
    mask = disc(radius, (255, 255, 255))
    for place, quarter in corner_quarters(picture.get_rect(), radius):
        picture.blit(mask, place, quarter, pygame.BLEND_RGBA_MULT)


@lru_cache(maxsize=8)
def shape(points: tuple[tuple[float, float], ...], size: int, colour: Colour) -> Surface:
    """A polygon in the unit square."""
    large = _oversized(size, colour)
    pygame.draw.polygon(large, colour, [(x * large.width, y * large.width) for x, y in points])
    return pygame.transform.smoothscale(large, (size, size))


def icon(size: int = 64) -> Surface:
    surface = Surface((size, size), pygame.SRCALPHA)
    unit = size // 32
    pygame.draw.rect(surface, rgb("#285CA8"), surface.get_rect(), border_radius=6 * unit)
    surface.fill(DARK.accent, [unit * n for n in (5, 7, 11, 18)])
    for outline in ((4, 6, 24, 20), (15, 6, 13, 11), (4, 6, 13, 20)):
        pygame.draw.rect(surface, DARK.text, [unit * n for n in outline], width=2 * unit)
    return surface

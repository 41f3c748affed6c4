"""Small smooth-edged pictures, made once and stamped many times."""

from functools import lru_cache
from itertools import product
from math import cos, hypot, pi, sin, sqrt

import pygame
from pygame import Surface

from game.kit.draw.theme import DARK, Colour, rgb

_OVERSAMPLE = 4
HATCH_REPEATS = 16
GRADIENT_STEPS = 24


def _large(size: int, colour: Colour) -> Surface:
    surface = Surface((size * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    surface.fill((*colour, 0))  # so that shrinking blends no black into the edge
    return surface


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, ring_width: int = 0) -> Surface:
    large = _large(2 * radius, colour)
    middle = radius * _OVERSAMPLE
    pygame.draw.circle(large, colour, (middle, middle), middle, ring_width * _OVERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)


@lru_cache(maxsize=16)
def star(radius: int, colour: Colour, filled: bool) -> Surface:
    large = _large(2 * radius, colour)
    middle = radius * _OVERSAMPLE

    def points(size: float) -> list[tuple[float, float]]:
        reaches = [size * middle * (0.48 if n % 2 else 1) for n in range(10)]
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
    unit = pygame.transform.flip(
        pygame.transform.smoothscale(large, (period,) * 2), not rising, False
    )
    tile = Surface((period * HATCH_REPEATS,) * 2)
    tile.fblits(
        (unit, (x * period, y * period)) for x in range(HATCH_REPEATS) for y in range(HATCH_REPEATS)
    )
    return tile


@lru_cache(maxsize=8)
def ball(radius: int) -> Surface:
    felt, seam = rgb("#DCF546"), rgb("#8CA014")
    large, middle = _large(2 * radius, felt), radius * _OVERSAMPLE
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
        pygame.draw.circle(
            picture, (*colour, round(170 * (1 - reach / radius) ** 2)), (radius, radius), reach
        )
    return picture


@lru_cache(maxsize=3)
def gradient(size: tuple[int, int], middle: Colour, edge: Colour) -> Surface:
    """From the middle out to the corners."""
    small = Surface((GRADIENT_STEPS,) * 2, depth=32)
    for x, y in product(range(GRADIENT_STEPS), repeat=2):
        away = hypot(x / (GRADIENT_STEPS - 1) - 0.5, y / (GRADIENT_STEPS - 1) - 0.5) * sqrt(2)
        small.set_at((x, y), pygame.Color(middle).lerp(edge, min(1, away)))
    return pygame.transform.smoothscale(small, size)


def round_off(picture: Surface, radius: int) -> None:
    corner, (width, height) = disc(radius, (255, 255, 255)), picture.get_size()
    for (x, u), (y, v) in product(
        ((0, 0), (width - radius, radius)), ((0, 0), (height - radius, radius))
    ):
        picture.blit(corner, (x, y), (u, v, radius, radius), pygame.BLEND_RGBA_MULT)


@lru_cache(maxsize=8)
def shape(points: tuple[tuple[float, float], ...], size: int, colour: Colour) -> Surface:
    """A polygon in the unit square."""
    large = _large(size, colour)
    pygame.draw.polygon(large, colour, [(x * large.width, y * large.width) for x, y in points])
    return pygame.transform.smoothscale(large, (size, size))


def icon(size: int = 64) -> Surface:
    surface, unit = Surface((size, size), pygame.SRCALPHA), size // 32
    pygame.draw.rect(surface, rgb("#285CA8"), surface.get_rect(), border_radius=6 * unit)
    surface.fill(DARK.accent, [unit * n for n in (5, 7, 11, 18)])
    for frame in ((4, 6, 24, 20), (15, 6, 13, 11), (4, 6, 13, 20)):
        pygame.draw.rect(surface, DARK.text, [unit * n for n in frame], width=2 * unit)
    return surface

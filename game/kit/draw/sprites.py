"""Small smooth-edged pictures, made once and stamped many times."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Surface

from game.kit.draw.theme import DARK, Colour, rgb

_OVERSAMPLE = 4
HATCH_REPEATS = 16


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


def icon() -> Surface:
    surface = Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(surface, rgb("#285CA8"), (0, 0, 64, 64), border_radius=12)
    surface.fill(DARK.accent, (10, 14, 22, 36))
    for frame in ((8, 12, 48, 40), (30, 12, 26, 22), (8, 12, 26, 40)):
        pygame.draw.rect(surface, DARK.text, frame, width=4)
    return surface

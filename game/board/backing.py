"""The picture that a figure was traced from, on screen."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.kit.draw.canvas import Canvas

if TYPE_CHECKING:
    from PIL.Image import Image

    from game.formats.picture.tracing import Tracing


def picture_of(tracing: "Tracing") -> Surface:
    """The straightened one."""
    return surface_of(tracing.picture)


def surface_of(picture: "Image") -> Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGB").convert(32)


def scaled_part(
    canvas: Canvas, picture: Surface, whole: FRect, window: FRect
) -> tuple[Surface, pygame.Rect]:
    """Stretch the picture over `whole`. Returns the part within `window`, and where it goes."""
    across, down = picture.width / whole.w, picture.height / whole.h
    seen = whole.clip(window)
    part = pygame.Rect(
        (seen.x - whole.x) * across, (seen.y - whole.y) * down, seen.w * across, seen.h * down
    )
    area = canvas.pixels(seen)
    cropped = picture.subsurface(part.clip(picture.get_rect()))
    return pygame.transform.smoothscale(cropped, area.size), area

"""Where a window fits on the displays. All lengths are in points."""

from math import prod

import pygame

from game.kit import system

Size = tuple[int, int]
Place = tuple[int, int]  # the top left corner of a window's inside, on the desktop

MIN_WINDOW = 800, 540
FRAME = 16, 96  # room for a window's border and title bar, and for a taskbar, dock or panel


def fitted(size: Size, display: pygame.Rect | None = None) -> Size:
    """No smaller than the game, unless it must be to fit the display with its frame.

    The main display is the default.
    """
    room = display.size if display else _display_sizes()[0]
    width, height = (
        min(max(least, wanted), whole - frame)
        for least, wanted, whole, frame in zip(MIN_WINDOW, size, room, FRAME, strict=True)
    )
    return width, height


def display_of(place: Place, size: Size, areas: list[pygame.Rect]) -> pygame.Rect:
    """The display that shows most of a window. If none shows any, it is the main one."""
    window = pygame.Rect(place, size)
    return max(areas, key=lambda area: prod(area.clip(window).size))


def centred_on(display: pygame.Rect, size: Size) -> Place:
    width, height = size
    return display.centerx - width // 2, display.centery - height // 2


def fills_a_display(size: Size) -> bool:
    return size in _display_sizes()


def is_within_reach(place: Place, size: Size, areas: list[pygame.Rect]) -> bool:
    """Whether the middle of a window's top edge, by which it is dragged, is on a display."""
    grip = pygame.Rect(place, size).midtop
    return any(area.collidepoint(grip) for area in areas)


def _display_sizes() -> list[Size]:
    scale = system.desktop_scale()
    sizes = pygame.display.get_desktop_sizes()
    return [(int(width / scale), int(height / scale)) for width, height in sizes]


def display_areas() -> list[pygame.Rect]:
    """pygame does not tell where a display is, but SDL will centre a hidden window on it."""
    areas = []
    for number, size in enumerate(_display_sizes()):
        centred = pygame.WINDOWPOS_CENTERED | number
        probe = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True)
        area = pygame.Rect((0, 0), size)
        area.center = pygame.Rect(probe.position, probe.size).center
        probe.destroy()
        areas.append(area)
    return areas

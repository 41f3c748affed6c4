"""The one window, which is never recreated, and the clipboard that comes with it."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.kit import system
from game.kit.draw.sprites import icon
from game.kit.draw.theme import Colour

Size = tuple[int, int]

MIN_WINDOW = 800, 540
FRAME = 16, 96  # room for a window's border and title bar, and for a taskbar, dock or panel


class NoDisplay(Exception):
    pass


def start_display() -> None:
    """Only the display and fonts: sound and gamepads start with the main loop."""
    system.prepare_sdl()
    if not system.may_have_display():
        raise NoDisplay  # before the Wayland library adds a complaint of its own
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay  # SDL's silent fallback would run the game unseen
    if driver == "x11":
        # Without a GPU the accelerated path is twenty times slower to flip.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()


def fitted(size: Size) -> Size:
    """No smaller than the game, unless it must be to fit the desktop with its frame."""
    desktop, scale = pygame.display.get_desktop_sizes()[0], system.desktop_scale()
    width, height = (
        min(max(least, wanted), int(whole / scale) - frame)
        for least, wanted, whole, frame in zip(MIN_WINDOW, size, desktop, FRAME, strict=True)
    )
    return width, height


@contextmanager
def _plain_title_type(title: str) -> Iterator[None]:
    """In a UTF-8 locale SDL gives X11's older title property a type that some tools cannot read."""
    if not title.isascii() or pygame.display.get_driver() != "x11":
        yield
        return
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, before)


class Window:
    def __init__(self, name: str, size: Size) -> None:
        self.native = pygame.Window(name, fitted(size), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = fitted(MIN_WINDOW)
        self.native.set_icon(icon())
        self.full_screen = False
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()
        self._name, self._title = name, ""

    def set_title(self, progress: str) -> None:
        title = f"{progress} - {self._name}" if progress else self._name
        if title != self._title:
            with _plain_title_type(title):
                self.native.title = self._title = title

    def set_background(self, colour: Colour) -> None:
        """For where the window has grown, until it is next drawn."""
        if pygame.display.get_driver() == "x11":
            system.set_x11_background(self.native.handle, int.from_bytes(colour))

    def set_typing(self, field: pygame.Rect | None) -> None:
        """Text input is on only while there is a field: an input method swallows letter keys."""
        if field != self._typing_at:
            self._typing_at = field
            if field:
                pygame.key.set_text_input_rect(field)
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self.full_screen = wanted
            with suppress(pygame.error):
                self.native.set_fullscreen(True) if wanted else self.native.set_windowed()

    def resize(self, size: Size) -> None:
        self.set_full_screen(False)
        self.native.restore()
        self.native.size = fitted(size)
        self.native.position = pygame.WINDOWPOS_CENTERED  # or it could grow off the screen


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""

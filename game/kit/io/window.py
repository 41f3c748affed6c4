"""The one window, which is never recreated, and the clipboard that comes with it."""

import locale
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

import pygame

from game.kit import system
from game.kit.draw.sprites import icon
from game.kit.draw.theme import Colour
from game.kit.io.displays import MIN_WINDOW as MIN_WINDOW
from game.kit.io.displays import (
    Place,
    Size,
    centred_on,
    display_areas,
    display_of,
    fills_a_display,
    is_within_reach,
)
from game.kit.io.displays import fitted as fitted


class Placement(NamedTuple):
    """The size and place are those that the window has when neither maximised nor full screen."""

    size: Size
    place: Place
    maximised: bool


class NoDisplay(Exception):
    """There is no screen to open a window on."""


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
    def __init__(self, name: str, placement: Placement) -> None:
        self.full_screen = False
        self._name = name
        self._title = ""
        self._typing_at: pygame.Rect | None = None
        self._maximised = False
        self._sdl_says_maximised = False
        areas = display_areas()
        display = display_of(placement.place, placement.size, areas)
        self._size = fitted(placement.size, display)
        reachable = is_within_reach(placement.place, self._size, areas)
        first_place = placement.place if reachable else centred_on(display, self._size)
        self.native = pygame.Window(
            name, self._size, first_place, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = fitted(MIN_WINDOW, display)
        self.native.set_icon(icon())
        if reachable:
            # X11 put the title bar there. Without this, each launch would creep down by its height.
            self.native.position = placement.place
        self._place = self.native.position
        if placement.maximised:
            self._maximise()
        pygame.key.stop_text_input()

    @property
    def placement(self) -> Placement:
        return Placement(self._size, self._place, self._maximised)

    @property
    def display(self) -> pygame.Rect:
        """The one that the window is on now."""
        return display_of(self.native.position, self.native.size, display_areas())

    def follow(self, events: Sequence[pygame.Event]) -> None:
        """Keep the placement up to date. Only events tell that a window is maximised.

        It takes a frame's events together, because Windows reports the new size first.
        """
        if self.full_screen:
            return
        for event in events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._sdl_says_maximised = event.type == pygame.WINDOWMAXIMIZED
        if self._sdl_says_maximised:
            self._maximised = True
        elif any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            # Not before: SDL also calls a window restored when it comes back from the taskbar.
            self._maximised = False
        # When the window manager makes it full screen, SDL reports only the new size.
        if not (self._maximised or fills_a_display(self.native.size)):
            self._size = self.native.size
            self._place = self.native.position

    def _maximise(self) -> None:
        self.native.maximize()
        self._maximised = self._sdl_says_maximised = True  # no event will say so

    def set_title(self, progress: str) -> None:
        title = f"{progress} - {self._name}" if progress else self._name
        if title != self._title:
            with _plain_title_type(title):
                self.native.title = title
            self._title = title

    def set_background(self, colour: Colour) -> None:
        """For where the window has grown, until it is next drawn."""
        if pygame.display.get_driver() == "x11":
            system.set_x11_background(self.native.handle, int.from_bytes(colour))

    def set_typing(self, field: pygame.Rect | None) -> None:
        """Text input is on only while there is a field: an input method swallows letter keys."""
        if field != self._typing_at:
            self._typing_at = field
            if field:
                pygame.key.start_text_input()
                pygame.key.set_text_input_rect(field)  # macOS forgets one that is set earlier
            else:
                pygame.key.stop_text_input()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.full_screen:
            return
        self.full_screen = wanted
        with suppress(pygame.error):
            if wanted:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                if self._maximised:
                    self._maximise()

    def resize(self, size: Size) -> None:
        display = self.display
        size = fitted(size, display)
        self._maximised = self._sdl_says_maximised = False
        self.set_full_screen(False)
        self.native.restore()
        self.native.minimum_size = fitted(MIN_WINDOW, display)
        self.native.size = size
        self.native.position = centred_on(display, size)  # or it could grow off the screen


def show_error(title: str, message: str) -> None:
    """Show the system's own message box, which needs no window, and wait until it is closed."""
    pygame.display.message_box(title, message, message_type="error")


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

"""Where Windows, macOS and Linux differ. Nothing else in the game asks which it is on."""

import ctypes
import errno
import os
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING
from urllib.parse import quote

from font_source_sans_pro import font_directory

if TYPE_CHECKING:
    from subprocess import Popen

WINDOWS = sys.platform == "win32"
MAC = sys.platform == "darwin"
LINUX = sys.platform == "linux"
_SIGNS_OF_A_DISPLAY = "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"
_SDL_HINTS = (
    "SDL_WINDOWS_DPI_SCALING",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK",
    "SDL_IME_SHOW_UI",
)
_PLAIN_DPI = 96
# From Xlib's headers.
_BACKGROUND_PIXEL, _BIT_GRAVITY = 1 << 1, 1 << 4
_NORTH_WEST = 1
_ATTRIBUTE_WORDS = 16  # enough to hold an XSetWindowAttributes


def _ask_windows(library: str, function: str) -> int:
    libraries = vars(ctypes)["windll"]  # only on Windows does ctypes have it
    return int(getattr(getattr(libraries, library), function)())


def prepare_sdl() -> None:
    for hint in _SDL_HINTS:
        os.environ.setdefault(hint, "1")
    if LINUX and not Path("/dev/snd").exists():
        # With no sound card, ALSA would only fill the terminal with complaints.
        os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,pipewire")


def may_have_display() -> bool:
    return not LINUX or any(os.environ.get(name) for name in _SIGNS_OF_A_DISPLAY)


def has_console() -> bool:
    """On Windows, a program that starts without a console has no standard streams."""
    return not (WINDOWS and sys.stderr is None)


def may_have_sound() -> bool:
    """On Windows, SDL holds up every thread for 8 s while it waits for a device to appear."""
    return (
        not WINDOWS
        or "SDL_AUDIODRIVER" in os.environ
        or _ask_windows("winmm", "waveOutGetNumDevs") > 0
    )


def linked_libraries(module_file: str) -> ctypes.CDLL | None:
    """On Linux, a compiled module leads to the functions of the very libraries that it uses."""
    return ctypes.CDLL(module_file) if LINUX else None


def desktop_scale() -> float:
    """SDL gives the desktop in pixels on Windows, though it sizes windows in points."""
    return _ask_windows("user32", "GetDpiForSystem") / _PLAIN_DPI if WINDOWS else 1


def set_x11_background(window: int, colour: int) -> None:
    """SDL sets none, so until the next frame an enlarged window shows the white frame behind it."""
    with suppress(OSError):
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        if display := ctypes.c_void_p(xlib.XOpenDisplay(None)):
            # XSetWindowAttributes, as far as the bit gravity: north-west keeps the old picture.
            attributes = (ctypes.c_ulong * _ATTRIBUTE_WORDS)(0, colour, 0, 0, _NORTH_WEST)
            wanted = ctypes.c_ulong(_BACKGROUND_PIXEL | _BIT_GRAVITY)
            xlib.XChangeWindowAttributes(display, ctypes.c_ulong(window), wanted, attributes)
            xlib.XCloseDisplay(display)


def command_key() -> str:
    return "Cmd" if MAC else "Ctrl"


def full_screen_key() -> str:
    """On a Mac, F11 shows the desktop."""
    return "ctrl+f" if MAC else "f11"


def has_num_lock() -> bool:
    return not MAC


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (WINDOWS and error.errno == errno.EINVAL)


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host in an address, so a server's name goes in the path."""
    quoted = quote(os.fsencode(path.as_posix()), safe="/:")
    has_drive_letter = path.drive.endswith(":")
    return f"file:///{quoted}" if has_drive_letter else f"file://{quoted}"


def font_file(weight: str) -> str:
    """The font package's own list is empty if its folder's name holds a bracket."""
    return str(Path(font_directory, f"SourceSansPro-{weight}.ttf"))


def open_document(path: Path) -> "Popen[bytes] | None":
    """Open a file in the player's program for it. Raises OSError if that cannot be tried.

    Except on Windows it returns the launcher, whose exit status tells whether a program was found.
    The launcher may run for as long as that program does.
    """
    import subprocess  # slow to load, and most launches open nothing

    if WINDOWS:
        vars(os)["startfile"](path)
        return None
    return subprocess.Popen(
        ["open" if MAC else "xdg-open", path],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


def restore_library_path() -> None:
    """Undo the stand-alone folder's LD_LIBRARY_PATH, whose libraries break other programs.

    The loader has read it already, so only the programs that the game starts see the change.
    """
    if LINUX and getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original

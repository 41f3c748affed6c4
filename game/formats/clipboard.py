"""What was copied: a figure as text, a picture, or a file."""

from game.formats import source
from game.formats.reading import FigureError
from game.formats.source import Opened
from game.formats.typed_path import as_path

NOTHING_COPIED = (
    "The clipboard gave no text or picture. Copy a figure or a code, or drop its file on the window"
)
NO_PICTURE_PROGRAM = (
    "The clipboard gave no text or picture. "
    "To paste a picture, install xclip (or wl-paste on Wayland), or drop its file on the window"
)
ONLY_A_NAME = "The clipboard gave only the name {name}. Drop the file on the window instead"


def open_copied(text: str) -> Opened:
    """`text` is the clipboard's. It comes first, because Finder's picture of a file is its icon."""
    lines = text.strip().splitlines()
    if not lines:
        return _open_picture_or_file()
    if all(as_path(line).is_absolute() for line in lines):
        return source.open_named_file(str(as_path(lines[0])))
    if len(lines) == 1 and _is_bare_file_name(lines[0]):
        raise FigureError(ONLY_A_NAME.format(name=source.printable(lines[0])))
    return source.open_pasted(text)


def _is_bare_file_name(line: str) -> bool:
    """Finder copies a file as its name, without its folder."""
    return "/" not in line and line.lower().endswith(source.FILE_ENDINGS)


def _open_picture_or_file() -> Opened:
    # Only a picture needs Pillow, which is slow to load.
    from PIL import Image, ImageGrab

    from game.formats.picture import loading

    try:
        copied = ImageGrab.grabclipboard()
    except Image.DecompressionBombError:
        raise FigureError(loading.TOO_MANY_PIXELS, source=source.PASTED_PICTURE) from None
    except NotImplementedError:
        raise FigureError(NO_PICTURE_PROGRAM) from None
    except loading.DECODING_ERRORS:
        copied = None
    if not copied:
        raise FigureError(NOTHING_COPIED)
    if isinstance(copied, list):  # only Windows gives the files
        return source.open_named_file(copied[0])
    return source.open_copied_picture(copied)

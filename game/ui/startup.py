"""Importing pygame without the optional parts that the game has no use for."""

import os
import sys
from contextlib import suppress

# pygame falls back to plain files without the first, and only prints diagnostics with the second.
# Together they are a tenth of the time to the first frame.
_OPTIONAL = "importlib.resources", "pygame._debug"


def import_pygame() -> None:
    """Call before anything else imports it. If this fails, the plain import that follows tells."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    withheld = [name for name in _OPTIONAL if name not in sys.modules]
    sys.modules.update(dict.fromkeys(withheld))  # type: ignore[arg-type]  # None bars an import
    with suppress(ImportError):
        import pygame  # noqa: F401
    for name in withheld:
        del sys.modules[name]

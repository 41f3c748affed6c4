"""Dates, chance and folders. They are passed in, so that tests can choose them."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pygame
from platformdirs import user_documents_path

from game import TITLE


class World(NamedTuple):
    today: Callable[[], date]
    seed: Callable[[], int]
    home: Path | None  # saved games and the error log
    exports: Path  # worksheets and segment tables


def real_world() -> World:
    home: Path | None = None
    if override := os.environ.get("RECTANGLES_HOME"):
        home = Path(override).expanduser().absolute()
        exports = home / "exports"
    else:
        with suppress(pygame.error):
            home = Path(pygame.system.get_pref_path("", "how-many-rectangles"))
        documents = user_documents_path()
        exports = (documents if documents.is_dir() else Path.home()) / TITLE.rstrip("?")
    return World(date.today, lambda: int.from_bytes(os.urandom(4)), home, exports)

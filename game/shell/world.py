"""Dates, chance and folders. They are passed in, so that tests can choose them."""

import os
import random
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pygame
from platformdirs import user_documents_path

from game import TITLE

SEED_BITS = 32


class World(NamedTuple):
    today: Callable[[], date]
    seed: Callable[[], int]
    home: Path | None  # saved games and the error log
    exports: Path  # worksheets and segment tables


def _random_seed() -> int:
    return random.getrandbits(SEED_BITS)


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
    return World(date.today, _random_seed, home, exports)

"""Saved preferences. Each is a row of its own, so two windows can change different ones."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import Any

from game.store.database import UNREADABLE, Database

MAX_VOLUME = 10
MIN_WINDOW = 800, 540
PAPERS = ("a4", "letter")
CLOCKS = (60, 120, 180, 300, 0)  # in seconds; 0 is the stopwatch


@dataclass(frozen=True)
class Settings:
    volume: int = 7
    muted: bool = False
    reduced_motion: bool = False
    light_theme: bool = False
    large_text: bool = False
    letters: bool = True
    show_total: bool = False
    add_on_release: bool = False
    window_width: int = 1280
    window_height: int = 720
    full_screen: bool = False
    paper: str = "a4"
    clock: int = 120
    taught: bool = False
    keys: dict[str, str] = field(default_factory=dict)  # only those that differ from the default


_ALLOWED = {
    "volume": range(MAX_VOLUME + 1),
    "window_width": range(MIN_WINDOW[0], 16_385),
    "window_height": range(MIN_WINDOW[1], 16_385),
    "paper": PAPERS,
    "clock": CLOCKS,
}


def load_settings(database: Database) -> Settings:
    """Whatever is unknown or out of range keeps its default."""
    defaults, values = vars(Settings()), {}
    for name, text in database.read("SELECT name, value FROM settings"):
        with suppress(*UNREADABLE):
            value = json.loads(text)
            if type(value) is type(defaults[name]) and value in _ALLOWED.get(name, [value]):
                values[name] = value
    return Settings(**values)


def change_settings(database: Database, settings: Settings, **changes: Any) -> Settings:
    rows = [(name, json.dumps(v)) for name, v in changes.items() if v != getattr(settings, name)]

    def change(connection: Connection) -> None:
        connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)

    if rows:
        database.write(change)
    return replace(settings, **changes)

"""Saved preferences. Each is a row of its own, so two windows can change different ones."""

import json
from dataclasses import dataclass, field

from game.play.modes import CLOCKS, RUSH_STARTS
from game.store.database import Database

MAX_VOLUME = 10
PAPERS = ("a4", "letter")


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
    rush_level: int = 1
    taught: bool = False
    keys: dict[str, str] = field(default_factory=dict)  # only those that differ from the default


_ALLOWED = {
    "volume": range(MAX_VOLUME + 1),
    "window_width": range(1, 16_385),
    "window_height": range(1, 16_385),
    "paper": PAPERS,
    "clock": CLOCKS,
    "rush_level": RUSH_STARTS,
}


def load_settings(database: Database) -> Settings:
    """Whatever is unknown or out of range keeps its default."""
    defaults = vars(Settings())
    rows = database.read((str, json.loads), "SELECT name, value FROM settings")
    return Settings(
        **{
            name: value
            for name, value in rows
            if name in defaults
            and type(value) is type(defaults[name])
            and value in _ALLOWED.get(name, [value])
        }
    )

"""Saved preferences. Each is a row of its own, so two windows can change different ones."""

import json
from collections.abc import Container
from dataclasses import dataclass, field

from game.play.match.game import BANKS
from game.store.database import Database

MAX_VOLUME = 10
PAPERS = ("a4", "letter")
NO_PLACE = -32_000  # a coordinate that is on no display


@dataclass(frozen=True)
class Settings:
    player_name: str = ""
    volume: int = 7
    muted: bool = False
    reduced_motion: bool = False
    light_theme: bool = False
    large_text: bool = False
    letters: bool = True
    show_total: bool = False
    window_width: int = 1280
    window_height: int = 720
    window_x: int = NO_PLACE
    window_y: int = NO_PLACE
    window_maximised: bool = False
    full_screen: bool = False
    paper: str = "a4"
    match_clock: bool = True
    home_bank: int = 30
    away_bank: int = 30
    taught: bool = False
    match_taught: bool = False
    lessons_done: list[str] = field(default_factory=list)  # their keys
    lessons_helped: list[str] = field(default_factory=list)  # those finished with help
    keys: dict[str, str] = field(default_factory=dict)  # only those that differ from the default


_WINDOW_SIDES = range(1, 16_385)  # SDL makes none larger
_COORDINATES = range(-32_000, 32_001)
_ALLOWED: dict[str, Container[object]] = {
    "volume": range(MAX_VOLUME + 1),
    "window_width": _WINDOW_SIDES,
    "window_height": _WINDOW_SIDES,
    "window_x": _COORDINATES,
    "window_y": _COORDINATES,
    "paper": PAPERS,
    "home_bank": BANKS,
    "away_bank": BANKS,
}


def load_settings(database: Database) -> Settings:
    """Whatever is unknown or out of range keeps its default."""
    rows = database.read((str, json.loads), "SELECT name, value FROM settings")
    return Settings(**{name: value for name, value in rows if _is_valid(name, value)})


def _is_valid(name: str, value: object) -> bool:
    defaults = vars(Settings())
    if name not in defaults or type(value) is not type(defaults[name]):
        return False
    return name not in _ALLOWED or value in _ALLOWED[name]

"""Everything that the game remembers, in one place."""

from pathlib import Path
from typing import Any

from game.store.database import Database
from game.store.library import Library
from game.store.records import Records
from game.store.rounds import Rounds
from game.store.settings import change_settings, load_settings


class Store:
    def __init__(self, folder: Path | None) -> None:
        self.database = Database(folder)
        self.rounds = Rounds(self.database)
        self.records = Records(self.database)
        self.library = Library(self.database)
        self.settings = load_settings(self.database)

    def change(self, **settings: Any) -> None:
        self.settings = change_settings(self.database, self.settings, **settings)

    def close(self) -> None:
        self.database.close()

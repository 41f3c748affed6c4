"""Everything that the game remembers of one player."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.store.database import FILE_NAME, Database
from game.store.library import Library
from game.store.owners import Owners
from game.store.records import Records
from game.store.rounds import Rounds
from game.store.settings import load_settings


class Store:
    def __init__(self, folder: Path | None, file_name: str = FILE_NAME) -> None:
        self.database = Database(folder, file_name)
        self.settings = load_settings(self.database)
        self.owners = Owners(self.database)
        self.rounds = Rounds(self.database, self.owners)
        self.records = Records(self.database)
        self.library = Library(self.database, self.owners)

    def change(self, **settings: Any) -> None:
        for name, value in settings.items():
            if value != getattr(self.settings, name):
                query = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
                self.database.execute(query, name, json.dumps(value))
        self.settings = replace(self.settings, **settings)

    def close(self) -> None:
        self.database.close()

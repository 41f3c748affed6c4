"""Everything that the game remembers, in one place. Only the settings load at start-up."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.store.database import Database
from game.store.settings import change_settings, load_settings

if TYPE_CHECKING:
    from game.store.library import Library
    from game.store.records import Records
    from game.store.rounds import Rounds


class Store:
    def __init__(self, folder: Path | None) -> None:
        self.database = Database(folder)
        self.settings = load_settings(self.database)

    @cached_property
    def rounds(self) -> "Rounds":
        from game.store.rounds import Rounds

        return Rounds(self.database)

    @cached_property
    def records(self) -> "Records":
        from game.store.records import Records

        return Records(self.database)

    @cached_property
    def library(self) -> "Library":
        from game.store.library import Library

        return Library(self.database)

    def change(self, **settings: Any) -> None:
        self.settings = change_settings(self.database, self.settings, **settings)

    def close(self) -> None:
        self.database.close()

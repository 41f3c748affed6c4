"""Who is playing in this window, and adding, renaming and removing players."""

from contextlib import closing
from itertools import count
from pathlib import Path

from game.store import locks, player_files
from game.store.database import FILE_NAME, reason
from game.store.player_files import MAX_PLAYER_NAME, Player
from game.store.sql import FAULTS
from game.store.store import Store

# These belong to the computer, so they stay as they are when the player changes.
COMPUTER_SETTINGS = (
    "window_width",
    "window_height",
    "window_x",
    "window_y",
    "window_maximised",
    "full_screen",
    "volume",
    "muted",
    "paper",
)


class Refusal(Exception):
    """Its text tells the player why nothing was changed."""


class Players:
    def __init__(self, folder: Path | None) -> None:
        self.folder = folder.absolute() if folder else None
        if self.folder:
            player_files.fold_in_logs(self.folder)
        self._file_name = player_files.file_to_open(self.folder) if self.folder else FILE_NAME
        self.store = Store(self.folder, self._file_name)
        # Those who were left while their file refused writes: their play is only in memory.
        self._unsaved: dict[str, Store] = {}

    def everyone(self) -> list[Player]:
        """As the folder is now. Whoever is playing is listed even with no file."""
        listed = player_files.list_players(self.folder) if self.folder else []
        in_memory = [self._file_name, *self._unsaved]
        on_disk = {player.file_name for player in listed}
        missing = [player_files.unnamed(name) for name in in_memory if name not in on_disk]
        return missing + listed

    def current(self) -> Player:
        return next(filter(self.is_playing, self.everyone()))

    def is_playing(self, player: Player) -> bool:
        return player.file_name == self._file_name

    def suggested_name(self) -> str:
        everyone = self.everyone()
        taken = {player.name.casefold() for player in everyone}
        names = (f"Player {number}" for number in count(len(everyone) + 1))
        return next(name for name in names if name.casefold() not in taken)

    def switch(self, player: Player) -> None:
        """The next launch opens this player too."""
        if not self.is_playing(player):
            leaving = self.store
            if player.file_name in self._unsaved:
                self.store = self._unsaved.pop(player.file_name)
            else:
                self.store = self._open(player)
            shared = {name: getattr(leaving.settings, name) for name in COMPUTER_SETTINGS}
            self.store.change(**shared)
            leaving.database.wait()
            if leaving.database.saving:
                leaving.close()
            else:
                self._unsaved[self._file_name] = leaving
            self._file_name = player.file_name
        if self.folder:
            player_files.remember(self.folder, player.file_name)

    def add(self, name: str) -> Player:
        name = self._checked_name(name)
        player = Player(player_files.new_file_name(name), name)
        if self.folder is None:
            raise _cannot_name(self.store.database.fault)
        try:
            player_files.create(self.folder / player.file_name, name)
        except FAULTS as error:
            raise _cannot_name(reason(error)) from None
        return player

    def rename(self, player: Player, name: str) -> Player:
        """The file keeps its own name, since another window may have it open."""
        name = self._checked_name(name, own_file=player.file_name)
        if self.is_playing(player):
            _give_name(self.store, name)
        else:
            with closing(self._open(player)) as store:
                _give_name(store, name)
        return player._replace(name=name)

    def check_removable(self, player: Player) -> None:
        if self.is_playing(player):
            raise Refusal(f"{player.name} is playing now. Change to another player first.")
        if player.file_name in self._unsaved:
            raise Refusal(f"{player.name} has play that could not be saved, and stays for now.")
        if locks.is_in_use(self._path(player)):
            raise Refusal(f"{player.name} is playing in another window. Close that one first.")

    def remove(self, player: Player) -> Path:
        """Returns where the file is kept."""
        self.check_removable(player)
        try:
            return player_files.move_to_removed(self._path(player))
        except OSError as error:
            cause = error.strerror
            raise Refusal(f"{player.name} stays, as the file cannot be moved: {cause}.") from None

    def close(self) -> None:
        for store in (self.store, *self._unsaved.values()):
            store.close()

    def _path(self, player: Player) -> Path:
        """Another window may have removed the player since the list was made."""
        if self.folder is None or not (self.folder / player.file_name).exists():
            raise Refusal(f"{player.name} is no longer in the data folder.")
        return self.folder / player.file_name

    def _open(self, player: Player) -> Store:
        path = self._path(player)
        # A stranger's file must not be taken for a damaged one of ours, and set aside.
        if not player.is_readable:
            raise Refusal(
                f"{path.name} holds no saved games that can be read. It is left as it is."
            )
        return Store(self.folder, player.file_name)

    def _checked_name(self, name: str, own_file: str = "") -> str:
        name = player_files.tidy(name)
        if not 1 <= len(name) <= MAX_PLAYER_NAME:
            raise Refusal(f"A name needs from 1 to {MAX_PLAYER_NAME} characters.")
        for other in self.everyone():
            if other.file_name != own_file and other.name.casefold() == name.casefold():
                raise Refusal(f"There is already a player called {other.name}. Try another name.")
        return name


def _give_name(store: Store, name: str) -> None:
    if store.database.saving:
        store.change(player_name=name)
        store.database.wait()
    if not store.database.saving:
        raise _cannot_name(store.database.fault)


def _cannot_name(fault: str) -> Refusal:
    return Refusal(f"The name cannot be saved, because {fault}.")

"""The data folder as a list of players: each SQLite file in it is one, and holds its own name."""

import json
import os
import re
import unicodedata
from collections import Counter
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.formats.saving import write_file
from game.store import file, old_logs
from game.store.codec import UNREADABLE
from game.store.database import FILE_NAME
from game.store.keeper import Keeper
from game.store.sql import FAULTS, Change

MAX_PLAYER_NAME = 24  # characters
FIRST_NAME = "Player 1"
SUFFIX = ".sqlite"
LAST_PLAYER = "last-player"  # a file that names the file to open at launch
REMOVED = "removed"  # a folder
JOINERS = "\u200c\u200d"  # Python calls them unprintable, but some scripts need them
_DAMAGED = re.compile(r"\.damaged-\d+\.sqlite$")
# The file names that the game itself gives, each perhaps with the numbers that removal adds.
_FIRST_FILE = re.compile(r"rectangles(-\d+)*")
_ADDED_FILE = re.compile(r"player-(?P<words>([a-z0-9]+-)*?)[0-9a-f]{6}(-\d{1,3})*")


class Player(NamedTuple):
    file_name: str
    name: str
    is_readable: bool = True


def tidy(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    shown = "".join(c for c in spaced if c.isprintable() or c in JOINERS)
    return shown.strip(f" {JOINERS}")


def list_players(folder: Path) -> list[Player]:
    """The first player, and then the others by name. A name that repeats is numbered."""
    players = [_read(path) for path in _data_files(folder)]

    def order(player: Player) -> tuple[bool, str, int, str]:
        is_later = player.file_name != FILE_NAME
        # Of a file and its copy, the copy has the longer name.
        return is_later, _sorting_name(player.name), len(player.file_name), player.file_name

    seen: Counter[str] = Counter()
    distinct = []
    for player in sorted(players, key=order):
        seen[player.name.casefold()] += 1
        number = seen[player.name.casefold()]
        distinct.append(player._replace(name=f"{player.name} ({number})") if number > 1 else player)
    return distinct


def _sorting_name(name: str) -> str:
    """Émile sorts among the Es, and Player 2 before Player 10."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return re.sub(r"\d+", lambda number: number[0].zfill(MAX_PLAYER_NAME), plain)


def unnamed(file_name: str) -> Player:
    """A player whose file holds no name goes by what its file name tells."""
    name = Path(file_name).stem
    if _FIRST_FILE.fullmatch(name):
        name = FIRST_NAME
    elif added := _ADDED_FILE.fullmatch(name):
        name = added["words"].replace("-", " ").title() or "Player"
    return Player(file_name, tidy(name)[:MAX_PLAYER_NAME])


def create(path: Path, name: str) -> None:
    """The file appears with the name in it, or not at all. Raises one of FAULTS."""
    with closing(Keeper(path)) as keeper:
        keeper.save([_naming(name)])


def _naming(name: str) -> Change:
    query = "INSERT OR REPLACE INTO settings VALUES ('player_name', ?)"
    return lambda connection: connection.execute(query, [json.dumps(name)])


def fold_in_logs(folder: Path) -> None:
    """Make every player one file again, after an earlier release was killed."""
    for path in _data_files(folder) + _data_files(folder / REMOVED):
        if old_logs.has_side_files(path):
            with suppress(*FAULTS), closing(Keeper(path)) as keeper:
                keeper.rewrite()


def _data_files(folder: Path) -> list[Path]:
    """Hidden files are left out, since macOS puts one beside each file on a memory stick."""
    with suppress(OSError):
        return [
            path
            for path in folder.glob(f"*{SUFFIX}")
            if path.is_file() and not path.name.startswith(".") and not _DAMAGED.search(path.name)
        ]
    return []


def _read(path: Path) -> Player:
    player = unnamed(path.name)
    try:
        stored = file.peek_setting(path, "player_name")
    except FAULTS as error:
        return player._replace(is_readable=not file.is_foreign(error))
    with suppress(*UNREADABLE):
        if stored and (name := tidy(json.loads(stored))[:MAX_PLAYER_NAME]):
            return player._replace(name=name)
    return player


def new_file_name(name: str) -> str:
    """Legal on every system, and unlikely to meet its like on another computer."""
    without_accents = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", without_accents.lower())
    return "-".join(["player", *words, os.urandom(3).hex()]) + SUFFIX


def file_to_open(folder: Path) -> str:
    """That of the player chosen last. If it has gone, that of the first one listed."""
    present = [path.name for path in _data_files(folder)]
    with suppress(OSError, UnicodeError):
        last = os.fsdecode((folder / LAST_PLAYER).read_bytes())
        if last in present:
            return last
    if FILE_NAME in present:
        return FILE_NAME
    readable = (player.file_name for player in list_players(folder) if player.is_readable)
    return next(readable, FILE_NAME)


def remember(folder: Path, file_name: str) -> None:
    with suppress(OSError):  # in a read-only folder, the game already says "Not saving"
        write_file(folder / LAST_PLAYER, os.fsencode(file_name), replace=True)


def move_to_removed(path: Path) -> Path:
    """Returns where the file is now. Raises OSError if it cannot be moved."""
    # The file's name is about to change, so it can no longer stand for the player's.
    with suppress(*FAULTS), closing(Keeper(path)) as keeper:
        if file.peek_setting(path, "player_name") is None:
            keeper.rewrite([_naming(unnamed(path.name).name)])
    removed = path.with_name(REMOVED)
    removed.mkdir(exist_ok=True)
    places = (removed / f"{path.stem}-{number}{SUFFIX}" for number in count(1))
    kept = next(place for place in places if not place.exists())
    file.move(path, kept)
    return kept

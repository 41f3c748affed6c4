"""Keeps one player's file: checks it, adds changes to it, and replaces it if it is damaged.

Everything here waits for the disk, and raises one of FAULTS if the disk refuses.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.store import file, locks, schema
from game.store.sql import FAULTS, Change, commit, copy_in_memory, is_damage

# A row's cells lie side by side in the file, so this finds the name where SQLite no longer can.
_STORED_NAME = re.compile(rb'player_name("(?:[ !#-\[\]-~]|\\[ -~])+")')


class Keeper:
    def __init__(self, path: Path, tell: Callable[[str], None] = lambda _: None) -> None:
        self._path = path
        self._tell = tell
        self._hold: Connection | None = None
        self._known = schema.empty()  # the file as it was last seen whole
        self._stamp: file.Stamp = None  # of the file at that time

    def contents(self) -> Connection:
        """A copy, for the caller to change and close."""
        return copy_in_memory(self._known)

    def is_behind(self) -> bool:
        """Whether the file has changed since it was last seen."""
        return file.stamp(self._path) != self._stamp

    def load(self) -> bool:
        """Returns whether it is of today's version. The file is always whole, so needs no turn."""
        stamp = file.stamp(self._path)
        with closing(file.read(self._path)) as contents:
            if stamp != self._stamp:
                schema.check(contents)
            is_current = schema.version_of(contents) == schema.VERSION
            commit(contents, [schema.migrate])
            self._know(copy_in_memory(contents), stamp)
        return is_current

    def save(self, changes: Sequence[Change]) -> None:
        """Add the changes to the file as it is now, which may hold another window's.

        With nothing to write, as at most launches, it only finds out whether it could.
        """
        with closing(self._take_turn()):
            try:
                if self.load() and not changes:
                    file.try_writing(self._path)
                    return
            except FileNotFoundError:
                pass  # it is new, or it is written again from what is known
            except FAULTS as error:
                if not is_damage(error):
                    raise
                self._set_aside()
            self._write(changes)

    def rewrite(self, changes: Sequence[Change] = ()) -> None:
        """Unlike a save, it leaves a damaged file alone, for it may be a stranger's."""
        with closing(self._take_turn()):
            self.load()
            self._write(changes)

    def start_afresh(self) -> None:
        """For damage that the check let through, and so is in what is known too."""
        with closing(self._take_turn()):
            self._know(schema.empty(), None)
            self._set_aside()
            self._write([])

    def close(self) -> None:
        self._known.close()
        if self._hold:
            self._hold.close()

    def _take_turn(self) -> Connection:
        self._hold = self._hold or locks.hold_open(self._path)
        return locks.take_turn(self._path)

    def _know(self, contents: Connection, stamp: file.Stamp) -> None:
        self._known.close()
        self._known, self._stamp = contents, stamp

    def _write(self, changes: Sequence[Change]) -> None:
        with closing(self.contents()) as contents:
            commit(contents, changes)
            file.write(self._path, contents)
            self._know(copy_in_memory(contents), file.stamp(self._path))

    def _set_aside(self) -> None:
        kept = file.set_aside(self._path)
        self._tell(f"The saved games were damaged. The file is kept as {kept}")
        with suppress(OSError):
            if name := _STORED_NAME.search(kept.read_bytes()):
                query = "INSERT OR IGNORE INTO settings VALUES ('player_name', ?)"
                self._known.execute(query, [name[1].decode()])

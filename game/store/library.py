"""The player's own figures, and the editor's draft."""

import json
import unicodedata
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from game.play.draft import Draft, History
from game.puzzle import Figure
from game.store import codec
from game.store.database import Database
from game.store.owners import Owners

MAX_NAME = 40
KEPT_DRAFTS = 40
DRAFT = "draft"  # its name among the things that a window can own


class OwnFigure(NamedTuple):
    id: str
    name: str
    figure: Figure
    deleted: bool


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()


class Library:
    def __init__(self, database: Database, owners: Owners) -> None:
        self._database = database
        self._owners = owners

    def figures(self) -> list[OwnFigure]:
        """Newest first, with the deleted ones last."""
        query = "SELECT id, name, segments, deleted FROM figures ORDER BY deleted, rowid DESC"
        kinds = str, str, codec.load_figure, bool
        return [OwnFigure(*row) for row in self._database.read(kinds, query)]

    def names(self) -> set[str]:
        return set(self._database.rows(str, "SELECT name FROM figures"))

    def add(self, name: str, figure: Figure, replacing: str = "") -> str:
        """Returns the figure's id."""
        figure_id = replacing or codec.new_id()
        row = figure_id, tidy_name(name), codec.dump_figure(figure)
        self._database.execute("INSERT OR REPLACE INTO figures VALUES (?, ?, ?, 0)", *row)
        return figure_id

    def rename(self, figure_id: str, name: str) -> None:
        self._database.execute(
            "UPDATE figures SET name = ? WHERE id = ?", tidy_name(name), figure_id
        )

    def set_deleted(self, figure_id: str, deleted: bool) -> None:
        """Deleting only marks the figure, so there is always a way back."""
        self._database.execute("UPDATE figures SET deleted = ? WHERE id = ?", deleted, figure_id)

    def history(self) -> History:
        return History(self._database.rows(load_draft, "SELECT draft FROM drafts ORDER BY number"))

    def save_history(self, history: History) -> None:
        rows = [[dump_draft(draft)] for draft in history.latest(KEPT_DRAFTS)]

        def change(connection: Connection) -> None:
            connection.execute("DELETE FROM drafts")
            connection.executemany("INSERT INTO drafts (draft) VALUES (?)", rows)

        self._owners.write(DRAFT, change)


@lru_cache(maxsize=KEPT_DRAFTS)
def dump_draft(draft: Draft) -> str:
    grid = codec.dump_numbers([draft.left, draft.top, draft.step, draft.columns, draft.rows])
    mirrors = [draft.mirror_x, draft.mirror_y]
    return json.dumps(
        {"segments": codec.dump_figure(draft.figure), "grid": grid, "mirrors": mirrors}
    )


def load_draft(text: str) -> Draft:
    fields = json.loads(text)
    left, top, step, columns, rows = codec.load_numbers(fields["grid"])
    if min(step, columns, rows) <= 0:
        raise ValueError("not a grid")
    figure = codec.load_figure(fields["segments"])
    mirror_x, mirror_y = map(bool, fields["mirrors"])
    return Draft(figure, left, top, step, int(columns), int(rows), mirror_x, mirror_y)

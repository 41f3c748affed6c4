"""The player's own figures, and the editor's draft."""

import json
import unicodedata
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from game.play.draft import Draft
from game.puzzle import Figure
from game.store import codec
from game.store.database import UNREADABLE, Database
from game.store.rounds import new_id

MAX_NAME = 40
KEPT_DRAFTS = 40


class OwnFigure(NamedTuple):
    id: str
    name: str
    figure: Figure
    deleted: bool


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def figures(self) -> list[OwnFigure]:
        """Newest first, with the deleted ones last."""
        figures = []
        query = "SELECT id, name, segments, deleted FROM figures ORDER BY deleted, rowid DESC"
        for figure_id, name, segments, deleted in self._database.read(query):
            with suppress(*UNREADABLE):
                figure = codec.load_figure(segments)
                figures.append(OwnFigure(figure_id, str(name), figure, bool(deleted)))
        return figures

    def names(self) -> set[str]:
        return {name for (name,) in self._database.read("SELECT name FROM figures")}

    def add(self, name: str, figure: Figure, replacing: str = "") -> str:
        """Returns the figure's id."""
        row = replacing or new_id(), tidy_name(name), codec.dump_figure(figure)
        self._database.execute("INSERT OR REPLACE INTO figures VALUES (?, ?, ?, 0)", *row)
        return row[0]

    def rename(self, figure_id: str, name: str) -> None:
        self._database.execute(
            "UPDATE figures SET name = ? WHERE id = ?", tidy_name(name), figure_id
        )

    def set_deleted(self, figure_id: str, deleted: bool) -> None:
        """Deleting only marks the figure, so there is always a way back."""
        self._database.execute("UPDATE figures SET deleted = ? WHERE id = ?", deleted, figure_id)

    def drafts(self) -> list[Draft]:
        """The last states of the draft, from any window, oldest first."""
        drafts = []
        for (text,) in self._database.read("SELECT draft FROM drafts ORDER BY number"):
            with suppress(*UNREADABLE):
                drafts.append(load_draft(text))
        return drafts

    def save_draft(self, draft: Draft) -> None:
        text = dump_draft(draft)

        def change(connection: Connection) -> None:
            added = connection.execute("INSERT INTO drafts (draft) VALUES (?)", [text]).lastrowid
            connection.execute("DELETE FROM drafts WHERE number <= ? - ?", (added, KEPT_DRAFTS))

        self._database.write(change)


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
    return Draft(figure, left, top, step, int(columns), int(rows), *map(bool, fields["mirrors"]))

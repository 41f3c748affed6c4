"""The tables. A released migration never changes; a new version appends one."""

from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection, DatabaseError, Error

from game.store.old_matches import settle_matches
from game.store.sql import commit, connect
from game.store.upgrades import (
    give_each_game_its_terms,
    keep_seconds_won,
    keep_typed_squares_as_shown,
    key_copies_as_built_in,
    leave_each_daily_a_try,
    name_copies_of_built_in,
)

_VERSION_1 = """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE rounds (
        id TEXT PRIMARY KEY, slot TEXT NOT NULL, rules TEXT NOT NULL, puzzle TEXT NOT NULL,
        elapsed REAL NOT NULL, touched INTEGER NOT NULL
    );
    CREATE TABLE moves (
        number INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, round TEXT NOT NULL,
        kind TEXT NOT NULL, detail TEXT NOT NULL
    );
    CREATE INDEX moves_by_round ON moves (round);
    CREATE TABLE results (
        number INTEGER PRIMARY KEY, mode TEXT NOT NULL, subject TEXT NOT NULL,
        setting INTEGER NOT NULL, title TEXT NOT NULL, points INTEGER NOT NULL,
        found INTEGER NOT NULL, total INTEGER NOT NULL, seconds REAL NOT NULL,
        mistakes INTEGER NOT NULL, helped INTEGER NOT NULL, cleared INTEGER NOT NULL,
        stars INTEGER NOT NULL, day TEXT NOT NULL
    );
    CREATE TABLE figures (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, segments TEXT NOT NULL, deleted INTEGER NOT NULL
    );
    CREATE TABLE drafts (number INTEGER PRIMARY KEY, draft TEXT NOT NULL)
"""
_VERSION_2 = """
    CREATE TABLE owners (thing TEXT PRIMARY KEY, window TEXT NOT NULL);
    ALTER TABLE rounds ADD COLUMN lines TEXT NOT NULL DEFAULT '';
    CREATE INDEX rounds_by_lines ON rounds (lines);
    CREATE INDEX rounds_by_slot ON rounds (slot, touched);
    CREATE INDEX rounds_by_touch ON rounds (touched, slot);
    UPDATE rounds SET lines = substr(slot, instr(slot, ':') + 1) WHERE slot GLOB '[pt]*';
    ALTER TABLE moves ADD COLUMN at REAL NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE results ADD COLUMN trace TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE results ADD COLUMN tally TEXT NOT NULL DEFAULT '{}';
    CREATE INDEX results_by_standing ON results (subject, mode, setting, version);
    CREATE TABLE standings (
        subject TEXT NOT NULL, mode TEXT NOT NULL, setting INTEGER NOT NULL,
        version INTEGER NOT NULL, title TEXT NOT NULL, points INTEGER, seconds REAL,
        trace TEXT NOT NULL, stars INTEGER NOT NULL, latest INTEGER NOT NULL,
        PRIMARY KEY (subject, mode, setting, version)
    );
    CREATE INDEX standings_by_latest ON standings (latest);
    INSERT INTO standings SELECT
        subject, mode, setting, 1, '', max(CASE WHEN NOT helped THEN points END),
        min(CASE WHEN cleared AND NOT helped THEN seconds END), '[]', max(stars), max(number)
    FROM results GROUP BY subject, mode, setting;
    UPDATE standings SET title = (SELECT title FROM results WHERE number = latest);
    DELETE FROM settings WHERE name = 'taught' -- the lesson has a new step: the corner drag
"""
_VERSION_3 = """
    ALTER TABLE results ADD COLUMN answers INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN medal INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE standings ADD COLUMN medal INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX standings_by_mode ON standings (mode, subject)
"""
# A Rush's setting was its starting level. The first release did not store a wrong shape, so each
# becomes a wrong drag unlike any other. The hint that checked a corner is gone, but it was help.
_VERSION_4 = """
    UPDATE results SET subject = 'level ' || setting, title = 'Rush from level ' || setting
    WHERE mode = 'rush' AND setting > 1;
    UPDATE standings SET subject = 'level ' || setting, title = 'Rush from level ' || setting
    WHERE mode = 'rush' AND setting > 1;
    UPDATE results SET setting = 180 WHERE mode = 'rush';
    UPDATE OR IGNORE standings SET setting = 180 WHERE mode = 'rush';
    UPDATE moves SET kind = 'gap', detail = '0 0 0 ' || number WHERE kind = 'wrong' AND detail = '';
    UPDATE moves SET kind = 'helped' WHERE kind = 'check';
    ALTER TABLE results ADD COLUMN tries TEXT NOT NULL DEFAULT '[]'
"""
# For each version: what to do to the old rows, and then to the tables.
MIGRATIONS: tuple[tuple[list[Callable[[Connection], None]], str], ...] = (
    ([], _VERSION_1),
    ([key_copies_as_built_in, keep_seconds_won], _VERSION_2),
    ([], _VERSION_3),
    (
        [
            name_copies_of_built_in,
            give_each_game_its_terms,
            leave_each_daily_a_try,
            keep_typed_squares_as_shown,
            settle_matches,
        ],
        _VERSION_4,
    ),
)
VERSION = len(MIGRATIONS)
_SHAPE = """
    SELECT m.name, c.cid, c.name, c.type, c."notnull", c.pk
    FROM sqlite_master m, pragma_table_info(m.name) c
    UNION SELECT m.name, i.seqno, i.name, m.tbl_name, 0, 0
    FROM sqlite_master m, pragma_index_info(m.name) i
"""


class Newer(Error):
    """A later version of the game wrote the file."""


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection, version: int = VERSION) -> None:
    for number in range(version_of(connection), version):
        upgrades, statements = MIGRATIONS[number]
        for upgrade in upgrades:
            upgrade(connection)
        for statement in statements.split(";"):
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number + 1}")


def empty() -> Connection:
    """A new player's tables, in memory."""
    connection = connect()
    commit(connection, [migrate])
    return connection


def check(connection: Connection) -> None:
    if version_of(connection) > VERSION:
        raise Newer
    if not _is_sound(connection):
        raise DatabaseError("the file is damaged")


def _is_sound(connection: Connection) -> bool:
    """Whether the file is whole, with just the columns and indexes of its version."""
    with closing(connect()) as model:
        migrate(model, version_of(connection))
        shape = set(model.execute(_SHAPE))
    found = {row for row in connection.execute(_SHAPE) if not str(row[0]).startswith("sqlite_stat")}
    whole = connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    return whole and found == shape and version_of(connection) >= 0

"""The tables. A released migration never changes; a new version appends one."""

from sqlite3 import Connection

MIGRATIONS = (
    """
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
    """,
)
VERSION = len(MIGRATIONS)
TABLES = {"settings", "rounds", "moves", "results", "figures", "drafts"}


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection) -> None:
    """Call inside a transaction, so that two windows starting together do it once."""
    for number in range(version_of(connection), VERSION):
        for statement in MIGRATIONS[number].split(";"):
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number + 1}")

"""What an earlier release left when it was killed: a file, and a log beside it."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.session.players import Players
from game.store.database import FILE_NAME

FIXTURE = Path(__file__).with_name("version-3.sqlite")
RESULT = """
    INSERT INTO results (
        mode, subject, setting, title, points, found, total, seconds, mistakes, helped, cleared,
        stars, day
    ) VALUES ('play', 'mine', 0, '', 0, 1, 1, 9, 0, 0, 1, 3, '')
"""
MOVE = "INSERT INTO moves VALUES (NULL, hex(randomblob(8)), 'mine', 'add', '', 0)"
RESTART = "DELETE FROM moves"


@pytest.fixture
def played(tmp_path_factory):
    """Plays as earlier releases did. Returns the file."""

    def played(target, statements, killed, start=FIXTURE):
        scratch = tmp_path_factory.mktemp("old") / FILE_NAME
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(start, scratch)
        with closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            for statement in statements:
                connection.execute(statement)
            if killed:
                for suffix in ("", "-wal", "-shm"):
                    shutil.copy(f"{scratch}{suffix}", f"{target}{suffix}")
        return target if killed else shutil.copy(scratch, target)

    return played


def count(path, rows):
    """In the one file, whatever lies beside it."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


def play_in(path):
    return count(path, "results WHERE subject = 'mine'"), count(path, "moves WHERE round = 'mine'")


def redate(path, seconds_after_the_log):
    time = Path(f"{path}-wal").stat().st_mtime + seconds_after_the_log
    os.utime(path, (time, time))


def open_and_close(home):
    with closing(Players(home)) as players:
        assert players.store.database.notices == []
    assert not list(home.rglob("*.sqlite-*"))


def test_every_players_log_is_folded_in_at_launch(home, played):
    paths = [home / name for name in (FILE_NAME, "Anna.sqlite", "removed/Ben-1.sqlite")]
    for path in paths:
        played(path, [RESULT, MOVE, MOVE], killed=True)
        assert play_in(path) == (0, 0)
    open_and_close(home)
    assert [play_in(path) for path in paths] == [(1, 2)] * 3


def test_a_first_run_whose_very_tables_are_in_the_log(home, played, tmp_path):
    with closing(sqlite3.connect(shutil.copy(FIXTURE, tmp_path))) as fixture:
        statements = [*fixture.iterdump(), "PRAGMA user_version = 3", RESULT]
    (tmp_path / "empty").touch()
    path = played(home / FILE_NAME, statements, killed=True, start=tmp_path / "empty")
    open_and_close(home)
    assert play_in(path) == (1, 0)


def test_a_log_that_only_took_moves_away_is_folded_in(home, played):
    path = played(home / FILE_NAME, [RESTART], killed=True)
    redate(path, -60)
    open_and_close(home)
    assert count(path, "moves") == 0


@pytest.mark.parametrize(("statements", "play"), [([RESTART, RESULT], (1, 0)), ([MOVE], (0, 1))])
def test_a_log_is_folded_in_though_copying_the_folder_changed_the_dates(
    home, played, statements, play
):
    path = played(home / FILE_NAME, statements, killed=True)
    redate(path, 60)
    open_and_close(home)
    assert play_in(path) == play


@pytest.mark.parametrize(
    ("statement", "date", "play"),
    [(RESULT, 60, (10, 0)), (RESULT, -60, (10, 0)), (MOVE, 60, (0, 10))],
    ids=["results", "results with an earlier date", "moves"],
)
def test_a_stale_log_is_not_replayed_over_a_newer_copy(home, played, statement, date, play):
    path = played(home / FILE_NAME, [statement] * 5, killed=True)
    played(path, [statement] * 10, killed=False)
    redate(path, date)
    open_and_close(home)
    assert play_in(path) == play


def test_no_log_is_replayed_over_a_file_of_this_release(home, played, tmp_path):
    path = played(home / FILE_NAME, [RESULT], killed=True)
    open_and_close(played(tmp_path / "school" / FILE_NAME, [], killed=False).parent)
    shutil.copy(tmp_path / "school" / FILE_NAME, path)
    redate(path, -60)
    open_and_close(home)
    assert play_in(path) == (0, 0)


def test_the_log_of_a_newer_version_or_a_stranger_is_left_alone(home, played):
    played(home / "Newer.sqlite", ["PRAGMA user_version = 99"], killed=True)
    (home / "Notes.sqlite").write_text("Not a database. " * 20)
    (home / "Notes.sqlite-journal").write_text("Nor a log.")
    before = {path: path.read_bytes() for path in home.iterdir()}
    with closing(Players(home)) as players:
        players.everyone()
    assert {path: path.read_bytes() for path in before} == before

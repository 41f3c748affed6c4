"""The one file is always whole, and no move waits for it."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

import pytest

from game.formats.catalogue import built_in
from game.store import file, locks
from game.store.database import FILE_NAME
from game.store.store import Store

PATIENCE = 30


@pytest.fixture
def prompt_saves():
    """These tests save as the game does, without waiting."""


@contextmanager
def stalled_disk():
    """Yields an event that is set once a save is stuck."""
    write, stuck, freed = file.write, Event(), Event()

    def stalled(path, contents):
        stuck.set()
        assert freed.wait(PATIENCE)
        write(path, contents)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(file, "write", stalled)
        try:
            yield stuck
        finally:
            freed.set()


def figures_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM figures")}


def add_figure(store, name):
    store.library.add(name, built_in("domino").figure)


def test_a_race_goes_on_while_the_disk_stalls_and_is_saved_on_quitting(game, launch):
    game.press("Rush")
    with stalled_disk() as stuck:
        game.solve()
        assert stuck.wait(PATIENCE)
        for _ in range(3):
            game.wait(3)
            game.solve()
        moves = game.round.moves
        assert (game.round.solved, game.notices) == (4, "")
    game.close()
    later = launch()
    later.press("Rush")
    assert later.round.moves == moves


def test_changes_made_during_a_save_are_kept_once_each(home):
    with closing(Store(home)) as store:
        with stalled_disk() as stuck:
            store.database.execute("INSERT INTO drafts (draft) VALUES ('first')")
            assert stuck.wait(PATIENCE)
            store.database.execute("INSERT INTO drafts (draft) VALUES ('second')")
        store.database.wait()
        assert store.database.rows(str, "SELECT draft FROM drafts") == ["first", "second"]


def test_a_late_save_keeps_what_another_window_saved_meanwhile(home):
    with closing(Store(home)) as one, closing(Store(home)) as other:
        with closing(locks.take_turn(home / FILE_NAME)):
            add_figure(one, "One")
            add_figure(other, "Other")
        one.database.wait()
        other.database.wait()
        assert one.library.names() == other.library.names() == {"One", "Other"}


def test_each_save_is_a_whole_new_file_and_the_old_one_is_never_touched(home, tmp_path):
    with closing(Store(home)) as store:
        (tmp_path / "old").hardlink_to(home / FILE_NAME)
        before = (tmp_path / "old").read_bytes()
        add_figure(store, "Mine")
        store.database.wait()
        assert figures_in(shutil.copy(home / FILE_NAME, tmp_path)) == {"Mine"}
        assert (tmp_path / "old").read_bytes() == before


def test_half_a_save_that_a_kill_left_cannot_spoil_a_file_put_back(home, tmp_path):
    for folder, name in ((home, "Here"), (tmp_path, "There")):
        with closing(Store(folder)) as store:
            add_figure(store, name)
    locks.work_file(home / FILE_NAME, ".new").write_bytes((home / FILE_NAME).read_bytes()[:9000])
    shutil.copy(tmp_path / FILE_NAME, home)
    with closing(Store(home)) as store:
        assert (store.library.names(), store.database.notices) == ({"There"}, [])


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_a_new_file_is_on_the_disk_before_it_takes_the_name(home, tmp_path):
    script = "import sys, pathlib, game.store.store as s; s.Store(pathlib.Path(sys.argv[1]))"
    trace = ["strace", "-fy", "-e", "trace=/sync|rename|pwrite", "-o", tmp_path / "trace"]
    command = [*trace, sys.executable, "-c", script, home]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    calls = re.findall(r"(write|sync|rename)\w*\(.*\.new", (tmp_path / "trace").read_text())
    assert calls[-3:] == ["write", "sync", "rename"]


def test_opening_a_file_does_not_write_it_unless_it_is_an_earlier_versions(home):
    home.mkdir()
    path = Path(shutil.copy(Path(__file__).with_name("version-3.sqlite"), home / FILE_NAME))
    stamps = [file.stamp(path)]
    for _ in range(2):
        Store(home).close()
        stamps.append(file.stamp(path))
    assert stamps[0] != stamps[1] == stamps[2]
    assert {left.name for left in home.iterdir()} == {FILE_NAME, locks.WORK_FOLDER}

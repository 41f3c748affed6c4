import multiprocessing
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.formats.catalogue import built_in
from game.play.rules import Mode
from game.store import database
from game.store.database import FILE_NAME
from game.store.store import Store
from tests.driver import Driver


def found_after_restart(launch):
    game = launch()
    game.press("Play")
    return {rectangle.name for rectangle in game.round.hunt.found.values()}


def saved_game(launch, *names):
    game = launch()
    game.press("Play")
    game.find(*names)
    game.close()


def test_two_windows_pool_their_finds_and_settings(launch):
    one, other = launch(), launch()
    one.press("Play")
    other.press("Play")
    one.find("ABFED", "EFJI")
    other.find("DEIML", "EFJI")
    one.key("m")
    other.context.change(letters=False)
    assert found_after_restart(launch) == {"ABFED", "DEIML", "EFJI"}
    settings = launch().context.settings
    assert (settings.muted, settings.letters) == (True, False)


def test_one_window_starting_again_costs_the_other_nothing(launch):
    saved_game(launch, "ABFED")
    one, other = launch(), launch()
    one.press("Play")
    other.press("Play")
    one.key("r", "r")
    other.find("DEIML")
    assert found_after_restart(launch) == {"ABFED", "DEIML"}


def add_figures(folder, name):
    store = Store(folder)
    for number in range(30):
        store.library.add(f"{name} {number}", built_in("domino").figure)
    store.close()


def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "game.scenes.play.scene", "game.scenes.menu.modes"])
    return context


def test_processes_that_start_together_lose_nothing(home):
    writers = [processes().Process(target=add_figures, args=(home, n)) for n in range(4)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    with closing(Store(home)) as store:
        assert len(store.library.names()) == 120
    assert not list(home.glob("*damaged*"))


def play_until_killed(home, pipe):
    game = Driver(home, size=(800, 540), reduced_motion=True)
    game.paste("".join(f"0,{n},12,{n}\n{n},0,{n},12\n" for n in range(13)))
    pipe.send(("resumed", list(game.round.hunt.found), game.notices))
    for box in game.round.hunt.missed():
        game.select(box)
        game.key("return")
        pipe.send(("shown", [box], game.notices))


def test_a_hundred_kills_lose_no_acknowledged_find(home):
    random, acknowledged = Random(0), set()
    for _ in range(101):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        player = processes().Process(target=play_until_killed, args=(home, theirs))
        player.start()
        theirs.close()
        _, resumed, notices = ours.recv()
        time.sleep(random.uniform(0, 0.025))
        player.kill()
        player.join()
        assert acknowledged <= set(resumed)
        assert notices == ""
        with pytest.raises((EOFError, OSError)):
            while True:
                acknowledged.update(ours.recv()[1])
    assert acknowledged


def foreign(_):
    with closing(sqlite3.connect(":memory:")) as other:
        other.execute("CREATE TABLE recipes (name)")
        return other.serialize()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * 8192 + data[12288:],
        lambda data: data[:200] + b"\xfe" * 3896 + data[4096:],
        foreign,
    ],
    ids=["garbage", "cut", "pages", "schema", "foreign"],
)
def test_a_damaged_file_is_set_aside(launch, home, damage):
    saved_game(launch, "ABFED")
    (home / "rectangles.damaged-1.sqlite").write_bytes(b"earlier")
    (home / FILE_NAME).write_bytes(broken := damage((home / FILE_NAME).read_bytes()))
    game = launch()
    assert "damaged" in game.notices
    assert "rectangles.damaged-2.sqlite" in game.notices
    game.press("Play")
    game.find("DEIML")
    assert found_after_restart(launch) == {"DEIML"}
    assert (home / "rectangles.damaged-2.sqlite").read_bytes() == broken
    assert (home / "rectangles.damaged-1.sqlite").read_bytes() == b"earlier"


def test_a_kill_while_the_file_was_being_created(launch, home, tmp_path):
    home.mkdir()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as creating:
        creating.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE half (done)")
        creating.execute("INSERT INTO half VALUES (zeroblob(100000))")
        for path in tmp_path.glob(f"{FILE_NAME}*"):
            shutil.copy(path, home)
    saved_game(launch, "ABFED")
    assert found_after_restart(launch) == {"ABFED"}


def test_garbled_rows_are_passed_over(launch, home):
    saved_game(launch, "ABFED", "DEIML")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE moves SET detail = '0 0 5 5' WHERE number = 1")
        connection.execute("INSERT INTO settings VALUES ('volume', '99'), ('keys', '{\"add\": 3}')")
        connection.execute("INSERT INTO drafts VALUES (1, '{')")
    assert found_after_restart(launch) == {"DEIML"}
    game = launch()
    game.press("Draw your own")
    assert (game.context.settings.volume, game.scene.total) == (7, 0)


def test_a_newer_file_is_left_untouched(launch, home):
    saved_game(launch, "ABFED")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    game = launch()
    assert "newer version" in game.notices
    game.press("Play")
    game.clear_figure()
    assert "Not saving" in game.words()
    game.close()
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_data_folder_that_cannot_be_made(launch, home):
    home.write_text("a file is in the way")
    game = launch()
    assert "Not saving" in game.notices
    game.press("Play")
    game.find("ABFED")
    game.press("Menu", "Leave", "Play")
    assert game.round.found == 1


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX permissions")
def test_a_read_only_folder_is_read_but_not_written(launch, home):
    saved_game(launch, "ABFED")
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as name:  # unlike pytest's, others may enter this one
        folder = Path(name)
        Path(shutil.copy(home / FILE_NAME, folder)).chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            store = Store(folder)
            store.change(volume=1)
        finally:
            os.seteuid(user)
        assert store.database.notices[0].startswith("Not saving: the data folder")
        assert store.rounds.resume("play:tennis").found == 1
        store.close()
        assert (folder / FILE_NAME).read_bytes() == (home / FILE_NAME).read_bytes()


def test_a_full_disk_is_announced_and_caught_up_with(launch):
    resource = pytest.importorskip("resource")
    game = launch()
    game.press("Play")
    game.find("ABFED")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        game.find("DEIML", "EFJI")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "Not saving: the disk is full" in game.notices
    game.find("JKON")
    assert "Saving works again" in game.notices
    assert found_after_restart(launch) == {"ABFED", "DEIML", "EFJI", "JKON"}


def test_a_lock_only_delays_the_save(launch, home, monkeypatch):
    monkeypatch.setattr(database, "WAIT_MS", 20)
    game = launch()
    game.press("Play")
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        game.find("ABFED")
        assert "locked" in game.notices
    game.close()
    assert found_after_restart(launch) == {"ABFED"}


def test_the_version_1_fixture_opens_whole(launch, home):
    """Never regenerate the fixture: it stands for the files that players already have."""
    home.mkdir()
    shutil.copy(Path(__file__).with_name("version-1.sqlite"), home / FILE_NAME)
    game = launch()
    store = game.context.store
    assert game.notices == ""
    assert (store.settings.light_theme, store.settings.keys) == (True, {"hint": "j"})
    assert store.records.stars()["domino"] == 3
    assert store.records.best(Mode.TIMED, "tennis", 60).points == 400
    assert store.records.streak(game.today) == 1
    assert [(own.name, own.deleted) for own in store.library.figures()] == [("Größe", False)]
    assert store.library.drafts()[-1].figure == store.library.figures()[0].figure
    assert store.rounds.unfinished_puzzles()[0].figure == store.library.figures()[0].figure
    untimed, rush = store.rounds.resume("play:tennis"), store.rounds.resume("rush:")
    assert (untimed.found, untimed.mistakes, untimed.helped) == (2, 1, True)
    assert (len(rush.hunts), len(rush.hunt.found), rush.clock.elapsed) == (2, 1, 8)

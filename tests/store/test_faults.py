import errno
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
from game.shell.routes import Way
from game.store import locks
from game.store.database import FILE_NAME
from game.store.error_log import log_error
from game.store.store import Store
from tests.driver import Driver


def found_after_restart(launch):
    game = launch()
    game.press("Play")
    return {rectangle.name for rectangle in game.hunt.found.values()}


def saved_game(launch, *names):
    game = launch()
    game.press("Play")
    game.find(*names)
    game.close()


def test_two_windows_pool_their_settings(launch):
    one, other = launch(), launch()
    one.key("m")
    other.context.change(letters=False)
    settings = launch().context.settings
    assert (settings.muted, settings.letters) == (True, False)


def add_figures(folder, name):
    store = Store(folder)
    for number in range(30):
        store.library.add(f"{name} {number}", built_in("domino").figure)
    store.close()


def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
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
    pipe.send(("resumed", list(game.hunt.found), game.notices))
    for box in game.hunt.missed():
        game.span(box)
        game.context.store.database.wait()
        pipe.send(("saved", [box], game.notices))


def test_a_hundred_kills_lose_no_saved_find(home):
    random, acknowledged = Random(0), set()
    can_fork = processes().get_start_method() == "forkserver"  # else each start takes seconds
    for kill in range(101 if can_fork else 6):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        player = processes().Process(target=play_until_killed, args=(home, theirs))
        player.start()
        theirs.close()
        _, resumed, notices = ours.recv()
        saved = ours.recv()[1] if kill % 4 == 0 else []  # however slow the disk, some are saved
        time.sleep(random.uniform(0, 0.025))
        player.kill()
        player.join()
        assert [path.name for path in home.glob("*sqlite*")] == [FILE_NAME]
        assert acknowledged <= set(resumed)
        assert notices == ""
        acknowledged.update(saved)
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
        lambda data: data.replace(b"\x06\x17\x19\x19\x01", b"\x06\x17\x18\x19\x01").replace(
            b"\x07\x17\x19\x19\x01", b"\x07\x17\x18\x19\x01"
        ),
        foreign,
    ],
    ids=["garbage", "cut", "pages", "schema", "a name turned to bytes", "foreign"],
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
    game.behind_the_figure("Draw your own")
    assert (game.context.settings.volume, game.scene.total) == (7, 0)


def test_a_newer_file_is_left_untouched(launch, home):
    saved_game(launch, "ABFED")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.glob("*.sqlite*")}
    game = launch()
    assert "newer version" in game.notices
    game.press("Play")
    game.clear_figure()
    assert "Not saving" in game.words()
    game.close()
    assert {path: path.read_bytes() for path in home.glob("*.sqlite*")} == before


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
            found = next(store.rounds.in_slot("play:tennis")).found
            store.close()
        finally:
            os.seteuid(user)
        assert store.database.notices[0].startswith("Not saving: the data folder")
        assert found == 1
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
    monkeypatch.setattr(locks, "WAIT", 0.02)
    game = launch()
    game.press("Play")
    with closing(locks.take_turn(home / FILE_NAME)):
        game.find("ABFED")
        assert "locked" in game.notices
    game.close()
    assert found_after_restart(launch) == {"ABFED"}


@pytest.mark.parametrize("fault", ["locked", "locked outright", "full"])
def test_a_fault_at_launch_is_caught_up_with(launch, home, monkeypatch, fault):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(locks, "WAIT", 0.02)
    saved_game(launch, "ABFED", "DEIML")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(sqlite3.connect(locks.work_file(home / FILE_NAME, ".lock"))) as other:
        if fault == "full":
            resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
        else:
            other.execute(f"PRAGMA locking_mode = {'EXCLUSIVE' if ' ' in fault else 'NORMAL'}")
            other.execute("BEGIN IMMEDIATE")
        try:
            game = launch()
            assert "Not saving" in game.notices
            game.press("Play")
            game.find_next(21)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    game.close()
    assert len(found_after_restart(launch)) == 23


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX permissions")
def test_a_save_keeps_the_files_permissions_and_a_link_to_it(launch, home, tmp_path):
    saved_game(launch, "ABFED")
    elsewhere = (home / FILE_NAME).rename(tmp_path / "elsewhere.sqlite")
    elsewhere.chmod(0o600)
    (home / FILE_NAME).symlink_to(elsewhere)
    saved_game(launch, "DEIML")
    assert (home / FILE_NAME).is_symlink()
    assert elsewhere.stat().st_mode & 0o777 == 0o600
    assert found_after_restart(launch) == {"ABFED", "DEIML"}


def test_a_file_that_stays_open_elsewhere_is_named_as_the_cause(game, launch, monkeypatch):
    def refuse(path, target):
        raise PermissionError(errno.EACCES, "Access is denied", path, None, target)

    game.press("Play")
    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", refuse)
        game.find("ABFED")
        assert "Not saving: the saved games are open in another program" in game.notices
    game.close()
    assert found_after_restart(launch) == {"ABFED"}


def test_a_save_outlasts_a_reader_that_windows_would_wait_for(game, launch, monkeypatch):
    replace, refusals = Path.replace, [PermissionError()] * 2

    def refuse_at_first(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    game.press("Play")
    monkeypatch.setattr(Path, "replace", refuse_at_first)
    game.find("ABFED")
    assert (game.notices, refusals) == ("", [])
    assert found_after_restart(launch) == {"ABFED"}


def visit_what_is_stored(game):
    game.press("Records", "Back", "Tennis court", "Yours", "Draw your own", "Back", "Rush")
    game.app.open(Way.PLAY)
    game.find_next(1)


def test_one_flipped_bit_in_a_column_name(launch, home):
    saved_game(launch, "ABFED")
    data = (home / FILE_NAME).read_bytes()
    (home / FILE_NAME).write_bytes(data.replace(b"elapsed REAL", b"elapsdd REAL"))
    game = launch()
    assert "damaged" in game.notices
    visit_what_is_stored(game)
    assert found_after_restart(launch) == {"ABFED"}


def test_no_flipped_bit_raises(launch, home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("version-1.sqlite"), home / FILE_NAME)
    launch().close()
    data, random = (home / FILE_NAME).read_bytes(), Random(0)
    used = [place for place, byte in enumerate(data) if byte and place not in range(60, 64)]
    for place in random.sample(used, int(os.environ.get("FLIPPED_BITS", 40))):
        shutil.rmtree(home)
        home.mkdir()
        flipped = bytes([data[place] ^ 1 << random.randrange(8)])
        (home / FILE_NAME).write_bytes(data[:place] + flipped + data[place + 1 :])
        game = launch(size=(800, 540))
        visit_what_is_stored(game)
        assert game.round.found, place
        game.close()


def test_a_round_garbled_into_another_figure_is_mended(launch, home):
    saved_game(launch, "ABFED")
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE rounds SET puzzle = replace(puzzle, '720 216', '620 216')")
    saved_game(launch, "DEIML")
    assert found_after_restart(launch) == {"ABFED", "DEIML"}


def test_damage_that_shows_only_in_play_is_set_aside_too(game, launch, home):
    def fail_once(_):
        if not list(home.glob("*damaged*")):
            raise sqlite3.DatabaseError("database disk image is malformed")

    game.context.store.database.write(fail_once)
    game.press("Play")
    game.find("ABFED")
    assert "damaged-1" in game.notices
    assert found_after_restart(launch) == {"ABFED"}


@pytest.mark.parametrize("mode", ["Play", "Rush"])
def test_a_file_damaged_during_a_round_loses_nothing(game, launch, home, mode):
    game.context.store.library.add("Mine", built_in("domino").figure)
    game.press(mode)
    game.find_next(2)
    with (home / FILE_NAME).open("r+b") as file:
        file.seek(4096)
        file.write(bytes(range(256)) * 400)
    game.wait(0.1)
    game.context.store.database.wait()
    game.wait(0.1)
    assert (game.screen, "damaged" in game.notices) == ("Round", True)
    assert "another window" not in game.notices
    game.find_next(1)
    game.close()
    later = launch()
    later.press(mode)
    assert (later.round.found, later.context.store.library.names()) == (3, {"Mine"})


def test_the_error_log_keeps_only_the_latest(tmp_path):
    for number in range(30):
        try:
            raise RuntimeError("x" * 9000 + f" fault {number}")
        except RuntimeError:
            log_error(tmp_path)
    text = (tmp_path / "errors.log").read_text()
    assert len(text) <= 100_000
    assert "fault 29" in text

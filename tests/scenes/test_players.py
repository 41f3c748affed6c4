"""Several players on one computer."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.session.players import Players, Refusal
from game.store import file
from game.store.database import FILE_NAME
from tests.driver import Driver
from tests.kit.test_devices import VirtualPad

FIXTURES = Path(__file__).parent.parent / "store"


def playing(game):
    """The name on the menu's button."""
    return next(button.label for button in game.buttons if button.note == "Change")


def open_list(game):
    game.press(playing(game))


def listed(game):
    return [button.label for button in game.buttons if button.rect.x == game.buttons[0].rect.x][:-1]


def beside(game, name, label):
    """Press a button in a player's row."""
    row = next(button.rect.y for button in game.buttons if button.label == name)
    game.click(next(b.rect.center for b in game.buttons if (b.label, b.rect.y) == (label, row)))


def type_name(game, name):
    game.send(pygame.TEXTINPUT, text=name)
    game.key("return")


def add(game, name):
    game.press("Add a player")
    type_name(game, name)


def become_new(game, name):
    open_list(game)
    add(game, name)
    game.press(name)


def become(game, name):
    open_list(game)
    game.press(name)


def find_and_leave(game, *names):
    """Returns all the finds of the round."""
    game.press("Play")
    game.find(*names)
    found = {rectangle.name for rectangle in game.hunt.found.values()}
    game.scene.back()
    game.wait(0.1)
    game.context.session.lobby.leave()
    return found


def results_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM results").fetchone()[0]


def come_back(game):
    game.send(pygame.WINDOWFOCUSLOST)
    game.wait(0.1)
    game.send(pygame.WINDOWFOCUSGAINED)
    game.wait(0.1)


def test_someone_alone_is_asked_nothing_and_has_one_file(launch, home):
    game = launch()
    assert (playing(game), game.scene.dialog, game.notices) == ("Player 1", None, "")
    game.close()
    assert [path.name for path in home.iterdir() if path.is_file()] == [FILE_NAME]


def test_records_are_kept_apart_and_the_last_chosen_opens_next(launch):
    game = launch()
    find_and_leave(game, "ABFED")
    become_new(game, "Anna")
    assert find_and_leave(game, "DEIML") == {"DEIML"}
    game.close()
    game = launch()
    assert (playing(game), game.notices) == ("Anna", "Anna is playing.")
    assert find_and_leave(game) == {"DEIML"}
    become(game, "Player 1")
    assert find_and_leave(game) == {"ABFED"}


def test_two_windows_play_the_same_figure_as_two_players(launch):
    one, other = launch(), launch()
    become_new(other, "Anna")
    for game in (one, other):
        game.press("Play")
    one.find("ABFED")
    other.find_next()
    one.find("DEIML")
    other.settle()
    assert (one.screen, one.round.found, one.notices) == ("Round", 2, "")
    stars = [game.context.store.records.figure_stars("tennis") for game in (one, other)]
    assert stars[0] == 0 < stars[1]


def test_the_computers_settings_stay_and_a_players_go_with_them(launch):
    game = launch(light_theme=True, keys={"mute": "j"}, window_width=900, paper="letter")
    game.key("j")
    become_new(game, "Anna")
    settings = game.context.settings
    assert (settings.muted, settings.window_width, settings.paper) == (True, 900, "letter")
    assert not game.context.canvas.theme.is_light
    game.key("m")
    become(game, "Player 1")
    assert game.context.canvas.theme.is_light
    assert not game.context.settings.muted


def test_the_chosen_figure_stays_for_the_next_player(game):
    game.behind_the_figure("Ladder")
    become_new(game, "Anna")
    assert game.session.chosen.name == "ladder"


@pytest.mark.parametrize(
    "name", ["CON", "../a/b:c?*", "李小龙", "مريم", "Zoë.", "'; DROP TABLE x;--", "{0} %s", "🎾"]
)
def test_any_name_stays_as_typed_in_a_file_that_any_system_allows(launch, home, name):
    become_new(launch(), name)
    assert playing(launch()) == name
    [path] = home.glob("player-*.sqlite")
    assert re.fullmatch(r"[a-z0-9-]+\.sqlite", path.name)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("ZOE\u0308", "already a player called Zoë"), ("\u200d", "from 1 to 24 characters")],
)
def test_a_name_that_is_taken_or_blank_is_refused(game, name, complaint):
    open_list(game)
    add(game, "Zoë")
    add(game, name)
    assert complaint in game.words()
    game.press("Cancel")
    assert listed(game) == ["Player 1", "Zoë"]


def test_renaming_keeps_the_file_and_reaches_another_window(launch, home):
    one, other = launch(), launch()
    become_new(other, "Anna")
    files = set(home.glob("*.sqlite"))
    open_list(one)
    for old, new in (("Player 1", "Dad"), ("Anna", "Annie")):
        beside(one, old, "Rename")
        type_name(one, new)
    one.press("Back")
    come_back(other)
    assert (playing(one), playing(other)) == ("Dad", "Annie")
    assert set(home.glob("*.sqlite")) == files


def test_a_copied_file_moves_a_player_to_another_computer(game, home, tmp_path):
    with closing(Driver(tmp_path / "school")) as school:
        become_new(school, "Anna")
        find_and_leave(school, "ABFED")
        become(school, "Player 1")
        [path] = school.home.glob("player-anna-*")
        open_list(game)
        shutil.copy(path, home)
        shutil.copy(path, home / f"{path.stem} - Copy.sqlite")
    come_back(game)
    assert listed(game) == ["Player 1", "Anna", "Anna (2)"]
    game.press("Anna")
    assert find_and_leave(game) == {"ABFED"}


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_file_appears_under_its_file_name_with_its_records(game, home, version):
    shutil.copy(FIXTURES / f"version-{version}.sqlite", home / "Grandpa.sqlite")
    results_before = results_in(home / "Grandpa.sqlite")
    become(game, "Grandpa")
    assert (playing(game), game.notices) == ("Grandpa", "")
    assert results_in(home / "Grandpa.sqlite") == results_before > 0


def test_other_files_in_the_folder_are_left_alone(game, home):
    for name in ("Notes.sqlite", "._Notes.sqlite", "rectangles.damaged-1.sqlite"):
        (home / name).write_text("Not a database. " * 20)
    open_list(game)
    assert listed(game) == ["Player 1", "Notes"]
    game.press("Notes")
    assert "Notes.sqlite holds no saved games" in game.notices
    assert game.screen == "Players"
    assert (home / "Notes.sqlite").read_text() == "Not a database. " * 20


def test_removing_asks_first_and_can_be_undone(launch, home):
    game = launch()
    become_new(game, "Anna")
    find_and_leave(game, "ABFED")
    become(game, "Player 1")
    open_list(game)
    beside(game, "Anna", "Remove")
    game.key("return")  # a stray press keeps the player
    assert listed(game) == ["Player 1", "Anna"]
    beside(game, "Anna", "Remove")
    game.press("Remove")
    assert listed(game) == ["Player 1"]
    [kept] = (home / "removed").iterdir()
    assert kept.name in game.notices
    shutil.move(kept, home)
    come_back(game)
    game.press("Anna")
    assert find_and_leave(game) == {"ABFED"}


def test_the_first_player_stays_removed(launch, home):
    game = launch()
    become_new(game, "Anna")
    open_list(game)
    beside(game, "Player 1", "Remove")
    game.press("Remove")
    game.close()
    (home / "last-player").write_text("../gone.sqlite")
    game = launch()
    open_list(game)
    assert listed(game) == ["Anna"]
    assert (home / "removed" / "rectangles-1.sqlite").exists()


@pytest.mark.parametrize(("stem", "name"), [("rectangles", "Player 1"), ("Grandpa", "Grandpa")])
def test_a_player_who_was_never_named_is_restored_as_they_were_listed(game, home, stem, name):
    become_new(game, "Anna")
    (home / FILE_NAME).rename(home / f"{stem}.sqlite")
    open_list(game)
    beside(game, name, "Remove")
    game.press("Remove")
    shutil.move(home / "removed" / f"{stem}-1.sqlite", home)
    come_back(game)
    assert listed(game) == ["Anna", name]


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("rectangles-1", "Player 1 (2)"),
        ("player-mary-ann-0a1b2c", "Mary Ann"),
        ("player-player-2-123456-1", "Player 2"),
        ("player-0a1b2c", "Player"),
    ],
)
def test_an_empty_file_of_an_earlier_release_is_a_player_with_a_name(game, home, stem, name):
    (home / f"{stem}.sqlite").touch()
    become(game, name)
    assert (playing(game), game.notices) == (name, "")


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ('李 "Zoë"', lambda data: data[: len(data) // 2]),
        ('李 "Zoë"', lambda data: bytes(4096) + data[4096:]),
        ("Mary Ann", lambda data: b"not a database" * 99),
    ],
    ids=["cut", "no header", "garbage"],
)
def test_a_player_whose_file_is_set_aside_keeps_their_name(launch, home, name, damage):
    game = launch()
    become_new(game, name)
    game.close()
    [path] = home.glob("player-*")
    path.write_bytes(damage(path.read_bytes()))
    game = launch()
    assert (playing(game), "damaged" in game.notices) == (name, True)


def test_a_player_who_cannot_be_added_leaves_no_file(game, home):
    resource = pytest.importorskip("resource")
    open_list(game)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (8192, limits[1]))
    try:
        add(game, "Anna")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "the disk is full" in game.words()
    assert not list(home.glob("player-*"))


def test_a_new_players_file_never_exists_without_their_name(game, monkeypatch):
    write, names = file.write, []

    def write_and_look(path, contents):
        assert not path.exists()
        write(path, contents)
        names.append(file.peek_setting(path, "player_name"))

    open_list(game)
    with monkeypatch.context() as patch:
        patch.setattr(file, "write", write_and_look)
        add(game, "Anna")
    assert names == ['"Anna"']


def test_nobody_who_is_playing_in_any_window_is_removed(launch):
    one, other = launch(), launch()
    become_new(other, "Anna")
    open_list(one)
    beside(one, "Player 1", "Remove")
    assert "Player 1 is playing now" in one.notices
    beside(one, "Anna", "Remove")
    assert "Anna is playing in another window" in one.notices
    assert find_and_leave(other, "ABFED") == {"ABFED"}
    assert other.context.store.database.saving


def test_a_killed_window_does_not_hold_its_player(home):
    with closing(Players(home)) as players:
        anna = players.add("Anna")
        script = (
            "import sys, pathlib; from game.store.store import Store\n"
            "store = Store(pathlib.Path(sys.argv[1]), sys.argv[2]); store.change(letters=False)\n"
            "store.database.wait(); print(flush=True); input()"
        )
        command = [sys.executable, "-c", script, home, anna.file_name]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=FIXTURES.parent.parent, **pipes) as window:
            window.stdout.readline()
            with pytest.raises(Refusal, match="another window"):
                players.remove(anna)
            window.kill()
        shutil.move(players.remove(anna), home)
        players.switch(players.everyone()[1])
        assert not players.store.settings.letters


def test_a_player_removed_by_another_window_is_not_made_afresh(launch, home):
    one, other = launch(), launch()
    open_list(one)
    add(one, "Anna")
    open_list(other)
    beside(other, "Anna", "Remove")
    other.press("Remove")
    one.press("Anna")
    assert "Anna is no longer in the data folder" in one.notices
    assert (listed(one), list(home.glob("player-*"))) == (["Player 1"], [])


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs POSIX permissions")
def test_a_read_only_folder_lets_players_take_turns_and_refuses_changes():
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as name:  # unlike pytest's, others may enter this one
        folder = Path(name)
        with closing(Players(folder)) as players:
            anna, ben = players.add("Anna"), players.add("Ben")
        for path in folder.glob("*.sqlite"):
            path.chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with closing(Players(folder)) as players:
                first = players.current()
                players.store.change(letters=False)
                players.switch(anna)
                assert players.store.settings.player_name == "Anna"
                players.switch(first)
                assert not players.store.settings.letters  # still there, though never saved
                with pytest.raises(Refusal, match="data folder cannot be written to"):
                    players.add("Cleo")
                with pytest.raises(Refusal, match="data folder cannot be written to"):
                    players.rename(first, "Dad")
                with pytest.raises(Refusal, match="cannot be moved"):
                    players.remove(ben)
        finally:
            os.seteuid(user)


def test_a_class_is_listed_in_pages_that_open_on_whoever_is_playing(game):
    for number in range(30):
        game.context.players.add(f"Pupil {number:02}")
    open_list(game)
    game.press("More", "More", "Pupil 15")
    open_list(game)
    assert game.buttons[game.scene.focus.index].label == "Pupil 15"


def test_names_are_listed_as_people_sort_them(game):
    for name in ("Zoe", "Player 10", "émile", "Player 2"):
        game.context.players.add(name)
    open_list(game)
    assert listed(game) == ["Player 1", "émile", "Player 2", "Player 10", "Zoe"]


def test_the_list_names_a_players_file_and_opens_its_folder(game, home, monkeypatch):
    opened = []
    monkeypatch.setattr("game.shell.sharing.open_document", opened.append)
    open_list(game)
    assert "rectangles.sqlite. Rename a copy" in game.words()
    game.press("Show the files")
    assert opened == [home]


def test_a_gamepad_alone_adds_a_player_and_changes_to_them(game):
    pad = VirtualPad(game)
    try:
        pad.press("right right right")
        for _ in game.buttons:
            if game.buttons[game.scene.focus.index].note != "Change":
                pad.press("up")
        pad.press("a")
        assert game.screen == "Players"
        pad.press("down right a a a")
        assert playing(game) == "Player 2"
    finally:
        pad.unplug()

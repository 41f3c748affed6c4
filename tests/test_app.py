from threading import Event, current_thread

import pygame
import pytest

from game import directory
from game.directory import SCENES
from game.formats import source
from game.formats.table.segments import write_table
from game.formats.worksheet.pages import Worksheet
from game.puzzle import Figure, count_rectangles
from game.shell.routes import Way
from game.shell.scene import Scene
from tests.shapes import grid

DOMINO = "+-+-+\n| | |\n+-+-+"


def test_a_dropped_file_opens_and_its_round_outlives_it(game, launch, tmp_path):
    (file := tmp_path / "Über mich.txt").write_text(DOMINO, encoding="utf-16")
    game.send(pygame.DROPFILE, file=str(file))
    game.finish_jobs()
    game.find_next(2)
    file.unlink()
    later = launch()
    later.press("Tennis court", "Yours", "Über mich", "Play")
    assert later.title.startswith("Über mich: 2 found")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,0,4,4", "line 1: (0, 0) to (4, 4) is diagonal"),
        ("+--+\n|", "no rectangle"),
        ("+--+\n|   |\n+--+", "no rectangle. The pasted text, line 2, column 5"),
        (write_table(Figure(grid(21, 20))), "more than 400 regions"),
        ("HMRA-2345-6789", "does not add up"),
        ("", "no text or picture"),
    ],
    ids=["diagonal", "empty", "askew", "large", "code", "blank"],
)
def test_a_bad_paste_leaves_the_round_intact(game, text, cause):
    game.press("Play")
    game.find("ABFED")
    game.pick("DEIML")
    scene = game.scene
    game.paste(text)
    assert cause in game.notices
    assert game.scene is scene
    assert (game.round.found, len(game.selector.selected)) == (1, 1)


def test_the_picker_offers_every_figure_and_any_level(game):
    game.press("Tennis court", "Badminton court", "Solution")
    assert game.title.startswith("Badminton court")
    game.key("escape")
    game.press("Badminton court", "Random", "Level 10")
    assert 50 <= count_rectangles(game.context.session.chosen.figure) <= 90


def test_the_menu_is_short_and_the_picker_opens_on_the_current_figure(game):
    assert len(game.buttons) <= 13
    game.press("Tennis court")
    assert game.buttons[game.scene.focus.index].label == "Tennis court"


def test_settings_apply_and_are_kept(game, launch):
    game.press("Settings", "Light theme", "Larger text", "Letters", "Always show", "Reduced motion")
    game.press("Volume")
    game.key("left", "right", "m", "escape")
    assert game.wait(5) <= 2  # only the notice comes and goes
    later = launch()
    assert later.context.settings == game.context.settings
    assert (later.context.settings.volume, later.context.settings.muted) == (8, True)
    later.press("Play")
    assert "0 of 31" in later.words()
    assert "Q" not in later.words().split()
    assert later.context.canvas.surface.get_at((1, 1))[:3] == (255, 255, 255)


def test_the_window_size_is_kept(game, launch):
    game.resize((900, 600))
    game.close()
    settings = launch().context.settings
    assert (settings.window_width, settings.window_height) == (900, 600)


def test_remapped_keys_work_and_the_labels_follow(game):
    game.press("Settings", "Keys", "Hint")
    game.key("return")
    assert "Enter keeps its own job" in game.words()
    game.key("c")
    game.press("Add")
    game.key("j", "escape", "escape")
    game.press("Play")
    assert "J Add H Clear P Pencil C Hint" in game.words()
    game.pick("ABFED")
    game.key("j", "c", "c", "c", "c")
    assert (game.round.found, game.round.helped) == (1, True)


def test_letter_keys_work_on_a_russian_layout(game):
    game.press("Play")
    game.send(pygame.KEYDOWN, key=ord("р"), scancode=pygame.KSCAN_H, mod=0)
    assert "again to see the total" in game.words()


def test_a_held_arrow_repeats_until_it_is_released(game):
    game.press("Solution")
    game.send(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    game.wait(1)
    game.send(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    reached = game.scene.playback.moment.number
    game.wait(1)
    assert game.scene.playback.moment.number == reached > 4


def test_a_path_that_is_not_valid_text_can_be_shown(game):
    game.context.notices.tell("Saved as caf\udce9/worksheet-1.pdf")
    assert "worksheet-1.pdf" in game.words()


def test_escape_on_the_menu_only_points_at_quit(game):
    game.key("escape", "escape")
    assert game.app.running
    game.key("return")
    assert not game.app.running


def test_an_unexpected_error_saves_the_round_and_says_where_the_log_is(game, home, capsys):
    game.press("Play")
    game.find("ABFED")

    def fail(_):
        pygame.event.post(pygame.Event(pygame.QUIT))
        raise RuntimeError("a test fault")

    game.scene.animate = fail
    game.context.speaker.start = lambda: None
    assert game.app.run() == 0
    assert "a test fault" in (home / "errors.log").read_text()
    assert str(home / "errors.log") in game.scene.dialog.text
    assert str(home / "errors.log") in capsys.readouterr().err
    game.app.open(Way.PLAY)
    assert game.round.found == 1


def test_play_goes_on_while_a_long_file_is_read(game, tmp_path, monkeypatch):
    (file := tmp_path / "long.csv").write_text(write_table(Figure(grid(2, 1))) * 2000)
    release, read_text = Event(), source.read_text
    monkeypatch.setattr(source, "read_text", lambda text: release.wait(60) and read_text(text))
    game.press("Play")
    game.send(pygame.DROPFILE, file=str(file))
    game.wait(20)
    game.find("ABFED")
    assert (game.round.found, game.notices) == (1, "Reading the figure…")
    release.set()
    game.finish_jobs()
    assert (game.title.split(" - ")[0], game.hunt.total) == ("long: 0 found", 3)
    assert game.notices == ""


def test_the_menu_takes_up_a_pasted_figure_only_when_it_comes_into_view(game, monkeypatch):
    menu, entries = game.scene, []
    enter = menu.enter
    monkeypatch.setattr(menu, "enter", lambda: entries.append(enter()))
    game.paste(DOMINO)
    game.find_next(1)
    assert entries == []
    game.app.open(Way.WATCH)  # which asks first, over the menu
    assert game.scene is menu
    assert "1 counted so far" in game.words()


def test_a_long_paste_is_refused_with_its_line(game):
    game.paste("0,0,4,0\n" * 9000 + "0,0,4,4")
    game.finish_jobs()
    assert game.screen == "Menu"
    assert game.notices.startswith("The pasted text, line 9001:")


def test_an_unexpected_error_in_the_background_is_logged_too(game, home, monkeypatch):
    asked = Event()

    def fail(*_, **__):
        asked.wait(60)
        raise RuntimeError("a printing fault")

    monkeypatch.setattr("game.formats.worksheet.pages.make_worksheet", fail)
    game.key("ctrl+p")
    asked.set()
    game.context.jobs.wait()
    pygame.event.post(pygame.Event(pygame.QUIT))
    game.context.speaker.start = lambda: None
    game.app.run()
    assert "a printing fault" in (home / "errors.log").read_text()
    assert game.notices == ""


def test_the_usual_editing_keys_work_in_a_prompt(game):
    game.behind_the_figure("Open")
    game.key(*"abcd", "home", "delete", "x", "end", "backspace", "delete", "left", "y")
    assert game.scene.dialog.value == "xbyc"


def test_notices_do_not_outlive_their_subject(game):
    game.key("ctrl+c")
    assert "Code copied" in game.notices
    game.press("Play")
    assert game.notices == ""
    game.paste("0,0,4,4")
    game.paste("+---+\n| | |\n| | |\n+---+")
    assert len(game.context.notices.shown) == 1
    assert "first of several warnings" in game.notices


def test_many_quick_prints_share_a_few_threads(game, monkeypatch):
    threads = set()

    def make(*_, **__):
        threads.add(current_thread())
        return Worksheet(b"", [])

    monkeypatch.setattr("game.formats.worksheet.pages.make_worksheet", make)
    game.key(*["ctrl+p"] * 20)
    game.finish_jobs()
    assert len(threads) <= 2
    assert len(list((game.home / "exports").iterdir())) == 20


def test_every_route_names_a_scene():
    for key in SCENES:
        assert issubclass(directory._load(key), Scene)

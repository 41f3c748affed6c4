"""Every way to an answer asks first, and a best needs one sitting."""

from datetime import timedelta
from threading import Event

import pygame
import pytest

from game.formats.catalogue import ASSETS
from game.play.modes import DAILY, PLAY, RUSH, TIMED
from game.play.result import Best
from game.play.round import Round
from game.shell.routes import Way


@pytest.mark.parametrize("way", [["escape", "Leave"], ["f1"]], ids=["menu", "help"])
def test_printing_from_another_screen_marks_the_round(game, way):
    game.press("Play")
    game.find_next(1)
    game.key(way[0])
    game.press(*way[1:])
    game.key("ctrl+p")
    game.press("Print it")
    assert game.session.lobby.waiting(PLAY, "tennis").helped


@pytest.mark.parametrize("mode", [TIMED, RUSH], ids=lambda mode: mode.key)
@pytest.mark.parametrize("attempt", ["f1", "ctrl+p", "paste", "drop"])
def test_nothing_opens_over_a_paused_race(game, mode, attempt):
    game.press(mode.label)
    game.find_next(1)
    game.press("Pause")
    labels = [button.label for button in game.buttons]
    assert labels == ["Resume", "Start again", "End the round here", "Leave"]
    if attempt == "paste":
        game.paste("0,0,4,0\n0,0,0,4\n4,0,4,4\n0,4,4,4")
    elif attempt == "drop":
        game.send(pygame.DROPFILE, file=str(ASSETS / "figures" / "domino.txt"))
        game.finish_jobs()
    else:
        game.key(attempt)
    assert (game.screen, game.round.mode, game.scene.dialog.title) == ("Round", mode, "Paused")
    assert "Nothing else opens during a race" in game.notices


def test_a_figure_that_is_still_being_read_does_not_open_over_a_race(game):
    game.press(TIMED.label)
    read = Event()
    game.context.jobs.start(read.wait, lambda _: None)  # the figure is delivered after this
    game.send(pygame.DROPFILE, file=str(ASSETS / "figures" / "domino.txt"))
    game.find_next(1)
    read.set()
    game.finish_jobs()
    assert (game.round.mode, game.round.found) == (TIMED, 1)


def test_a_race_that_is_left_resumes_but_sets_no_best_and_says_so(game):
    game.press(TIMED.label)
    game.find_next(1)
    game.press("Pause")
    assert "a best needs one sitting" in game.words()
    game.press("Leave", "Play")
    game.find_next(1)
    game.press("Menu", "Leave", TIMED.label)
    assert "It keeps its finds and time, but sets no best." in game.words()
    game.press("Resume")
    assert "Resumed: sets no best" in game.words()
    game.clear_figure()
    assert "It was resumed, so it sets no best." in game.words()
    assert game.context.store.records.best(TIMED, "tennis", 180) == Best()


def test_a_pause_costs_no_best(game):
    game.press(TIMED.label)
    game.find_next(1)
    game.press("Pause", "Resume")
    game.clear_figure()
    assert game.context.store.records.best(TIMED, "tennis", 180).points


def test_an_open_menu_notices_midnight_and_offers_the_unfinished_puzzle(game):
    game.press(DAILY.label)
    game.clear_figure()
    game.press("Done")
    game.today += timedelta(1)
    game.press(DAILY.label)
    game.find_next(1)
    game.press("Menu", "Leave")
    assert "1-day streak" in game.words()
    game.today += timedelta(1)
    assert "streak" not in game.words()
    game.press(DAILY.label, "Resume Tuesday's puzzle")
    assert game.round.found == 1


@pytest.mark.parametrize("way", [Way.PLAY, Way.EDIT])
def test_a_window_says_when_another_has_taken_over(game, launch, way):
    game.app.open(way)
    launch().app.open(way)
    game.wait(0.1)
    assert (game.screen, "another window" in game.notices) == ("Menu", True)


def test_declining_to_print_keeps_the_ticks(game):
    game.press("Play")
    game.find_next(1)
    game.press("Menu", "Leave", "Tennis court", "Worksheet", "Ladder", "Tennis court")
    game.key("ctrl+p", "return")
    assert "Your round on Tennis court" in game.words()
    game.press("Not now")
    assert "Print 2 figures" in game.words()


def test_the_menu_catches_up_with_another_window(game, launch):
    other = launch()
    other.press("Play")
    other.find_next(5)
    game.send(pygame.WINDOWFOCUSGAINED)
    assert "5 counted so far" in game.words()


@pytest.mark.parametrize("mode", [TIMED, RUSH], ids=lambda mode: mode.key)
def test_a_race_that_is_started_again_never_comes_back(game, mode):
    game.press(mode.label)
    game.find_next(1)
    game.key("r", "r")
    game.press("Pause", "Leave", mode.label)
    assert (game.round.found, game.round.resumed) == (0, False)


@pytest.mark.parametrize("mode", [TIMED, RUSH], ids=lambda mode: mode.key)
def test_the_menu_says_paused_without_replaying_the_round(game, mode, monkeypatch):
    game.press(mode.label)
    game.find_next(1)
    replayed = []
    monkeypatch.setattr(Round, "apply", lambda _, move: replayed.append(move))
    game.press("Pause", "Leave")
    assert (game.screen, "Paused" in game.words(), replayed) == ("Menu", True, [])


def test_the_menu_says_paused_once_the_clock_has_run_even_with_no_move(game, launch):
    game.press(TIMED.label)
    assert "Paused" not in launch().words()
    game.pick("ABFED")
    game.wait(1)
    game.press("Pause", "Leave")
    assert "Paused" in game.words()

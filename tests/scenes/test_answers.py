"""Every way to an answer asks first, and no screen shows a paused race."""

from datetime import timedelta

import pygame
import pytest

from game.play.modes import DAILY, PLAY, RUSH, TIMED
from game.shell.routes import Way


@pytest.mark.parametrize("way", [["escape", "Leave"], ["f1"]], ids=["menu", "help"])
def test_printing_from_another_screen_marks_the_round(game, way):
    game.press("Play")
    game.find_next(1)
    game.key(way[0])
    game.press(*way[1:])
    game.key("ctrl+p")
    game.press("Print it")
    assert game.session.waiting(PLAY).helped


def test_playing_its_figure_asks_and_then_marks_a_paused_race(game):
    game.app.open(Way.TIMED)
    game.find_next(1)
    game.press("Pause", "Leave", "Play")
    assert "Q" not in game.words().split()
    game.key("escape")
    assert (game.screen, game.session.waiting(TIMED).helped) == ("Menu", False)
    game.press("Play", "Play anyway")
    assert game.session.waiting(TIMED).helped


@pytest.mark.parametrize("mode", [DAILY, RUSH], ids=lambda mode: mode.key)
def test_a_copied_figure_is_the_one_in_play_and_playing_it_is_help(game, mode):
    game.press(mode.label)
    game.find_next(1)
    game.key("f1", "ctrl+c", "ctrl+v")
    game.finish_jobs()
    game.press("Play anyway")
    assert game.session.waiting(mode).helped


def test_the_menu_hides_the_figure_of_a_paused_race(game):
    game.app.open(Way.TIMED)
    game.find_next(1)
    game.press("Pause", "Leave")
    assert "Hidden while your race is paused" in game.words()
    assert game.wait(3) == 0
    x, y = game.pixel((game.context.canvas.rect.w - 120, 120))
    assert game.context.canvas.surface.get_at((x, y))[:3] == game.context.canvas.theme.panel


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
    assert "5 found so far" in game.words()

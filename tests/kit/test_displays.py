"""A laptop with a second display, and the screensaver."""

import pygame
import pytest

from game.app import App
from game.kit.io import window

LAPTOP = pygame.Rect(0, 0, 1366, 768)
MONITOR = pygame.Rect(1366, 0, 2560, 1440)
PROJECTOR = pygame.Rect(-800, 0, 800, 600)


@pytest.fixture
def three_displays(monkeypatch):
    areas = [LAPTOP, MONITOR, PROJECTOR]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [a.size for a in areas])
    monkeypatch.setattr(window, "display_areas", lambda: areas)


def area_of(shown):
    return pygame.Rect(shown.native.position, shown.native.size)


def move(game, place):
    game.app.window.native.position = place
    game.send(pygame.WINDOWMOVED, x=place[0], y=place[1])


def reopened(game):
    """Where the next launch puts the window. A new driver would set its own size."""
    game.close()
    app = App(game.context.world)
    area = area_of(app.window)
    app.close()
    return area


def test_a_window_comes_back_at_its_size_on_a_larger_display(three_displays, launch):
    game = launch(size=(1920, 1080))
    move(game, (1500, 100))
    assert reopened(game) == (1500, 100, 1920, 1080)


def test_a_window_whose_display_is_gone_is_fitted_to_the_main_one(three_displays, launch):
    game = launch(size=(1920, 1080))
    move(game, (5000, 100))
    area = reopened(game)
    assert LAPTOP.contains(area)
    assert area.center == LAPTOP.center


@pytest.mark.parametrize("display", [LAPTOP, MONITOR, PROJECTOR])
def test_a_change_of_size_keeps_the_window_on_its_display(three_displays, launch, display):
    game = launch(size=(800, 540))
    move(game, display.move(10, 30).topleft)
    game.press("Settings")
    for _ in range(6):
        game.press("Window size")
        assert display.contains(area_of(game.app.window))


def test_the_sizes_on_offer_suit_the_windows_display(three_displays, launch):
    game = launch(size=(1600, 900))
    move(game, (1500, 100))
    game.press("Settings", "Window size")
    assert game.app.window.native.size == (1920, 1080)


def test_the_screensaver_waits_while_the_solution_plays(game):
    def may_sleep_after(*labels):
        game.press(*labels)
        return pygame.display.get_allow_screensaver()

    assert may_sleep_after("Solution")
    assert not may_sleep_after("Start")
    assert may_sleep_after("Pause")
    assert not may_sleep_after("Run")
    assert may_sleep_after("Answer")
    assert not may_sleep_after("Watch the search")
    assert may_sleep_after("Back")

"""What the desktop sends: double-clicks, the window's place and dropped text."""

import pygame
import pytest

from game.shell.scene import Scene

DOMINO = "+-+-+\n| | |\n+-+-+"


def centre_of(game, label):
    return next(button.rect.center for button in game.buttons if button.label == label)


def click_quickly(game, at, times=2):
    """As SDL reports them: each with its count."""
    for clicks in range(1, times + 1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            game.send(kind, pos=game.pixel(at), button=pygame.BUTTON_LEFT, clicks=clicks)


def inputs_handled(game, monkeypatch):
    """A list that gathers every input that reaches a scene."""
    handled = []
    handle = Scene.handle

    def record(scene, event):
        handled.append(event)
        handle(scene, event)

    monkeypatch.setattr(Scene, "handle", record)
    return handled


@pytest.mark.parametrize(
    ("before", "label"),
    [
        ([], "Tennis court"),
        ([], "Beat the clock"),
        (["Solution"], "Back"),
        (["Beat the clock"], "Set clock"),
        (["Beat the clock", "Set clock"], "Cancel"),
    ],
    ids=["picker", "race", "back", "dialog opens", "dialog closes"],
)
def test_a_double_click_does_not_land_on_the_next_screen(game, monkeypatch, before, label):
    game.press(*before)
    screen = game.scene, game.scene.dialog
    handled = inputs_handled(game, monkeypatch)
    click_quickly(game, centre_of(game, label))
    assert [event.touch.name for event in handled] == ["DOWN", "UP"]
    assert (game.scene, game.scene.dialog) != screen
    assert game.app.running


def test_a_double_click_does_not_land_on_a_screen_that_was_slow_to_open(game):
    at = centre_of(game, "Tennis court")
    click_quickly(game, at, times=1)
    game.wait(2, frame=2)
    click_quickly(game, at, times=1)  # SDL reads it too late to count it as the second
    assert game.screen == "Picker"
    game.wait(0.6)
    click_quickly(game, at, times=1)
    assert game.screen == "Menu"


def test_a_quick_click_elsewhere_on_the_next_screen_counts(game):
    click_quickly(game, centre_of(game, "Beat the clock"), times=1)
    click_quickly(game, centre_of(game, "Set clock"), times=1)
    assert game.scene.dialog


def test_quick_clicks_on_one_screen_all_count(launch):
    game = launch(volume=2)
    click_quickly(game, centre_of(game, "Settings"))
    click_quickly(game, centre_of(game, "Volume"), times=5)
    assert game.context.settings.volume == 7


def test_the_window_keeps_its_place(game, launch):
    game.app.window.native.position = 30, 40
    game.send(pygame.WINDOWMOVED, x=30, y=40)
    game.close()
    assert launch().app.window.native.position == (30, 40)


@pytest.mark.parametrize("place", [(5000, 40), (-3000, 40), (30, -200)])
def test_a_place_that_is_on_no_display_is_not_used(launch, place):
    first = launch()
    centred = first.app.window.native.position
    first.app.window.native.position = place
    first.send(pygame.WINDOWMOVED, x=place[0], y=place[1])
    first.close()
    assert launch().app.window.native.position == centred


def test_a_maximised_window_keeps_the_size_that_it_had(game):
    game.resize((900, 600))
    game.app.window.native.size = 1024, 700
    in_windows_order = pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED
    game.app.step([pygame.Event(kind) for kind in in_windows_order], 0)
    game.send(pygame.WINDOWMINIMIZED)
    game.send(pygame.WINDOWRESTORED)
    game.close()
    settings = game.context.settings
    assert (settings.window_width, settings.window_maximised) == (900, True)


def test_text_dropped_a_line_at_a_time_is_one_figure(game):
    for _ in range(2):
        game.send(pygame.DROPBEGIN)
        for line in DOMINO.splitlines():
            game.send(pygame.DROPTEXT, text=line)
        game.send(pygame.DROPCOMPLETE)
        game.finish_jobs()
        assert (game.round.part.total, game.notices) == (3, "")

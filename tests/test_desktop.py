"""What the desktop sends: the window's place and dropped text."""

import pygame
import pytest

DOMINO = "+-+-+\n| | |\n+-+-+"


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
        assert (game.hunt.total, game.notices) == (3, "")

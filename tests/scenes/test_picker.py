"""The stars and the ticks on the picker's tiles."""

import pygame
import pytest

from game.formats.catalogue import built_in
from game.shell.routes import Way


def stars_shown(game):
    """All the stars that one fresh frame lights."""
    canvas, counts = game.context.canvas, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canvas, "stars", lambda _at, _radius, count: counts.append(count))
        game.send(pygame.WINDOWEXPOSED)
    return sum(counts)


def clear_domino(game):
    game.app.open(Way.PLAY, built_in("domino"))
    game.clear_figure()
    game.press("Done")


def test_drawing_the_tiles_looks_up_no_stars(game, monkeypatch):
    clear_domino(game)
    game.behind_the_figure()
    asked = []
    monkeypatch.setattr(game.context.store.records, "stars", lambda key: asked.append(key) or 0)
    game.key("right")
    assert stars_shown(game) > 0
    assert asked == []


def test_squares_have_their_own_stars(game):
    clear_domino(game)
    game.behind_the_figure("Squares only")
    assert stars_shown(game) == 0
    game.press("Squares only")
    assert stars_shown(game) > 0


def test_stars_won_in_another_window_show_on_coming_back(game, launch):
    game.behind_the_figure("More")  # the page with the domino
    game.send(pygame.WINDOWFOCUSLOST)
    assert stars_shown(game) == 0
    clear_domino(launch())
    game.send(pygame.WINDOWFOCUSGAINED)
    game.wait(0.1)
    assert stars_shown(game) > 0


def test_a_worksheet_takes_60_ticks_and_not_61(game):
    def fresh_tiles():
        """Each shuffle deals new figures."""
        while True:
            game.press("Shuffle")
            yield from (button for button in game.buttons if button.label.startswith("Level"))

    game.behind_the_figure("Worksheet", "Random")
    tiles = fresh_tiles()
    for _ in range(60):
        game.click(next(tiles).rect.center)
    assert "Print 60 figures" in game.words()
    assert "at most" not in game.notices
    game.click(next(tiles).rect.center)
    assert "Print 60 figures" in game.words()
    assert "A worksheet holds at most 60 figures." in game.notices

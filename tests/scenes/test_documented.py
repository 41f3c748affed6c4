"""Rules of docs/playing.md and docs/rules.md that only show through the whole game."""

from pathlib import Path

import pytest
from pypdf import PdfReader


def test_a_killed_race_is_at_most_two_seconds_behind(game, launch):
    game.race("1 minute")
    game.find_next(1)
    game.wait(9.5)
    later = launch()
    later.press("Beat the clock")
    assert 7.5 <= later.round.clock.elapsed <= 9.5


def test_f11_fills_the_screen_and_is_kept(game, launch):
    game.key("f11")
    assert game.app.window.full_screen
    assert launch().app.window.full_screen
    game.key("f11")
    assert not game.app.window.full_screen


@pytest.mark.parametrize(("steps", "points"), [(0, 595), (1, 612)])
def test_printing_uses_the_paper_in_the_settings(game, steps, points):
    game.press("Settings", *["Paper"] * steps, "Back")
    game.key("ctrl+p")
    game.finish_jobs()
    path = Path(game.notices.partition("saved as ")[2].splitlines()[0])
    assert round(PdfReader(path).pages[0].mediabox.width) == points


def test_the_clock_can_be_set_until_the_first_move(game):
    game.press("Beat the clock", "Set clock", "5 minutes")
    assert game.round.clock.limit == 300
    game.find_next(1)
    assert "Set clock" not in game.words()

import pygame
import pytest
from PIL import Image, ImageDraw, ImageGrab

from game.puzzle import count_rectangles
from tests.shapes import grid_picture


@pytest.fixture
def drop(game, tmp_path):
    def drop(picture):
        picture.save(file := tmp_path / "Puzzle.png")
        game.send(pygame.DROPFILE, file=str(file))
        game.finish_jobs()

    return drop


def test_a_dropped_picture_is_shown_traced_and_one_key_accepts(game, drop):
    drop(grid_picture(3, 2))
    assert "Is this the figure?" in game.words()
    assert "18" not in game.words() + game.title
    game.key("return")
    assert (game.round.part.puzzle.title, game.round.part.total) == ("Puzzle", 18)


def test_declining_a_picture_leaves_the_round_as_it_was(game, drop):
    game.press("Play")
    game.find_next(2)
    drop(grid_picture(3, 2))
    game.key("escape")
    assert game.round.found == 2


def test_a_drag_crops_to_one_of_two_figures(game, drop):
    both = grid_picture(2, 2)
    both.paste(grid_picture(3, 1, (400, 220)), (380, 0))
    drop(both)
    area, whole = game.scene.area, game.scene.tracing
    game.drag((area.x + 0.45 * area.w, area.y), area.bottomright)
    game.finish_jobs()
    assert count_rectangles(game.scene.tracing.figure) == 6 != count_rectangles(whole.figure)
    game.press("Whole picture")
    assert game.scene.tracing is whole


def test_doubts_are_shown_and_the_editor_keeps_the_picture_behind(game, drop):
    picture = grid_picture(3, 2)
    ImageDraw.Draw(picture).line((60, 60, 260, 260), "black", 3)
    drop(picture)
    assert game.scene.tracing.doubts
    assert "iagonal" in game.words()
    game.press("Correct the lines")
    x, y = game.scene.pad.view.rect(game.scene.draft.figure.regions[1].box).center
    assert game.context.canvas.surface.get_at(game.pixel((x + 9, y + 9))).r > 120  # white paper


def test_a_picture_with_no_figure_is_refused(game, drop):
    drop(Image.new("RGB", (300, 200), "white"))
    assert (game.screen, game.notices.startswith("Puzzle.png: ")) == ("Menu", True)


def test_a_copied_picture_is_pasted(game, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: grid_picture(2, 1))
    game.paste("")
    game.key("return")
    assert game.round.part.total == 3

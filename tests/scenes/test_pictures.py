import pygame
import pytest
from PIL import Image, ImageDraw, ImageGrab

from game.puzzle import count_rectangles
from tests.formats.clean_pictures import rule, sharp, through_a_lens, times
from tests.formats.pictures import draw, steep_court
from tests.kit.test_devices import VirtualPad
from tests.shapes import frame, grid, grid_picture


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
    assert (game.hunt.puzzle.title, game.hunt.total) == ("Puzzle", 18)


def test_declining_a_picture_leaves_the_round_as_it_was(game, drop):
    game.press("Play")
    game.find_next(2)
    drop(grid_picture(3, 2))
    game.key("escape")
    assert game.round.found == 2


def count(game):
    return count_rectangles(game.scene.tracing.figure)


def at(game, picture, x, y):
    """Where a pixel of the picture is on screen."""
    area = game.scene.view.area
    return area.x + area.w * x / picture.width, area.y + area.h * y / picture.height


def drag_corners(game, picture, places):
    for corner, place in zip(game.scene.corners, places, strict=True):
        game.drag(game.scene.view.on_screen(corner), at(game, picture, *place))
    game.finish_jobs()


def test_a_click_turns_a_piece_off_and_on_and_the_change_is_played(game, drop):
    drop(picture := draw(list(grid(3, 2)), 100))
    for expected in (12, 18, 12):
        game.click(at(game, picture, 160, 110))
        assert count(game) == expected
    game.key("return")
    assert game.hunt.total == 12


def test_a_click_settles_a_doubt_which_is_told_without_percentages_or_the_count(game, drop):
    drop(picture := draw([*frame(0, 0, 4, 3), (2, 0, 2, 2.9)], 120))
    assert "the count would rise by 2. A line with a gap was left out." in game.words()
    assert "%" not in game.words()
    game.click(at(game, picture, 300, 240))
    assert count(game) == 3
    assert "Nothing looks doubtful" in game.words()


def test_corners_cut_out_a_neighbour(game, drop):
    drop(picture := draw([*grid(3, 2), *frame(4, 0, 6, 2)], 100))
    assert "added together" in game.words()
    drag_corners(game, picture, [(0, 0), (400, 0), (400, 320), (0, 320)])
    assert count(game) == 18
    game.press("Start again")
    assert count(game) == 19


def test_corners_straighten_a_court_seen_from_the_baseline(game, drop):
    photo, corners = steep_court()
    drop(photo)
    drag_corners(game, photo, corners)
    game.key("return")
    assert game.hunt.total == 31


def test_corners_cannot_cross_and_a_right_click_puts_one_back(game, drop):
    drop(grid_picture(3, 2))
    corners, area = game.scene.corners, game.scene.view.area
    game.drag(area.topleft, area.bottomright)
    assert game.scene.corners == corners
    game.send(pygame.MOUSEBUTTONDOWN, pos=game.pixel(area.topleft), button=1)
    game.hover((area.x + 50, area.y + 50))
    assert game.scene.corners != corners
    game.click(area.center, button=3)
    assert game.scene.corners == corners


def test_keys_change_a_piece_and_carry_a_corner(game, drop):
    drop(draw([*grid(3, 2), *frame(4, 0, 6, 2)], 100))
    game.key("left", "space")
    assert count(game) < 19
    game.key("b", "b", "space", *["left"] * 42, "space", "b", "space", *["left"] * 42, "return")
    game.finish_jobs()
    assert count(game) == 18
    corners = game.scene.corners
    game.key("space", "left", "escape")
    assert game.scene.corners == corners


def test_a_pad_settles_a_doubt_and_carries_a_corner(game, drop):
    drop(draw([*frame(0, 0, 4, 3), (2, 0, 2, 2.9)], 120))
    pad = VirtualPad(game)
    try:
        pad.press("rb a")
        assert count(game) == 3
        pad.press("rb a right down a")
        game.finish_jobs()
        assert min(game.scene.corners[0]) > 0
        pad.press("b x")
    finally:
        pad.unplug()
    assert game.hunt.total == 1


def test_doubts_are_shown_and_the_editor_keeps_the_picture_behind(game, drop):
    picture = grid_picture(3, 2)
    ImageDraw.Draw(picture).line((60, 60, 260, 260), "black", 3)
    drop(picture)
    assert game.scene.tracing.doubts
    assert "iagonal" in game.words()
    game.press("Open the editor")
    x, y = game.scene.pad.view.rect(game.scene.draft.figure.regions[1].box).center
    assert game.context.canvas.surface.get_at(game.pixel((x + 9, y + 9))).r > 120  # white paper


def test_a_picture_with_no_figure_suggests_the_corners(game, drop):
    drop(Image.new("RGB", (300, 200), "white"))
    assert "No figure was found. Drag the four corners" in game.words()
    game.key("return", "e", "left", "space", "escape", "escape")
    assert game.screen == "Menu"


def test_the_ruling_can_be_taken_back_and_left_out_again(game, drop):
    picture = sharp(times(grid(6, 5), 60), 1, "#bcd")
    rule(picture, times(grid(2, 1), 120), 3, "black", 100)
    drop(picture)
    assert "ruled paper" in game.words()
    for label, expected in (("Count the ruling", 315), ("Leave ruling out", 3)):
        game.press(label)
        game.finish_jobs()
        assert count(game) == expected


def test_the_player_settles_the_squares_of_a_slanted_photo(game, drop):
    drop(through_a_lens(sharp(times(grid(3, 2), 200, 100), 3), 25, 0))
    assert "unsure which boxes are squares" in game.words()
    game.scene._opened = game.scene._opened._replace(squares=True)  # as with --squares
    game.key("return")
    assert "Choose a square first" in str(game.notices)
    game.press("Choose a square")
    offered = []
    while (squares := count_rectangles(game.scene.tracing.figure, squares=True)) != 3:
        assert squares not in offered
        offered.append(squares)
        game.press("Try another square")
    game.key("return")
    assert game.hunt.total == 3


def test_a_copied_picture_is_pasted(game, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: grid_picture(2, 1))
    game.paste("")
    game.key("return")
    assert game.hunt.total == 3

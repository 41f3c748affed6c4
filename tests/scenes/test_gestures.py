"""One gesture for each find, and a board that remembers them."""

import pygame
import pytest

from game.board.counts import count_place
from game.formats.table.segments import write_table
from game.puzzle import Figure
from game.puzzle.geometry import Box
from tests.shapes import frame, grid


@pytest.fixture
def play(launch):
    game = launch(taught=True)
    game.press("Play")
    return game


def at(game, label, dx=0, dy=0):
    x, y = game.board.position(next(n for n in game.hunt.figure.nodes if n.label == label))
    return x + dx, y + dy


def found(game):
    return [rectangle.corner_name for rectangle in game.hunt.found.values()]


@pytest.mark.parametrize("slip", [(0, 0), (11, 11), (-11, -11), (11, -11)])
@pytest.mark.parametrize("ends", ["AR", "RA", "BQ", "QB"])
def test_a_drag_snaps_to_both_corners_and_adds_on_release(play, ends, slip):
    play.drag(at(play, ends[0], *slip), at(play, ends[1], *slip))
    play.key("return")  # out of habit
    assert (found(play), play.round.mistakes) == (["ABRQ"], 0)
    assert "is new" in play.words()


def test_the_rectangle_shows_as_the_drag_goes_and_escape_drops_it(play):
    play.send(pygame.MOUSEBUTTONDOWN, pos=play.pixel(at(play, "E")), button=1)
    play.hover(at(play, "K", -20, 15))
    assert len(play.selector.pick) == 2
    play.key("escape")
    play.send(pygame.MOUSEBUTTONUP, pos=play.pixel(at(play, "K")), button=1)
    assert (found(play), play.scene.dialog) == ([], None)


def test_a_diagonal_drag_that_falls_short_still_ends_on_an_opposite_corner(play):
    play.drag(at(play, "E"), at(play, "F", -10, 45))
    assert found(play) == ["EFJI"]


def test_corners_that_no_rectangle_joins_add_nothing_and_cost_nothing(play):
    play.drag(at(play, "D"), at(play, "J"))
    assert (found(play), play.round.mistakes) == ([], 0)
    assert "a side is not drawn" in play.words()


def test_such_a_drag_on_a_figure_too_crowded_for_letters(play):
    play.paste(write_table(Figure(grid(90, 1) + frame(0, 1, 9, 20))))
    play.span(Box(0, 20, 90, 0))
    assert "a side is not drawn" in play.words()


def test_a_sweep_does_not_pick_what_it_grazes(play):
    play.drag(at(play, "E", 60, -6), at(play, "K", 6, 6))
    assert len(play.selector.selected) == 2


def test_the_whole_court_takes_four_presses(play):
    play.key("shift+right", "shift+down", "shift+down", "return")
    assert found(play) == ["ACSQ"]


def test_the_opposite_arrow_takes_a_stretch_back(play):
    play.key("shift+down", "shift+right", "shift+left", "return")
    assert found(play) == ["ABNL"]


def test_enter_alone_adds_the_region_under_the_cursor(play):
    play.key("right", "right", "return")
    assert found(play) == ["BCHF"]


def test_a_corner_counts_its_finds_and_pointing_at_it_shows_them(play):
    play.find("EFJI", "EFGKJI", "ABFED")
    assert [group[:2] for group in play.gallery.groups] == [("A", 1), ("E", 2)]
    corner = play.hunt.figure.nodes[4]
    play.wait(2)
    assert "✓" not in play.words()
    play.hover(count_place(play.board, corner)[0].center)
    assert "2 found from corner E" in play.words()
    assert play.words().count("✓") == 2


def test_a_finished_corner_is_ticked_only_once_the_total_is_known(play):
    heard = play.listen()
    play.find("GHPOK")
    play.hover((0, 0))
    assert "✓" not in play.words()
    play.key("t", "t")
    assert "✓" in play.words()
    play.find("JKON")
    assert "Corner J is complete" in play.words()
    assert heard == ["NEW", "HINT", "CORNER"]
    assert not play.round.helped


def test_with_reduced_motion_a_find_draws_no_animation(launch):
    game = launch(taught=True, reduced_motion=True)
    game.press("Beat the clock")
    game.find("GHPOK")
    assert game.wait(1.5, 1 / 60) <= 5

import pygame
import pytest

from game.formats.catalogue import all_built_in, built_in
from game.formats.table.segments import write_table
from game.play.result import Best
from game.puzzle import Figure
from game.shell.routes import Way
from tests.shapes import grid


@pytest.fixture
def play(game):
    game.press("Play")
    return game


def selection(game):
    return game.selector.selected


def sweep(game, name):
    """From well inside one end of a rectangle to well inside the other."""
    rect = game.board.view.rect(game.rectangles()[name]).inflate(-70, -70)
    return rect.topleft, rect.bottomright


def test_a_whole_round_by_clicks(play):
    for number, box in enumerate(play.rectangles().values()):
        assert play.title == f"Tennis court: {number} found - How Many Rectangles?"
        for region in play.hunt.figure.regions_in(box):
            play.click(play.board.main_tile(region).center)
        play.press("Add")
    play.settle()
    assert play.screen == "Results"
    assert "31 You found them all" in play.words()
    play.press("Next figure")
    assert play.title.startswith("Abstract painting: 0 found")


def test_a_whole_round_by_keys(game):
    game.app.open(Way.PLAY, built_in("domino"))
    game.key("right", "space", "return", "right", "space", "a", "space", "left", "space", "return")
    game.wait(1.5)
    assert "3 You found them all" in game.words()


def test_arrows_move_by_geometry(play):
    play.key("down", "down", "right", "down", "right", "space", "return")
    assert [r.name for r in play.hunt.found.values()] == ["JKON"]


def test_the_first_round_teaches_the_pick_and_then_the_drag_once(play, launch):
    assert "Click a region" in play.words()
    play.pick("DEIML")
    assert "Now press Add (Enter)" in play.words()
    play.key("return")
    assert "Drag from corner to corner" in play.words()
    play.find("EFGKJI")
    assert "Drag from" not in play.words()
    assert launch().context.settings.taught


def test_a_refusal_says_why_and_keeps_the_selection(play):
    play.pick("DEIML", "GHPOK")
    play.click((600, 300), button=3)
    assert "4 regions are missing" in play.words()
    assert "Now press Add" not in play.words()
    assert play.words().split().count("+") == 4
    assert (len(selection(play)), play.round.mistakes) == (2, 1)
    play.key("c", "return")
    assert "Pick at least one region" in play.words()
    assert play.round.mistakes == 1


def test_a_duplicate_says_so_before_add_and_then_points_at_the_find(play):
    play.find("DEIML", "ABFED", "EFJI")
    play.pick("DEIML")
    assert "You already have this one" in play.words()
    play.key("return")
    assert "You already have DEIML." in play.words()
    assert (play.gallery.picked, play.round.found, selection(play)) == (1, 3, set())


def test_a_second_click_lets_go_even_if_it_slips(play):
    play.pick("DEIML")
    x, y = play.board.view.rect(play.rectangles()["DEIML"]).center
    play.drag((x, y), (x + 12, y + 9))
    assert not selection(play)


def test_hovering_a_thumbnail_shows_it(play):
    play.find("ABFED", "DEIML")
    play.wait(2)
    assert "ABFED" not in play.words()
    inside = play.pixel(play.board.view.rect(play.rectangles()["ABFED"]).center)
    before = play.context.canvas.surface.get_at(inside)
    play.hover(play.gallery.rect.move(45, 10).topleft)
    assert "ABFED" in play.words()
    assert play.context.canvas.surface.get_at(inside) != before


def test_the_total_and_the_clock_stay_hidden_until_asked_for(play):
    play.find("ABFED")
    assert "31" not in play.words()
    assert "0:0" not in play.words()
    play.key("t", "t")
    assert "1 of 31" in play.words()
    assert not play.round.helped


def test_hints_go_in_steps_and_spoil_the_record(play):
    play.find("ABFED")
    play.key("h")
    for words in (
        "1 of 31",
        "sets no record. Press H again",
        "5 still to find from corner A",
        "across to N",
        "ABFJNMLD",
    ):
        play.key("h")
        assert words in play.words()
        assert play.round.helped == (words[0] not in "1s")
    play.clear_figure()
    assert "sets no record" in play.words()
    assert play.context.store.records.figure_stars("tennis") == 1
    assert play.context.store.records.standings(0, 1)[0].best == Best()


def test_a_hint_does_not_ask_once_a_wrong_answer_has_cost_the_record(play):
    play.answer(5)
    play.key("t", "t", "h")
    assert "still to find from corner A" in play.words()


def test_a_hint_after_a_wrong_answer_still_asks_for_a_waiting_race(game):
    game.race()
    game.find_next(1)
    game.press("Pause", "Leave", "Play")
    game.answer(5)
    game.key("t", "t", "h")
    assert "A hint marks each round on this figure as helped." in game.words()


def test_a_hint_after_a_wrong_answer_still_asks_in_the_daily(game):
    game.press("Daily puzzle")
    game.answer(5)
    game.key("t", "t", "h")
    assert ("Press H again" in game.words(), game.round.helped) == (True, False)


@pytest.mark.parametrize("keys", ["h", "tth"], ids=["total", "hint"])
@pytest.mark.parametrize("other_thing", ["print", "menu", "help", "arrow", "gallery"])
def test_a_hints_question_goes_when_the_player_does_something_else(play, keys, other_thing):
    play.find("ABFED")
    play.key(*keys)
    assert "Press H again" in play.words()
    if other_thing == "print":
        play.key("ctrl+p")
        play.press("Print it")
        play.finish_jobs()
    elif other_thing == "menu":
        play.press("Menu", "Resume")
    elif other_thing == "help":
        play.key("f1", "escape")
    elif other_thing == "arrow":
        play.key("right")
    else:
        play.click(play.gallery.rect.center)
    assert "Press H again" not in play.words()


def test_two_clicks_on_hint_answer_its_question(play):
    play.press("Hint", "Hint", "Hint", "Hint")
    assert play.round.helped


@pytest.mark.parametrize("key", ["r", "s", "d", "ctrl+p"])
def test_a_stray_key_and_enter_cost_nothing(play, key):
    play.find("ABFED")
    play.key(key, "return")
    assert (play.screen, play.round.found, play.round.helped) == ("Round", 1, False)


def test_starting_again_forgets_the_round(play, launch):
    play.find("ABFED")
    play.key("r", "r")
    play.close()
    later = launch()
    later.press("Play")
    assert later.round.found == 0


def test_results_list_the_misses_and_lead_back_to_them(play):
    play.find_next(29)
    play.give_up()
    assert "31 You found 29" in play.words()
    assert "You did not reach 2" in play.words()
    play.settle()
    play.press("Find them")
    assert (play.round.found, play.round.helped) == (29, True)


def test_a_sweep_picks_and_does_not_add(play):
    play.drag(*sweep(play, "EFGKJI"))
    assert (len(selection(play)), play.round.found) == (2, 0)


def test_a_right_click_cancels_a_drag(play):
    rect = play.board.view.rect(play.rectangles()["EFGKJI"])
    play.send(pygame.MOUSEBUTTONDOWN, pos=play.pixel(rect.topleft), button=1)
    play.hover(rect.bottomright)
    play.click(rect.bottomright, button=3)
    play.send(pygame.MOUSEBUTTONUP, pos=play.pixel(rect.bottomright), button=1)
    assert (play.round.moves, selection(play)) == ([], set())


def test_losing_focus_cancels_a_drag(play):
    play.send(pygame.MOUSEBUTTONDOWN, pos=(200, 300), button=1)
    play.send(pygame.MOUSEMOTION, pos=(600, 400))
    play.send(pygame.WINDOWFOCUSLOST)
    play.send(pygame.MOUSEBUTTONUP, pos=(-50, 9000), button=1)
    assert not selection(play)


@pytest.mark.parametrize("puzzle", all_built_in(), ids=lambda puzzle: puzzle.name)
def test_every_built_in_figure_can_be_cleared_in_the_smallest_window(launch, puzzle):
    game = launch(size=(800, 540), reduced_motion=True)
    game.app.open(Way.PLAY, puzzle)
    played = game.round
    assert game.board.has_room_for_letters
    game.find_next()
    assert (played.cleared, played.mistakes) == (True, 0)


def test_a_crowded_figure_zooms_until_it_can_be_clicked(game):
    game.paste(write_table(Figure(grid(400, 1))))
    assert "zoom" in game.words()
    game.hover(game.board.rect.center)
    for _ in range(12):
        game.send(pygame.MOUSEWHEEL, y=1)
    assert game.board.view.tightest > 27
    game.key("right", "right", "space", "return")
    assert list(game.hunt.found) == [(201, 0, 202, 1)]
    assert game.board.rect.contains(game.board.view.rect(next(iter(game.hunt.found))))


def test_a_long_gallery_scrolls(game):
    game.app.open(Way.PLAY, built_in("badminton"))
    game.find_next(100)
    gallery = game.gallery
    game.hover(gallery.rect.move(45, 10).topleft)
    assert gallery.hovered > 0
    game.send(pygame.MOUSEWHEEL, y=50)
    assert gallery.hovered == 0


def test_nothing_is_redrawn_while_nothing_moves(play):
    play.find("ABFED")
    assert play.wait(2) > 0
    assert play.wait(30) == 0


def test_a_hint_on_a_crowded_figure_points_at_the_ring(game):
    game.paste(write_table(Figure(grid(20, 20))))
    game.key("h", "h", "h", "h")
    assert "400 still to find from the ringed corner" in game.words()


def test_a_player_who_came_by_keys_sees_the_cursor_at_once(game):
    game.key("return")
    assert game.selector.cursor is game.hunt.figure.regions[0]


def test_with_letters_off_captions_name_no_rectangle(launch):
    game = launch(letters=False)
    game.press("Play")
    game.find("ABFED")
    assert "That makes 1." in game.words()
    assert "ABFED" not in game.words()


def test_the_total_stays_hidden_until_the_player_agrees_to_watch(play):
    play.find("ABFED")
    play.press("Menu", "Leave", "Solution")
    assert "31" not in play.words() + play.title


def test_with_all_found_the_big_button_offers_no_misses(play):
    play.key("t", "t")
    play.find_next()
    assert "31 of 31" in play.words()
    assert ("All found" in play.words(), "misses" in play.words()) == (True, False)


def test_the_untimed_clock_stops_while_another_window_has_the_focus(play):
    play.wait(5, frame=1)
    play.send(pygame.WINDOWFOCUSLOST)
    play.wait(50, frame=1)
    play.send(pygame.WINDOWFOCUSGAINED)
    play.wait(2, frame=1)
    assert play.round.clock.elapsed == 7


def test_records_show_the_stars_beside_a_best_time(play):
    play.wait(20, frame=1)
    play.clear_figure()
    play.press("Done")
    drawn = []
    play.context.canvas.stars = lambda centre, radius, earned: drawn.append(earned)
    play.press("Records")
    assert (set(drawn), "0:20" in play.words()) == ({3}, True)

import pygame
import pytest

from game.formats.catalogue import built_in
from game.play.modes import PLAY, TIMED
from game.shell.routes import Way


@pytest.fixture
def timed(game):
    game.race("1 minute")
    return game


@pytest.mark.parametrize("frame", [1 / 240, 1 / 7, 10])
def test_the_clock_starts_at_the_first_move_and_follows_real_time(timed, frame):
    timed.wait(30)
    assert timed.round.clock.remaining == 60
    timed.pick("ABFED")
    timed.wait(20, frame)
    assert timed.round.clock.remaining == pytest.approx(40)


def test_the_combo_drains_and_a_wrong_shape_costs_time(timed):
    timed.find("ABFED", "DEIML", "EFJI")
    assert "×2" in timed.words()
    timed.wait(5.1)
    assert "×1" in timed.words()
    timed.pick("DEIML", "GHPOK")
    timed.key("return", "h", "return")
    assert timed.round.clock.remaining == pytest.approx(49.9)


def test_a_race_has_no_way_to_the_solution(timed):
    timed.find_next(1)
    timed.key("s")
    assert (timed.screen, timed.scene.dialog) == ("Round", None)
    timed.key("escape")
    assert "olution" not in timed.words()


def test_the_stopwatch_counts_up_and_adds_penalties(game):
    game.race("Stopwatch")
    game.pick("DEIML", "GHPOK")
    game.key("return", "c")
    game.wait(400, frame=100)
    game.clear_figure()
    assert game.context.store.records.best(TIMED, "tennis", 0).seconds == 405


@pytest.mark.parametrize("how", ["escape", "focus"])
def test_pausing_stops_the_clock_and_hides_the_figure(timed, how):
    timed.find("ABFED")
    played = timed.round
    timed.send(pygame.WINDOWFOCUSLOST) if how == "focus" else timed.key(how)
    timed.wait(500, frame=50)
    assert "Paused" in timed.words()
    assert "Q" not in timed.words().split()
    timed.press("Resume")
    timed.wait(1)
    assert played.clock.remaining == pytest.approx(59)


def test_time_up_results_again_and_a_fallen_best(timed):
    timed.find("ABFED", "DEIML")
    timed.run_out()
    assert "250 points 2 of 31 found" in timed.words()
    assert "Find them all for Gold." in timed.words()
    timed.key("r")
    assert (timed.round.found, timed.round.clock.remaining) == (0, 60)
    heard = timed.listen()
    timed.find("ABFED")
    assert "↓ 1 find behind your best" in timed.words()
    timed.find("DEIML")
    assert "Level with your best" in timed.words()
    timed.find("EFJI")
    assert ("New best!" in timed.words(), heard[-1]) == (True, "BEST")
    timed.run_out()
    assert "3 of 31 A new best" in timed.words()
    assert "Your best score was 250." in timed.words()
    timed.press("Done", "Records")
    assert "450 1 minute Tennis court" in timed.words()


def test_results_offer_the_next_figure_as_a_race(timed):
    timed.find_next(8)
    timed.run_out()
    timed.key("n")
    assert timed.title.startswith("Abstract painting")
    assert timed.round.mode is TIMED


def test_a_new_best_erases_no_other_popup(timed):
    timed.find("ABFED")
    timed.run_out()
    timed.key("r")
    timed.find("JKON")
    timed.find("GHPOK")
    popups = [effect.channel for effect in timed.scene.effects._playing if effect.channel]
    assert sorted(popups) == ["corner", "find"]
    assert "New best!" in timed.words()


def test_no_caption_names_a_rectangle_on_the_clock(timed):
    timed.find("ABFED")
    assert "That makes 1." in timed.words()
    timed.find("ABFED")
    assert "You already have that one." in timed.words()
    timed.key("h", "h", "h", "h")
    assert "Here it is." in timed.words()


def test_the_last_ten_seconds_tick(timed):
    timed.pick("ABFED")
    heard = timed.listen()
    timed.wait(61, frame=0.25)
    assert heard == ["TICK"] * 10 + ["TIME_UP"]


def test_a_timed_round_that_was_left_comes_back_paused(timed, launch):
    timed.find_next(4)
    timed.wait(7)
    points = timed.round.score.points
    timed.close()
    later = launch()
    later.press("Beat the clock")
    later.wait(30)
    assert "Paused" in later.words()
    assert (later.round.found, later.round.score.points) == (4, points)
    assert later.round.clock.remaining == pytest.approx(53)


def test_practising_misses_leaves_the_untimed_round_alone(game):
    game.press("Play")
    game.find("JKON")
    game.press("Menu", "Leave", "Beat the clock")
    game.find_next(30)
    game.run_out()
    game.key("h")
    game.key("r", "r")
    game.clear_figure()
    game.key("escape", "h")
    game.press("Menu", "Leave", "Done", "Play")
    assert (game.round.found, game.round.helped) == (1, False)


@pytest.mark.parametrize(("seconds", "stars"), [(130, 3), (140, 2)])
def test_the_third_star_is_for_par(game, seconds, stars):
    game.press("Play")
    game.find_next(1)
    game.wait(seconds, frame=10)
    game.clear_figure()
    game.press("Done")
    assert game.context.store.records.figure_stars("tennis") == stars


@pytest.mark.parametrize("gap", [0.2, 0.8, 2])
def test_results_hold_against_late_presses(timed, gap):
    timed.find_next(1)
    timed.wait(60, frame=60)
    timed.hasty = True
    for _ in range(12):
        timed.key("space", "return", *["down"] * (gap < 1))
        if gap < 1:
            timed.click((90, 630))  # where Add was
        timed.wait(gap)
    assert timed.screen == "Results"


def test_practice_is_saved_only_once_the_player_has_moved(game):
    game.race("1 minute")
    game.find_next(2)
    game.run_out()
    game.key("h")
    game.press("Menu", "Leave")
    assert game.session.lobby.waiting(PLAY, "tennis") is None
    game.key("h")
    game.find_next(1)
    assert game.session.lobby.waiting(PLAY, "tennis").found == 3


def test_printing_the_key_is_help_even_before_the_first_move(game):
    game.press("Daily puzzle")
    game.key("ctrl+p")
    game.press("Print it")
    assert game.round.helped


def test_on_the_clock_a_drag_looks_the_same_whether_or_not_it_is_a_rectangle(timed):
    def looks_during_a_drag_to(label):
        at = timed.board.position
        timed.send(pygame.MOUSEBUTTONDOWN, pos=timed.pixel(at(timed.corner("D"))), button=1)
        timed.hover(at(timed.corner(label)))
        (x, y), surface = at(timed.corner("D")), timed.context.canvas.surface
        near_the_start = [surface.get_at(timed.pixel((x + n, y + 40)))[:3] for n in range(30, 90)]
        top_side = {surface.get_at(timed.pixel((x + n, y)))[:3] for n in range(30, 90)}
        words = timed.words()
        timed.key("escape")
        return near_the_start, top_side, words

    timed.find("DEFJNML")
    timed.wait(6)
    found, new, none = map(looks_during_a_drag_to, "NOK")
    assert found == new == none


def test_a_wrong_drag_costs_as_a_wrong_shape_does_but_a_slip_along_a_line_is_free(timed, launch):
    at = {label: timed.board.position(timed.corner(label)) for label in "DFJK"}
    timed.drag(at["D"], at["F"])
    timed.drag(at["D"], (at["F"][0], at["F"][1] + 30))
    assert timed.round.clock.remaining == 60
    for _ in range(2):
        timed.drag(at["D"], at["J"])
    assert (timed.round.clock.remaining, "a side is not drawn" in timed.words()) == (55, True)
    timed.send(pygame.MOUSEBUTTONDOWN, pos=timed.pixel(at["D"]), button=1)
    timed.hover(at["K"])
    timed.key("return")
    later = launch()
    later.press("Beat the clock")
    assert later.round.clock.remaining == 50


def test_the_results_of_a_clear_lead_with_the_time_and_tell_the_next_medal(timed):
    assert "Gold for them all" in timed.words()
    timed.find_next(1)
    timed.wait(53, frame=1)
    timed.clear_figure()
    assert "0:53 Gold" in timed.words()
    assert "Clear it in 0:47 for Diamond." in timed.words()
    timed.press("Done")
    assert "Gold, 0:53" in timed.words()


def test_the_results_tell_what_was_not_reached_from_what_was_passed_over(timed):
    timed.find_next(15)
    timed.run_out()
    assert "You did not reach 16" in timed.words()
    assert "Practise" not in timed.words()


@pytest.mark.parametrize(
    ("clock", "aim"), [("2 minutes", "Silver for them all"), ("3 minutes", "Silver within 2:14")]
)
def test_the_medal_in_view_names_no_time_beyond_the_clock(game, clock, aim):
    game.race(clock)
    assert aim in game.words()


def test_a_helped_clear_shows_no_medal_as_reached(timed):
    timed.key("h", "h")
    timed.clear_figure()
    assert "Clear it with no help for a medal." in timed.words()
    assert "Diamond" not in timed.words()


@pytest.mark.parametrize(("clock", "medal"), [("1 minute", "Gold"), ("3 minutes", "Bronze")])
def test_the_bar_of_an_unfinished_race_leads_to_the_medal_that_its_text_names(game, clock, medal):
    game.race(clock)
    game.find_next(20)
    game.run_out()
    named = [word.strip(".") for word in game.words().split()]
    assert [word for word in named if word in ("Bronze", "Silver", "Gold", "Diamond")] == [
        medal
    ] * 2


@pytest.mark.parametrize(
    ("name", "shown"), [("domino", "1:00"), ("tennis", "3:00"), ("badminton", "0:00")]
)
def test_the_first_clock_is_the_shortest_that_allows_par_or_else_the_stopwatch(game, name, shown):
    game.app.open(Way.TIMED, built_in(name))
    assert shown in game.words().split()


def test_a_figure_keeps_the_clock_that_it_was_last_raced_on_and_others_keep_theirs(timed):
    timed.find_next(1)
    timed.run_out()
    timed.press("Done", "Beat the clock")
    assert "1:00" in timed.words().split()
    timed.app.open(Way.TIMED, built_in("badminton"))
    assert "0:00" in timed.words().split()

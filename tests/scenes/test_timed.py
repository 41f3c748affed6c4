from datetime import timedelta

import pygame
import pytest

from game.play.modes import PLAY, TIMED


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
    assert "Your first score: 200" in timed.words()
    assert "2 of 31 in 1:00" in timed.words()
    assert "Next star: find them all" in timed.words()
    timed.key("r")
    assert (timed.round.found, timed.round.clock.remaining) == (0, 60)
    heard = timed.listen()
    timed.find("ABFED")
    assert "↓ 1 find behind your best" in timed.words()
    timed.find("DEIML")
    assert "Level with your best" in timed.words()
    timed.find("EFJI")
    assert "New best!" in timed.words()
    assert heard[-1] == "BEST"
    timed.run_out()
    assert "New best: 400" in timed.words()
    assert "Your best was 200." in timed.words()
    timed.press("Done", "Records")
    assert "400 1 minute Tennis court" in timed.words()


def test_results_offer_the_next_figure_on_the_same_clock(timed):
    timed.find_next(1)
    timed.run_out()
    timed.key("n")
    assert timed.title.startswith("Abstract painting")
    assert (timed.round.mode, timed.round.clock.limit) == (TIMED, 60)


def test_a_new_best_erases_no_other_popup(timed):
    timed.find("ABFED")
    timed.run_out()
    timed.key("r")
    timed.find("JKON")
    timed.find("GHPOK")
    popups = [effect.channel for effect in timed.scene.stage.effects._playing if effect.channel]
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
    game.press("Find them")
    game.key("r", "r")
    game.clear_figure()
    game.press("Done", "Find them", "Menu", "Leave", "Done", "Play")
    assert (game.round.found, game.round.helped) == (1, False)


def test_the_daily_puzzle_keeps_a_streak_and_its_line_spoils_nothing(game):
    for day in range(1, 3):
        game.press("Daily puzzle")
        game.find_next(1)
        game.wait(91, frame=91)
        game.clear_figure()
        game.press("Copy my result")
        assert pygame.scrap.get_text() == (
            f"How Many Rectangles? {game.today}: cleared in 1:31, 0 mistakes, no help."
            f" Streak: {day} day{'s' * (day > 1)}."
        )
        game.press("Done", "Daily puzzle")
        assert "Today's puzzle is cleared" in game.words()
        game.key("escape")
        game.today += timedelta(1)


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
    game.press("Find them", "Menu", "Leave")
    assert game.session.lobby.waiting(PLAY, "tennis") is None
    game.press("Find them")
    game.find_next(1)
    assert game.session.lobby.waiting(PLAY, "tennis").found == 3


def test_printing_the_key_is_help_even_before_the_first_move(game):
    game.press("Daily puzzle")
    game.key("ctrl+p")
    game.press("Print it")
    assert game.round.helped

from datetime import timedelta

import pygame
import pytest

from game.play.modes import PLAY, RUSH, TIMED


@pytest.fixture
def timed(game):
    game.press("Beat the clock", "1 minute")
    return game


def run_out(game):
    game.wait(1000, frame=1000)
    game.wait(1.5)


@pytest.mark.parametrize("frame", [1 / 240, 1 / 7, 10])
def test_the_clock_starts_at_the_first_move_and_follows_real_time(timed, frame):
    timed.wait(30)
    assert timed.round.clock.remaining == 60
    timed.pick("ABFED")
    timed.wait(20, frame)
    assert timed.round.clock.remaining == pytest.approx(40)


def test_rallies_wrong_shapes_and_duplicates(timed):
    played = timed.round
    timed.find("ABFED", "DEIML", "EFJI")
    assert (played.points, played.clock.remaining, played.score.multiplier) == (400, 63, 2)
    timed.find("EFJI")
    assert (played.points, played.clock.remaining, played.score.rally) == (400, 63, 0)
    timed.pick("DEIML", "GHPOK")
    timed.key("return")
    assert "−5 s" in timed.words()
    timed.key("h", "return")
    assert played.clock.remaining == 58


def test_the_stopwatch_counts_up_and_adds_penalties(game):
    game.press("Beat the clock", "Stopwatch")
    game.pick("DEIML", "GHPOK")
    game.key("return", "c")
    game.wait(400, frame=100)
    game.clear_figure()
    assert game.context.store.records.best(TIMED, "tennis", 0).seconds == 405


@pytest.mark.parametrize("how", ["escape", "focus", "f1"])
def test_pausing_stops_the_clock_and_hides_the_figure(timed, how):
    timed.find("ABFED")
    played = timed.round
    timed.send(pygame.WINDOWFOCUSLOST) if how == "focus" else timed.key(how)
    timed.wait(500, frame=50)
    if how == "f1":
        timed.key("escape")
    assert "Paused" in timed.words()
    assert "Q" not in timed.words().split()
    timed.press("Resume")
    timed.wait(1)
    assert played.clock.remaining == pytest.approx(59)


def test_time_up_results_retry_and_a_fallen_best(timed):
    timed.find_next(2)
    timed.wait(70, frame=70)
    timed.find_next(1)
    timed.wait(1.5)
    assert "You found 2 of 31" in timed.words()
    assert timed.scene.result.seconds == 60
    timed.key("r")
    assert (timed.round.found, timed.round.clock.remaining) == (0, 60)
    timed.find_next(3)
    run_out(timed)
    assert "New best score! It was 200." in timed.words()
    timed.press("Done", "Records")
    assert "Tennis court · 1 minute" in timed.words()
    assert {"200", "400"} <= set(timed.words().split())


def test_the_last_ten_seconds_tick(timed, monkeypatch):
    timed.pick("ABFED")
    heard = []
    monkeypatch.setattr(timed.context.speaker, "play", lambda cue, *_: heard.append(cue.name))
    timed.wait(61, frame=0.25)
    assert heard == ["TICK"] * 10 + ["TIME_UP"]


def test_a_timed_round_that_was_left_comes_back_paused(timed, launch):
    timed.find_next(4)
    timed.wait(7)
    points = timed.round.points
    timed.close()
    later = launch()
    later.press("Beat the clock")
    later.wait(30)
    assert "Paused" in later.words()
    assert (later.round.found, later.round.points) == (4, points)
    assert later.round.clock.remaining == pytest.approx(56)


def test_practising_misses_leaves_the_untimed_round_alone(game):
    game.press("Play")
    game.find("JKON")
    game.press("Menu", "Leave", "Beat the clock", "1 minute")
    game.find_next(30)
    run_out(game)
    game.key("return")  # a racer's last Enter leads to practice, with the results still beneath
    game.key("r", "r")
    game.clear_figure()
    game.press("Done", "Find the ones I missed", "Menu", "Leave", "Done", "Play")
    assert (game.round.found, game.round.helped) == (1, True)


def test_a_rush_to_its_end_and_the_review(game, launch):
    game.press("Rush", "Start at level 1")
    for level in (1, 2, 3):
        assert game.title.startswith(f"Level {level}: 0 found")
        game.find_next()
    game.key("k", "k")
    assert "one skip" in game.notices
    game.find_next(2)
    hunts = [(hunt.figure, set(hunt.found)) for hunt in game.round.hunts]
    game.close()

    game = launch()
    game.press("Rush", "Resume")
    assert [(hunt.figure, set(hunt.found)) for hunt in game.round.hunts] == hunts
    assert not game.round.can_skip
    run_out(game)
    assert "3 figures cleared" in game.words()
    best = game.context.store.records.best(RUSH, "", 1)
    assert best.points == game.scene.result.points > 0
    game.press("Watch the solution", "Back", "Find the ones I missed")
    assert game.round.hunt.figure == hunts[3][0]
    game.clear_figure()
    assert game.context.store.records.best(RUSH, "", 1) == best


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
    assert game.context.store.records.stars("tennis") == stars
    assert "1 of 33 cleared" in game.words()


def test_results_wait_until_a_racer_stops_pressing_keys(game):
    game.press("Beat the clock", "1 minute")
    game.find_next(1)
    game.wait(60, frame=60)
    for _ in range(20):
        game.key("space", "return")
        game.wait(0.2)
    game.wait(1)
    assert game.screen == "Results"


def test_a_round_paused_on_another_figure_is_offered_after_a_restart(game, launch):
    game.press("Tennis court", "Domino", "Beat the clock", "1 minute")
    game.find_next(1)
    game.close()
    later = launch()
    assert "Paused" in later.words()
    later.press("Beat the clock", "Resume Domino")
    assert (later.round.found, later.scene.dialog.title) == (1, "Paused")


def test_practice_is_saved_only_once_the_player_has_moved(game):
    game.press("Beat the clock", "1 minute")
    game.find_next(2)
    game.wait(62, frame=31)
    game.wait(1.5)
    game.press("Find the ones I missed", "Menu", "Leave")
    assert game.session.waiting(PLAY) is None
    game.press("Find the ones I missed")
    game.find_next(1)
    assert game.session.waiting(PLAY).found == 3


def test_printing_the_key_is_help_even_before_the_first_move(game):
    game.press("Daily puzzle")
    game.key("ctrl+p")
    game.press("Print it")
    assert game.round.helped

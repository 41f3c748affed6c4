"""The daily puzzle's line, its streak and its calendar."""

from datetime import timedelta

import pygame
import pytest

from game.play.modes import DAILY
from tests.scenes.test_how_many import pencil, true_counts


def clear_today(game, wrong=()):
    game.press("Daily puzzle")
    for number in wrong:
        game.answer(number)
    game.answer(game.hunt.total)
    game.settle()


def lose_today(game):
    game.press("Daily puzzle")
    for number in (2, 99, 3):
        game.answer(number)
    game.settle()


def posted():
    return pygame.scrap.get_text().splitlines()


def streak(game):
    return game.context.store.records.streak(DAILY, game.today)


@pytest.mark.parametrize(
    ("wrong", "fate"), [((), "Right first time"), ((98, 99), "Right in 3 answers")]
)
def test_the_line_gives_answers_and_help_but_no_time_or_count(game, wrong, fate):
    clear_today(game, wrong)
    game.press("Copy my result")
    line = f"How Many Rectangles? 2026-03-02: {fate}, with no help. Streak: 1 day."
    assert posted()[0] == line


def test_starting_again_keeps_the_answers_tried(game):
    game.press("Daily puzzle")
    game.answer(99)
    game.key("r")
    game.clear_figure()
    game.press("Copy my result")
    assert "Found them all after 1 wrong answer, with no help." in pygame.scrap.get_text()


def test_a_past_day_can_be_played_but_mends_no_streak(game):
    for gap in (1, 2, 0):
        clear_today(game)
        game.press("Done")
        game.today += timedelta(gap)
    game.press("Records", "Daily calendar")
    assert "Your streak is 1 day, and your best is 2 days." in game.words()
    assert [b.label for b in game.buttons][-4:-2] == ["2026-03-05", "Back"]
    game.press("2026-03-04")
    assert game.title.startswith("Wednesday's puzzle")
    game.answer(game.hunt.total)
    game.settle()
    game.press("Done")
    game.hover(game.buttons[3].rect.center)
    assert (streak(game), game.words().count("✓")) == (1, 8)  # a day's, and its try's
    assert "Right first time, with no help." in game.words()


def test_a_day_that_was_begun_in_time_still_counts_from_the_calendar(game):
    game.press("Daily puzzle")
    game.find_next(1)
    game.press("Menu", "Leave")
    game.today += timedelta(1)
    game.press("Records", "Daily calendar", "2026-03-02")
    game.clear_figure()
    assert streak(game) == 1


def test_a_day_begun_eight_days_ago_keeps_its_finds_but_mends_no_streak(game):
    game.press("Daily puzzle")
    game.find_next(2)
    game.answer(99)
    game.wait(30, frame=1)
    game.press("Menu", "Leave")
    game.today += timedelta(8)
    game.press("Records", "Daily calendar", "2026-03-02")
    assert (game.round.found, game.round.answers, game.round.clock.elapsed) == (2, 1, 30)
    game.find_next(1)
    game.press("Menu", "Leave", "2026-03-02")
    assert game.round.found == 3
    assert game.session.lobby.waiting(DAILY, "2026-03-02") is None
    game.clear_figure()
    assert "A past day does not count toward your streak." in game.words()


def test_a_past_day_claims_no_streak_in_its_results_or_its_line(game):
    clear_today(game)
    game.press("Done", "Records", "Daily calendar", "2026-03-01")
    game.answer(game.hunt.total)
    game.settle()
    assert "A past day does not count toward your streak." in game.words()
    game.press("Copy my result")
    assert posted()[0].endswith("with no help. Played on a later day.")


def test_the_calendar_says_which_past_day_still_counts(game):
    game.press("Daily puzzle")
    game.find_next(1)
    game.press("Menu", "Leave")
    game.today += timedelta(1)
    game.press("Records", "Daily calendar")
    game.key("left")
    assert "still counts for your streak" in game.words()


def test_pressing_earlier_twice_turns_two_months(game):
    game.press("Records", "Daily calendar")
    game.key("tab", "tab", "return", "return")
    assert "Daily puzzles, January 2026" in game.words()


def test_time_spent_looking_is_kept_though_no_move_was_made(game):
    game.press("Daily puzzle")
    game.wait(30, frame=1)
    game.press("Menu", "Leave", "Daily puzzle")
    assert game.round.clock.elapsed == 30


def test_a_day_won_on_the_third_try_has_a_row_for_each(game, launch):
    game.press("Daily puzzle")
    assert "3 tries left" in game.words()
    game.answer(99)
    first, *others = true_counts(game.hunt)
    pencil(game, [first - 1, *others])
    game.key("d", "return")
    assert "99 is too many. ↑ 24 is too few." in game.words()
    assert "Last try" in game.words()
    game.key("p", str(first), "d", "return")
    game.settle()
    game.close()
    later = launch()
    later.press("Daily puzzle", "Copy my result")
    assert posted() == [
        "How Many Rectangles? 2026-03-02: Right in 3 answers, with no help. Streak: 1 day.",
        "⬜⬜⬜⬜⬜🔽",
        "🟩🟩🟩🟩⬜🔼",
        "🟩🟩🟩🟩🟩✅",
    ]
    later.press("Daily puzzle", "Past puzzles")
    assert "↓ ↑ ✓ 2 ✓" in later.words()


def test_the_third_wrong_answer_loses_the_day_and_shows_the_answer(game):
    lose_today(game)
    assert "Monday's puzzle has 25 You are out of tries" in game.words()
    game.press("Copy my result")
    assert posted() == [
        "How Many Rectangles? 2026-03-02: Out of tries.",
        "⬜⬜⬜⬜⬜🔼",
        "⬜⬜⬜⬜⬜🔽",
        "⬜⬜⬜⬜⬜🔼",
    ]
    game.press("Done")
    assert ("Out of tries" in game.words(), streak(game)) == (True, 0)
    game.press("Records", "Daily calendar")
    assert "↑ ↓ ↑ 2 ×" in game.words()


def test_finding_them_all_clears_a_lost_day_as_helped_and_keeps_the_streak(game):
    lose_today(game)
    game.press("Done", "Daily puzzle", "Find them")
    game.key("r")
    assert "How many?" not in game.words()
    game.clear_figure()
    game.press("Copy my result")
    assert posted()[0].endswith("Found them all after 3 wrong answers, with help. Streak: 1 day.")


def test_no_try_comes_back_by_starting_again_leaving_or_a_kill(game, launch):
    game.press("Daily puzzle")
    game.answer(2)
    game.key("r")
    game.answer(2)
    assert "You have tried 2 already." in game.words()
    game.key("3", "return")
    game.press("Menu", "Leave", "Daily puzzle")
    later = launch()  # the first window never closes
    later.press("Daily puzzle")
    later.key("d")
    assert "This is your last try." in later.words()
    later.key("4", "return")
    assert "You are out of tries" in later.words()


@pytest.mark.parametrize(("days", "counts"), [(7, True), (8, False)])
def test_a_lost_day_stays_lost_and_counts_for_a_week_if_cleared(game, days, counts):
    lose_today(game)
    game.press("Done")
    game.today += timedelta(days)
    assert game.session.lobby.unfinished_daily() is None
    game.press("Records", "Daily calendar", "2026-03-02")
    assert "How many?" not in game.words()
    game.press("Menu", "Leave")
    assert "↑ ↓ ↑ 2 ×" in game.words()
    game.press("2026-03-02")
    game.clear_figure()
    assert bool(game.context.store.records.days_cleared(DAILY)) == counts

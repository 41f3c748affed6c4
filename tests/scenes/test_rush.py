"""Challenges, their review and the coach's drill, through real events."""

import re

import pytest

from game.play.goals import Scope, Task
from game.play.modes import RUSH
from game.play.moves import MoveKind
from game.play.result import Best


@pytest.fixture
def rush(game):
    game.press("Rush")
    return game


def skip_to(game, task):
    while game.hunt.goal.task is not task:
        game.solve()


def test_every_kind_of_challenge_is_played_and_a_run_resumes(rush, launch):
    for _ in range(25):
        assert rush.hunt.prompt in rush.words()
        rush.solve()
    goals = {(hunt.goal.scope, hunt.goal.task) for hunt in rush.round.challenges}
    assert {scope for scope, task in goals if task is Task.FIND} >= {
        Scope.ALL,
        Scope.CORNER,
        Scope.COVER,
        Scope.SIZE,
        Scope.SQUARES,
    }
    assert {task for _, task in goals} == set(Task)
    assert (rush.round.solved, rush.round.mistakes) == (25, 0)
    later = launch()
    later.press("Rush", "Resume")
    assert (later.round.score.points, later.hunt.puzzle) == (
        rush.round.score.points,
        rush.hunt.puzzle,
    )


def test_a_pass_shows_the_answer_costs_five_seconds_and_moves_on(rush):
    first = rush.hunt
    rush.key("k", "k")
    assert f"Here are the {first.total}" in rush.words()
    rush.wait(2)
    assert (rush.round.clock.remaining, rush.in_view) == (175, first)
    rush.wait(0.3)
    assert rush.in_view is rush.round.challenges[1]


def test_a_wrong_number_shows_the_answer_until_a_press(rush):
    skip_to(rush, Task.COUNT)
    total = rush.hunt.total
    rush.press("1")
    assert f"Not 1: there are {total}." in rush.words()
    rush.wait(0.5)
    rush.key("space")
    assert (rush.round.lingering, rush.round.clock.lost) == (0, 5)


def test_a_number_can_be_given_by_arrows(rush):
    skip_to(rush, Task.COUNT)
    hunt = rush.hunt
    rush.key("up", "up", "left", "space")
    assert hunt.guess == 1


def test_a_rectangle_outside_the_goal_only_ends_the_combo(rush):
    rush.solve()
    hunt = rush.hunt
    rush.span(next(box for box in rush.rectangles().values() if not hunt.wants(box)))
    assert "A rectangle, but not one with top-left corner" in rush.words()
    assert (rush.round.score.combo.hits, rush.round.clock.lost, len(hunt.found)) == (0, 0, 0)


def test_a_run_ended_during_an_answer_holds_no_unseen_challenge(rush):
    rush.key("k")
    assert "−5 s" in rush.words()
    rush.press("Pause", "End the round here")
    assert len(rush.round.challenges) == 1


def test_starting_again_asks_even_if_only_a_count_was_solved(rush):
    while rush.hunt.goal.task is not Task.COUNT:
        rush.key("k")
        rush.wait(2.3)
    rush.solve()
    rush.key("r")
    assert rush.scene.dialog.title == "Start again?"


def test_every_challenge_can_be_reviewed_and_tried_again(rush):
    rush.solve()
    rush.key("k")
    rush.run_out()
    hunts, best = rush.round.challenges, rush.context.store.records.standings(0, 9)
    rush.press("Review")
    for hunt in (*hunts[1:], hunts[0]):
        rush.press("Try it again")
        assert rush.hunt.puzzle == hunt.puzzle
        rush.solve()
        rush.settle()
        assert rush.screen == "Review"
        rush.key("down")
    assert rush.context.store.records.standings(0, 9) == best


def test_missing_the_big_ones_leads_to_a_drill_on_them(game):
    game.race()
    figure = game.hunt.figure
    for box in game.rectangles().values():
        if len(figure.regions_in(box)) < 4:
            game.span(box)
    game.run_out()
    assert "You missed all 13 big ones" in game.words()
    game.key("p")
    played = game.round
    for _ in range(5):
        game.solve()
    game.settle()
    assert "5 of 5 challenges solved" in game.words()
    assert "points" not in game.words()
    assert len({figure, *(hunt.figure for hunt in played.challenges)}) == 6
    assert all(len(h.figure.regions_in(box)) >= 4 for h in played.challenges for box in h.found)


def test_results_tell_of_a_wrong_count_and_the_whole_three_minutes(rush):
    for _ in range(5):
        rush.solve()
    skip_to(rush, Task.COUNT)
    adds = sum(move.kind is MoveKind.ADD for move in rush.round.moves)
    rush.key("1")  # which is wrong, and costs five seconds
    rush.run_out()
    assert (rush.round.found, "1 challenge got away" in rush.words()) == (adds, True)
    assert "in 3:00" in rush.words()


def test_no_points_cover_the_next_challenge(rush):
    def popups():
        return [effect.channel for effect in rush.scene.effects._playing if effect.channel]

    rush.find_next(1)
    assert popups() == ["find"]
    rush.solve()
    news = rush.news
    assert popups() == []
    assert f"+{news.points + news.bonus:,}" in rush.words()


def challenges_of(game, how_many):
    for _ in range(how_many):
        game.solve()
    return [(part.figure, part.goal) for part in game.round.challenges]


def test_a_typed_run_has_the_same_challenges_and_sets_no_best(rush):
    number = re.search(r"run (\d{4})", rush.words())[1]
    first = challenges_of(rush, 6)
    rush.key("r", "r")
    assert number not in rush.words()
    rush.press("Type a run")
    rush.key("1", "2", "return")
    assert "four digits" in rush.words()
    rush.key(*number, "return")
    assert challenges_of(rush, 6) == first
    rush.run_out()
    assert "Its number was typed, so it sets no best." in rush.words()
    assert rush.context.store.records.best(RUSH, "", 180) == Best()


@pytest.mark.parametrize("way", ["key", "pause", "results"])
def test_starting_again_keeps_a_typed_run_and_still_sets_no_best(rush, way):
    rush.press("Type a run")
    rush.key(*"4321", "return")
    first = challenges_of(rush, 8)
    if way == "key":
        rush.key("r", "r")
    elif way == "pause":
        rush.press("Pause", "Start again", "Start again")
    else:
        rush.run_out()
        rush.press("Again")
    assert "run 4321" in rush.words()
    assert challenges_of(rush, 8) == first
    rush.run_out()
    assert "Its number was typed, so it sets no best." in rush.words()
    assert rush.context.store.records.best(RUSH, "", 180) == Best()


def test_the_menu_deals_a_fresh_run_after_a_typed_one(rush):
    rush.press("Type a run")
    rush.key(*"4321", "return")
    rush.solve()
    rush.key("r", "r")
    rush.press("Pause", "Leave", "Rush")
    assert ("run 4321" in rush.words(), rush.round.can_set_best) == (False, True)


def test_levels_the_next_medal_and_the_climax_are_announced(rush):
    heard = rush.listen()
    assert "8,000 to Bronze" in rush.words()
    challenges_of(rush, 2)
    assert ("Level 2!" in rush.words(), heard[-1]) == (True, "LEVEL_UP")
    rush.wait(160.5, frame=0.5)
    assert "Double points!" in rush.words()
    rush.wait(25, frame=0.5)
    assert heard.count("PULSE") == 20


def test_results_have_one_big_figure_a_medal_and_three_buttons(rush):
    challenges_of(rush, 8)
    rush.key("k")
    rush.run_out()
    points = rush.round.score.points
    assert 8_000 <= points < 35_000
    assert f"{points:,} Bronze" in rush.words()
    assert f"{35_000 - points:,} more for Silver" in rush.words()
    assert [button.label for button in rush.buttons] == ["Again", "Review", "Done"]
    rush.click(rush.scene.misses._cells()[0].center)
    assert (rush.screen, rush.scene.challenge) == ("Review", rush.app.stack[-2].round.challenges[8])


def test_the_review_does_not_blame_the_clock_for_a_run_that_was_ended_early(game):
    game.press("Rush")
    game.find_next(1)
    game.press("Pause", "End the round here")
    game.settle()
    game.press("Review")
    assert "The run ended here." in game.words()

"""Challenges, their review and the coach's drill, through real events."""

import pytest

from game.play.goals import Scope, Task
from game.play.moves import MoveKind


@pytest.fixture
def rush(game):
    game.press("Rush")
    return game


def skip_to(game, task):
    while game.round.part.goal.task is not task:
        game.solve()


def test_every_kind_of_challenge_is_played_and_a_run_resumes(rush, launch):
    for _ in range(25):
        assert rush.round.part.prompt in rush.words()
        rush.solve()
    goals = {(hunt.goal.scope, hunt.goal.task) for hunt in rush.round.parts}
    assert {scope for scope, task in goals if task is Task.FIND} >= {
        Scope.ALL,
        Scope.CORNER,
        Scope.COVER,
        Scope.SIZE,
        Scope.SQUARES,
    }
    assert {task for _, task in goals} == set(Task)
    assert (rush.round.won, rush.round.mistakes) == (25, 0)
    later = launch()
    later.press("Rush", "Resume")
    assert (later.round.score.points, later.round.part.puzzle) == (
        rush.round.score.points,
        rush.round.part.puzzle,
    )


def test_a_pass_shows_the_answer_costs_five_seconds_and_moves_on(rush):
    first = rush.round.part
    rush.key("k", "k")
    assert f"Here are the {first.total}" in rush.words()
    rush.wait(2)
    assert (rush.round.clock.remaining, rush.scene.presenter.part) == (175, first)
    rush.wait(0.3)
    assert rush.scene.presenter.part is rush.round.parts[1]


def test_a_wrong_number_shows_the_answer_until_a_press(rush):
    skip_to(rush, Task.COUNT)
    total = rush.round.part.total
    rush.press("1")
    assert f"Not 1: there are {total}." in rush.words()
    rush.wait(0.5)
    rush.key("space")
    assert (rush.round.lingering, rush.round.clock.lost) == (0, 5)


def test_a_number_can_be_given_by_arrows(rush):
    skip_to(rush, Task.COUNT)
    hunt = rush.round.part
    rush.key("up", "up", "left", "space")
    assert hunt.guess == 1


def test_a_rectangle_outside_the_goal_only_ends_the_combo(rush):
    rush.solve()
    hunt = rush.round.part
    rush.span(next(box for box in rush.rectangles().values() if not hunt.wants(box)))
    assert "A rectangle, but not one with top-left corner" in rush.words()
    assert (rush.round.score.combo.hits, rush.round.clock.lost, len(hunt.found)) == (0, 0, 0)


def test_a_run_ended_during_an_answer_holds_no_unseen_challenge(rush):
    rush.key("k")
    assert "−5 s" in rush.words()
    rush.press("Pause", "End the round here")
    assert len(rush.round.parts) == 1


def test_starting_again_asks_even_if_only_a_count_was_solved(rush):
    while rush.round.part.goal.task is not Task.COUNT:
        rush.key("k")
        rush.wait(2.3)
    rush.solve()
    rush.key("r")
    assert rush.scene.dialog.title == "Start again?"


def test_every_challenge_can_be_reviewed_and_tried_again(rush):
    rush.solve()
    rush.key("k")
    rush.run_out()
    hunts, best = rush.round.parts, rush.context.store.records.standings(0, 9)
    rush.press("Review")
    for hunt in (*hunts[1:], hunts[0]):
        rush.press("Try it again")
        assert rush.round.part.puzzle == hunt.puzzle
        rush.solve()
        rush.settle()
        assert rush.screen == "Review"
        rush.key("down")
    assert rush.context.store.records.standings(0, 9) == best


def test_missing_the_big_ones_leads_to_a_drill_on_them(game):
    game.race()
    figure = game.round.part.figure
    for box in game.rectangles().values():
        if len(figure.regions_in(box)) < 4:
            game.span(box)
    game.run_out()
    assert "You miss the big ones You found 0 of 13 in this run" in game.words()
    game.key("p")
    played = game.round
    for _ in range(5):
        game.solve()
    game.settle()
    assert "5 of 5 solved" in game.words()
    assert "points" not in game.words()
    assert len({figure, *(hunt.figure for hunt in played.hunts)}) == 6
    assert all(len(h.figure.regions_in(box)) >= 4 for h in played.hunts for box in h.found)


def test_results_count_the_adds_and_the_whole_three_minutes(rush):
    for _ in range(5):
        rush.solve()
    skip_to(rush, Task.COUNT)
    adds = sum(move.kind is MoveKind.ADD for move in rush.round.moves)
    rush.key("1")  # which is wrong, and costs five seconds
    rush.run_out()
    assert f"Found: {adds}" in rush.words()
    assert "in 3:00" in rush.words()
    assert "Nothing missed" not in rush.words()


def test_results_show_no_row_for_a_sort_that_never_came_up(rush):
    rush.solve()
    rush.run_out()
    assert "Nothing missed" in rush.words()
    assert "0 of 0" not in rush.words()


def test_no_points_cover_the_next_challenge(rush):
    def popups():
        return [effect.channel for effect in rush.scene.stage.effects._playing if effect.channel]

    rush.find_next(1)
    assert popups() == ["find"]
    rush.solve()
    news = rush.scene.stage.news
    assert popups() == []
    assert f"+{news.points + news.bonus:,}" in rush.words()

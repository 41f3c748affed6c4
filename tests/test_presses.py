"""A press belongs to what the player saw, and a digit is a digit."""

import pygame
import pytest

from game.kit.io.actions import Pointer, Touch
from game.play.goals import Task
from game.play.lessons.course import JOIN
from game.play.lessons.steps import AskTotal
from game.shell.scene import Scene
from tests.play.shots import best_shot, wrong_corner
from tests.scenes.test_lessons import go_to, start

GAP = 0.15  # seconds between the clicks of a double-click


def centre_of(game, label):
    return next(button.rect.center for button in game.buttons if button.label == label)


def click_quickly(game, at, times, gap=GAP):
    """The first click is a considered one."""
    game.click(at)
    game.hasty = True
    for _ in range(times - 1):
        game.wait(gap, frame=0.05)
        game.click(at)


def clicks_handled(monkeypatch):
    """A list that gathers every click that reaches a scene."""
    handled, handle = [], Scene.handle

    def record(scene, event):
        if isinstance(event, Pointer) and event.touch is Touch.DOWN:
            handled.append(event)
        handle(scene, event)

    monkeypatch.setattr(Scene, "handle", record)
    return handled


@pytest.mark.parametrize("times", [2, 3, 8])
@pytest.mark.parametrize(
    ("before", "label"),
    [
        ([], "Tennis court"),
        ([], "Beat the clock"),
        (["Solution"], "Back"),
        (["Beat the clock"], "Set clock"),
        (["Beat the clock", "Set clock"], "Cancel"),
        (["Match"], "Ball Machine"),
    ],
    ids=["picker", "race", "back", "dialog opens", "dialog closes", "match"],
)
def test_only_the_first_of_a_run_of_clicks_counts(game, monkeypatch, before, label, times):
    game.press(*before)
    screen = game.scene, game.scene.dialog
    handled = clicks_handled(monkeypatch)
    click_quickly(game, centre_of(game, label), times, gap=0.3)
    assert len(handled) == 1
    assert (game.scene, game.scene.dialog) != screen


def test_a_screen_that_was_slow_to_open_has_not_been_seen(game):
    at = centre_of(game, "Tennis court")
    click_quickly(game, at, times=1)
    game.wait(2, frame=2)
    game.click(at)
    assert game.screen == "Picker"
    game.wait(0.5)
    game.click(at)
    assert game.screen == "Menu"


def test_two_clicks_in_one_frame_do_not_reach_two_screens(game):
    fields = {"pos": game.pixel(centre_of(game, "Tennis court")), "button": 1}
    kinds = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * 2
    game.step([pygame.Event(kind, **fields) for kind in kinds])
    assert game.screen == "Picker"


def test_quick_clicks_on_one_screen_all_count(launch):
    game = launch(volume=2)
    game.press("Settings")
    click_quickly(game, centre_of(game, "Volume"), times=5)
    assert game.context.settings.volume == 7


def test_enter_pressed_twice_does_not_answer_the_dialog_that_it_opens(game):
    game.press("Beat the clock")
    game.key("tab", "tab", "tab", "return")
    game.hasty = True
    game.key("return")
    assert game.scene.dialog.title == "Set clock"


def test_keys_that_name_their_job_never_wait(game):
    game.press("Play")
    game.hasty = True
    game.key("d", "3", "1")
    assert game.scene.dialog.entry.text == "31"
    game.key("escape")
    assert game.scene.dialog is None


@pytest.fixture
def friends(game):
    game.press("Match", "Play a friend", "Start")
    game.await_turn()
    return game


def test_a_click_while_the_ball_flies_is_not_the_friends_shot(friends):
    rally = friends.rally
    friends.hit(best_shot(rally))
    friends.hasty = True
    friends.wait(0.4)
    friends.hit(rally.shots[0])
    assert (rally.length, rally.call) == (1, None)
    friends.wait(0.5)
    friends.hit(rally.shots[0])
    assert rally.length == 2


def test_a_double_click_on_a_wrong_corner_leaves_the_out_in_view(friends):
    click_quickly(friends, friends.board.position(wrong_corner(friends.rally)), times=2)
    friends.wait(0.5)  # until the ball has landed
    assert "Point to Guest" in friends.words()


def test_a_double_click_to_go_on_plays_no_serve(friends):
    ended = friends.rally
    friends.hit(wrong_corner(ended))
    friends.wait(3)
    click_quickly(friends, centre_of(friends, "Next point"), times=1)
    friends.wait(GAP, frame=GAP)
    rally = friends.rally
    friends.hit(rally.free_corners[0])
    assert (rally is ended, rally.length, rally.call) == (False, 0, None)


def test_a_double_click_on_a_wrong_number_leaves_its_answer_in_view(game):
    game.press("Rush")
    while game.hunt.goal.task is not Task.COUNT:
        game.solve()
    click_quickly(game, centre_of(game, "1"), times=2)
    assert "Not 1: there are" in game.words()


@pytest.fixture(params=["mute", "add", "help"])
def remapped(launch, request):
    """The key 1 has a job."""
    return launch(taught=True, keys={request.param: "1"})


def test_a_digit_is_a_digit_in_an_answer(remapped):
    remapped.press("Play")
    remapped.answer(31)
    assert (remapped.round.cleared, remapped.context.settings.muted) == (True, False)


def test_a_digit_is_a_digit_to_the_pencil(remapped):
    remapped.press("Play")
    remapped.key("p", "1", "2")
    assert remapped.hunt.counts == [12]


def test_a_digit_is_a_digit_in_a_challenge(remapped):
    remapped.press("Rush")
    while remapped.hunt.goal.task is not Task.COUNT:
        remapped.solve()
    remapped.key("1")
    assert "Not 1: there are" in remapped.words()


def test_a_digit_is_a_digit_in_a_lesson(remapped):
    start(remapped, JOIN)
    go_to(remapped, AskTotal)
    remapped.key("1", "7", "return")
    assert "17 is not right." in remapped.words()


def test_elsewhere_a_digit_does_its_job(launch):
    game = launch(keys={"mute": "1"})
    game.press("Play")
    game.key("1")
    assert game.context.settings.muted

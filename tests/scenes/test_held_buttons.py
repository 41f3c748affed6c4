"""A button that repeats while the mouse holds it."""

import pygame
import pytest

from game.formats.catalogue import built_in
from game.shell.routes import Way
from tests.driver import FRAME


@pytest.fixture
def solution(game):
    game.app.open(Way.WATCH, built_in("badminton"))
    game.key(*["right"] * 40)
    return game


def rect_of(game, label):
    return next(button.rect for button in game.buttons if button.label == label)


def mouse_down(game, at):
    game.send(pygame.MOUSEBUTTONDOWN, pos=game.pixel(at), button=1)


def mouse_up(game, at):
    game.send(pygame.MOUSEBUTTONUP, pos=game.pixel(at), button=1)


def step_number(game):
    return game.scene.playback.moment.number


@pytest.mark.parametrize(("label", "key"), [("Step", pygame.K_RIGHT), ("Step back", pygame.K_LEFT)])
def test_a_held_step_button_goes_as_far_as_a_held_arrow(solution, label, key):
    start = step_number(solution)
    solution.send(pygame.KEYDOWN, key=key, mod=0)
    solution.wait(1, FRAME)
    solution.send(pygame.KEYUP, key=key, mod=0)
    by_key = step_number(solution) - start
    assert abs(by_key) > 5

    start, at = step_number(solution), rect_of(solution, label).center
    mouse_down(solution, at)
    solution.wait(1, FRAME)
    assert step_number(solution) - start == by_key
    mouse_up(solution, at)
    solution.wait(1)
    assert step_number(solution) - start == by_key


def test_a_short_click_is_one_step(solution):
    start, at = step_number(solution), rect_of(solution, "Step").center
    mouse_down(solution, at)
    solution.wait(0.2)
    mouse_up(solution, at)
    solution.wait(1)
    assert step_number(solution) == start + 1


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: game.hover(rect_of(game, "Step back").center),
        lambda game: game.send(pygame.WINDOWLEAVE),
        lambda game: game.send(pygame.WINDOWFOCUSLOST),
        lambda game: game.key("f1", "escape"),
    ],
    ids=["slid off", "left the window", "lost the focus", "covered"],
)
def test_repeating_stops_without_a_release(solution, interrupt):
    start = step_number(solution)
    mouse_down(solution, rect_of(solution, "Step").center)
    interrupt(solution)
    solution.wait(1)
    assert step_number(solution) == start + 1


def test_other_buttons_act_once_on_release(solution):
    speed, at = solution.scene.playback.speed, rect_of(solution, "×1").center
    mouse_down(solution, at)
    solution.wait(1)
    assert solution.scene.playback.speed == speed
    mouse_up(solution, at)
    assert solution.scene.playback.speed == 2 * speed


def test_a_held_stepper_grows_the_editors_grid(game):
    game.behind_the_figure("Draw your own")
    start = game.scene.draft.columns
    at = rect_of(game, "Columns").move(-15, 0).midright
    mouse_down(game, at)
    game.wait(1)
    grown = game.scene.draft.columns
    mouse_up(game, at)
    assert game.scene.draft.columns == grown > start + 5

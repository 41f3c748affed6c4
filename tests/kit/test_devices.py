"""A virtual gamepad through SDL itself, and sound with and without a device."""

import ctypes
import os
import sys
from pathlib import Path

import pygame
import pytest

from game.kit.io.sound import Cue, Speaker

BUTTONS = {
    "a": 0, "b": 1, "x": 2, "y": 3, "back": 4, "start": 6, "lb": 9, "rb": 10,
    "up": 11, "down": 12, "left": 13, "right": 14,
}  # fmt: skip


class VirtualPad:
    def __init__(self, game):
        package = Path(pygame.__file__).parent
        patterns = "../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"
        libraries = [path for pattern in patterns for path in package.glob(pattern)]
        if not libraries:
            pytest.skip("this pygame does not bundle SDL")
        self.game, self.sdl = game, ctypes.CDLL(str(libraries[0]))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        game.app.inputs.gamepads.start()
        self.plug_in()

    def plug_in(self):
        self.index = self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self.handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        self.pump()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.pump()

    def pump(self):
        self.game.step(pygame.event.get())

    def press(self, names):
        for name in names.split():
            for state in (1, 0):
                self.hold(name, state)

    def hold(self, name, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, BUTTONS[name], int(down))
        self.pump()

    def lean(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, value)
        self.pump()


@pytest.fixture
def pad(game):
    pad = VirtualPad(game)
    yield pad
    pad.unplug()


def test_a_round_by_gamepad(game, pad):
    pad.press("a x")
    pad.hold("a", True)
    pad.press("right")
    pad.hold("a", False)
    pad.press("x")
    assert [r.name for r in game.hunt.found.values()] == ["ABFED", "ABCHGFED"]
    assert "X Add B Clear Pencil Y Hint" in game.words()
    pad.press("y y y y start down down a")
    assert "31 You found 2" in game.words()
    game.settle()
    pad.press("up up right a")
    assert game.screen == "Lesson"  # or an easier figure, for a player who found so few
    pad.press("b b")
    assert game.screen == "Menu"


def test_a_challenge_is_passed_by_gamepad(game, pad):
    pad.press("right right right up up a y")
    assert game.round.challenges[0].failed


@pytest.mark.parametrize(
    ("presses", "screen"),
    [("down right a", "Records"), ("down right right a", "Settings"), ("up a", "Picker")],
)
def test_screens_open_and_close_by_gamepad(game, pad, presses, screen):
    pad.press(presses)
    assert game.screen == screen
    pad.press("b")
    assert game.screen == "Menu"


def test_drawing_and_saving_by_gamepad(game, pad):
    game.behind_the_figure("Draw your own")
    pad.press("a right down a lb rb")
    assert game.scene.total == 1
    while game.scene.focus.index is None or game.buttons[game.scene.focus.index].label != "Save":
        pad.press("back")
    pad.press("a a")
    assert [own.name for own in game.context.store.library.figures()] == ["My figure 1"]


def test_the_stick_moves_once_and_replugging_works(game, pad):
    for value in (25_000, 19_000, 26_000):
        pad.lean(0, value)
    pad.unplug()
    game.wait(2)
    assert game.scene.focus.index == 1
    pad.plug_in()
    pad.press("right")
    assert game.scene.focus.index == 2


def test_a_second_pad_at_rest_does_not_repeat_a_flick(game, pad):
    resting = VirtualPad(game)
    for jitter in (300, -300, 200, -200):
        pad.lean(0, 30_000 + jitter)
        resting.lean(0, jitter)
    resting.unplug()
    pad.lean(0, 31_000)
    assert game.scene.focus.index == 1


def test_the_screensaver_waits_until_the_pad_has_lain_still_for_ten_minutes(game, pad):
    assert pygame.display.get_allow_screensaver()
    for use in (lambda: pad.press("right"), lambda: pad.lean(0, 30_000)):
        use()
        game.wait(590, frame=590)
        pad.lean(0, 300)
        assert not pygame.display.get_allow_screensaver()
        game.wait(20, frame=20)
        assert pygame.display.get_allow_screensaver()


def test_losing_the_gamepad_pauses_a_race(game, pad):
    game.press("Rush")
    game.find_next(1)
    pad.unplug()
    game.wait(5)
    assert (game.scene.dialog.title, game.round.clock.elapsed) == ("Paused", 0)
    pad.plug_in()


@pytest.mark.parametrize(("driver", "heard"), [("dummy", True), ("absent", False)])
def test_sound_with_and_without_a_device(monkeypatch, driver, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker()
    speaker.start()
    speaker.finish_loading()
    speaker.play(Cue.CLEARED, 1)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == heard
    pygame.mixer.quit()


@pytest.mark.skipif(sys.platform != "linux", reason="only there is the device tried first")
def test_a_sound_driver_that_failed_is_not_waited_for_again(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent,dummy")
    asked = []

    def init(*_, **__):
        asked.append(os.environ["SDL_AUDIODRIVER"])
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", init)
    speaker = Speaker()
    speaker.start()
    speaker.finish_loading()
    assert asked == ["dummy"]

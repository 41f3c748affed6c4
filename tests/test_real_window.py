"""The real process in a real window, played with xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

from game.kit.draw.theme import DARK
from tests.xvfb import xvfb

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") and sys.platform == "linux")
    and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)
PATIENCE = 30


class RealGame:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        self.window = None

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def await_title(self, start):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.xdotool("search", "--name", f"^{start}").split()):
            assert self.process.poll() is None, "the game has exited"
            assert time.monotonic() < deadline, f"no window titled {start!r}"
            time.sleep(0.01)
        self.window = found[-1]

    def move(self, x, y):
        return "mousemove", "--window", self.window, x, y


@contextmanager
def real_game(environment, *arguments):
    command = [sys.executable, "-m", "game", *arguments]
    with subprocess.Popen(command, env=environment, cwd=Path(__file__).parent.parent) as process:
        try:
            yield RealGame(process, environment)
        finally:
            process.kill()


def test_the_court_is_cleared_by_corner_drags_across_a_kill_and_a_polite_stop(launch):
    # A window of the same size, off screen, tells where things are.
    twin = launch()
    twin.press("Play")
    areas = [twin.board.view.rect(box).move(5, -5) for box in twin.rectangles().values()]
    drags = [(twin.pixel(area.topleft), twin.pixel(area.bottomright)) for area in areas]
    twin.close()

    with xvfb() as environment:
        for first, last in ((0, 10), (10, 20), (20, 31)):
            with real_game(environment, "play", "tennis") as game:
                game.await_title(f"Tennis court: {first} found - How Many Rectangles")
                game.xdotool("windowfocus", "--sync", game.window)
                for number in range(first, last):
                    start, end = drags[number]
                    game.xdotool(*game.move(*start), "mousedown", 1, *game.move(*end), "mouseup", 1)
                    game.await_title(f"Tennis court: {number + 1} ")
                if last == 20:
                    game.process.terminate()
                    assert game.process.wait(PATIENCE) == 0
                elif last == 31:
                    game.await_title("Tennis court: 31 of 31 found")


def test_an_enlarged_window_shows_the_games_own_background_until_it_is_drawn():
    with xvfb() as environment, real_game(environment) as game:
        game.await_title("How Many Rectangles")
        game.process.send_signal(signal.SIGSTOP)
        game.xdotool(
            "windowmove",
            "--sync",
            game.window,
            0,
            0,
            "windowsize",
            "--sync",
            game.window,
            1800,
            1000,
        )
        screen = ImageGrab.grab(xdisplay=environment["DISPLAY"])
        assert screen.getpixel((1790, 990))[:3] == DARK.background

"""The real process in a real window, played with xdotool."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from ctypes.util import find_library
from pathlib import Path

import pygame
import pytest
from PIL import ImageGrab

from game.kit.draw.theme import DARK
from game.store.database import FILE_NAME
from game.store.sql import look_at
from tests.driver import Driver
from tests.play.shots import wrong_corner
from tests.xvfb import xvfb

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") and sys.platform == "linux")
    and not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)
needs_window_manager = pytest.mark.skipif(
    not all(shutil.which(program) for program in ("openbox", "wmctrl", "xwininfo")),
    reason="needs openbox, wmctrl and xwininfo",
)
PATIENCE = 30
LOOKING = 1  # seconds; a press that comes sooner may be taken as meant for the screen before


class RealGame:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        self.window = None

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def run(self, *arguments):
        command = [str(argument) for argument in arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def await_title(self, start):
        deadline = time.monotonic() + PATIENCE
        while not (found := self.xdotool("search", "--name", f"^{start}").split()):
            assert self.process.poll() is None, "the game has exited"
            assert time.monotonic() < deadline, f"no window titled {start!r}"
            time.sleep(0.01)
        self.window = found[-1]

    def take_in(self):
        time.sleep(LOOKING)

    def await_geometry(self, wanted):
        """Until `wanted` holds of the place and size of the window's inside, which it returns."""
        deadline = time.monotonic() + PATIENCE
        while True:
            report = self.run("xwininfo", "-id", self.window)
            numbers = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", report)
            geometry = pygame.Rect([int(number) for number in numbers])
            if wanted(geometry):
                return geometry
            assert time.monotonic() < deadline, f"the window stays at {geometry}"
            time.sleep(0.05)

    def set_maximised(self, change):
        self.run("wmctrl", "-ir", self.window, "-b", f"{change},maximized_vert,maximized_horz")

    def await_focus(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while (self.xdotool("getwindowfocus", "-f").strip() == self.window) != wanted:
            assert time.monotonic() < deadline, "the focus does not move"
            time.sleep(0.05)

    def minimise(self):
        self.xdotool("windowminimize", "--sync", self.window)
        self.await_focus(False)

    def catch_up(self):
        """Until the game has handled all that was sent so far. It starts and ends on the menu."""
        self.xdotool("windowactivate", self.window)
        self.await_focus(True)
        self.take_in()
        self.xdotool("key", "Return")
        self.await_title("Tennis court")
        self.xdotool("key", "Escape", "Up")
        self.take_in()
        self.xdotool("key", "Return")
        self.await_title("How Many Rectangles")

    def stop(self):
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0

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


@pytest.fixture
def desktop():
    """The environment of an X server that has a window manager."""
    with xvfb() as environment:
        # The pointer starts in the middle, where it would take the menu's focus.
        subprocess.run(["xdotool", "mousemove", "0", "0"], env=environment, check=True)
        command = ["openbox", "--startup", "echo ready"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as manager:
            try:
                assert b"ready\n" in manager.stdout
                yield environment
            finally:
                manager.terminate()


def await_saved(home, moves):
    """A save follows its frame by as long as the disk takes."""
    deadline = time.monotonic() + PATIENCE
    while True:
        with closing(look_at(home / FILE_NAME)) as saved:
            if saved.execute("SELECT count(*) FROM moves").fetchone() == (moves,):
                return
        assert time.monotonic() < deadline, "the moves do not reach the file"
        time.sleep(0.01)


def test_the_one_file_of_a_killed_window_opens_whole_on_another_computer(launch, home, tmp_path):
    twin = launch()
    twin.press("Play")
    boxes = list(twin.rectangles().values())[:3]
    areas = [twin.board.view.rect(box).move(5, -5) for box in boxes]
    drags = [(twin.pixel(area.topleft), twin.pixel(area.bottomright)) for area in areas]
    twin.close()

    with xvfb() as environment, real_game(environment, "play", "tennis") as game:
        game.await_title("Tennis court: 0 found")
        game.xdotool("windowfocus", "--sync", game.window)
        game.take_in()
        for found, (start, end) in enumerate(drags, 1):
            game.xdotool(*game.move(*start), "mousedown", 1, *game.move(*end), "mouseup", 1)
            game.await_title(f"Tennis court: {found} ")
        await_saved(home, moves=3)
        game.process.kill()

    assert [path.name for path in home.glob("*sqlite*")] == [FILE_NAME]
    (tmp_path / "school").mkdir()
    shutil.copy(home / FILE_NAME, tmp_path / "school" / "Anna.sqlite")
    with closing(Driver(tmp_path / "school")) as school:
        school.press("Play")
        assert (list(school.hunt.found), school.notices) == (boxes, "")


def test_the_court_is_cleared_by_corner_drags_across_a_kill_and_a_polite_stop(launch, home):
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
                game.take_in()
                for number in range(first, last):
                    start, end = drags[number]
                    game.xdotool(*game.move(*start), "mousedown", 1, *game.move(*end), "mouseup", 1)
                    game.await_title(f"Tennis court: {number + 1} ")
                if last == 10:
                    await_saved(home, moves=10)
                elif last == 20:
                    game.stop()
                elif last == 31:
                    game.await_title("Tennis court: 31 of 31 found")


def test_a_point_of_a_match_and_its_score_in_the_title(launch):
    # The twin leaves a match waiting, and so knows where its second point stands.
    twin = launch(match_taught=True)
    twin.press("Match", "Ball Machine")
    twin.await_turn()
    twin.hit(wrong_corner(twin.rally))
    twin.await_turn()
    out_at = twin.pixel(twin.board.position(wrong_corner(twin.rally)))
    twin.close()

    with xvfb() as environment, real_game(environment, "match") as game:
        game.await_title("You v Ball Machine: 0-15, 0-0 in games")
        game.xdotool("windowfocus", "--sync", game.window)
        game.take_in()
        game.xdotool("key", "Return")  # it opens paused
        game.take_in()
        game.xdotool(*game.move(*out_at), "click", 1)
        game.await_title("You v Ball Machine: 0-30")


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


def test_a_triple_click_on_leave_does_not_reach_the_menu(launch):
    twin = launch()
    solution = next(button for button in twin.buttons if button.label == "Solution")
    twin.press("Play", "Menu")
    leave = next(button for button in twin.buttons if button.label == "Leave")
    on_both = leave.rect.clip(solution.rect)
    assert on_both
    at = twin.pixel(on_both.center)
    twin.close()

    with xvfb() as environment, real_game(environment, "play") as game:
        game.await_title("Tennis court")
        game.xdotool("windowfocus", "--sync", game.window, "key", "Escape")
        game.take_in()
        game.xdotool(*game.move(*at), "click", "--repeat", 3, "--delay", 80, 1)
        game.await_title("How Many Rectangles")
        time.sleep(1)
        assert game.xdotool("getwindowname", game.window).startswith("How Many")


@needs_window_manager
def test_the_window_comes_back_where_it_was_without_creeping(desktop):
    with real_game(desktop) as game:
        game.await_title("How Many Rectangles")
        game.xdotool("windowsize", game.window, 900, 600, "windowmove", game.window, 100, 50)
        game.catch_up()
        left_at = game.await_geometry(lambda now: now.size == (900, 600) and now.x < 200)
        game.stop()
    for _ in range(2):
        with real_game(desktop) as game:
            game.await_title("How Many Rectangles")
            game.catch_up()
            game.await_geometry(lambda now: now == left_at)
            game.stop()


@needs_window_manager
def test_a_maximised_window_comes_back_so_and_restores_to_its_old_size(desktop):
    def is_maximised(geometry):
        return geometry.w == 1920

    with real_game(desktop) as game:
        game.await_title("How Many Rectangles")
        game.catch_up()
        ordinary = game.await_geometry(lambda now: now.size == (1280, 720))
        game.set_maximised("add")
        game.await_geometry(is_maximised)
        game.catch_up()
        game.minimise()
        game.catch_up()
        game.stop()
    with real_game(desktop) as game:
        game.await_title("How Many Rectangles")
        game.await_geometry(is_maximised)
        game.catch_up()
        game.set_maximised("remove")
        game.await_geometry(lambda now: now == ordinary)
        game.catch_up()
        game.stop()
    with real_game(desktop) as game:
        game.await_title("How Many Rectangles")
        game.catch_up()
        game.await_geometry(lambda now: now == ordinary)


@needs_window_manager
def test_full_screen_by_the_window_manager_is_not_saved_as_the_ordinary_size(desktop):
    with real_game(desktop) as game:
        game.await_title("How Many Rectangles")
        game.catch_up()
        ordinary = game.await_geometry(lambda now: now.size == (1280, 720))
        game.run("wmctrl", "-ir", game.window, "-b", "add,fullscreen")
        game.await_geometry(lambda now: now.size == (1920, 1080))
        game.catch_up()
        game.stop()
    with real_game(desktop) as game:
        game.await_title("How Many Rectangles")
        game.catch_up()
        game.await_geometry(lambda now: now == ordinary)


@pytest.mark.skipif(not find_library("pulse"), reason="needs PulseAudio's client library")
def test_the_game_is_played_while_a_stuck_sound_server_keeps_it_waiting(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")  # a socket's path must be short
    sound = {
        "SDL_AUDIODRIVER": "pulseaudio",
        "PULSE_SERVER": f"unix:{folder}/mute",
        "PULSE_COOKIE": f"{folder}/cookie",
    }
    with socket.socket(socket.AF_UNIX) as server, xvfb() as environment:
        server.bind(f"{folder}/mute")
        server.listen()
        server.settimeout(PATIENCE)
        with real_game(environment | sound) as game, server.accept()[0] as client:
            assert client.recv(1)  # the start of its greeting, which gets no reply
            game.await_title("How Many Rectangles")
            game.xdotool("mousemove", 0, 0, "windowfocus", "--sync", game.window)
            game.take_in()
            game.xdotool("key", "Return")
            game.await_title("Tennis court")
            with pytest.raises(BlockingIOError):  # so it has not given up yet
                while client.recv(65536, socket.MSG_DONTWAIT):
                    pass  # the rest of the greeting, which comes in pieces
            game.stop()

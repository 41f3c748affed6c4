"""Each system's differences, simulated. `.ci/windows` runs all the tests on the Windows build."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import font_source_sans_pro
import pygame
import pytest

from game import app, cli
from game.kit import system
from game.kit.io.sound import Speaker
from game.kit.io.window import fitted
from game.shell import sharing, world


@pytest.fixture
def be(monkeypatch):
    def be(name, **answers):
        for other in ("WINDOWS", "MAC", "LINUX"):
            monkeypatch.setattr(system, other, other == name)
        monkeypatch.setattr(system, "_ask_windows", lambda _, function: answers[function])

    return be


@pytest.mark.parametrize(
    ("desktop", "dpi"),
    [((1920, 1080), 144), ((1280, 720), 96), ((1024, 600), 96), ((1366, 768), 120)],
)
def test_any_window_fits_the_desktop_with_its_frame(be, monkeypatch, desktop, dpi):
    be("WINDOWS", GetDpiForSystem=dpi)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    for wanted in ((800, 540), (1280, 720), (2560, 1440)):
        width, height = (points * dpi / 96 for points in fitted(wanted))
        assert width < desktop[0]
        assert (desktop[1] - height) / 2 >= 40 * dpi / 96  # a title bar above, a taskbar below


def test_without_a_sound_device_windows_never_opens_the_mixer(be, monkeypatch):
    be("WINDOWS", waveOutGetNumDevs=0)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **__: opened.append(True))
    opened, speaker = [], Speaker()
    speaker.start()
    speaker.finish_loading()
    assert not opened


def test_the_screen_may_sleep_and_ctrl_click_is_a_right_click(game):
    assert pygame.display.get_allow_screensaver()
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


def test_time_asleep_is_a_pause(game, monkeypatch):
    game.press("Rush")
    game.find_next(1)
    times = iter([0, 1, 3601])
    monkeypatch.setattr(app, "time", SimpleNamespace(monotonic=lambda: next(times)))
    batches = iter([[], [pygame.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(batches))
    game.context.speaker.start = lambda: None
    game.app.run()
    assert (game.round.clock.elapsed, game.scene.dialog.title) == (1, "Paused")


def test_sheets_go_to_the_real_documents_folder_and_the_data_stays_put(game, monkeypatch, tmp_path):
    monkeypatch.delenv("RECTANGLES_HOME")
    monkeypatch.setattr(world, "user_documents_path", lambda: tmp_path)
    monkeypatch.setattr(pygame.system, "get_pref_path", lambda *names: "/".join(names))
    assert world.real_world()[2:] == (
        Path("/how-many-rectangles"),
        tmp_path / "How Many Rectangles",
    )


@pytest.mark.parametrize("how", ["key", "click"])
def test_a_saved_sheet_is_offered_for_opening(game, monkeypatch, how):
    opened = []
    monkeypatch.setattr(sharing, "open_document", opened.append)
    game.key("ctrl+p")
    game.finish_jobs()
    game.key("ctrl+o") if how == "key" else game.click(game.context.notices._rects[0].center)
    assert opened == [game.home / "exports" / "Tennis court-1.pdf"]


@pytest.fixture
def xdg_open(be, monkeypatch, tmp_path):
    """Puts a shell script in its place."""
    if sys.platform == "win32":
        pytest.skip("needs a shell")
    be("LINUX")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def xdg_open(script):
        (tmp_path / "xdg-open").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "xdg-open").chmod(0o755)

    return xdg_open


@pytest.mark.parametrize(("status", "warned"), [(0, False), (3, True)])
def test_play_goes_on_until_the_launcher_tells_how_it_fared(
    game, xdg_open, tmp_path, status, warned
):
    os.mkfifo(gate := tmp_path / "gate")
    xdg_open(f"read line < '{gate}'; exit {status}")
    game.key("ctrl+p")
    game.finish_jobs()
    game.key("ctrl+o")
    game.press("Play")
    game.finish_jobs()
    assert (game.screen, game.notices) == ("Round", "")
    (launcher,) = game.context.jobs._watched
    gate.write_text("go\n")
    launcher.wait()
    game.wait(0.1)
    assert ("No program here could open it" in game.notices) == warned


@pytest.mark.parametrize("original", ["/opt/lib", None])
def test_the_stand_alone_folder_keeps_its_libraries_from_other_programs(be, monkeypatch, original):
    be("LINUX")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/folder/_internal")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    cli.main(["list"])
    assert os.environ.get("LD_LIBRARY_PATH") == original


@pytest.mark.parametrize(("name", "closed"), [("WINDOWS", True), ("LINUX", False)])
def test_a_closed_pipe_on_windows_is_an_invalid_argument(be, name, closed):
    be(name)
    assert system.is_closed_pipe(OSError(errno.EINVAL, "")) == closed


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\home\a b.sqlite"), "file:////server/home/a%20b.sqlite"),
        (PureWindowsPath(r"C:\Users\x#1"), "file:///C:/Users/x%231"),
        (PurePosixPath("/a/b?"), "file:///a/b%3F"),
    ],
    ids=["network", "drive", "posix"],
)
def test_addresses_for_sqlite(path, uri):
    assert system.sqlite_uri(path) == uri


def test_the_fonts_are_found_under_a_folder_with_brackets(tmp_path):
    source = Path(font_source_sans_pro.__file__).parent
    shutil.copytree(source, tmp_path / "[1]" / source.name, ignore=shutil.ignore_patterns("*.otf"))
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from game.kit.draw.fonts import Weight;"
        "from game.cli import main; assert '[1]' in Weight.BLACK.value; open(Weight.BLACK.value);"
        "sys.exit(main(['worksheet', '-o', sys.argv[1] + '/sheet.pdf']))"
    )
    command = [sys.executable, "-c", script, str(tmp_path / "[1]")]
    assert subprocess.run(command, cwd=Path(__file__).parents[2]).returncode == 0


def test_ctrl_cmd_f_is_left_to_the_menu_of_a_mac(game, be):
    be("MAC")
    game.send(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LMETA | pygame.KMOD_LCTRL)
    assert not game.context.settings.full_screen


@pytest.mark.parametrize(
    ("system_name", "arguments", "status", "shown"),
    [
        ("WINDOWS", ["play", "tenis"], 2, "did you mean tennis?"),
        ("WINDOWS", ["paly"], 2, "invalid choice: 'paly'"),
        ("WINDOWS", ["solve", "tennis"], 0, None),
        ("WINDOWS", ["--help"], 0, None),
        ("LINUX", ["play", "tenis"], 2, None),  # a script that closed its streams must not hang
    ],
)
def test_without_a_console_a_refusal_is_a_message_box(
    be, monkeypatch, system_name, arguments, status, shown
):
    be(system_name)
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: boxes.append(text))
    with redirect_stdout(None), redirect_stderr(None):
        assert cli.main(arguments) == status
    if shown:
        (box,) = boxes
        assert shown in box
    else:
        assert not boxes


def test_a_mac_has_cmd_and_its_own_full_screen_key(game, be):
    be("MAC")
    game.key("f1")
    assert "Cmd+C" in game.words()
    assert "Cmd+F Full screen" in game.words()
    assert not {"Ctrl", "F11"} & set(game.words().replace("+", " ").split())
    game.send(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LMETA)
    assert game.context.settings.full_screen


def test_text_input_is_on_only_in_a_prompt_and_shows_the_composition(launch, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda _: calls.append("place"))
    game = launch()
    game.behind_the_figure("Draw your own")
    game.draw(1, 1, 3, 3)
    game.key("ctrl+s")
    game.send(pygame.TEXTEDITING, text="chouhou")
    game.key("return")  # chooses among the input method's candidates
    assert "chouhou" in game.words()
    game.send(pygame.TEXTINPUT, text="長方")
    game.key("return")
    assert game.context.store.library.names() == {"長方"}
    assert calls == ["stop", "start", "place", "stop"]


def test_the_french_minus_and_the_czech_plus(game):
    game.press("Solution")
    game.send(pygame.KEYDOWN, key=pygame.K_6, scancode=pygame.KSCAN_6, mod=0)
    assert game.scene.playback.speed == 0.5
    game.send(pygame.KEYDOWN, key=pygame.K_1, scancode=pygame.KSCAN_1, mod=0)
    assert game.scene.playback.speed == 1


@pytest.mark.parametrize(
    ("name", "lock", "moved"), [("LINUX", 0, 1), ("LINUX", pygame.KMOD_NUM, 0), ("MAC", 0, 0)]
)
def test_the_keypad_has_arrows_while_num_lock_is_off(game, be, name, lock, moved):
    be(name)
    game.send(pygame.KEYDOWN, key=pygame.K_KP6, mod=lock)
    assert game.scene.focus.index == moved

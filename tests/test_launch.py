"""What a launch to the menu leaves for later. The benchmark times it."""

import subprocess
import sys
from pathlib import Path

from game.play.lessons.course import LESSONS
from game.play.lessons.keys import LESSON_KEYS

HEAVY = (
    "argparse",
    "charset_normalizer",
    "fpdf",
    "PIL",
    "game.commands",
    "game.formats.drawing",
    "game.formats.picture",
    "game.formats.table",
    "game.formats.worksheet",
    "game.play.lessons.steps",
)
ONE_FRAME = """
import sys
from game.app import App
from game.cli import main

App.run = lambda app: 0 if app.step([], 0) else 1
assert main([]) == 0
print(*sys.modules)
"""


def test_the_menu_loads_no_reader_lesson_or_other_scene(game):
    game.press("Play")
    game.find_next(2)  # the menu counts these
    game.session.mark_done("join")
    game.close()
    command = [sys.executable, "-c", ONE_FRAME]
    loaded = subprocess.check_output(command, cwd=Path(__file__).parent.parent, text=True).split()
    assert [name for name in loaded if name.startswith(HEAVY)] == []
    assert {name.split(".")[2] for name in loaded if name.startswith("game.scenes.")} == {"menu"}


def test_the_menu_counts_the_very_lessons_of_the_course():
    assert tuple(lesson.key for lesson in LESSONS) == LESSON_KEYS

"""`A - B` is a line where it leads to a corner, and text elsewhere."""

from random import Random

import pytest

from game.formats.text import read_text
from game.puzzle import count_rectangles
from tests import oracle
from tests.formats.test_damage import random_figure

DRAWINGS = {
    "one box": ("A - B\n|   |\nC - D", 1),
    "points on a side": ("A - B - C - D\n|           |\nE - F - G - H", 1),
    "mixed lengths": ("A -- B - C - D -- E\n|                 |\nF-----------------G", 1),
    "between marks": ("+--A - B--+\n|         |\n+---------+", 1),
    "long labels": ("10 - 11 - 12\n|    |    |\nA' - B' - C'", 3),
    "numbers": ("1 - 2 - 3 - 4\n|   |   |   |\n5 - 6 - 7 - 8", 6),
    "signs": ("* - * - *\n|   |   |\n* - * - *", 3),
    "typeset dashes": ("A – B\n|   |\nC — D", 1),
    "dotted sides": ("A - B   E - F\n:   :   |   |\nC - D   G - H", 2),
    "rows that touch": ("A - B\nC - D\nE - F\n|   |\nG - H", 6),
    "a timetable": ("+-------+\n| 1 - 2 |\n| 3 - 4 |\n+-------+", 1),
    "a title": ("1 - 2\n+---+\n|   |\n+---+", 1),
    "a key": ("A - B\n|   |\nC - D\n\nA - top\nC - end", 1),
}


@pytest.mark.parametrize(("text", "expected"), DRAWINGS.values(), ids=list(DRAWINGS))
def test_drawings(text, expected):
    figure, warnings = read_text(text)
    assert (count_rectangles(figure), warnings) == (expected, ())


@pytest.mark.parametrize("labels", ["ABCDEFGHIJKL", "o", "123456789"])
def test_random_boards_agree_with_the_oracle(labels):
    random = Random(labels)
    for _ in range(100):
        segments = random_figure(random)
        rows = [[" "] * 17 for _ in range(9)]
        for x, y, kind in sorted(oracle.unit_edges(segments)):
            dx, dy = (2, 0) if kind == "-" else (0, 1)
            for n, character in enumerate([random.choice(labels), kind, random.choice(labels)]):
                rows[2 * y + n * dy][4 * x + n * dx] = character
        text = "\n".join(map("".join, rows))
        assert count_rectangles(read_text(text).figure) == len(oracle.boxes(segments)), "\n" + text

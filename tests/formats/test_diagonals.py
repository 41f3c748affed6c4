"""A drawing is refused just when its diagonals close a tilted rectangle."""

import re
from itertools import product
from math import comb
from random import Random

import pytest

from game.formats.reading import FigureError
from game.formats.text import read_text
from game.puzzle import count_rectangles

SLASHES = {"/": [-1], "\\": [1], "╳": [-1, 1], " ": []}  # which way y goes as x grows


def tilted_rectangles(steps):
    """By brute force: each as its four sides. A step is (x, y, dy), to (x + 1, y + dy)."""

    def side(x, y, dy, length):
        return {(x + n, y + n * dy, dy) for n in range(length)}

    found = []
    for (x, y), up, down in product({step[:2] for step in steps}, range(1, 9), range(1, 9)):
        sides = [
            side(x, y, -1, up),
            side(x, y, 1, down),
            side(x + up, y - up, 1, down),
            side(x + down, y + down, -1, up),
        ]
        if all(each <= steps for each in sides):
            found.append(sides)
    return found


def steps_across(column, row, slash):
    """A cell is two steps wide, so that diagonals can meet at its centre."""
    x, y = 2 * column + 1, 2 * row + 1
    return {step for dy in SLASHES[slash] for step in [(x - 1, y - dy, dy), (x, y, dy)]}


def grid_of(cells, widths):
    rule = "+" + "".join("-" * width + "+" for width in widths)
    lines = [rule]
    for row in cells:
        lines += ["|" + "".join(f"{c:^{w}}|" for c, w in zip(row, widths, strict=True)), rule]
    return lines


def outcome(text):
    """The upright count, and the places named if it is refused."""
    try:
        figure, warnings = read_text(text)
    except FigureError as refusal:
        assert "could close a tilted rectangle" in refusal.cause
        places = re.findall(r"line (\d+) column (\d+)", refusal.cause)
        return int(refusal.cause.split()[-1]), [(int(a), int(b)) for a, b in places]
    assert warnings == ()
    return count_rectangles(figure), []


def test_slashes_in_the_cells_of_a_grid_agree_with_brute_force():
    random, refused = Random(0), 0
    for _ in range(250):
        columns, rows = random.randint(1, 4), random.randint(1, 4)
        cells = [random.choices("/\\╳ ", [4, 4, 1, 2], k=columns) for _ in range(rows)]
        lines = grid_of(cells, random.choices([1, 3, 4, 9], k=columns))
        steps = {
            step
            for column, row in product(range(columns), range(rows))
            for step in steps_across(column, row, cells[row][column])
        }
        tilted = tilted_rectangles(steps)
        count, places = outcome(text := "\n".join(lines))
        assert count == comb(columns + 1, 2) * comb(rows + 1, 2)
        assert len(places) == (4 if tilted else 0), "\n" + text
        assert all(lines[line - 1][column - 1] in "/\\╳" for line, column in places)
        refused += bool(tilted)
    assert 20 < refused < 230


@pytest.mark.parametrize("slope", [1, 2, 3])
def test_long_diagonals_in_one_box_agree_with_brute_force(slope):
    random, refused = Random(slope), 0
    for _ in range(80):
        cells = [random.choices("/\\ ", [3, 3, 1], k=4) for _ in range(4)]
        canvas = [[" "] * (16 * slope + 1) for _ in range(17)]
        steps = set()
        for column, row in product(range(4), repeat=2):
            slash = cells[row][column]
            steps |= steps_across(column, row, slash)
            for dy, n in product(SLASHES[slash], (-1, 0, 1)):
                canvas[4 * row + 2 + n * dy][slope * (4 * column + 2 + n)] = slash
        rule = "+" + "-" * len(canvas[0]) + "+"
        text = "\n".join([rule, *(f"|{''.join(row)}|" for row in canvas), rule])
        count, places = outcome(text)
        assert (count, bool(places)) == (1, bool(tilted_rectangles(steps))), "\n" + text
        refused += bool(places)
    assert 10 < refused < 70


BOX = "+--+\n|  |\n+--+\n"
TILTED = {
    "in one box": ("+------+\n|  /\\  |\n| /  \\ |\n| \\  / |\n|  \\/  |\n+------+", 1),
    "under the figure": (BOX + "  +\n / \\\n+   +\n \\ /\n  +", 1),
    "with lettered corners": (BOX + "\n  A\n / \\\nB   C\n \\ /\n  D", 1),
    "between posts": ("+---+---+\n| /   \\ |\n+   +   +\n| \\   / |\n+---+---+", 1),
    "across a wall": ("+---+\n|/ \\|\n+---+\n|\\ /|\n+---+", 3),
    "one side walled in": ("+---+---+\n| / | \\ |\n+---+   |\n| \\   / |\n+-------+", 2),
    "two crosses": ("+---+---+\n|\\ /|\\ /|\n| X | X |\n|/ \\|/ \\|\n+---+---+", 3),
    "underscores": (" _ _\n|/|\\|\n|\\|/|\n ‾ ‾", 3),
    "box drawing": ("┌─┬─┐\n│╱│╲│\n├─┼─┤\n│╲│╱│\n└─┴─┘", 9),
    "beside labels": ("+--+--+\n|a/|\\b|\n+--+--+\n|c\\|/d|\n+--+--+", 9),
    "with tabs": ("\t+-+-+\n\t|/|\\|\n\t+-+-+\n        |\\|/|\n\t+-+-+", 9),
}
HARMLESS = {
    "one long diagonal": ("+---+\n|\\  |\n| \\ |\n|  \\|\n+---+", 1),
    "an envelope": ("+---+\n|\\ /|\n| X |\n|/ \\|\n+---+", 1),
    "a roof": ("  /\\\n /  \\\n+----+\n|    |\n+----+", 1),
    "labels": ("\n".join(grid_of([["I/O", "a\\b"], ["c\\d", "1/2"]], [3, 3])), 9),
    "noughts and crosses": ("\n".join(grid_of(["XXO", "XXO"], [3, 3, 3])), 18),
    "round corners": ("/--\\\n\\--/", 1),
    "in a comment": ("// +--+ \\\n// |  | \\\n// +--+ \\", 1),
}


@pytest.mark.parametrize(("text", "upright"), TILTED.values(), ids=list(TILTED))
def test_a_tilted_rectangle_is_refused_with_the_upright_count(text, upright):
    count, places = outcome(text)
    assert (count, len(places)) == (upright, 4)


@pytest.mark.parametrize(("text", "expected"), HARMLESS.values(), ids=list(HARMLESS))
def test_harmless_slashes_keep_the_count(text, expected):
    assert outcome(text) == (expected, [])


def test_the_refusal_names_a_slash_on_each_side():
    lines = grid_of(["\\/\\", "/\\/"], [3, 3, 3])
    assert outcome("\n".join(["Title", *lines])) == (18, [(3, 7), (3, 11), (5, 7), (5, 11)])


def test_the_slashes_that_are_checked_have_a_limit():
    with pytest.raises(FigureError, match="too many slashes; the limit is 5,000"):
        read_text(BOX + "/\\" * 2501)

"""Random figures, decorated or damaged: the count is right, or the reader speaks up."""

from random import Random

import pytest

from game.formats.reading import FigureError
from game.formats.text import read_text
from game.puzzle import count_rectangles
from tests import oracle
from tests.shapes import frame

ROUNDS = 60
WIDE, TALL = 6, 3  # characters to a unit


def random_figure(random):
    def box():
        (x1, x2), (y1, y2) = (sorted(random.sample(range(5), 2)) for _ in "xy")
        return frame(x1, y1, x2, y2)

    return [side for _ in range(random.randint(1, 4)) for side in box()]


def drawn(segments, corner):
    cells = {}
    for x, y, kind in sorted(oracle.unit_edges(segments)):
        for n in range((WIDE if kind == "-" else TALL) + 1):
            at = (WIDE * x + n, TALL * y) if kind == "-" else (WIDE * x, TALL * y + n)
            cells[at] = kind if cells.get(at, kind) == kind else "+"
    rows = ("".join(cells.get((x, y), " ") for x in range(5 * WIDE)) for y in range(5 * TALL))
    return [row.replace("+", corner).rstrip() for row in rows]


def written(rows, x, y, text):
    row = rows[y].ljust(x)
    return [*rows[:y], row[:x] + text + row[x + len(text) :], *rows[y + 1 :]]


def place_of(random, rows, text):
    return random.choice(
        [(x, y) for y, row in enumerate(rows) for x in range(len(row)) if row.startswith(text, x)]
    )


def with_row(random, rows, change):
    _, y = place_of(random, rows, random.choice("|-"))
    return [*rows[:y], *change(rows[y]), *rows[y + 1 :]]


def labelled(random, rows):
    for _ in range(4):
        x, y = WIDE * random.randrange(4) + 2, TALL * random.randrange(4) + 1
        rows = written(rows, x, y, random.choice(["A", "12", "a-b", "x_y", "(c)", "n:1", "?", "*"]))
    return rows


DECORATIONS = {
    "labels": labelled,
    "title": lambda _, rows: ["Puzzle 7: how many? (5-10 min.)", *rows, "Thanks, Jo"],
    "fence": lambda _, rows: ["```", *rows, "```"],
    "prefix": lambda r, rows: [p + row for p in [r.choice(["> ", "# ", " * "])] for row in rows],
    "dotted side": lambda r, rows: written(rows, *place_of(r, rows, "|"), ":"),
}
DRAWING_DAMAGE = {
    "sign on a side": lambda r, rows: written(rows, *place_of(r, rows, "|"), r.choice("!Iv^#/)x")),
    "word on a side": lambda r, rows: written(rows, *place_of(r, rows, "|"), "hall"),
    "sign on a line": lambda r, rows: written(rows, *place_of(r, rows, "-"), r.choice("~><._*x")),
    "title on a line": lambda r, rows: written(rows, *place_of(r, rows, "-----"), "-'a' "),
    "shifted row": lambda r, rows: with_row(r, rows, lambda row: [" " * r.randint(1, 4) + row]),
    "collapsed row": lambda r, rows: with_row(r, rows, lambda row: [row.replace("  ", " ", 2)]),
    "blank row": lambda r, rows: with_row(r, rows, lambda row: [row, ""]),
    "stray row": lambda r, rows: with_row(r, rows, lambda row: [row, "Page 2"]),
    "added in a diff": lambda _, rows: ["+" + row for row in rows],
    "tildes": lambda r, rows: with_row(r, rows, lambda row: [row.replace("-", "~")]),
}


def rows_of(pattern, segments):
    return [pattern.format(*segment) for segment in segments]


def paths(pattern, segments):
    boxes = (
        (min(xs), min(ys), max(xs), max(ys))
        for n in range(0, len(segments), 4)
        for xs, ys in [([s[axis] for s in segments[n : n + 4]] for axis in (0, 1))]
    )
    return rows_of(pattern, boxes)


def first_apart(pattern):
    return lambda s: rows_of(pattern, s[:1]) + rows_of("{},{},{},{}", s[1:])


TABLE_FORMS = {
    "closed paths": lambda s: paths("({0},{1})--({2},{1})--({2},{3})--({0},{3})--cycle", s),
    "corner lists": lambda s: paths("[[{0},{1}],[{2},{1}],[{2},{3}],[{0},{3}]]", s),
    "polygons": lambda s: paths("POLYGON(({0} {1}, {2} {1}, {2} {3}, {0} {3}, {0} {1}))", s),
    "svg paths": lambda s: paths("M {0} {1} H {2} V {3} H {0} Z", s),
    "tight svg paths": lambda s: paths("M{0},{1} H{2} V{3} H{0} Z", s),
    "x and z": lambda s: ["X1;Y1;Z1;X2;Y2;Z2", *rows_of("{};0;{};{};0;{}", s)],
    "one line": lambda s: [" ".join(rows_of("x1={} y1={} x2={} y2={}", s))],
    "first in words": first_apart("so I drew x {} and y {} over to x {} and y {}"),
    "first with units": first_apart("{}cm {}cm {}cm {}cm"),
    "first as a path": first_apart("M{},{}L{},{}"),
}


def outcome(rows, segments):
    try:
        figure, warnings = read_text("\n".join(rows))
    except FigureError:
        return "reported"
    if warnings:
        return "reported"
    return "right" if count_rectangles(figure) == len(oracle.boxes(segments)) else "wrong"


@pytest.mark.parametrize("name", [*DECORATIONS, *DRAWING_DAMAGE])
def test_drawings(name):
    random = Random(name)
    allowed = {"right"} if name in DECORATIONS else {"right", "reported"}
    for _ in range(ROUNDS):
        segments = random_figure(random)
        rows = drawn(segments, random.choice("++o*"))
        rows = (DECORATIONS | DRAWING_DAMAGE)[name](random, rows)
        assert outcome(rows, segments) in allowed, "\n" + "\n".join(rows)


@pytest.mark.parametrize("name", TABLE_FORMS)
def test_tables(name):
    random = Random(name)
    for _ in range(ROUNDS):
        segments = random_figure(random)
        rows = TABLE_FORMS[name](segments)
        assert outcome(rows, segments) != "wrong", "\n" + "\n".join(rows)

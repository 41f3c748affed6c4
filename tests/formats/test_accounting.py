"""Whatever could change the count is used, or reported with its place."""

import tracemalloc
from pathlib import Path
from random import Random

import pytest

from game.formats import code
from game.formats.reading import Drawing, FigureError
from game.formats.text import read_text
from game.puzzle import Figure, count_rectangles
from tests.shapes import frame

BOX = "+----+\n|    |\n+----+\n"
FRAME = "0,0,6,0\n0,2,6,2\n0,0,0,2\n6,0,6,2\n"
ONE = code.encode(Figure(frame(0, 0, 6, 2)))
OTHER = code.encode(Figure([*frame(0, 0, 6, 2), (1, 0, 1, 2)]))
SIDES = [(0, 0, 6, 0), (0, 2, 6, 2), (0, 0, 0, 2), (6, 0, 6, 2)]


def sides(pattern, between="\n"):
    return between.join(pattern.format(*side) for side in SIDES)


QUIET = {
    "posts": ("o--o--o\n|     |\no  o  o\n|     |\no--o--o", 1),
    "posts on three walls": ("P--Q--R\n|  |  |\nS  T  U\n|  |  |\nV--W--X", 3),
    "stacked slanted": ("/---\\\n| a |\n\\---/\n/---\\\n| b |\n\\---/\n/---\\\n|   |\n\\---/", 3),
    "stacked dotted": (".---.\n|   |\n'---'\n.---.\n|   |\n'---'", 2),
    "round on square": (".---.\n|   |\n'---'\n+---+\n|   |\n+---+", 2),
    "square on round": ("+---+\n|   |\n+---+\n/---\\\n|   |\n\\---/", 2),
    "dotted sides": ("+==+==+\n:  :  :\n:  :  :\n+==+==+", 3),
    "dotted and round": ("/-----\\\n:cBLU :\n\\-----/", 1),
    "colons in labels": ("+-------+\n| a : 1 |\n| b : 2 |\n| c : 3 |\n+-------+", 1),
    "calls as titles": ('┌─sum(a, b)─┬─"id"─┐\n│         3 │    1 │\n└───────────┴──────┘', 3),
    "title at the corner": ("╭Log (2/3)──╮\n│           │\n╰───────────╯", 1),
    "bracketed title": ("+--[ Set-up! ]--+\n|               |\n+---------------+", 1),
    "title between boxes": (f"{BOX}Second one\n{BOX}", 2),
    "label under a mark": ("+--+--+\n|  |  |\n+--+--+\n|  A  |\n+--+--+\n|  |  |\n+--+--+", 10),
    "arrow": ("+--+     +--+\n|  | --> |  |\n+--+     +--+", 2),
    "shading": ("+----+\n|####|\n|####|\n|####|\n+----+", 1),
    "dashes in labels": ("+--------+\n| a -- b |\n| -5 ... |\n| __x__  |\n+--------+", 1),
    "underlined title": (f"Plan\n______\n{BOX}", 1),
    "banner": ("########\n# +--+\n# |  |\n# +--+\n########", 1),
    "dimension arrow": (f"{BOX}<---->\n  4 m", 1),
    "dotted underscores": ("._._.\n|_|_|", 3),
    "commented, without marks": ("# -----\n# |   |\n# -----", 1),
    "door": ("+--+--+\n|  |  |\n|     |\n|  |  |\n+--+--+", 1),
    "underscore maze": (" _____\n| | | |\n|   | |\n|_|_|_|", 3),
    "drawing and its code": (BOX + code.encode(read_text(BOX).figure), 1),
    "the same code twice": (f"{ONE}\n> {ONE.lower()}", 1),
    "table and its code": (f"# {ONE}\n{FRAME}", 1),
    "path": ("draw((0,0)--(6,0)--(6,2)--(0,2)--cycle);\ndraw((1,0)--(1,2));", 3),
    "tikz": ("\\draw[thick] (0,0) -- (6,0) -- (6,2) -- (0,2) -- cycle;", 1),
    "arrows": ("(0,0) -> (6,0) -> (6,2) -> (0,2) -> (0,0)", 1),
    "two paths in a row": ("(0,0)--(6,0)--(6,2), (6,2)--(0,2)--(0,0)", 1),
    "linked pairs": (sides("({},{})-({},{})", ", "), 1),
    "elements in a row": (sides('<line x1="{}" y1="{}" x2="{}" y2="{}"/>', ""), 1),
    "level Z": ("x1,y1,z1,x2,y2,z2\n" + sides("{},{},2.50,{},{},2.5"), 1),
    "widths": ("id,x1,y1,x2,y2,width,length,angle,bulge\n" + sides("9,{},{},{},{},2,6,90,0"), 1),
    "sizes in a title": ("Shed 6 x 2 m, scale 1:50, sheet 2 of 3, 4.5.2026\n" + FRAME, 1),
    "ruled table": ("+--+--+\n|x1|y1|x2|y2|\n+--+--+\n" + sides("|{}|{}|{}|{}|") + "\n+--+--+", 1),
}


@pytest.mark.parametrize(("text", "expected"), QUIET.values(), ids=list(QUIET))
def test_read_in_full(text, expected):
    figure, warnings = read_text(text)
    assert (count_rectangles(figure), warnings) == (expected, ())


REPORTED = {
    "tildes": ("+~~~~+\n|    |\n+----+", "line 1, column 2"),
    "dots": ("+------+\n|      |\n+......+", "line 3, column 2"),
    "dashed": ("+- - -+\n|     |\n+-----+", "line 1, column 3"),
    "exclamation marks": ("+----+\n|    !\n+----+", "line 2, column 6"),
    "letter for a bar": ("+--+--+\n|  I  |\n+--+--+", "line 2, column 4"),
    "overflowing label": ("+----+\n|    |\n| kitchen\n|    |\n+----+", "line 3, column 6"),
    "title at a plus": ("+Notes--+\n|       |\n+-------+", "line 1, column 2"),
    "title in tees": ("┌──┤ Hi ├──┐\n│          │\n└──────────┘", "line 1, column 5"),
    "title for a top": ("+ Notes +\n|       |\n+-------+", "line 1, column 2"),
    "spaced corners": (f"{BOX}\n+ -- +\n|    |\n+----+", "line 5, column 2"),
    "full-width bar": ("+--+\n|  ｜\n+--+", "line 2, column 4"),
    "arrowhead": ("+-->--+\n|     |\n+-----+", "line 1, column 4"),
    "arrowhead on a side": ("+--+\n|  |\n|  v\n+--+", "line 3, column 4"),
    "odd corner": ("@----+\n|    |\n+----+", "line 1, column 2"),
    "blank row": ("+--+\n|  |\n\n|  |\n+--+", "line 3, column 1"),
    "two styles": (f"{BOX}\n ___\n|___|", "line 6, column 1"),
    "box of stars": (f"{BOX}\n*****\n*   *\n*****", "line 5, column 2"),
    "matchsticks": (" --\n|  |\n\n|  |\n --", "line 3, column 1"),
    "matchsticks in a row": (" == == ==\n|        |\n == == ==", "line 1, column 4"),
    "added in a diff": ("++--+\n+|  |\n++--+", "line 2, column 1"),
    "changed in a diff": ("  +---+\n- |   |\n+ |   |\n  +---+", "line 2"),
    "table in a diff": (" 0,0,6,0\n-0,2,6,2\n+0,3,6,3", "line 2"),
    "second code": (f"{ONE}\n{OTHER}", "line 2: passed over the code"),
    "codes in a chat": (f"\nAl: {ONE}\nBo: mine is {OTHER}!", "line 3: passed over the code"),
    "damaged second code": (f"{ONE} or {OTHER[:-1]}", "line 1: passed over the code"),
    "code under a drawing": (BOX + OTHER, "line 4: passed over the code"),
    "code over a table": (f"{OTHER}\n{FRAME}", "line 1: passed over the code"),
    "segment under a code": (f"{ONE}\n7 0 7 2", "line 2: passed over the segment"),
    "segment under a drawing": (BOX + "1,0,1,2", "line 4: passed over the segment"),
    "drawing over a table": (BOX + FRAME, "line 1: passed over a drawing"),
    "plan in X and Z": (
        "x1,y1,z1,x2,y2,z2\n" + sides("{},0,{},{},0,{}"),
        'line 3: passed over "2"',
    ),
    "third point": ("x1,y1,x2,y2,x3,y3\n0,0,6,0,,\n0,0,0,2,6,2", 'line 3: passed over "6"'),
    "side by side": ("x1,y1,x2,y2,x1,y1,x2,y2\n0,0,6,0,0,2,6,2", "line 2: passed over"),
    "arc": ("x1,y1,x2,y2,bulge\n0,0,6,0,0\n0,2,6,2,0.5", 'line 3: passed over "0.5"'),
    "keyed Z": ('{"x1":0,"y1":0,"z1":3,"x2":6,"y2":0,"z2":3}', "line 1"),
    "corners without links": ("[(0,0), (6,0), (6,2), (0,2)]", "line 1"),
    "relative step": (FRAME + "\\draw (1,0) -- ++(1,2);", "line 5"),
    "path over two rows": ("(0,0) -- (6,0)\n-- (6,2) -- (0,2)", "line 2"),
    "svg steps": (FRAME + "M 0 0 L 6 0 V2 H0 Z", "line 5"),
    "svg path first": ("M0 0H6V2H0Z\n" + FRAME, "line 1: passed over"),
    "svg box first": ('<rect width="3" height="1"/>\n' + FRAME, "line 1: passed over"),
    "moved": (FRAME + '<line x1="0" y1="0" x2="0" y2="2" transform="translate(3)"/>', "line 5"),
    "in words": ("Start with x 3 y 0 up to x 3 y 2, then\n" + FRAME, "line 1: passed over"),
    "above the header": ("wall from (3,0) upward\nx1,y1,x2,y2\n" + FRAME, "line 1: passed over"),
}


@pytest.mark.parametrize(("text", "place"), REPORTED.values(), ids=list(REPORTED))
def test_reported_with_its_place(text, place):
    assert any(warning.startswith(place) for warning in read_text(text).warnings)


def test_built_in_figures_are_quiet():
    for path in (Path(__file__).parents[2] / "assets" / "figures").iterdir():
        assert read_text(path.read_text(encoding="utf-8")).warnings == (), path.name


def test_a_drawing_stays_one_when_it_is_warned_of():
    assert isinstance(read_text(BOX + OTHER), Drawing)


def test_the_first_of_two_codes_is_read():
    assert code.read_code(f"{OTHER} {ONE}").figure == code.decode(OTHER).figure


@pytest.mark.parametrize("lines", [150, 2000])
def test_unlike_fractions_are_refused_a_code_in_little_memory(lines):
    random = Random(0)
    heights = (f"{random.getrandbits(130)}/{random.getrandbits(130)}" for _ in range(lines))
    figure = read_text("".join(f"0,{y},1,{y}\n" for y in heights)).figure
    tracemalloc.start()
    with pytest.raises(FigureError, match="too large for a code"):
        code.encode(figure)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000

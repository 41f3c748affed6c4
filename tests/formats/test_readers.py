import json
import tracemalloc
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.decoding import decode
from game.formats.reading import MAX_BYTES, FigureError
from game.formats.table.segments import write_table
from game.formats.text import read_text
from game.puzzle import Figure, count_rectangles
from game.puzzle.squares import in_cells
from tests import oracle
from tests.shapes import frame

COURT = """\
A-----------B-----------C
|           |           |
D-----E-----F-----G-----H
|     |     |     |     |
|     I-----J-----K     |
|     |     |     |     |
L-----M-----N-----O-----P
|           |           |
Q-----------R-----------S
"""
PLUS_COURT = "".join("+" if c.isalpha() else c for c in COURT)
DOMINO = [(0, 0, 4.5, 0), (0, -2, 4.5, -2), (0, 0, 0, -2), (1.5, -2, 1.5, 0), (4.5, -2, 4.5, 0)]


def count(text):
    return count_rectangles(read_text(text).figure)


def rows(pattern, decimal="."):
    lines = (pattern.format(*(str(n).replace(".", decimal) for n in row)) for row in DOMINO)
    return "\n".join(lines)


def prefixed(prefix, text):
    return "".join(prefix + line for line in text.splitlines(keepends=True))


DRAWINGS = {
    "lettered": (COURT, 31),
    "plus": (PLUS_COURT, 31),
    "equals": (PLUS_COURT.replace("-", "="), 31),
    "titled": ("Year-5 C++ puzzle | 2 + 2\n=========\n\n" + PLUS_COURT + "-- by 5b", 31),
    "numbered columns": ("1     2     3     4\n" + PLUS_COURT, 31),
    "fenced": (f"```text\n{PLUS_COURT}```", 31),
    **{f"after {p!r}": (prefixed(p, COURT), 31) for p in ("> ", "# ", "// ", " * ", "-- ", "\t")},
    "no-break spaces": (PLUS_COURT.replace(" ", "\u00a0"), 31),
    "tabs of 8": ("+-------+-------+\n|\t|\t|\n+-------+-------+", 3),
    "tabs of 4": ("+---+---+\n|\t|\t|\n+---+---+", 3),
    "labels": ("+-----+-----+\n| a-b | x_y |\n+-----+-----+", 3),
    "number labels": ("+-+-+-+-+\n|1|2|3|4|\n+-+-+-+-+\n|5|6|7|8|\n+-+-+-+-+", 30),
    "wide labels": ("+----+----+\n|日本|中国|\n+----+----+", 3),
    "combining accents": ("+-+-+\n|e\u0301| |\n+-+-+", 3),
    "light": ("┌─┬─┐\n│ │ │\n└─┴─┘", 3),
    "heavy": ("┏━┳━┓\n┣━╋━┫\n┗━┻━┛", 9),
    "double and round": ("╔═╤═╗ ╭╮\n╚═╧═╝ ╰╯", 4),
    "underscores": (" _ _\n|_|_|\n|_|_|", 9),
    "long underscores": ("_______\n|  |  |\n|__|__|", 3),
    "open underscores": (" _\n|_|_\n|_| |", 3),
    "no corner marks": ("-------\n|  |  |\n-------", 3),
    "blank corners": (" -- --\n|  |  |\n -- --", 3),
    "bars through dashes": ("|--|--|\n|  |  |\n|--|--|", 3),
    "flat lettered": ("A--B\nC--D", 1),
    "named midpoint": ("A--M--B\n|     |\nC-----D", 1),
    "round corners": (".---+---.\n|   |   |\n+---+---+\n|   |   |\n'---+---'", 9),
    "slanted corners": ("/--+--\\\n|  |  |\n\\--+--/", 3),
    "star corners": ("*---+---*\n|   |   |\n*---+---*", 3),
    "long labels": ("7---8---9\n|   |   |\n10--11--12\n|   |   |\nA'--B'--C'", 9),
    "overlines": ("|‾‾‾|‾‾‾|\n|___|___|", 3),
    "ranges as labels": ("+-----+\n| 1-2 |\n| 3-4 |\n+-----+", 1),
    **{
        f"first row after {lead!r}": (lead + COURT, 31)
        for lead in ("How many? ", "25/12/2026, 10:31 - Anna: ", 'GRID = r"""', "```", '"', "<pre>")
    },
    "first row after words, with marks": ("Try this: " + PLUS_COURT, 31),
    "a label beside a step": ("up  +---+\n    |   |\n+---+---+\n|   |   |\n+---+---+", 5),
    "lengths on a line": (
        "+-- 10 --+-- 4.5 m --+\n|        |           |\n+--------+-----------+",
        3,
    ),
    "title in the border": ("┌─ Dining room ─┬─┐\n│               │ │\n└───────────────┴─┘", 3),
    "words between boxes": ("+-+ and then +-+\n| |          | |\n+-+ and then +-+", 2),
    "spaced letters": ("A --- B --- C\n|     |     |\nD --- E --- F", 3),
    "bracketed letters": ("(A)--(B)--(C)\n |    |    |\n[D]--[E]--[F]", 3),
    "colons": (".---.---.\n|   |   |\n:---+---:\n|   |   |\n'---'---'", 9),
    "tiny": ("++\n++", 1),
    "gap": ("+- -+\n|   |\n+---+", 0),
}


@pytest.mark.parametrize(("text", "expected"), DRAWINGS.values(), ids=list(DRAWINGS))
def test_drawings(text, expected):
    assert count(text) == expected
    assert read_text(text).warnings == ()


def test_a_row_is_as_tall_as_two_columns_are_wide():
    assert read_text("title\n\n   +---+\n   |   |\n   +---+").figure.box == (0, 0, 4, 4)


def test_a_touch_without_a_mark_is_unjoined_and_warned_of():
    figure, warnings = read_text("+---+\n| | |\n+-+-+")
    assert count_rectangles(figure) == 1
    assert warnings[0].startswith("line 1, column 3: lines touch")
    assert warnings[0].endswith("joined, the count is 3")


def test_a_touch_that_changes_no_count_is_not_warned_of():
    assert read_text("+---+\n| | |\n| + |\n|   |\n+---+").warnings == ()


def test_a_broken_line_is_warned_of_with_the_count_that_it_would_give():
    assert read_text("+-+-+\n| ! |\n+-+-+").warnings[0].endswith("the count is 3")


@pytest.mark.parametrize(("dashes", "squares"), [(1, 1), (3, 1), (5, 1), (8, 0)])
def test_a_lone_typed_box_is_a_square_only_if_it_looks_like_one(dashes, squares):
    rule, walls = f"+{'-' * dashes}+", f"|{' ' * dashes}|"
    figure = in_cells(read_text(f"{rule}\n{walls}\n{rule}").figure)
    assert count_rectangles(figure, squares=True) == squares


def test_an_svg_is_refused_whatever_it_opens_with():
    text = f'<?xml version="1.0"?>\n<!-- {"0 0 4 0 " * 99} -->\n<svg>\n0 0 4 0\n</svg>'
    with pytest.raises(FigureError, match="kind of picture is not read"):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("+---+\n|    |\n+---+", "line 2, column 6: this line is out of step"),
        ("+---+\n| Hall |\n+---+", "line 2, column 8: this line is out of step"),
        ("_ _\n|_|_|\n|_|_|", "line 1, column 1: this row seems to have lost"),
        ("_______\n|   |   |\n|___|___|", "line 1, column 1: this row seems to have lost"),
        ("+---+\n|___|\n|   |\n+---+", "line 2, column 1: lines touch"),
        (
            "+---+---+\n    |   |   |\n    +---+---+",
            "line 1, column 1: this row seems to have lost",
        ),
    ],
)
def test_doubtful_drawings_are_warned_of(text, warning):
    assert warning in read_text(text).warnings[0]


TABLES = {
    "commas": rows("{},{},{},{}"),
    "spaces": rows("  {}   {} {} {} "),
    "tabs": rows("{}\t{}\t{}\t{}", ","),
    "semicolons": "Titel;;;\nX1;Y1;X2;Y2\n;;;\n" + rows("{};{};{};{};", ","),
    "spaces and decimal commas": rows("{} {} {} {}", ","),
    "commas and decimal commas": rows("{}, {}, {}, {}", ","),
    "quoted decimal commas": rows('"{}","{}","{}","{}"', ","),
    "one quoted cell": rows('"{},{},{},{}"'),
    "points": rows("({}, {}) -> ({}, {})"),
    "bare points": rows("{},{} {},{}"),
    "tuples": "segments = [\n" + rows("    ({}, {}, {}, {}),") + "\n]",
    "json": json.dumps(DOMINO),
    "empty brackets": json.dumps(DOMINO)[:-1] + ", [], {}]",
    "indented json": json.dumps(DOMINO, indent=2),
    "json objects": json.dumps(
        [dict(zip(("x1", "y1", "x2", "y2"), r, strict=True)) for r in DOMINO]
    ),
    "reordered": "x1,x2,y1,y2\n" + rows("{0},{2},{1},{3}"),
    "reordered in a comment": "# x1 x2 y1 y2\n" + rows("{0} {2} {1} {3}"),
    "named ends": "Start X (m),End X (m),Start Y (m),End Y (m)\n" + rows("{0},{2},{1},{3}"),
    "extra columns": ",name,x1,y1,x2,y2,width\n" + rows("7,a line,{},{},{},{},2"),
    "markdown": "| x1 | y1 | x2 | y2 |\n|---|---|---|---|\n" + rows("| {} | {} | {} | {} |"),
    "labelled rows": rows("{} {} {} {} the next line along"),
    "numbered rows": rows("Line 1: ({}, {}) to ({}, {})"),
    "listed rows": rows("1. ({},{}) to ({},{})"),
    "listed numbers": rows("1. {}, {}, {}, {}"),
    "listed and spaced": rows("12. {} {} {} {}"),
    "trailing points": "0. 0. 4.5 0.\n" + rows("{} {} {} {}"),
    "unheaded index": "  x1 x2 y1 y2\n"
    + "".join(f"{n} {a} {c} {b} {d}\n" for n, (a, b, c, d) in enumerate(DOMINO)),
    "assigned": "segs = [" + rows("({},{},{},{}),") + "\n]",
    "in a chat": "[10:31] Anna: " + rows("{},{},{},{}"),
    "in an e-mail": "Date: Fri, 25 Dec 2026 08:54:17 +0000\n\n" + rows("{} {} {} {}"),
    "from a query": rows("{} | {} | {} | {}") + "\n(5 rows)",
    "numbered names": "name,x1,y1,x2,y2\n" + rows("#2 wall,{},{},{},{}"),
    "semicolon comments": rows("{} {} {} {}") + "\n; 0 7 9 7",
    "row numbers": "#,x1,y1,x2,y2\n" + rows("1,{},{},{},{}"),
    "bracketed notes": "name,x1,y1,x2,y2\n" + rows("wall (0),{},{},{},{} # (0)"),
    "colours": "colour,x1,y1,x2,y2\n" + rows("#ff0000,{},{},{},{}"),
    "json points": json.dumps([[row[:2], row[2:]] for row in DOMINO]),
    "json from 0": json.dumps([{"x0": a, "x1": c, "y0": b, "y1": d} for a, b, c, d in DOMINO]),
    "counted": "5\n\n" + rows("{} {} {} {}"),
    "comments": "# 1 2 3 4\n// note\n" + rows("{},{},{},{} # line 7"),
    "titles": "Court 78 x 36 ft\nSaved 2026-03-02 10:30\n" + rows("{},{},{},{}"),
    "typeset minus": rows("{} {} {} {}").replace("-", "−"),
    "repeats": rows("{},{},{},{}") + "\n" + rows("{2},{3},{0},{1}") + "\n1,0,2,0\n3,3,3,3",
    "drawing in a comment": "# +--+\n# |  |\n# +--+\n" + rows("{},{},{},{}"),
}


@pytest.mark.parametrize("text", TABLES.values(), ids=list(TABLES))
def test_tables(text):
    assert read_text(text) == (Figure(DOMINO), ())


def test_arithmetic_is_exact():
    assert count("0,0,0.3,0\n0,1,0.3,1\n0,0,0,1\n3e-1,0,0.30,1") == 1
    assert count("0,0,0.3,0\n0,1,0.3,1\n0,0,0,1\n0.30000000000000001,0,0.30000000000000001,1") == 0


def test_other_numbers_settle_what_a_separator_means():
    assert read_text("0;0;1.250;0\n0;0;0;2,5").figure.box == (0, 0, 1250, Fraction(5, 2))
    assert read_text("0;0;1,250;0\n0;0;0;2,5").figure.box == (0, 0, Fraction(5, 4), Fraction(5, 2))
    assert read_text("0;0;1 250;0\n0;0;0;1.000.000").figure.box == (0, 0, 1250, 10**6)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("0,0,4,0\n\n0,0,4,4", 3, "diagonal"),
        ("0,0,4,0\n0,4,4", 2, "3 numbers"),
        ("0,0,4,0\n7", 2, "1 number"),
        (
            '{"x1": [0,0,0,4], "y1": [0,3,0,0], "x2": [4,4,0,4], "y2": [0,3,3,3]}',
            1,
            "whole columns",
        ),
        ("7", 1, "0 rows follow"),
        ("0,0,4,0,9", 1, "5 numbers"),
        ("x1 y1 x2 y2\n0 0 4 0 1\n0 3 4 3 1", 2, "5 numbers"),
        ("0;0;4,5;0\n0;4,5;4", 2, "3 numbers"),
        ("0;0;4,5;0\n0,5;4,5", 2, "2 numbers"),
        ("x1,y1,x2,y2\n0,,4,0", 2, 'under "y1" is empty'),
        ("0,0,4,0\n0,(2.5),4,(2.5)", 2, "may be negative"),
        ("(3) 0 4 0", 1, "may be negative"),
        ("x1;y1;x2;y2\n0;0;(2,5);0", 2, "may be negative"),
        ('0,0,"(1,250.5)",0', 1, "may be negative"),
        ("0,0,four,0", 1, "not a number"),
        ("x1;y1;x2;y2\n#DIV/0!;0;4;0", 2, "not a number"),
        ("0,0,4,0\n#N/A,0,4,0", 2, "not a number"),
        ("0,0,nan,0", 1, "not a finite"),
        ("0 0 -Infinity 0", 1, "not a finite"),
        ("0,0,1/0,0", 1, "not a finite"),
        ("0,0,1e999999999,0", 1, "longer than 100 digits"),
        (f"0,0,{'9' * 9000},0", 1, "longer than 100 digits"),
        ("0;0;1,250;0\n0;0;0;700", 1, "decimal or thousands"),
        ("x,y,w,h\n0,0,4,0", 1, "give boxes"),
        ("x,y,dx,dy\n0,0,4,0", 1, "give steps"),
        ("\nDear all, a well-known rule - see 3 below.\n---\nBye", 2, "neither a drawing"),
    ],
)
def test_refusals_name_the_line_and_cause(text, line, cause):
    with pytest.raises(FigureError, match=cause) as refusal:
        read_text(text)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (" \n\t\n", "blank"),
        ("x1,y1,x2,y2", "no rows"),
        ("3\n0,0,4,0", "1 rows follow"),
        ("0,0,4,0\nThe end", 'line 2: passed over "The end"'),
        ("+ - +\n|   |\n+ - +", "no two lines meet"),
        ("O,O,4,O\n0,0,4,0", "line 1: passed over"),
        ("0,0,0.3,0\n0.30000000000000004,0,0.30000000000000004,1", "lines may not meet"),
    ],
)
def test_warnings(text, warning):
    figure, warnings = read_text(text)
    assert count_rectangles(figure) == 0
    assert warning in warnings[0]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, ending):
    for text, expected in ((COURT, 31), (TABLES["semicolons"], 3)):
        data = f"Größe – café\n{text}".replace("\n", ending).encode(encoding)
        assert count(decode(data)) == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"II*\0", "picture"),
        (b"PK\x03\x04", "workbook"),
        (b"\x7fELF\x02\x01\x01", "not a text file"),
        (b"\xff\xfe+\x00-", "cut short"),
        (b" " * (MAX_BYTES + 1), "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_not_text(data, cause):
    with pytest.raises(FigureError, match=cause):
        decode(data)


def test_the_line_limit_applies_after_merging():
    assert len(read_text("".join(f"{x},0,{x + 1},0\n" for x in range(20_000))).figure.segments) == 1
    assert (
        len(read_text("".join(f"0,{y},1,{y}\n" for y in range(10_000))).figure.segments) == 10_000
    )
    with pytest.raises(FigureError, match="10,001 lines"):
        read_text("".join(f"0,{y},1,{y}\n" for y in range(10_001)))
    with pytest.raises(FigureError, match="too many lines"):  # long before it reaches the diagonal
        read_text("".join(f"0,{y},1,{y}\n" for y in range(40_000)) + "0,0,1,1")


def test_memory_follows_the_input_and_not_its_coordinates():
    tracemalloc.start()
    figure = read_text(write_table(Figure(frame(0, 0, 10**60, 10**60)))).figure
    assert (count_rectangles(figure), len(figure.regions)) == (1, 1)
    assert count("+" + "-" * 20_000 + "+\n" + "|\n" * 2000) == 0
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


@given(oracle.figures, st.fractions(Fraction(1, 2000), 2000, max_denominator=2000))
def test_written_tables_read_back(segments, scale):
    figure = Figure([n * scale - 1 for n in segment] for segment in segments)
    assert read_text(write_table(figure)).figure == figure


@given(oracle.figures, st.sampled_from(["plus", "bare", "underscore"]))
def test_drawn_figures_read_back(segments, style):
    cells = {}
    for x, y, kind in oracle.unit_edges(segments):
        if style == "underscore":
            cells[(2 * x + 1, y) if kind == "-" else (2 * x, y + 1)] = kind.replace("-", "_")
            continue
        for n in range(5):
            at = (4 * x + n, 4 * y) if kind == "-" else (4 * x, 4 * y + n)
            crossing = cells.get(at, kind) != kind
            cells[at] = ("+" if style == "plus" else "-") if crossing else kind
    text = "\n".join("".join(cells.get((x, y), " ") for x in range(26)) for y in range(26))
    assert count(text) == len(oracle.boxes(segments))


FRAGMENTS = [*"+-|_=┼─│ \t\n\n,;.#()[]\"'/e0123459Ax", "x1,y1,x2,y2\n", "HMRA", "nan", "0,0,4,0\n"]


@settings(max_examples=600)
@given(st.binary(max_size=60) | st.lists(st.sampled_from(FRAGMENTS)).map("".join).map(str.encode))
def test_any_input_ends_in_a_figure_or_a_refusal(data):
    try:
        assert count(decode(data)) >= 0
    except FigureError as refusal:
        assert refusal.cause.isprintable()

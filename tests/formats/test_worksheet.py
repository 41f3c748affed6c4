import re
from io import BytesIO
from itertools import combinations
from math import dist

import pytest
from pypdf import PdfReader

from game.formats.catalogue import all_built_in, built_in
from game.formats.code import encode
from game.formats.saving import write_file, write_numbered
from game.formats.worksheet.pages import make_worksheet
from game.formats.worksheet.paper import DISC_RADIUS, Paper
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.generate import distinct_figures
from game.puzzle.rectangle import list_rectangles
from tests.shapes import frame, grid

TENNIS = built_in("tennis")


def pages(puzzles, title="Rectangles", paper="a4", **choices):
    sheet = make_worksheet(puzzles, title, paper, **choices)
    return PdfReader(BytesIO(sheet.pdf)).pages, sheet.warnings


def test_a_puzzle_page_then_the_key():
    (puzzle, key), warnings = pages([TENNIS])
    front, back = puzzle.extract_text(), key.extract_text()
    for words in (
        "Rectangles",
        "Name",
        "A square is a rectangle too",
        "Tennis court",
    ):
        assert words in front
    assert "31" not in front
    assert "Tennis court: 31 rectangles" in back
    assert "A 6 + B 3 + D 6 + E 5 + F 4 + G 1 + I 2 + J 1 + L 2 + N 1 = 31" in back
    assert (encode(TENNIS.figure) in front, encode(TENNIS.figure) in back) == (False, True)
    assert not warnings
    assert not list(puzzle.images)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper(paper, size):
    page = pages([TENNIS], paper=paper)[0][0]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size


def test_the_title_prints_as_typed():
    title = "5b: **Größe** {nb} <b>(x)\\ Задача %s"
    (page, _), warnings = pages([TENNIS], title)
    assert title in page.extract_text()
    assert not warnings


def test_characters_that_the_font_lacks_are_named():
    assert pages([TENNIS], "長方形 fun")[1] == ["the font lacks 長 方 形, printed as ?"]


def test_thumbnails_stop_past_150_rectangles():
    def key(puzzle):
        return " ".join(page.extract_text() for page in pages([puzzle], pictured=True)[0][1:])

    badminton, large = built_in("badminton"), Puzzle(Figure(grid(20, 20)), "Grid")
    assert {r.short_name for r in list_rectangles(badminton.figure)} <= set(key(badminton).split())
    assert "44,100 rectangles" in key(large)
    assert "A-B-W-V" not in key(large)


def test_files_are_never_replaced_unasked(tmp_path):
    first, second = (write_numbered(tmp_path, "sheet", ".pdf", data) for data in (b"1", b"2"))
    with pytest.raises(FileExistsError):
        write_file(first, b"3")
    write_file(second, b"4", replace=True)
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {
        "sheet-1.pdf": b"1",
        "sheet-2.pdf": b"4",
    }


def test_a_key_that_runs_on_repeats_its_heading():
    (_, _, *later), _ = pages([built_in("badminton")], pictured=True)
    assert {"Badminton court, continued" in page.extract_text() for page in later} == {True}


def test_an_unlettered_figure_is_not_spoken_of_in_letters():
    (puzzle, key), _ = pages([Puzzle(Figure(grid(60, 1)), "Strip")])
    assert "letters" not in puzzle.extract_text()
    assert "in reading order: 60 + 59 + 58" in key.extract_text()


def texts(*puzzles, paper="a4", **parts):
    """The words on each page, on one line."""
    sheet = make_worksheet(puzzles, "Rectangles", paper, **parts)
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(sheet.pdf)).pages]


def generated(level, how_many):
    return [Puzzle(figure, "Made") for figure in distinct_figures(level, 1, how_many, None)]


@pytest.fixture
def letters(monkeypatch):
    """Where each letter is drawn on a figure, by page."""
    disc, drawn = Paper._disc, {}

    def noting(paper, text, x, y, inverted):
        if text.isalpha():
            drawn.setdefault(paper.pdf.page, []).append((x, y))
        disc(paper, text, x, y, inverted)

    monkeypatch.setattr(Paper, "_disc", noting)
    return drawn


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("level", "most_pages"), [(1, 2), (5, 2), (10, 3)])
def test_eight_questions_are_followed_by_one_page_of_answers(level, most_pages, paper):
    puzzles = generated(level, 8)
    *questions, key = texts(*puzzles, paper=paper)
    assert len(questions) <= most_pages
    assert not re.search("Answer key|HMR", " ".join(questions))
    totals = [str(len(list(list_rectangles(puzzle.figure)))) for puzzle in puzzles]
    assert re.findall(r"Made: (\d+) rectangles", key) == totals
    assert re.findall(r"= (\d+) (?:Code|Names)", key) == totals
    assert all(encode(puzzle.figure) in key.replace("- ", "-") for puzzle in puzzles)


@pytest.mark.parametrize("pictured", [False, True])
def test_only_the_pictured_key_shows_each_rectangle(pictured):
    [key] = texts(TENNIS, questions=False, pictured=pictured)
    assert {r.short_name in key for r in list_rectangles(TENNIS.figure)} == {pictured}


@pytest.mark.parametrize("pictured", [False, True])
def test_without_letters_none_is_drawn_or_spoken_of(letters, pictured):
    front, *key = texts(TENNIS, built_in("domino"), letters=False, pictured=pictured)
    assert letters == {}
    assert front.count("Beside each corner") == 2
    assert not re.search("letters|Corner|ABED|ABFED|A 6", " ".join([front, *key]))
    assert "in reading order: 6 + 3 + 6 + 5 + 4 + 1 + 2 + 1 + 2 + 1 = 31" in key[0]


def test_letters_leave_a_third_of_every_line_in_view(letters):
    texts(*all_built_in(), *generated(10, 6), pictured=True)
    closest = min(dist(*pair) for page in letters.values() for pair in combinations(page, 2))
    assert closest - 2 * DISC_RADIUS >= closest / 3 - 1e-6


@pytest.mark.parametrize(
    "figure",
    [Figure(grid(32, 1) + frame(0, 0, 32, 2)), generated(10, 1)[0].figure],
    ids=["close lines", "many points"],
)
def test_a_figure_that_letters_would_bury_has_none_and_nor_has_its_key(letters, figure):
    crowded = Puzzle(figure, "Crowded")
    *front, key = texts(crowded, crowded)
    assert letters == {}
    assert "Beside each corner" in front[0]
    assert "in reading order" in key


def test_the_naming_example_has_more_than_four_letters_where_the_key_has_such_a_name():
    lengths = set()
    for puzzle in [
        *all_built_in()[:8],
        Puzzle(Figure(frame(0, 0, 1, 1) + frame(2, 0, 3, 1)), "Two"),
    ]:
        front, key = texts(puzzle)
        if example := re.search(r"like (\w+)\.", front):
            names = re.search("Names: (.*) Code", key)[1].split(", ")
            assert names == [r.name for r in list_rectangles(puzzle.figure)]
            assert example[1] in names
            assert (len(example[1]) > 4) == any(len(name) > 4 for name in names)
            lengths.add(len(example[1]) > 4)
    assert lengths == {False, True}


def test_the_number_is_asked_with_a_box_for_each_corner():
    [page] = texts(TENNIS, key=False)
    assert "How many rectangles?" in page
    assert "Corner Count A B D E F G I J L N" in page


@pytest.mark.parametrize(
    ("name", "is_asked"), [("domino", True), ("tennis", False), ("chessboard", False)]
)
def test_names_are_asked_only_where_they_fit_and_with_an_example(name, is_asked):
    [page] = texts(built_in(name), key=False)
    assert ("Name each" in page) == ("like ABCFED." in page) == is_asked


def test_a_large_grid_is_two_strips_multiplied():
    front, key = texts(Puzzle(Figure(grid(8, 3)), "Grid"))
    assert "Width Count 1 2 3 4 5 6 7 8" in front
    assert "Height Count 1 2 3 Add up" in front
    assert "by width: 8 + 7 + 6 + 5 + 4 + 3 + 2 + 1 = 36" in key
    assert "by height: 3 + 2 + 1 = 6" in key
    assert "36 × 6 = 216" in key


@pytest.mark.parametrize(
    ("size", "is_multiplied"), [((4, 3), False), ((2, 6), False), ((7, 2), True), ((3, 5), True)]
)
def test_only_a_grid_of_more_than_12_cells_is_multiplied(size, is_multiplied):
    [page] = texts(Puzzle(Figure(grid(*size)), "Grid"), key=False)
    assert ("Width Count" in page, "Corner Count" in page) == (is_multiplied, not is_multiplied)


def test_the_key_checks_by_size_and_multiplies_only_grids():
    [key] = texts(built_in("overlap"), questions=False, pictured=True)
    assert "1 of size 1 + 2 of size 2 = 3" in key
    assert "×" not in key


def test_squares_of_a_grid_of_oblongs_get_no_product():
    oblongs = Figure((2 * x1, y1, 2 * x2, y2) for x1, y1, x2, y2 in grid(3, 4))
    key = " ".join(texts(Puzzle(oblongs, "Oblongs").asking(True), questions=False))
    assert "By side length: 9 of side 1 + 2 of side 2 = 11" in key
    assert "×" not in key


def test_squares_and_rectangles_share_a_sheet():
    chessboard = built_in("chessboard")
    front, *key = texts(chessboard.asking(True), chessboard)
    assert front.index("How many squares?") < front.index("How many rectangles?")
    assert "Side Count 1 2 3 4 5 6 7 8" in front
    assert "8 × 8 + 7 × 7 + 6 × 6" in key[0]
    assert "36 × 36 = 1,296" in " ".join(key)


def test_one_large_figure_leaves_the_small_ones_sharing_a_page():
    small = [built_in(name) for name in ("domino", "overlap", "tee", "strip")]
    first, second = texts(Puzzle(Figure(grid(20, 20)), "Grid"), *small, key=False)
    assert (first.count("How many"), second.count("How many")) == (1, 4)


@pytest.mark.parametrize(
    ("paper", "choices"),
    [("a4", {}), ("letter", {"pictured": True}), ("letter", {"letters": False})],
)
def test_nothing_is_written_outside_the_margins(monkeypatch, paper, choices):
    write, outside = Paper.write, []

    def checked(self, text, x, middle, size, bold=False, align="left"):
        right = x + self.width(text.rstrip(), size, bold) if align == "left" else x
        if right > self.body.x + self.body.width or middle > self.body.y + self.body.height:
            outside.append(text)
        write(self, text, x, middle, size, bold, align)

    monkeypatch.setattr(Paper, "write", checked)
    grids = [Puzzle(Figure(grid(*size)), "Grid " * 30) for size in ((45, 8), (1, 60), (9, 40))]
    puzzles = [*all_built_in(), *grids, built_in("quartered").asking(False)]
    make_worksheet(puzzles, "A long title " * 15, paper, **choices)
    assert outside == []


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../a:b?", "a b"), ("Größe 長", "Größe 長"), ("...", "figure"), ("x" * 300, "x" * 50)],
)
def test_a_name_is_made_safe_for_its_file(tmp_path, name, stem):
    assert write_numbered(tmp_path, name, ".pdf", b"") == tmp_path / f"{stem}-1.pdf"

from io import BytesIO

import pytest
from pypdf import PdfReader

from game.formats.catalogue import built_in
from game.formats.code import encode
from game.formats.saving import write_file, write_numbered
from game.formats.worksheet.pages import make_worksheet
from game.formats.worksheet.paper import Paper
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.rectangle import list_rectangles
from tests.shapes import grid

TENNIS = built_in("tennis")


def pages(puzzles, title="Rectangles", paper="a4"):
    sheet = make_worksheet(puzzles, title, paper)
    return PdfReader(BytesIO(sheet.pdf)).pages, sheet.warnings


def test_a_puzzle_page_then_the_key():
    (puzzle, key), warnings = pages([TENNIS])
    front, back = puzzle.extract_text(), key.extract_text()
    for words in ("Rectangles", "Name", "Squares count", "Tennis court", encode(TENNIS.figure)):
        assert words in front
    assert "31" not in front
    assert "Tennis court: 31 rectangles" in back
    assert "A 6 + B 3 + D 6 + E 5 + F 4 + G 1 + I 2 + J 1 + L 2 + N 1 = 31" in back
    assert all(r.short_name in back for r in list_rectangles(TENNIS.figure))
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
        return " ".join(page.extract_text() for page in pages([puzzle])[0][1:])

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
    (_, _, *later), _ = pages([built_in("badminton")])
    assert {"Badminton court, continued" in page.extract_text() for page in later} == {True}


def test_an_unlettered_figure_is_not_spoken_of_in_letters():
    (puzzle, key), _ = pages([Puzzle(Figure(grid(60, 1)), "Strip")])
    assert "letters" not in puzzle.extract_text()
    assert "in reading order: 60 + 59 + 58" in key.extract_text()


def test_writing_space_follows_the_count(monkeypatch):
    def lines_for(*grids):
        widths = []
        monkeypatch.setattr(Paper, "rule", lambda _, x, y, width: widths.append(width))
        pages([Puzzle(Figure(grid(*size)), "Grid") for size in grids])
        return sum(width for width in widths if width > 150)

    room = [lines_for(size) for size in ((4, 1), (3, 2), (3, 3), (4, 3))]
    assert room == sorted(set(room))
    assert room[1] >= 18 * 21


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../a:b?", "a b"), ("Größe 長", "Größe 長"), ("...", "figure"), ("x" * 300, "x" * 50)],
)
def test_a_name_is_made_safe_for_its_file(tmp_path, name, stem):
    assert write_numbered(tmp_path, name, ".pdf", b"") == tmp_path / f"{stem}-1.pdf"

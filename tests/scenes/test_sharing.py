"""Opening a code or a path from the picker, showing a code large, and a mixed worksheet."""

import pygame
import pytest
from pypdf import PdfReader

from game.formats.catalogue import built_in
from game.formats.code import encode
from game.formats.table.segments import write_table
from game.puzzle import Figure
from tests.shapes import grid_picture

DOMINO = "+-+-+\n| | |\n+-+-+"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The user's home folder, with a figure in it."""
    for variable in ("HOME", "USERPROFILE", "PUZZLES"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "My puzzles").mkdir()
    (tmp_path / "My puzzles" / "Zoë's  one.txt").write_text(DOMINO)
    return tmp_path


def type_and_open(game, text):
    game.send(pygame.TEXTINPUT, text=text)
    game.key("return")
    game.finish_jobs()
    game.wait(0.1)


def test_the_box_says_what_can_be_dropped_or_pasted(game):
    game.behind_the_figure("Open")
    assert "paste a picture or a file, or drop it on the window" in game.words()


@pytest.mark.parametrize(
    "form",
    [
        "{path}",
        ' "{path}" ',
        "'{path}'",
        "“{path}”",
        "{address}",
        "~/My puzzles/Zoë's  one.txt",
        '"~/My puzzles/Zoë\'s  one.txt"',
        r"~/My\ puzzles/Zoë\'s\ \ one.txt",
        "$PUZZLES/My puzzles/Zoë's  one.txt",
        "My puzzles/Zoë's  one.txt",
    ],
)
def test_a_path_opens_as_people_give_it(game, folder, form):
    path = folder / "My puzzles" / "Zoë's  one.txt"
    game.behind_the_figure("Open")
    type_and_open(game, form.format(path=path, address=path.as_uri()))
    assert game.title.startswith("Zoë's  one")
    assert game.screen == "Round"


def test_a_pasted_path_keeps_its_spaces_and_works_outside_the_box_too(game, folder):
    game.behind_the_figure("Open")
    game.paste("~/My puzzles/Zoë's  one.txt\n")
    type_and_open(game, "")
    assert game.screen == "Round"
    (folder / "Other.txt").write_text(DOMINO)
    game.paste("'~/Other.txt'")
    assert game.title.startswith("Other")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "a code or a path first"),
        ("tenis", "Did you mean tennis?"),
        ("0x4", "at least one cell"),
        ("30x30", "400"),
        ("~/My puzzles", "That is a folder"),
        ("~nobody-at-all/one.txt", "no file at that path"),
        ("x" * 5000, "no file at that path"),
    ],
    ids=["nothing", "misspelt", "no grid", "large grid", "folder", "missing", "long"],
)
def test_a_wrong_path_stays_in_the_box_with_the_reason(game, folder, text, complaint):
    pygame.scrap.put_text("")
    game.behind_the_figure("Open")
    type_and_open(game, text)
    assert complaint in game.words()
    assert game.scene.dialog.value == text


@pytest.mark.parametrize(("text", "total"), [("4x4", 100), (" 3 × 2", 18), ("Tennis", 31)])
def test_a_grid_or_a_name_opens_as_on_the_command_line(game, folder, text, total):
    game.behind_the_figure("Open")
    type_and_open(game, text)
    assert (game.screen, game.hunt.total) == ("Round", total)


@pytest.mark.parametrize(("text", "total"), [("4x4", 3), ("tennis", 31)])
def test_a_file_wins_over_a_grid_but_not_over_a_name(game, folder, text, total):
    (folder / text).write_text(DOMINO)
    game.behind_the_figure("Open")
    type_and_open(game, text)
    assert game.hunt.total == total


def test_a_grid_or_a_name_keeps_squares_only(game, folder):
    game.behind_the_figure("Squares only", "Open")
    type_and_open(game, "tennis")
    assert "no square" in game.words()
    game.press("Cancel", "Open")
    type_and_open(game, "4x4")
    assert game.hunt.total == 30


@pytest.mark.parametrize(("letters", "pictured"), [(True, False), (True, True), (False, True)])
def test_a_sheet_follows_letters_and_the_choice_of_key(launch, home, letters, pictured):
    game = launch(letters=letters)
    game.behind_the_figure("Worksheet", "Tennis court", *["Pictured key"] * pictured)
    game.press("Print 1 figure", "Print")
    game.finish_jobs()
    [path] = (home / "exports").iterdir()
    front, key = (page.extract_text() for page in PdfReader(path).pages)
    assert ("Corner" in front, "By size" in key) == (letters, pictured)


def test_a_drawing_pasted_in_the_box_opens_at_once(game):
    game.behind_the_figure("Open")
    game.paste(DOMINO)
    game.wait(0.1)
    assert game.hunt.total == 3


def test_a_picture_is_confirmed_and_keeps_squares_only(game, folder):
    grid_picture(3, 2).save(folder / "photo.png")
    game.behind_the_figure("Squares only", "Open")
    type_and_open(game, "~/photo.png")
    assert game.screen == "ConfirmPicture"
    game.key("return")
    assert game.hunt.total == 8


def test_a_code_opens_for_squares_when_the_switch_is_on(game):
    game.behind_the_figure("Squares only", "Open")
    type_and_open(game, encode(built_in("chessboard").figure))
    assert game.hunt.total == 204


def test_a_large_code_stays_until_it_is_dismissed(game):
    code = encode(built_in("tennis").figure).replace("-", " ")
    game.behind_the_figure("Share or edit", "Show the code large")
    game.wait(600, frame=1)
    game.click((5, 5))
    assert code in game.words()
    game.key("escape")
    assert game.screen == "Picker"
    assert code not in game.words()
    game.press("Open")
    type_and_open(game, code)  # as it was shown, with spaces
    assert game.hunt.total == 31


def test_a_code_too_long_for_the_screen_is_refused(game):
    posts = [(n**7, 0, n**7, 1) for n in range(150)]
    game.paste(write_table(Figure([*posts, (0, 0, 149**7, 0), (0, 1, 149**7, 1)])))
    while game.screen != "Menu":
        game.scene.back()
        game.wait(0.1)
    game.behind_the_figure("Share or edit", "Show the code large")
    assert "the screen shows 500" in game.notices


def test_one_sheet_takes_a_figure_for_rectangles_and_for_squares(game, home):
    game.behind_the_figure("Worksheet", "Chessboard", "Squares only")
    assert "Rectangles ticked" in game.words()
    game.press("Chessboard")
    assert "Both ticked" in game.words()
    game.press("Print 2 figures", "Print")
    game.finish_jobs()
    [path] = (home / "exports").iterdir()
    text = PdfReader(path).pages[0].extract_text()
    assert text.index("How many rectangles?") < text.index("How many squares?")
    assert game.session.chosen.goal.squares is None

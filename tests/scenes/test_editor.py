from fractions import Fraction
from pathlib import Path

import pygame
import pytest
from pypdf import PdfReader

from game.formats.catalogue import built_in
from game.formats.code import encode
from game.formats.source import open_file
from game.formats.table.segments import write_table
from game.puzzle import Figure
from game.shell.routes import Way
from tests import oracle


@pytest.fixture
def editor(game):
    game.behind_the_figure("Draw your own")
    return game


def draw_court(game):
    game.draw(0, 1, 16, 9)
    game.draw(0, 2, 16, 8)
    game.draw(4, 2, 12, 8)
    game.draw(4, 5, 12, 5)
    game.draw(8, 1, 8, 9)


def save_as(game, name):
    game.key("ctrl+s", "x")
    game.key("backspace")
    game.send(pygame.TEXTINPUT, text=name)
    game.key("return")


def own_figures(game):
    game.press(game.session.chosen.title, "Yours")


def test_the_court_drawn_saved_coded_pasted_back_and_played(editor, launch):
    draw_court(editor)
    assert editor.title.startswith("Draw your own: 31 rectangles")
    figure = editor.scene.draft.figure
    save_as(editor, "Mi cancha")
    editor.key("ctrl+c", "escape", "ctrl+v")
    editor.finish_jobs()
    assert editor.hunt.figure == figure
    editor.clear_figure()
    assert "31 You found them all" in editor.words()
    later = launch()
    own_figures(later)
    later.press("Mi cancha", "Choose it", "Play")
    assert later.title.startswith("Mi cancha: 0 found")


def test_saving_again_updates_the_figure_unless_it_is_renamed(editor):
    for width in (3, 5):
        editor.draw(0, 0, width, 2)
        editor.key("ctrl+s", "return")
    editor.draw(0, 0, 7, 2)
    save_as(editor, "Copy")
    saved = [(own.name, own.figure.box.x2) for own in editor.context.store.library.figures()]
    assert saved == [("Copy", 7), ("My figure 1", 5)]


def test_a_code_is_typed_in_and_corrected_or_taken_from_the_clipboard(game):
    code = encode(built_in("domino").figure).lower()
    pygame.scrap.put_text("")
    game.behind_the_figure("Open")
    game.key(*code[:-3], "a", *code[-3:], "return")
    assert "does not add up" in game.words()
    game.key("left", "left", "left", "backspace", "return")
    assert game.title.startswith("Domino: 0 found")
    pygame.scrap.put_text(f"Try {encode(built_in('padel').figure)}!")
    game.press("Menu", "Leave", "Domino", "Open", "Open it")
    assert game.title.startswith("Padel court: 0 found")


def test_keys_alone_draw_and_erase(editor):
    editor.key("space", "right", "right", "down", "space", "left", "space", "up", "space")
    assert editor.scene.total == 3
    editor.key("e", "space", "down", "space")
    assert editor.scene.total == 1


def place(game, x, y):
    return game.scene.pad.view.position((x, y))


def mouse(game, kind, x, y, button=1):
    game.hover(place(game, x, y))
    game.send(kind, pos=game.pixel(place(game, x, y)), button=button)


def test_two_clicks_draw_a_box_and_a_line(editor):
    editor.click(place(editor, 2, 2))
    editor.hover(place(editor, 8, 6))
    assert editor.scene.pad.stroke(erasing=False) == (2, 2, 8, 6)
    assert "Click the other end" in editor.words()
    editor.click(place(editor, 8, 6))
    assert "Click the other end" not in editor.words()
    editor.click(place(editor, 5, 6))
    editor.click(place(editor, 5, 2))
    assert editor.scene.total == 3


@pytest.mark.parametrize(
    "cancel",
    [
        lambda game: game.key("escape"),
        lambda game: game.click(place(game, 4, 2)),
        lambda game: game.click(place(game, 8, 4), button=3),
        lambda game: game.press("Erase", "Draw"),
    ],
    ids=["escape", "same point", "right-click", "a button"],
)
def test_a_first_click_can_be_cancelled(editor, cancel):
    editor.draw(2, 2, 8, 6)
    box = editor.scene.draft
    editor.click(place(editor, 4, 2))
    assert "Click the other end" in editor.words()
    cancel(editor)
    assert "Click the other end" not in editor.words()
    editor.click(place(editor, 4, 6))
    assert editor.scene.draft == box


def test_a_drag_back_to_its_start_is_not_a_first_click(editor):
    mouse(editor, pygame.MOUSEBUTTONDOWN, 2, 2)
    editor.hover(place(editor, 8, 6))
    mouse(editor, pygame.MOUSEBUTTONUP, 2, 2)
    editor.click(place(editor, 8, 6))
    assert editor.scene.total == 0


def test_one_click_of_the_eraser_takes_one_piece(editor):
    editor.draw(2, 2, 8, 6)
    editor.draw(5, 2, 5, 6)
    editor.press("Erase")
    editor.click(place(editor, 5, 4))
    assert editor.scene.total == 1


def test_a_right_click_cancels_a_drag_and_erases_nothing(editor):
    editor.draw(2, 2, 8, 6)
    box = editor.scene.draft
    mouse(editor, pygame.MOUSEBUTTONDOWN, 4, 2)
    editor.click(place(editor, 4, 6), button=3)
    mouse(editor, pygame.MOUSEBUTTONUP, 4, 6)
    assert editor.scene.draft == box


def test_erasing_undo_and_redo(editor):
    draw_court(editor)
    editor.click(editor.scene.pad.view.position((6, 5)), button=3)
    erased = editor.scene.draft.figure.segments
    assert (8, 5, 12, 5) in erased
    editor.key("c")
    assert editor.scene.total == 0
    editor.key("ctrl+z", "ctrl+z")
    assert editor.scene.total == 31
    editor.key("ctrl+y")
    assert editor.scene.total == len(oracle.boxes(erased)) < 31


def test_mirrors_complete_the_drawing_and_follow_new_strokes(editor):
    editor.draw(0, 0, 8, 5)
    editor.key("x", "y")
    assert editor.scene.total == 9
    editor.draw(2, 0, 2, 5)
    assert editor.scene.total == 30


@pytest.mark.parametrize(("key", "screen"), [("p", "Round"), ("s", "Solution")])
def test_play_and_watch_come_back_to_the_draft(editor, key, screen):
    editor.key(key)
    assert "it has no rectangle" in editor.words()
    draw_court(editor)
    editor.key(key)
    assert editor.screen == screen
    editor.key("escape")
    if screen == "Round":
        editor.press("Leave")
    assert editor.scene.total == 31


def test_the_draft_survives_a_crash_and_another_figure(editor, launch):
    draw_court(editor)
    later = launch()
    later.app.open(Way.EDIT, built_in("padel"))
    assert later.scene.total == 16
    later.key("ctrl+z")
    assert later.scene.draft == editor.scene.draft


@pytest.mark.parametrize(
    "name", ["../../evil", "Größe", "長方形", "مستطيل", "'; DROP TABLE figures;--"]
)
def test_names_stay_text_through_rename_export_delete_and_restore(editor, home, name):
    draw_court(editor)
    figure = editor.scene.draft.figure
    editor.key("ctrl+s", "return", "escape")
    own_figures(editor)
    editor.press("My figure 1", "Rename")
    editor.key("m")
    assert not editor.context.settings.muted
    editor.key("backspace")
    editor.send(pygame.TEXTINPUT, text=name)
    editor.key("return")
    editor.press(name, "Export")
    (exported,) = (home / "exports").iterdir()
    assert str(exported) in editor.notices
    assert name.strip("./") in exported.name
    assert open_file(str(exported)).figure == figure
    editor.press(name, "Delete")
    assert editor.context.store.library.figures()[0].deleted
    editor.press(name)
    assert editor.context.store.library.figures()[0][1:] == (name, figure, False)


def test_print_says_where_the_file_went(game):
    game.behind_the_figure("Share or edit", "Print")
    game.finish_jobs()
    game.wait(0.1)
    path = Path(game.notices.partition("saved as ")[2].splitlines()[0])
    assert "Tennis court" in PdfReader(path).pages[0].extract_text()


def test_a_deleted_figure_with_a_round_waiting_is_listed_once(game):
    game.behind_the_figure("Draw your own")
    game.draw(1, 1, 5, 5)
    game.draw(3, 1, 3, 5)
    game.key("ctrl+s", "return", "p")
    game.find_next(1)
    game.press("Menu", "Leave", "Back", "My figure 1", "Yours", "My figure 1", "Delete")
    assert [b.label for b in game.buttons].count("My figure 1") == 1


def test_several_figures_go_on_one_titled_sheet_with_its_key_apart(editor, home):
    draw_court(editor)
    save_as(editor, "Mi cancha")
    editor.key("escape")
    editor.behind_the_figure(
        "Worksheet", "Mi cancha", "Built in", "Domino", "Padel", "Domino", "Pinwheel"
    )
    editor.press("Answer key", "Print 3 figures")
    editor.send(pygame.TEXTINPUT, text="Class 4: Friday")
    editor.key("return")
    editor.finish_jobs()
    sheet, key = (
        " ".join(page.extract_text() for page in PdfReader(home / "exports" / name).pages)
        for name in ("Class 4 Friday-1.pdf", "Key to Class 4 Friday-1.pdf")
    )
    assert all(
        words in sheet for words in ("Class 4: Friday", "1. Mi cancha", "2. Padel", "3. Pinwheel")
    )
    assert "Answer key" not in sheet
    assert "Mi cancha: 31 rectangles" in key


def test_a_figure_of_long_fractions_can_be_edited(editor, launch):
    xs = [Fraction(n * 10**38, 10**39 + n) for n in range(150)]
    figure = Figure([(x, 0, x, 1) for x in xs] + [(0, y, xs[-1], y) for y in (0, 1)])
    editor.paste(write_table(figure))
    editor.key("x", "ctrl+z")
    assert launch().context.store.library.history().draft.figure == figure

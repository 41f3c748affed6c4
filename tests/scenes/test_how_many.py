"""Answering with a number, and the pencil, through real events."""

from collections import Counter

import pygame
import pytest

from game.board.counts import count_place
from game.formats.catalogue import built_in
from game.play.modes import PLAY
from game.play.result import Best
from game.shell.routes import Way
from tests import oracle
from tests.kit.test_devices import VirtualPad


@pytest.fixture
def play(launch):
    game = launch(taught=True)
    game.press("Play")
    return game


def true_counts(hunt):
    """By brute force, for each corner that the pencil visits. Only the order of lines matters."""
    xs, ys = hunt.figure.xs, hunt.figure.ys
    ranked = [
        (xs.index(a), ys.index(b), xs.index(c), ys.index(d)) for a, b, c, d in hunt.figure.segments
    ]
    counts = Counter((xs[x], ys[y]) for x, y, _, _ in oracle.boxes(ranked))
    return [counts[corner.point] for corner in hunt.starting_corners]


def pencil(game, counts):
    game.key("p")
    for count in counts:
        game.key(*str(count), "return")


def stars(game, key="tennis"):
    return game.context.store.records.figure_stars(key)


def test_the_chessboard_is_cleared_by_number(game):
    game.app.open(Way.PLAY, built_in("chessboard"))
    game.answer(1296)
    game.settle()
    assert "1,296 Right first time" in game.words()
    assert stars(game, "chessboard") == 3
    assert game.context.store.records.best(PLAY, "chessboard", 0) == Best()


def test_badminton_is_cleared_by_pencil_marks(game):
    game.app.open(Way.PLAY, built_in("badminton"))
    counts = true_counts(game.hunt)
    pencil(game, counts)
    assert f"= {sum(counts)}" in game.words()
    game.key("d", "return")
    game.settle()
    assert "Right first time" in game.words()


def test_the_answer_starts_at_what_is_counted_and_typing_replaces_it(play):
    play.find("ABFED", "DEIML")
    play.click(play.board.position(play.corner("E")))
    play.key("5", "d")
    assert play.scene.dialog.entry.text == "7"
    play.key("3", "9", "backspace", "1")
    assert play.scene.dialog.entry.text == "31"


def test_the_mouse_alone_can_answer(play):
    play.press("How many?", "3", "4", "Erase", "1", "Answer")
    assert play.round.cleared


def test_the_gamepad_alone_can_pencil_and_answer(game):
    game.app.open(Way.PLAY, built_in("domino"))
    pad = VirtualPad(game)
    pad.press("back right right a up up up down a up a")
    assert list(game.hunt.marks.values()) == [2, 1]
    while (
        game.scene.focus.index is None or game.buttons[game.scene.focus.index].label != "How many?"
    ):
        pad.press("back")
    pad.press("a x")
    pad.unplug()
    assert game.round.cleared


def test_a_wrong_answer_is_counted_once_and_costs_the_second_star(play):
    play.answer(30)
    assert play.scene.dialog is None
    assert "30 is too few. Take the pencil" in play.words()
    assert "31" not in play.words()
    play.answer(30)
    assert "You have tried 30 already." in play.words()
    play.key("3", "1", "return")
    play.settle()
    assert ("Right in 2 answers" in play.words(), stars(play)) == (True, 1)


def test_after_the_misses_or_the_total_only_finding_them_all_clears_it(play):
    play.answer(12)
    play.give_up()
    assert "31 You said 12" in play.words()
    play.key("h")
    assert "How many?" not in play.words()
    assert play.round.move_for_answer(31) is None
    play.clear_figure()
    assert "You found them all" in play.words()


@pytest.mark.parametrize("key", ["t", "h"])
def test_the_total_takes_a_second_press_since_it_ends_answering(play, key):
    play.key(key)
    assert "You must then find them all." in play.words()
    assert "How many?" in play.words()
    play.key(key)
    assert "This figure has 31 rectangles." in play.words()
    assert ("How many?" in play.words(), play.round.helped) == (False, False)


def test_pencil_marks_are_saved_and_can_be_rubbed_out(play, launch):
    pencil(play, [6, 13, 6])
    play.key("left", "backspace", "left", "1", "4", "backspace")
    later = launch()
    assert "7 counted so far" in later.words()
    later.press("Play")
    assert {c.label: count for c, count in later.hunt.marks.items()} == {"A": 6, "B": 1}


def test_a_mark_stands_in_for_finds_until_they_overtake_it(play):
    play.hover(play.board.position(play.corner("A")))
    play.key("1", "escape")
    play.find("ABFED")
    assert (play.hunt.counted, len(play.hunt.marks)) == (1, 1)
    play.find("ABCHGFED")
    assert (play.hunt.counted, play.hunt.marks) == (2, {})


def test_a_click_on_a_mark_and_the_wheel_change_it(play):
    pencil(play, [4])
    play.key("escape")
    play.click(count_place(play.board, play.corner("A")).disc.center)
    play.send(pygame.MOUSEWHEEL, y=2)
    assert play.hunt.counted == 6


def test_a_wrong_answer_judges_each_mark_and_keeps_the_total_hidden(play, launch):
    a, b, d, e, *others = true_counts(play.hunt)
    pencil(play, [a, b - 1, d, e + 2, *others])
    play.key("d", "return")
    words = play.words()
    assert f"{a} ✓ {b - 1} ↑ {d} ✓ {e + 2} ↓" in words
    assert ("32 is too many." in words, "31" in words) == (True, False)
    play.key("p")
    assert (play.scene.pencil.corner.label, "here is too low." in play.words()) == ("B", True)
    play.key(str(b), "escape")
    later = launch()
    later.press("Play")
    assert f"{a} ✓ {b} {d} ✓ {e + 2} ↓" in later.words()
    later.key("p", str(e), "d", "return")
    assert (later.round.cleared, later.round.helped) == (True, False)


def test_finds_are_judged_too_and_the_tries_stay_in_view(play):
    play.find("ABFED")
    play.answer(10)
    assert "10 is too few. That counts only the single regions" in play.words()
    assert play.words().count("↑") == 2  # the corner's, and the try's
    play.find("ABCHGFED")
    assert (play.words().count("↑"), "10 is too few." in play.words()) == (1, True)


def test_the_solution_ends_answering(play):
    play.answer(5)
    play.key("s", "s", "escape")
    assert (play.screen, "How many?" in play.words()) == ("Round", False)


def test_starting_again_does_not_make_the_next_answer_the_first(play):
    play.answer(30)
    play.key("r")
    play.answer(31)
    play.settle()
    assert ("Right in 2 answers" in play.words(), stars(play)) == (True, 1)


def test_starting_again_after_the_misses_takes_an_answer_again(play):
    play.answer(30)
    play.give_up()
    play.key("h", "r")
    assert "How many?" in play.words()


@pytest.mark.parametrize(("wrong", "cheered"), [((20, 40), True), ((20, 40, 30), False)])
def test_closing_in_on_the_number_is_not_cheered(play, wrong, cheered):
    heard = play.listen()
    for number in (*wrong, 31):
        play.answer(number)
    play.settle()
    assert ("CLEARED" in heard, play.scene.summary.celebrated) == (cheered, cheered)


def test_finding_them_all_after_a_wrong_answer_sets_no_best(play):
    play.answer(30)
    play.clear_figure()
    assert "A wrong answer gives clues, so it sets no best." in play.words()
    assert play.context.store.records.best(PLAY, "tennis", 0) == Best()


def test_right_marks_are_not_listed_as_misses(play):
    pencil(play, true_counts(play.hunt)[:3])
    play.key("escape")
    play.give_up()
    assert "You counted 15" in play.words()
    assert "16 not yet accounted for" in play.words()


def test_starting_again_asks_before_it_rubs_out_marks(play):
    pencil(play, [6])
    play.key("r")
    assert play.scene.dialog.title == "Start again?"


def test_time_spent_studying_counts_toward_par(play):
    play.wait(140, frame=2)
    play.answer(31)
    assert stars(play) == 2


def test_the_board_shows_the_figures_lesson(play):
    assert built_in("tennis").lesson in play.words()


@pytest.mark.parametrize(("finds", "offered"), [(3, True), (20, False)])
def test_a_player_who_flounders_is_offered_a_lesson_or_an_easier_figure(play, finds, offered):
    play.find_next(finds)
    play.give_up()
    assert ("An easier figure" in play.words()) == offered
    if offered:
        play.settle()
        play.press("Learn: ")
        assert play.screen == "Lesson"
        play.key("escape", "n")
        assert 3 <= play.hunt.total <= 10


def test_from_the_results_the_solution_opens_on_the_sums(play):
    play.answer(31)
    play.settle()
    play.press("Solution")
    assert "Why the answer is 31" in play.words()


@pytest.mark.parametrize(("said", "offered"), [(3, True), (30, False), (32, False), (300, True)])
def test_only_an_answer_that_is_far_off_either_way_is_floundering(play, said, offered):
    play.answer(said)
    play.give_up()
    assert ("An easier figure" in play.words()) == offered


def test_one_who_counted_in_their_head_is_not_told_that_they_missed_them_all(play):
    play.answer(30)
    play.give_up()
    assert "Here are all 31" in play.words()


def test_the_results_do_not_promise_that_marks_count_toward_a_clear(play):
    pencil(play, [6, 3])
    play.key("escape")
    play.give_up()
    assert "only finding them all clears this round" in play.words()


def test_only_the_first_wrong_answer_is_said_to_cost_a_star(play):
    play.key("d")
    assert "costs the second star" in play.words()
    play.key("5", "return", "d")
    assert "costs no star" in play.words()


def test_one_star_is_not_called_three(play):
    play.answer(31)
    play.settle()
    play.key("r")
    play.answer(30)
    play.answer(31)
    play.settle()
    assert "You won all three stars in an earlier round." in play.words()


def test_records_show_the_stars_of_a_figure_cleared_by_number(play):
    play.answer(31)
    play.settle()
    play.press("Done")
    drawn = []
    play.context.canvas.stars = lambda centre, radius, earned: drawn.append(earned)
    play.press("Records")
    assert (set(drawn), "–" in play.words()) == ({3}, False)


def marks(game):
    return {corner.label: count for corner, count in game.hunt.marks.items()}


@pytest.mark.parametrize("way", ["delete", "backspace", "c", "Clear"])
def test_a_whole_mark_is_rubbed_out_and_brought_back(play, way):
    pencil(play, [6, 13])
    play.key("left")
    (play.press if way == "Clear" else play.key)(way)
    assert marks(play) == {"A": 6}
    play.key("escape", "ctrl+z")
    assert marks(play) == {"A": 6, "B": 13}
    play.key("ctrl+z")
    assert marks(play) == {"A": 6}


def test_delete_rubs_out_the_mark_that_is_pointed_at(play):
    pencil(play, [6, 13])
    play.key("escape")
    play.hover(count_place(play.board, play.corner("A")).disc.center)
    play.key("delete")
    assert marks(play) == {"B": 13}


@pytest.mark.parametrize("way", ["delete", "Clear"])
def test_with_the_pencil_down_a_pick_is_cleared_before_the_newest_mark(play, way):
    pencil(play, [6, 13])
    play.pick("GHPOK")
    play.press("Clear")
    assert marks(play) == {"A": 6, "B": 13}
    (play.press if way == "Clear" else play.key)(way)
    assert (marks(play), "brings it back" in play.words()) == ({"A": 6}, True)

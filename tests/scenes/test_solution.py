from itertools import islice

import pytest

from game.formats.table.segments import write_table
from game.puzzle import Figure, StepKind, search
from game.shell.routes import Way
from tests.shapes import grid


@pytest.fixture
def watch(game):
    game.press("Solution")
    return game


def moment(game):
    return game.scene.playback.moment


def test_left_alone_it_ends_on_why_the_answer_is_31(watch):
    watch.wait(100)
    words = watch.words()
    assert "Why the answer is 31" in words
    assert "217 duplicates ignored" in words
    assert "A 6 + B 3 + D 6 + E 5 + F 4 + G 1 + I 2 + J 1 + L 2 + N 1" in words
    assert "1 10 + 2 6 + 3 2 + 4 5 + 5 4 + 6 1 + 8 2 + 10 1" in words
    assert words.count("= 31") == 2
    assert watch.wait(5) == 0


def test_stepping_follows_the_real_search_both_ways(watch):
    steps, captions = list(islice(search(watch.scene.puzzle.figure), 40)), ""
    for step in steps[1:]:
        watch.key("right")
        assert moment(watch).step == step
        captions += watch.words()
    for step in steps[-2::-1]:
        watch.press("Step back")
        assert moment(watch).step == step
    for words in ("turn 1 of 3", "straight on", "ABFED is number 1", "fourth turn", "back up"):
        assert words in captions


def test_next_previous_pause_and_speed(watch):
    watch.key("n", "n", "n", "b")
    assert (moment(watch).step.kind, moment(watch).found) == (StepKind.NEW, 2)
    watch.wait(5)
    assert moment(watch).found == 2
    watch.key("+", "+", "+", "+", "+", "+", "space")
    assert "Speed ×64" in watch.words()
    watch.wait(2)
    assert watch.scene.playback.finished


def test_the_timeline_can_be_dragged(watch):
    line = watch.scene.timeline
    watch.drag(line.midleft, line.center)
    assert moment(watch).number == pytest.approx(watch.scene.playback.trace.length / 2, abs=10)
    watch.drag(line.center, (5000, 0))
    assert watch.scene.playback.finished


def test_the_short_search_has_no_duplicates(watch):
    watch.key("v", "end")
    assert moment(watch)[2:] == (31, 0)


def test_any_rectangle_can_be_picked(watch):
    watch.key("end")
    corner = watch.scene.board.position(watch.scene.puzzle.figure.nodes[1])
    for name in ("BCHGF", "BCHPONJF", "BCHPSRNJF", "BCHGF"):
        watch.click(corner)
        assert f"{name}: one of 3 from corner B" in watch.words()
    watch.key("down")
    assert "BCHPONJF: one of 3" in watch.words()


def test_misses_are_labelled_and_the_round_is_kept(game):
    game.press("Play")
    game.find("ABFED")
    game.key("s", "s", "n", "n")
    assert "ABFED missed ABFJNMLD" in game.words()
    game.key("escape")
    assert (game.round.found, game.round.helped) == (1, True)


@pytest.mark.parametrize(("answer", "helped"), [("Not now", False), ("Watch it", True)])
def test_watching_from_the_menu_asks_before_marking_a_waiting_round(game, answer, helped):
    game.press("Play")
    game.find("ABFED")
    game.press("Menu", "Leave", "Solution", answer)
    game.app.open(Way.PLAY)
    assert (game.round.found, game.round.helped) == (1, helped)


def test_a_20_by_20_grid(watch):
    watch.paste(write_table(Figure(grid(20, 20))))
    watch.key("end")
    watch.wait(6)
    assert watch.words().count("= 44,100") == 2


@pytest.mark.parametrize("crowded", [True, False])
def test_captions_give_directions_where_no_letters_show(launch, crowded):
    game = launch(letters=crowded)
    game.press("Solution")
    if crowded:
        game.paste(write_table(Figure(grid(20, 20))))
    assert "Start at the ring, going right." in game.words()
    captions = [game.key("right") or game.words() for _ in range(12)]
    for way in ("down", "left"):
        assert any(f"Go {way}: a change of direction" in caption for caption in captions)

"""What a wrong number teaches, with no round and no screen."""

import pytest

from game.formats.catalogue import built_in
from game.play.figure.hunt import FigureHunt
from game.play.figure.miscount import Judgement, judgements, miscount
from game.play.moves import Move, MoveKind
from game.play.puzzle import Puzzle
from game.puzzle import Figure

RIGHT, LOW, HIGH = Judgement.RIGHT, Judgement.TOO_LOW, Judgement.TOO_HIGH
# Two cells by two: its corners start 4, 2, 2 and 1 rectangles, and 5 of the 9 are squares.
WINDOW = Puzzle(Figure([line for n in range(3) for line in [(n, 0, n, 2), (0, n, 2, n)]]), "")


def marked(*counts):
    hunt = FigureHunt(WINDOW)
    for corner, count in zip(hunt.starting_corners, counts, strict=False):
        hunt.apply(hunt.move_for_mark(corner, count))
    return hunt


def guess(hunt, number):
    hunt.apply(Move(MoveKind.GUESS, (number,)))
    return miscount(hunt, number)


def test_a_number_is_too_few_or_too_many():
    assert [guess(marked(), n).verdict for n in (8, 10)] == ["8 is too few.", "10 is too many."]


def test_each_corner_with_a_mark_or_finds_is_judged():
    hunt = marked(4, 3, None, 0)
    a, b, c, d = hunt.starting_corners
    assert guess(hunt, 7).corners == {a: RIGHT, b: HIGH, d: LOW}
    hunt.apply(Move(MoveKind.ADD, (0, 1, 1, 2)))
    assert guess(hunt, 8).corners[c] is LOW


def test_a_judgement_needs_a_guess_and_goes_when_its_count_changes():
    hunt = marked(4, 3, 2, 0)
    a, b, c, d = hunt.starting_corners
    assert judgements(hunt) == {}
    guess(hunt, 7)
    hunt.apply(hunt.move_for_mark(b, 2))
    hunt.apply(hunt.move_for_mark(d, None))
    assert judgements(hunt) == {a: RIGHT, c: RIGHT}


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ((), "Take the pencil"),
        ((3,), "One corner is wrong."),
        ((3, 3), "The corners with arrows are wrong."),
        ((4, 2), "start at another corner too."),
        ((4, 2, 2, 1), "Add them up again."),
    ],
)
def test_there_is_always_a_next_step(counts, words):
    assert words in guess(marked(*counts), 7).about_corners


@pytest.mark.parametrize(
    ("squares", "number", "words"),
    [
        (None, 64, "only the single regions"),
        (None, 204, "only the squares, but"),
        (True, 64, "only the single regions"),
        (True, 1296, "all the rectangles"),
    ],
)
def test_a_known_slip_is_named(squares, number, words):
    hunt = FigureHunt(built_in("chessboard").asking(squares))
    assert words in guess(hunt, number).slip
    assert guess(hunt, number + 1).slip == ""

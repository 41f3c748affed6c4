import pytest

from game.formats.catalogue import built_in
from game.play.modes import PLAY, TIMED
from game.puzzle.geometry import Box


@pytest.fixture
def squares(game):
    game.behind_the_figure("Squares only", "Quartered squares")
    return game


def test_a_figure_is_played_and_raced_for_squares_with_its_own_records(squares):
    squares.race()
    squares.span(Box(0, 0, 4, 2))
    assert "but not one with equal sides" in squares.words()
    squares.clear_figure()
    assert "Quartered squares · squares" in squares.words()
    records = squares.context.store.records
    assert (records.figure_stars("quartered/squares"), records.figure_stars("quartered")) == (3, 0)
    assert records.best(TIMED, "quartered/squares", 60).points
    squares.key("n")
    assert all(box.is_square for box in squares.hunt.answer)


def test_a_typed_figure_is_drawn_in_true_proportions_and_resumes(game, launch):
    game.behind_the_figure("Squares only", built_in("chocolate").title, "Play")
    assert game.hunt.total == 12 + 6 + 2
    for box in game.hunt.answer:
        assert game.board.view.rect(box).w == pytest.approx(game.board.view.rect(box).h, abs=0.1)
    game.find_next(3)
    session = launch().session
    assert session.lobby.waiting(PLAY, "chocolate/squares").found == 3
    session.lobby.see_answer(built_in("chocolate"))
    assert session.lobby.waiting(PLAY, "chocolate/squares").helped


def test_a_figure_with_no_square_says_so(game):
    game.behind_the_figure("Squares only", "Tennis court")
    assert "it has no square" in game.notices


def test_the_solution_lists_only_squares_and_tallies_them_by_side(squares):
    squares.press("Solution")
    for number in range(1, 6):
        squares.key("n")
        assert squares.scene.playback.moment.step.rectangle.box.is_square
        assert f"is number {number}" in squares.words()
    squares.key("end")
    squares.wait(0.2)
    assert "Why the answer is 40" in squares.words()
    assert "1 8 2 18 4 9 6 4 8 1" in squares.words()
    squares.press("Size 6")
    assert "one of 4 of side 6" in squares.words()


def test_the_editor_shows_both_counts(game):
    game.behind_the_figure("Draw your own")
    game.draw(0, 0, 4, 2)
    game.draw(2, 0, 2, 2)
    assert "3 Rectangles in 2 regions, with 2 squares" in game.words()

from game.formats.catalogue import ASSETS, all_built_in, built_in, easier_than, entries
from game.formats.text import read_text
from game.play.puzzle import play_problem
from game.puzzle import count_rectangles
from tests import oracle

COURTS = {
    "tennis": 31,
    "badminton": 150,
    "pickleball": 14,
    "volleyball": 10,
    "padel": 16,
    "squash": 7,
    "table-tennis": 9,
    "football": 7,
}


def test_the_courts_each_in_its_own_colours():
    assert {name: count_rectangles(built_in(name).figure) for name in COURTS} == COURTS
    assert len({built_in(name).colours for name in COURTS}) == len(COURTS)


def test_thirty_or_more_distinct_figures_from_3_up():
    counts = [count_rectangles(puzzle.figure) for puzzle in all_built_in()]
    assert counts == sorted(counts)
    assert (counts[0], counts[-1]) == (3, 1296)
    assert len({puzzle.figure for puzzle in all_built_in()}) == len(counts) >= 30
    assert {e["file"] for e in entries().values()} == {
        p.name for p in (ASSETS / "figures").iterdir()
    }


def test_each_is_what_its_file_gives_when_a_player_opens_it():
    for name, entry in entries().items():
        text = (ASSETS / "figures" / entry["file"]).read_text(encoding="utf-8")
        assert built_in(name).figure == read_text(text).figure


def test_each_is_playable_and_agrees_with_the_oracle():
    for puzzle in all_built_in():
        figure = puzzle.figure
        x, y = figure.xs.index, figure.ys.index
        ranked = [(x(a), y(b), x(c), y(d)) for a, b, c, d in figure.segments]
        assert count_rectangles(figure) == len(oracle.boxes(ranked))
        assert puzzle.lesson
        assert play_problem(figure) is None


def test_an_easier_figure_keeps_the_goal():
    easier = easier_than(built_in("chessboard").asking(squares=True))
    assert easier.goal.squares
    assert 0 < len(easier.goal.answer(easier.figure)) <= 204 / 3

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.catalogue import built_in
from game.puzzle import Figure, count_rectangles
from game.puzzle.rectangle import list_rectangles
from tests import oracle


@given(oracle.figures, st.sampled_from([1, Fraction(1, 3)]))
def test_squares_and_the_rest_agree_with_the_oracle(segments, scale):
    boxes = oracle.boxes(segments)
    squares = {(a, b, c, d) for a, b, c, d in boxes if c - a == d - b}
    figure = Figure([n * scale for n in segment] for segment in segments)
    for keyword, expected in ((True, squares), (False, boxes - squares), (None, boxes)):
        assert count_rectangles(figure, squares=keyword) == len(expected)
        listed = {tuple(n / scale for n in r.box) for r in list_rectangles(figure, keyword)}
        assert listed == expected


@pytest.mark.parametrize(
    ("name", "squares", "total"), [("chessboard", 204, 1296), ("quartered", 40, 118)]
)
def test_the_well_known_figures(name, squares, total):
    figure = built_in(name).figure
    assert (count_rectangles(figure, squares=True), count_rectangles(figure)) == (squares, total)

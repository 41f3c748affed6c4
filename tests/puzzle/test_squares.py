from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.catalogue import built_in
from game.puzzle import Figure, count_rectangles
from game.puzzle.rectangle import list_rectangles
from game.puzzle.squares import in_cells, repeating_cell
from tests import oracle
from tests.shapes import frame, grid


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


def typed_boxes(*boxes):
    """Each as its column, row, columns and rows. A row is two units tall."""
    frames = (frame(x, 2 * y, x + wide, 2 * (y + tall)) for x, y, wide, tall in boxes)
    return [side for sides in frames for side in sides]


def typed_squares(segments):
    return count_rectangles(in_cells(Figure(segments)), squares=True)


@pytest.mark.parametrize(("wide", "tall"), [(8, 4), (12, 4), (10, 4), (6, 6), (12, 6)])
def test_the_overlap_of_two_typed_squares_is_a_square_only_if_it_has_their_shape(wide, tall):
    for x, y in product(range(1, wide), range(1, tall)):
        segments = typed_boxes((0, 0, wide, tall), (x, y, wide, tall))
        assert typed_squares(segments) == (3 if x * tall == y * wide else 2), (x, y)


@pytest.mark.parametrize(
    ("boxes", "squares"),
    [
        ([(0, 0, 8, 4), (5, 1, 12, 6)], 2),
        ([(0, 0, 10, 5), (7, 3, 10, 5), (14, 6, 10, 5)], 3),
        ([(0, 0, 12, 6), (9, 3, 12, 6), (18, 6, 12, 6)], 3),
        ([(0, 0, 8, 4), (11, 1, 8, 4)], 2),
        ([(0, 0, 16, 8), (3, 1, 6, 3)], 2),
        ([(0, 0, 8, 4), (5, 1, 30, 4)], 1),
        ([(0, 0, 20, 4), (17, 1, 20, 4)], 0),
        ([(0, 0, 16, 4), (8, 2, 16, 4)], 3),
    ],
    ids=["unequal", "three", "like overlaps", "apart", "nested", "one", "oblongs", "wide cells"],
)
def test_separate_typed_boxes(boxes, squares):
    assert typed_squares(typed_boxes(*boxes)) == squares


def test_a_line_across_one_of_two_offset_squares_changes_nothing():
    assert typed_squares([*typed_boxes((0, 0, 8, 4), (5, 1, 8, 4)), (11, 2, 11, 10)]) == 2


@pytest.mark.parametrize("cell", [(1, 2), (2, 4), (4, 4), (6, 4), (12, 4), (4, 8)])
def test_the_cell_of_a_typed_grid_is_a_square_in_any_proportions(cell):
    wide, tall = cell
    lines = [*grid(3, 2), *frame(4, 0, 6, 1)]
    figure = Figure((wide * x1, tall * y1, wide * x2, tall * y2) for x1, y1, x2, y2 in lines)
    assert repeating_cell(figure) == cell


@pytest.mark.parametrize(
    ("name", "cell"),
    [("overlap", (6, 4)), ("hopscotch", (8, 4)), ("window", (4, 4)), ("weave", (4, 4))],
)
def test_built_in_figures_keep_the_cell_in_which_their_finds_are_stored(name, cell):
    assert repeating_cell(built_in(name).figure) == cell

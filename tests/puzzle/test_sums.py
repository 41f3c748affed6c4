from collections import Counter
from itertools import accumulate, pairwise, product
from math import gcd

from hypothesis import given

from game.puzzle import Figure
from game.puzzle.answer import Answer
from game.puzzle.sums import Sizes, plain_grid
from tests import oracle
from tests.shapes import frame, grid


def squares_by_side(segments):
    """In the largest unit that measures them all."""
    sides = [x2 - x1 for x1, y1, x2, y2 in oracle.boxes(segments) if x2 - x1 == y2 - y1]
    return Counter(side // gcd(*sides) for side in sides)


@given(oracle.figures)
def test_the_sum_by_corner(segments):
    by_corner = Answer(Figure(segments)).by_corner
    expected = Counter(box[:2] for box in oracle.boxes(segments))
    assert {node.point: count for node, count in by_corner.items()} == expected


@given(oracle.figures)
def test_the_sum_by_regions_covered(segments):
    areas = oracle.regions(segments)
    size = {box: sum(a <= oracle.cells([box]) for a in areas) for box in oracle.boxes(segments)}
    figure = Figure(segments)
    sizes = Sizes(figure, Answer(figure))
    assert list(sizes.tally().items()) == sorted(Counter(size.values()).items())
    assert {box: n for n in sizes.tally() for box in sizes.of_size(n)} == size


@given(oracle.figures)
def test_the_sum_by_side(segments):
    figure = Figure(segments)
    sizes = Sizes(figure, Answer(figure, only=lambda box: box.is_square), of_squares=True)
    assert list(sizes.tally().items()) == sorted(squares_by_side(segments).items())


def test_sizes_can_be_counted_a_part_at_a_time():
    figure = Figure(grid(2, 2))
    sizes = Sizes(figure, Answer(figure))
    for _ in range(3):
        assert sizes.is_counting
        sizes.count_more(4)
    assert not sizes.is_counting
    assert sizes.tally() == {1: 4, 2: 4, 4: 1}


def test_the_shortcuts_of_every_small_grid():
    strips = [gaps for cells in (1, 2, 3) for gaps in product((1, 2), repeat=cells)]
    for widths, heights in product(strips, repeat=2):
        xs, ys = (list(accumulate(gaps, initial=0)) for gaps in (widths, heights))
        cells = product(pairwise(xs), pairwise(ys))
        segments = [side for (x1, x2), (y1, y2) in cells for side in frame(x1, y1, x2, y2)]
        boxes = oracle.boxes(segments)
        plain = plain_grid(Figure(segments))
        assert (plain.columns, plain.rows) == (len(widths), len(heights))
        assert plain.across == len({(x1, x2) for x1, _, x2, _ in boxes})
        assert plain.across * plain.down == len(boxes)
        by_formula = {side: a * b for side, (a, b) in enumerate(plain.square_places(), 1)}
        assert plain.is_even == (by_formula == squares_by_side(segments))


def test_a_line_that_stops_short_makes_no_plain_grid():
    assert plain_grid(Figure([*grid(1, 2), (1, 0, 2, 0), (2, 0, 2, 1), (1, 1, 2, 1)])) is None

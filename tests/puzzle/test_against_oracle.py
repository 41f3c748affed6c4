from collections import Counter
from itertools import combinations, islice
from random import Random

import pytest
from hypothesis import given, settings

from game.puzzle import Figure, NotARectangle, StepKind, count_rectangles, normalize_rect, search
from game.puzzle.answer import Answer, sizer
from game.puzzle.rectangle import list_rectangles
from game.puzzle.trace import Trace
from tests import oracle
from tests.shapes import grid


def found_by_search(figure, short):
    return [step.rectangle for step in search(figure, short=short) if step.kind is StepKind.NEW]


def accepted(figure):
    """What normalize_rect makes of every selection, or of the small ones in a busy figure."""
    largest = len(figure.regions) if len(figure.regions) <= 9 else 2
    for size in range(1, largest + 1):
        for selection in combinations(figure.regions, size):
            try:
                yield selection, normalize_rect(figure, selection)
            except NotARectangle as refusal:
                yield selection, refusal


@given(oracle.figures)
def test_count_listing_and_both_searches(segments):
    figure, expected = Figure(segments), oracle.boxes(segments)
    listed = list(list_rectangles(figure))
    assert count_rectangles(figure) == len(expected) == len(listed)
    assert {r.box for r in listed} == expected
    assert list(Answer(figure)) == [r.box for r in listed]
    assert found_by_search(figure, short=True) == found_by_search(figure, short=False) == listed


@given(oracle.figures)
def test_regions(segments):
    regions = Figure(segments).regions
    assert {oracle.cells(region.tiles) for region in regions} == oracle.regions(segments)
    assert all(region.area == len(oracle.cells(region.tiles)) for region in regions)


@given(oracle.figures)
def test_selections(segments):
    figure = Figure(segments)
    by_cells = {oracle.cells([box]): box for box in oracle.boxes(segments)}
    for selection, result in accepted(figure):
        cells = oracle.cells(tile for region in selection for tile in region.tiles)
        if isinstance(result, NotARectangle):
            assert cells not in by_cells
            assert bool(result.missing) == any(cells < whole for whole in by_cells)
            if result.missing:
                assert normalize_rect(figure, selection + result.missing).box in by_cells.values()
        else:
            assert result.box == by_cells[cells]


@given(oracle.figures)
def test_a_name_is_the_clockwise_path_from_the_top_left(segments):
    figure = Figure(segments)
    joint = "-" if len(figure.nodes) > 26 else ""
    for step in search(figure, short=True):
        if step.rectangle:
            assert step.rectangle.name == joint.join(node.label for node in step.path[:-1])


@pytest.mark.parametrize(
    "change",
    [
        lambda x1, y1, x2, y2: [(-x1, y1, -x2, y2)],
        lambda x1, y1, x2, y2: [(y1, x1, y2, x2)],
        lambda x1, y1, x2, y2: [
            (x1, y1, (x1 + x2) / 2, (y1 + y2) / 2),
            ((x1 + x2) / 2, (y1 + y2) / 2, x2, y2),
        ],
    ],
    ids=["mirrored", "transposed", "split"],
)
@settings(max_examples=30)
@given(oracle.figures)
def test_the_answer_survives(change, segments):
    figure = Figure(piece for segment in segments for piece in change(*segment))
    expected = len(oracle.boxes(segments))
    assert count_rectangles(figure) == expected
    assert len(found_by_search(figure, True)) == len(found_by_search(figure, False)) == expected
    if len(figure.regions) <= 9:
        assert sum(not isinstance(r, NotARectangle) for _, r in accepted(figure)) == expected


@given(oracle.figures)
def test_tally_by_size(segments):
    areas = oracle.regions(segments)
    expected = Counter(
        sum(area <= oracle.cells([box]) for area in areas) for box in oracle.boxes(segments)
    )
    assert Counter(map(sizer(Figure(segments)), Answer(Figure(segments)))) == expected


@pytest.mark.parametrize("short", [False, True])
@settings(max_examples=40)
@given(oracle.figures)
def test_the_trace_is_the_search(short, segments):
    figure = Figure(segments)
    trace, seen = Trace(figure, short=short), Counter()
    stride = trace.length // 600 + 1
    for number, step in enumerate(search(figure, short=short)):
        seen[step.kind] += 1
        moment = (number, step, seen[StepKind.NEW], seen[StepKind.DUPLICATE])
        if number % stride == 0:
            assert trace.at(number) == moment
        if step.kind is StepKind.NEW:
            assert trace.find(seen[StepKind.NEW] - 1) == moment
    assert (trace.length, trace.total) == (seen.total(), seen[StepKind.NEW])


def test_count_on_many_lines_with_repeated_masks():
    random = Random(1)
    rows = [(y, *sorted(random.sample(range(0, 900, 30), 2))) for y in range(300)]
    columns = [(x, *sorted(random.sample(range(0, 300, 20), 2))) for x in range(900)]
    met = [
        {x for x, top, bottom in columns if a <= x <= b and top <= y <= bottom} for y, a, b in rows
    ]
    expected = sum(k * (k - 1) // 2 for k in (len(a & b) for a, b in combinations(met, 2)))
    figure = Figure([(a, y, b, y) for y, a, b in rows] + [(x, a, x, b) for x, a, b in columns])
    assert count_rectangles(figure) == expected


def test_huge_figures_are_counted_and_listed_without_nodes():
    figure = Figure(grid(2000, 2000))
    assert count_rectangles(figure) == (2001 * 2000 // 2) ** 2
    assert [r.box for r in islice(list_rectangles(figure), 2)] == [(0, 0, 1, 1), (0, 0, 1, 2)]
    assert "nodes" not in vars(figure)


def test_the_trace_reaches_the_end_of_a_20_by_20_grid():
    trace = Trace(Figure(grid(20, 20)))
    assert trace.at(trace.length - 1)[2:] == (44_100, 7 * 44_100)
    assert trace.find(44_099).step.rectangle.box == (19, 19, 20, 20)

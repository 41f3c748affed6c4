from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from game.formats.catalogue import built_in
from game.puzzle import Figure, NotARectangle, StepKind, count_rectangles, normalize_rect, search
from game.puzzle.answer import Answer, sizer
from game.puzzle.geometry import Box
from game.puzzle.rectangle import list_rectangles, rectangle_at
from tests.shapes import frame, grid

COURT = built_in("tennis").figure


def region(name):
    return next(r for r in COURT.regions if normalize_rect(COURT, [r]).name == name)


def test_parts():
    assert (len(COURT.nodes), len(COURT.edges), len(COURT.regions)) == (19, 28, 10)
    assert Counter(edge.weight for edge in COURT.edges) == {0: 14, 1: 14}
    assert count_rectangles(COURT) == 31


def test_tallies():
    by_corner = {node.label: count for node, count in Answer(COURT).by_corner.items()}
    assert by_corner == dict(zip("ABDEFGIJLN", (6, 3, 6, 5, 4, 1, 2, 1, 2, 1), strict=True))
    by_size = Counter(map(sizer(COURT), Answer(COURT)))
    assert by_size == {1: 10, 2: 6, 3: 2, 4: 5, 5: 4, 6: 1, 8: 2, 10: 1}


def test_31_of_1023_selections_pass_under_the_solvers_names():
    names, tried = [], 0
    for size in range(1, 11):
        for selection in combinations(COURT.regions, size):
            tried += 1
            try:
                names.append(normalize_rect(COURT, selection).name)
            except NotARectangle as refusal:
                assert refusal.missing
    solved = [step.rectangle.name for step in search(COURT) if step.kind is StepKind.NEW]
    assert (tried, len(names)) == (1023, 31)
    assert sorted(names) == sorted(solved)
    assert {"ABFED", "DEIML", "EFGKJI", "ABCHPSRQLD"} <= set(names)


def test_the_two_back_courts_lack_the_service_boxes():
    with pytest.raises(NotARectangle, match="4 regions are missing") as refusal:
        normalize_rect(COURT, [region("DEIML"), region("GHPOK")])
    assert set(refusal.value.missing) == set(map(region, ["EFJI", "FGKJ", "IJNM", "JKON"]))


def test_search_statistics():
    full = Counter(step.kind for step in search(COURT))
    assert full[StepKind.ADVANCE] + full[StepKind.TURN] == full[StepKind.BACKTRACK] == 3514
    assert (full[StepKind.NEW], full[StepKind.DUPLICATE]) == (31, 248 - 31)
    short = Counter(step.kind for step in search(COURT, short=True))
    assert (short[StepKind.NEW], short[StepKind.DUPLICATE]) == (31, 0)


def test_an_empty_selection_is_refused():
    with pytest.raises(NotARectangle, match="Nothing is selected"):
        normalize_rect(COURT, [])


def test_a_ring_lacks_its_island():
    figure = Figure(frame(0, 0, 9, 9) + frame(3, 3, 6, 6))
    ring, island = figure.regions
    with pytest.raises(NotARectangle) as refusal:
        normalize_rect(figure, [ring])
    assert refusal.value.missing == (island,)


def test_long_names():
    whole = rectangle_at(Figure(grid(5, 5)), Box(0, 0, 5, 5))
    assert whole.name.startswith("A-B-C-D-E-F-L-R-X-AD-AJ-AI")
    assert whole.short_name == "A-F-AJ-AE"


def test_floats_are_read_as_the_decimals_they_show():
    (only,) = list_rectangles(Figure(frame(0, 0, 0.1, 0.3)))
    assert only.box == (0, 0, Fraction(1, 10), Fraction(3, 10))


@pytest.mark.parametrize(
    ("segment", "cause"), [((0, 0, 1, 1), "diagonal"), ((0, 0, float("inf"), 0), "not a finite")]
)
def test_bad_segments(segment, cause):
    with pytest.raises(ValueError, match=cause):
        Figure([segment])

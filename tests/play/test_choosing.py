"""The choice of each day's figure."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.play.figure.choosing import figure_for, hiddenness
from game.puzzle import Figure
from tests import oracle
from tests.shapes import frame

MONDAY = date(2026, 3, 2)


@pytest.fixture(scope="module")
def weeks():
    """The first month, and then every sixth week for three years."""
    mondays = [MONDAY + timedelta(weeks=n) for n in (*range(5), *range(6, 157, 6))]
    return [[figure_for(monday + timedelta(n)) for n in range(7)] for monday in mondays]


def total(figure):
    return len(oracle.boxes(figure.segments))


def test_every_day_has_15_to_40_and_the_weekday_does_not_tell_how_many(weeks):
    for figures in zip(*weeks, strict=True):
        totals = set(map(total, figures))
        assert 15 <= min(totals) <= max(totals) <= 40
        assert len(totals) >= 8  # three tries can close in on one of seven


def test_each_day_of_a_week_is_better_hidden_than_the_last(weeks):
    for week in weeks:
        scores = list(map(hiddenness, week))
        assert scores == sorted(set(scores))


def test_hiddenness_counts_lines_past_corners_and_jumbled_regions():
    domino = [*frame(0, 0, 2, 2), (1, 0, 1, 2)]
    assert hiddenness(Figure(frame(0, 0, 2, 2))) == 0
    assert hiddenness(Figure(domino)) == 10 * 1 // 3
    # With one half split: that half is a grid with two lines running past, and the whole a jumble.
    assert hiddenness(Figure([*domino, (1, 1, 2, 1)])) == 10 * (1 + 2 + 6) // 5


def test_the_days_are_pinned(weeks):
    """The daily puzzle is the same for everyone only while this holds."""
    lines = [[tuple(line) for line in figure.segments] for week in weeks[:4] for figure in week]
    assert sha256(repr(lines).encode()).hexdigest()[:16] == "8e8b84e40772e78a"
    assert [total(weeks[0][day]) for day in (0, 1, 5)] == [25, 23, 24]

from hashlib import sha256
from statistics import mean

import pytest

from game.formats.table.segments import write_table
from game.puzzle import count_rectangles
from game.puzzle.dice import Dice
from game.puzzle.generate import LEVELS, band, distinct_figures, generate


@pytest.mark.parametrize("level", LEVELS)
def test_a_thousand_seeds_stay_in_band_with_no_loose_end_or_sliver(level):
    seen = set()
    for seed in range(1000):
        figure = generate(level, seed)
        seen.add(figure)
        assert count_rectangles(figure) in band(level)
        assert all({(a, b), (c, d)} <= figure.node_at.keys() for a, b, c, d in figure.segments)
        tiles = [tile for region in figure.regions for tile in region.tiles]
        assert min(min(t.x2 - t.x1, t.y2 - t.y1) for t in tiles) * 18 >= figure.box.x2
    assert len(seen) > 700


def test_levels_rise_in_size_and_in_hidden_rectangles():
    def compound_share(level):
        figures = [generate(level, seed) for seed in range(40)]
        return mean(
            1 - sum(len(r.tiles) == 1 for r in f.regions) / count_rectangles(f) for f in figures
        )

    assert (band(1), band(10)) == (range(3, 7), range(50, 91))
    shares = [compound_share(level) for level in (1, 3, 5, 7, 10)]
    assert shares == sorted(shares)


def test_figures_are_pinned():
    """The daily puzzle is the same for everyone only while this holds."""
    tables = "".join(write_table(generate(n, seed)) for n in LEVELS for seed in (-1, 0, 7, 2**70))
    assert sha256(tables.encode()).hexdigest()[:16] == "bfeebdb9b1f1a679"


def test_dice_follow_the_splitmix64_reference():
    assert Dice().between(0, 2**64 - 1) == 0xE220A8397B1DCDAF


def test_a_batch_has_no_repeats():
    assert len(set(distinct_figures(1, 0, 60))) == 60

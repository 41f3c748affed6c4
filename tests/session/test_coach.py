"""Each of the coach's conditions, at its edge."""

import pytest

from game.play.coach import Share, weakness
from game.play.modes import TIMED
from game.play.moves import Move, MoveKind


def run(small, big):
    """A tally of single regions and big rectangles, all from the edge: each is (found, total)."""
    edge = Share(small[0] + big[0], small[1] + big[1])
    return {"small": Share(*small), "middle": Share(), "big": Share(*big)} | {
        "edge": edge,
        "inner": Share(),
    }


def race(player, big_ones, helped=False):
    """Find the court's 18 smaller rectangles and some of its 13 big ones. Returns the weakness."""
    hunt = player.start(TIMED).part
    if helped:
        player.sitting.play(Move(MoveKind.HINT))
    picks = sorted((hunt.figure.regions_in(box) for box in hunt.answer), key=len)
    for pick in picks[: 18 + big_ones]:
        player.add(pick)
    player.wait(99)
    return player.sitting.ending.weakness


@pytest.mark.parametrize(("missed", "named"), [(3, False), (4, True)])
def test_it_takes_four_misses(missed, named):
    assert bool(weakness(run((20, 20), (0, missed)), [])) == named


@pytest.mark.parametrize(("found", "named"), [(4, False), (5, True)])
def test_it_takes_five_finds_in_this_run(found, named):
    earlier = [run((20, 20), (0, 10))]
    assert bool(weakness(run((found, found), (0, 10)), earlier)) == named


@pytest.mark.parametrize(("found", "runs"), [(4, 1), (5, 2)])
def test_an_earlier_run_with_fewer_than_five_finds_is_left_out(found, runs):
    assert weakness(run((20, 20), (0, 10)), [run((found, 10), (0, 10))]).runs == runs


@pytest.mark.parametrize(("big_found", "named"), [(9, False), (6, True)])
def test_this_run_must_show_it_too(big_found, named):
    earlier = [run((10, 10), (0, 10))] * 4
    assert bool(weakness(run((9, 10), (big_found, 10)), earlier)) == named


def test_four_earlier_runs_are_weighed_with_this_one(player):
    assert [race(player, big_ones=2).runs for _ in range(7)] == [1, 2, 3, 4, 5, 5, 5]


def test_helped_runs_are_left_out(player):
    assert race(player, big_ones=0, helped=True) is None
    weak = race(player, big_ones=2)
    assert (weak.sort.key, weak.share, weak.runs) == ("big", (2, 13), 1)

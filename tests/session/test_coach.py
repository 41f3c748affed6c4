"""Each of the coach's conditions, at its edge."""

import pytest

from game.play.coach import Share, tally, weakness
from game.play.modes import RUSH, TIMED
from game.play.moves import Move, MoveKind


def run(small, big):
    """A tally of single regions and big rectangles, all from the edge: each is (found, total)."""
    edge = Share(small[0] + big[0], small[1] + big[1])
    return {"small": Share(*small), "middle": Share(), "big": Share(*big)} | {
        "edge": edge,
        "inner": Share(),
    }


def race(player, big_ones, helped=False):
    """By corner, find all the court's smaller rectangles but only some big ones."""
    hunt = player.start(TIMED).hunt
    if helped:
        player.sitting.play(Move(MoveKind.HINT))
    picks = [hunt.figure.regions_in(box) for box in hunt.answer]
    left_out = [pick for pick in picks if len(pick) >= 4][big_ones:]
    for pick in picks:
        if pick not in left_out:
            player.add(pick)
    player.wait(99)
    return player.sitting.ending.weakness


def after_finding(player, boxes):
    hunt = player.start(TIMED).hunt
    for box in boxes(hunt):
        player.add(hunt.figure.regions_in(box))
    player.wait(99)
    return player.sitting.ending


def from_corners(labels):
    return lambda hunt: [b for c in labels for b in hunt.answer if hunt.corner_of(b).label == c]


def smallest_first(hunt):
    return sorted(hunt.answer, key=lambda box: len(hunt.figure.regions_in(box)))[:18]


@pytest.mark.parametrize(
    "boxes",
    [from_corners("ABD"), from_corners("ADL"), smallest_first],
    ids=["rows", "columns", "sizes"],
)
def test_what_a_methodical_player_did_not_reach_is_no_weakness(player, boxes):
    ending = after_finding(player, boxes)
    assert ending.weakness is None
    assert all(share.missed == 0 for share in ending.result.tally.values())


def test_corners_that_were_passed_over_are_a_weakness(player):
    weak = after_finding(player, from_corners("ABDLN")).weakness
    assert (weak.sort.key, weak.share.missed) == ("inner", 12)


def test_one_passed_challenge_is_no_evidence_but_two_are(player):
    played, missed = player.start(RUSH), []
    while len(missed) < 2:
        if not player.hunt.asks_for_a_number and player.hunt.left > 1:
            player.find(1)
            player.sitting.play(Move(MoveKind.PASS))
            player.wait(3)
            missed.append(sum(share.missed for share in tally(played.challenges).values()))
        else:
            player.solve()
    assert missed[0] == 0 < missed[1]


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

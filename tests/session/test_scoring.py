import pytest

from game.play.goals import Task
from game.play.modes import PLAY, RUSH, TIMED
from game.play.round import MoveKind
from game.play.scoring import worth


@pytest.mark.parametrize(
    ("name", "points"),
    [("EFJI", 100), ("EFGKJI", 150 + 100), ("EFGKONMI", 250 + 100), ("ABCHPSRQLD", 300)],
)
def test_rectangles_that_are_harder_to_see_score_more(player, name, points):
    player.start(TIMED)
    assert player.pick(name).points == points


def test_the_multiplier_rises_every_third_find_and_stops_at_five(player):
    played, seen = player.start(TIMED), []
    for _ in range(18):
        (outcome,) = player.find(1)
        seen.append(outcome.points / worth(played.hunt.figure, outcome.rectangle.box))
    assert seen == [1] * 2 + [2] * 3 + [3] * 3 + [4] * 3 + [5] * 7


def test_the_rally_drops_a_step_every_five_idle_seconds_and_replays_so(player, window):
    played, seen = player.start(TIMED), []
    player.find(15)
    for _ in range(4):
        player.tick(5)
        seen.append(played.multiplier)
    assert seen == [4, 3, 2, 1]
    player.find(1)
    assert window().start(TIMED).points == played.points


def test_a_wrong_shape_ends_the_rally_and_a_duplicate_does_not(player):
    played = player.start(TIMED)
    player.find(3)
    player.pick("ABFED")
    assert played.multiplier == 2
    player.slip()
    assert played.multiplier == 1


def test_a_finished_corner_earns_a_hundred_for_each_of_its_rectangles(player):
    player.start(TIMED)
    assert [outcome.bonus for outcome in player.find(9)] == [0] * 5 + [600, 0, 0, 300]


@pytest.mark.parametrize(("clock", "spare"), [(60, 60 - 5), (0, 10 + 4 * 3 - 5)])
def test_clearing_earns_twenty_for_each_second_to_spare(window, clock, spare):
    player = window(figure="domino", clock=clock)
    played = player.start(TIMED)
    outcomes = player.find(1)
    player.tick(5)
    outcomes += player.find()
    assert played.points == sum(o.points + o.bonus for o in outcomes) + 20 * spare


def test_a_solved_challenge_earns_a_hundred_a_level_and_no_time(window):
    player = window(rush_level=5)
    played = player.start(RUSH)
    while True:
        hunt, level = played.hunt, 5 + (len(played.hunts) - 1) // 3
        counting = hunt.goal.task is Task.COUNT
        last = player.move(MoveKind.GUESS, hunt.total) if counting else player.find()[-1]
        assert last.bonus == 100 * level * played.multiplier
        if counting:
            break
    assert last.points % (100 * hunt.total) == 0
    assert played.clock.remaining == 180


def test_a_rush_is_measured_against_its_best_in_points(player):
    for lead in (None, 0):
        played = player.start(RUSH)
        player.find(1)
        assert (player.best.lead(played) is None) == (lead is None)
        player.tick(999)
    played = player.start(RUSH)
    assert player.best.lead(played) == -player.best.points


def test_one_wrong_shape_costs_once_whatever_comes_between(player, window):
    played = player.start(TIMED)
    player.pick("DEIML", "GHPOK")
    player.hint()
    player.pick("ABFED")
    player.pick("DEIML", "GHPOK")
    assert (played.mistakes, played.clock.remaining) == (1, 55)
    later = window()
    later.start(TIMED)
    assert later.pick("DEIML", "GHPOK").penalty == 0
    assert later.pick("DEIML", "FGKJ").penalty == 5


def test_bests_follow_the_best_result_and_ignore_helped_ones(window):
    player = window(figure="domino")
    for seconds, helped in ((9, False), (2, True), (7, False), (30, False)):
        player.start(PLAY)
        player.move(MoveKind.HINT) if helped else player.find(1)
        player.tick(seconds)
        player.find()
    assert player.records.best(PLAY, "domino", 0).seconds == 7
    assert player.records.stars("domino") == 3

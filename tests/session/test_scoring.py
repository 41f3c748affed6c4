import pytest

from game.play.modes import PLAY, RUSH, TIMED


def test_the_multiplier_rises_every_third_find_and_stops_at_five(player):
    player.start(TIMED)
    points = [outcome.points for outcome in player.find(18)]
    assert points == [100] * 2 + [200] * 3 + [300] * 3 + [400] * 3 + [500] * 7


@pytest.mark.parametrize(("clock", "spare"), [(60, 60 + 3 - 5), (0, 10 + 4 * 3 - 5)])
def test_clearing_earns_twenty_for_each_second_to_spare(window, clock, spare):
    player = window(figure="domino", clock=clock)
    played = player.start(TIMED)
    player.find(1)
    player.tick(5)
    player.find()
    assert played.points == 400 + 20 * spare


def test_clearing_a_rush_figure_earns_points_and_time(player):
    played = player.start(RUSH, 3)
    last = player.find()[-1]
    assert last.points == 100 * played.score.multiplier + 200 * 3
    assert last.seconds == 15 + 3 * played.score.on_a_step


def test_one_wrong_shape_costs_once_whatever_comes_between(player, window):
    played = player.start(TIMED)
    player.pick("DEIML", "GHPOK")
    player.hint()
    player.pick("ABFED")
    player.pick("DEIML", "GHPOK")
    assert (played.mistakes, played.clock.remaining) == (1, 55)
    later = window()
    later.start(TIMED)
    assert later.pick("DEIML", "GHPOK").seconds == 0
    assert later.pick("DEIML", "FGKJ").seconds == -5


def test_bests_follow_the_best_result_and_ignore_helped_ones(window):
    player = window(figure="domino")
    for seconds, helped in ((9, False), (2, True), (7, False), (30, False)):
        player.start(PLAY)
        player.hint() if helped else player.find(1)
        player.tick(seconds)
        player.find()
    assert player.records.best(PLAY, "domino", 0).seconds == 7
    assert player.records.stars("domino") == 3

import pytest

from game.play.kinds.count import Count
from game.play.modes import DRILL, PLAY, RUSH, TIMED
from game.play.moves import Move, MoveKind
from game.play.worth import worth


def multiplier(played):
    return played.score.combo.multiplier(played.clock.elapsed)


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
        seen.append(outcome.points / worth(played.part.figure, outcome.rectangle.box))
    assert seen == [1] * 2 + [2] * 3 + [3] * 3 + [4] * 3 + [5] * 7


def test_the_combo_drops_a_step_every_five_idle_seconds_and_replays_so(player, window):
    played, seen = player.start(TIMED), []
    player.find(15)
    for _ in range(4):
        player.wait(5)
        seen.append(multiplier(played))
    assert seen == [4, 3, 2, 1]
    player.find(1)
    assert window().start(TIMED).score.points == played.score.points > 0


def test_a_wrong_shape_ends_the_combo_and_a_duplicate_does_not(player):
    played = player.start(TIMED)
    player.find(3)
    player.pick("ABFED")
    assert multiplier(played) == 2
    player.slip()
    assert multiplier(played) == 1


def test_a_finished_corner_earns_a_hundred_for_each_of_its_rectangles(player):
    player.start(TIMED)
    assert [outcome.bonus for outcome in player.find(9)] == [0] * 5 + [600, 0, 0, 300]


@pytest.mark.parametrize(("clock", "spare"), [(60, 60 - 5), (0, 10 + 4 * 3 - 5)])
def test_clearing_earns_twenty_for_each_second_to_spare(window, clock, spare):
    player = window(figure="domino", clock=clock)
    played = player.start(TIMED)
    outcomes = player.find(1)
    player.wait(5)
    outcomes += player.find()
    assert [o.points for o in outcomes] == [100, 150, 100]
    assert played.score.points == sum(o.points + o.bonus for o in outcomes) + 20 * spare


def test_a_solved_challenge_earns_a_hundred_a_level_and_the_level_rises_every_third(player):
    played, levels = player.start(RUSH), []
    for _ in range(10):
        bonus = player.solve().bonus
        levels.append(bonus / 100 / multiplier(played))
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4]
    assert played.clock.remaining == 180


def test_a_right_number_earns_a_hundred_for_each_rectangle(player):
    played = player.start(RUSH)
    while not isinstance(played.part, Count):
        player.solve()
    total = played.part.total
    player.wait(30)  # for the combo to drain
    assert player.solve().points == 100 * total > 0


def test_a_drill_has_no_points_and_no_clock(player):
    played = player.start(DRILL, sort="big")
    assert player.slip().penalty == 0
    for _ in range(5):
        player.solve()
    assert (played.cleared, played.score.points, played.is_race) == (True, 0, False)


def test_a_rush_is_measured_against_its_best_in_points(player):
    for lead in (None, 0):
        played = player.start(RUSH)
        player.find(1)
        assert (player.sitting.best.lead(played) is None) == (lead is None)
        player.wait(999)
    played = player.start(RUSH)
    assert player.sitting.best.lead(played) == -player.sitting.best.points < 0


def test_one_wrong_shape_costs_once_whatever_comes_between(player, window):
    played = player.start(TIMED)
    player.pick("DEIML", "GHPOK")
    player.sitting.hint()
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
        player.find(1)
        if helped:
            player.sitting.play(Move(MoveKind.HINT))
        player.wait(seconds)
        player.find()
    assert player.records.best(PLAY, "domino", 0).seconds == 7
    assert player.records.figure_stars("domino") == 3

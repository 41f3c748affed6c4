from itertools import groupby
from random import Random

import pytest

from game.formats.catalogue import built_in
from game.play.medals import Medal
from game.play.modes import DRILL, PLAY, RUSH, TIMED
from game.play.moves import Move, MoveKind
from game.play.points import Combo
from game.play.race.game import Race
from game.play.rush.worth import worth
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box
from game.puzzle.rectangle import list_rectangles


def multiplier(played):
    return played.score.combo.multiplier(played.clock.elapsed)


def race(boxes, seconds_each, figure="tennis"):
    """The score after each of these finds, on the stopwatch."""
    played, scores = Race(TIMED, built_in(figure), 0), []
    played.clock.started = True
    for box in boxes:
        played.pass_time(seconds_each)
        played.play(Move(MoveKind.ADD, box))
        scores.append(played.score.points)
    return scores


def by_corner(figure="tennis"):
    return list(Answer(built_in(figure).figure))


@pytest.mark.parametrize(
    ("name", "points"),
    [("EFJI", 100), ("EFGKJI", 150 + 100), ("EFGKONMI", 250 + 100), ("ABCHPSRQLD", 300)],
)
def test_in_a_rush_rectangles_that_are_harder_to_see_are_worth_more(name, points):
    figure = built_in("tennis").figure
    assert worth(figure, next(r.box for r in list_rectangles(figure) if r.name == name)) == points


@pytest.mark.parametrize("figure", ["strip", "tennis", "bricks", "badminton"])
@pytest.mark.parametrize("seconds_each", [0.5, 1, 2, 4])
def test_three_times_as_fast_scores_at_least_half_as_much_again(figure, seconds_each):
    fast, slow = (race(by_corner(figure), seconds_each * n, figure)[-1] for n in (1, 3))
    assert fast >= 1.5 * slow > 0


@pytest.mark.parametrize("seconds_each", [1, 3, 6])
def test_counting_by_corner_never_loses_at_the_same_pace_wherever_time_runs_out(seconds_each):
    figure, random = built_in("tennis").figure, Random(0)
    cheapest_first = sorted(by_corner(), key=lambda box: worth(figure, box))
    orders = [
        cheapest_first,
        cheapest_first[::-1],
        *(random.sample(by_corner(), 31) for _ in range(20)),
    ]
    method = race(by_corner(), seconds_each)
    for order in orders:
        scores = race(order, seconds_each)
        assert all(ours >= theirs for ours, theirs in zip(method, scores, strict=True))
        assert method[-1] > scores[-1]


def test_a_find_is_worth_100_and_50_more_unless_it_leaves_a_corner_half_done(player):
    player.start(TIMED)
    points = []
    for name in ("ABFED", "GHPOK", "JKON"):
        points.append(player.pick(name).points)
        player.wait(5)
    assert points == [150, 100, 150]


def test_a_clear_in_par_doubles_the_score_and_a_very_slow_one_loses_nothing():
    assert race(by_corner("domino"), 22 / 3 + 1e-9, "domino") == [150, 300, 900]
    assert race(by_corner("domino"), 100, "domino") == [150, 300, 450]


def test_each_step_of_the_multiplier_takes_one_more_find_up_to_nine():
    combo = Combo()
    steps = [len(list(run)) for _, run in groupby(combo.hit(0) for _ in range(70))]
    assert (steps, combo.multiplier(0)) == ([2, 4, 5, 6, 7, 8, 9, 10, 19], 9)


def test_the_combo_drops_a_step_every_five_idle_seconds_and_replays_so(player, window):
    played, seen = player.start(TIMED), []
    player.find(20)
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


@pytest.mark.parametrize(
    ("seconds", "medal"),
    [
        (135, "BRONZE"),
        (134.9, "SILVER"),
        (81, "SILVER"),
        (80, "GOLD"),
        (48, "GOLD"),
        (47, "DIAMOND"),
    ],
)
def test_a_race_wins_its_medal_by_par(window, seconds, medal):
    player = window(clock=0)
    player.start(TIMED)
    player.find(1)
    player.wait(seconds)
    player.find()
    assert player.records.best(TIMED, "tennis", 0).medal.name == medal


def test_a_helped_race_and_an_unfinished_one_win_no_medal(player):
    player.start(TIMED)
    player.find(30)
    player.wait(99)
    assert player.sitting.ending.result.medal is Medal.NONE
    player.start(TIMED)
    player.hint()
    player.find()
    assert player.sitting.ending.result.medal is Medal.NONE


def levels_earned(player, slipping):
    played, levels = player.start(RUSH), []
    for _ in range(9):
        if slipping and not player.hunt.asks_for_a_number:
            player.sitting.play(player.hunt.move_for_gap(Box(-1, -1, 0, 0)))
        levels.append(player.solve().bonus / 100 / multiplier(played))
    return levels


def test_a_solved_challenge_earns_a_hundred_a_level_and_the_level_rises_every_third(player):
    assert levels_earned(player, slipping=True)[:7] == [1, 1, 1, 2, 2, 2, 3]


def test_two_clean_challenges_skip_the_third_of_a_level(player):
    assert levels_earned(player, slipping=False) == [1, 1, 2, 2, 3, 3, 4, 4, 5]
    assert player.round.clock.remaining == 180


@pytest.mark.parametrize(("waited", "factor"), [(159, 1), (160, 2)])
def test_the_last_twenty_seconds_of_a_rush_score_double(player, waited, factor):
    hunt = player.start(RUSH).challenge
    player.sitting.start_clock()
    player.wait(waited)
    (outcome,) = player.find(1)
    assert outcome.points == factor * worth(hunt.figure, outcome.rectangle.box)


def test_a_right_number_earns_a_hundred_for_each_rectangle(player):
    player.start(RUSH)
    while not player.hunt.asks_for_a_number:
        player.solve()
    total = player.hunt.total
    player.wait(50)  # for the combo to drain
    assert player.solve().points == 100 * total > 0


def test_a_drill_has_no_points_and_no_clock(player):
    played = player.start(DRILL)
    assert player.slip().penalty == 0
    for _ in range(5):
        player.solve()
    assert (played.over, played.solved, played.points) == (True, 5, 0)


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
        player.find(1)
        if helped:
            player.sitting.play(Move(MoveKind.HINT))
        player.wait(seconds)
        player.find()
    assert player.records.best(PLAY, "domino", 0).seconds == 7
    assert player.records.figure_stars("domino") == 3

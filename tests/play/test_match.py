"""The rules of Match, with no window: shots, the score, the clock, and the turning shot."""

from math import inf
from random import Random

import pytest

from game.formats.catalogue import built_in
from game.play.match.court import LARGE, USUAL, Court, box_between, rally_problem
from game.play.match.game import BREAK_SECONDS, NEW_COURT_SECONDS
from game.play.match.point import FLIGHT_SECONDS, Drill, tryout
from game.play.match.rally import Call, Deal, Rally
from game.play.match.score import Score, Side, Stake
from game.play.match.solver import Position, tightest_shots
from game.play.match.turning import turning_of
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.dice import Dice
from game.puzzle.generate import generate
from tests import oracle
from tests.play.deals import new_court
from tests.play.match_oracle import place, view_of
from tests.play.matches import (
    CRAB,
    MACHINE,
    TENNIS,
    against,
    await_turn,
    friendly,
    hit,
    play_out,
    positions,
)
from tests.play.shots import best_shot, wrong_corner
from tests.shapes import frame, grid

AT = {node.label: node for node in TENNIS.figure.nodes}


def rally_from(ball, free, court=TENNIS):
    return Rally(Deal(Position(court, ball, frozenset(free) - {ball}), Side.HOME))


@pytest.mark.parametrize("part", range(4))
def test_legal_shots_agree_with_the_oracle_for_a_thousand_seeds(part):
    for seed in range(part, 1000, 4):
        random, court = Random(seed), Court(Puzzle(generate(3 + seed % 5, seed), ""))
        boxes, edges = oracle.boxes(court.figure.segments), oracle.unit_edges(court.figure.segments)
        corners = court.figure.nodes
        rally, visited = rally_from(random.choice(corners), corners, court), set()
        while not rally.call:
            ball = rally.ball
            visited.add(ball)
            legal = {
                node for node in set(corners) - visited if tuple(box_between(ball, node)) in boxes
            }
            assert set(rally.shots) == legal, seed
            tempting = random.random() < 0.15 or not legal
            corner = random.choice(rally.free_corners if tempting else rally.shots)
            box = box_between(ball, corner)
            assert (rally.hit(corner) is not None) == (corner in legal), seed
            assert oracle.unit_edges(court.gaps(box)) == oracle.unit_edges(frame(*box)) - edges


def test_leaving_no_way_out_is_a_winner_at_once():
    rally = rally_from(AT["A"], [AT["S"], AT["E"]])
    assert rally.hit(AT["S"])
    assert (rally.call, rally.winner, rally.crossed) == (Call.WINNER, Side.HOME, [AT["A"]])


@pytest.mark.parametrize("label", ["E", "B"], ids=["a side is missing", "in line"])
def test_a_corner_that_makes_no_rectangle_is_out(label):
    rally = rally_from(AT["A"], AT.values())
    assert rally.hit(AT[label]) is None
    assert (rally.call, rally.winner, rally.missed_at) == (Call.OUT, Side.AWAY, AT[label])


def test_only_the_corners_in_play_can_be_named_and_only_those_left_are_crossed():
    match = friendly()
    await_turn(match)
    rally, start = match.point.rally, match.point.rally.position
    assert rally.crossed == []
    hit(match, best_shot(rally))
    named = {corner for corner in match.court.figure.nodes if match.point.move_for(corner)}
    assert (named, rally.crossed) == (start.free - {rally.ball}, [start.ball])
    assert len(start.free) < len(match.court.figure.nodes) - 1


def test_four_points_make_a_game_with_one_deciding_point_and_two_games_the_match():
    score, calls = Score(), []
    for side in [Side.HOME, Side.AWAY] * 3:
        calls.append(score.call(side))
        score = score.after(side)
    assert calls == ["0", "0", "15", "15", "30", "30"]
    assert (score.is_deuce, score.stake_for(Side.AWAY)) == (True, Stake.GAME)
    score = score.after(Side.AWAY)
    assert (score, score.winner) == (Score((0, 1), (0, 0)), None)
    score = score._replace(points=(0, 3))
    assert (score.stake_for(Side.AWAY), score.stake_for(Side.HOME)) == (Stake.MATCH, Stake.POINT)
    assert score.after(Side.AWAY).winner is Side.AWAY


def test_the_serve_changes_each_point_and_each_game_has_a_new_court():
    rallies = [point.rally for point in play_out(friendly(), wrong_corner).played]
    courts = [rally.court.figure for rally in rallies]
    assert [rally.deal.server for rally in rallies] == [Side(point % 2) for point in range(21)]
    assert (courts[0], len(set(courts)), len(set(courts[:7]))) == (TENNIS.figure, 3, 1)


def test_friends_take_turns_to_serve_first_and_a_rival_never_does():
    first = friendly()
    second = first.again(1)
    matches = first, second, second.again(2), against(MACHINE).again(1)
    assert all(map(await_turn, matches))
    servers = [match.point.rally.deal.server for match in matches]
    assert servers == [Side.HOME, Side.AWAY, Side.HOME, Side.HOME]


# Courts.


@pytest.mark.parametrize("size", [USUAL, LARGE], ids=["usual", "large"])
def test_later_courts_have_choices_but_punish_blind_clicks(size):
    for seed in range(10):
        figure = new_court(size, Dice(seed)).figure
        boxes, corners = oracle.boxes(figure.segments), figure.nodes
        pairs = sum(a.x != b.x and a.y != b.y for a in corners for b in corners)
        assert 4.5 * len(corners) <= 4 * len(boxes) <= 0.6 * pairs
        assert len(corners) in size.corners


@pytest.mark.parametrize(
    ("segments", "reason"),
    [
        (grid(2, 1), "makes no rally"),
        ([(0, 0, 1, 0)], "no rectangle"),
        (grid(10, 10), "more than 100 corners"),
        (grid(16, 1), "more than 16 lines"),
    ],
)
def test_a_figure_that_makes_no_match_has_a_reason(segments, reason):
    assert reason in rally_problem(Figure(segments))


def test_the_largest_courts_are_allowed():
    assert [rally_problem(Figure(grid(*size))) for size in ((9, 9), (15, 1))] == [None, None]


# The bank of time.


def seconds_left(match):
    return [match.point.seconds_left(side, match.clock.elapsed) for side in Side]


def at_the_serve(match):
    """As the clock of its first point starts."""
    match.pass_time(0)
    match.pass_time(NEW_COURT_SECONDS)
    return match


def test_each_friend_has_a_bank_that_runs_on_their_own_shots_but_not_in_flight():
    match = at_the_serve(friendly(banks=(20, 45)))
    for seconds, left in ((3, [17, 45]), (5, [17, 40]), (4, [13, 40])):
        match.pass_time(seconds)
        hit(match, best_shot(match.point.rally))
        match.pass_time(FLIGHT_SECONDS)
        assert seconds_left(match) == pytest.approx(left)
    assert match.point.rally.length == 3


def test_the_rivals_thinking_costs_the_player_nothing():
    match = at_the_serve(against(CRAB))
    match.pass_time(7)
    hit(match, best_shot(match.point.rally))
    match.pass_time(1000)
    assert match.point.awaits_player
    assert seconds_left(match) == pytest.approx([CRAB.bank - 7, inf])


def test_an_empty_bank_loses_the_point_and_the_next_point_has_a_full_one():
    match = at_the_serve(against(CRAB))
    match.pass_time(CRAB.bank - 0.01)
    assert match.point.rally.call is None
    match.pass_time(0.02)
    assert (match.point.rally.call, match.score.points) == (Call.LATE, (0, 1))
    await_turn(match)
    assert seconds_left(match)[Side.HOME] == CRAB.bank


def test_with_no_clock_a_shot_can_take_for_ever():
    for match in (against(CRAB, on_the_clock=False), friendly(banks=(0, 15))):
        at_the_serve(match).pass_time(10**6)
        assert match.point.awaits_player


# After a point.


def test_a_won_point_is_followed_after_a_break_but_a_lost_one_waits_for_a_press():
    match = at_the_serve(against(MACHINE))
    while not match.point.rally.call and await_turn(match):
        hit(match, best_shot(match.point.rally))
    match.pass_time(BREAK_SECONDS - 0.1)
    assert len(match.played) == 1
    match.pass_time(0.2)
    assert len(match.played) == 2
    await_turn(match)
    hit(match, wrong_corner(match.point.rally))
    match.pass_time(1000)
    assert len(match.played) == 2
    match.go_on()
    match.pass_time(0)
    assert len(match.played) == 3


def test_the_turning_shot_is_the_last_at_which_the_loser_had_a_win_and_its_line_wins():
    random, shots_back = Random(0), set()
    for start in positions(TENNIS, 150, corners=10):
        rally = Rally(Deal(start, Side.HOME))
        while not rally.call:
            rally.hit(random.choice(rally.free_corners if random.random() < 0.1 else rally.shots))
        losers_turns = range(rally.length % 2, rally.length + 1, 2)
        chances = [turn for turn in losers_turns if view_of(rally.positions[turn]).wins]
        turning = turning_of(rally)
        if not chances:
            assert turning is None
            continue
        named = [*(position.ball for position in rally.positions[1:]), rally.missed_at]
        assert (turning.rally.length, turning.played) == (chances[-1], named[chances[-1]])
        assert turning.was_out == (chances[-1] == rally.length)
        assert place(turning.line[0]) in view_of(turning.rally.position).winning_shots
        again = tryout(turning, rival=None).rally
        assert all(again.hit(shot) for shot in turning.line)
        assert (again.call, again.winner) == (Call.WINNER, rally.to_play)
        shots_back.add(rally.length - chances[-1])
    assert shots_back >= {0, 2, 4}


# The warm-up.


@pytest.mark.parametrize("court", ["tennis", "gallery"])
def test_the_warm_up_is_two_winners_in_one_and_the_rule_of_thumb_and_cannot_be_lost(court):
    for seed in range(4):
        match, random = against(MACHINE, seed, court=built_in(court), warms_up=True), Random(seed)
        while not match.has_taught:
            await_turn(match)
            match.pass_time(1000)
            point, rally = match.point, match.point.rally
            taken = [corner for corner in rally.free_corners if point.move_for(corner)]
            assert set(map(place, taken)) == view_of(rally.position).tightest_shots
            hit(match, random.choice(taken))
            match.pass_time(5)
        assert [point.drill for point in match.played] == list(Drill)
        for point, depth in zip(match.played, (1, 1, 2), strict=True):
            assert view_of(point.rally.deal.puzzle).has_depth(depth)
            assert point.rally.winner is Side.HOME
        assert (match.score, match.finished) == (Score(), [])


def test_a_rematch_warms_up_only_if_the_warm_up_was_not_finished():
    match = against(MACHINE, warms_up=True)
    assert match.again(1).sides.warms_up
    play_out(match, lambda rally: tightest_shots(rally.position)[0])
    assert not match.again(1).sides.warms_up

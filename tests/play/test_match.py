"""The rules of Match, with no window."""

from functools import cache
from math import inf
from random import Random
from statistics import median

import pytest

from game.formats.catalogue import built_in
from game.play.match.court import Court, box_between, next_court, rally_problem
from game.play.match.foresight import best_shots
from game.play.match.game import BREAK_SECONDS, FLIGHT_SECONDS, Match
from game.play.match.ladder import rival_on, shot_clock_on
from game.play.match.opening import narrowed_rally, open_rally
from game.play.match.rally import Call, Rally
from game.play.match.rivals import RIVALS
from game.play.match.score import Score, Side, Stake
from game.play.modes import FRIENDLY, MATCH
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.dice import Dice
from game.puzzle.generate import generate
from tests import oracle
from tests.play.match_players import PLAYERS, careful_points, servers_share, win_rate
from tests.shapes import frame, grid

TENNIS = Court(built_in("tennis"))
AT = {node.label: node for node in TENNIS.figure.nodes}
MACHINE, MOLE, CRAB, FOX, OWL = RIVALS


def rally_through(labels):
    rally = Rally(TENNIS, AT[labels[0]], Side.HOME)
    for label in labels[1:]:
        assert rally.hit(AT[label])
    return rally


def positions(court, how_many):
    """Rallies stopped at a random shot."""
    random = Random(0)
    while how_many:
        rally = Rally(court, random.choice(court.serves), Side.HOME)
        for _ in range(random.randrange(14)):
            if not rally.call:
                rally.hit(random.choice(rally.shots))
        if not rally.call:
            how_many -= 1
            yield rally


def friendly(home=8, away=8):
    return Match(FRIENDLY, built_in("tennis"), 0, (home, away))


def hit(played, corner=None):
    return played.play(played.move_for(corner or played.rally.shots[0]))


@pytest.mark.parametrize("part", range(4))
def test_legal_shots_agree_with_the_oracle_for_a_thousand_seeds(part):
    for seed in range(part, 1000, 4):
        random, court = Random(seed), Court(Puzzle(generate(3 + seed % 5, seed), ""))
        boxes, edges = oracle.boxes(court.figure.segments), oracle.unit_edges(court.figure.segments)
        rally, visited = Rally(court, random.choice(court.figure.nodes), Side.HOME), set()
        while not rally.call:
            ball = rally.ball
            visited.add(ball)
            legal = {
                node
                for node in set(court.figure.nodes) - visited
                if tuple(box_between(ball, node)) in boxes
            }
            assert set(rally.shots) == legal, seed
            tempting = random.random() < 0.15 or not legal
            corner = random.choice(rally.free_corners if tempting else rally.shots)
            box = box_between(ball, corner)
            assert (rally.hit(corner) is not None) == (corner in legal), seed
            assert oracle.unit_edges(court.gaps(box)) == oracle.unit_edges(frame(*box)) - edges


def test_leaving_no_shot_is_a_winner_at_once():
    last = next(r for r in positions(TENNIS, 200) if any(_is_trap(r, shot) for shot in r.shots))
    hitter = last.to_play
    last.hit(next(shot for shot in last.shots if _is_trap(last, shot)))
    assert (last.call, last.winner) == (Call.WINNER, hitter)


def _is_trap(rally, shot):
    return set(rally.court.shots[shot]) <= {rally.ball, *rally.marked}


@pytest.mark.parametrize("label", ["E", "B"], ids=["a side is missing", "in line"])
def test_a_corner_that_makes_no_rectangle_is_out(label):
    rally = rally_through("A")
    assert rally.hit(AT[label]) is None
    assert (rally.call, rally.winner) == (Call.OUT, Side.AWAY)


def test_the_shot_that_is_shown_is_a_single_region_and_not_a_thin_one():
    match = friendly()
    match.rally = rally_through("F")
    assert match.plain_shot.label in "IK"


def test_the_ball_and_marked_corners_are_slips():
    played = friendly()
    start = played.rally.ball
    hit(played)
    assert [played.move_for(c) for c in (start, played.rally.ball)] == [None, None]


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


def test_the_first_shot_has_no_clock_and_then_each_side_has_its_own_which_shortens():
    played = friendly(home=20, away=5)
    played.pass_time(1000)
    allowed = [played.allowed]
    for _ in range(4):
        hit(played)
        allowed.append(played.allowed)
    assert allowed == pytest.approx([inf, 5 * 0.94, 20 * 0.94**2, 5 * 0.94**3, 20 * 0.94**4])


def test_the_clock_never_falls_below_two_fifths():
    rally = Rally(TENNIS, AT["A"], Side.HOME)
    rally.marked = [AT["B"]] * 40
    assert rally.clock_share == 0.4


def test_the_flight_of_the_ball_is_not_on_the_clock():
    played = friendly()
    hit(played)
    played.pass_time(FLIGHT_SECONDS + played.allowed - 0.01)
    assert played.rally.call is None
    played.pass_time(0.02)
    assert (played.rally.call, played.score.points) == (Call.LATE, (1, 0))


def test_the_serve_changes_each_point_and_each_game_has_a_new_court():
    played, servers, courts = friendly(), [], []
    match = played
    while not played.over:
        servers.append(match.rally.server)
        courts.append(match.rally.court.figure)
        assert len(match.rally.shots) >= 3
        hit(played, next(c for c in match.rally.free_corners if c not in match.rally.shots))
        played.pass_time(BREAK_SECONDS)
    assert servers == [Side(point % 2) for point in range(21)]
    assert (courts[0], len(set(courts)), len(set(courts[:7]))) == (TENNIS.figure, 3, 1)


def test_only_the_first_point_of_a_game_has_every_corner_open():
    played = friendly()
    match = played
    while not played.over:
        rally = match.rally
        assert bool(rally.closed) == (match.score.points != (0, 0))
        assert all(match.move_for(corner) is None for corner in rally.closed)
        hit(played, next(c for c in rally.free_corners if c not in rally.shots))
        played.pass_time(BREAK_SECONDS)


def test_a_quarter_of_the_corners_are_closed_and_neither_side_has_a_quick_winner():
    rallies = careful_points(narrowed_rally, 100)
    assert {len(rally.closed) for rally in rallies} == {4, 5}
    assert min(rally.length for rally in rallies) > 4


def test_closed_corners_give_the_server_a_fair_chance_on_the_tennis_court():
    assert servers_share(careful_points(open_rally, 50)) < 0.2
    assert 0.35 < servers_share(careful_points(narrowed_rally, 100)) < 0.65


def test_a_court_too_small_to_spare_corners_stays_open():
    court = Court(Puzzle(Figure(grid(3, 1)), ""))
    rally = narrowed_rally(court, Side.HOME, Dice(2))
    assert (rally.closed, len(rally.shots)) == (frozenset(), 3)


def test_later_courts_have_choices_but_punish_blind_clicks():
    for seed in range(20):
        figure = next_court(seed, 1).figure
        boxes, corners = oracle.boxes(figure.segments), figure.nodes
        pairs = sum(a.x != b.x and a.y != b.y for a in corners for b in corners)
        assert 4 * len(boxes) >= 4.5 * len(corners)
        assert 4 * len(boxes) <= 0.6 * pairs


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


def test_full_foresight_finds_exactly_the_shots_that_win_with_perfect_play():
    @cache
    def wins(ball, used):
        used = used | {ball}
        return any(not wins(shot, used) for shot in TENNIS.shots[ball] if shot not in used)

    late = [rally for rally in positions(TENNIS, 300) if rally.length >= 11]
    for rally in late:
        used = frozenset([rally.ball, *rally.marked])
        winning = {shot for shot in rally.shots if not wins(shot, used)}
        assert not winning or set(best_shots(rally, rally.shots, 8)) <= winning
    assert len(late) > 20


def plans(rival, allowed=8):
    random = Random(1)
    return [(rally, rival.plan(rally, allowed, random)) for rally in positions(TENNIS, 300)]


def size(rally, corner):
    return len(TENNIS.figure.regions_in(box_between(rally.ball, corner)))


def error_rate(pairs):
    return sum(plan.corner not in rally.shots for rally, plan in pairs) / len(pairs)


def test_the_ball_machine_overheats():
    pairs = plans(MACHINE)
    assert error_rate([pair for pair in pairs if pair[0].length < 4]) == 0
    assert error_rate([pair for pair in pairs if pair[0].length > 7]) > 0.5


def test_the_mole_never_plays_a_big_rectangle():
    pairs = plans(MOLE)
    assert max(size(r, plan.corner) for r, plan in pairs if plan.corner in r.shots) == 3


def test_the_crab_is_late_from_inner_corners_when_the_clock_is_short():
    late = {rally.ball.label for rally, plan in plans(CRAB, allowed=4) if plan.seconds > 4}
    assert late == set("EFGIJKMNO")


def test_the_fox_panics_with_one_shot():
    pairs = plans(FOX)
    assert error_rate([pair for pair in pairs if len(pair[0].shots) == 1]) > 0.15
    assert error_rate([pair for pair in pairs if len(pair[0].shots) > 1]) < 0.04


@pytest.mark.parametrize("rival", [MACHINE, MOLE, CRAB, FOX], ids=lambda rival: rival.key)
def test_a_rival_in_trouble_hesitates(rival):
    pairs = plans(rival)
    troubled = [plan.seconds for rally, plan in pairs if rival.in_trouble(rally)]
    calm = [plan.seconds for rally, plan in pairs if not rival.in_trouble(rally)]
    assert median(troubled) > 1.3 * median(calm)


def test_the_owl_plays_its_biggest_safe_rectangle():
    for rally, plan in plans(OWL)[:60]:
        if plan.corner in rally.shots:
            safe = best_shots(rally, rally.shots, 6)
            assert size(rally, plan.corner) == max(size(rally, shot) for shot in safe)


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.key)
def test_a_rival_takes_a_moment_and_names_only_free_corners(rival):
    for rally, plan in plans(rival)[:60]:
        assert plan.seconds > 0.4
        assert plan.corner in rally.free_corners or plan.seconds == inf


def test_a_rival_that_thinks_too_long_is_late_however_long_the_frame():
    match = Match(MATCH, built_in("tennis"), 0, (8, 0.1), rung=3)
    match.rally = rally_through("AF")
    match.pass_time(1000)
    assert match.rally.call is Call.LATE


def test_beyond_the_champion_the_clock_shortens_to_two_seconds():
    assert [shot_clock_on(rung) for rung in (1, 2, 3, 4, 5, 6, 7, 99)] == [
        15,
        12,
        9,
        8,
        7,
        6.5,
        6,
        2,
    ]
    assert rival_on(99) is OWL


def test_blind_clicking_loses_to_the_first_rival_and_a_child_beats_it():
    assert win_rate(PLAYERS["blind clicking"], rung=1, matches=10) == 0
    assert win_rate(PLAYERS["child"], rung=1, matches=10) >= 0.7


def test_win_rates_fall_along_the_ladder():
    rates = [win_rate(PLAYERS["regular"], rung, matches=6) for rung in (1, 3, 5)]
    assert rates[0] > rates[1] > rates[2] == 0

"""Match's solver and its deals, against an oracle that works by maximum matching."""

import pytest

from game.formats.catalogue import all_built_in, built_in
from game.play.match import game, solver
from game.play.match.court import LARGE, Court, rally_problem
from game.play.match.game import deal_as_numbers
from game.play.match.ladder import Rung
from game.play.match.rivals import RIVALS, Style
from game.play.match.score import Side
from game.play.modes import MATCH
from tests.play import deals
from tests.play.match_oracle import place, view_of
from tests.play.matches import (
    CRAB,
    FOX,
    MACHINE,
    MOLE,
    OWL,
    against,
    await_turn,
    friendly,
    hit,
    play_out,
    positions,
)
from tests.play.shots import best_shot, wrong_corner

COURTS = [puzzle for puzzle in all_built_in() if not rally_problem(puzzle.figure)]


def first_views(match):
    return [view_of(point.rally.deal.puzzle) for point in match.played]


def history(match):
    rallies = [point.rally for point in match.played]
    return [(rally.court.figure, deal_as_numbers(rally.deal), rally.call) for rally in rallies]


@pytest.mark.parametrize("name", ["tennis", "gallery"])
def test_the_solver_agrees_with_the_oracle(name):
    for position in positions(Court(built_in(name)), 80, corners=9):
        view = view_of(position)
        assert set(map(place, solver.winning_shots(position))) == view.winning_shots
        assert solver.wins(position) == view.wins
        assert solver.falls_to_the_rule(position) == view.falls_to_the_rule
        assert solver.is_a_trap(position) == view.is_a_trap
        if view.wins:
            depth = solver.depth(position)
            assert view.has_depth(depth)
            assert len(solver.best_line(position)) == 2 * depth - 1


@pytest.mark.parametrize("rung", deals.RUNGS, ids=lambda rung: rung.title)
def test_each_sort_of_deal_keeps_the_promises_and_meets_its_aim_at_home_and_away(rung):
    findings = deals.findings(rung, seeds=2 * len(rung.deals))
    assert [name for deal in findings for name in deal if not deal[name]] == []


def test_the_check_of_deals_notices_a_careless_dealer(monkeypatch):
    monkeypatch.setattr(deals, "dealt", lambda court, *_: next(positions(court, 1)))
    findings = list(deals.findings(Rung(FOX), seeds=4 * len(FOX.deals)))
    failed = {name for deal in findings for name in deal if not deal[name]}
    assert failed >= {"a forced win", "half of the first shots lose", "no repeat", "its depth"}


def test_depth_rises_along_the_ladder_and_only_the_top_deals_traps():
    depths = [[aim.depth for aim in rung.deals] for rung in deals.RUNGS]
    means = [sum(each) / len(each) for each in depths]
    assert means == sorted(means)
    assert (set(depths[0]), max(depths[len(RIVALS) - 1]), max(depths[-1])) == ({1, 2}, 4, 5)
    assert {aim.style for rival in (MACHINE, MOLE, CRAB) for aim in rival.deals} == {Style.PLAIN}
    assert all(Style.TRAP in {aim.style for aim in rival.deals} for rival in (FOX, OWL))


@pytest.mark.parametrize(("rival", "stage"), [(MOLE, 0), (FOX, 0), (OWL, 1)])
def test_a_match_deals_its_rungs_sorts_and_the_player_has_the_win_whoever_serves(rival, stage):
    match = play_out(against(rival, stage=stage), wrong_corner)
    assert {point.rally.deal.server for point in match.played} == set(Side)
    for point, view in zip(match.played, first_views(match), strict=True):
        assert view_of(point.rally.position) == view
        assert 0 < 2 * len(view.winning_shots) <= len(view.shots)
        assert any(view.has_depth(aim.depth) for aim in match.rung.deals)
    assert match.played[0].rally.court.figure == built_in(match.rung.first_court).figure


def test_beyond_the_owl_the_courts_are_larger_and_the_clock_is_no_shorter():
    match = play_out(against(OWL, stage=1), wrong_corner)
    assert all(len(point.rally.court.figure.nodes) in LARGE.corners for point in match.played)
    assert min(Rung(OWL, stage).bank for stage in (1, 2, 99)) >= OWL.bank
    assert Rung(OWL, 99).deals == deals.RUNGS[-1].deals


def test_between_friends_the_server_has_the_win_and_must_find_it():
    match = friendly()
    while sum(match.score.games) == 0 and await_turn(match):
        hit(match, best_shot(match.point.rally))
    assert all(point.rally.winner is point.rally.deal.server for point in match.played)
    assert all(0 < 2 * len(view.winning_shots) <= len(view.shots) for view in first_views(match))


def test_no_deal_repeats_within_a_match_even_on_a_court_with_few():
    match = against(MACHINE, court=built_in("tee"), warms_up=True)
    while await_turn(match) and match.game == 0:
        point = match.point
        wins_it = point.drill or len(match.played) % 2
        hit(match, best_shot(point.rally) if wins_it else losing_corner(point.rally))
    assert len(set(first_views(match))) == len(match.played) > 8


def losing_corner(rally):
    return wrong_corner(rally) if len(rally.shots) < len(rally.free_corners) else rally.shots[0]


@pytest.mark.parametrize("court", COURTS, ids=lambda court: court.name)
def test_every_built_in_court_is_played_to_the_end_with_a_win_in_each_point(court, monkeypatch):
    """A court that cannot meet an aim is searched at length, so the search is cut short here."""
    monkeypatch.setattr("game.play.match.dealer.MOST_STARTS", 5)
    match = play_out(against(CRAB, court=court))
    assert all(view.wins for view in first_views(match))
    assert (match.score.games, len(match.played)) == ((2, 0), 8)


def test_the_deals_are_the_same_however_the_work_is_sliced(monkeypatch):
    at_once = play_out(against(CRAB, seed=3))
    monkeypatch.setattr(game, "DEALING_SECONDS", 0)
    monkeypatch.setattr(game, "HURRIED_DEALING_SECONDS", 0)
    sliced = against(CRAB, seed=3)
    sliced.pass_time(0)
    assert sliced.point is None
    assert history(play_out(sliced)) == history(at_once)


def test_a_match_replays_from_its_log_with_no_dealer_and_no_rival(monkeypatch):
    match = play_out(against(MOLE, seed=1))
    monkeypatch.delattr(game, "Dealer")
    monkeypatch.setattr(type(MOLE), "reply", None)
    loaded = MATCH.load(match.puzzle, {**match.terms, "seed": 2})
    for move in match.moves:
        loaded.apply(move)
    assert (history(loaded), loaded.score) == (history(match), match.score)

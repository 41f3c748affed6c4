"""Each rival's manner and weakness, and the ladder as simulated players find it."""

from random import Random

import pytest

from game.play.match.court import box_between
from game.play.match.ladder import Rung
from game.play.match.point import FLIGHT_SECONDS, Point
from game.play.match.rally import Call, Deal, Rally
from game.play.match.rivals import RIVALS, Aim
from game.play.match.score import Side
from game.play.match.solver import best_shots
from game.puzzle.dice import Dice
from tests.play.deals import dealt
from tests.play.match_oracle import place, view_of
from tests.play.match_players import (
    PLAYERS,
    choices_that_matter,
    matches_won,
    play_match,
    points_won,
)
from tests.play.matches import CRAB, FOX, MACHINE, MOLE, OWL, TENNIS, positions
from tests.play.shots import endings

INNER = set("EFGIJKMNO")  # the corners of the tennis court that are off its outline


def regions(position, shot):
    return len(TENNIS.figure.regions_in(box_between(position.ball, shot)))


def sizes(position):
    return [regions(position, shot) for shot in position.shots]


def seen_by(rival, position):
    return [shot for shot in position.shots if rival is not MOLE or regions(position, shot) < 4]


def key_of(rival):
    return rival.key


# What each wants most of in a shot.
MANNERS = {
    MACHINE: regions,
    MOLE: lambda position, shot: -regions(position, shot),
    CRAB: lambda _, shot: shot.label not in INNER,
    FOX: lambda position, shot: -len(view_of(position.after(shot)).shots),
    OWL: regions,
}
# The ball that troubles each, and how many of those in a point it takes to beat it.
WEAKNESSES = {
    MACHINE: (lambda _: True, 2),
    MOLE: (lambda position: min(sizes(position)) >= 4, 1),
    CRAB: (lambda position: position.ball.label in INNER, 2),
    FOX: (lambda position: len(position.shots) == 1, 2),
    OWL: (lambda position: max(sizes(position)) == 1, 2),
}


def first_returns(rival):
    replies = [(position, rival.reply([position])) for position in positions(TENNIS, 200)]
    return [(position, reply) for position, reply in replies if reply]


@pytest.mark.parametrize("rival", RIVALS, ids=key_of)
def test_a_rivals_manner_chooses_among_the_shots_that_it_thinks_best(rival):
    manner, choices_made = MANNERS[rival], 0
    for position, reply in first_returns(rival):
        seen = seen_by(rival, position)
        best = seen if rival is MACHINE else best_shots(position, seen)
        assert reply in best
        assert manner(position, reply) == max(manner(position, shot) for shot in best)
        choices_made += reply is not best[0]
    assert choices_made > 3


@pytest.mark.parametrize("rival", RIVALS, ids=key_of)
def test_only_the_ball_machine_passes_up_a_win_that_it_can_see(rival):
    passed_up = 0
    for position, reply in first_returns(rival)[:80]:
        winning = view_of(position).winning_shots & set(map(place, seen_by(rival, position)))
        passed_up += bool(winning) and place(reply) not in winning
    assert (passed_up > 0) == (rival is MACHINE)


@pytest.mark.parametrize("rival", RIVALS, ids=key_of)
def test_a_weakness_bites_exactly_by_its_rule_and_the_rival_hesitates_first(rival):
    (is_trouble, fatal), random, bites = WEAKNESSES[rival], Random(0), 0
    for start in positions(TENNIS, 300, corners=10):
        rally, troubles = Rally(Deal(start, Side.HOME)), 0
        point = Point(rally, rival, starts_at=0)
        while not rally.call:
            if point.awaits_player:
                point.apply(point.move_for(random.choice(rally.shots)))
                continue
            in_trouble = is_trouble(rally.position)
            troubles += in_trouble
            assert point.rival_in_trouble == in_trouble
            assert (point.move_due(FLIGHT_SECONDS + 1.1 * rival.seconds) is None) == in_trouble
            point.apply(point.move_due(100))
            assert (rally.call is Call.WEAKNESS) == (troubles == fatal)
        if rally.call is Call.WEAKNESS:
            bites += 1
            assert rally.winner is Side.HOME
    assert bites > 0


@pytest.mark.parametrize("rival", RIVALS, ids=key_of)
def test_a_weakness_is_a_second_way_to_win_but_not_a_free_one(rival):
    by_weakness = 0
    for seed in range(8):
        start = dealt(TENNIS, Aim(2 if rival in (MACHINE, MOLE) else 3), rival, Dice(seed))
        won = [e for e in endings(Rally(Deal(start, Side.HOME)), rival) if e.winner is Side.HOME]
        assert 2 * len({ending.positions[1].ball for ending in won}) <= len(start.shots)
        by_weakness += any(ending.call is Call.WEAKNESS for ending in won)
    assert by_weakness > 0


def test_a_perfect_player_never_loses_a_point_and_its_choice_matters():
    for rival in RIVALS:
        matches = [play_match(PLAYERS["perfect"], Rung(rival), seed=1)]
        assert points_won(matches) == 1
        assert choices_that_matter(matches) >= 2 / 3


def test_blind_clicking_loses_to_the_first_rival():
    matches = [play_match(PLAYERS["blind clicking"], Rung(MACHINE), seed) for seed in range(4)]
    assert matches_won(matches) <= 0.25
    assert points_won(matches) < 0.4

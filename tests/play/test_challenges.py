from itertools import pairwise
from random import Random
from statistics import mean, median

import pytest

from game.play.coach import SORTS, Share, weakness
from game.play.goals import Scope, Task
from game.play.modes import RUSH
from game.play.moves import Move, MoveKind
from game.play.rush.challenge import Challenge
from game.play.rush.course import deal_at
from game.play.rush.practice import drill_challenge
from game.play.rush.worth import worth
from game.puzzle.geometry import Box
from tests import oracle
from tests.play.players import PLAYERS, play_rush


def by_brute_force(puzzle):
    segments, (scope, about, _, _) = puzzle.figure.segments, puzzle.goal
    boxes = {box: oracle.cells([box]) for box in oracle.boxes(segments)}
    if scope is Scope.CORNER:
        return {box for box in boxes if box[:2] == about}
    if scope is Scope.COVER:
        marked = oracle.cells(puzzle.figure.regions[about[0]].tiles)
        return {box for box, cells in boxes.items() if marked <= cells}
    if scope is Scope.SIZE:
        regions = oracle.regions(segments)
        sizes = {box: sum(r <= cells for r in regions) for box, cells in boxes.items()}
        return {box for box, size in sizes.items() if about[0] <= size <= about[1]}
    return {(a, b, c, d) for a, b, c, d in boxes if scope is Scope.ALL or c - a == d - b}


@pytest.mark.parametrize("part", range(4))
def test_a_thousand_seeds_agree_with_the_oracle_and_stay_short(part):
    for seed in range(part, 1000, 4):
        hunt = Challenge(deal_at(1000 + seed, seed % 31).finish())
        assert set(hunt.answer) == by_brute_force(hunt.puzzle), seed
        limits = {Task.FIND: range(2, 10), Task.MISSING: [1], Task.COUNT: range(2, 10)}
        assert hunt.total in limits[hunt.goal.task], seed


@pytest.mark.parametrize("sort", SORTS)
def test_each_drill_asks_only_for_its_sort(sort):
    for number in range(5):
        hunt = Challenge(drill_challenge(sort, 1, number))
        assert 2 <= hunt.total <= 6
        for box in by_brute_force(hunt.puzzle):
            assert SORTS[sort].holds(len(hunt.figure.regions_in(Box(*box))), min(box[:2]) > 0)


def test_challenges_keep_getting_larger_longer_and_better_hidden():
    stages = [
        [Challenge(deal_at(run, first + n).finish()) for run in range(1000, 1004) for n in range(5)]
        for first in (0, 10, 20, 45)
    ]
    measures = (
        lambda hunt: len(hunt.figure.regions),
        lambda hunt: len(hunt.answer),
        lambda hunt: mean(worth(hunt.figure, box) for box in hunt.missed()),
    )
    for measure in measures:
        assert all(a < b for a, b in pairwise(mean(map(measure, hunts)) for hunts in stages))


def test_a_challenge_is_dealt_ahead_while_the_one_before_is_played(monkeypatch):
    deal_at.cache_clear()
    played = RUSH.begin(4321)
    for _ in range(60):
        played.pass_time(1 / 60)
    monkeypatch.setattr("game.play.rush.dealing.generate", None)
    played.play(Move(MoveKind.PASS))
    assert len(played.challenges) == 2


def test_no_challenge_stalls_a_simulated_player_and_every_run_ends():
    runs = {
        name: [play_rush(player, seed) for seed in range(2)] for name, player in PLAYERS.items()
    }
    solved = [median(played.solved for played, _, _ in own) for own in runs.values()]
    assert solved == sorted(set(solved))
    assert solved[0] >= 6
    medals = [RUSH.medal_for(mean(p.score.points for p, _, _ in own)) for own in runs.values()]
    assert medals == [1, 2, 3, 4, 4]
    assert all(
        p.clock.taken == 180 and max(times) < 40 for own in runs.values() for p, times, _ in own
    )
    assert 5 <= median(time for _, times, _ in runs["average"] for time in times) <= 15


def run_of(random, chance):
    """A tally of the court's 31, each found with a chance that follows from its size."""
    sorts = [
        (size, inner)
        for size, count in ((1, 10), (2, 8), (4, 13))
        for inner in [n % 2 == 0 for n in range(count)]
    ]
    seen = [(size, inner, random.random() < chance(size)) for size, inner in sorts]
    held = {
        key: [found for size, inner, found in seen if sort.holds(size, inner)]
        for key, sort in SORTS.items()
    }
    return {key: Share(sum(finds), len(finds)) for key, finds in held.items()}


def verdicts(chance):
    random = Random(0)
    runs = ([run_of(random, chance) for _ in range(1 + n % 5)] for n in range(400))
    return [weak and weak.sort.key for weak in (weakness(r[0], r[1:]) for r in runs)]


def test_the_coach_seldom_sees_a_pattern_in_chance():
    assert verdicts(lambda _: 0.6).count(None) >= 0.93 * 400
    assert set(verdicts(lambda size: 0.04 * (size == 1))) == {None}  # too few finds to tell


def test_the_coach_names_a_real_weakness():
    assert verdicts(lambda size: 0.3 if size == 4 else 0.85).count("big") >= 0.85 * 400

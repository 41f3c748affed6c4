"""Simulated Match players. Their paces and errors are a model's guesses, not measurements.

`python -m tests.play.match_players` prints the tables in docs/benchmarks.md and docs/match.md.
"""

import sys
from random import Random
from statistics import median
from typing import NamedTuple

from game.formats.catalogue import built_in
from game.play.match.court import Court, in_line
from game.play.match.foresight import best_shots
from game.play.match.ladder import rival_on
from game.play.match.opening import narrowed_rally, open_rally
from game.play.match.score import Side
from game.play.modes import MATCH
from game.puzzle.dice import Dice

TICK = 0.25  # seconds


class Player(NamedTuple):
    seconds: float  # the median for a shot
    errors: float  # the chance of naming a corner without checking its sides
    notices: float  # the chance of seeing each shot; one at least is always seen
    foresight: int  # in shots


PLAYERS = {
    "blind clicking": Player(0.5, 1, 0, 0),
    "child": Player(4.5, 0.2, 0.4, 0),
    "beginner": Player(3, 0.1, 0.6, 1),
    "regular": Player(2.4, 0.05, 0.8, 2),
    "strong": Player(2, 0.03, 0.95, 4),
    "expert": Player(1.6, 0.01, 1, 6),
}


def choose(player, rally, random):
    if random.random() < player.errors:  # even a blind click keeps off the ball's own lines
        out_of_line = [c for c in rally.free_corners if not in_line(c, rally.ball)]
        return random.choice(out_of_line)
    seen = [shot for shot in rally.shots if random.random() < player.notices]
    seen = seen or [random.choice(rally.shots)]
    return random.choice(best_shots(rally, seen, player.foresight))


def play_match(player, rung, seed):
    """Returns the finished round."""
    random, played = Random(seed), MATCH.begin(built_in("tennis"), seed, rung)
    match = played
    while not played.over:
        moves = len(played.moves)
        thought = player.seconds * random.lognormvariate(0, 0.35)
        while len(played.moves) == moves:
            if match.awaits_player and match.seconds_used >= thought:
                played.play(match.move_for(choose(player, match.rally, random)))
            else:
                played.pass_time(TICK)
    return played


def win_rate(player, rung, matches):
    return (
        sum(play_match(player, rung, seed).result("").cleared for seed in range(matches)) / matches
    )


def careful_points(opening, how_many):
    """On the tennis court, between players that never miss and look four shots ahead."""
    court, random = Court(built_in("tennis")), Random(0)
    rallies = [opening(court, Side.HOME, Dice(seed)) for seed in range(how_many)]
    for rally in rallies:
        while not rally.call:
            rally.hit(random.choice(best_shots(rally, rally.shots, 4)))
    return rallies


def servers_share(rallies):
    return sum(rally.winner is rally.server for rally in rallies) / len(rallies)


def print_openings():
    print("| opening | shots a point (median) | the server wins |")
    for opening in (open_rally, narrowed_rally):
        rallies = careful_points(opening, 200)
        shots = median(rally.length for rally in rallies)
        print(f"| {opening.__name__} | {shots:.0f} | {servers_share(rallies):.0%} |")


def print_ladder(matches):
    rungs = (1, 2, 3, 4, 5, 10)
    print("| player | seconds a shot | errors | foresight |", end="")
    print("".join(f" {rung}. {rival_on(rung).name} |" for rung in rungs), "minutes | rally |")
    for name, player in PLAYERS.items():
        by_rung = [[play_match(player, rung, seed) for seed in range(matches)] for rung in rungs]
        rates = " | ".join(
            f"{sum(r.score.winner is Side.HOME for r in rs) / matches:.0%}" for rs in by_rung
        )
        rounds = [played for some in by_rung[:5] for played in some]
        minutes = median(played.clock.elapsed for played in rounds) / 60
        shots = median(rally.length for played in rounds for rally in played.finished)
        print(
            f"| {name} | {player.seconds} | {player.errors:.0%} | {player.foresight}"
            f" | {rates} | {minutes:.1f} | {shots:.0f} |"
        )


if __name__ == "__main__":
    print_openings()
    print_ladder(int(sys.argv[1]) if sys.argv[1:] else 200)

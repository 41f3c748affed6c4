"""Simulated Rush players. Their paces are guesses, not measurements of people."""

from random import Random
from typing import NamedTuple

from game.play.modes import RUSH, Rules
from game.play.round import Move, MoveKind, Round
from game.play.scoring import RUSH_SECONDS


class Player(NamedTuple):
    seconds_per_find: float
    error_rate: float


PLAYERS = {
    "slow": Player(5, 0.15),
    "average": Player(2.8, 0.08),
    "fast": Player(1.2, 0.02),
    "flawless": Player(0.3, 0),
}


def play_rush(player, seed, level=1):
    random, rules = Random(seed), Rules(RUSH, RUSH_SECONDS, level, 1000 * seed)
    played = Round(RUSH.deal(rules, 0), rules)
    played.clock.started = True
    while True:
        hunt = played.hunt
        hardness = 1 + (len(hunt.found) / hunt.total) ** 3  # the last few take twice as long
        played.tick(player.seconds_per_find * hardness * random.uniform(0.5, 1.5))
        if played.over:
            return played
        if random.random() < player.error_rate:
            played.apply(Move(MoveKind.WRONG))
        else:
            played.add(hunt.figure.regions_in(hunt.missed()[0]))

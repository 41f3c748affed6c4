"""Simulated Rush players. Their paces are a model's guesses, not measurements of people.

`python -m tests.play.players` prints the table in docs/benchmarks.md.
"""

from random import Random
from statistics import median
from typing import NamedTuple

from game.play.goals import Task
from game.play.modes import RUSH, Rules
from game.play.round import MoveKind, Round
from game.play.scoring import worth


class Player(NamedTuple):
    seconds: float  # to read a challenge, and to see and add a rectangle worth 250
    blindness: float  # the chance of not seeing such a rectangle at all
    patience: float  # seconds of looking in vain, before a pass


PLAYERS = {
    "slow": Player(4, 0.1, 10),
    "average": Player(2.2, 0.05, 7),
    "fast": Player(1.2, 0.02, 4),
    "flawless": Player(0.4, 0, 0),
}


def play_rush(player, seed, level=1):
    """Returns the round, the seconds that each challenge took, and each find's multiplier."""
    random, rules = Random(seed), Rules(RUSH, RUSH.seconds, level, seed)
    played, times, multipliers = Round(RUSH.deal(rules, 0), rules), [], []
    played.clock.started = True

    def think(share):
        played.tick(player.seconds * share * random.uniform(0.5, 1.5))

    while not played.over:
        hunt, start = played.hunt, played.clock.elapsed
        counting, seen = hunt.goal.task is Task.COUNT, 0
        played.tick(played.showing)
        think(1 + 0.4 * len(hunt.given))
        for box in hunt.missed():
            hardness = worth(hunt.figure, box) / 250
            if random.random() >= player.blindness * hardness:
                think(hardness * (0.6 if counting else 1))
                seen += 1
                played.add(hunt.figure.regions_in(box))
                multipliers.append(played.multiplier)
        if counting:
            played.move(MoveKind.GUESS, (seen,))
        elif hunt.left:
            played.tick(player.patience)
            played.move(MoveKind.PASS)
        times.append(played.clock.elapsed - start)
    return played, times, multipliers


if __name__ == "__main__":
    for name, player in PLAYERS.items():
        rounds, times, rallies = zip(*(play_rush(player, s) for s in range(15)), strict=True)
        times, rallies = sum(times, []), sum(rallies, [])  # noqa: RUF017
        solved, points = (median(getattr(r, fact) for r in rounds) for fact in ("solved", "points"))
        print(
            f"| {name} | {player.seconds} | {solved} | {median(times):.0f} s | {max(times):.0f} s"
            f" | ×{median(rallies):.0f} | {points:,} |"
        )

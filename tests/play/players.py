"""Simulated Rush players. Their paces are a model's guesses, not measurements of people.

`python -m tests.play.players` prints the table in docs/benchmarks.md.
"""

from random import Random
from statistics import median
from typing import NamedTuple

from game.play.modes import RUSH
from game.play.moves import Move, MoveKind
from game.play.rush.worth import worth


class Player(NamedTuple):
    seconds: float  # to read a challenge, and to see and add a rectangle worth 250
    blindness: float  # the chance of not seeing such a rectangle at all
    patience: float  # seconds of looking in vain, before a pass


PLAYERS = {
    "slow": Player(4, 0.1, 10),
    "average": Player(2.2, 0.05, 7),
    "fast": Player(1.2, 0.02, 4),
    "expert": Player(0.8, 0.01, 3),
    "flawless": Player(0.4, 0, 0),
}


def play_rush(player, seed):
    """Returns the round, the seconds that each challenge took, and each find's multiplier."""
    random = Random(seed)
    played, times, multipliers = RUSH.begin(seed), [], []
    played.clock.started = True

    def think(share):
        played.pass_time(player.seconds * share * random.uniform(0.5, 1.5))

    while not played.over:
        part, start = played.challenge, played.clock.elapsed
        counting, seen = part.asks_for_a_number, 0
        played.pass_time(played.lingering)
        think(1 if counting else 1 + 0.4 * len(part.given))
        for box in part.missed():
            hardness = worth(part.figure, box) / 250
            if random.random() >= player.blindness * hardness:
                think(hardness * (0.6 if counting else 1))
                seen += 1
                if not counting:
                    played.play(part.move_for(part.figure.regions_in(box)))
                multipliers.append(played.score.combo.multiplier(played.clock.elapsed))
        if counting:
            played.play(Move(MoveKind.GUESS, (seen,)))
        elif part.left:
            played.pass_time(player.patience)
            played.play(Move(MoveKind.PASS))
        times.append(played.clock.elapsed - start)
    return played, times, multipliers


if __name__ == "__main__":
    for name, player in PLAYERS.items():
        rounds, times, combos = zip(*(play_rush(player, s) for s in range(15)), strict=True)
        times, combos = sum(times, []), sum(combos, [])  # noqa: RUF017
        solved, points = median(r.solved for r in rounds), median(r.score.points for r in rounds)
        level = median(r.level_of(r.challenge) for r in rounds)
        print(
            f"| {name} | {player.seconds} | {solved} | {median(times):.0f} s | {max(times):.0f} s"
            f" | ×{median(combos):.0f} | {level} | {points:,} | {RUSH.medal_for(points).label} |"
        )

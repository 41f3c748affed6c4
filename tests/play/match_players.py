"""Simulated Match players. Their paces and errors are a model's guesses, not measurements.

`python -m tests.play.match_players [MATCHES]` prints the tables in docs/benchmarks.md.
"""

import sys
from functools import cache
from math import inf
from random import Random
from statistics import median
from typing import NamedTuple

from game.formats.catalogue import built_in
from game.play.match import game
from game.play.match.court import in_line
from game.play.match.ladder import Rung
from game.play.match.rally import Call
from game.play.match.rivals import RIVALS
from game.play.match.score import Side
from game.play.match.solver import Position, winning_shots, wins_within
from game.play.modes import MATCH

TICK = 0.25  # seconds
SECONDS_ON_A_TURNING_SHOT = 6
DEAL_SEEDS = 30  # further matches meet the same deals again, since dealing is most of the work
RUNGS = [*map(Rung, RIVALS), Rung(RIVALS[-1], stage=1)]


class Player(NamedTuple):
    seconds: float  # the median for a shot, with five corners in play
    errors: float  # the chance of naming a corner without checking its sides
    notices: float  # the chance of seeing each shot; one at least is always seen
    thumb: float  # the chance of going by the fewest ways out, where it sees no win
    foresight: int  # the wins that it sees, in its own shots


PLAYERS = {
    "blind clicking": Player(0.5, 1, 0, 0, 0),
    "child": Player(5, 0.12, 0.8, 0.3, 1),
    "beginner": Player(4.5, 0.06, 0.9, 0.7, 1),
    "regular": Player(4, 0.03, 0.93, 0.85, 2),
    "strong": Player(4, 0.02, 0.97, 0.9, 3),
    "expert": Player(3.5, 0.01, 0.99, 1, 4),
    "perfect": Player(3, 0, 1, 1, 9),
}


def sees_a_win(position, shot, foresight):
    after = position.after(shot)
    if foresight <= 1:
        return foresight == 1 and not after.shots
    return all(wins_within(after.after(reply), foresight - 1) for reply in after.shots)


def choose(player, rally, random):
    position = rally.position
    if random.random() < player.errors:  # even a blind click keeps off the ball's own lines
        return random.choice([c for c in rally.free_corners if not in_line(c, rally.ball)])
    seen = [shot for shot in position.shots if random.random() < player.notices]
    seen = seen or [random.choice(position.shots)]
    for foresight in range(1, player.foresight + 1):
        if winning := [shot for shot in seen if sees_a_win(position, shot, foresight)]:
            return random.choice(winning)
    random.shuffle(seen)
    return min(seen, key=position.ways_out) if random.random() < player.thumb else seen[0]


def play_match(player, rung, seed):
    random, match = Random(seed), MATCH.begin(built_in(rung.first_court), seed % DEAL_SEEDS, rung)
    while not match.over:
        point = match.point
        if point and point.awaits_player:
            pace = player.seconds * len(point.rally.position.free) / 5
            match.pass_time(pace * random.lognormvariate(0, 0.35))
            if point.awaits_player:  # or else time has run out
                match.play(point.move_for(choose(player, point.rally, random)))
        elif point and point.rally.call and point.turning:
            match.pass_time(SECONDS_ON_A_TURNING_SHOT)
            match.go_on()
        match.pass_time(TICK)
    return match


def share(items):
    items = list(items)
    return sum(items) / len(items)


def matches_won(matches):
    return share(match.winner is Side.HOME for match in matches)


def points_won(matches):
    return share(point.rally.winner is Side.HOME for match in matches for point in match.finished)


def choices_that_matter(matches):
    """The share of the player's turns on which some shots win and some lose."""
    rallies = [point.rally for match in matches for point in match.finished]
    turns = [p for r in rallies for p in r.positions[r.deal.server :: 2] if p.shots]
    return share(0 < len(winning_shots(turn)) < len(turn.shots) for turn in turns)


def by_weakness(matches):
    """The share of the points won that the rival's weakness ended."""
    rallies = [point.rally for match in matches for point in match.finished]
    return share(rally.call is Call.WEAKNESS for rally in rallies if rally.winner is Side.HOME)


def print_tables(how_many):
    @cache
    def played(player, rung):
        matches = how_many if player in PLAYERS.values() else min(how_many, DEAL_SEEDS)
        return [play_match(player, rung, seed) for seed in range(matches)]

    def row(label, measure, player):
        cells = " | ".join(measure(played(player, rung)) for rung in RUNGS)
        print(f"| {label} | {cells} |", flush=True)

    def percent(measure):
        return lambda matches: f"{measure(matches):.0%}"

    def minutes(matches):
        return f"{median(match.clock.elapsed for match in matches) / 60:.1f}"

    def shots(matches):
        return f"{median(p.rally.length for match in matches for p in match.finished):.0f}"

    print("| matches won |", " | ".join(rung.title for rung in RUNGS), "|")
    for name, player in PLAYERS.items():
        row(name, percent(matches_won), player)
    print("| points won |")
    row("at random", percent(points_won), Player(1, 0, 1, 0, 0))
    for foresight in range(1, 6):
        row(f"seeing wins in {foresight}", percent(points_won), Player(1, 0, 1, 0, foresight))
    row("by the fewest ways out", percent(points_won), Player(1, 0, 1, 1, 1))
    print("| other figures |")
    row("a perfect player's choice matters", percent(choices_that_matter), PLAYERS["perfect"])
    row("the regular's wins that a weakness ends", percent(by_weakness), PLAYERS["regular"])
    for name in ("child", "beginner", "regular", "strong"):
        row(f"minutes in the {name} player's match", minutes, PLAYERS[name])
    row("shots in the regular's rally", shots, PLAYERS["regular"])


def remember_deals():
    """Every player meets the same deals, and making them is most of the work."""
    made = {}

    class Remembering(game.Dealer):
        def search(self, dealt):
            court, corners = self._court, self._court.figure.nodes
            key = court.figure, self._aim, self._rival, self._dice._state
            if key not in made:
                made[key] = yield from super().search(dealt)
            ball, free = made[key].ball, made[key].free
            return Position(court, corners[ball.number], frozenset(corners[c.number] for c in free))

    game.Dealer = Remembering


if __name__ == "__main__":
    game.DEALING_SECONDS = game.HURRIED_DEALING_SECONDS = inf
    remember_deals()
    print_tables(int(sys.argv[1]) if sys.argv[1:] else 120)

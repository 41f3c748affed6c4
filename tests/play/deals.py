"""Checks Match's deals against an independent solver: python -m tests.play.deals [SEEDS]

Each seed is one deal on each rung. The first four columns are promises, and it fails unless they
hold for every deal. The others are what the dealer tries for.
"""

import sys
from collections import deque

from game.formats.catalogue import built_in
from game.play.match.court import Court, generated_court
from game.play.match.dealer import Dealer, served_by_rival
from game.play.match.ladder import DEEPER, Rung
from game.play.match.rivals import RIVALS, Style
from game.puzzle.dice import Dice
from tests.play.match_oracle import place, view_of

RUNGS = [*map(Rung, RIVALS), *(Rung(RIVALS[-1], stage + 1) for stage in range(len(DEEPER)))]
PROMISES = "a forced win", "half of the first shots lose", "a fair serve", "no repeat"
WISHES = "its depth", "its style", "a decoy corner"
MOST_POINTS_ON_A_COURT = 10  # a game that goes to deuce, and the warm-up


def dealt(court, aim, rival, dice, earlier=()):
    """The dealer's search, run to its end."""
    search = Dealer(court, aim, rival, dice).search(earlier)
    while True:
        try:
            next(search)
        except StopIteration as end:
            return end.value


def new_court(size, dice):
    while not (court := generated_court(size, dice, game=1)):
        pass
    return court


def findings(rung, seeds):
    """What holds of each deal. The seeds take the aims in turn, at home and then away."""
    home = Court(built_in(rung.first_court))
    at_home = deque(maxlen=MOST_POINTS_ON_A_COURT - 1)
    for seed in range(seeds):
        dice, (lap, number) = Dice(seed), divmod(seed, len(rung.deals))
        court, aim = new_court(rung.court_size, dice) if lap % 2 else home, rung.deals[number]
        deal = served_by_rival(dealt(court, aim, rung.rival, dice, at_home), rung.rival)
        yield _judge(deal, aim, at_home)
        if court is home:
            at_home.append(deal.puzzle)


def _judge(deal, aim, earlier):
    view = view_of(deal.puzzle)
    promises = (
        view.wins,
        2 * len(view.winning_shots) <= len(view.shots),
        deal.serve is None or place(deal.serve) in view_of(deal.start).shots,
        view not in map(view_of, earlier),
    )
    styles = {Style.PLAIN: view.falls_to_the_rule, Style.TRAP: view.is_a_trap, Style.ANY: True}
    wishes = view.has_depth(aim.depth), styles[aim.style], view.has_a_decoy
    return dict(zip(PROMISES + WISHES, promises + wishes, strict=True))


def report(seeds):
    """Returns each promise that was broken."""
    columns, broken = PROMISES + WISHES, []
    print("| rung |", " | ".join(columns), "|\n|" + " --- |" * (len(columns) + 1))
    for rung in RUNGS:
        deals = list(findings(rung, seeds))
        shares = (sum(deal[column] for deal in deals) / seeds for column in columns)
        print(f"| {rung.title} |", " | ".join(f"{share:.1%}" for share in shares), "|", flush=True)
        for seed, deal in enumerate(deals):
            broken += [f"{rung.title}, seed {seed}, fails: {p}" for p in PROMISES if not deal[p]]
    return broken


if __name__ == "__main__":
    sys.exit("\n".join(report(int(sys.argv[1]) if sys.argv[1:] else 1000)) or 0)

"""Quick challenges: a generated figure, and a goal on it that takes a handful of adds."""

from collections.abc import Callable, Iterator
from itertools import islice, pairwise, permutations
from statistics import mean
from typing import NamedTuple

from game.play.goals import EVERYTHING, Goal, Scope, Task
from game.play.puzzle import Puzzle, colours_for
from game.play.scoring import worth
from game.puzzle import Figure
from game.puzzle.dice import Dice
from game.puzzle.generate import LEVELS, generate

STEPS_PER_LEVEL = 3
MOST_CHOICES, COUNT_CHOICES = 12, 5
_SEEDS = 2**32

Goals = Callable[[Figure], list[Goal]]


def everything(_: Figure) -> list[Goal]:
    return [EVERYTHING]


def corners(figure: Figure) -> list[Goal]:
    return [Goal(Scope.CORNER, node.point) for node in figure.nodes]


def covers(figure: Figure) -> list[Goal]:
    return [Goal(Scope.COVER, (region.number,)) for region in figure.regions]


def squares(_: Figure) -> list[Goal]:
    return [Goal(Scope.SQUARES)]


def sizes(*counts: int) -> Goals:
    return lambda _: [Goal(Scope.SIZE, (count, count)) for count in counts]


class Kind(NamedTuple):
    goals: Goals
    totals: range  # how many rectangles a goal may take in
    top_level: int = LEVELS[-1]  # beyond it the goal would be longer, and no better hidden
    task: Task = Task.FIND
    least_level: int = 1


_OPENING = (
    Kind(everything, range(3, 6), 1),
    Kind(corners, range(2, 4), least_level=2),
    Kind(everything, range(4, 6), 1, Task.MISSING),
    Kind(covers, range(2, 4), least_level=3),
    Kind(everything, range(4, 7), 1, Task.COUNT),
)
# After the opening, each five take one kind from each of these rows.
_ROWS = (
    (Kind(corners, range(3, 6)),),
    (Kind(covers, range(3, 5), 6), Kind(squares, range(2, 6), 5)),
    (
        Kind(sizes(2), range(3, 6), 4),
        Kind(sizes(3), range(2, 5), 5),
        Kind(sizes(4), range(2, 5), 6),
    ),
    (Kind(corners, range(4, 7), task=Task.MISSING), Kind(covers, range(4, 6), 7, Task.MISSING)),
    (
        Kind(corners, range(3, 8), task=Task.COUNT),
        Kind(covers, range(3, 8), 6, Task.COUNT),
        Kind(sizes(2, 3), range(2, 7), 4, Task.COUNT),
    ),
)
BATCH = len(_OPENING)


def difficulty(level: int, number: int) -> int:
    """Of challenge `number` in a run from this level. It rises without limit."""
    return level + number // STEPS_PER_LEVEL


def rush_challenge(level: int, seed: int, number: int) -> Puzzle:
    batch, place = divmod(number, BATCH)
    kinds = [row[(seed + batch) % len(row)] for row in _ROWS]
    orders = [o for o in permutations(kinds) if all(a.goals != b.goals for a, b in pairwise(o))]
    order = Dice(seed, batch).pick(orders)
    kind = _OPENING[place] if (batch, level) == (0, 1) else order[place]
    return challenge(kind, difficulty(level, number), Dice(seed, batch, place), number)


def challenge(kind: Kind, level: int, dice: Dice, number: int) -> Puzzle:
    """The best hidden of a few: one at level 1, and more as the level rises."""
    offers = _offers(kind, max(kind.least_level, min(level, kind.top_level)), dice)
    counting = kind.task is Task.COUNT
    choices = islice(offers, min(1 + level // 2 + COUNT_CHOICES * counting, MOST_CHOICES))
    # A count aims at a total first, or the best hidden would mostly have the same answer.
    aim = dice.pick(kind.totals)
    _, _, figure, goal = max(choices, key=lambda offer: (-abs(offer[0] - aim) * counting, offer[1]))
    return Puzzle(figure, f"Challenge {number + 1}", colours_for(number), goal=goal)


def _offers(kind: Kind, level: int, dice: Dice) -> Iterator[tuple[int, float, Figure, Goal]]:
    """Goals that suit the kind, each with its total and how well its rectangles are hidden."""
    while True:
        figure = generate(level, dice.between(0, _SEEDS))
        goals, boxes = kind.goals(figure), list(EVERYTHING.answer(figure))
        while goals:
            goal = goals.pop(dice.between(0, len(goals) - 1))._replace(task=kind.task)
            wanted = list(filter(goal.test(figure), boxes))
            if len(wanted) not in kind.totals:
                continue
            # The whole outline scores well, but nobody has to look for it.
            worths = [worth(figure, box) * (box != figure.box) for box in wanted]
            if kind.task is Task.MISSING:
                # The later of two throws, or the hardest would always be the one to look for.
                ranked = sorted(range(len(worths)), key=worths.__getitem__)
                missing = ranked[max(dice.between(0, len(worths) - 1) for _ in range(2))]
                goal, worths = goal._replace(missing=missing), [worths[missing]]
            yield len(wanted), mean(worths), figure, goal

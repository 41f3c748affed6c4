"""Which sort of rectangle a player misses, if the evidence shows one, and a drill on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.play.challenges import Kind, challenge, corners
from game.play.goals import NO_LIMIT, Goal, Scope, Task
from game.play.hunt import Hunt
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.answer import sizer
from game.puzzle.dice import Dice
from game.puzzle.geometry import Number

DRILL_LENGTH = 5
RECENT_RUNS = 4  # weighed with the present one
FEWEST_FINDS = 5  # a run with fewer says nothing of what is hard to see
FEWEST_MISSES = 4
LEAST_Z = 2.3  # chance alone passes this for one of five sorts about one time in twenty

Tally = Mapping[str, tuple[int, int]]  # found and total, by sort


class Sort(NamedTuple):
    key: str  # as stored
    row: str
    name: str  # follows "You miss" and "Practise"
    advice: str
    holds: Callable[[int, bool], bool]  # given a size, and whether the corner is an inner one
    drill: Kind


def _is_inner(figure: Figure, corner: Sequence[Number]) -> bool:
    return corner[0] > figure.box.x1 and corner[1] > figure.box.y1


def _by_size(key: str, row: str, name: str, advice: str, sizes: tuple[int, int], top: int) -> Sort:
    drill = Kind(lambda _: [Goal(Scope.SIZE, sizes)], range(2, 7), top)
    return Sort(key, row, name, advice, lambda size, _: sizes[0] <= size <= sizes[1], drill)


def _by_corner(key: str, row: str, name: str, advice: str, inner: bool) -> Sort:
    def goals(figure: Figure) -> list[Goal]:
        return [goal for goal in corners(figure) if _is_inner(figure, goal.about) == inner]

    return Sort(key, row, name, advice, lambda _, at: at == inner, Kind(goals, range(3, 6)))


SORTS = {
    sort.key: sort
    for sort in (
        _by_size(
            "small", "1 region", "the small ones", "Sweep up the single regions first.", (1, 1), 2
        ),
        _by_size(
            "middle",
            "2 or 3",
            "pairs and triples",
            "Try each region with its neighbours.",
            (2, 3),
            3,
        ),
        _by_size(
            "big",
            "4 or more",
            "the big ones",
            "Follow the long lines to their ends.",
            (4, NO_LIMIT),
            5,
        ),
        _by_corner(
            "edge",
            "From the edge",
            "the edge corners",
            "Work along the top and the left side.",
            False,
        ),
        _by_corner(
            "inner",
            "From inside",
            "the inner corners",
            "Corners inside the figure start some too.",
            True,
        ),
    )
}


def tally(hunts: Iterable[Hunt]) -> Tally:
    """A number given says nothing of which were seen, so those hunts are left out."""
    seen: Counter[tuple[int, bool, bool]] = Counter()
    for hunt in hunts:
        if hunt.goal.task is not Task.COUNT:
            size, boxes = sizer(hunt.figure), (b for b in hunt.answer if b not in hunt.given)
            seen.update(
                (size(box), _is_inner(hunt.figure, box), box in hunt.found) for box in boxes
            )
    counts = {}
    for key, sort in SORTS.items():
        held = [
            (n * found, n)
            for (regions, inner, found), n in seen.items()
            if sort.holds(regions, inner)
        ]
        counts[key] = sum(found for found, _ in held), sum(total for _, total in held)
    return counts


class Weakness(NamedTuple):
    sort: Sort
    found: int
    total: int
    runs: int


def weakness(this_run: Tally, earlier: Iterable[Tally]) -> Weakness | None:
    """The sort that is found clearly less often than the rest, and was so in this run too."""
    runs = [run for run in (this_run, *earlier) if _whole(run)[0] >= FEWEST_FINDS]
    if not runs or runs[0] is not this_run:
        return None
    pooled = {key: _added(run.get(key, (0, 0)) for run in runs) for key in SORTS}
    suspects = [key for key in SORTS if _shortfall(this_run, key) >= LEAST_Z / 2]
    worst = max(suspects, key=lambda key: _shortfall(pooled, key), default=None)
    if worst is None or _shortfall(pooled, worst) < LEAST_Z:
        return None
    found, total = pooled[worst]
    return (
        Weakness(SORTS[worst], found, total, len(runs)) if total - found >= FEWEST_MISSES else None
    )


def _shortfall(counts: Tally, key: str) -> float:
    """How far a sort's rate of finds lies below the rest, in standard errors."""
    (found, total), (all_found, all_total) = counts[key], _whole(counts)
    if not (0 < total < all_total and found < total and 0 < all_found < all_total):
        return 0
    others, rate = all_total - total, all_found / all_total
    gap = (all_found - found) / others - found / total
    return gap / sqrt(rate * (1 - rate) * (1 / total + 1 / others))


def _added(pairs: Iterable[tuple[int, int]]) -> tuple[int, int]:
    found, total = map(sum, zip(*pairs, strict=True))
    return found, total


def _whole(counts: Tally) -> tuple[int, int]:
    return _added(counts.get(key, (0, 0)) for key in ("edge", "inner"))


def drill_challenge(sort: str, seed: int, number: int) -> Puzzle:
    return challenge(SORTS[sort].drill, 3 + number, Dice(seed, number), number)

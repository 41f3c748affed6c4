"""Which sort of rectangle a player misses, if the evidence shows one."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from game.play.hunt import Hunt
from game.puzzle import Figure
from game.puzzle.answer import sizer
from game.puzzle.geometry import Box, Number

EARLIER_RUNS = 4  # weighed with the present one
FEWEST_FINDS = 5  # a run with fewer says nothing of what is hard to see
FEWEST_MISSES = 4
FEWEST_FAILED_CHALLENGES = 2  # one alone says more about that figure than about the player
# In standard errors. Chance alone passes the first for one of five sorts about one time in twenty.
LEAST_SHORTFALL, LEAST_SHORTFALL_THIS_RUN = 2.3, 1.15


class Share(NamedTuple):
    found: int = 0
    total: int = 0

    @property
    def missed(self) -> int:
        return self.total - self.found


Tally = Mapping[str, Share]  # by the key of each sort


class Sort(NamedTuple):
    key: str  # as stored
    noun: str  # as in "You missed 5 of the 9 {noun}"
    name: str  # as in "Practise {name}"
    advice: str
    holds: Callable[[int, bool], bool]  # given a size, and whether the corner is an inner one


def is_inner(figure: Figure, corner: Sequence[Number]) -> bool:
    return corner[0] > figure.box.x1 and corner[1] > figure.box.y1


_SORTS = (
    Sort(
        "small",
        "small ones",
        "the small ones",
        "Sweep up the single regions first.",
        lambda size, inner: size == 1,
    ),
    Sort(
        "middle",
        "pairs and triples",
        "pairs and triples",
        "Try each region with its neighbours.",
        lambda size, inner: size in (2, 3),
    ),
    Sort(
        "big",
        "big ones",
        "the big ones",
        "Follow the long lines to their ends.",
        lambda size, inner: size >= 4,
    ),
    Sort(
        "edge",
        "from edge corners",
        "the edge corners",
        "Work along the top and the left side.",
        lambda size, inner: not inner,
    ),
    Sort(
        "inner",
        "from inner corners",
        "the inner corners",
        "Corners inside the figure start some too.",
        lambda size, inner: inner,
    ),
)
SORTS = {sort.key: sort for sort in _SORTS}


def tally(hunts: Sequence[Hunt]) -> Tally:
    """The finds, and what was passed over."""
    misses = [hunt.passed_over() for hunt in hunts]
    if len(hunts) > 1 and sum(map(bool, misses)) < FEWEST_FAILED_CHALLENGES:
        misses = [[] for _ in hunts]
    found: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    for hunt, boxes in zip(hunts, misses, strict=True):
        found.update(key for box in hunt.found for key in sorts_of(hunt.figure, box))
        missed.update(key for box in boxes for key in sorts_of(hunt.figure, box))
    return {key: Share(found[key], found[key] + missed[key]) for key in SORTS}


def sorts_of(figure: Figure, box: Box) -> list[str]:
    size, inner = sizer(figure)(box), is_inner(figure, box)
    return [sort.key for sort in _SORTS if sort.holds(size, inner)]


def passed_over_of_sort(hunt: Hunt, sort: Sort) -> list[Box]:
    return [box for box in hunt.passed_over() if sort.key in sorts_of(hunt.figure, box)]


class Weakness(NamedTuple):
    sort: Sort
    share: Share  # over all the runs that were weighed
    runs: int


def weakness(this_run: Tally, earlier: Iterable[Tally]) -> Weakness | None:
    """The sort that is found clearly less often than the rest, and was so in this run too."""
    if _whole(this_run).found < FEWEST_FINDS:
        return None
    runs = [this_run, *(run for run in earlier if _whole(run).found >= FEWEST_FINDS)]
    pooled = {key: _added([run.get(key, Share()) for run in runs]) for key in SORTS}
    suspects = [key for key in SORTS if _shortfall(this_run, key) >= LEAST_SHORTFALL_THIS_RUN]
    if not suspects:
        return None
    worst = max(suspects, key=lambda key: _shortfall(pooled, key))
    if _shortfall(pooled, worst) < LEAST_SHORTFALL or pooled[worst].missed < FEWEST_MISSES:
        return None
    return Weakness(SORTS[worst], pooled[worst], len(runs))


def _shortfall(counts: Tally, key: str) -> float:
    """How far a sort's rate of finds lies below the rest, in standard errors."""
    sort, whole = counts[key], _whole(counts)
    rest = Share(whole.found - sort.found, whole.total - sort.total)
    if sort.missed <= 0 or rest.total <= 0 or not 0 < whole.found < whole.total:
        return 0
    gap = rest.found / rest.total - sort.found / sort.total
    rate = whole.found / whole.total
    return gap / sqrt(rate * (1 - rate) * (1 / sort.total + 1 / rest.total))


def _added(shares: Sequence[Share]) -> Share:
    return Share(sum(share.found for share in shares), sum(share.total for share in shares))


def _whole(counts: Tally) -> Share:
    """Every rectangle starts either on the edge or inside."""
    return _added([counts.get("edge", Share()), counts.get("inner", Share())])

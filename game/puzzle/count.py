"""Counting without listing: two parallel lines that share k crossers make k(k-1)/2 rectangles."""

from collections import Counter
from collections.abc import Iterator
from operator import mul

from game.puzzle.figure import Figure
from game.puzzle.squares import count_squares


def count_rectangles(figure: Figure, *, squares: bool | None = None) -> int:
    """How many the figure holds: all, or only the squares, or with False all but the squares."""
    if squares:
        return count_squares(figure)
    total = sum(count for count, _ in count_in_parts(figure))
    return total if squares is None else total - count_squares(figure)


def count_in_parts(figure: Figure) -> Iterator[tuple[int, float]]:
    """Parts of the count, each with the share of the lines dealt with so far."""
    crossings = figure.crossings
    # Equal masks are counted once, along whichever direction leaves fewer of them.
    repeats = min(_useful(crossings.rows), _useful(crossings.columns), key=len)
    pairs = [k * (k - 1) // 2 for k in range(max(map(int.bit_count, repeats), default=0) + 1)]
    # Taking masks by their lowest bit lets us forget those that end before it,
    # and shift the rest down so that the integers stay short.
    earlier: list[int] = []
    weights: list[int] = []
    shift = 0
    weighted = len(repeats) < repeats.total()
    for done, mask in enumerate(sorted(repeats, key=_lowest_bit), 1):
        weight = repeats[mask]
        if (spent := _lowest_bit(mask) - shift) >= 64:
            shift += spent
            weights = [w for w, other in zip(weights, earlier, strict=True) if other >> spent > 2]
            earlier = [rest for other in earlier if (rest := other >> spent) > 2]
        mask >>= shift
        shared = [pairs[(mask & other).bit_count()] for other in earlier]
        with_earlier = sum(map(mul, shared, weights)) if weighted else sum(shared)
        with_equals = weight * (weight - 1) // 2 * pairs[mask.bit_count()]
        yield weight * with_earlier + with_equals, done / len(repeats)
        earlier.append(mask)
        weights.append(weight)


def _useful(masks: list[int]) -> Counter[int]:
    return Counter(mask for mask in masks if mask & (mask - 1))


def _lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1

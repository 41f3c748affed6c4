"""Counting without listing: two parallel lines that share k crossers make k(k-1)/2 rectangles."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from operator import mul

from game.puzzle.crossings import lowest_bit
from game.puzzle.figure import Figure
from game.puzzle.squares import count_squares

LEAST_SHIFT = 64  # bits; a smaller shift saves less time than it takes
LEAST_PAIR = 0b11  # no smaller mask has two bits set


def count_rectangles(figure: Figure, *, squares: bool | None = None) -> int:
    """The number of rectangles. `squares=True` counts only the squares, and False the others."""
    if squares:
        return count_squares(figure)
    total = sum(count for count, _ in count_in_parts(figure))
    if squares is None:
        return total
    return total - count_squares(figure)


def count_in_parts(figure: Figure) -> Iterator[tuple[int, float]]:
    """Numbers that add up to the count, each with the share of the lines dealt with so far."""
    crossings = figure.crossings
    # Equal masks are counted once, along whichever direction leaves fewer of them.
    repeats = min(_side_masks(crossings.rows), _side_masks(crossings.columns), key=len)
    has_repeats = len(repeats) < repeats.total()
    most_crossers = max((mask.bit_count() for mask in repeats), default=0)
    pairs_among = [comb(crossers, 2) for crossers in range(most_crossers + 1)]
    # Taking masks by their lowest bit lets us forget those that end before it,
    # and shift the rest down so that the integers stay short.
    earlier: list[int] = []
    weights: list[int] = []  # how many lines have each of the earlier masks
    shift = 0
    for done, mask in enumerate(sorted(repeats, key=lowest_bit), 1):
        weight = repeats[mask]
        unused_bits = lowest_bit(mask) - shift
        if unused_bits >= LEAST_SHIFT:
            shift += unused_bits
            earlier, weights = _shifted_down(earlier, weights, unused_bits)
        mask >>= shift
        shared = [pairs_among[(mask & other).bit_count()] for other in earlier]
        with_earlier = sum(map(mul, shared, weights)) if has_repeats else sum(shared)
        with_equals = comb(weight, 2) * pairs_among[mask.bit_count()]
        yield weight * with_earlier + with_equals, done / len(repeats)
        earlier.append(mask)
        weights.append(weight)


def _side_masks(masks: list[int]) -> Counter[int]:
    """How many lines have each mask. A line with fewer than two crossers is no rectangle's side."""
    return Counter(mask for mask in masks if mask.bit_count() >= 2)


def _shifted_down(masks: list[int], weights: list[int], shift: int) -> tuple[list[int], list[int]]:
    """The masks without their lowest bits, and their weights. Those left too small are dropped."""
    kept_masks, kept_weights = [], []
    for mask, weight in zip(masks, weights, strict=True):
        rest = mask >> shift
        if rest >= LEAST_PAIR:
            kept_masks.append(rest)
            kept_weights.append(weight)
    return kept_masks, kept_weights

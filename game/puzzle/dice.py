"""Seeded chance that is the same on every platform, which `random` does not promise."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_WORD = 2**64


class Dice:
    """The SplitMix64 generator."""

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state = (self._next() + seed) % _WORD

    def _next(self) -> int:
        self._state = (self._state + 0x9E3779B97F4A7C15) % _WORD
        mixed = self._state
        mixed ^= mixed >> 30
        mixed = (mixed * 0xBF58476D1CE4E5B9) % _WORD
        mixed ^= mixed >> 27
        mixed = (mixed * 0x94D049BB133111EB) % _WORD
        return mixed ^ (mixed >> 31)

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self._next() % (high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def chance(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

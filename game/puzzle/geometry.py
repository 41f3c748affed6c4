"""Exact numbers, lines and boxes. y grows downward."""

from collections.abc import Iterable
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

Number = int | Fraction
Point = tuple[Number, Number]
Segment = tuple[Number, Number, Number, Number]

# Headings in clockwise order, so a right turn adds one.
EAST, SOUTH, WEST, NORTH = range(4)


class Line(NamedTuple):
    """A horizontal line at y = `at`, or a vertical one at x = `at`."""

    at: Number
    start: Number
    end: Number


class Box(NamedTuple):
    x1: Number
    y1: Number
    x2: Number
    y2: Number

    @property
    def area(self) -> Number:
        return (self.x2 - self.x1) * (self.y2 - self.y1)

    @property
    def is_square(self) -> bool:
        return self.x2 - self.x1 == self.y2 - self.y1

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        x1, y1, x2, y2 = self
        return (x1, y1), (x2, y1), (x2, y2), (x1, y2)

    @property
    def sides(self) -> tuple[Segment, Segment, Segment, Segment]:
        x1, y1, x2, y2 = self
        return (x1, y1, x2, y1), (x2, y1, x2, y2), (x1, y2, x2, y2), (x1, y1, x1, y2)

    def overlaps(self, other: "Box") -> bool:
        """Whether the insides meet; a shared side is not enough."""
        return (
            self.x1 < other.x2 and other.x1 < self.x2 and self.y1 < other.y2 and other.y1 < self.y2
        )


def bounding(boxes: Iterable[Segment]) -> Box:
    x1s, y1s, x2s, y2s = zip(*boxes, strict=True)
    return Box(min(x1s), min(y1s), max(x2s), max(y2s))


def exact(value: Number | float | str) -> Number:
    """The value as an integer or a fraction. A float is read as it prints: 0.1 is one tenth."""
    if type(value) is int:
        return value
    try:
        fraction = value if isinstance(value, Fraction) else Fraction(str(value))
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"{value!r} is not a finite number") from None
    return fraction.numerator if fraction.denominator == 1 else fraction


def common_unit(values: Iterable[Number]) -> Number:
    """The largest length of which every value is a whole multiple; 1 if all are zero."""
    numbers = list(values)
    numerator = gcd(*(number.numerator for number in numbers))
    denominator = lcm(*(number.denominator for number in numbers))
    if numerator == 0:
        return 1
    return exact(Fraction(numerator, denominator))


def merge(pieces: Iterable[tuple[Number, Number, Number]]) -> tuple[Line, ...]:
    """Join pieces that touch or overlap on one line. The result is sorted."""
    lines: list[Line] = []
    for at, start, end in sorted(pieces):
        if lines and lines[-1].at == at and start <= lines[-1].end:
            if end > lines[-1].end:
                lines[-1] = Line(at, lines[-1].start, end)
        else:
            lines.append(Line(at, start, end))
    return tuple(lines)

"""What every reader returns or raises, and the limits that they share."""

from collections.abc import Iterable
from typing import NamedTuple

from game.puzzle import Figure
from game.puzzle.geometry import Segment

MAX_BYTES = 5 * 1024 * 1024
MAX_LINES = 10_000
MAX_DIGITS = 100
MAX_WARNINGS = 5


class FigureError(Exception):
    """The input is no usable figure. The message names the cause."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        self.cause = cause
        self.line = line
        where = ", ".join(filter(None, [source, f"line {line}" if line else ""]))
        super().__init__(f"{where}: {cause}" if where else cause)


class Reading(NamedTuple):
    figure: Figure
    warnings: tuple[str, ...] = ()


class Drawing(Reading):
    """A figure typed in characters, whose proportions are the font's and not its author's."""


def finish(segments: Iterable[Segment], warnings: Iterable[str] = ()) -> Reading:
    figure = Figure(segments)
    lines = len(figure.horizontals) + len(figure.verticals)
    if lines > MAX_LINES:
        raise FigureError(f"{lines:,} lines after merging; the limit is {MAX_LINES:,}")
    kept: list[str] = []
    for warning in warnings:
        if len(kept) == MAX_WARNINGS:
            kept.append("further warnings are left out")
            break
        kept.append(warning)
    return Reading(figure, tuple(kept))


def quoted(text: str) -> str:
    """A short, printable excerpt of the user's text for a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text.strip()[:25])
    return f'"{shown[:24]}..."' if len(shown) > 24 else f'"{shown}"'

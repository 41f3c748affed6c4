"""What every reader returns or raises, and the limits that they share."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple, Self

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

    def warned(self, more: Iterable[str]) -> Self:
        kept = list(islice(chain(self.warnings, more), MAX_WARNINGS + 1))
        if len(kept) > MAX_WARNINGS:
            kept[-1] = "further warnings are left out"
        return self._replace(warnings=tuple(kept))


class Drawing(Reading):
    """A figure typed in characters, whose proportions are the font's and not its author's."""


def finish(segments: Iterable[Segment], warnings: Iterable[str] = ()) -> Reading:
    figure = Figure(segments)
    lines = len(figure.horizontals) + len(figure.verticals)
    if lines > MAX_LINES:
        raise FigureError(f"{lines:,} lines after merging; the limit is {MAX_LINES:,}")
    return Reading(figure).warned(warnings)


def quoted(text: str) -> str:
    """A short, printable excerpt of the user's text for a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text.strip()[:25])
    return f'"{shown[:24]}..."' if len(shown) > 24 else f'"{shown}"'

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
LONGEST_QUOTE = 24  # characters


class FigureError(Exception):
    """The input is no usable figure. The message names the cause."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        self.cause = cause
        self.line = line
        if source and line:
            message = f"{source}, line {line}: {cause}"
        elif line:
            message = f"line {line}: {cause}"
        elif source:
            message = f"{source}: {cause}"
        else:
            message = cause
        super().__init__(message)


class Reading(NamedTuple):
    figure: Figure
    warnings: tuple[str, ...] = ()

    def warned(self, more: Iterable[str]) -> Self:
        """The reading with more warnings. Those past the limit are never worked out."""
        kept = list(islice(chain(self.warnings, more), MAX_WARNINGS + 1))
        if len(kept) > MAX_WARNINGS:
            kept[-1] = "further warnings are left out"
        return self._replace(warnings=tuple(kept))


class Drawing(Reading):
    """A figure typed in characters, whose proportions are the font's and not its author's."""


def finish(segments: Iterable[Segment], warnings: Iterable[str] = ()) -> Reading:
    """Every reader's last step: merge the segments, and refuse a figure of too many lines."""
    figure = Figure(segments)
    lines = len(figure.horizontals) + len(figure.verticals)
    if lines > MAX_LINES:
        raise FigureError(f"{lines:,} lines after merging; the limit is {MAX_LINES:,}")
    return Reading(figure).warned(warnings)


def quoted(text: str) -> str:
    """A short, printable excerpt of the user's text for a message."""
    text = text.strip()
    shown = "".join(c if c.isprintable() else "?" for c in text[:LONGEST_QUOTE])
    return f'"{shown}..."' if len(text) > LONGEST_QUOTE else f'"{shown}"'

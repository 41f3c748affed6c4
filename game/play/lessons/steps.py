"""What a lesson is made of. A step is one sentence, and one thing to do about it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.play.grids import GridWay
from game.play.lessons.splits import Row, Split
from game.puzzle.figure import Node
from game.puzzle.geometry import EAST, SOUTH, Box, Segment


class Flaw(NamedTuple):
    """A shape that is no rectangle, and why."""

    shape: tuple[Box, ...]
    missing: tuple[Segment, ...]  # the lines that a rectangle would have
    reason: str


@dataclass(frozen=True)
class LessonStep:
    split: Split
    sentence: str
    given: tuple[Row, ...] = field(default=(), kw_only=True)  # rows that it fills in for free
    flaw: Flaw | None = field(default=None, kw_only=True)  # shown on the figure


@dataclass(frozen=True)
class Tell(LessonStep):
    """Read it, and go on."""

    shaded: tuple[Box, ...] = ()
    row: Row | None = None  # the one that it speaks of
    point: Node | None = None  # shown with its lines to the right and down


@dataclass(frozen=True)
class AskStart(LessonStep):
    """Say whether a rectangle can start at a point."""

    point: Node

    @property
    def lack(self) -> str:
        """Why none can. Empty if one can."""
        neighbours = self.split.puzzle.figure.neighbours[self.point.number]
        if not neighbours[EAST]:
            return f"No line goes right from {self.point.label}."
        if not neighbours[SOUTH]:
            return f"No line goes down from {self.point.label}."
        return ""


@dataclass(frozen=True)
class Find(LessonStep):
    """Make each rectangle of a row, from its regions."""

    row: Row


@dataclass(frozen=True)
class TryBars(LessonStep):
    """Choose each bar of one direction of a grid. The other direction's bar is held."""

    row: Row
    held_across: GridWay | None = None
    held_down: GridWay | None = None


@dataclass(frozen=True)
class PairBars(LessonStep):
    """Choose the bar across and the bar down that make a rectangle."""

    target: Box


@dataclass(frozen=True)
class Ask(LessonStep):
    """Answer with a number."""

    @property
    def answer(self) -> int:
        return self.split.total


@dataclass(frozen=True)
class AskRow(Ask):
    row: Row

    @property
    def answer(self) -> int:
        return self.row.count


@dataclass(frozen=True)
class AskTotal(Ask):
    """Add the rows up, or multiply them."""


@dataclass(frozen=True)
class AskFresh(Ask):
    """Count a test figure, with the pencil and no rows to lean on."""


@dataclass(frozen=True)
class Finish(LessonStep):
    """A test figure is counted."""

    helped: bool


def ask_row(split: Split, row: Row) -> AskRow:
    return AskRow(split, row.question, row)


def ask_total(split: Split) -> AskTotal:
    noun = split.puzzle.goal.noun
    if split.corner:
        return AskTotal(split, f"Add them up: how many start at {split.corner.label}?")
    if split.multiplies:
        return AskTotal(split, f"Multiply the two: how many {noun}s are there in all?")
    return AskTotal(split, f"Add them up: how many {noun}s are there in all?")

"""What a reading may have wrong, and how that is put on the command line and in the window."""

from enum import Enum, auto
from typing import NamedTuple

from game.formats.picture.corners import Place
from game.formats.picture.lattice import Run

NOT_COUNTED = "triangles, curves and tilted shapes are not counted"


class Kind(Enum):
    FAINT = auto()
    GAP_LEFT = auto()
    GAP_JOINED = auto()
    DASHED = auto()
    HIDDEN = auto()
    MISSED = auto()
    BARE = auto()
    RUNS_ON = auto()
    APART = auto()
    ADDED = auto()
    UNDRAWN = auto()
    SLANTED = auto()
    LEANING = auto()
    LEANING_KEPT = auto()
    SKEWED = auto()
    TAPERED = auto()
    RULING = auto()

    @property
    def warning(self) -> str:
        return _WORDINGS[self].warning

    @property
    def sentence(self) -> str:
        return _WORDINGS[self].sentence


class Wording(NamedTuple):
    warning: str  # with a blank for the place
    sentence: str  # for where a ring shows the place


_WORDINGS = {
    Kind.FAINT: Wording(
        "a faint line {place} was left out",
        "A faint line was left out.",
    ),
    Kind.GAP_LEFT: Wording(
        "a line {place} stops just short of another; they were not joined",
        "A line with a gap was left out.",
    ),
    Kind.GAP_JOINED: Wording(
        "a line {place} stops just short of another; they were joined",
        "A gap in a line was closed.",
    ),
    Kind.DASHED: Wording(
        "a broken or dashed line {place} was left out",
        "A dashed line was left out.",
    ),
    Kind.HIDDEN: Wording(
        "a filled area {place} may hide a line, which was left out",
        "A filled area may hide a line.",
    ),
    Kind.MISSED: Wording(
        "a stroke {place} was left out, but may be a line; there may be more rectangles",
        "A stroke was left out, but may be a line.",
    ),
    Kind.BARE: Wording(
        "the board has no outline {place}; its cells were taken to be closed",
        "The board has no outline, so its cells were closed.",
    ),
    Kind.RUNS_ON: Wording(
        "the figure seems to go on {place}, beyond what was read; there may be more rectangles",
        "The figure seems to go on beyond what was read.",
    ),
    Kind.APART: Wording(
        "a separate shape {place} was left out; with it, the rectangles would number {count:,}",
        "A separate shape was left out.",
    ),
    Kind.ADDED: Wording(
        "a separate shape {place} was added in; without it, the rectangles would number {count:,}",
        "Separate shapes were added together.",
    ),
    Kind.UNDRAWN: Wording(
        "the shape {place} has no outline; borders between like shades may be missed",
        "The shape has no outline, so borders between like shades may be missed.",
    ),
    Kind.SLANTED: Wording(
        "a diagonal or curve {place} was left out; " + NOT_COUNTED,
        "A diagonal or curve was left out. Only flat and upright lines count.",
    ),
    Kind.LEANING: Wording(
        "a line {place} leans more than the others, and was left out",
        "A leaning line was left out.",
    ),
    Kind.LEANING_KEPT: Wording(
        "a line {place} leans more than the others, but was counted, as on a curled page",
        "Leaning lines were counted, as on a curled page.",
    ),
    Kind.SKEWED: Wording(
        "the corner {place} is not square, but was read as if it were",
        "The figure's corners are not square, but were read as if they were.",
    ),
    Kind.TAPERED: Wording(
        "the sides of the shape {place} are not parallel; it was taken to be seen at an angle",
        "Sides that are not parallel were taken to be seen at an angle.",
    ),
    Kind.RULING: Wording(
        "pale lines that run on beyond the figure were taken for ruled paper, and left out",
        "Pale lines were left out as ruled paper.",
    ),
}


class Doubt(NamedTuple):
    kind: Kind
    place: Place  # in the straightened picture
    steps: frozenset[Run] = frozenset()  # those that it could turn on or off
    change: int = 0  # in the count, if a separate shape had been treated the other way


def range_warning(least: int, found: int, most: int) -> str:
    if found == least:
        return f"some lines are in doubt; with them, the rectangles would number {most:,}"
    if found == most:
        return f"some lines are in doubt; without them, the rectangles would number {least:,}"
    return f"some lines are in doubt, so there may be from {least:,} to {most:,} rectangles"


def range_sentences(least: int, found: int, most: int) -> list[str]:
    """By differences, so as not to give the puzzle's answer away."""
    sentences = []
    if most > found:
        sentences.append(f"With the doubtful lines, the count would rise by {most - found:,}.")
    if least < found:
        sentences.append(f"Without the doubtful lines, the count would fall by {found - least:,}.")
    return sentences

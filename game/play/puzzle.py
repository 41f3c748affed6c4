"""A figure as the game presents it: with a goal, a title, colours and a key for its records."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from game.play.goals import EVERYTHING, Goal
from game.puzzle import Figure
from game.puzzle.rectangle import list_rectangles

MAX_REGIONS = 400
MAX_BOARD_LINES = 2000

Colours = tuple[str, str]  # the court and its surround, as #RRGGBB
DEFAULT_COLOURS: Colours = ("#285CA8", "#266856")
_MORE_COLOURS: tuple[Colours, ...] = (
    DEFAULT_COLOURS,
    ("#1F6F78", "#23405F"),
    ("#5A48A8", "#2B3566"),
    ("#8A3F63", "#3B2F5C"),
    ("#2A6E4B", "#274A5E"),
    ("#96452E", "#4A3A46"),
)


def colours_for(number: int) -> Colours:
    return _MORE_COLOURS[number % len(_MORE_COLOURS)]


@dataclass(frozen=True)
class Puzzle:
    figure: Figure
    title: str
    colours: Colours = DEFAULT_COLOURS
    name: str = ""  # set for built-in figures alone
    lesson: str = ""
    goal: Goal = EVERYTHING

    @cached_property
    def key(self) -> str:
        """The same for the same lines, whatever file or title they came under."""
        if self.name:
            return self.name
        numbers = " ".join(str(number) for segment in self.figure.segments for number in segment)
        return "#" + sha256(numbers.encode()).hexdigest()[:24]


def size_problem(figure: Figure) -> str | None:
    """Why the figure is too large for the board, if it is. Quick for any size."""
    lines = len(figure.segments)
    if lines > MAX_BOARD_LINES:
        return f"it has {lines:,} lines, and the board holds {MAX_BOARD_LINES:,}"
    # By Euler's formula a figure has more regions than nodes less lines.
    if figure.crossings.node_count - lines > MAX_REGIONS or len(figure.regions) > MAX_REGIONS:
        return f"it has more than {MAX_REGIONS} regions, the most that the board holds"
    return None


def play_problem(figure: Figure) -> str | None:
    """Why the figure cannot be played or watched, if it cannot."""
    return size_problem(figure) or (None if any(list_rectangles(figure)) else "it has no rectangle")

"""A figure as the game presents it: with a goal, a title, colours and a key for its records."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256

from game.play.goals import EVERYTHING, Goal, Scope
from game.puzzle import Figure, count_rectangles
from game.puzzle.generate import generate
from game.puzzle.rectangle import list_rectangles
from game.puzzle.squares import in_cells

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
    typed: bool = field(default=False, compare=False)  # a typed drawing has no true proportions
    whole: "Puzzle | None" = field(default=None, compare=False)  # for squares: the puzzle of all

    def asking(self, squares: bool | None) -> "Puzzle":
        """The same lines for squares only, for all but squares, or with None for all."""
        whole = self.whole or self
        if squares is None:
            return whole
        goal = Goal(Scope.SQUARES if squares else Scope.OBLONGS)
        return replace(
            whole,
            figure=in_cells(whole.figure) if whole.typed else whole.figure,
            goal=goal,
            whole=whole,
        )

    @property
    def label(self) -> str:
        return f"{self.title} · squares" if self.whole and self.goal.squares else self.title

    @property
    def key(self) -> str:
        """The subject of its records. The squares of a figure have their own."""
        return f"{self.figure_key}/squares" if self.goal.squares else self.figure_key

    @cached_property
    def figure_key(self) -> str:
        """The same for the same lines, whatever file or title they came under."""
        if self.whole:
            return self.whole.figure_key
        if self.name:
            return self.name
        numbers = " ".join(str(number) for segment in self.figure.segments for number in segment)
        return "#" + sha256(numbers.encode()).hexdigest()[:24]


def random_puzzle(level: int, seed: int) -> Puzzle:
    return Puzzle(generate(level, seed), f"Level {level} figure", colours_for(level - 1))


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
    if problem := size_problem(figure):
        return problem
    return None if any(list_rectangles(figure)) else "it has no rectangle"


def goal_problem(puzzle: Puzzle) -> str | None:
    """Like `play_problem`, and it must have something that its goal asks for."""
    if problem := play_problem(puzzle.figure):
        return problem
    squares = puzzle.goal.squares
    if squares is None or count_rectangles(puzzle.figure, squares=squares):
        return None
    return "it has no square" if squares else "it has only squares"

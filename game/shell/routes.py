"""Where a scene can ask to go. Scenes know these, and never each other."""

from collections.abc import Collection
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.formats.source import Opened
from game.play.kinds.part import Problem
from game.play.lessons.course import Lesson
from game.play.puzzle import Puzzle
from game.play.result import Ending
from game.play.round import Round
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

if TYPE_CHECKING:
    from game.formats.picture.tracing import Tracing


class Screen(Enum):
    """The scenes that need nothing passed to them."""

    MENU = auto()
    ROUND = auto()  # the session's
    LADDER = auto()
    LESSONS = auto()
    CALENDAR = auto()
    PICKER = auto()
    RECORDS = auto()
    SETTINGS = auto()
    KEYS = auto()
    PLAYERS = auto()


class Topic(Enum):
    """A page of help. As a route, it opens that page."""

    ROUND = auto()
    CHALLENGE = auto()
    MATCH = auto()
    LESSON = auto()
    RESULTS = auto()
    SOLUTION = auto()
    WHY = auto()
    EDITOR = auto()
    PICKER = auto()
    PICTURE = auto()
    PLAYERS = auto()
    RECORDS = auto()
    SETTINGS = auto()


class Way(Enum):
    """How a figure from outside opens. The values are the command line's."""

    PLAY = "play"
    TIMED = "timed"
    MATCH = "match"
    WATCH = "watch"
    EDIT = "edit"


class Solution(NamedTuple):
    puzzle: Puzzle
    found: Collection[Box] = ()  # the player's finds, if they come from a round
    on_sums: bool = False  # open on the sums by corner and by size, not on the search


class Learn(NamedTuple):
    lesson: Lesson


class Review(NamedTuple):
    round: Round
    first: Problem | None = None  # the challenge to open on


class Why(NamedTuple):
    puzzle: Puzzle
    regions: Collection[Region]

    @staticmethod
    def of(puzzle: Puzzle, box: Box) -> "Why":
        return Why(puzzle, puzzle.figure.regions_in(box))


class Edit(NamedTuple):
    puzzle: Puzzle | None = None  # None carries on with the draft
    tracing: "Tracing | None" = None  # the picture to show behind it


class ConfirmPicture(NamedTuple):
    """Lines traced from a picture, for the player to accept."""

    opened: Opened
    way: Way


class Open(NamedTuple):
    """It replaces whatever stands above the menu."""

    way: Way
    puzzle: Puzzle | None = None
    tracing: "Tracing | None" = None


Route = Screen | Ending | Review | Solution | Why | Learn | ConfirmPicture | Open | Topic | Edit

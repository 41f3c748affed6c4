"""Where a scene can ask to go. Scenes know these, and never each other."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from game.kit.widgets.buttons import Button
from game.play.ending import Ending, Misses, Summary
from game.play.hunt import Hunt
from game.play.match.game import Match
from game.play.match.turning import Turning
from game.play.puzzle import Puzzle
from game.play.round import Round
from game.play.rush.series import Series
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.session.sitting import Sitting

if TYPE_CHECKING:
    from game.formats.picture.tracing import Tracing
    from game.formats.source import Opened
    from game.play.lessons.course import Lesson
    from game.shell.scene import Scene


class Screen(Enum):
    """The scenes that need nothing passed to them."""

    MENU = auto()
    LADDER = auto()
    FRIENDS = auto()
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
    lesson: "Lesson"


class Results(NamedTuple):
    """What a game says of a round that has ended. Its functions are handed the results' scene."""

    ending: Ending[Round]
    title: str  # of the window
    summary: Summary
    misses: Misses
    aim: str  # as in "Click one to {aim}."
    look_into: Callable[["Scene", Hunt | None], None]  # given the hunt of the miss that was clicked
    ways_on: Callable[["Scene"], list[Button]]  # the most fitting first


class MatchEnd(NamedTuple):
    match: Match


class Tryout(NamedTuple):
    """A lost point of a match, to play again from its turning shot."""

    match: Match
    turning: Turning


class Review(NamedTuple):
    round: Series
    first: Hunt | None = None  # the challenge to open on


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

    opened: "Opened"
    way: Way


class Open(NamedTuple):
    """It replaces whatever stands above the menu."""

    way: Way
    puzzle: Puzzle | None = None
    tracing: "Tracing | None" = None


# A sitting opens the screen of its round's game.
Route: TypeAlias = (
    Screen
    | Sitting[Round]
    | Results
    | MatchEnd
    | Tryout
    | Review
    | Solution
    | Why
    | Learn
    | ConfirmPicture
    | Open
    | Topic
    | Edit
)

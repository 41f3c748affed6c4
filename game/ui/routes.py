"""Where a scene can ask to go. Scenes know these, and never each other."""

from collections.abc import Collection
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.play.puzzle import Puzzle
from game.puzzle.geometry import Box

if TYPE_CHECKING:
    from game.play.result import Best
    from game.play.round import Round


class Screen(Enum):
    """The scenes that need nothing passed to them."""

    MENU = auto()
    PICKER = auto()
    RECORDS = auto()
    SETTINGS = auto()
    KEYS = auto()
    HELP = auto()


class Play(NamedTuple):
    round: "Round"


class Results(NamedTuple):
    round: "Round"
    best_before: "Best"


class Reveal(NamedTuple):
    puzzle: Puzzle
    found: Collection[Box] | None = None  # the player's finds, if they come from a round


class Edit(NamedTuple):
    puzzle: Puzzle | None = None  # None carries on with the draft


Route = Screen | Play | Results | Reveal | Edit


class Push(NamedTuple):
    route: Route


class Replace(NamedTuple):
    route: Route


class Leave(Enum):
    POP = auto()
    QUIT = auto()


Request = Push | Replace | Leave

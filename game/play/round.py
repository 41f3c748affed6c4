"""What every game's round has: a log of moves, a clock, and whether it was helped.

The moves are all that a save needs: replaying them rebuilds the round and checks it.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.play.clock import Attention, Clock
from game.play.moves import Move, MoveKind, Outcome
from game.play.puzzle import Puzzle
from game.play.result import Result

Terms = Mapping[str, Any]  # what was chosen for one round, such as its seed; stored as JSON
RoundT = TypeVar("RoundT", bound="Round", covariant=True)


@dataclass(frozen=True)
class Mode(Generic[RoundT]):
    """A game with its parameters set. Each game that is saved has a subclass."""

    key: str  # as stored
    label: str

    by_key: ClassVar[dict[str, "Mode[Round]"]] = {}
    keeps_bests: ClassVar[bool] = False

    def __post_init__(self) -> None:
        Mode.by_key[self.key] = self  # so that no mode can exist whose saves do not load

    def slot(self, subject: str) -> str:
        """Where a round waits to be resumed."""
        return f"{self.key}:{subject}"

    def load(self, puzzle: Puzzle, terms: Terms) -> RoundT:
        """A stored round, as it was before its first move."""
        raise ValueError("rounds of this mode are not kept")

    def setting_name(self, setting: int) -> str:
        """What the list of records calls it."""
        return ""


class Round(ABC):
    leaves_a_result = True
    can_be_helped = True  # by seeing the answer to its latest puzzle
    is_played_once = False  # only its first result stands
    # If it is begun while the file cannot be read, it later joins the one that is stored there.
    can_be_joined = False

    def __init__(
        self, mode: "Mode[Round]", puzzle: Puzzle, clock: Clock, subject: str, setting: int = 0
    ) -> None:
        self.mode = mode
        self.puzzle = puzzle  # the first, if there are several
        self.clock = clock
        self.subject = subject  # of its records
        self.setting = setting  # rounds on one subject compare only if this agrees
        self.slot = mode.slot(subject)
        self.id = self.slot  # of its row in the saved games
        self.kept = self.leaves_a_result  # whether it is saved, to be resumed
        self.moves: list[Move] = []
        self.given = 0  # how many of the first moves were made for the player
        self.mistakes = 0
        self.helped = False
        self.total_known = False
        self.resumed = False  # whether it was begun in an earlier sitting
        self.ended_early = False

    # What each game provides.

    @abstractmethod
    def judge(self, move: Move) -> Outcome | None:
        """Change the state of play. Returns None for a move that is neither right nor wrong."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def has_progress(self) -> bool:
        """Whether starting again would throw anything away."""

    @abstractmethod
    def result(self, day: str) -> Result: ...

    @abstractmethod
    def again(self, seed: int) -> Self:
        """A new round of the same kind."""

    # What a game may change.

    @property
    def terms(self) -> Terms:
        """What its mode needs to load it."""
        return {}

    @property
    def points(self) -> int:
        return 0

    @property
    def latest_puzzle(self) -> Puzzle:
        return self.puzzle

    @property
    def time_presses(self) -> bool:
        """Whether any clock runs against the player, so that a pause must hide the board."""
        return self.racing

    @property
    def restarts_in_place(self) -> bool:
        """Whether starting again keeps its time, answers and help."""
        return self.is_played_once

    @property
    def can_set_best(self) -> bool:
        return self.mode.keeps_bests and not self.why_no_best

    @property
    def why_no_best(self) -> str:
        """A best needs one sitting and no help. Empty if nothing stands in its way."""
        if self.helped:
            return "It was helped, so it sets no record."
        if self.resumed and self.mode.keeps_bests:
            return "It was resumed, so it sets no best."
        return ""

    @property
    def loses_by_help(self) -> bool:
        """Whether it still has something that help would cost."""
        return not self.helped

    @property
    def what_leaving_does(self) -> str:
        if self.resumed and self.racing:
            return "This race was left part way. It keeps its finds and time, but sets no best."
        if self.can_set_best and self.begun:
            return "If you leave, the round will wait for you, but a best needs one sitting."
        return "If you leave, the round will wait for you."

    def resume(self) -> None:
        """A new sitting begins."""
        self.resumed = self.clock.started

    def pass_time(self, seconds: float, attention: Attention = Attention.ON_THE_BOARD) -> None:
        if self.clock.counts(attention) and not self.over:
            self.clock.tick(seconds)

    def play(self, move: Move) -> Outcome | None:
        """The player's move, now."""
        return None if self.over else self.apply(move._replace(at=self.clock.elapsed))

    # The same in every game.

    @property
    def racing(self) -> bool:
        return self.clock.racing and not self.over

    @property
    def begun(self) -> bool:
        return len(self.moves) > self.given or self.racing

    @property
    def waits_if_left(self) -> bool:
        """If it is played once, even the time spent looking is kept."""
        return self.begun or self.is_played_once

    def give(self, move: Move) -> None:
        """Make a move for the player, before the round begins."""
        self.apply(move)
        self.given = len(self.moves)

    def apply(self, move: Move) -> Outcome | None:
        """Add a move to the log. Raises ValueError or LookupError if it does not fit."""
        self.clock.elapsed = max(self.clock.elapsed, move.at)
        outcome = self.judge(move)
        self.moves.append(move)
        if move.kind is MoveKind.END:
            self.ended_early = True
        if move.kind in (MoveKind.HINT, MoveKind.HELPED, MoveKind.SEEN):
            self.helped = True
        if move.kind in (MoveKind.HINT, MoveKind.SEEN, MoveKind.TOTAL):
            self.total_known = True
        if move.kind not in (MoveKind.SEEN, MoveKind.TOTAL):
            self.clock.started = True
        if outcome and outcome.verdict.is_mistake:
            self.mistakes += 1
            return outcome._replace(penalty=self.clock.penalise())
        return outcome

    def plain_result(self, title: str, day: str) -> Result:
        """What every result has. Each game adds its own."""
        return Result(
            self.mode,
            self.subject,
            self.setting,
            title,
            points=self.points,
            seconds=self.clock.taken,
            mistakes=self.mistakes,
            helped=self.helped,
            day=day,
            can_set_best=self.can_set_best,
        )

"""A round in any mode. Input becomes a move, and a move gives an outcome.

The moves are all that a save needs: replaying them rebuilds the round and checks it.
"""

from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from game.play import scoring
from game.play.clock import Clock
from game.play.hunt import Hunt
from game.play.modes import PLAY, Rules
from game.play.puzzle import Puzzle
from game.puzzle import NotARectangle, Rectangle, normalize_rect
from game.puzzle.generate import LEVELS
from game.puzzle.geometry import Box, Number
from game.puzzle.rectangle import rectangle_at
from game.puzzle.regions import Region


class MoveKind(Enum):
    ADD = "add"
    WRONG = "wrong"
    TOTAL = "total"
    HINT = "hint"
    SEEN = "reveal"  # the answer
    RESTART = "restart"
    FIGURE = "figure"  # a Rush moves on; it is the skip if the last figure was not cleared
    END = "end"


class Move(NamedTuple):
    kind: MoveKind
    numbers: tuple[Number, ...] = ()  # the box added, or the regions of a wrong shape
    puzzle: Puzzle | None = None


class Verdict(Enum):
    NEW = "new"
    DUPLICATE = "duplicate"
    REFUSED = "refused"


class Outcome(NamedTuple):
    verdict: Verdict
    rectangle: Rectangle | None = None
    refusal: NotARectangle | None = None
    points: int = 0
    seconds: int = 0  # won, or lost if negative


class Round:
    def __init__(self, puzzle: Puzzle, rules: Rules, round_id: str = "") -> None:
        self.rules = rules
        self.mode = rules.mode
        self.hunts = [Hunt(puzzle)]
        self.subject = rules.mode.subject(rules, puzzle)
        self.slot = f"{rules.mode.key}:{self.subject}"  # where it waits to be resumed
        # An untimed round begun while the file could not be read joins the one stored there.
        self.id = round_id or self.slot
        self.moves: list[Move] = []
        self.given = 0  # how many of the first moves were made for the player
        self.clock = Clock(rules.seconds)
        self.score = scoring.Score()
        self.mistakes = 0
        self.repeats = 0
        self.helped = False
        self.total_known = rules.mode.timed
        self.kept = True  # whether it is saved, to be resumed
        self._ended = False

    @property
    def hunt(self) -> Hunt:
        return self.hunts[-1]

    @property
    def found(self) -> int:
        return sum(len(hunt.found) for hunt in self.hunts)

    @property
    def cleared(self) -> bool:
        return not (self.mode.endless or self.hunt.left)

    @property
    def over(self) -> bool:
        return self._ended or self.cleared or self.clock.expired

    @property
    def begun(self) -> bool:
        return len(self.moves) > self.given or self.racing

    @property
    def racing(self) -> bool:
        return self.mode.timed and self.clock.started and not self.over

    @property
    def can_skip(self) -> bool:
        return self.mode.endless and not any(hunt.left for hunt in self.hunts[:-1])

    @property
    def points(self) -> int:
        """With a bonus for the time to spare once the figure is cleared."""
        clock = self.clock
        spare = (
            clock.remaining if clock.limit else scoring.par_seconds(self.hunt.total) - clock.taken
        )
        bonus = scoring.POINTS_PER_SPARE_SECOND * max(0, int(spare)) if self.cleared else 0
        return self.score.points + bonus

    def tick(self, seconds: float) -> None:
        if not self.over:
            self.clock.tick(seconds)

    def add(self, regions: Collection[Region]) -> Outcome:
        try:
            rectangle = normalize_rect(self.hunt.figure, regions)
        except NotARectangle as refusal:
            shape, lost = tuple(sorted(region.number for region in regions)), self.clock.lost
            if shape and shape not in self.hunt.refused:  # an empty Add is a slip of the finger
                self.apply(Move(MoveKind.WRONG, shape))
            return Outcome(Verdict.REFUSED, refusal=refusal, seconds=lost - self.clock.lost)
        outcome = self.apply(Move(MoveKind.ADD, rectangle.box))
        assert outcome
        if self.mode.endless and not self.hunt.left:
            self.next_figure()
        return outcome

    def next_figure(self) -> None:
        assert self.mode.deal
        self.apply(Move(MoveKind.FIGURE, puzzle=self.mode.deal(self.rules, len(self.hunts))))

    def apply(self, move: Move) -> Outcome | None:
        """Raises ValueError for a rectangle that the figure does not have."""
        outcome = None
        match move:
            case Move(MoveKind.ADD, box):
                outcome = self._claim(rectangle_at(self.hunt.figure, Box(*box)))
            case Move(MoveKind.WRONG, shape):
                self.hunt.refused.add(shape)
                self.mistakes += 1
                self.score.rally = 0
                self.clock.lost += scoring.PENALTY_SECONDS * self.mode.timed
            case Move(MoveKind.FIGURE, puzzle=Puzzle() as puzzle):
                self.hunts.append(Hunt(puzzle))
            case Move(MoveKind.HINT) if self.hunt.left:
                self.hunt.next_hint(self.total_known)
                self.helped = self.total_known = True
            case Move(MoveKind.SEEN):
                self.helped = self.total_known = True
            case Move(MoveKind.RESTART):
                self.hunts = [Hunt(self.hunt.puzzle)]
            case Move(MoveKind.TOTAL):
                self.total_known = True
            case Move(MoveKind.END):
                self._ended = True
        self.clock.started |= move.kind not in (MoveKind.TOTAL, MoveKind.SEEN)
        self.moves.append(move)
        return outcome

    def _claim(self, rectangle: Rectangle) -> Outcome:
        if rectangle.box in self.hunt.found:
            self.repeats += 1
            self.score.rally = 0
            return Outcome(Verdict.DUPLICATE, rectangle)
        self.hunt.record(rectangle)
        points = self.score.add_find()
        behind = len(self.hunts) - 1
        prize = scoring.rally_seconds(behind) if self.clock.limit else 0
        seconds = prize * self.score.on_a_step
        if self.mode.endless and not self.hunt.left:
            bonus = scoring.POINTS_PER_RUSH_LEVEL * min(self.rules.level + behind, LEVELS[-1])
            self.score.points += bonus
            points += bonus
            seconds += prize * scoring.RALLIES_PER_CLEARED_FIGURE
        self.clock.won += seconds
        return Outcome(Verdict.NEW, rectangle, points=points, seconds=seconds)


def practice(hunt: Hunt) -> Round:
    """An untimed round for the rectangles that a hunt missed. It can set no record."""
    follow_up = Round(hunt.puzzle, Rules(PLAY))
    for box in hunt.found:
        follow_up.apply(Move(MoveKind.ADD, box))
    follow_up.apply(Move(MoveKind.SEEN))
    follow_up.given = len(follow_up.moves)
    return follow_up

"""A round in any mode. Input becomes a move, and a move gives an outcome.

The moves are all that a save needs: replaying them rebuilds the round and checks it.
"""

from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from game.play import scoring
from game.play.clock import Clock
from game.play.hunt import Hunt
from game.play.puzzle import Puzzle
from game.play.rules import Mode, Rules, slot_of
from game.play.series import rush_level, rush_puzzle
from game.puzzle import NotARectangle, Rectangle, normalize_rect
from game.puzzle.geometry import Box
from game.puzzle.rectangle import rectangle_at
from game.puzzle.regions import Region


class MoveKind(Enum):
    ADD = "add"
    WRONG = "wrong"
    TOTAL = "total"
    HINT = "hint"
    REVEAL = "reveal"
    FIGURE = "figure"  # a Rush moves on; it is the skip if the last figure was not cleared
    END = "end"


class Move(NamedTuple):
    kind: MoveKind
    box: Box | None = None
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
        self.hunts = [Hunt(puzzle)]
        subject = rules.day if rules.mode in (Mode.DAILY, Mode.RUSH) else puzzle.key
        self.slot = slot_of(rules.mode, subject)
        # Two windows that start the same untimed round share its id, and so pool their finds.
        self.id = round_id or self.slot
        self.moves: list[Move] = []
        self.given = 0  # how many of the first moves were made for the player
        self.clock = Clock(rules.seconds)
        self.score = scoring.Score()
        self.mistakes = 0
        self.repeats = 0
        self.helped = False
        self.total_known = rules.timed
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
        return self.rules.mode is not Mode.RUSH and not self.hunt.left

    @property
    def over(self) -> bool:
        return self._ended or self.cleared or self.clock.expired

    @property
    def worth_saving(self) -> bool:
        begun = len(self.moves) > self.given or (self.rules.timed and self.clock.started)
        return self.kept and begun

    @property
    def can_skip(self) -> bool:
        return self.rules.mode is Mode.RUSH and not any(hunt.left for hunt in self.hunts[:-1])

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
            # Add with nothing selected is a slip of the finger, not a wrong shape.
            outcome = self.apply(Move(MoveKind.WRONG)) if regions else None
            return Outcome(
                Verdict.REFUSED, refusal=refusal, seconds=outcome.seconds if outcome else 0
            )
        outcome = self.apply(Move(MoveKind.ADD, rectangle.box))
        assert outcome
        if self.rules.mode is Mode.RUSH and not self.hunt.left:
            self.next_figure()
        return outcome

    def next_figure(self) -> None:
        self.apply(Move(MoveKind.FIGURE, puzzle=rush_puzzle(self.rules, len(self.hunts))))

    def apply(self, move: Move) -> Outcome | None:
        """Raises ValueError for a rectangle that the figure does not have."""
        outcome = None
        match move:
            case Move(MoveKind.ADD, box=Box() as box):
                outcome = self._claim(rectangle_at(self.hunt.figure, box))
            case Move(MoveKind.WRONG):
                self.mistakes += 1
                self.score.rally = 0
                penalty = scoring.PENALTY_SECONDS * self.rules.timed
                self.clock.lost += penalty
                outcome = Outcome(Verdict.REFUSED, seconds=-penalty)
            case Move(MoveKind.FIGURE, puzzle=Puzzle() as puzzle):
                self.hunts.append(Hunt(puzzle))
            case Move(MoveKind.HINT) if self.hunt.left:
                self.hunt.next_hint(self.total_known)
                self.helped = self.total_known = True
            case Move(MoveKind.REVEAL):
                self.helped = self.total_known = True
            case Move(MoveKind.TOTAL):
                self.total_known = True
            case Move(MoveKind.END):
                self._ended = True
        self.clock.started |= move.kind not in (MoveKind.TOTAL, MoveKind.REVEAL)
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
        if self.rules.mode is Mode.RUSH and not self.hunt.left:
            bonus = scoring.POINTS_PER_RUSH_LEVEL * rush_level(self.rules, behind)
            self.score.points += bonus
            points += bonus
            seconds += prize * scoring.RALLIES_PER_CLEARED_FIGURE
        self.clock.won += seconds
        return Outcome(Verdict.NEW, rectangle, points=points, seconds=seconds)


def practice(hunt: Hunt) -> Round:
    """An untimed round for the rectangles that a hunt missed. It can set no record."""
    follow_up = Round(hunt.puzzle, Rules())
    for box in hunt.found:
        follow_up.apply(Move(MoveKind.ADD, box))
    follow_up.apply(Move(MoveKind.REVEAL))
    follow_up.given = len(follow_up.moves)
    return follow_up

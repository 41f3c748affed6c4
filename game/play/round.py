"""A round in any mode. Input becomes a move, and a move gives an outcome.

The moves are all that a save needs: replaying them rebuilds the round and checks it.
"""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from game.play import scoring
from game.play.challenges import difficulty
from game.play.clock import Clock
from game.play.goals import Task
from game.play.hunt import Hunt
from game.play.modes import PLAY, Rules
from game.play.puzzle import Puzzle
from game.puzzle import NotARectangle, Rectangle, normalize_rect
from game.puzzle.geometry import Box, Number
from game.puzzle.rectangle import rectangle_at
from game.puzzle.regions import Region

SHOW_SECONDS = 2.2  # for the answer to a passed challenge

Pace = tuple[tuple[float, int], ...]  # the time of each find, and the score after it


class MoveKind(Enum):
    ADD = "add"
    WRONG = "wrong"
    GUESS = "guess"
    PASS = "pass"
    TOTAL = "total"
    HINT = "hint"
    SEEN = "reveal"  # the answer
    RESTART = "restart"
    FIGURE = "figure"  # the next puzzle of a series
    END = "end"


class Move(NamedTuple):
    kind: MoveKind
    numbers: tuple[Number, ...] = ()  # the box added, a wrong shape's regions, or the guess
    puzzle: Puzzle | None = None
    at: float = 0  # on the round's clock


class Verdict(Enum):
    NEW = auto()
    DUPLICATE = auto()
    ASIDE = auto()  # a rectangle, but not one that the goal asks for
    REFUSED = auto()
    PASSED = auto()


class Outcome(NamedTuple):
    verdict: Verdict
    rectangle: Rectangle | None = None
    refusal: NotARectangle | None = None
    points: int = 0
    bonus: int = 0  # for the corner or the challenge that it finished
    penalty: int = 0  # seconds


class Round:
    def __init__(self, puzzle: Puzzle, rules: Rules, round_id: str = "") -> None:
        self.rules = rules
        self.mode = mode = rules.mode
        self.hunts = [Hunt(puzzle)]
        self.subject = mode.subject(rules, puzzle)
        self.slot = f"{mode.key}:{self.subject}"  # where it waits to be resumed
        # An untimed round begun while the file could not be read joins the one stored there.
        self.id = round_id or self.slot
        self.moves: list[Move] = []
        self.given = 0  # how many of the first moves were made for the player
        self.clock = Clock(rules.seconds, won=rules.extra)
        self.rally = scoring.Rally()
        self.trace: Pace = ()
        self.mistakes = 0
        self.helped = False
        self.total_known = mode.timed or mode.quick
        self.kept = mode.recorded  # whether it is saved, to be resumed
        self.showing = 0.0  # seconds left of a passed challenge's answer; the clock waits
        self._ended = False

    @property
    def hunt(self) -> Hunt:
        return self.hunts[-1]

    @property
    def hunt_in_view(self) -> Hunt:
        return self.hunts[-2 if self.showing else -1]

    @property
    def found(self) -> int:
        return sum(len(hunt.found) for hunt in self.hunts)

    @property
    def solved(self) -> int:
        return sum(not hunt.left for hunt in self.hunts)

    @property
    def cleared(self) -> bool:
        return self.solved == self.mode.length

    @property
    def over(self) -> bool:
        last = len(self.hunts) == self.mode.length
        return self._ended or self.clock.expired or (last and self.hunt.done)

    @property
    def begun(self) -> bool:
        return len(self.moves) > self.given or self.racing

    @property
    def racing(self) -> bool:
        return self.mode.timed and self.clock.started and not self.over

    @property
    def multiplier(self) -> int:
        return self.rally.multiplier(self.clock.elapsed)

    @property
    def points(self) -> int:
        """With a bonus for the time to spare once a whole figure is cleared."""
        clock, score = self.clock, self.trace[-1][1] if self.trace else 0
        if self.mode.quick or not self.cleared:
            return score
        spare = (
            clock.remaining if clock.limit else scoring.par_seconds(self.hunt.total) - clock.taken
        )
        return score + scoring.PER_SPARE_SECOND * max(0, int(spare))

    def tick(self, seconds: float) -> None:
        waited = min(seconds, self.showing)
        self.showing -= waited
        if not self.over:
            self.clock.tick(seconds - waited)

    def add(self, regions: Collection[Region]) -> Outcome | None:
        try:
            return self.move(MoveKind.ADD, normalize_rect(self.hunt.figure, regions).box)
        except NotARectangle as refusal:
            shape = tuple(sorted(region.number for region in regions))
            # An empty Add is a slip of the finger, and one wrong shape is one mistake.
            costly = shape and shape not in self.hunt.refused
            outcome = self.move(MoveKind.WRONG, shape) if costly else Outcome(Verdict.REFUSED)
            return outcome and outcome._replace(refusal=refusal)

    def move(self, kind: MoveKind, numbers: tuple[Number, ...] = ()) -> Outcome | None:
        """The player's move, now. In a series, the end of one hunt starts the next."""
        counting = self.hunt.goal.task is Task.COUNT
        barred = (MoveKind.ADD, MoveKind.WRONG) if counting else (MoveKind.GUESS,)
        if self.over or kind in barred or (self.showing and kind is not MoveKind.END):
            return None
        if self.showing:  # the run ends before its next challenge was shown
            self.showing = 0
            self.hunts.pop()
        now = self.clock.elapsed
        outcome = self.apply(Move(kind, numbers, at=now))
        if self.hunt.done and self.mode.deal and not self.over:
            self.showing = SHOW_SECONDS * self.hunt.passed
            self.apply(Move(MoveKind.FIGURE, (), self.mode.deal(self.rules, len(self.hunts)), now))
        return outcome

    def apply(self, move: Move) -> Outcome | None:
        """Raises ValueError for a rectangle that the figure does not have."""
        hunt, outcome = self.hunt, None
        self.clock.elapsed = max(self.clock.elapsed, move.at)
        match move:
            case Move(MoveKind.ADD, box):
                outcome = self._claim(rectangle_at(hunt.figure, Box(*box)))
            case Move(MoveKind.WRONG, shape):
                hunt.refused.add(shape)
                outcome = self._fault(Verdict.REFUSED)
            case Move(MoveKind.GUESS, (guess,)) if guess == hunt.total:
                hunt.guess = hunt.total
                outcome = self._score(scoring.POINTS * hunt.total)
            case Move(MoveKind.GUESS | MoveKind.PASS, guess):
                hunt.passed, hunt.guess = True, int(guess[0]) if guess else None
                outcome = self._fault(Verdict.PASSED)
            case Move(MoveKind.FIGURE, puzzle=Puzzle() as puzzle):
                self.hunts.append(Hunt(puzzle))
            case Move(MoveKind.HINT) if hunt.left:
                hunt.next_hint()
                self.helped = self.total_known = True
            case Move(MoveKind.SEEN):
                self.helped = self.total_known = True
            case Move(MoveKind.RESTART):
                self.hunts, self.trace = [Hunt(hunt.puzzle)], ()
            case Move(MoveKind.TOTAL):
                self.total_known = True
            case Move(MoveKind.END):
                self._ended = True
        self.clock.started |= move.kind not in (MoveKind.TOTAL, MoveKind.SEEN)
        self.moves.append(move)
        return outcome

    def _fault(self, verdict: Verdict) -> Outcome:
        penalty = scoring.PENALTY_SECONDS * self.mode.timed
        self.mistakes += 1
        self.rally.hits = 0
        self.clock.lost += penalty
        return Outcome(verdict, penalty=penalty)

    def _claim(self, rectangle: Rectangle) -> Outcome:
        hunt, box = self.hunt, rectangle.box
        if hunt.has(box):
            return Outcome(Verdict.DUPLICATE, rectangle)
        if not hunt.wants(box):
            self.rally.hits = 0
            return Outcome(Verdict.ASIDE, rectangle)
        hunt.record(rectangle)
        return self._score(scoring.worth(hunt.figure, box), rectangle)

    def _score(self, worth: int, rectangle: Rectangle | None = None) -> Outcome:
        hunt, now, bonus = self.hunt, self.clock.elapsed, 0
        points = worth * self.rally.hit(now)
        if self.mode.quick and not hunt.left:
            level = difficulty(self.rules.level or 1, len(self.hunts) - 1)
            bonus = scoring.POINTS * level * self.rally.hit(now)
        elif rectangle and not self.mode.quick:
            corner = hunt.corner_of(rectangle.box)
            bonus = 0 if hunt.left_at(corner) else scoring.POINTS * len(hunt.found_at[corner])
        self.trace += ((now, (self.trace[-1][1] if self.trace else 0) + points + bonus),)
        return Outcome(Verdict.NEW, rectangle, points=points, bonus=bonus)


def practice(hunt: Hunt) -> Round:
    """An untimed round for the rectangles that a hunt missed. It can set no record."""
    follow_up = Round(hunt.puzzle, Rules(PLAY))
    for box in hunt.found:
        follow_up.apply(Move(MoveKind.ADD, box))
    follow_up.apply(Move(MoveKind.SEEN))
    follow_up.given = len(follow_up.moves)
    return follow_up

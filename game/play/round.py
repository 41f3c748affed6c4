"""A round in any mode. It owns the time, the score and help; its parts judge the moves.

The moves are all that a save needs: replaying them rebuilds the round and checks it.
"""

from game.play.clock import Attention, RaceClock
from game.play.kinds.find import Hunt
from game.play.kinds.part import Part, Problem, Status
from game.play.modes import PLAY, Keeping, Rules
from game.play.moves import Move, MoveKind, Outcome
from game.play.puzzle import Puzzle
from game.play.scoring import VERSION


class Round:
    def __init__(self, puzzle: Puzzle, rules: Rules) -> None:
        self.rules = rules
        self.mode = mode = rules.mode
        self.parts = [mode.back_end(puzzle, rules)]
        self.clock = mode.clock(rules)
        self.score = mode.scoring(rules)
        self.subject = mode.subject(rules, puzzle)
        self.slot = mode.slot(self.subject)
        self.id = self.slot  # of its row in the saved games
        self.kept = mode.keeping is not Keeping.NOTHING  # whether it is saved, to be resumed
        self.moves: list[Move] = []
        self.given = 0  # how many of the first moves were made for the player
        self.mistakes = 0
        self.answers = 0  # numbers given; starting the daily again keeps them
        self.helped = False
        self.resumed = False  # whether it was begun in an earlier sitting
        self.total_known = self.is_race
        self.lingering = 0.0  # seconds for which the part before stays in view; the clock waits
        self._ended = False

    @property
    def part(self) -> Part:
        return self.parts[-1]

    @property
    def part_in_view(self) -> Part:
        return self.parts[-2] if self.lingering else self.parts[-1]

    @property
    def problems(self) -> list[Problem]:
        return [part for part in self.parts if isinstance(part, Problem)]

    @property
    def hunts(self) -> list[Hunt]:
        return [part for part in self.parts if isinstance(part, Hunt)]

    @property
    def found(self) -> int:
        return sum(len(hunt.found) for hunt in self.hunts)

    @property
    def counted(self) -> int:
        return sum(hunt.counted for hunt in self.hunts)

    @property
    def won(self) -> int:
        """How many of its parts."""
        return sum(part.status is Status.WON for part in self.parts)

    @property
    def cleared(self) -> bool:
        return self.won == self.mode.length

    @property
    def over(self) -> bool:
        last_part_done = len(self.parts) == self.mode.length and self.part.done
        return self._ended or self.clock.expired or last_part_done

    @property
    def is_race(self) -> bool:
        return isinstance(self.clock, RaceClock)

    @property
    def racing(self) -> bool:
        return self.is_race and self.clock.started and not self.over

    @property
    def time_presses(self) -> bool:
        """Whether any clock runs against the player, so that a pause must hide the board."""
        return self.racing or (self.part.clock_running and not self.over)

    @property
    def begun(self) -> bool:
        return len(self.moves) > self.given or self.racing

    @property
    def waits_if_left(self) -> bool:
        """With only one try at it, even the time spent looking is kept."""
        return self.begun or self.mode.keeping is Keeping.FIRST_TRY

    @property
    def has_progress(self) -> bool:
        """Whether starting again would throw anything away."""
        return bool(self.counted or self.won or self.part.clock_running)

    @property
    def answered(self) -> bool:
        """Whether it was cleared by giving the number."""
        return self.cleared and self.part.answered

    @property
    def wrong_answers(self) -> int:
        return self.answers - 1 if self.answered else self.answers

    @property
    def flawed(self) -> bool:
        """Whether it has lost the second star."""
        return self.helped or self.wrong_answers > 0

    @property
    def can_set_best(self) -> bool:
        """A best needs one sitting, no help, and today's rules."""
        if self.mode.keeping is Keeping.WINS:
            return True  # its best is a rally, and no rally outlasts a sitting
        fair = not self.resumed and not self.helped and self.rules.version == VERSION
        # Anyone can type a number that they remember, or replay a run that they know.
        fresh = not self.answered and not self.rules.typed
        return fair and fresh and self.mode.keeping is Keeping.BESTS

    @property
    def spoiled_by(self) -> str:
        """The key of the figure whose answer would count as help, if there is one."""
        return self.part.puzzle.figure_key if isinstance(self.part, Problem) else ""

    def resume(self) -> None:
        """A new sitting begins."""
        self.resumed = self.clock.started
        if move := self.part.move_to_resume():
            self.play(move)

    def pass_time(self, seconds: float, attention: Attention = Attention.ON_THE_BOARD) -> None:
        if not self.over:
            self.mode.prepare(self.rules, self.parts)
        if not self.clock.counts(attention):
            return
        lingered = min(seconds, self.lingering)
        self.lingering -= lingered
        if not self.over:
            self.clock.tick(seconds - lingered)
            if move := self.part.pass_time(seconds - lingered):
                self.play(move)

    def stop_lingering(self) -> None:
        self.lingering = 0

    def play(self, move: Move) -> Outcome | None:
        """The player's move, now. In a series, the end of one part deals the next."""
        if self.lingering and move.kind is MoveKind.END:
            self.lingering = 0
            self.parts.pop()  # it was dealt, but never shown
        if self.over or self.lingering:
            return None
        now = self.clock.elapsed
        outcome = self.apply(move._replace(at=now))
        if self.part.done and self.mode.deal and not self.over:
            self.lingering = self.part.linger_seconds
            puzzle = self.mode.deal(self.rules, self.parts)
            self.apply(Move(MoveKind.NEXT_PART, puzzle=puzzle, at=now))
        return outcome

    def give(self, move: Move) -> None:
        """Make a move for the player, before the round begins."""
        self.apply(move)
        self.given = len(self.moves)

    def apply(self, move: Move) -> Outcome | None:
        """Add a move to the log. Raises ValueError or LookupError if it does not fit."""
        self.clock.elapsed = max(self.clock.elapsed, move.at)
        outcome = None
        if move.kind is MoveKind.NEXT_PART and move.puzzle:
            self.parts.append(self.mode.back_end(move.puzzle, self.rules))
        elif move.kind is MoveKind.RESTART:
            self.parts[-1] = self.mode.back_end(self.part.puzzle, self.rules)
        elif move.kind is MoveKind.END:
            self._ended = True
        else:
            outcome = self.part.apply(move)
        if move.kind is MoveKind.GUESS:
            self.answers += 1
        if move.kind in (MoveKind.HINT, MoveKind.CHECK, MoveKind.SEEN):
            self.helped = True
        if move.kind in (MoveKind.HINT, MoveKind.SEEN, MoveKind.TOTAL):
            self.total_known = True
        if move.kind not in (MoveKind.SEEN, MoveKind.TOTAL):
            self.clock.started = True
        self.moves.append(move)
        return self._settle(outcome) if outcome else None

    def _settle(self, outcome: Outcome) -> Outcome:
        """Returns the outcome with what it cost or earned."""
        if outcome.verdict.is_mistake:
            self.mistakes += 1
            outcome = outcome._replace(penalty=self.clock.penalise())
        return self.score.award(outcome, self.parts, self.clock)


def practice(hunt: Hunt) -> Round:
    """An untimed round for the rectangles that a hunt missed. It can set no record."""
    follow_up = Round(hunt.puzzle, Rules(PLAY))
    for box in hunt.found:
        follow_up.give(Move(MoveKind.ADD, box))
    follow_up.give(Move(MoveKind.SEEN))
    return follow_up

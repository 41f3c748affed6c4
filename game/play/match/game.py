"""A match: rally after rally, with the shot clock and the rival's turns."""

from dataclasses import dataclass
from math import inf
from random import Random

from game.play.clock import Attention, Clock
from game.play.match.court import Court, box_between, next_court, rally_problem
from game.play.match.ladder import rival_on, shot_clock_on
from game.play.match.opening import narrowed_rally, open_rally
from game.play.match.rally import Call, Rally
from game.play.match.rivals import Plan, Rival
from game.play.match.score import Score, Side
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Mode, Round, Terms
from game.puzzle.answer import sizer
from game.puzzle.dice import Dice
from game.puzzle.figure import Node
from game.puzzle.geometry import Number

# No clock runs during these seconds.
FLIGHT_SECONDS = 0.45
READY_SECONDS = 1.0  # before a serve
NEW_COURT_SECONDS = 3.0  # before the first serve on a figure not seen before
BREAK_SECONDS = 3.2  # after a point, to see why it ended

COACHED_SHOTS = 3
SHOT_CLOCKS = (3, 5, 8, 12, 20, 0)  # between friends; 0 is none


@dataclass(frozen=True)
class LadderMode(Mode["Match"]):
    def begin(self, court: Puzzle, seed: int, rung: int, coached: bool = False) -> "Match":
        clock = shot_clock_on(rung)
        return Match(self, court, seed, (clock, clock), rung, coached)

    def load(self, puzzle: Puzzle, terms: Terms) -> "Match":
        return self.begin(puzzle, int(terms["seed"]), int(terms["rung"]), bool(terms["coached"]))


@dataclass(frozen=True)
class FriendlyMode(Mode["Match"]):
    def load(self, puzzle: Puzzle, terms: Terms) -> "Match":
        home, away = terms["clocks"]
        return Match(self, puzzle, int(terms["seed"]), (int(home), int(away)))


class Match(Round):
    mode: Mode["Match"]
    can_be_helped = False

    def __init__(
        self,
        mode: Mode["Match"],
        puzzle: Puzzle,
        seed: int,
        clocks: tuple[float, float],
        rung: int = 0,
        coached: bool = False,
    ) -> None:
        """Each side has its shot clock, or 0 for none. Off the ladder, a friend plays."""
        subject = f"{rung}/{puzzle.figure_key}" if rung else ""
        super().__init__(mode, puzzle, Clock(), subject, setting=rung)
        self.rung = rung
        self.rival = rival_on(rung) if rung else None
        self.clocks = clocks
        self.score = Score()
        self.finished: list[Rally] = []
        self._coached = coached
        # How many of the player's next shots have no clock and cannot miss.
        self.coached_shots = COACHED_SHOTS if coached else 0
        self._seed = seed
        self._random = Random(seed)
        self._plan: Plan | None = None  # the rival's, for this shot
        self._court = _court_of(puzzle)
        self.game = 0  # that the rally in view belongs to, counted from 0
        self._serve()

    @property
    def terms(self) -> Terms:
        return {
            "seed": self._seed,
            "rung": self.rung,
            "clocks": self.clocks,
            "coached": self._coached,
        }

    def again(self, seed: int) -> "Match":
        return Match(self.mode, self.puzzle, seed, self.clocks, self.rung, self.coached_shots > 0)

    def result(self, day: str) -> Result:
        """For the records, a match has its longest rally, and a star if it was won."""
        won = self.score.winner is Side.HOME
        return self.plain_result(self.puzzle.label, day)._replace(
            points=self.longest_rally, cleared=won, stars=1 if won else 0, can_set_best=True
        )

    # The state of play.

    @property
    def over(self) -> bool:
        return self.score.winner is not None

    @property
    def has_progress(self) -> bool:
        return bool(self.finished or self.rally.length)

    @property
    def time_presses(self) -> bool:
        return self.has_progress and not self.over

    @property
    def what_leaving_does(self) -> str:
        return "If you leave, the match will wait at the start of this point."

    @property
    def latest_puzzle(self) -> Puzzle:
        return self._court.puzzle

    @property
    def longest_rally(self) -> int:
        return max((rally.length for rally in self.finished), default=0)

    @property
    def awaits_player(self) -> bool:
        """Whether a person, and not the rival, has the next shot."""
        rivals_turn = self.rival is not None and self.rally.to_play is Side.AWAY
        return not self.rally.call and not rivals_turn

    @property
    def rival_in_trouble(self) -> bool:
        """Whether the shot that the rival is thinking of, or has just missed, is its weakness."""
        rally = self.rally
        if self.rival is None or rally.to_play is Side.HOME or rally.call is Call.WINNER:
            return False
        return not self.coached_shots and self.rival.in_trouble(rally)

    @property
    def game_just_ended(self) -> bool:
        return sum(self.score.games) > self.game

    @property
    def allowed(self) -> float:
        """The seconds for this shot. The first of a match has no clock."""
        clock = self.clocks[self.rally.to_play]
        coached = self.coached_shots > 0 and self.awaits_player
        if not clock or coached or not self.has_progress:
            return inf
        return clock * self.rally.clock_share

    @property
    def seconds_used(self) -> float:
        return max(0, self._since_move - self._lead_in)

    @property
    def plain_shot(self) -> Node:
        """A shot that is easy to see, for showing: across few regions, and not a thin strip."""
        ball, size = self.rally.ball, sizer(self._court.figure)

        def difficulty(corner: Node) -> tuple[int, Number]:
            box = box_between(ball, corner)
            shorter_side = min(box.x2 - box.x1, box.y2 - box.y1)
            return size(box), -shorter_side

        return min(self.rally.shots, key=difficulty)

    @property
    def has_taught(self) -> bool:
        return self._coached and not self.coached_shots

    # Input and time become moves.

    def move_for(self, corner: Node) -> Move | None:
        """None for a slip, which costs nothing."""
        rally = self.rally
        if not self.awaits_player or corner not in rally.free_corners:
            return None
        if self.coached_shots and not rally.court.rectangle_between(rally.ball, corner):
            return None
        return Move(MoveKind.SHOT, (corner.number,))

    def move_to_go_on(self) -> Move | None:
        """The move that ends the break after a point, if it may end yet."""
        if not self.rally.call or self.over:
            return None
        if self.game_just_ended:
            return Move(MoveKind.COURT, puzzle=next_court(self._seed, self.game + 1))
        return Move(MoveKind.SERVE)

    def resume(self) -> None:
        """The point starts again, or the next one does."""
        super().resume()
        if move := self.move_to_go_on() if self.rally.call else Move(MoveKind.SERVE):
            self.play(move)

    def pass_time(self, seconds: float, attention: Attention = Attention.ON_THE_BOARD) -> None:
        super().pass_time(seconds, attention)
        if self.clock.counts(attention) and (move := self._move_after(seconds)):
            self.play(move)

    def _move_after(self, seconds: float) -> Move | None:
        """The one that the time brings, such as the rival's shot."""
        self._since_move += seconds
        if self.rally.call:
            return self.move_to_go_on() if self._since_move >= BREAK_SECONDS else None
        if self.rival and not self.awaits_player:
            self._plan = self._plan or self._plan_for(self.rival)
            if self._plan.seconds <= min(self.seconds_used, self.allowed):
                return Move(MoveKind.SHOT, (self._plan.corner.number,))
        return Move(MoveKind.LATE) if self.seconds_used >= self.allowed else None

    def _plan_for(self, rival: Rival) -> Plan:
        if self.coached_shots:  # it keeps the ball in play until the lesson is over
            return Plan(rival.seconds, self.plain_shot)
        return rival.plan(self.rally, self.allowed, self._random)

    # Moves change the state.

    def judge(self, move: Move) -> Outcome | None:
        match move.kind:
            case MoveKind.SHOT:
                return self._shoot(self._court.figure.nodes[int(move.numbers[0])])
            case MoveKind.LATE:
                self.rally.run_out_of_time()
                self._after_shot()
                return Outcome(Verdict.FAILED)
            case MoveKind.SERVE:
                self._serve()
            case MoveKind.COURT if move.puzzle:
                self._court, self.game = _court_of(move.puzzle), sum(self.score.games)
                self._serve()
                self._wait(NEW_COURT_SECONDS)
        return None

    def _serve(self) -> None:
        """The serve changes each point, since on many courts one side has the better of it."""
        point = len(self.finished)
        server, dice = Side(point % 2), Dice(self._seed, point)
        if self.score.points == (0, 0):
            self.rally = open_rally(self._court, server, dice)
        else:
            self.rally = narrowed_rally(self._court, server, dice)
        self._wait(READY_SECONDS)

    def _shoot(self, corner: Node) -> Outcome:
        if self.coached_shots and self.awaits_player:
            self.coached_shots -= 1
        rectangle = self.rally.hit(corner)
        self._after_shot()
        return Outcome(Verdict.RIGHT, rectangle) if rectangle else Outcome(Verdict.FAILED)

    def _after_shot(self) -> None:
        self._wait(FLIGHT_SECONDS)
        if self.rally.winner is not None:
            self.finished.append(self.rally)
            self.score = self.score.after(self.rally.winner)

    def _wait(self, seconds: float) -> None:
        """Start the next turn. Its clock waits so long."""
        self._since_move = 0.0
        self._lead_in = seconds
        self._plan = None


def _court_of(puzzle: Puzzle) -> Court:
    if problem := rally_problem(puzzle.figure):
        raise ValueError(problem)
    return Court(puzzle)

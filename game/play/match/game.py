"""A match: point after point, each dealt while the one before is played.

Every deal and every shot is logged, so the dealer and the rivals are free to change.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.play.clock import Attention, Clock
from game.play.match.court import USUAL, Court, generated_court, rally_problem
from game.play.match.dealer import Dealer, served_by_rival
from game.play.match.ladder import Rung, rung_of
from game.play.match.point import NO_CLOCK, Drill, Point
from game.play.match.rally import Deal, Rally
from game.play.match.rivals import Aim, Rival, Style
from game.play.match.score import Pair, Score, Side
from game.play.match.solver import Position
from game.play.moves import Move, MoveKind, Outcome
from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Mode, Round, Terms
from game.puzzle.dice import Dice

# No clock runs during these seconds.
READY_SECONDS = 1.0  # before a serve
NEW_COURT_SECONDS = 3.0  # before the first serve on a court
BREAK_SECONDS = 2.8  # after a point that has no turning shot to show
# Of each frame, for dealing: while a point is played, and between points.
DEALING_SECONDS, HURRIED_DEALING_SECONDS = 0.002, 0.005

BANKS = (15, 20, 30, 45, 60, 0)  # a friend's seconds for a point; 0 is no clock
FRIENDS_DEALS = Aim(2), Aim(2), Aim(3), Aim(3, Style.TRAP)
DRILL_DEALS = {Drill.HIT: Aim(1), Drill.WINNER: Aim(1), Drill.FEWEST: Aim(2)}
WON, WON_ON_THE_CLOCK = 1, 2  # a result's stars


class Sides(NamedTuple):
    """Who plays, and on what terms."""

    names: tuple[str, str]
    banks: Pair
    first_server: Side = Side.HOME
    rung: Rung | None = None  # None between friends
    warms_up: bool = False


@dataclass(frozen=True)
class LadderMode(Mode["Match"]):
    def begin(
        self,
        court: Puzzle,
        seed: int,
        rung: Rung,
        on_the_clock: bool = True,
        warms_up: bool = False,
    ) -> "Match":
        banks = (rung.bank, 0) if on_the_clock else NO_CLOCK
        sides = Sides(("You", rung.rival.name), banks, rung=rung, warms_up=warms_up)
        return Match(self, court, seed, sides)

    def load(self, puzzle: Puzzle, terms: Terms) -> "Match":
        rung = rung_of(terms["rival"], int(terms["stage"]))
        return self.begin(puzzle, int(terms["seed"]), rung, terms["clock"], terms["warms_up"])


@dataclass(frozen=True)
class FriendlyMode(Mode["Match"]):
    def load(self, puzzle: Puzzle, terms: Terms) -> "Match":
        (home, away), (home_bank, away_bank) = map(str, terms["names"]), map(int, terms["banks"])
        sides = Sides((home, away), (home_bank, away_bank), Side(terms["first_server"]))
        return Match(self, puzzle, int(terms["seed"]), sides)


class Match(Round):
    mode: Mode["Match"]
    can_be_helped = False

    def __init__(self, mode: Mode["Match"], puzzle: Puzzle, seed: int, sides: Sides) -> None:
        rung = sides.rung
        subject, setting = (rung.subject(puzzle.figure_key), rung.stage) if rung else ("", 0)
        super().__init__(mode, puzzle, Clock(), subject, setting)
        self.sides = sides
        self.rung = rung
        self.rival = rung.rival if rung else None
        self.court = _court_of(puzzle)
        self.game = 0  # that the court belongs to, counted from 0
        self.score = Score()
        self.score_at_serve = self.score  # of the latest point
        self.played: list[Point] = []  # the last may be in play
        self.resigned: Side | None = None
        self._seed = seed
        self._drills = list(Drill) if sides.warms_up else []
        self._asked_to_go_on = False
        self._dealing: Iterator[Deal | None] | None = None
        self._coming: Deal | None = None

    @property
    def terms(self) -> Terms:
        names, banks, first_server, rung, warms_up = self.sides
        if rung is None:
            return {
                "seed": self._seed,
                "names": names,
                "banks": banks,
                "first_server": first_server,
            }
        return {
            "seed": self._seed,
            "rival": rung.rival.key,
            "stage": rung.stage,
            "clock": self.on_the_clock,
            "warms_up": warms_up,
        }

    def again(self, seed: int) -> "Match":
        """Friends take turns to serve first."""
        sides = self.sides._replace(warms_up=self.sides.warms_up and not self.has_taught)
        if self.rung is None:
            sides = sides._replace(first_server=sides.first_server.other)
        return Match(self.mode, self.puzzle, seed, sides)

    def result(self, day: str) -> Result:
        """Its points are its longest rally."""
        won = self.winner is Side.HOME
        stars = WON_ON_THE_CLOCK if self.on_the_clock else WON
        longest = max((point.rally.length for point in self.finished), default=0)
        return self.plain_result(self.puzzle.label, day)._replace(
            points=longest, cleared=won, stars=stars if won else 0, can_set_best=True
        )

    # The state of play.

    @property
    def point(self) -> Point | None:
        """None until the first is dealt."""
        return self.played[-1] if self.played else None

    @property
    def finished(self) -> list[Point]:
        """Those that have counted."""
        return [point for point in self.played if point.rally.call and not point.drill]

    @property
    def winner(self) -> Side | None:
        return self.score.winner if self.resigned is None else self.resigned.other

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def on_the_clock(self) -> bool:
        return self.sides.banks != NO_CLOCK

    @property
    def has_taught(self) -> bool:
        return 0 < len(self._drills) <= sum(bool(point.rally.call) for point in self.played)

    @property
    def has_progress(self) -> bool:
        return any(move.kind is not MoveKind.DEAL for move in self.moves)

    @property
    def begun(self) -> bool:
        """A look at the first deal commits nobody."""
        return self.has_progress

    @property
    def time_presses(self) -> bool:
        point = self.point
        return bool(point and point.banks != NO_CLOCK and not point.rally.call and not self.over)

    @property
    def what_leaving_does(self) -> str:
        return "If you leave, the match will wait at this very shot."

    @property
    def latest_puzzle(self) -> Puzzle:
        return self.court.puzzle

    @property
    def game_just_ended(self) -> bool:
        return sum(self.score.games) > self.game

    @property
    def is_waiting_for_a_deal(self) -> bool:
        point = self.point
        if point is None:
            return True
        if self.over or not point.rally.call:
            return False
        break_is_over = self.clock.elapsed >= point.moved_at + BREAK_SECONDS
        return self._asked_to_go_on or (break_is_over and not point.waits_for_a_press)

    # Input and time become moves.

    def go_on(self) -> None:
        self._asked_to_go_on = bool(self.point and self.point.rally.call)

    def pass_time(self, seconds: float, attention: Attention = Attention.ON_THE_BOARD) -> None:
        if self.over or not self.clock.counts(attention):
            return
        self.clock.tick(seconds)
        if self.point and (move := self.point.move_due(self.clock.elapsed)):
            self.play(move)
        else:
            self._deal_a_little()
        if self._coming and self.is_waiting_for_a_deal:
            self._log(self._coming)

    def _deal_a_little(self) -> None:
        """The deal is the same however it is split between frames."""
        self._dealing = self._dealing or self._deal()
        in_play = self.point is not None and not self.point.rally.call
        seconds = DEALING_SECONDS if in_play else HURRIED_DEALING_SECONDS
        deadline = time.perf_counter() + seconds
        while self._coming is None:
            self._coming = next(self._dealing)
            if time.perf_counter() >= deadline:
                return

    def _deal(self) -> Iterator[Deal | None]:
        """Yields None after each small piece of work, and at last the next point."""
        number, game = len(self.played), sum(self.score.games)
        dice = Dice(self._seed, number, game)
        court = None if self.game_just_ended else self.court
        while court is None:
            court = generated_court(self.rung.court_size if self.rung else USUAL, dice, game)
            yield None
        counted = number - len(self._drills)
        dealt = [point.rally.deal.puzzle for point in self.played]
        dealer = Dealer(court, self._aim_for(counted), self.rival or Rival(), dice)
        position = yield from dealer.search(dealt)
        server = Side((self.sides.first_server + max(0, counted)) % 2)
        if self.rival and server is Side.AWAY:
            yield served_by_rival(position, self.rival)
        else:
            yield Deal(position, server)

    def _aim_for(self, counted: int) -> Aim:
        """Given how many points that count come before it; less than 0 in the warm-up."""
        if counted < 0:
            return DRILL_DEALS[self._drills[counted]]
        if self.rung is None:  # in pairs, so that each friend serves the same sorts
            return Dice(self._seed, counted // 2).pick(FRIENDS_DEALS)
        return Dice(self._seed, counted).pick(self.rung.deals) if counted else self.rung.deals[0]

    def _log(self, deal: Deal) -> None:
        if deal.start.court is not self.court:
            self.play(Move(MoveKind.COURT, puzzle=deal.start.court.puzzle))
        self.play(Move(MoveKind.DEAL, deal_as_numbers(deal)))

    # Moves change the state.

    def judge(self, move: Move) -> Outcome | None:
        match move.kind:
            case MoveKind.SHOT | MoveKind.LATE | MoveKind.WEAKNESS:
                return self._carry_on(self.played[-1], move)
            case MoveKind.DEAL:
                self._begin_point(move)
            case MoveKind.COURT if move.puzzle:
                self.court, self.game = _court_of(move.puzzle), sum(self.score.games)
            case MoveKind.RESIGN:
                self.resigned = Side(int(move.numbers[0]))
        return None

    def _begin_point(self, move: Move) -> None:
        server, ball, serve, *free = map(int, move.numbers)
        corners = self.court.figure.nodes
        start = Position(self.court, corners[ball], frozenset(corners[number] for number in free))
        rally = Rally(Deal(start, Side(server), None if serve == ball else corners[serve]))
        is_new_court = self.point is None or self.point.rally.court is not self.court
        starts_at = move.at + (NEW_COURT_SECONDS if is_new_court else READY_SECONDS)
        if len(self.played) < len(self._drills):
            point = Point(rally, self.rival, starts_at, drill=self._drills[len(self.played)])
        else:
            point = Point(rally, self.rival, starts_at, self.sides.banks)
        self.played.append(point)
        self.score_at_serve = self.score
        self._asked_to_go_on = False
        self._dealing = self._coming = None

    def _carry_on(self, point: Point, move: Move) -> Outcome:
        outcome = point.apply(move)
        if point.rally.winner is not None and not point.drill:
            self.score = self.score.after(point.rally.winner)
            if self.game_just_ended:  # what was dealt ahead is on the old court
                self._dealing = self._coming = None
        return outcome


def deal_as_numbers(deal: Deal) -> tuple[int, ...]:
    """As it is stored. With no serve, the ball's corner stands in its place."""
    (_, ball, free), server, serve = deal
    free_numbers = sorted(corner.number for corner in free)
    return int(server), ball.number, (serve or ball).number, *free_numbers


def _court_of(puzzle: Puzzle) -> Court:
    if problem := rally_problem(puzzle.figure):
        raise ValueError(problem)
    return Court(puzzle)

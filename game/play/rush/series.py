"""A round of challenges, in which the end of one deals the next."""

from abc import abstractmethod

from game.play.clock import Attention, Clock
from game.play.coach import tally
from game.play.moves import Move, MoveKind, Outcome
from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Mode, Round
from game.play.rush.challenge import Challenge

ANSWER_SECONDS = 2.2  # for which a failed challenge shows its answer


class Series(Round):
    on_the_clock = False
    length: int | None = None  # in challenges; None goes on until time is up

    def __init__(self, mode: Mode["Series"], first: Puzzle, clock: Clock, setting: int = 0) -> None:
        super().__init__(mode, first, clock, subject="", setting=setting)
        self.challenges = [Challenge(first, self.on_the_clock)]
        self.lingering = 0.0  # seconds for which the one before stays in view; the clock waits

    @abstractmethod
    def deal(self) -> Puzzle:
        """The challenge that follows those so far."""

    @property
    def challenge(self) -> Challenge:
        return self.challenges[-1]

    @property
    def in_view(self) -> Challenge:
        return self.challenges[-2] if self.lingering else self.challenge

    @property
    def solved(self) -> int:
        return sum(challenge.solved for challenge in self.challenges)

    @property
    def found(self) -> int:
        return sum(len(challenge.found) for challenge in self.challenges)

    @property
    def has_progress(self) -> bool:
        return self.found > 0 or self.solved > 0

    @property
    def latest_puzzle(self) -> Puzzle:
        return self.challenge.puzzle

    def judge(self, move: Move) -> Outcome | None:
        if move.kind is MoveKind.CHALLENGE and move.puzzle:
            self.challenges.append(Challenge(move.puzzle, self.on_the_clock))
            return None
        return self.challenge.apply(move)

    def play(self, move: Move) -> Outcome | None:
        if self.lingering and move.kind is MoveKind.END:
            self.lingering = 0
            self.challenges.pop()  # it was dealt, but never shown
        if self.lingering:
            return None
        outcome = super().play(move)
        if self.challenge.done and not self.over:
            self.lingering = ANSWER_SECONDS if self.challenge.failed else 0
            super().play(Move(MoveKind.CHALLENGE, puzzle=self.deal()))
        return outcome

    def pass_time(self, seconds: float, attention: Attention = Attention.ON_THE_BOARD) -> None:
        if self.clock.counts(attention):
            lingered = min(seconds, self.lingering)
            self.lingering -= lingered
            super().pass_time(seconds - lingered, attention)

    def stop_lingering(self) -> None:
        self.lingering = 0

    def result(self, day: str) -> Result:
        return self.plain_result(self.mode.label, day)._replace(
            found=self.found,
            total=sum(challenge.total for challenge in self.challenges),
            tally=tally(self.challenges),
            answers=sum(challenge.guess is not None for challenge in self.challenges),
        )

"""A figure at one's own pace: find them all, or give the number."""

from dataclasses import dataclass

from game.play.clock import Clock
from game.play.coach import tally
from game.play.figure.hunt import FigureHunt
from game.play.figure.miscount import Miscount, miscount
from game.play.medals import stars_for_a_clear
from game.play.moves import Move, MoveKind, Outcome
from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Mode, Round, Terms


@dataclass(frozen=True)
class FigureMode(Mode["FigureRound"]):
    keeps_bests = True

    def load(self, puzzle: Puzzle, terms: Terms) -> "FigureRound":
        return FigureRound(self, puzzle, puzzle.key)

    def setting_name(self, setting: int) -> str:
        return "Untimed"


class FigureRound(Round):
    mode: Mode["FigureRound"]
    can_be_joined = True

    def __init__(self, mode: Mode["FigureRound"], puzzle: Puzzle, subject: str) -> None:
        super().__init__(mode, puzzle, Clock(), subject)
        self.hunt = FigureHunt(puzzle)
        self.miscounts: list[Miscount] = []  # starting again keeps them

    def again(self, seed: int) -> "FigureRound":
        return FigureRound(self.mode, self.puzzle, self.subject)

    def judge(self, move: Move) -> Outcome | None:
        if move.kind is MoveKind.RESTART:
            self.hunt = FigureHunt(self.puzzle)
        outcome = self.hunt.apply(move)
        if move.kind is MoveKind.GUESS and not self.hunt.answered:
            self.miscounts.append(miscount(self.hunt, self.hunt.guesses[-1]))
        return outcome

    @property
    def restarts_in_place(self) -> bool:
        """While it takes an answer, the next one must not pass for the first."""
        return super().restarts_in_place or (bool(self.miscounts) and not self.total_shown)

    @property
    def over(self) -> bool:
        return self.hunt.done

    @property
    def cleared(self) -> bool:
        return self.hunt.done

    @property
    def found(self) -> int:
        return len(self.hunt.found)

    @property
    def has_progress(self) -> bool:
        return self.hunt.counted > 0

    @property
    def subtitle(self) -> str:
        if self.puzzle.lesson and self.puzzle.goal.squares is None:
            return self.puzzle.lesson
        return f"How many {self.puzzle.goal.noun}s are there?"

    @property
    def total_shown(self) -> bool:
        return self.total_known or self.over

    def move_for_answer(self, number: int) -> Move | None:
        """Once the total has been shown, the only way to clear a figure is to find them all."""
        return None if self.total_shown else Move(MoveKind.GUESS, (number,))

    @property
    def next_hint(self) -> MoveKind:
        return MoveKind.HINT if self.total_shown else MoveKind.TOTAL

    @property
    def tried(self) -> list[int]:
        """The wrong answers."""
        return [wrong.number for wrong in self.miscounts]

    @property
    def answers(self) -> int:
        return len(self.miscounts) + int(self.hunt.answered)

    @property
    def tries_left(self) -> int | None:
        """None if there is no limit."""
        return None

    @property
    def lost(self) -> bool:
        return self.tries_left == 0 and not self.cleared

    @property
    def flawed(self) -> bool:
        """Whether it has lost the second star."""
        return self.helped or bool(self.miscounts)

    @property
    def loses_by_help(self) -> bool:
        """A wrong answer costs all that help does, but a day's result also tells of help."""
        return not self.helped if self.is_played_once else not self.flawed

    @property
    def why_no_best(self) -> str:
        if self.mode.keeps_bests and self.miscounts and not self.helped:
            return "A wrong answer gives clues, so it sets no best."
        return super().why_no_best

    @property
    def can_set_best(self) -> bool:
        """Anyone can type a number that they remember."""
        return super().can_set_best and not self.hunt.answered

    def result(self, day: str) -> Result:
        stars = stars_for_a_clear(self.clock.taken, self.hunt.total, self.flawed)
        return self.plain_result(self.puzzle.label, day)._replace(
            found=self.found,
            total=self.hunt.total,
            cleared=self.cleared,
            stars=stars if self.cleared else 0,
            tally=tally([self.hunt]),
            answers=self.answers,
        )


def practice(mode: FigureMode, hunt: FigureHunt) -> FigureRound:
    """A round for the rectangles that a hunt missed. It can set no record."""
    follow_up = FigureRound(mode, hunt.puzzle, hunt.puzzle.key)
    for box in hunt.found:
        follow_up.give(Move(MoveKind.ADD, box))
    follow_up.give(Move(MoveKind.SEEN))
    return follow_up

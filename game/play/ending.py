"""The end of a round, and the shape of what the results say about it."""

from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.play.coach import Weakness
from game.play.hunt import Hunt
from game.play.medals import PRIZES, Medal
from game.play.result import Best, Result, ranks_by_time
from game.play.round import RoundT
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box


class Summary(NamedTuple):
    """One big figure, what it earned, and what the next prize needs."""

    occasion: str
    figure: str
    line: str
    next_prize: str = ""
    stars: int | None = None
    progress: float | None = None  # along the prizes, from 0 to 1
    prizes: tuple[Medal, ...] = PRIZES
    celebrated: bool = False


class Misses(NamedTuple):
    title: str
    advice: str
    listed: list[tuple[Hunt, Answer | list[Box]]]


@dataclass(frozen=True)
class Ending(Generic[RoundT]):
    round: RoundT
    result: Result
    best_before: Best
    weakness: Weakness | None

    @property
    def is_new_best(self) -> bool:
        return self.best_before.beaten_by(self.result)

    def honours(self, otherwise: str) -> str:
        medal = self.result.medal
        beats_an_old_best = self.is_new_best and self.best_before.spelled(self.result.setting)
        if medal and beats_an_old_best:
            return f"{medal.label}, and a new best"
        if medal:
            return medal.label
        return "A new best" if beats_an_old_best else otherwise

    @property
    def footnote(self) -> str:
        """How it stands to the best."""
        if not self.round.over:
            return ""
        if self.round.why_no_best:
            return self.round.why_no_best
        best = self.best_before.spelled(self.result.setting)
        if not best or not self.result.can_set_best:
            return ""
        measure = "time" if ranks_by_time(self.result.setting) else "score"
        if self.is_new_best:
            return f"Your best {measure} was {best}."
        return f"Your best {measure} is {best}."

    def weakness_title(self, weakness: Weakness) -> str:
        share = self.result.tally[weakness.sort.key]
        if share.found == 0:
            return f"You missed all {share.total:,} {weakness.sort.noun}"
        return f"You missed {share.missed:,} of the {share.total:,} {weakness.sort.noun}"

"""The scoring policies. Each mode names one, and each round has its own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.play.challenges import difficulty
from game.play.clock import Clock, RaceClock
from game.play.combo import Combo
from game.play.kinds.find import Hunt
from game.play.kinds.match import Match
from game.play.kinds.part import Part, Problem, Status
from game.play.moves import Outcome, Verdict
from game.play.wording import counted
from game.play.worth import POINTS, worth

VERSION = 2  # of the rules; results compare only within one
PER_SPARE_SECOND = 20
MOST_STARS = 3

Pace = tuple[tuple[float, int], ...]  # the time of each find, and the score after it


def par_seconds(total: int) -> int:
    return 10 + 4 * total


class Scoring:
    """The policy that gives nothing, for practice."""

    def __init__(self) -> None:
        self.points = 0
        self.pace: Pace = ()

    def award(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        """Take in what a move in the last part came to. Returns it with what it earned."""
        return outcome

    def stars(self, part: Part, clock: Clock, helped: bool) -> int:
        return 0


class Stars(Scoring):
    """One for clearing the figure, two without help, and three within par as well."""

    def stars(self, part: Part, clock: Clock, helped: bool) -> int:
        assert isinstance(part, Problem)
        if part.status is not Status.WON:
            return 0
        if helped:
            return 1
        return 3 if clock.taken <= par_seconds(part.total) else 2


class Points(Scoring, ABC):
    """Points for each right move, multiplied by the combo."""

    def __init__(self) -> None:
        super().__init__()
        self.combo = Combo()

    def award(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        if outcome.verdict.is_mistake or outcome.verdict is Verdict.NOT_ASKED:
            self.combo.end()
        if outcome.verdict is not Verdict.RIGHT:
            return outcome
        part = parts[-1]
        assert isinstance(part, Problem)
        rectangle = outcome.rectangle
        plain = worth(part.figure, rectangle.box) if rectangle else POINTS * part.total
        points = plain * self.combo.hit(clock.elapsed)
        bonus = self._bonus(outcome, parts, clock)
        self.points += points + bonus
        self.pace += ((clock.elapsed, self.points),)
        return outcome._replace(points=points, bonus=bonus)

    @abstractmethod
    def _bonus(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> int: ...

    @abstractmethod
    def lead_over(self, pace: Pace) -> int:
        """How far this run is ahead of another that had come so far."""

    @abstractmethod
    def spell_lead(self, amount: int) -> str: ...


class FigurePoints(Points, Stars):
    """With a bonus for each finished corner, and for the time to spare at the end."""

    def award(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        outcome = super().award(outcome, parts, clock)
        hunt = parts[-1]
        assert isinstance(hunt, Hunt) and isinstance(clock, RaceClock)
        if hunt.status is Status.WON:
            self.points += PER_SPARE_SECOND * int(clock.spare(par_seconds(hunt.total)))
        return outcome

    def _bonus(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> int:
        hunt, corner = parts[-1], outcome.finished_corner
        assert isinstance(hunt, Hunt)
        return POINTS * len(hunt.found_at[corner]) if corner else 0

    def lead_over(self, pace: Pace) -> int:
        return len(self.pace) - len(pace)

    def spell_lead(self, amount: int) -> str:
        return counted(amount, "find")


class ChallengePoints(Points):
    """With a bonus for each solved challenge, which also counts as a hit for the combo."""

    def __init__(self, first_level: int) -> None:
        super().__init__()
        self._first_level = first_level

    def _bonus(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> int:
        if parts[-1].status is not Status.WON:
            return 0
        level = difficulty(self._first_level, len(parts) - 1)
        return POINTS * level * self.combo.hit(clock.elapsed)

    def lead_over(self, pace: Pace) -> int:
        return self.points - max((points for _, points in pace), default=0)

    def spell_lead(self, amount: int) -> str:
        return f"{amount:,}"


class LongestRally(Scoring):
    """A match keeps its own score. For the records, it has its longest rally and a star if won."""

    def award(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        match = parts[-1]
        assert isinstance(match, Match)
        self.points = match.longest_rally
        return outcome

    def stars(self, part: Part, clock: Clock, helped: bool) -> int:
        return 1 if part.status is Status.WON else 0

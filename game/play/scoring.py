"""The scoring policies. Each mode names one, and each round has its own."""

from collections.abc import Sequence
from math import sqrt

from game.play.clock import Clock, Countdown
from game.play.combo import Combo
from game.play.kinds.find import Hunt
from game.play.kinds.match import Match
from game.play.kinds.part import Part, Problem, Status
from game.play.medals import Medal, medal_for_points, medal_for_time, par_seconds
from game.play.moves import Outcome, Verdict
from game.play.rush import level_of_last
from game.play.worth import POINTS, worth

VERSION = 3  # of the rules; results compare only within one
MOST_STARS = 3
FOR_METHOD = 50  # more for a find that leaves no corner half done
SPEED_AT_PAR = 2  # what a clear in just par multiplies the score by
CLIMAX_SECONDS, CLIMAX_FACTOR = 20, 2

Pace = tuple[tuple[float, int], ...]  # the time of each find, and the score after it


class Scoring:
    """The policy that gives nothing, for practice."""

    def __init__(self) -> None:
        self.points = 0
        self.pace: Pace = ()

    def award(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        """Take in what a move in the last part came to. Returns it with what it earned."""
        return outcome

    def stars(self, part: Part, clock: Clock, flawed: bool) -> int:
        """A round is flawed by help, or by a wrong answer."""
        return 0

    def medal(self, part: Part, clock: Clock) -> Medal:
        return Medal.NONE


class Stars(Scoring):
    """One for clearing the figure, two with no flaw, and three within par as well."""

    def stars(self, part: Part, clock: Clock, flawed: bool) -> int:
        assert isinstance(part, Problem)
        if part.status is not Status.WON:
            return 0
        if flawed:
            return 1
        return 3 if int(clock.taken) <= par_seconds(part.total) else 2


class Points(Scoring):
    """Points for each right move, multiplied by the combo."""

    def __init__(self) -> None:
        super().__init__()
        self.combo = Combo()

    def award(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        if outcome.verdict.is_mistake or outcome.verdict is Verdict.NOT_ASKED:
            self.combo.end()
        if outcome.verdict is not Verdict.RIGHT:
            return outcome
        outcome = self._earn(outcome, parts, clock)
        self.points += outcome.points + outcome.bonus
        self.pace += ((clock.elapsed, self.points),)
        return outcome

    def _earn(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        raise NotImplementedError


class FigurePoints(Points, Stars):
    """Every rectangle of a figure is worth the same, so that no order beats counting by corner."""

    def _earn(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        hunt = parts[-1]
        assert isinstance(hunt, Hunt)
        plain = POINTS + FOR_METHOD if hunt.last_find_kept_to_method else POINTS
        points, bonus = plain * self.combo.hit(clock.elapsed), 0
        if hunt.status is Status.WON:
            # By the square root, three times as fast scores 1.73 times as much.
            speed = SPEED_AT_PAR * sqrt(par_seconds(hunt.total) / max(1, clock.taken))
            bonus = round((self.points + points) * max(0, speed - 1))
        return outcome._replace(points=points, bonus=bonus)

    def medal(self, part: Part, clock: Clock) -> Medal:
        assert isinstance(part, Hunt)
        return medal_for_time(clock.taken, part.total) if part.status is Status.WON else Medal.NONE


class ChallengePoints(Points):
    """With a bonus for each solved challenge, which also counts as a hit for the combo."""

    def __init__(self, first_level: int) -> None:
        super().__init__()
        self._first_level = first_level

    def _earn(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        part, rectangle = parts[-1], outcome.rectangle
        assert isinstance(part, Problem)
        factor = CLIMAX_FACTOR if in_climax(clock) else 1
        plain = worth(part.figure, rectangle.box) if rectangle else POINTS * part.total
        points, bonus = plain * self.combo.hit(clock.elapsed), 0
        if part.status is Status.WON:
            level = level_of_last(self._first_level, parts)
            bonus = POINTS * level * self.combo.hit(clock.elapsed)
        return outcome._replace(points=factor * points, bonus=factor * bonus)

    def medal(self, part: Part, clock: Clock) -> Medal:
        return medal_for_points(self.points)


def in_climax(clock: Clock) -> bool:
    return isinstance(clock, Countdown) and 0 < clock.remaining <= CLIMAX_SECONDS


class LongestRally(Scoring):
    """A match keeps its own score. For the records, it has its longest rally and a star if won."""

    def award(self, outcome: Outcome, parts: Sequence[Part], clock: Clock) -> Outcome:
        match = parts[-1]
        assert isinstance(match, Match)
        self.points = match.longest_rally
        return outcome

    def stars(self, part: Part, clock: Clock, flawed: bool) -> int:
        return 1 if part.status is Status.WON else 0

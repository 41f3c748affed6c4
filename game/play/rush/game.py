"""A Rush: as many challenges of a run's course as the clock allows."""

from dataclasses import dataclass

from game.play.clock import Attention, RaceClock
from game.play.medals import PRIZES, Medal
from game.play.moves import Move, Outcome, Verdict
from game.play.points import POINTS, Score
from game.play.puzzle import Puzzle
from game.play.result import Result
from game.play.round import Mode, Terms
from game.play.rush import course
from game.play.rush.challenge import Challenge
from game.play.rush.series import Series
from game.play.rush.worth import worth
from game.play.wording import clock_name

CLIMAX_SECONDS, CLIMAX_FACTOR = 20, 2


@dataclass(frozen=True)
class RushMode(Mode["Rush"]):
    seconds: int
    medal_points: tuple[int, int, int, int]  # from bronze to diamond

    keeps_bests = True

    def begin(self, seed: int, typed: bool = False) -> "Rush":
        run = course.run_number(seed)
        return Rush(self, course.challenge_after(run, []), self.seconds, run, typed)

    def load(self, puzzle: Puzzle, terms: Terms) -> "Rush":
        return Rush(self, puzzle, int(terms["seconds"]), int(terms["run"]), bool(terms["typed"]))

    def setting_name(self, setting: int) -> str:
        return clock_name(setting)

    def points_for(self, medal: Medal) -> int:
        return dict(zip(PRIZES, self.medal_points, strict=True)).get(medal, 0)

    def medal_for(self, points: int) -> Medal:
        return max(medal for medal in Medal if points >= self.points_for(medal))


class Rush(Series):
    mode: RushMode
    clock: RaceClock
    on_the_clock = True

    def __init__(self, mode: RushMode, first: Puzzle, seconds: int, run: int, typed: bool) -> None:
        super().__init__(mode, first, RaceClock(seconds), setting=mode.seconds)
        self.run = run
        self.typed = typed  # whether the player chose the run by its number
        self.score = Score()

    @property
    def terms(self) -> Terms:
        return {"seconds": self.clock.limit, "run": self.run, "typed": self.typed}

    def again(self, seed: int) -> "Rush":
        """A typed run is played again, and so it still sets no best."""
        return self.mode.begin(self.run if self.typed else seed, self.typed)

    def deal(self) -> Puzzle:
        return course.challenge_after(self.run, self.challenges)

    def level_of(self, challenge: Challenge) -> int:
        before = self.challenges[: self.challenges.index(challenge)]
        return course.level_at(course.place_after(before))

    def pass_time(self, seconds: float, attention: Attention = Attention.ON_THE_BOARD) -> None:
        if not self.over:
            course.prepare_ahead(self.run, course.place_after(self.challenges[:-1]))
        super().pass_time(seconds, attention)

    def judge(self, move: Move) -> Outcome | None:
        outcome = super().judge(move)
        if outcome and outcome.verdict is Verdict.RIGHT:
            return self._award(outcome)
        if outcome:
            self.score.note_miss(outcome)
        return outcome

    def _award(self, outcome: Outcome) -> Outcome:
        """A solved challenge has a bonus, and counts as one more hit for the combo."""
        challenge, rectangle, now = self.challenge, outcome.rectangle, self.clock.elapsed
        plain = worth(challenge.figure, rectangle.box) if rectangle else POINTS * challenge.total
        points, bonus = plain * self.score.combo.hit(now), 0
        if challenge.solved:
            bonus = POINTS * self.level_of(challenge) * self.score.combo.hit(now)
        factor = CLIMAX_FACTOR if self.nearly_out else 1
        return self.score.add(outcome, factor * points, factor * bonus, now)

    @property
    def name(self) -> str:
        return f"{self.mode.label} · run {self.run}"

    @property
    def points(self) -> int:
        return self.score.points

    @property
    def medal(self) -> Medal:
        return self.mode.medal_for(self.points)

    @property
    def over(self) -> bool:
        return self.clock.expired or self.ended_early

    @property
    def nearly_out(self) -> bool:
        """Whether the climax has come, in which all points are doubled."""
        return self.racing and self.clock.remaining <= CLIMAX_SECONDS

    @property
    def why_no_best(self) -> str:
        """Anyone can replay a run that they know."""
        if self.typed and not self.helped:
            return "Its number was typed, so it sets no best."
        return super().why_no_best

    def result(self, day: str) -> Result:
        medal = Medal.NONE if self.helped else self.medal
        return super().result(day)._replace(pace=self.score.pace, medal=medal)

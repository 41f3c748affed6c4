"""A whole figure against the clock.

Every rectangle is worth the same, so that no order beats counting by corner.
"""

from dataclasses import dataclass
from itertools import islice
from math import sqrt

from game.play.clock import RaceClock
from game.play.coach import tally
from game.play.figure.hunt import FigureHunt
from game.play.medals import Medal, par_seconds, stars_for_a_clear
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.points import POINTS, Score
from game.play.puzzle import Puzzle
from game.play.race.par import medal_for_any_clear, medal_for_time, medal_to_aim_at, seconds_for
from game.play.result import Best, Result
from game.play.round import Mode, Round, Terms
from game.play.wording import clock_name, spell_time

FOR_METHOD = 50  # more for a find that leaves no corner half done
SPEED_AT_PAR = 2  # what a clear in just par multiplies the score by
FINAL_SECONDS = 10


@dataclass(frozen=True)
class RaceMode(Mode["Race"]):
    keeps_bests = True

    def load(self, puzzle: Puzzle, terms: Terms) -> "Race":
        return Race(self, puzzle, int(terms["seconds"]))

    def setting_name(self, setting: int) -> str:
        return clock_name(setting)


class Race(Round):
    mode: RaceMode
    clock: RaceClock
    total_shown = True
    next_hint = MoveKind.HINT

    def __init__(self, mode: RaceMode, puzzle: Puzzle, seconds: int) -> None:
        """With 0 seconds, it is against the stopwatch."""
        super().__init__(mode, puzzle, RaceClock(seconds), puzzle.key, setting=seconds)
        self.hunt = FigureHunt(puzzle, on_the_clock=True)
        self.score = Score()

    @property
    def terms(self) -> Terms:
        return {"seconds": self.setting}

    def again(self, seed: int) -> "Race":
        return Race(self.mode, self.puzzle, self.setting)

    def judge(self, move: Move) -> Outcome | None:
        outcome = self.hunt.apply(move)
        if outcome and outcome.verdict is Verdict.RIGHT:
            return self._award(outcome)
        if outcome:
            self.score.note_miss(outcome)
        return outcome

    def _award(self, outcome: Outcome) -> Outcome:
        now = self.clock.elapsed
        plain = POINTS + FOR_METHOD if self._kept_to_method() else POINTS
        points, bonus = plain * self.score.combo.hit(now), 0
        if self.cleared:
            # By the square root, three times as fast scores 1.73 times as much.
            speed = SPEED_AT_PAR * sqrt(par_seconds(self.hunt.total) / max(1, self.clock.taken))
            bonus = round((self.points + points) * max(0, speed - 1))
        return self.score.add(outcome, points, bonus, now)

    def _kept_to_method(self) -> bool:
        """Whether the last find stayed at the corner of the one before, or that was finished."""
        latest, *earlier = map(self.hunt.corner_of, islice(reversed(self.hunt.found), 2))
        return all(corner is latest or not self.hunt.left_at(corner) for corner in earlier)

    @property
    def points(self) -> int:
        return self.score.points

    @property
    def found(self) -> int:
        return len(self.hunt.found)

    @property
    def cleared(self) -> bool:
        return self.hunt.done

    @property
    def over(self) -> bool:
        return self.cleared or self.clock.expired or self.ended_early

    @property
    def has_progress(self) -> bool:
        return self.found > 0

    @property
    def nearly_out(self) -> bool:
        return self.racing and self.clock.remaining <= FINAL_SECONDS

    def aim(self, won: Medal) -> str:
        """The next medal to win on the figure, or the best that is still in reach."""
        total, limit = self.hunt.total, self.clock.limit
        medal = medal_to_aim_at(won, self.clock.taken, limit, total)
        if medal <= medal_for_any_clear(limit, total):
            return f"{medal.label} for them all"
        return f"{medal.label} within {spell_time(seconds_for(medal, total))}"

    def lead(self, best: Best) -> int | None:
        """By how many finds it leads the best run at the same moment. None if none compares."""
        if not (best.pace and self.can_set_best and self.clock.started):
            return None
        return self.found - sum(at <= self.clock.elapsed for at, _ in best.pace)

    def result(self, day: str) -> Result:
        seconds, total = self.clock.taken, self.hunt.total
        wins_a_medal = self.cleared and not self.helped
        return self.plain_result(self.puzzle.label, day)._replace(
            found=self.found,
            total=total,
            cleared=self.cleared,
            stars=stars_for_a_clear(seconds, total, self.helped) if self.cleared else 0,
            pace=self.score.pace,
            tally=tally([self.hunt]),
            medal=medal_for_time(seconds, total) if wins_a_medal else Medal.NONE,
        )

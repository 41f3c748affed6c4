"""The rounds that wait, and the ways into and out of a sitting."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from game.play.daily import DAYS_TO_FINISH
from game.play.kinds.find import Hunt
from game.play.modes import (
    CLOCKS,
    DAILY,
    PAST_DAILY,
    PLAY,
    TIMED,
    Keeping,
    Mode,
    Rules,
    first_clock,
)
from game.play.moves import Move, MoveKind
from game.play.puzzle import Puzzle
from game.play.round import Round, practice
from game.play.scoring import VERSION
from game.puzzle import count_rectangles
from game.session.figures import Figures
from game.session.sitting import Sitting
from game.store.codec import new_id
from game.store.store import Store


class Lobby:
    def __init__(
        self, store: Store, figures: Figures, today: Callable[[], date], seed: Callable[[], int]
    ) -> None:
        self._store = store
        self._figures = figures
        self._today = today
        self._seed = seed
        self.sitting: Sitting | None = None

    def waiting(self, mode: Mode, subject: str) -> Round | None:
        """The round that was begun on this subject, and is not finished."""
        stored = self._store.rounds.in_slot(mode.slot(subject))
        return next((played for played in stored if played.begun), None)

    def latest_waiting(self, mode: Mode, pattern: str) -> Round | None:
        """The last played of those whose subject matches a glob."""
        rounds = self._store.rounds
        stored = (
            played for slot in rounds.slots(mode.slot(pattern)) for played in rounds.in_slot(slot)
        )
        return next((played for played in stored if played.begun), None)

    def unfinished_daily(self) -> Round | None:
        """One from the past week that was begun, and has no result."""
        for days_ago in range(1, DAYS_TO_FINISH + 1):
            day = (self._today() - timedelta(days_ago)).isoformat()
            waiting = self.waiting(DAILY, day)
            if waiting and not self._store.records.first_result(DAILY, day):
                return waiting
        return None

    def is_at_stake(self, puzzle: Puzzle) -> bool:
        """Whether its answer would mark a round, in any mode or window, as helped."""
        return self._store.rounds.any_unhelped_on(puzzle)

    def see_answer(self, puzzle: Puzzle) -> None:
        self._store.rounds.mark_helped_on(puzzle)
        if self.sitting:
            self.sitting.notice_help()

    def clock_for(self, puzzle: Puzzle) -> int:
        """The one that the figure was last raced on, or else one that suits its size."""
        latest = self._store.records.latest_setting(TIMED, puzzle.key)
        if latest is not None and latest in CLOCKS:
            return latest
        return first_clock(count_rectangles(puzzle.figure, squares=puzzle.goal.squares))

    def rules_for(self, mode: Mode) -> Rules:
        """Those of a round that would begin now."""
        seconds = mode.limit(self.clock_for(self._figures.current))
        return Rules(mode, seconds, mode.level, self._seed(), self._today().isoformat())

    def start(self, mode: Mode, puzzle: Puzzle | None = None, sort: str = "") -> Round:
        """Resume the round that is waiting, or else begin one; by default on the current figure."""
        rules = self.rules_for(mode)._replace(sort=sort)
        return self.start_under(rules, puzzle or self._figures.current)

    def start_under(self, rules: Rules, puzzle: Puzzle) -> Round:
        return self._open(self._fresh(rules, puzzle))

    def mode_for_day(self, day: date) -> Mode:
        """A day's puzzle counts for the streak only if it was begun on that day."""
        days_ago = (self._today() - day).days
        begun_in_time = days_ago <= DAYS_TO_FINISH and self.waiting(DAILY, day.isoformat())
        cleared = self._store.records.first_result(DAILY, day.isoformat())
        return DAILY if days_ago == 0 or begun_in_time or cleared else PAST_DAILY

    def start_day(self, day: date) -> Round:
        rules = self.rules_for(self.mode_for_day(day))._replace(day=day.isoformat())
        if rules.mode is PAST_DAILY:
            self._carry_over(rules.day)
        return self.start_under(rules, self._figures.current)

    def _carry_over(self, day: str) -> None:
        """A daily that is too late for the streak goes on as a past puzzle, with all its moves."""
        self.leave()
        rounds = self._store.rounds
        daily = next(rounds.in_slot(DAILY.slot(day)), None)
        played_since = self._store.records.first_result(PAST_DAILY, day)
        if daily is None or played_since or self.waiting(PAST_DAILY, day):
            return
        past = Round(daily.parts[0].puzzle, daily.rules._replace(mode=PAST_DAILY))
        for move in daily.moves:
            past.apply(move)
        past.clock.elapsed = daily.clock.elapsed
        for slot in (past.slot, daily.slot):
            self._store.owners.claim(slot)
        rounds.save(past, saved=0)
        rounds.close(daily)

    def resume(self, played: Round) -> Round:
        """As it is stored now, or afresh if another window has finished it."""
        return self.start_under(played.rules, played.parts[0].puzzle)

    def practise(self, played: Round, hunt: Hunt) -> Round:
        """Go on to what a hunt missed."""
        if played.kept and not played.over:
            return self.resume(played)
        follow_up = practice(hunt)
        # Practice never displaces another round that is waiting, but it resumes itself.
        waiting = self.waiting(PLAY, follow_up.subject)
        if waiting:
            follow_up.kept = waiting.helped and all(map(waiting.hunts[0].has, hunt.found))
        return self._open(follow_up)

    def restart(self, played: Round, clock: int | None = None, run: int | None = None) -> Round:
        """Start again, on another clock or with a typed run number if one is given."""
        mode = played.mode
        if self.sitting and self.sitting.round is played and not played.over:
            if mode.keeping is Keeping.FIRST_TRY:
                self.sitting.play(Move(MoveKind.RESTART))
                return played
            self.leave()
            if played.kept:
                self._store.rounds.close(played)
        rules = played.rules._replace(seed=self._seed(), version=VERSION, extra=0, typed=False)
        if mode.level:  # an earlier release may have begun it at another
            rules = rules._replace(level=mode.level)
        if clock is not None:
            rules = rules._replace(seconds=clock)
        if run is not None:
            rules = rules._replace(seed=run, typed=True)
        fresh = self._fresh(rules, played.parts[0].puzzle)
        if fresh.kept and not played.kept:  # it was practice, and stays so
            fresh.kept = False
            fresh.give(Move(MoveKind.SEEN))
        return self._open(fresh)

    def leave(self) -> None:
        if self.sitting is None:
            return
        played = self.sitting.round
        self.sitting.leave()
        if played.kept and not played.waits_if_left:
            self._store.rounds.close(played)
        self.sitting = None

    def _fresh(self, rules: Rules, puzzle: Puzzle) -> Round:
        mode = rules.mode
        fresh = Round(mode.deal(rules, []) if mode.deal else puzzle, rules)
        # An untimed round keeps its slot as its id. If it is begun while the file cannot be
        # read, it then joins the one stored there. Two races or matches cannot be joined.
        if fresh.is_race or mode.keeping is Keeping.WINS:
            fresh.id = new_id()
        first_try_over = self._store.records.first_result(mode, fresh.subject) is not None
        if mode.keeping is Keeping.FIRST_TRY and first_try_over:
            fresh.give(Move(MoveKind.SEEN))
        return fresh

    def _open(self, fresh: Round) -> Round:
        """Sit down to the round that is waiting in a fresh one's slot, or else to the fresh one."""
        self.leave()
        stored = self._take_waiting(fresh) if fresh.kept else None
        if stored:
            self.sitting = Sitting(self._store, self._today, stored, saved=len(stored.moves))
            stored.resume()
        else:
            self.sitting = Sitting(self._store, self._today, fresh, saved=0)
        self.sitting.save()
        return self.sitting.round

    def _take_waiting(self, fresh: Round) -> Round | None:
        self._store.owners.claim(fresh.slot)
        for stored in self._store.rounds.in_slot(fresh.slot):
            if not stored.waits_if_left:
                self._store.rounds.close(stored)
                continue
            part = stored.part
            if part.figure == fresh.part.figure:  # it may have been renamed since
                part.puzzle = replace(part.puzzle, title=fresh.part.puzzle.title)
            return stored
        return None

"""The rounds that wait, and the ways into and out of a sitting."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import TypeVar, cast

from game.formats import catalogue
from game.play.figure.daily import DAYS_TO_FINISH, Daily, DailyMode, daily_puzzle
from game.play.figure.game import FigureRound, practice
from game.play.figure.hunt import FigureHunt
from game.play.match.game import Match, Sides
from game.play.match.ladder import Rung
from game.play.match.score import Side
from game.play.modes import DAILY, DRILL, FRIENDLY, MATCH, PAST_DAILY, PLAY, RETRY, TIMED
from game.play.moves import Move, MoveKind
from game.play.puzzle import Puzzle
from game.play.race.game import Race
from game.play.race.par import CLOCKS, first_clock
from game.play.round import Mode, Round
from game.play.rush.game import Rush, RushMode
from game.play.rush.practice import DRILL_LENGTH, Practice, drill_challenge
from game.puzzle import count_rectangles
from game.session.sitting import Sitting
from game.store.codec import new_id
from game.store.store import Store

FRIENDS_COURT = "tennis"

RoundT = TypeVar("RoundT", bound=Round)


class Lobby:
    def __init__(self, store: Store, today: Callable[[], date], seed: Callable[[], int]) -> None:
        self._store = store
        self._today = today
        self._seed = seed
        self.sitting: Sitting[Round] | None = None

    # What waits.

    def waiting(self, mode: Mode[RoundT], subject: str) -> RoundT | None:
        """The round that was begun on this subject, and is not finished."""
        stored = self._store.rounds.in_slot(mode.slot(subject))
        return next((cast(RoundT, played) for played in stored if played.begun), None)

    def is_paused(self, mode: Mode[Race | Rush], subject: str) -> bool:
        """Whether `waiting` would find one, at far less cost."""
        return self._store.rounds.has_race_in(mode.slot(subject))

    def unfinished_daily(self) -> Daily | None:
        """One from the past week that was begun, is not lost, and has no result."""
        for days_ago in range(1, DAYS_TO_FINISH + 1):
            day = (self._today() - timedelta(days_ago)).isoformat()
            waiting = self.waiting(DAILY, day)
            if waiting and not waiting.lost and not self._store.records.first_result(DAILY, day):
                return waiting
        return None

    def waiting_on(self, rung: Rung) -> Match | None:
        """The last played of the matches on a rung, whatever its first court."""
        for slot in self._store.rounds.slots(MATCH.slot(rung.subject("*"))):
            if waiting := self.waiting(MATCH, slot.removeprefix(MATCH.slot(""))):
                return waiting
        return None

    def is_at_stake(self, puzzle: Puzzle) -> bool:
        """Whether its answer would mark a round, in any mode or window, as helped."""
        return bool(self._store.rounds.unhelped_on(puzzle))

    def see_answer(self, puzzle: Puzzle) -> None:
        self._store.rounds.mark_helped_on(puzzle)
        if self.sitting:
            self.sitting.notice_help()

    # Each of these resumes the round that is waiting, or else begins one.

    def play(self, puzzle: Puzzle) -> Sitting[FigureRound]:
        return self._open(FigureRound(PLAY, puzzle, puzzle.key))

    def practise(self, hunt: FigureHunt) -> Sitting[FigureRound]:
        """Go on to what a finished hunt missed."""
        follow_up = practice(PLAY, hunt)
        # Practice never displaces another round that is waiting, but it resumes itself.
        if waiting := self.waiting(PLAY, follow_up.subject):
            follow_up.kept = waiting.helped and all(map(waiting.hunt.has, hunt.found))
        return self._open(follow_up)

    def mode_for_day(self, day: date) -> DailyMode:
        """A day's puzzle counts for the streak only if it was begun on that day."""
        days_ago = (self._today() - day).days
        begun_in_time = days_ago <= DAYS_TO_FINISH and self.waiting(DAILY, day.isoformat())
        cleared = self._store.records.first_result(DAILY, day.isoformat())
        return DAILY if days_ago == 0 or begun_in_time or cleared else PAST_DAILY

    def daily(self, day: date) -> Sitting[Daily]:
        mode = self.mode_for_day(day)
        if not mode.counts_for_streak:
            self._carry_over(day)
        return self._open(Daily(mode, daily_puzzle(day), day))

    def _carry_over(self, day: date) -> None:
        """A daily that is too late for the streak goes on as a past puzzle, with all its moves."""
        self.leave()
        rounds, subject = self._store.rounds, day.isoformat()
        daily = cast(Daily | None, next(rounds.in_slot(DAILY.slot(subject)), None))
        played_since = self._store.records.first_result(PAST_DAILY, subject)
        if daily is None or played_since or self.waiting(PAST_DAILY, subject):
            return
        past = Daily(PAST_DAILY, daily.puzzle, day, daily.most_tries)
        for move in daily.moves:
            past.apply(move)
        past.clock.elapsed = daily.clock.elapsed
        self._store.owners.claim(past.slot)
        rounds.save(past, saved=0)
        self.discard(daily)

    def clock_for(self, puzzle: Puzzle) -> int:
        """The one that the figure was last raced on, or else one that suits its size."""
        latest = self._store.records.latest_setting(TIMED, puzzle.key)
        if latest is not None and latest in CLOCKS:
            return latest
        return first_clock(count_rectangles(puzzle.figure, squares=puzzle.goal.squares))

    def race(self, puzzle: Puzzle) -> Sitting[Race]:
        return self._open(Race(TIMED, puzzle, self.clock_for(puzzle)))

    def rush(self, mode: RushMode) -> Sitting[Rush]:
        return self._open(mode.begin(self._seed()))

    def drill(self, sort: str) -> Sitting[Practice]:
        dealer = partial(drill_challenge, sort)
        return self._open(Practice(DRILL, dealer, DRILL_LENGTH, self._seed()))

    def second_try(self, puzzle: Puzzle) -> Sitting[Practice]:
        return self._open(Practice(RETRY, lambda _seed, _number: puzzle, length=1))

    def play_rival(self, rung: Rung, first_court: Puzzle | None = None) -> Sitting[Match]:
        """With no court given, any match that is waiting on this rung is resumed."""
        if first_court is None and (waiting := self.waiting_on(rung)):
            return self.resume(waiting)
        court, settings = first_court or catalogue.built_in(rung.first_court), self._store.settings
        warms_up = not settings.match_taught
        return self._open(MATCH.begin(court, self._seed(), rung, settings.match_clock, warms_up))

    def next_friendly_server(self) -> Side:
        """Friends take turns to serve first."""
        return Side(self._store.records.how_many(FRIENDLY, "") % 2)

    def play_friend(self, names: tuple[str, str]) -> Sitting[Match]:
        banks = self._store.settings.home_bank, self._store.settings.away_bank
        sides = Sides(names, banks, self.next_friendly_server())
        return self._open(Match(FRIENDLY, catalogue.built_in(FRIENDS_COURT), self._seed(), sides))

    # With any round.

    def resume(self, played: RoundT) -> Sitting[RoundT]:
        """As it is stored now, or afresh if another window has finished it."""
        return self._open(played.again(self._seed()))

    def restart(self, played: RoundT, fresh: RoundT | None = None) -> Sitting[RoundT]:
        """Throw the round away, and begin `fresh` or else another like it."""
        if self.sitting and self.sitting.round is played and not played.over:
            if played.restarts_in_place:
                self.sitting.play(Move(MoveKind.RESTART))
                return self.resume(played)
            self.leave()
            if played.kept:
                self._store.rounds.close(played)
        fresh = fresh or played.again(self._seed())
        if fresh.kept and not played.kept:  # it was practice, and stays so
            fresh.kept = False
            fresh.give(Move(MoveKind.SEEN))
        return self._open(fresh)

    def discard(self, waiting: Round) -> None:
        self._store.owners.claim(waiting.slot)
        self._store.rounds.close(waiting)

    def leave(self) -> None:
        if self.sitting is None:
            return
        played = self.sitting.round
        self.sitting.leave()
        if played.kept and not played.waits_if_left:
            self._store.rounds.close(played)
        self.sitting = None

    def _open(self, fresh: RoundT) -> Sitting[RoundT]:
        """Sit down to the round that is waiting in a fresh one's slot, or else to the fresh one."""
        self.leave()
        stored = self._take_waiting(fresh) if fresh.kept else None
        if stored:
            sitting = Sitting(self._store, self._today, stored, saved=len(stored.moves))
            stored.resume()
        else:
            self._make_ready(fresh)
            sitting = Sitting(self._store, self._today, fresh, saved=0)
        sitting.notice_help()
        sitting.save()
        self.sitting = sitting
        return sitting

    def _make_ready(self, fresh: Round) -> None:
        if not fresh.can_be_joined:
            fresh.id = new_id()
        if fresh.is_played_once and self._store.records.first_result(fresh.mode, fresh.subject):
            fresh.give(Move(MoveKind.SEEN))

    def _take_waiting(self, fresh: RoundT) -> RoundT | None:
        self._store.owners.claim(fresh.slot)
        for stored in self._store.rounds.in_slot(fresh.slot):
            if not stored.waits_if_left:
                self._store.rounds.close(stored)
                continue
            if stored.puzzle.figure == fresh.puzzle.figure:  # it may have been renamed since
                stored.puzzle = replace(stored.puzzle, title=fresh.puzzle.title)
            return cast(RoundT, stored)  # a slot holds rounds of one mode
        return None

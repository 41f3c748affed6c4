"""One sitting at a round: from when this window opens it, until it is left or over."""

from collections.abc import Callable
from datetime import date
from typing import Generic

from game.play import coach
from game.play.clock import Attention
from game.play.ending import Ending
from game.play.moves import Move, MoveKind, Outcome
from game.play.round import RoundT
from game.store.store import Store

SAVE_EVERY = 2  # seconds


class Sitting(Generic[RoundT]):
    def __init__(self, store: Store, today: Callable[[], date], played: RoundT, saved: int) -> None:
        """`saved` is how many of the round's moves are stored already."""
        self._store = store
        self._today = today
        self._saved = saved
        self._left = False
        self.round = played
        self.best = store.records.best(played.mode, played.subject, played.setting)
        self.ending: Ending[RoundT] | None = None  # once the round is over

    @property
    def taken_over(self) -> bool:
        """Whether another window has opened the round since."""
        played = self.round
        return played.kept and not self.ending and self._store.owners.is_anothers(played.slot)

    @property
    def past_best(self) -> bool:
        """Whether the score so far would be a new best, in place of an old one."""
        best = self.best.points
        if not (best and self.round.can_set_best):
            return False
        return self.round.points > best

    @property
    def hint_costs_a_record(self) -> bool:
        """This round's, or that of another which waits on the figure."""
        played = self.round
        unhelped = self._store.rounds.unhelped_on(played.puzzle)
        return any(round_id != played.id or played.loses_by_help for round_id in unhelped)

    def start_clock(self) -> None:
        """The first pick starts it, before there is a move."""
        self.round.clock.started = True

    def pass_time(self, seconds: float, attention: Attention = Attention.ON_THE_BOARD) -> None:
        played = self.round
        self.notice_help()
        moves, period = len(played.moves), played.clock.elapsed // SAVE_EVERY
        played.pass_time(seconds, attention)
        if played.over:
            self._finish()
        elif len(played.moves) > moves or played.clock.elapsed // SAVE_EVERY > period:
            self.save()

    def play(self, move: Move) -> Outcome | None:
        self.notice_help()
        was_past_best = self.past_best
        outcome = self.round.play(move)
        if self.round.over:
            self._finish()
        else:
            self.save()
        if move.kind is MoveKind.HINT:
            self._store.rounds.mark_helped_on(self.round.puzzle)
        if outcome and self.past_best and not was_past_best:
            return outcome._replace(new_best=True)
        return outcome

    def give_up(self) -> Ending[RoundT]:
        """See what is missing. The round is kept, as helped."""
        was_helped = self.round.helped
        self._store.rounds.mark_helped_on(self.round.puzzle)
        self.notice_help()
        return self._sum_up(coached=not was_helped)

    def notice_help(self) -> None:
        """A setting may show the total, and any screen or window may show the answer."""
        played = self.round
        if self._store.settings.show_total:
            played.total_known = True
        spoiled = played.helped and played.total_known
        if played.kept and not spoiled and self._store.rounds.is_marked(played):
            played.apply(Move(MoveKind.SEEN))
            self._saved += 1

    def save(self) -> None:
        if self.round.kept and not self.ending and not self._left:
            self._store.rounds.save(self.round, self._saved)
            self._saved = len(self.round.moves)

    def leave(self) -> None:
        """A screen that still holds the sitting can then save nothing more."""
        self.save()
        self._left = True

    def _finish(self) -> None:
        """Swap the waiting round for its result."""
        if self.ending:
            return
        played = self.round
        self.ending = self._sum_up(coached=not played.helped)
        if played.kept:
            self._store.rounds.close(played, self.ending.result)
        elif played.leaves_a_result:
            self._store.records.add(self.ending.result)

    def _sum_up(self, coached: bool) -> Ending[RoundT]:
        result = self.round.result(self._today().isoformat())
        weakness = None
        if coached and self.round.kept:
            earlier = self._store.records.tallies(coach.EARLIER_RUNS)
            weakness = coach.weakness(result.tally, earlier)
        return Ending(self.round, result, self.best, weakness)

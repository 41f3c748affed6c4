"""One sitting at a round: from when this window opens it, until it is left or over."""

from collections.abc import Callable
from datetime import date

from game.play import coach
from game.play.clock import Attention
from game.play.kinds.whole import FigureHunt
from game.play.modes import Keeping
from game.play.moves import Move, MoveKind, Outcome
from game.play.result import Ending, result_of
from game.play.round import Round
from game.store.store import Store

SAVE_EVERY = 2  # seconds


class Sitting:
    def __init__(self, store: Store, today: Callable[[], date], played: Round, saved: int) -> None:
        """`saved` is how many of the round's moves are stored already."""
        self._store = store
        self._today = today
        self._saved = saved
        self._left = False
        self.round = played
        self.best = store.records.best(played.mode, played.subject, played.rules.setting)
        self.ending: Ending | None = None  # once the round is over

    @property
    def taken_over(self) -> bool:
        """Whether another window has opened the round since."""
        played = self.round
        return played.kept and not self.ending and self._store.owners.is_anothers(played.slot)

    @property
    def total_shown(self) -> bool:
        return self.round.total_known or self.round.over or self._store.settings.show_total

    @property
    def past_best(self) -> bool:
        """Whether the score so far would be a new best, in place of an old one."""
        best = self.best.points
        if not (best and self.round.can_set_best):
            return False
        return self.round.score.points > best

    @property
    def next_hint(self) -> MoveKind:
        """After a wrong answer it points at a corner. Otherwise the total comes first."""
        if self.total_shown:
            return MoveKind.HINT
        hunt = self.round.part
        assert isinstance(hunt, FigureHunt)
        return MoveKind.CHECK if hunt.guesses and hunt.miscounted is None else MoveKind.TOTAL

    @property
    def hint_costs_a_record(self) -> bool:
        if self.next_hint is MoveKind.CHECK:
            return not self.round.helped
        is_help = self.next_hint is MoveKind.HINT
        return is_help and self._store.rounds.any_unhelped_on(self.round.part.puzzle)

    @property
    def takes_an_answer(self) -> bool:
        """Once the total has been shown, the only way to clear a figure is to find them all."""
        return not self.total_shown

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
        if outcome and self.past_best and not was_past_best:
            return outcome._replace(new_best=True)
        return outcome

    def hint(self) -> None:
        kind = self.next_hint
        self.play(Move(kind))
        if kind is MoveKind.HINT:
            self._store.rounds.mark_helped_on(self.round.part.puzzle)

    def answer(self, number: int) -> Outcome | None:
        hunt = self.round.part
        assert isinstance(hunt, FigureHunt)
        return self.play(hunt.move_for_number(number)) if self.takes_an_answer else None

    def give_up(self) -> Ending:
        """See what is missing. The round is kept, as helped."""
        was_helped = self.round.helped
        self._store.rounds.mark_helped_on(self.round.part.puzzle)
        self.notice_help()
        return self._sum_up(coached=not was_helped)

    def notice_help(self) -> None:
        """Any screen or window that shows the answer marks the stored round."""
        played = self.round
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
        elif played.mode.keeping is not Keeping.NOTHING:
            self._store.records.add(self.ending.result)

    def _sum_up(self, coached: bool) -> Ending:
        result = result_of(self.round, self._today().isoformat())
        weakness = None
        if coached and self.round.kept:
            earlier = self._store.records.tallies(coach.EARLIER_RUNS)
            weakness = coach.weakness(result.tally, earlier)
        return Ending(self.round, result, self.best, weakness)

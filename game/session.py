"""The current figure, the draft, and every round from its start to its saved result.

Scenes send moves here and draw what they find. Nothing here needs a window.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, timedelta

from game.formats import catalogue
from game.play import coach
from game.play.draft import History
from game.play.hunt import Hunt
from game.play.modes import DAILY, MODES, PLAY, Mode, Rules
from game.play.puzzle import Puzzle
from game.play.result import Best, Ending, result_of
from game.play.round import Move, MoveKind, Outcome, Round, practice
from game.play.scoring import VERSION
from game.puzzle import Figure
from game.puzzle.regions import Region
from game.store.codec import new_id
from game.store.library import DRAFT, OwnFigure
from game.store.store import Store

SAVE_EVERY = 2  # seconds


class Session:
    def __init__(self, store: Store, today: Callable[[], date], seed: Callable[[], int]) -> None:
        self.store = store
        self.today = today
        self.seed = seed
        self.puzzle = catalogue.built_in(catalogue.DEFAULT)  # the one that the menu offers
        self.ending: Ending | None = None  # of the round in play, once it is over
        self.best = Best()  # that the round in play has to beat
        self.history = History()  # of the editor's draft
        self._round: Round | None = None
        self._saved = 0  # how many of its moves are stored

    # The current figure, and the player's own.

    def choose(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def save_figure(self, name: str, figure: Figure, replacing: str = "") -> str:
        """It becomes the current figure. Returns its id."""
        self.choose(self._named(figure, name))
        return self.store.library.add(name, figure, replacing)

    def rename_figure(self, own: OwnFigure, name: str) -> None:
        self.store.library.rename(own.id, name)
        puzzle = self._named(own.figure, name)
        if self.puzzle.figure_key == puzzle.figure_key:
            self.choose(puzzle.asking(self.puzzle.goal.squares))

    def _named(self, figure: Figure, name: str) -> Puzzle:
        puzzle = catalogue.recognise(figure, name, own=True)
        for asked in (puzzle, puzzle.asking(squares=True)):
            self.store.records.retitle(asked.key, asked.label)
        return puzzle

    def open_draft(self) -> None:
        """The whole undo history stays, unless another window has had the draft since."""
        if not self.has_draft:
            self.store.owners.claim(DRAFT)
            self.history = self.store.library.history()

    @property
    def has_draft(self) -> bool:
        return self.store.owners.owns(DRAFT)

    def save_draft(self) -> None:
        self.store.library.save_history(self.history)

    # Waiting rounds.

    def waiting(self, mode: Mode, subject: str = "*") -> Round | None:
        """The round that was begun on this subject, or last on any."""
        rounds = self.store.rounds
        stored = (r for slot in rounds.slots(f"{mode.key}:{subject}") for r in rounds.in_slot(slot))
        return next((played for played in stored if played.begun), None)

    def unfinished_daily(self) -> Round | None:
        """One that was begun in the past week, and has no result."""
        days = ((self.today() - timedelta(ago)).isoformat() for ago in range(1, 8))
        open_days = (day for day in days if not self.store.records.daily(day))
        return next(filter(None, (self.waiting(DAILY, day) for day in open_days)), None)

    def at_stake(self, puzzle: Puzzle) -> list[Round]:
        """The rounds on these lines, in any mode or window, that its answer would spoil."""
        live = self._round
        own = (
            [live]
            if live and not self.ending and self.store.owners.owns(live.slot) and live.kept
            else []
        )
        stored = self.store.rounds.on_lines(puzzle, but_slot=own[0].slot if own else "")
        return [
            r
            for r in own + stored
            if r.hunt.puzzle.figure_key == puzzle.figure_key and not r.helped
        ]

    def is_hidden(self, puzzle: Puzzle) -> bool:
        """No studying a figure while its clock stands still."""
        keys = {puzzle.figure_key, puzzle.asking(squares=True).key}
        races = (self.waiting(mode, key) for mode in MODES.values() if mode.timed for key in keys)
        return any(played and played.racing and not played.helped for played in races)

    def rivals(self) -> list[Round]:
        """Paused races and daily puzzles that the round in play would be a free look at."""
        others = self.store.rounds.on_lines(self.round.hunt.puzzle, but_slot=self.round.slot)
        return [r for r in others if (r.racing or r.mode.one_try) and not r.helped]

    def spoil_rivals(self) -> None:
        for played in self.rivals():
            self.store.rounds.mark_seen(played)

    def see_answer(self, puzzle: Puzzle) -> None:
        for played in self.at_stake(puzzle):
            self.store.rounds.mark_seen(played)
        self.check()

    # Starting and leaving.

    def start(self, mode: Mode, puzzle: Puzzle | None = None, sort: str = "") -> Round:
        """Resume the round that is waiting, or else begin one; by default on the current figure."""
        rules = Rules(mode, mode.seconds, 0, self.seed(), self.today().isoformat(), sort)
        return self._open(
            self._fresh(rules.with_option(self.option_of(mode)), puzzle or self.puzzle)
        )

    def option_of(self, mode: Mode) -> int:
        return int(getattr(self.store.settings, mode.option.setting)) if mode.option else 0

    def resume(self, played: Round) -> Round:
        """As it is stored now, or afresh if another window has finished it."""
        return self._open(self._fresh(played.rules, played.hunts[0].puzzle))

    def practise(self, played: Round, hunt: Hunt) -> Round:
        """Go on to what a hunt missed. Practice never displaces another round that is waiting."""
        if played.kept and not played.over:
            return self.resume(played)
        follow_up = practice(hunt)
        waiting = self.waiting(PLAY, follow_up.subject)
        carried_on = waiting and waiting.helped and hunt.found.keys() <= waiting.hunt.found.keys()
        follow_up.kept = waiting is None or bool(carried_on)
        return self._open(follow_up)

    def restart(self, played: Round, option: int | None = None) -> Round:
        """Start again, with another value of its mode's option if one is given."""
        if played is self._round and not played.over:
            if played.mode.one_try:
                self.move(MoveKind.RESTART)
                return played
            if played.kept:
                self.store.rounds.close(played)
            self._round = None
        mode, rules = played.mode, played.rules._replace(seed=self.seed(), version=VERSION, extra=0)
        if mode.option and option is not None:
            self.store.change(**{mode.option.setting: option})
            rules = rules.with_option(option)
        fresh = self._fresh(rules, played.hunt.puzzle)
        fresh.kept = played.kept
        return self._open(fresh)

    def _fresh(self, rules: Rules, puzzle: Puzzle) -> Round:
        mode = rules.mode
        fresh = Round(mode.deal(rules, 0) if mode.deal else puzzle, rules, new_id() * mode.timed)
        if mode.one_try and self.store.records.daily(fresh.subject):
            fresh.apply(Move(MoveKind.SEEN))  # the one try is over
            fresh.given = 1
        return fresh

    def _open(self, fresh: Round) -> Round:
        """The round that is waiting in a fresh one's slot, or else the fresh one."""
        self.leave()
        self._round, self._saved, self.ending = fresh, 0, None
        if fresh.kept:
            self.store.owners.claim(fresh.slot)
            for stored in self.store.rounds.in_slot(fresh.slot):
                if stored.begun:
                    if stored.hunt.figure == fresh.hunt.figure:
                        title = fresh.hunt.puzzle.title  # it may have been renamed
                        stored.hunt.puzzle = replace(stored.hunt.puzzle, title=title)
                    self._round, self._saved = stored, len(stored.moves)
                    break
                self.store.rounds.close(stored)
        played = self._round
        self.best = self.store.records.best(played.mode, played.subject, played.rules.setting)
        self.save()
        return played

    def leave(self, only: Round | None = None) -> None:
        """The round waits if it was begun, or if there is only one try at it."""
        played = self._round
        if played and only in (None, played):
            self.save()
            if played.kept:
                if not (played.begun or played.mode.one_try):
                    self.store.rounds.close(played)
                self.store.owners.release(played.slot)
            self._round = None

    # The round in play.

    @property
    def round(self) -> Round:
        assert self._round
        return self._round

    @property
    def total_shown(self) -> bool:
        return self.round.total_known or self.round.over or self.store.settings.show_total

    def check(self) -> bool:
        """Take in what other windows did. Returns whether the round is still this window's."""
        played = self._round
        if not (played and played.kept) or self.ending:
            return played is not None
        if not played.helped and self.store.rounds.is_seen(played):
            played.apply(Move(MoveKind.SEEN))
            self._saved += 1
        return self.store.owners.owns(played.slot)

    def begin(self) -> None:
        """The first pick starts the clock."""
        self.round.clock.started = True

    def tick(self, seconds: float) -> None:
        played, before = self.round, self.round.clock.elapsed
        played.tick(seconds)
        if played.over or played.clock.elapsed // SAVE_EVERY != before // SAVE_EVERY:
            self.save()

    def add(self, regions: Collection[Region]) -> Outcome | None:
        self.check()
        self.spoil_rivals()
        outcome = self.round.add(regions)
        self.save()
        return outcome

    def move(self, kind: MoveKind, *numbers: int) -> Outcome | None:
        self.check()
        outcome = self.round.move(kind, numbers)
        self.save()
        return outcome

    def move_on(self) -> None:
        """Cut short the showing of a passed challenge's answer."""
        self.round.showing = 0

    @property
    def hint_costs_a_record(self) -> bool:
        return self.total_shown and bool(self.at_stake(self.round.hunt.puzzle))

    def hint(self) -> None:
        """The first one is free if it only gives the total."""
        if self.total_shown:
            self.move(MoveKind.HINT)
            self.see_answer(self.round.hunt.puzzle)
        else:
            self.move(MoveKind.TOTAL)

    def give_up(self) -> Ending:
        """See what is missing. The round is kept, as helped."""
        unaided = not self.round.helped
        self.see_answer(self.round.hunt.puzzle)
        return self._ending(unaided)

    def _ending(self, unaided: bool) -> Ending:
        played, earlier = self.round, self.store.records.tallies(coach.RECENT_RUNS)
        result = result_of(played, self.today().isoformat())
        weakness = (
            coach.weakness(result.tally, earlier) if unaided and played.mode.recorded else None
        )
        return Ending(played, result, self.best, weakness)

    def save(self) -> None:
        played, rounds = self._round, self.store.rounds
        if played is None or self.ending:
            return
        if played.over:
            self.ending = ending = self._ending(unaided=not played.helped)
            if played.kept:
                rounds.close(played, ending.result)
            elif played.mode.recorded:
                self.store.records.add(ending.result)
            self.ending = ending._replace(spoiled=bool(self.at_stake(played.hunt.puzzle)))
            self.see_answer(played.hunt.puzzle)  # the results list every rectangle
        elif played.kept:
            rounds.save(played, played.moves[self._saved :])
            self._saved = len(played.moves)

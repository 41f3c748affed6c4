"""The play scene: turns input into moves, and saves each one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.puzzle import Puzzle
from game.play.result import Best, result_of
from game.play.round import Move, MoveKind, Round, Verdict
from game.play.rules import Mode
from game.scenes.play import captions, hud
from game.scenes.play.view import PlayView
from game.ui import starts
from game.ui.actions import ADJUSTING, DIRECTIONS, Action, Input, Pointer, Press, Scroll, Touch
from game.ui.buttons import Button, toolbar
from game.ui.context import Context
from game.ui.dialog import cancel, confirmation
from game.ui.layout import around
from game.ui.routes import Play, Results, Reveal, Screen
from game.ui.scene import Scene
from game.ui.sound import Cue

FINISH_SECONDS = 1.4
QUIET_SECONDS = 0.6
SAVE_EVERY = 2
_CUES = {Verdict.NEW: Cue.NEW, Verdict.DUPLICATE: Cue.DUPLICATE, Verdict.REFUSED: Cue.WRONG}


class PlayScene(Scene):
    has_board = True

    def __init__(self, context: Context, played: Round) -> None:
        super().__init__(context)
        self.round = played
        self.view = PlayView(context, played)
        self._results: Results | None = None  # set once the round is over
        self._until_results = FINISH_SECONDS
        self._discarded = False

    @property
    def puzzle(self) -> Puzzle:
        return self.round.hunt.puzzle

    @property
    def title(self) -> str:
        return f"{self.puzzle.title}: {len(self.round.hunt.found)} found"

    @property
    def _racing(self) -> bool:
        return self.round.rules.timed and self.round.clock.started and not self.round.over

    @property
    def notice_area(self) -> FRect:
        return self.view.frame.caption.inflate(0, -6)

    @property
    def panels(self) -> tuple[FRect, FRect]:
        return self.view.frame.board, self.view.frame.side

    def layout(self) -> None:
        self.view.lay_out()

    def enter(self) -> None:
        self.view.sync()
        self._finish_if_over()
        self._pause_if_racing()

    def suspend(self) -> None:
        self._save()
        self.view.selector.cancel_drag()
        self._pause_if_racing()

    def _save(self) -> None:
        self._finish_if_over()
        if not (self._results or self._discarded):
            self.context.store.rounds.save(self.round)

    def _apply(self, kind: MoveKind) -> None:
        self.round.apply(Move(kind))
        self._save()
        self.view.sync()

    def _finish_if_over(self) -> None:
        context, played = self.context, self.round
        if self._results or not played.over:
            return
        result = result_of(played, context.world.today().isoformat())
        best = context.store.records.best(result.mode, result.subject, result.setting)
        self._results = Results(played, best)
        context.store.rounds.close(played, result)
        self.view.selector.cancel_drag()
        context.sound(Cue.CLEARED if played.cleared else Cue.TIME_UP)
        if played.cleared and not context.settings.reduced_motion:
            self.view.particles.confetti(self.canvas, self.view.frame.board)

    def buttons(self) -> list[Button]:
        played, context, frame = self.round, self.context, self.view.frame
        if played.rules.mode is Mode.RUSH:
            special = Button("Skip", self._skip, Action.SKIP, enabled=played.can_skip)
        elif played.rules.timed:
            special = Button("Retry", self._retry, Action.RETRY)
        else:
            special = Button("I'm done", self._give_up, Action.DONE)
        main = [
            Button("Add", self._add, Action.ADD, primary=True),
            Button("Clear", self._clear, Action.CLEAR),
            Button("Hint", self._hint, Action.HINT),
            special,
            Button("Solution", self._watch, Action.SOLUTION),
            Button("Pause" if played.rules.timed else "Menu", self._pause, Action.BACK),
        ]
        side = [self.help_button()]
        if not self.view.total_shown:
            side.insert(0, Button("Total?", partial(self._apply, MoveKind.TOTAL), Action.TOTAL))
        elif played.rules.mode is Mode.TIMED and not played.clock.started:
            side.insert(0, Button("Set clock", self._choose_clock))
        buttons = toolbar(context, frame.toolbar, main) + toolbar(context, frame.side_foot, side)
        if self._results:
            for button in buttons:
                button.enabled = False
        return buttons

    def _add(self) -> None:
        played, context, hunt = self.round, self.context, self.round.hunt
        if self.view.refused:
            context.sound(Cue.WRONG)  # the same wrong shape again is one mistake, not two
            return
        last_lesson = not context.settings.taught and captions.has_combined(hunt)
        outcome = played.add(self.view.selector.selected)
        self._save()
        self.view.show_outcome(outcome)
        self.focus.index = None
        context.sound(_CUES[outcome.verdict], played.score.rally // 2 if outcome.points else 0)
        if outcome.points and (last_lesson or not hunt.left):
            context.change(taught=True)

    def _clear(self) -> None:
        self.view.selector.selected = set()
        self.view.forget_outcome()

    def _hint(self) -> None:
        if self.view.total_shown and not self.round.total_known:
            self.round.apply(Move(MoveKind.TOTAL))
        self._apply(MoveKind.HINT)
        self.view.forget_outcome()
        if hinted := self.round.hunt.hinted:
            selector = self.view.selector
            selector.bring_into_view(around(selector.board.view.rect(hinted).topleft, 60, 60))
        self.context.sound(Cue.HINT)

    def _skip(self) -> None:
        self.round.next_figure()
        self._save()
        self.view.forget_outcome()
        self.view.sync()

    def _reveal(self, title: str, label: str, key: Action, then: Callable[[], None]) -> None:
        """Seeing the answer keeps the round, but marks it; so ask first."""

        def proceed() -> None:
            self._apply(MoveKind.REVEAL)
            then()

        if self.round.helped:
            then()
        else:
            text = "Your finds are kept and you can carry on, but the round will set no record."
            yes = Button(label, proceed, key)
            self.show(confirmation(self.context, title, text, yes, "Keep looking"))

    def _watch(self) -> None:
        route = Reveal(self.puzzle, frozenset(self.round.hunt.found))
        self._reveal("Watch the solution?", "Watch it", Action.SOLUTION, self.opener(route))

    def share(self, action: Action) -> None:
        share = partial(super().share, action)
        if action is Action.PRINT and not self.round.over:
            self._reveal("Print, with the answers?", "Print it", action, share)
        else:
            share()

    def _give_up(self) -> None:
        show = partial(self.replace, Results(self.round, Best()))
        self._reveal("See what you missed?", "Show me", Action.DONE, show)

    def _retry(self) -> None:
        starts.retry(self, self.round, self._swap)

    def _choose_clock(self) -> None:
        def start(fresh: Round) -> None:
            self.context.store.rounds.close(self.round)
            self._swap(fresh)

        self.show(starts.clock_dialog(self.context, self.puzzle, start))

    def _swap(self, fresh: Round) -> None:
        self._discarded = True
        self.replace(Play(fresh))

    def _pause_if_racing(self) -> None:
        if self._racing and not self.dialog:
            self._pause()

    def _pause(self) -> None:
        self.view.selector.cancel_drag()
        self._save()
        end = Button("End the round here", partial(self._apply, MoveKind.END))
        choices = [
            cancel("Resume"),
            Button("Start again", self._retry, Action.RETRY),
            *([end] if self._racing else self.share_buttons()),
            Button("Settings", self.opener(Screen.SETTINGS)),
            Button("Leave", self.back),
        ]
        kept = "If you leave, the round will wait for you."
        if not self.context.store.database.saving:
            kept = "The game is not saving."
        elif not self.round.kept:
            kept = "This practice is not kept: another round is waiting on this figure."
        self.ask("Paused", kept, choices)

    def handle(self, event: Input) -> None:
        clicked = isinstance(event, Pointer) and event.touch is Touch.DOWN
        if self._results and (clicked or isinstance(event, Press)):
            # The results wait for a racer's hands to stop, or the next press would leave them.
            self._until_results = max(self._until_results, QUIET_SECONDS)
        super().handle(event)

    def on_action(self, action: Action) -> None:
        selector = self.view.selector
        if action is Action.RETRY:
            self._retry()
        elif self._results:
            return
        elif action in DIRECTIONS:
            selector.move_cursor(DIRECTIONS[action])
            self.view.gallery.pick(None)
        elif action is Action.SELECT:
            before = len(selector.selected)
            selector.toggle_at_cursor()
            self._selection_changed(before)
        elif action in ADJUSTING:
            selector.zoom(ADJUSTING[action])
        elif action is Action.CANCEL and selector.selected:
            self._clear()
        elif action in (Action.CANCEL, Action.PLAY):
            self._pause()
        elif action is Action.SKIP and self.round.rules.mode is Mode.RUSH:
            self.context.notices.tell("A Rush has one skip, and it is used.")
        else:
            self.view.gallery.on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        if self._results:
            return
        selector, on_release = self.view.selector, self.context.settings.add_on_release
        before = len(selector.selected)
        if selector.band is None:
            self.view.gallery.on_pointer(event)
        if event.touch is Touch.SECOND_DOWN:
            if selector.dragged:
                selector.selected |= selector.dragged
                self._selection_changed(before)
            selector.cancel_drag()
            self._add()
        elif gesture := selector.on_pointer(event, replacing=on_release):
            self._selection_changed(before)
            if gesture is Touch.UP and on_release:
                self._add()

    def on_scroll(self, event: Scroll) -> None:
        if self.view.frame.board.collidepoint(event.at):
            self.view.selector.zoom(1 if event.notches < 0 else -1, event.at)
        self.view.gallery.on_scroll(event)

    def _selection_changed(self, before: int) -> None:
        view = self.view
        self.round.clock.started = True
        view.gallery.pick(None)
        if view.feedback and not view.feedback.outcome.points:
            view.forget_outcome()
        self.context.sound(Cue.UNPICK if len(view.selector.selected) < before else Cue.PICK)

    def pass_time(self, seconds: float) -> bool:
        played, clock = self.round, self.round.clock
        timed = played.rules.timed
        if self.dialog or not clock.started or played.over or not (timed or self.context.focused):
            return False
        shown, elapsed = clock.shown, clock.elapsed
        played.tick(seconds)
        if played.over or clock.elapsed // SAVE_EVERY != elapsed // SAVE_EVERY:
            self._save()
        if not timed:
            return False
        urgent = self._racing and hud.in_final_seconds(played)
        if urgent and clock.shown != shown:
            self.context.sound(Cue.TICK)
        return clock.shown != shown or (urgent and not self.context.settings.reduced_motion)

    def animate(self, seconds: float) -> bool:
        if self._results:
            self._until_results -= seconds
            if self._until_results <= 0:
                self.replace(self._results)
        return self.view.animate(seconds)

    def draw(self) -> None:
        # No studying the figure while the clock stands still.
        self.view.draw(figure_hidden=self._racing and self.dialog is not None)

    def draw_over(self) -> None:
        self.view.particles.draw(self.canvas)

"""The round scene: turns input into moves for the session."""

from functools import partial

from pygame import FRect

from game.kit.draw.layout import around
from game.kit.io.actions import ADJUSTING, DIRECTIONS, Action, Input, Pointer, Press, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.dialog import cancel, confirmation
from game.play.puzzle import Puzzle
from game.play.round import MoveKind, Verdict
from game.play.wording import counted
from game.scenes.round import captions, hud
from game.scenes.round.view import RoundView
from game.shell.context import Context
from game.shell.questions import ask_for_clock, before_answer, watch
from game.shell.routes import Screen, Solution
from game.shell.scene import Scene
from game.shell.sharing import share_buttons

FINISH_SECONDS = 1.4
QUIET_SECONDS = 0.6
_CUES = {Verdict.NEW: Cue.NEW, Verdict.DUPLICATE: Cue.DUPLICATE, Verdict.REFUSED: Cue.WRONG}


class RoundScene(Scene):
    has_board = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.round = self.session.round
        self.view = RoundView(context, self.round)
        self._until_results: float | None = None  # set once the round is over

    @property
    def puzzle(self) -> Puzzle:
        return self.round.hunt.puzzle

    @property
    def title(self) -> str:
        return f"{self.puzzle.title}: {len(self.round.hunt.found)} found"

    @property
    def notice_area(self) -> FRect:
        return self.view.frame.caption.inflate(0, -6)

    def layout(self) -> None:
        self.view.lay_out()

    def enter(self) -> None:
        self.view.sync()
        self._pause_if_racing()

    def suspend(self) -> None:
        self.session.save()
        self.view.selector.cancel_drag()
        self._pause_if_racing()

    def close(self) -> None:
        self.session.leave(self.round)

    def _move(self, kind: MoveKind) -> None:
        self.session.move(kind)
        self.view.sync()

    def _finish(self) -> None:
        self._until_results = FINISH_SECONDS
        self.view.selector.cancel_drag()
        self.context.sound(Cue.CLEARED if self.round.cleared else Cue.TIME_UP)
        if self.round.cleared and not self.context.settings.reduced_motion:
            self.view.particles.confetti(self.canvas, self.view.frame.board)

    def buttons(self) -> list[Button]:
        played, context, frame = self.round, self.context, self.view.frame
        if played.mode.endless:
            special = Button("Skip", self._skip, Action.SKIP, enabled=played.can_skip)
        elif played.mode.timed:
            special = Button("Retry", self._retry, Action.RETRY)
        else:
            special = Button("I'm done", self._give_up, Action.DONE)
        main = [
            Button("Add", self._add, Action.ADD, primary=True),
            Button("Clear", self._clear, Action.CLEAR),
            Button("Hint", self._hint, Action.HINT),
            special,
            Button("Solution", self._watch, Action.SOLUTION),
            Button("Pause" if played.mode.timed else "Menu", self._pause, Action.BACK),
        ]
        side = [self.help_button()]
        if not self.session.total_shown:
            side.insert(0, Button("Total?", partial(self._move, MoveKind.TOTAL), Action.TOTAL))
        elif played.mode.seconds is None and not played.clock.started:
            side.insert(0, Button("Set clock", self._choose_clock))
        buttons = toolbar(context, frame.toolbar, main) + toolbar(context, frame.side_foot, side)
        if played.over:
            for button in buttons:
                button.enabled = False
        return buttons

    def _add(self) -> None:
        played, context, hunt = self.round, self.context, self.round.hunt
        last_lesson = not context.settings.taught and captions.has_combined(hunt)
        outcome = self.session.add(self.view.selector.selected)
        self.view.show_outcome(outcome)
        self.focus.index = None
        context.sound(_CUES[outcome.verdict], played.score.rally // 2 if outcome.points else 0)
        if outcome.points and (last_lesson or not hunt.left):
            context.change(taught=True)

    def _clear(self) -> None:
        self.view.selector.selected = set()
        self.view.forget_outcome()

    def _hint(self) -> None:
        self.session.hint()
        self.view.sync()
        self.view.forget_outcome()
        if hinted := self.round.hunt.hinted:
            selector = self.view.selector
            selector.bring_into_view(around(selector.board.view.rect(hinted).topleft, 60, 60))
        self.context.sound(Cue.HINT)

    def _skip(self) -> None:
        self.session.skip()
        self.view.forget_outcome()
        self.view.sync()

    def _watch(self) -> None:
        watch(self, Solution(self.puzzle, frozenset(self.round.hunt.found)))

    def _give_up(self) -> None:
        yes = Button("Show me", lambda: self.replace(self.session.give_up()), Action.DONE)
        before_answer(self, self.puzzle, "See what you missed?", yes)

    def _restart(self, seconds: int | None = None) -> None:
        if self.session.restart(self.round, seconds) is self.round:
            self._clear()
            self.view.sync()
        else:
            self.replace(Screen.ROUND)

    def _retry(self) -> None:
        """It asks first if that would throw finds away."""
        if self.round.over or not self.round.found:
            self._restart()
            return
        text = (
            f"You have found {counted(self.round.found, 'rectangle')}. Starting again clears them."
        )
        yes = Button("Start again", self._restart, Action.RETRY)
        self.show(confirmation(self.context, "Start again?", text, yes, "Keep this round"))

    def _choose_clock(self) -> None:
        ask_for_clock(self, self.puzzle, self._restart)

    def _pause_if_racing(self) -> None:
        if self.round.racing and not self.dialog:
            self._pause()

    def _pause(self) -> None:
        self.view.selector.cancel_drag()
        self.session.save()
        end = Button("End the round here", partial(self._move, MoveKind.END))
        choices = [
            cancel("Resume"),
            Button("Start again", self._retry, Action.RETRY),
            *([end] if self.round.racing else share_buttons(self, self.puzzle)),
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
        if self._until_results and (clicked or isinstance(event, Press)):
            # The results wait for a racer's hands to stop, or the next press would leave them.
            self._until_results = max(self._until_results, QUIET_SECONDS)
        super().handle(event)

    def on_action(self, action: Action) -> None:
        selector = self.view.selector
        if action is Action.RETRY:
            self._retry()
        elif self.round.over:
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
        elif action in (Action.CANCEL, Action.RUN):
            self._pause()
        elif action is Action.SKIP and self.round.mode.endless:
            self.context.notices.tell("A Rush has one skip, and it is used.")
        else:
            self.view.gallery.on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        if self.round.over:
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
        self.session.begin()
        view.gallery.pick(None)
        if view.feedback and not view.feedback.outcome.points:
            view.forget_outcome()
        self.context.sound(Cue.UNPICK if len(view.selector.selected) < before else Cue.PICK)

    def pass_time(self, seconds: float) -> bool:
        played, clock = self.round, self.round.clock
        if not self.session.check():
            self.context.notices.warn("That round is now open in another window.")
            self.back()
            return True
        timed, shown = played.mode.timed, clock.shown
        if not self.dialog and (timed or self.context.focused):
            self.session.tick(seconds)
        if self.dialog or not timed:
            return False
        urgent = self.round.racing and hud.in_final_seconds(played)
        if urgent and clock.shown != shown:
            self.context.sound(Cue.TICK)
        return clock.shown != shown or (urgent and not self.context.settings.reduced_motion)

    def animate(self, seconds: float) -> bool:
        if self.session.ending and not self.request:
            if self._until_results is None:
                self._finish()
                return True
            self._until_results -= seconds
            if self._until_results <= 0:
                self.replace(self.session.ending)
        return self.view.animate(seconds)

    def draw(self) -> None:
        # No studying the figure while the clock stands still.
        self.view.draw(figure_hidden=self.round.racing and self.dialog is not None)

    def draw_over(self) -> None:
        self.view.particles.draw(self.canvas)

"""The round screen. It passes time and pauses; a presenter shows the part that is in play."""

from pygame import FRect

from game.kit.io.actions import Action, Input, Pointer, Press, Scroll, Touch
from game.kit.widgets.buttons import Button
from game.play.clock import Attention
from game.play.puzzle import Puzzle
from game.scenes.round.pausing import Pausing
from game.scenes.round.presenters.choice import presenter_for
from game.scenes.round.stage import Stage
from game.shell.context import Context
from game.shell.routes import Way
from game.shell.scene import Scene


class RoundScene(Scene):
    has_board = True
    way = Way.PLAY

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert self.session.lobby.sitting
        self.sitting = self.session.lobby.sitting
        self.round = self.sitting.round
        self.stage = Stage(self, self.sitting, self._pause)
        self.presenter = presenter_for(self.stage, self.round.part_in_view)
        self.topic = self.presenter.topic
        self.seconds_to_take_in = self.presenter.seconds_to_take_in
        self._pausing = Pausing(self, self.sitting)
        self._until_results: float | None = None  # seconds, once the round is over

    @property
    def puzzle(self) -> Puzzle:
        return self.presenter.puzzle

    @property
    def turn(self) -> object:
        return self.presenter.turn

    @property
    def takes_digits(self) -> bool:
        return super().takes_digits if self.dialog else self.presenter.takes_digits

    @property
    def title(self) -> str:
        return self.presenter.title

    @property
    def notice_area(self) -> FRect:
        return self.presenter.notice_area

    @property
    def stands_alone(self) -> bool:
        return self.round.racing

    def layout(self) -> None:
        self.stage.effects.clear()
        self.presenter.lay_out()

    def enter(self) -> None:
        self.presenter.refresh()
        self.suspend()

    def suspend(self) -> None:
        self.sitting.save()
        self.presenter.cancel_gesture()
        if self.round.time_presses and not self.dialog:
            self._pause()

    def close(self) -> None:
        if self.session.lobby.sitting is self.sitting:
            self.session.lobby.leave()

    def _pause(self) -> None:
        if not self.presenter.cancel_gesture():
            self._pausing.pause(self.presenter.pause_choices())

    def buttons(self) -> list[Button]:
        buttons = self.presenter.buttons()
        for button in buttons:
            waits = self.round.lingering and button.key is not Action.BACK
            if self.round.over or waits:
                button.enabled = False
        return buttons

    def handle(self, event: Input) -> None:
        if self.dialog:
            super().handle(event)
        elif self.round.lingering and self._asks_to_move_on(event):
            self.round.stop_lingering()
        elif not (isinstance(event, Press) and self.presenter.on_press(event)):
            super().handle(event)
        self._follow_round()

    def _asks_to_move_on(self, event: Input) -> bool:
        if isinstance(event, Pointer) and event.touch is Touch.DOWN:
            return not any(b.enabled and b.rect.collidepoint(event.at) for b in self.buttons())
        return isinstance(event, Press) and event.action in (Action.SELECT, Action.ADD)

    def _follow_round(self) -> bool:
        """Take up the part that is now in view. Returns whether it is another."""
        if self.presenter.part is self.round.part_in_view:
            return False
        self.stage.effects.clear_words()  # they would cover the new figure
        self.presenter = presenter_for(self.stage, self.round.part_in_view)
        self.presenter.refresh()
        self.presenter.arrive()
        return True

    def on_action(self, action: Action) -> None:
        if action is Action.RETRY:
            self._pausing.retry()
        elif self.round.over or self.presenter.on_action(action):
            return
        elif action in (Action.BACK, Action.CANCEL, Action.RUN):
            self._pause()

    def on_pointer(self, event: Pointer) -> None:
        self.presenter.on_pointer(event)

    def on_scroll(self, event: Scroll) -> None:
        self.presenter.on_scroll(event)

    @property
    def _attention(self) -> Attention:
        if self.dialog:
            return Attention.PAUSED
        return Attention.ON_THE_BOARD if self.context.focused else Attention.IN_ANOTHER_WINDOW

    def pass_time(self, seconds: float) -> bool:
        if self.sitting.taken_over:
            self.context.notices.warn("That round is now open in another window.")
            self.back()
            return True
        moves = len(self.round.moves)
        self.sitting.pass_time(seconds, self._attention)
        moved = len(self.round.moves) > moves
        if moved:
            self.presenter.refresh()
        changes = [moved, self._follow_round(), self.presenter.time_passed()]
        return any(changes)

    def animate(self, seconds: float) -> bool:
        changes = [
            self._lead_to_results(seconds),
            self.stage.animate(seconds),
            self.presenter.animate(seconds),
        ]
        return any(changes)

    def _lead_to_results(self, seconds: float) -> bool:
        """Returns whether the ending has just begun."""
        ending = self.sitting.ending
        if ending is None or self.request:
            return False
        if self._until_results is None:
            self.presenter.cancel_gesture()
            self._until_results = self.presenter.play_ending()
            return True
        self._until_results -= seconds
        if self._until_results <= 0:
            if ending.has_anything_to_tell:
                self.replace(ending)
            else:
                self.back()
        return False

    def draw(self) -> None:
        self.presenter.draw(hidden=self.dialog is not None and self.round.time_presses)

    def draw_over(self) -> None:
        if not self.dialog:
            self.stage.effects.draw(self.canvas)

"""What the screen of every game inherits: the round's time, its pause, and the way to its end."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Generic

from game.kit.draw.effects import Effects
from game.kit.io.actions import Action, Input, Press
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import Dialog, cancel, confirmation
from game.play.clock import Attention
from game.play.ending import Ending
from game.play.moves import Move, MoveKind, Outcome
from game.play.puzzle import Puzzle
from game.play.round import RoundT
from game.session.sitting import Sitting
from game.shell.context import Context
from game.shell.routes import Route, Screen, Way
from game.shell.scene import Scene


class RoundScene(Scene, ABC, Generic[RoundT]):
    has_board = True
    way = Way.PLAY

    def __init__(self, context: Context, sitting: Sitting[RoundT]) -> None:
        super().__init__(context)
        self.sitting = sitting
        self.round = sitting.round
        self.effects = Effects(lambda: context.motion)
        self._until_results: float | None = None  # seconds, once the round is over

    # What each game's screen provides.

    @abstractmethod
    def own_buttons(self) -> list[Button]: ...

    @abstractmethod
    def cancel_gesture(self) -> bool:
        """Drop a drag, or a wait for a second press. Returns whether there was a drag."""

    @abstractmethod
    def play_ending(self) -> float:
        """Mark the end of the round. Returns the seconds to wait before its results."""

    @abstractmethod
    def results(self, ending: Ending[RoundT]) -> Route | None:
        """None goes back to the screen beneath."""

    def pause_choices(self) -> list[Button]:
        """What the pause dialog offers after Resume."""
        return [Button("Start again", self._ask_to_restart, Action.RETRY)]

    @property
    def is_spent(self) -> bool:
        """Whether it only waits for the results, and takes no input."""
        return self.round.over

    def time_passed(self) -> bool:
        """The round may have moved on by itself. Returns whether the picture changes."""
        return False

    # Play.

    @property
    def puzzle(self) -> Puzzle:
        return self.round.latest_puzzle

    def play(self, move: Move) -> Outcome | None:
        outcome = self.sitting.play(move)
        if outcome:
            self.focus.index = None
        return outcome

    def buttons(self) -> list[Button]:
        buttons = self.own_buttons()
        if self.is_spent:
            for button in buttons:
                button.enabled = False
        return buttons

    def handle(self, event: Input) -> None:
        is_retry = isinstance(event, Press) and event.action is Action.RETRY
        if self.dialog or is_retry or not self.is_spent:
            super().handle(event)

    def on_action(self, action: Action) -> None:
        if action is Action.RETRY:
            self._ask_to_restart()
        elif action in (Action.BACK, Action.CANCEL, Action.RUN):
            self.pause()

    def draw_over(self) -> None:
        if not self.dialog:
            self.effects.draw(self.canvas)

    # Pausing.

    @property
    def stands_alone(self) -> bool:
        return self.round.racing

    @property
    def hidden(self) -> bool:
        """Whether nothing of the figure may show."""
        return self.dialog is not None and self.round.time_presses

    def enter(self) -> None:
        self.sitting.notice_help()
        self.suspend()

    def suspend(self) -> None:
        self.sitting.save()
        self.cancel_gesture()
        if self.round.time_presses and not self.dialog:
            self.pause()

    def show(self, dialog: Dialog) -> None:
        self.cancel_gesture()
        super().show(dialog)

    def close(self) -> None:
        if self.session.lobby.sitting is self.sitting:
            self.session.lobby.leave()

    def pause_button(self, label: str = "Pause") -> Button:
        return Button(label, self.pause, Action.BACK)

    def pause(self) -> None:
        if self.cancel_gesture():
            return
        self.sitting.save()
        choices = [cancel("Resume"), *self.pause_choices()]
        if self.round.racing:  # which nothing else opens over
            choices.append(Button("End the round here", partial(self.play, Move(MoveKind.END))))
        else:
            choices += [self.help_button(), Button("Settings", self.opener(Screen.SETTINGS))]
        self.ask("Paused", self._what_leaving_does(), [*choices, Button("Leave", self.back)])

    def _what_leaving_does(self) -> str:
        if not self.round.kept:
            return "This practice is not kept if you leave."
        if not self.context.store.database.saving:
            return "The game is not saving."
        return self.round.what_leaving_does

    def _ask_to_restart(self) -> None:
        """It asks only if that would throw anything away."""
        if self.round.over or not self.round.has_progress:
            self._restart()
            return
        text = "Starting again clears what you have done so far."
        yes = Button("Start again", self._restart, Action.RETRY)
        self.show(confirmation(self.context, "Start again?", text, yes, "Keep this round"))

    def _restart(self) -> None:
        self.replace(self.session.lobby.restart(self.round))

    # Time.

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
        return self.time_passed() or len(self.round.moves) > moves

    def animate(self, seconds: float) -> bool:
        changes = [self._lead_to_results(seconds), self.effects.update(seconds)]
        return any(changes)

    def _lead_to_results(self, seconds: float) -> bool:
        """Returns whether the ending has just begun."""
        ending = self.sitting.ending
        if ending is None or self.request:
            return False
        if self._until_results is None:
            self.cancel_gesture()
            self._until_results = self.play_ending()
            return True
        self._until_results -= seconds
        if self._until_results <= 0:
            self.replace(self.results(ending))
        return False

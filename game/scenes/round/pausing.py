"""The pause dialog, and starting again."""

from functools import partial

from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel, confirmation
from game.play.modes import Keeping
from game.play.moves import Move, MoveKind
from game.session.sitting import Sitting
from game.shell.routes import Screen
from game.shell.scene import Scene


class Pausing:
    def __init__(self, scene: Scene, sitting: Sitting) -> None:
        self._scene = scene
        self._sitting = sitting
        self._round = sitting.round

    def pause(self, own_choices: list[Button]) -> None:
        scene = self._scene
        self._sitting.save()
        choices = [cancel("Resume"), Button("Start again", self.retry, Action.RETRY), *own_choices]
        if self._round.racing:  # which nothing else opens over
            end = partial(self._sitting.play, Move(MoveKind.END))
            choices.append(Button("End the round here", end))
        else:
            choices += [scene.help_button(), Button("Settings", scene.opener(Screen.SETTINGS))]
        scene.ask("Paused", self._what_leaving_does(), [*choices, Button("Leave", scene.back)])

    def _what_leaving_does(self) -> str:
        played = self._round
        if not played.kept:
            return "This practice is not kept if you leave."
        if not self._scene.context.store.database.saving:
            return "The game is not saving."
        if played.mode.keeping is Keeping.WINS:
            return "If you leave, the match will wait at the start of this point."
        if played.resumed and played.is_race:
            return "This race was left part way. It keeps its finds and time, but sets no best."
        if played.can_set_best and played.begun:
            return "If you leave, the round will wait for you, but a best needs one sitting."
        return "If you leave, the round will wait for you."

    def retry(self) -> None:
        """It asks first if that would throw anything away."""
        played, scene = self._round, self._scene
        if played.over or not played.has_progress:
            self._restart()
            return
        text = "Starting again clears what you have done so far."
        yes = Button("Start again", self._restart, Action.RETRY)
        scene.show(confirmation(scene.context, "Start again?", text, yes, "Keep this round"))

    def _restart(self) -> None:
        if self._scene.session.lobby.restart(self._round) is not self._round:
            self._scene.replace(Screen.ROUND)

"""The ways out of a round, each with the question that guards it."""

from collections.abc import Callable
from functools import partial

from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel, confirmation
from game.play.round import MoveKind, Round
from game.play.wording import spell_time
from game.shell.questions import before_answer, watch
from game.shell.routes import Screen, Solution
from game.shell.scene import Scene


class Pausing:
    def __init__(self, scene: Scene, played: Round, on_emptied: Callable[[], None]) -> None:
        self._scene = scene
        self._session = scene.session
        self._round = played
        self._on_emptied = on_emptied

    def pause(self) -> None:
        scene, played = self._scene, self._round
        self._session.save()
        choices = [cancel("Resume"), Button("Start again", self.retry, Action.RETRY)]
        if played.racing:
            choices.append(Button("End the round here", partial(self._session.move, MoveKind.END)))
        elif not (played.mode.timed or played.mode.quick):
            choices.append(Button("Watch the solution", self.watch, Action.SOLUTION))
        choices += [scene.help_button(), Button("Settings", scene.opener(Screen.SETTINGS))]
        kept = "If you leave, the round will wait for you."
        if not played.kept:
            kept = "This practice is not kept if you leave."
        elif not scene.context.store.database.saving:
            kept = "The game is not saving."
        scene.ask("Paused", kept, [*choices, Button("Leave", scene.back)])

    def ask_about_rivals(self) -> None:
        if (rivals := self._session.rivals()) and not self._scene.dialog:
            text = (
                f"Your round of {rivals[0].mode.label} is waiting on this figure."
                " It would set no record."
            )
            choices = [
                Button("Play anyway", self._session.spoil_rivals),
                self._scene.back_button("Not now"),
            ]
            self._scene.ask("Look at this figure?", text, choices, focus=1)

    def watch(self) -> None:
        hunt = self._round.hunt
        watch(self._scene, Solution(hunt.puzzle, frozenset(hunt.found)))

    def give_up(self) -> None:
        yes = Button("Show me", lambda: self._scene.replace(self._session.give_up()), Action.DONE)
        before_answer(self._scene, [self._round.hunt.puzzle], "See what you missed?", yes)

    def retry(self) -> None:
        """It asks first if that would throw finds away."""
        played, scene = self._round, self._scene
        if played.over or not played.trace:
            self._restart()
            return
        text = "Starting again clears what you have found."
        yes = Button("Start again", self._restart, Action.RETRY)
        scene.show(confirmation(scene.context, "Start again?", text, yes, "Keep this round"))

    def _restart(self, option: int | None = None) -> None:
        if self._session.restart(self._round, option) is self._round:
            self._on_emptied()
        else:
            self._scene.replace(Screen.ROUND)

    def choose_option(self) -> None:
        played, option = self._round, self._round.mode.option
        assert option

        def best(value: int) -> str:
            points, time, _ = self._session.store.records.best(played.mode, played.subject, value)
            if not value and time is not None:
                return f"Best {spell_time(time)}"
            return f"Best {points:,}" if points else ""

        choices = [
            Button(option.name(v), partial(self._restart, v), note=best(v)) for v in option.values
        ]
        focus = option.values.index(self._session.option_of(played.mode))
        self._scene.ask(option.label, "Each has its own best.", [*choices, cancel()], focus)

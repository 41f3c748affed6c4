"""A whole figure against the clock."""

from functools import partial

from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.dialog import cancel
from game.play.modes import CLOCKS
from game.play.wording import clock_name
from game.scenes.round.presenters.figure import FigurePresenter
from game.shell.routes import Screen


class RacePresenter(FigurePresenter):
    @property
    def heading(self) -> tuple[str, str]:
        clock = clock_name(self.round.rules.seconds)
        return self.part.puzzle.label, f"{self.round.mode.label} · {clock}"

    @property
    def names_rectangles(self) -> bool:
        """Nobody has time to read a name."""
        return False

    def buttons(self) -> list[Button]:
        right = [self.hint_button(), self.pause_button()]
        if not self.round.clock.started:
            right.insert(0, Button("Set clock", self._choose_clock))
        return split_toolbar(self.context, self.frame.toolbar, self.picking_buttons(), right)

    def _choose_clock(self) -> None:
        played, choices = self.round, []
        for seconds in CLOCKS:
            best = self.context.store.records.best(played.mode, played.subject, seconds)
            note = f"Best {best.spelled(seconds)}" if best.spelled(seconds) else ""
            choices.append(
                Button(clock_name(seconds), partial(self._set_clock, seconds), note=note)
            )
        focus = CLOCKS.index(self.context.settings.clock)
        self.stage.scene.ask("Set clock", "Each has its own best.", [*choices, cancel()], focus)

    def _set_clock(self, seconds: int) -> None:
        self.context.session.lobby.restart(self.round, seconds)
        self.stage.scene.replace(Screen.ROUND)

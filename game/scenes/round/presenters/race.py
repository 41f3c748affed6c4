"""A whole figure against the clock."""

from functools import partial

from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.dialog import cancel
from game.play.medals import medal_for_any_clear, medal_to_aim_at, seconds_for
from game.play.modes import CLOCKS
from game.play.wording import clock_name, spell_time
from game.scenes.round.presenters.figure import FigurePresenter
from game.shell.routes import Screen


class RacePresenter(FigurePresenter):
    @property
    def heading(self) -> tuple[str, str]:
        """The subtitle has the next medal to win, or the best that is still in reach."""
        total, limit = self.part.total, self.round.rules.seconds
        aim = medal_to_aim_at(self.stage.sitting.best.medal, self.round.clock.taken, limit, total)
        if aim <= medal_for_any_clear(limit, total):
            return self.part.puzzle.label, f"{aim.label} for them all"
        return self.part.puzzle.label, f"{aim.label} within {spell_time(seconds_for(aim, total))}"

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
        focus = CLOCKS.index(played.rules.seconds)
        self.stage.scene.ask("Set clock", "Each has its own best.", [*choices, cancel()], focus)

    def _set_clock(self, seconds: int) -> None:
        self.context.session.lobby.restart(self.round, seconds)
        self.stage.scene.replace(Screen.ROUND)

"""A whole figure against the clock."""

from functools import partial

from pygame import FRect

from game.kit.draw import layout
from game.kit.draw.fonts import Weight
from game.kit.io.actions import Action, Pointer, Press, Scroll
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.dialog import cancel
from game.kit.widgets.panels import draw_hidden
from game.play.ending import Ending
from game.play.moves import Move, Outcome
from game.play.race.game import Race
from game.play.race.par import CLOCKS
from game.play.wording import clock_name, counted
from game.scenes.race.results import results_of
from game.session.sitting import Sitting
from game.shell.context import Context
from game.shell.round import captions
from game.shell.round.effects import FINISH_SECONDS, play_cleared, play_stopped
from game.shell.round.figure_board import FigureBoard
from game.shell.round.plate import Plate
from game.shell.round.scene import RoundScene
from game.shell.routes import Results


class RaceScene(RoundScene[Race]):
    def __init__(self, context: Context, sitting: Sitting[Race]) -> None:
        super().__init__(context, sitting)
        self.frame = layout.frame(self.canvas.rect)
        self.figure = FigureBoard(self, self.frame)
        self.plate = Plate(context, self.round, partial(context.sound, Cue.TICK))

    @property
    def title(self) -> str:
        return self.figure.title

    @property
    def notice_area(self) -> FRect:
        return self.frame.caption.inflate(0, -6)

    def layout(self) -> None:
        self.effects.clear()
        self.frame = frame = layout.frame(self.canvas.rect)
        self.figure.lay_out(frame, frame.side_body.union(frame.side_foot))

    def play(self, move: Move) -> Outcome | None:
        if outcome := super().play(move):
            self.plate.note(outcome)
        return outcome

    def play_ending(self) -> float:
        if self.round.cleared:
            play_cleared(self.context, self.effects, self.frame.board)
        else:
            play_stopped(self.context, self.effects, self.frame.board, self.round.clock.expired)
        return FINISH_SECONDS

    def results(self, ending: Ending[Race]) -> Results:
        return results_of(ending)

    # Input.

    def own_buttons(self) -> list[Button]:
        right = [Button("Hint", self.figure.hint, Action.HINT), self.pause_button()]
        if not self.round.clock.started:
            right.insert(0, Button("Set clock", self._choose_clock))
        return split_toolbar(self.context, self.frame.toolbar, self.figure.hunting.buttons(), right)

    def _choose_clock(self) -> None:
        race, choices = self.round, []
        for seconds in CLOCKS:
            best = self.context.store.records.best(race.mode, race.subject, seconds)
            note = f"Best {best.spelled(seconds)}" if best.spelled(seconds) else ""
            choose = partial(self._set_clock, seconds)
            choices.append(Button(clock_name(seconds), choose, note=note))
        focus = CLOCKS.index(race.setting)
        self.ask("Set clock", "Each has its own best.", [*choices, cancel()], focus)

    def _set_clock(self, seconds: int) -> None:
        fresh = Race(self.round.mode, self.puzzle, seconds)
        self.replace(self.session.lobby.restart(self.round, fresh))

    def cancel_gesture(self) -> bool:
        return self.figure.cancel_gesture()

    def on_press(self, press: Press) -> None:
        if not self.figure.on_press(press):
            super().on_press(press)

    def on_pointer(self, event: Pointer) -> None:
        self.figure.on_pointer(event)

    def on_scroll(self, event: Scroll) -> None:
        self.figure.on_scroll(event)

    # Time and drawing.

    def time_passed(self) -> bool:
        return not self.dialog and self.plate.time_passed()

    def animate(self, seconds: float) -> bool:
        changes = [
            super().animate(seconds),
            self.plate.animate(seconds),
            self.figure.hunting.animate(seconds),
        ]
        return any(changes)

    def draw(self) -> None:
        canvas, frame = self.canvas, self.frame
        aim = self.round.aim(self.sitting.best.medal)
        self._draw_standing(self.plate.draw(frame.header, self.puzzle.label, aim))
        if self.hidden:
            draw_hidden(canvas, frame)
            return
        self.figure.draw(frame)
        if self.round.nearly_out:
            canvas.border(frame.board, canvas.theme.warning, 16, 4)
        captions.draw(canvas, frame.caption, self.figure.captions() + self.plate.captions())

    def _draw_standing(self, line: FRect) -> None:
        """Against the best run."""
        canvas, theme, lead = self.canvas, self.canvas.theme, self.round.lead(self.sitting.best)
        if self.sitting.past_best:
            canvas.text("New best!", line, 22, theme.path, Weight.BLACK, "right")
        elif lead is None:
            return
        elif lead > 0:
            words = f"↑ {counted(lead, 'find')} ahead of your best"
            canvas.text(words, line, 16, theme.path, align="right")
        elif lead < 0:
            words = f"↓ {counted(-lead, 'find')} behind your best"
            canvas.text(words, line, 16, theme.warning, align="right")
        else:
            canvas.text("Level with your best", line, 16, theme.quiet, align="right")

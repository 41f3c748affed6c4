"""One challenge after another: a Rush, or with no stakes a drill or a second try."""

from functools import partial

from pygame import FRect

from game.kit.draw import layout
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_top
from game.kit.io.actions import Action, Input, Pointer, Press, Scroll, Touch
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.number_entry import NumberEntry
from game.kit.widgets.panels import draw_heading, draw_hidden
from game.play.ending import Ending
from game.play.moves import Move, Outcome
from game.play.puzzle import Puzzle
from game.play.rush.course import RUN_NUMBERS
from game.play.rush.game import Rush
from game.play.rush.series import ANSWER_SECONDS, Series
from game.scenes.rush import side
from game.scenes.rush.challenge_board import ChallengeBoard
from game.scenes.rush.results import results_of
from game.scenes.rush.stakes import Stakes
from game.session.sitting import Sitting
from game.shell.context import Context
from game.shell.round import captions
from game.shell.round.effects import FINISH_SECONDS, play_cleared, play_stopped
from game.shell.round.scene import RoundScene
from game.shell.routes import Results, Topic

PROMPT_HEIGHT, CAPTION_HEIGHT = 50, 40


class RushScene(RoundScene[Series]):
    topic = Topic.CHALLENGE

    def __init__(self, context: Context, sitting: Sitting[Series]) -> None:
        super().__init__(context, sitting)
        self._measure()
        self.view = ChallengeBoard(self, self.round.in_view, self.frame)
        self.stakes = Stakes(context, self.round) if isinstance(self.round, Rush) else None

    @property
    def title(self) -> str:
        return self.view.title

    @property
    def puzzle(self) -> Puzzle:
        return self.view.challenge.puzzle

    @property
    def notice_area(self) -> FRect:
        return self.frame.caption.inflate(0, -6)

    @property
    def turn(self) -> object:
        return self.view, self.view.challenge.done

    @property
    def takes_digits(self) -> bool:
        return super().takes_digits or self.view.challenge.asks_for_a_number

    def _measure(self) -> None:
        self.frame = layout.frame(self.canvas.rect, CAPTION_HEIGHT)
        self._prompt = cut_top(self.frame.board, PROMPT_HEIGHT).move(0, -4)

    def layout(self) -> None:
        self.effects.clear()
        self._measure()
        self.view.lay_out(self.frame)

    def _follow_round(self) -> bool:
        """Take up the challenge that is now in view. Returns whether it is another."""
        if self.view.challenge is self.round.in_view:
            return False
        self.effects.clear_words()  # they would cover the new figure
        self.view = ChallengeBoard(self, self.round.in_view, self.frame)
        if self.stakes:
            self.stakes.follow_level()
        return True

    def play(self, move: Move) -> Outcome | None:
        outcome = super().play(move)
        if outcome and self.stakes:
            self.stakes.plate.note(outcome)
        return outcome

    def play_ending(self) -> float:
        series, board = self.round, self.frame.board
        if series.solved == series.length:
            play_cleared(self.context, self.effects, board)
        else:
            time_is_up = series.on_the_clock and not series.ended_early
            play_stopped(self.context, self.effects, board, time_is_up)
        return FINISH_SECONDS + (ANSWER_SECONDS / 2 if self.view.challenge.failed else 0)

    def results(self, ending: Ending[Series]) -> Results | None:
        """A lone challenge has told all on the board."""
        return None if self.round.length == 1 else results_of(ending)

    # Input.

    def own_buttons(self) -> list[Button]:
        left = [] if self.view.challenge.asks_for_a_number else self.view.hunting.buttons()
        give_up = Button("Pass", self.view.give_up, Action.SKIP)
        for button in (*left, give_up):
            button.enabled = not self.round.lingering
        right = [give_up, self.pause_button("Pause" if self.stakes else "Menu")]
        if self.stakes and not self.round.clock.started:
            right.insert(0, Button("Type a run", partial(self._ask_for_a_run, self.stakes.rush)))
        toolbar = split_toolbar(self.context, self.frame.toolbar, left, right)
        return self.view.number_buttons() + toolbar

    def _ask_for_a_run(self, rush: Rush) -> None:
        def accept(number: int) -> str | None:
            if number not in RUN_NUMBERS:
                return f"A run number has four digits, from {RUN_NUMBERS[0]} to {RUN_NUMBERS[-1]}."
            self.replace(self.session.lobby.restart(rush, rush.mode.begin(number, typed=True)))
            return None

        text = "The same number gives the same challenges. A typed run sets no best."
        self.show(NumberEntry(self.context, "Run number", text, "Play it", None, accept))

    def cancel_gesture(self) -> bool:
        return self.view.hunting.cancel_gesture()

    def handle(self, event: Input) -> None:
        super().handle(event)
        self._follow_round()

    def on_press(self, press: Press) -> None:
        if self.round.lingering and press.action in (Action.SELECT, Action.ADD):
            self.round.stop_lingering()
        elif not self.view.on_press(press):
            super().on_press(press)

    def on_pointer(self, event: Pointer) -> None:
        if self.view.takes_picks:
            self.view.hunting.on_pointer(event)
        elif event.touch is Touch.DOWN:
            self.round.stop_lingering()

    def on_scroll(self, event: Scroll) -> None:
        self.view.hunting.on_scroll(event)

    # Time and drawing.

    def time_passed(self) -> bool:
        if self.dialog:
            return False
        changes = [self._follow_round(), self.stakes and self.stakes.time_passed()]
        return any(changes)

    def animate(self, seconds: float) -> bool:
        changes = [
            super().animate(seconds),
            self.view.animate(seconds),
            self.stakes and self.stakes.animate(seconds),
        ]
        return any(changes)

    def draw(self) -> None:
        canvas, frame = self.canvas, self.frame
        if self.stakes:
            self.stakes.draw(frame.header)
        else:
            draw_heading(canvas, frame.header, self.round.mode.label, self.puzzle.title)
        if self.hidden:
            draw_hidden(canvas, frame)
            return
        side.draw_solved(canvas, frame, self.round)
        self.view.draw(self._prompt)
        if self.stakes and self.stakes.rush.nearly_out:
            canvas.border(frame.board, canvas.theme.warning, 16, 4)
        self._draw_caption()

    def _draw_caption(self) -> None:
        """An announcement stands in for it, so that it covers nothing."""
        canvas, stakes, area = self.canvas, self.stakes, self.frame.caption
        if stakes and stakes.announcement and not self.view.challenge.done:
            canvas.text(stakes.announcement, area, 32, canvas.theme.path, Weight.BLACK, "centre")
            return
        about_the_clock = stakes.captions() if stakes else []
        lines = self.view.news_captions() + about_the_clock + self.view.advice_captions()
        captions.draw(canvas, area, lines[:1])

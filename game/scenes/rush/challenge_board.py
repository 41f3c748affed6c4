"""One challenge on screen: a goal above the board, and a handful to find or to count."""

from pygame import FRect

from game.board.goal_marks import draw_goal
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import Frame
from game.kit.io.actions import DIRECTIONS, Action, Press
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.kit.widgets.digits import digit_button, digit_of
from game.play.moves import Move, MoveKind, Outcome
from game.play.rush.challenge import GUESSES, Challenge
from game.play.rush.series import ANSWER_SECONDS, Series
from game.puzzle.geometry import Box
from game.scenes.rush import side
from game.shell.round import captions
from game.shell.round.captions import Caption
from game.shell.round.effects import play_find, play_sound
from game.shell.round.feedback import Feedback, Highlight
from game.shell.round.hunting import Hunting
from game.shell.round.scene import RoundScene

# A failed challenge shows its rectangles in turn.
SECONDS_FOR_EACH, SECONDS_FOR_ALL = 0.55, 2


class ChallengeBoard:
    def __init__(self, scene: RoundScene[Series], challenge: Challenge, frame: Frame) -> None:
        self._scene = scene
        self._context = scene.context
        self._frame = frame
        self._since_failure = 0.0  # seconds
        self.challenge = challenge
        self.hunting = Hunting(scene, challenge, frame.board, self._show_outcome)

    @property
    def title(self) -> str:
        if self.challenge.asks_for_a_number:
            return f"{self.challenge.puzzle.title}: how many?"
        return f"{self.challenge.puzzle.title}: {len(self.challenge.found)} found"

    @property
    def takes_picks(self) -> bool:
        return not self.challenge.asks_for_a_number and not self.challenge.done

    def lay_out(self, frame: Frame) -> None:
        self._frame = frame
        self.hunting.lay_out(frame.board)

    # Moves.

    def give_up(self) -> None:
        self._play(Move(MoveKind.PASS))

    def _guess(self, digit: str) -> None:
        self._play(Move(MoveKind.GUESS, (int(digit),)))

    def _play(self, move: Move) -> None:
        if outcome := self._scene.play(move):
            self._show_outcome(outcome)

    def _show_outcome(self, outcome: Outcome) -> None:
        challenge = self.challenge
        play_sound(self._context, challenge, outcome, Cue.SOLVED if challenge.solved else None)
        if challenge.solved:
            self._cheer()
        else:
            play_find(self._scene.effects, self.hunting.board, outcome)
        self.hunting.feedback = Feedback.of(outcome, captions.outcome(challenge, outcome))

    def _cheer(self) -> None:
        """The next challenge is on the board at once, so the cheering is done beside it."""
        canvas, effects, frame = self._context.canvas, self._scene.effects, self._frame
        theme, tally = canvas.theme, frame.side_heading.midbottom
        if not self._scene.round.over:
            effects.sweep_away(canvas, frame.board)
        effects.lob(frame.board.center, tally, 150, 0.5)
        effects.burst(tally, [theme.highlight, theme.path, theme.text], 30, 240, 0.6)

    # Input.

    def number_buttons(self) -> list[Button]:
        if self.challenge.done or not self.challenge.asks_for_a_number:
            return []
        return [
            digit_button(self._context.canvas, str(number), self._guess, cell, size=36)
            for number, cell in zip(GUESSES, side.number_pad(self._frame), strict=True)
        ]

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        if press.action is Action.HINT and self._context.using_pad:  # it has no button to spare
            self.give_up()
        elif not self.number_buttons():
            return self.takes_picks and self.hunting.on_press(press)
        elif digit_of(press) in map(str, GUESSES):
            self._guess(digit_of(press))
        elif press.action in (*DIRECTIONS, Action.SELECT):
            self._scene.focus.index = len(GUESSES) // 2  # the middle of the pad
        else:
            return False
        return True

    # What is shown.

    def animate(self, seconds: float) -> bool:
        if self.challenge.failed:
            self._since_failure += seconds
        return self.hunting.animate(seconds) or (self.challenge.failed and self._context.motion)

    @property
    def _answer_in_view(self) -> Box | None:
        if not self.challenge.failed:
            return None
        missed = self.challenge.missed()
        if not self._context.motion or self._since_failure > ANSWER_SECONDS:
            return missed[0]
        step = min(SECONDS_FOR_EACH, SECONDS_FOR_ALL / len(missed))
        return missed[int(self._since_failure / step) % len(missed)]

    def news_captions(self) -> list[Caption]:
        challenge, theme = self.challenge, self._context.canvas.theme
        if challenge.failed:
            return [Caption(_about_the_failure(challenge), theme.warning)]
        if challenge.asks_for_a_number:
            return [Caption(f"Yes, {challenge.total}!", theme.text)] if challenge.solved else []
        return self.hunting.news_captions()

    def advice_captions(self) -> list[Caption]:
        quiet = self._context.canvas.theme.quiet
        if self.challenge.asks_for_a_number:
            return [Caption("Press the number.", quiet)]
        if self.challenge.given:
            return [Caption("The thumbnails show all the others.", quiet)]
        return self.hunting.zoom_captions()

    def draw(self, prompt_area: FRect) -> None:
        canvas, challenge, answer = self._context.canvas, self.challenge, self._answer_in_view
        board, theme = self.hunting.board, canvas.theme
        canvas.text(challenge.prompt, prompt_area, 32, weight=Weight.BLACK, align="centre")
        if answer or not challenge.asks_for_a_number:
            side.draw_slots(canvas, self._frame, challenge, answer)
        if challenge.asks_for_a_number:
            board.show(answer, missed=True, letters=False)
            draw_goal(board)
            return
        tint = 0.35 if theme.is_light else 0.6
        highlight = Highlight(answer, theme.warning, tint) if answer else None
        self.hunting.draw(lambda _: draw_goal(board), highlight)


def _about_the_failure(challenge: Challenge) -> str:
    if challenge.guess is not None:
        return f"Not {challenge.guess}: there are {challenge.total}."
    if challenge.asks_for_a_number:
        return f"There are {challenge.total}."
    if challenge.left == 1:
        return "Here is the one that was left."
    return f"Here are the {challenge.left} that were left."

"""A quick challenge: a goal above the board, and a handful of rectangles to find or count."""

from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.goal_marks import draw_goal
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_top
from game.kit.io.actions import DIRECTIONS, Action, Press
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.number_entry import NumberEntry, digit_of
from game.play.kinds.count import GUESSES, Count
from game.play.kinds.find import Hunt
from game.play.kinds.part import Status
from game.play.moves import Move, MoveKind, Outcome
from game.play.result import rush_name
from game.play.rush import RUN_NUMBERS, level_of_last
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.scenes.round import captions, side
from game.scenes.round.effects import play_find, play_solved, play_sound
from game.scenes.round.marks import Feedback, Highlight
from game.scenes.round.presenters.hunt import HuntPresenter
from game.scenes.round.presenters.problem import Caption, ProblemPresenter, ProblemT
from game.scenes.round.stage import Stage
from game.shell.routes import Screen, Topic

PROMPT_HEIGHT = 50
# A failed challenge shows its rectangles in turn.
SECONDS_FOR_EACH, SECONDS_FOR_ALL = 0.55, 2


class ChallengePresenter(ProblemPresenter[ProblemT]):
    topic = Topic.CHALLENGE
    caption_height = 40

    def __init__(self, stage: Stage, part: ProblemT) -> None:
        super().__init__(stage, part)
        self._in_climax = self.header.urgent

    def time_passed(self) -> bool:
        if self.header.urgent and not self._in_climax:
            self._in_climax = True
            self.stage.announce("Double points!", Cue.GAME_POINT)
        return super().time_passed()

    def measure(self) -> None:
        super().measure()
        self._prompt = cut_top(self.frame.board, PROMPT_HEIGHT).move(0, -4)

    @property
    def heading(self) -> tuple[str, str]:
        if not self.round.is_race:
            return self.round.mode.label, self.part.puzzle.title
        return f"Level {self._level}", rush_name(self.round)

    @property
    def _level(self) -> int:
        parts = self.round.parts
        return level_of_last(self.round.rules.level, parts[: parts.index(self.part) + 1])

    def arrive(self) -> None:
        parts, first_level = self.round.parts, self.round.rules.level
        if self.round.is_race and self._level > level_of_last(first_level, parts[:-1]):
            self.stage.announce(f"Level {self._level}!", Cue.LEVEL_UP)

    def clock_captions(self) -> list[Caption]:
        if self.header.urgent:
            return [Caption("Double points to the end!", self.context.canvas.theme.warning)]
        return super().clock_captions()

    def _ask_for_a_run(self) -> None:
        def accept(number: int) -> str | None:
            if number not in RUN_NUMBERS:
                return f"A run number has four digits, from {RUN_NUMBERS[0]} to {RUN_NUMBERS[-1]}."
            self.context.session.lobby.restart(self.round, run=number)
            self.stage.scene.replace(Screen.ROUND)
            return None

        text = "The same number gives the same challenges. A typed run sets no best."
        self.stage.scene.show(
            NumberEntry(self.context, "Run number", text, "Play it", None, accept)
        )

    def closing_buttons(self) -> list[Button]:
        buttons = [Button("Pass", self._pass, Action.SKIP), self.pause_button()]
        if not self.round.clock.started:
            buttons.insert(0, Button("Type a run", self._ask_for_a_run))
        return buttons

    def _pass(self) -> None:
        if outcome := self.stage.play(Move(MoveKind.PASS)):
            play_sound(self.stage, outcome)

    def on_action(self, action: Action) -> bool:
        if action is Action.HINT and self.context.using_pad:  # the pad has no button to spare
            self._pass()
            return True
        return super().on_action(action)

    def animate(self, seconds: float) -> bool:
        shows_answers = self.stage.motion and self.part.status is Status.LOST
        return super().animate(seconds) or shows_answers

    @property
    def answer_in_view(self) -> Box | None:
        if self.part.status is not Status.LOST:
            return None
        missed = self.part.missed()
        if not self.stage.motion or self.stage.since_outcome > self.part.linger_seconds:
            return missed[0]
        step = min(SECONDS_FOR_EACH, SECONDS_FOR_ALL / len(missed))
        return missed[int(self.stage.since_outcome / step) % len(missed)]

    def draw_captions(self, captions: list[Caption], margin: float = 0) -> None:
        """An announcement stands in for them, so that it covers nothing."""
        canvas, words = self.context.canvas, self.stage.announcement
        if words and not self.part.done:
            canvas.text(words, self.frame.caption, 32, canvas.theme.path, Weight.BLACK, "centre")
        else:
            super().draw_captions(captions, margin)

    def draw_prompt_and_tally(self) -> None:
        canvas = self.context.canvas
        canvas.text(self.part.prompt, self._prompt, 32, weight=Weight.BLACK, align="centre")
        side.draw_solved(canvas, self.frame, self.round)


class FindingPresenter(ChallengePresenter[Hunt], HuntPresenter[Hunt]):
    def buttons(self) -> list[Button]:
        left, right = self.picking_buttons(), self.closing_buttons()
        return split_toolbar(self.context, self.frame.toolbar, left, right)

    def show_outcome(self, outcome: Outcome, pick: set[Region]) -> None:
        solved = self.part.status is Status.WON
        play_sound(self.stage, outcome, Cue.SOLVED if solved else None)
        if solved:
            play_solved(self.stage, self.frame)
        else:
            play_find(self.stage, self.board, outcome)
        self.say(Feedback.of(outcome, captions.outcome(self.part, outcome)))

    def captions(self) -> list[Caption]:
        hunt, theme = self.part, self.context.canvas.theme
        if hunt.status is Status.LOST:
            return [Caption(captions.passed(hunt.left), theme.warning)]
        lines = self.news_captions() + self.clock_captions()
        if hunt.given:
            lines.append(Caption("The thumbnails show all the others.", theme.quiet))
        return lines + self.zoom_captions()

    def draw_board_and_side(self) -> None:
        canvas, hunt, answer = self.context.canvas, self.part, self.answer_in_view
        self.draw_prompt_and_tally()
        side.draw_slots(canvas, self.frame, hunt, [*hunt.given, *hunt.found], answer)
        highlight = Highlight.missed(answer, canvas.theme) if answer else None
        self.marks().draw(lambda _: draw_goal(self.board), highlight)


class CountingPresenter(ChallengePresenter[Count]):
    def __init__(self, stage: Stage, part: Count) -> None:
        super().__init__(stage, part)
        self.lay_out()

    @property
    def title(self) -> str:
        return f"{self.part.puzzle.title}: how many?"

    @property
    def takes_digits(self) -> bool:
        return True

    def lay_out(self) -> None:
        self.measure()
        self.board = Board(self.context.canvas, self.part.puzzle, self.frame.board)

    def buttons(self) -> list[Button]:
        closing = split_toolbar(self.context, self.frame.toolbar, [], self.closing_buttons())
        if self.part.done:
            return closing
        numbers = [
            Button(str(n), partial(self._guess, n), paint=partial(self._draw_number, n), rect=cell)
            for n, cell in zip(GUESSES, side.number_pad(self.frame), strict=True)
        ]
        return numbers + closing

    def _guess(self, number: int) -> None:
        outcome = self.stage.play(self.part.move_for(number))
        if outcome is None:
            return
        solved = self.part.status is Status.WON
        play_sound(self.stage, outcome, Cue.SOLVED if solved else None)
        if solved:
            play_solved(self.stage, self.frame)

    def on_press(self, press: Press) -> bool:
        digit = digit_of(press)
        if digit not in map(str, GUESSES):
            return False
        self._guess(int(digit))
        return True

    def on_action(self, action: Action) -> bool:
        if action in (*DIRECTIONS, Action.SELECT) and not self.part.done:
            self.stage.scene.focus.index = len(GUESSES) // 2  # the middle of the pad
            return True
        return super().on_action(action)

    def captions(self) -> list[Caption]:
        count, theme = self.part, self.context.canvas.theme
        if count.status is Status.WON:
            return [Caption(f"Yes, {count.total}!", theme.text)]
        if count.guess is not None:
            return [Caption(f"Not {count.guess}: there are {count.total}.", theme.warning)]
        if count.status is Status.LOST:
            return [Caption(f"There are {count.total}.", theme.warning)]
        return [*self.clock_captions(), Caption("Press the number.", theme.quiet)]

    def _draw_number(self, number: int, rect: FRect) -> None:
        self.context.canvas.text(str(number), rect, 36, weight=Weight.BLACK, align="centre")

    def draw_board_and_side(self) -> None:
        answer = self.answer_in_view
        self.draw_prompt_and_tally()
        if answer:
            side.draw_slots(self.context.canvas, self.frame, self.part, [], answer)
        self.board.show(answer, missed=True, letters=False)
        draw_goal(self.board)

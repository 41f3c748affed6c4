"""Looking back over a run's challenges, each with its answer and a second try."""

from pygame import FRect

from game.board.board import Board
from game.board.gallery import Entry, Gallery
from game.board.goal_marks import draw_goal
from game.board.thumbnails import draw_thumbnail
from game.kit.draw import layout
from game.kit.draw.layout import columns
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Scroll
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.panels import draw_heading, draw_side
from game.play.puzzle import Puzzle
from game.play.rush.challenge import Challenge
from game.shell.context import Context
from game.shell.routes import Review, Topic, Why
from game.shell.scene import Scene

STRIP = 9  # thumbnails


class ReviewScene(Scene):
    has_board = True
    topic = Topic.RESULTS

    def __init__(self, context: Context, route: Review) -> None:
        super().__init__(context)
        self._solved = route.round.solved
        self._challenges = route.round.challenges
        self.gallery = Gallery(self._entry, as_list=True)
        self.gallery.length = len(self._challenges)
        asked_for = [n for n, challenge in enumerate(self._challenges) if challenge is route.first]
        unsolved = [n for n, challenge in enumerate(self._challenges) if not challenge.solved]
        self._number = (asked_for or unsolved or [0])[0]  # of the challenge in view
        self._answer = 0  # the position of the rectangle in view

    def _entry(self, number: int) -> Entry:
        challenge = self._challenges[number]
        if challenge.solved:
            box = challenge.answer[challenge.goal.missing]
            return Entry(
                challenge.puzzle, box, label=f"✓ {challenge.prompt}", label_is_sentence=True
            )
        box = challenge.missed()[0]
        return Entry(
            challenge.puzzle,
            box,
            missed=True,
            label=f"× {challenge.prompt}",
            label_is_sentence=True,
        )

    @property
    def challenge(self) -> Challenge:
        return self._challenges[self._number]

    @property
    def puzzle(self) -> Puzzle:
        return self.challenge.puzzle

    @property
    def notice_area(self) -> FRect:
        return self.frame.board.inflate(-16, -16)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect, 92)
        self.gallery.rect = self.frame.side_body.union(self.frame.side_foot)
        self._strip = columns(self.frame.caption.inflate(0, -24), [1] * STRIP, 6)
        self._turn_to(self._number)

    def _turn_to(self, number: int) -> None:
        self._number = number % self.gallery.length
        self.gallery.pick(self._number)
        challenge = self.challenge
        missed = (n for n, box in enumerate(challenge.answer) if not challenge.has(box))
        self._answer = next(missed, 0)
        self._board = Board(self.canvas, challenge.puzzle, self.frame.board)

    def buttons(self) -> list[Button]:
        again = Button("Try it again", self._retry, Action.ADD, primary=True)
        steps = [
            Button("Previous", lambda: self._turn_to(self._number - 1), Action.PREVIOUS),
            Button("Next", lambda: self._turn_to(self._number + 1), Action.NEXT),
        ]
        return split_toolbar(
            self.context,
            self.frame.toolbar,
            [again, Button("Why?", self._why, Action.WHY)],
            [*steps, self.back_button()],
        )

    def _why(self) -> None:
        self.push(Why.of(self.puzzle, self.challenge.answer[self._answer]))

    def _retry(self) -> None:
        self.push(self.session.lobby.second_try(self.puzzle))

    def on_action(self, action: Action) -> None:
        across, down = DIRECTIONS.get(action, (0, 0))
        self._answer = (self._answer + across) % len(self.challenge.answer)
        if down:
            self._turn_to(self._number + down)
        elif action in (Action.RETRY, Action.SELECT):
            self._retry()
        super().on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        if (clicked := self.gallery.on_pointer(event)) is not None:
            self._turn_to(clicked)
        for number, cell in self._cells().items():
            if cell.collidepoint(event.at):
                self._answer = number

    def on_scroll(self, event: Scroll) -> None:
        self.gallery.on_scroll(event)

    def _cells(self) -> dict[int, FRect]:
        first = self._answer - self._answer % STRIP
        return dict(zip(range(first, len(self.challenge.answer)), self._strip, strict=False))

    def draw(self) -> None:
        canvas, theme, challenge = self.canvas, self.canvas.theme, self.challenge
        advice = f"{_fate(challenge)} Point at a thumbnail, or press ← →."
        draw_heading(canvas, self.frame.header, challenge.prompt, advice)
        draw_side(canvas, self.frame, "Solved", f"{self._solved} of {len(self._challenges)}")
        self.gallery.draw(canvas)
        for number, cell in self._cells().items():
            box = challenge.answer[number]
            missed = not challenge.has(box)
            fill = theme.warning if missed else theme.highlight
            draw_thumbnail(canvas, challenge.puzzle, cell.inflate(-8, -8), box, fill)
            if number == self._answer:
                canvas.border(cell, theme.text, 6, 2)
                self._board.show(box, missed, letters=False)
        draw_goal(self._board)


def _fate(challenge: Challenge) -> str:
    if challenge.solved:
        return "You solved it."
    if challenge.guess is not None:
        return f"You said {challenge.guess}, and there are {challenge.total}."
    return "You passed." if challenge.done else "The run ended here."

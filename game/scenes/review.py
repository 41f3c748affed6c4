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
from game.play.hunt import Hunt
from game.play.modes import RETRY
from game.play.puzzle import Puzzle
from game.shell.context import Context
from game.shell.routes import Review, Topic, Why
from game.shell.scene import Scene

STRIP = 9  # thumbnails


class ReviewScene(Scene):
    has_board = True
    topic = Topic.RESULTS

    def __init__(self, context: Context, route: Review) -> None:
        super().__init__(context)
        self._round = route.round
        self.gallery = Gallery(self._entry, named=True)
        self.gallery.length = len(route.round.hunts)
        self._number = self._answer = 0
        self._first = next((n for n, hunt in enumerate(route.round.hunts) if hunt.left), 0)

    def _entry(self, number: int) -> Entry:
        hunt = self._round.hunts[number]
        box = hunt.missed()[0] if hunt.left else hunt.answer[hunt.goal.missing]
        return Entry(
            hunt.puzzle,
            box,
            hunt.left > 0,
            f"{'×' if hunt.left else '✓'} {hunt.prompt}",
            wordy=True,
        )

    @property
    def hunt(self) -> Hunt:
        return self._round.hunts[self._number]

    @property
    def puzzle(self) -> Puzzle:
        return self.hunt.puzzle

    @property
    def notice_area(self) -> FRect:
        return self.frame.board.inflate(-16, -16)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect, 92)
        self.gallery.rect = self.frame.side_body.union(self.frame.side_foot)
        self._strip = columns(self.frame.caption.inflate(0, -24), [1] * STRIP, 6)
        self._turn_to(self._first if self.gallery.picked is None else self._number)

    def _turn_to(self, number: int) -> None:
        self._number = number % self.gallery.length
        self.gallery.pick(self._number)
        hunt = self.hunt
        self._answer = next((n for n, box in enumerate(hunt.answer) if not hunt.has(box)), 0)
        self._board = Board(self.canvas, hunt.puzzle, self.frame.board)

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
        self.push(Why.of(self.puzzle, self.hunt.answer[self._answer]))

    def _retry(self) -> None:
        self.enter_round(self.session.start(RETRY, self.puzzle))

    def on_action(self, action: Action) -> None:
        across, down = DIRECTIONS.get(action, (0, 0))
        self._answer = (self._answer + across) % len(self.hunt.answer)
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
        return dict(zip(range(first, len(self.hunt.answer)), self._strip, strict=False))

    def draw(self) -> None:
        canvas, theme, hunt = self.canvas, self.canvas.theme, self.hunt
        fate = "Passed" if hunt.passed else "Time ran out" if hunt.left else "Solved"
        if hunt.guess is not None:
            fate = f"You said {hunt.guess}, and there are {hunt.total}"
        draw_heading(
            canvas, self.frame.header, hunt.prompt, f"{fate}. Point at a thumbnail, or press ← →."
        )
        draw_side(canvas, self.frame, "Solved", f"{self._round.solved} of {self.gallery.length}")
        self.gallery.draw(canvas)
        for number, cell in self._cells().items():
            box = hunt.answer[number]
            missed = hunt.left > 0 and not hunt.has(box)
            draw_thumbnail(
                canvas,
                hunt.puzzle,
                cell.inflate(-8, -8),
                box,
                theme.warning if missed else theme.highlight,
            )
            if number == self._answer:
                canvas.border(cell, theme.text, 6, 2)
                self._board.show(box, missed, letters=False)
        draw_goal(self._board)

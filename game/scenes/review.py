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
from game.play.kinds.count import Count
from game.play.kinds.part import Problem, Status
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
        self._solved = route.round.won
        self._problems = route.round.problems
        self.gallery = Gallery(self._entry, as_list=True)
        self.gallery.length = len(self._problems)
        unsolved = [n for n, problem in enumerate(self._problems) if not _is_solved(problem)]
        self._number = unsolved[0] if unsolved else 0  # of the challenge in view
        if route.first:
            self._number = self._problems.index(route.first)
        self._answer = 0  # the position of the rectangle in view

    def _entry(self, number: int) -> Entry:
        problem = self._problems[number]
        if _is_solved(problem):
            box = problem.answer[problem.goal.missing]
            return Entry(problem.puzzle, box, label=f"✓ {problem.prompt}", label_is_sentence=True)
        box = problem.missed()[0]
        return Entry(
            problem.puzzle, box, missed=True, label=f"× {problem.prompt}", label_is_sentence=True
        )

    @property
    def problem(self) -> Problem:
        return self._problems[self._number]

    @property
    def puzzle(self) -> Puzzle:
        return self.problem.puzzle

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
        problem = self.problem
        missed = (n for n, box in enumerate(problem.answer) if not problem.has(box))
        self._answer = next(missed, 0)
        self._board = Board(self.canvas, problem.puzzle, self.frame.board)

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
        self.push(Why.of(self.puzzle, self.problem.answer[self._answer]))

    def _retry(self) -> None:
        self.enter_round(self.session.lobby.start(RETRY, self.puzzle))

    def on_action(self, action: Action) -> None:
        across, down = DIRECTIONS.get(action, (0, 0))
        self._answer = (self._answer + across) % len(self.problem.answer)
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
        return dict(zip(range(first, len(self.problem.answer)), self._strip, strict=False))

    def draw(self) -> None:
        canvas, theme, problem = self.canvas, self.canvas.theme, self.problem
        advice = f"{_fate(problem)} Point at a thumbnail, or press ← →."
        draw_heading(canvas, self.frame.header, problem.prompt, advice)
        draw_side(canvas, self.frame, "Solved", f"{self._solved} of {len(self._problems)}")
        self.gallery.draw(canvas)
        for number, cell in self._cells().items():
            box = problem.answer[number]
            missed = not problem.has(box)
            fill = theme.warning if missed else theme.highlight
            draw_thumbnail(canvas, problem.puzzle, cell.inflate(-8, -8), box, fill)
            if number == self._answer:
                canvas.border(cell, theme.text, 6, 2)
                self._board.show(box, missed, letters=False)
        draw_goal(self._board)


def _is_solved(problem: Problem) -> bool:
    return problem.status is Status.WON


def _fate(problem: Problem) -> str:
    if _is_solved(problem):
        return "You solved it."
    if isinstance(problem, Count) and problem.guess is not None:
        return f"You said {problem.guess}, and there are {problem.total}."
    return "You passed." if problem.done else "The run ended here."

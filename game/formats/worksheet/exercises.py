"""The pages that a pupil fills in. The exercises run down them, each as tall as it needs."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.formats.worksheet.flow import GAP, HEADING_SIZE, TEXT_SIZE, Flow
from game.formats.worksheet.methods import Exercise
from game.formats.worksheet.paper import (
    FIGURE_INSET,
    LEAST_LETTER_GAP,
    LETTER_GAP,
    Area,
    Paper,
    letters_would_bury,
    line_height,
    narrowest_gap,
)
from game.formats.worksheet.tasks import Method, Task, task_for
from game.formats.worksheet.work_area import WorkArea
from game.puzzle import Figure

INSTRUCTION = "Count every size, large and small."
INSTRUCTION_WITH_SQUARES = "Count every size, large and small. A square is a rectangle too."
LONG_TITLE = 80  # characters
TITLE_SIZE, LONG_TITLE_SIZE = 22, 15  # points

BELOW_TITLE, FIELDS_HEIGHT, INSTRUCTION_HEIGHT = 4, 7, 9
HEADING_HEIGHT = 7
LABEL_WIDTH = 12  # of "Name" and "Date"
SPACING = 3.5  # between two exercises
SMALL_PICTURE_WIDTH = 78  # with the work beside it
LEAST_PICTURE = 42
LEAST_PLAIN_GAP = 4.2  # between the lines of a figure that nothing is written on
SMALL_PICTURE_HEIGHT, LARGE_PICTURE_HEIGHT = 100, 115  # at most
MOST_BOXES_BESIDE = 24  # more make a table that needs the page's width
TALLEST_PICTURE = Fraction(2)  # times its width


class Plan(NamedTuple):
    """Where the parts of an exercise go, measured from its top-left corner."""

    picture: Area
    work: WorkArea
    work_at: tuple[float, float]

    @property
    def height(self) -> float:
        _, work_y = self.work_at
        return max(self.picture.y + self.picture.height, work_y + self.work.height)

    @property
    def is_cramped(self) -> bool:
        """For a small picture: whether it, or the work beside it, needs the page's width."""
        task = self.work.task
        boxes = sum(len(table.headings) for table in task.tables)
        least_gap = LEAST_LETTER_GAP if task.method is Method.ON_FIGURE else LEAST_PLAIN_GAP
        gap = narrowest_gap(task.exercise.puzzle, self.picture)
        return boxes > MOST_BOXES_BESIDE or gap < least_gap


class ExercisePages:
    """The pages are planned first, since the key depends on what each exercise has room for."""

    def __init__(
        self, paper: Paper, title: str, exercises: Sequence[Exercise], letters: bool
    ) -> None:
        self._paper = paper
        self._flow = Flow(paper)
        self._title = title
        self._title_size = TITLE_SIZE if len(title) < LONG_TITLE else LONG_TITLE_SIZE
        self._letters = letters
        title_lines = paper.wrapped(title, paper.body.width, self._title_size, bold=True)
        title_height = len(title_lines) * line_height(self._title_size) + BELOW_TITLE
        self._page_room = paper.body.height - title_height - FIELDS_HEIGHT - INSTRUCTION_HEIGHT
        self._plans = [self._plan(exercise, len(exercises) == 1) for exercise in exercises]

    @property
    def tasks(self) -> list[Task]:
        return [plan.work.task for plan in self._plans]

    def write(self) -> None:
        for number, plan in enumerate(self._plans):
            if number == 0 or plan.height > self._flow.rest.height:
                self._start_page()
            self._draw(plan)

    def _start_page(self) -> None:
        flow = self._flow
        flow.start_page()
        flow.write(self._title, self._title_size, bold=True, after=BELOW_TITLE)
        self._field("Name", start=0, share=0.62)
        self._field("Date", start=0.68, share=0.32)
        flow.y += FIELDS_HEIGHT
        squares_count = any(task.exercise.puzzle.goal.squares is None for task in self.tasks)
        instruction = INSTRUCTION_WITH_SQUARES if squares_count else INSTRUCTION
        self._paper.paragraph(instruction, flow.rest, TEXT_SIZE)
        flow.y += INSTRUCTION_HEIGHT

    def _field(self, label: str, start: float, share: float) -> None:
        """A label and a line to fill in. `start` and `share` are parts of the page's width."""
        body, y = self._paper.body, self._flow.y
        x = body.x + start * body.width
        self._paper.write(label, x, y + 2, TEXT_SIZE)
        self._paper.rule(x + LABEL_WIDTH, y + 4, share * body.width - LABEL_WIDTH)

    def _plan(self, exercise: Exercise, is_alone: bool) -> Plan:
        """A small picture if its lines are far enough apart, or else a large one."""
        if not is_alone:
            plan = self._lettered_if_clear(exercise, self._side_by_side)
            if not plan.is_cramped:
                return plan
        return self._lettered_if_clear(exercise, self._stacked)

    def _lettered_if_clear(self, exercise: Exercise, arrange: Callable[[Task], Plan]) -> Plan:
        plan = arrange(task_for(exercise, self._letters))
        if plan.work.task.needs_letters and letters_would_bury(exercise.puzzle, plan.picture):
            return arrange(task_for(exercise, is_lettered=False))
        return plan

    def _side_by_side(self, task: Task) -> Plan:
        """A small picture with the work beside it."""
        work_x = SMALL_PICTURE_WIDTH + GAP
        work = WorkArea(self._paper, task, self._paper.body.width - work_x)
        rows_height = _rows_height(task.exercise.puzzle.figure)
        height = max(work.height - HEADING_HEIGHT, rows_height, LEAST_PICTURE)
        picture = Area(0, HEADING_HEIGHT, SMALL_PICTURE_WIDTH, min(height, SMALL_PICTURE_HEIGHT))
        return Plan(picture, work, (work_x, 0))

    def _stacked(self, task: Task) -> Plan:
        """A picture across the page with the work under it, on no more than one page."""
        width = self._paper.body.width
        work = WorkArea(self._paper, task, width)
        spare = self._page_room - HEADING_HEIGHT - SPACING - work.height
        height = min(_height_wanted(task.exercise.puzzle.figure, width), spare)
        picture = Area(0, HEADING_HEIGHT, width, height)
        return Plan(picture, work, (0, HEADING_HEIGHT + height + SPACING))

    def _draw(self, plan: Plan) -> None:
        paper, flow, task = self._paper, self._flow, plan.work.task
        number, puzzle, _ = task.exercise
        x, y = paper.body.x, flow.y
        heading = flow.heading(number, puzzle.title, plan.picture.width)
        paper.write(heading, x, y + 3, HEADING_SIZE, bold=True)
        picture = plan.picture._replace(x=x + plan.picture.x, y=y + plan.picture.y)
        paper.figure(puzzle, picture, task.needs_letters)
        work_x, work_y = plan.work_at
        plan.work.draw(x + work_x, y + work_y)
        flow.y += plan.height + SPACING


def _rows_height(figure: Figure) -> float:
    """What its flat lines need, to have room for letters or a pupil's numbers."""
    return LETTER_GAP * (len(figure.ys) - 1) + 2 * FIGURE_INSET


def _height_wanted(figure: Figure, width: float) -> float:
    """Enough for the figure's true proportions, within reason, and always for its letters."""
    x1, y1, x2, y2 = figure.box
    shape = min(Fraction(y2 - y1, x2 - x1), TALLEST_PICTURE)
    in_proportion = min(width * float(shape), LARGE_PICTURE_HEIGHT)
    return max(in_proportion, _rows_height(figure))

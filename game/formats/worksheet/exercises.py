"""The pages that a pupil fills in. The exercises run down them, each as tall as it needs."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.worksheet.flow import GAP, HEADING_SIZE, TEXT_SIZE, Flow
from game.formats.worksheet.methods import Exercise
from game.formats.worksheet.paper import Area, Paper, has_room_for_letters, line_height
from game.formats.worksheet.tasks import task_for
from game.formats.worksheet.work_area import WorkArea
from game.puzzle import Figure

INSTRUCTION = "Count every size, large and small."
INSTRUCTION_WITH_SQUARES = "Count every size, large and small. A square is a rectangle too."
LONGEST_CODE = 700  # characters
LONG_TITLE = 80  # characters
TITLE_SIZE, LONG_TITLE_SIZE, CODE_SIZE = 22, 15, 8  # points

HEADING_HEIGHT = 7
LABEL_WIDTH = 12  # of "Name" and "Date"
SPACING = 3.5  # between two exercises
ABOVE_CODE = 1.5
SMALL_PICTURE_WIDTH = 78  # with the work beside it
LEAST_PICTURE = 34
LETTERED_ROW, PLAIN_ROW = 7.5, 7  # the height wanted for each flat line of a figure
SMALL_PICTURE_HEIGHT, LARGE_PICTURE_HEIGHT = 85, 115  # at most
MOST_BOXES_BESIDE = 16  # more make a table that needs the page's width
TALLEST_PICTURE = Fraction(2)  # times its width


class Plan(NamedTuple):
    """Where the parts of an exercise go, measured from its top-left corner."""

    picture: Area
    work: WorkArea
    work_at: tuple[float, float]

    @property
    def height(self) -> float:
        _, work_y = self.work_at
        return max(self.picture.y + self.picture.height, work_y + self.work.height) + ABOVE_CODE


class ExercisePages:
    def __init__(self, paper: Paper, title: str) -> None:
        self.warnings: list[str] = []
        self._paper = paper
        self._flow = Flow(paper)
        self._title = title

    def write(self, exercises: Sequence[Exercise]) -> None:
        squares_count = any(exercise.puzzle.goal.squares is None for exercise in exercises)
        instruction = INSTRUCTION_WITH_SQUARES if squares_count else INSTRUCTION
        self._start_page(instruction)
        flow, width = self._flow, self._paper.body.width
        page_room = flow.rest.height
        for exercise in exercises:
            code = self._code_line(exercise)
            code_height = len(self._paper.wrapped(code, width, CODE_SIZE)) * line_height(CODE_SIZE)
            plan = self._side_by_side(exercise) if len(exercises) > 1 else None
            plan = plan or self._stacked(exercise, page_room - code_height)
            is_page_empty = flow.rest.height == page_room
            if plan.height + code_height > flow.rest.height and not is_page_empty:
                self._start_page(instruction)
            self._draw(exercise, plan)
            flow.write(code, CODE_SIZE, after=SPACING)

    def _start_page(self, instruction: str) -> None:
        flow = self._flow
        flow.start_page()
        title_size = TITLE_SIZE if len(self._title) < LONG_TITLE else LONG_TITLE_SIZE
        flow.write(self._title, title_size, bold=True, after=4)
        self._field("Name", start=0, share=0.62)
        self._field("Date", start=0.68, share=0.32)
        flow.y += 7
        flow.write(instruction, TEXT_SIZE, after=4)

    def _field(self, label: str, start: float, share: float) -> None:
        """A label and a line to fill in. `start` and `share` are parts of the page's width."""
        body, y = self._paper.body, self._flow.y
        x = body.x + start * body.width
        self._paper.write(label, x, y + 2, TEXT_SIZE)
        self._paper.rule(x + LABEL_WIDTH, y + 4, share * body.width - LABEL_WIDTH)

    def _side_by_side(self, exercise: Exercise) -> Plan | None:
        """A small picture with the work beside it, unless either would be cramped."""
        task = task_for(exercise, is_lettered=True)
        work_x = SMALL_PICTURE_WIDTH + GAP
        work = WorkArea(self._paper, task, len(exercise.answer), self._paper.body.width - work_x)
        row = LETTERED_ROW if task.needs_letters else PLAIN_ROW
        rows_height = row * len(exercise.puzzle.figure.ys)
        height = max(work.height - HEADING_HEIGHT, rows_height, LEAST_PICTURE)
        picture = Area(0, HEADING_HEIGHT, SMALL_PICTURE_WIDTH, min(height, SMALL_PICTURE_HEIGHT))
        boxes = sum(len(table.headings) for table in task.tables)
        if 0 < boxes <= MOST_BOXES_BESIDE and has_room_for_letters(exercise.puzzle, picture):
            return Plan(picture, work, (work_x, 0))
        return None

    def _stacked(self, exercise: Exercise, room: float) -> Plan:
        """A picture across the page with the work under it, in no more than `room`."""
        puzzle, width = exercise.puzzle, self._paper.body.width

        def plan(is_lettered: bool) -> Plan:
            task = task_for(exercise, is_lettered)
            work = WorkArea(self._paper, task, len(exercise.answer), width)
            spare = room - HEADING_HEIGHT - SPACING - work.height - ABOVE_CODE
            height = min(_height_wanted(puzzle.figure, width), spare)
            picture = Area(0, HEADING_HEIGHT, width, height)
            return Plan(picture, work, (0, HEADING_HEIGHT + height + SPACING))

        lettered = plan(is_lettered=True)
        if has_room_for_letters(puzzle, lettered.picture):
            return lettered
        if lettered.work.task.needs_letters:
            self.warnings.append(f"figure {exercise.number} is too crowded for letters")
        return plan(is_lettered=False)

    def _draw(self, exercise: Exercise, plan: Plan) -> None:
        paper, flow = self._paper, self._flow
        x, y = paper.body.x, flow.y
        heading = flow.heading(exercise.number, exercise.puzzle.title, plan.picture.width)
        paper.write(heading, x, y + 3, HEADING_SIZE, bold=True)
        picture = plan.picture._replace(x=x + plan.picture.x, y=y + plan.picture.y)
        if plan.work.task.needs_letters:
            paper.figure(exercise.puzzle, picture)
        else:
            paper.plain_figure(exercise.puzzle, picture)
        work_x, work_y = plan.work_at
        plan.work.draw(x + work_x, y + work_y)
        flow.y += plan.height

    def _code_line(self, exercise: Exercise) -> str:
        try:
            code = encode(exercise.puzzle.figure)
        except FigureError:
            code = None
        if not code or len(code) > LONGEST_CODE:
            self.warnings.append(f"the code of figure {exercise.number} is too long to print")
            return "The code is too long to print."
        if exercise.puzzle.goal.squares:
            return f"Code, to play with Squares only: {code}"
        return f"Code: {code}"


def _height_wanted(figure: Figure, width: float) -> float:
    """Enough for the figure's true proportions, within reason, and always for its letters."""
    x1, y1, x2, y2 = figure.box
    shape = min(Fraction(y2 - y1, x2 - x1), TALLEST_PICTURE)
    in_proportion = min(width * float(shape), LARGE_PICTURE_HEIGHT)
    return max(in_proportion, LETTERED_ROW * len(figure.ys))

"""The teacher's pages: each figure's count, its sums and its code, and perhaps its pictures."""

from collections.abc import Sequence

from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.worksheet.flow import GAP, HEADING_SIZE, TEXT_SIZE, Flow
from game.formats.worksheet.methods import Exercise
from game.formats.worksheet.paper import Area, Paper, line_height
from game.formats.worksheet.tasks import Task
from game.formats.worksheet.workings import NO_BREAK, all_sums, asked_sums
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.rectangle import list_rectangles

TITLE_SIZE, SUM_SIZE, NAME_SIZE, CODE_SIZE = 18, 10, 8, 8  # points
LONGEST_CODE = 700  # characters
BETWEEN_ANSWERS = 3
LEAST_PICTURE, TALLEST_PICTURE = 46, 190
COUNTED_ROW = 11  # the height that a row of letters needs, with their counts
KEPT_WITH_PICTURE = 30  # the height of the heading and the first sums, which share its page
TOTAL_WIDTH = 65  # at the end of a heading
MOST_COUNTS = 100  # more would bury the figure
MOST_THUMBNAILS = 150
THUMBNAILS_ACROSS = 7
THUMBNAIL_HEIGHT = 13
THUMBNAIL_INSET = 1.5
THUMBNAIL_ROW = THUMBNAIL_HEIGHT + 6  # with the names

Line = tuple[str, float]  # its words, and the size of their type


class AnswerKey:
    def __init__(self, paper: Paper, title: str) -> None:
        self.warnings: list[str] = []
        self._paper = paper
        self._flow = Flow(paper)
        self._title = title

    def write(self, tasks: Sequence[Task], pictured: bool) -> None:
        self._start_page()
        for task in tasks:
            if pictured:
                self._pictured_entry(task)
            else:
                self._short_entry(task)

    def _start_page(self) -> None:
        self._flow.start_page()
        self._flow.write("Answer key", TITLE_SIZE, bold=True, after=0)
        self._flow.write(self._title, TEXT_SIZE, after=4)
        self._page_top = self._flow.y

    def _make_room(self, height: float, continuing: str = "") -> None:
        """Turn the page if it has less than this left, and repeat the heading of what goes on."""
        if self._flow.rest.height < height and self._flow.y > self._page_top:
            self._start_page()
            if continuing:
                self._flow.write(f"{continuing}, continued", HEADING_SIZE, bold=True)

    def _short_entry(self, task: Task) -> None:
        lines = self._lines(task, asked_sums(task))
        self._make_room(line_height(TEXT_SIZE) + sum(line_height(size) for _, size in lines))
        heading = self._heading(task.exercise, TEXT_SIZE, after=0)
        self._write_lines(lines, heading)
        self._flow.y += BETWEEN_ANSWERS

    def _pictured_entry(self, task: Task) -> None:
        _, puzzle, answer = task.exercise
        flow = self._flow
        height = max(LEAST_PICTURE, min(COUNTED_ROW * len(puzzle.figure.ys), TALLEST_PICTURE))
        self._make_room(height + KEPT_WITH_PICTURE)
        heading = self._heading(task.exercise, HEADING_SIZE, after=2)
        picture = flow.rest._replace(height=height)
        counts = answer.by_corner if len(answer.by_corner) <= MOST_COUNTS else {}
        self._paper.figure(puzzle, picture, task.needs_letters, counts)
        flow.y += height + 3
        self._write_lines(self._lines(task, all_sums(task)), heading)
        flow.y += 3
        if len(answer) <= MOST_THUMBNAILS:
            self._thumbnails(puzzle, heading, named=task.needs_letters)
        flow.y += GAP

    def _heading(self, exercise: Exercise, size: float, after: float) -> str:
        """Write the figure's number, title and answer. Returns the first two."""
        number, puzzle, answer = exercise
        noun = "non-square rectangle" if puzzle.goal.squares is False else puzzle.goal.noun
        heading = self._flow.heading(number, puzzle.title, self._paper.body.width - TOTAL_WIDTH)
        self._flow.write(f"{heading}: {counted(len(answer), noun)}", size, bold=True, after=after)
        return heading

    def _lines(self, task: Task, sums: Sequence[str]) -> list[Line]:
        """The sums, the names if they were asked for, and the code, broken to fit the page."""
        paragraphs: list[Line] = [(text, SUM_SIZE) for text in sums]
        if task.to_name:
            names = ", ".join(rectangle.name for rectangle in task.to_name)
            paragraphs.append((f"Names: {names}", SUM_SIZE))
        paragraphs.append((self._code(task.exercise), CODE_SIZE))
        return [
            (line.replace(NO_BREAK, " "), size)
            for text, size in paragraphs
            for line in self._paper.wrapped(text, self._paper.body.width, size)
        ]

    def _write_lines(self, lines: Sequence[Line], heading: str) -> None:
        for text, size in lines:
            self._make_room(line_height(size), continuing=heading)
            self._flow.write(text, size, after=0)

    def _code(self, exercise: Exercise) -> str:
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

    def _thumbnails(self, puzzle: Puzzle, heading: str, named: bool) -> None:
        paper, flow = self._paper, self._flow
        rectangles = list(list_rectangles(puzzle.figure, puzzle.goal.squares))
        pitch = paper.body.width / THUMBNAILS_ACROSS
        width = pitch - 2 * THUMBNAIL_INSET
        for first in range(0, len(rectangles), THUMBNAILS_ACROSS):
            self._make_room(THUMBNAIL_ROW, continuing=heading)
            name_y = flow.y + THUMBNAIL_HEIGHT + 2.2
            for column, rectangle in enumerate(rectangles[first : first + THUMBNAILS_ACROSS]):
                x = paper.body.x + column * pitch
                area = Area(x + THUMBNAIL_INSET, flow.y, width, THUMBNAIL_HEIGHT)
                paper.thumbnail(puzzle, area, shaded=rectangle.box)
                name = rectangle.short_name if named else ""
                paper.write(name, x + pitch / 2, name_y, NAME_SIZE, align="centre")
            flow.y += THUMBNAIL_ROW

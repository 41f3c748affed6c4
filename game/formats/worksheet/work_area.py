"""The part of an exercise that a pupil writes in."""

from math import ceil

from game.formats.worksheet.flow import TEXT_SIZE
from game.formats.worksheet.paper import Area, Paper, line_height
from game.formats.worksheet.tasks import Table, Task

NOTE_SIZE = 9  # points
QUESTION_HEIGHT = 8
ANSWER_WIDTH = 24
SPACE = 1.5  # after a note or a table
KIND_WIDTH = 13  # of a table's first column
BOX_WIDTH, BOX_HEIGHT, HEADING_HEIGHT = 10, 7.5, 4.5
TABLE_ROW = HEADING_HEIGHT + BOX_HEIGHT + SPACE
NAME_WIDTH = 22  # of one handwritten name
RULE_SPACING = 6.5


class WorkArea:
    def __init__(self, paper: Paper, task: Task, width: float) -> None:
        self._paper = paper
        self.task = task
        self._width = width
        self._name_lines = ceil(len(task.to_name) / (width // NAME_WIDTH))

    @property
    def height(self) -> float:
        task = self.task
        notes = [*(table.instruction for table in task.tables), task.advice, task.naming]
        table_rows = sum(len(self._rows(table)) for table in task.tables)
        return (
            QUESTION_HEIGHT
            + sum(self._note_height(note) for note in notes)
            + table_rows * TABLE_ROW
            + self._name_lines * RULE_SPACING
        )

    def draw(self, x: float, y: float) -> None:
        paper, task = self._paper, self.task
        paper.write(task.question, x, y + 3, TEXT_SIZE, bold=True)
        question_width = paper.width(task.question, TEXT_SIZE, bold=True)
        paper.rule(x + question_width + 3, y + 5, ANSWER_WIDTH)
        y += QUESTION_HEIGHT
        for table in task.tables:
            y += self._note(table.instruction, x, y)
            for headings in self._rows(table):
                self._table_row(table.kind, headings, x, y)
                y += TABLE_ROW
        y += self._note(task.advice, x, y)
        y += self._note(task.naming, x, y)
        for line in range(1, self._name_lines + 1):
            paper.rule(x, y + line * RULE_SPACING - SPACE, self._width)

    def _rows(self, table: Table) -> list[list[str]]:
        """The headings, shared evenly among as few rows as will hold them."""
        headings = table.headings
        most_across = (self._width - KIND_WIDTH) // BOX_WIDTH
        across = ceil(len(headings) / ceil(len(headings) / most_across))
        return [headings[first : first + across] for first in range(0, len(headings), across)]

    def _table_row(self, kind: str, headings: list[str], x: float, y: float) -> None:
        paper = self._paper
        heading_y, box_top = y + HEADING_HEIGHT / 2, y + HEADING_HEIGHT
        paper.write(kind, x, heading_y, NOTE_SIZE)
        paper.write("Count", x, box_top + BOX_HEIGHT / 2, NOTE_SIZE)
        for column, heading in enumerate(headings):
            left = x + KIND_WIDTH + column * BOX_WIDTH
            paper.write(heading, left + BOX_WIDTH / 2, heading_y, NOTE_SIZE, True, "centre")
            paper.blank(Area(left, box_top, BOX_WIDTH, BOX_HEIGHT))

    def _note_height(self, text: str) -> float:
        if not text:
            return 0
        lines = self._paper.wrapped(text, self._width, NOTE_SIZE)
        return len(lines) * line_height(NOTE_SIZE) + SPACE

    def _note(self, text: str, x: float, y: float) -> float:
        """Returns the height used."""
        height = self._note_height(text)
        if text:
            self._paper.paragraph(text, Area(x, y, self._width, height), NOTE_SIZE)
        return height

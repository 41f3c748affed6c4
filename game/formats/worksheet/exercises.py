"""The pages that a pupil fills in: each figure, lines to write on, and its code."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.worksheet.flow import GAP, HEADING_SIZE, TEXT_SIZE, Flow
from game.formats.worksheet.paper import Area, Paper, line_height
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.answer import Answer

INSTRUCTIONS = {  # by the goal's `squares`
    None: "Find every rectangle that the lines make. Squares count.",
    True: "Find every square that the lines make.",
    False: "Find every rectangle that the lines make, but leave out the squares.",
}
NAMING = "Name each by its letters, clockwise from the top left:"
LONGEST_CODE = 700  # characters
LONG_TITLE = 80  # characters
TITLE_SIZE, LONG_TITLE_SIZE, NAMING_SIZE, CODE_SIZE = 22, 15, 9, 8  # points

PAGE_HEAD = 35  # the title, the name and date, and the instruction
CELL_TEXT = 30  # what a figure's cell takes besides the picture and the lines to write on
HEADING_HEIGHT = 8  # part of CELL_TEXT
TOTAL_HEIGHT = 10  # likewise: the line that asks how many
LABEL_WIDTH = 12  # of "Name" and "Date"
RULE_SPACING = 8
NAME_WIDTH = 21  # of one handwritten name
LEAST_PICTURE = 36
LEAST_PICTURE_SHARE = 0.4  # of the room that it shares with the lines to write on
LETTERED_ROW = 7  # the height that a row of letters needs
TALLEST_PICTURE = Fraction(2)  # times its width


class Exercise(NamedTuple):
    number: int
    puzzle: Puzzle
    answer: Answer

    def lines_needed(self, width: float) -> int:
        names_on_a_line = width // NAME_WIDTH
        return ceil(len(self.answer) / names_on_a_line)


class ExercisePages:
    def __init__(self, paper: Paper, title: str) -> None:
        self.warnings: list[str] = []
        self._paper = paper
        self._flow = Flow(paper)
        self._title = title

    def write(self, exercises: Sequence[Exercise]) -> None:
        across, down = self._arrangement(exercises)
        on_a_page = across * down
        for first in range(0, len(exercises), on_a_page):
            self._page(exercises[first : first + on_a_page], across, down)

    def _arrangement(self, exercises: Sequence[Exercise]) -> tuple[int, int]:
        """The most figures across and down a page that leave each the lines that it needs."""
        body = self._paper.body
        for across, down in (2, 2), (1, 2):
            width = (body.width + GAP) / across - GAP
            room = (body.height - PAGE_HEAD) / down - GAP - CELL_TEXT - LEAST_PICTURE
            fits = all(each.lines_needed(width) * RULE_SPACING <= room for each in exercises)
            if fits and len(exercises) > across:
                return across, down
        return 1, 1

    def _page(self, exercises: Sequence[Exercise], across: int, down: int) -> None:
        flow = self._flow
        flow.start_page()
        title_size = TITLE_SIZE if len(self._title) < LONG_TITLE else LONG_TITLE_SIZE
        flow.write(self._title, title_size, bold=True, after=6)
        self._field("Name", start=0, share=0.62)
        self._field("Date", start=0.68, share=0.32)
        flow.y += 9
        flow.write(INSTRUCTIONS[exercises[0].puzzle.goal.squares], TEXT_SIZE, after=4)
        rest = flow.rest
        width, height = (rest.width + GAP) / across, (rest.height + GAP) / down
        for place, exercise in enumerate(exercises):
            row, column = divmod(place, across)
            cell = Area(rest.x + column * width, rest.y + row * height, width - GAP, height - GAP)
            self._exercise(exercise, cell)

    def _field(self, label: str, start: float, share: float) -> None:
        """A label and a line to fill in. `start` and `share` are parts of the page's width."""
        body, y = self._paper.body, self._flow.y
        x = body.x + start * body.width
        self._paper.write(label, x, y + 2, TEXT_SIZE)
        self._paper.rule(x + LABEL_WIDTH, y + 4, share * body.width - LABEL_WIDTH)

    def _exercise(self, exercise: Exercise, cell: Area) -> None:
        paper, puzzle = self._paper, exercise.puzzle
        x, y, width, height = cell
        heading = self._flow.heading(exercise.number, puzzle.title, width)
        paper.write(heading, x, y + 3, HEADING_SIZE, bold=True)

        code = self._code_line(exercise)
        code_top = y + height - len(paper.wrapped(code, width, CODE_SIZE)) * line_height(CODE_SIZE)
        paper.paragraph(code, cell._replace(y=code_top), CODE_SIZE)

        lines = exercise.lines_needed(width)
        room = code_top - y - CELL_TEXT + HEADING_HEIGHT
        spare = max(LEAST_PICTURE_SHARE * room, room - lines * RULE_SPACING)
        picture_height = min(_height_wanted(puzzle.figure, width), spare)
        picture = Area(x, y + HEADING_HEIGHT, width, picture_height)
        lines_top = picture.y + picture.height
        is_lettered = paper.figure(puzzle, picture)
        if is_lettered:
            paper.write(NAMING, x, lines_top + 3, NAMING_SIZE)
            lines_top += 4
        else:
            self.warnings.append(f"figure {exercise.number} is too crowded for letters")

        lines = min(lines, int((code_top - TOTAL_HEIGHT - lines_top) // RULE_SPACING))
        for line in range(1, lines + 1):
            paper.rule(x, lines_top + line * RULE_SPACING, width)
        total_y = lines_top + lines * RULE_SPACING + 6
        paper.write(f"How many {puzzle.goal.noun}s?", x, total_y, TEXT_SIZE, bold=True)
        paper.rule(x + 42, total_y + 2, width=24)

    def _code_line(self, exercise: Exercise) -> str:
        try:
            code = encode(exercise.puzzle.figure)
        except FigureError:
            code = None
        if code and len(code) <= LONGEST_CODE:
            return f"Code: {code}"
        self.warnings.append(f"the code of figure {exercise.number} is too long to print")
        return "Code: too long to print"


def _height_wanted(figure: Figure, width: float) -> float:
    """Enough for the figure's true proportions, and for its letters."""
    x1, y1, x2, y2 = figure.box
    shape = min(Fraction(y2 - y1, x2 - x1), TALLEST_PICTURE)
    return max(width * float(shape), LETTERED_ROW * len(figure.ys))

"""What a pupil is asked about a figure: the number, a table that leads to it, and perhaps names."""

from typing import NamedTuple

from game.formats.worksheet.methods import Exercise
from game.puzzle.rectangle import list_rectangles
from game.puzzle.sums import Grid

QUESTIONS = {  # by the goal's `squares`
    None: "How many rectangles?",
    True: "How many squares?",
    False: "How many non-square rectangles?",
}
CORNER = "Corner"
MOST_BOXES = 45  # in a table: three rows across the page
MOST_CORNERS_OF_A_GRID = 12  # a larger one is quicker multiplied
LONGEST_SIDE = 99  # a longer side, in the unit of them all, means nothing to a pupil
MOST_NAMES = 8  # two lines of handwriting


class Table(NamedTuple):
    """A box to fill in under each heading."""

    instruction: str
    kind: str  # what the headings are
    headings: list[str]


class Task(NamedTuple):
    question: str
    tables: list[Table]
    advice: str  # under the tables, or in their place
    naming: str  # the request for names; empty if they would not fit

    @property
    def needs_letters(self) -> bool:
        return bool(self.naming) or any(table.kind == CORNER for table in self.tables)


def task_for(exercise: Exercise, is_lettered: bool) -> Task:
    tables, advice = _method(exercise, is_lettered)
    naming = _naming(exercise) if is_lettered else ""
    return Task(QUESTIONS[exercise.puzzle.goal.squares], tables, advice, naming)


def _method(exercise: Exercise, is_lettered: bool) -> tuple[list[Table], str]:
    squares = exercise.puzzle.goal.squares
    corners = [node.label for node in exercise.answer.by_corner]
    grid = exercise.grid()
    if squares:
        sides = list(exercise.by_size())
        if len(sides) <= MOST_BOXES and sides[-1] <= LONGEST_SIDE:
            instruction = f"Count each size, then add. The smallest has a side of {sides[0]}."
            return [Table(instruction, "Side", [str(side) for side in sides])], ""
    is_large = len(corners) > MOST_CORNERS_OF_A_GRID
    if grid and is_large and max(grid.columns, grid.rows) <= MOST_BOXES and squares is None:
        return _grid_tables(grid), "Add up each table. Then multiply the two totals."
    if is_lettered and len(corners) <= MOST_BOXES:
        return [Table("Count those with each top-left corner, then add.", CORNER, corners)], ""
    return [], "Beside each corner, write how many have it as their top-left corner. Then add."


def _grid_tables(grid: Grid) -> list[Table]:
    widths = [str(width) for width in range(1, grid.columns + 1)]
    heights = [str(height) for height in range(1, grid.rows + 1)]
    return [
        Table("Count those of each width in the top row alone.", "Width", widths),
        Table("Count those of each height in the left column alone.", "Height", heights),
    ]


def _naming(exercise: Exercise) -> str:
    if not 1 < len(exercise.answer) <= MOST_NAMES:  # the example would give away a lone one
        return ""
    puzzle = exercise.puzzle
    rectangles = list(list_rectangles(puzzle.figure, puzzle.goal.squares))
    if any(rectangle.short_name != rectangle.name for rectangle in rectangles):
        return ""
    return f"Name each by the letters around it, clockwise, like {rectangles[0].name}."

"""What a pupil is asked about a figure: the number, a table that leads to it, and perhaps names."""

from enum import Enum, auto
from typing import NamedTuple

from game.formats.worksheet.methods import Exercise
from game.puzzle.rectangle import Rectangle, list_rectangles
from game.puzzle.sums import Grid

QUESTIONS = {  # by the goal's `squares`
    None: "How many rectangles?",
    True: "How many squares?",
    False: "How many non-square rectangles?",
}
MOST_BOXES = 45  # in a table: three rows across the page
MOST_CORNERS_OF_A_GRID = 12  # a larger one is quicker multiplied
LONGEST_SIDE = 99  # a longer side, in the unit of them all, means nothing to a pupil
MOST_NAMES = 8  # two lines of handwriting


class Method(Enum):
    """How the pupil is led to the number."""

    BY_SIDE = auto()
    AS_GRID = auto()
    BY_LETTER = auto()  # by corner, in a table
    ON_FIGURE = auto()  # by corner, written beside each


class Table(NamedTuple):
    """A box to fill in under each heading."""

    instruction: str
    kind: str  # what the headings are
    headings: list[str]


class Task(NamedTuple):
    exercise: Exercise
    method: Method
    tables: list[Table]
    to_name: list[Rectangle]  # none, unless their names are asked for

    @property
    def question(self) -> str:
        return QUESTIONS[self.exercise.puzzle.goal.squares]

    @property
    def advice(self) -> str:
        """Under the tables, or in their place."""
        if self.method is Method.AS_GRID:
            return "Add up each table. Then multiply the two totals."
        if self.method is Method.ON_FIGURE:
            return "Beside each corner, write how many have it as their top-left corner. Then add."
        return ""

    @property
    def naming(self) -> str:
        """The request for names. Its example shows that a name is more than four corners."""
        if not self.to_name:
            return ""
        longer = (each for each in self.to_name if each.name != each.corner_name)
        example = next(longer, self.to_name[0])
        return f"Name each by all the letters around it, clockwise, like {example.name}."

    @property
    def needs_letters(self) -> bool:
        return bool(self.to_name) or self.method is Method.BY_LETTER


def task_for(exercise: Exercise, is_lettered: bool) -> Task:
    method, tables = _method(exercise, is_lettered)
    return Task(exercise, method, tables, _to_name(exercise) if is_lettered else [])


def _method(exercise: Exercise, is_lettered: bool) -> tuple[Method, list[Table]]:
    squares = exercise.puzzle.goal.squares
    corners = [node.label for node in exercise.answer.by_corner]
    grid = exercise.grid()
    if squares:
        sides = list(exercise.by_size())
        if len(sides) <= MOST_BOXES and sides[-1] <= LONGEST_SIDE:
            instruction = f"Count each size, then add. The smallest has a side of {sides[0]}."
            return Method.BY_SIDE, [Table(instruction, "Side", [str(side) for side in sides])]
    is_large = len(corners) > MOST_CORNERS_OF_A_GRID
    if grid and is_large and max(grid.columns, grid.rows) <= MOST_BOXES and squares is None:
        return Method.AS_GRID, _grid_tables(grid)
    if is_lettered and len(corners) <= MOST_BOXES:
        instruction = "Count those with each top-left corner, then add."
        return Method.BY_LETTER, [Table(instruction, "Corner", corners)]
    return Method.ON_FIGURE, []


def _grid_tables(grid: Grid) -> list[Table]:
    widths = [str(width) for width in range(1, grid.columns + 1)]
    heights = [str(height) for height in range(1, grid.rows + 1)]
    return [
        Table("Count those of each width in the top row alone.", "Width", widths),
        Table("Count those of each height in the left column alone.", "Height", heights),
    ]


def _to_name(exercise: Exercise) -> list[Rectangle]:
    if not 1 < len(exercise.answer) <= MOST_NAMES:  # the example would give away a lone one
        return []
    puzzle = exercise.puzzle
    rectangles = list(list_rectangles(puzzle.figure, puzzle.goal.squares))
    if any(rectangle.short_name != rectangle.name for rectangle in rectangles):
        return []
    return rectangles

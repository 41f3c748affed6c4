"""The sums that lead to an exercise's number, in words for the key."""

from collections.abc import Sequence

from game.formats.worksheet.methods import Exercise
from game.formats.worksheet.tasks import Method, Task
from game.puzzle.sums import Grid

NO_BREAK = "\N{NO-BREAK SPACE}"
MOST_SIZES = 20  # a longer sum by size checks nothing for a teacher


def asked_sums(task: Task) -> list[str]:
    """What the pupil should have written."""
    grid = task.exercise.grid()
    if task.method is Method.BY_SIDE:
        return _by_side(task.exercise)
    if grid and task.method is Method.AS_GRID:
        return _grid_product(grid)
    return [_by_corner(task)]


def all_sums(task: Task) -> list[str]:
    """Each way to reach the total."""
    exercise = task.exercise
    squares, grid = exercise.puzzle.goal.squares, exercise.grid()
    if squares:
        return [*_by_side(exercise), _by_corner(task)]
    sums = _grid_product(grid) if grid and squares is None else []
    sums.append(_by_corner(task))
    by_size = exercise.by_size()
    if len(by_size) <= MOST_SIZES:
        terms = [f"{count:,} of size {size}" for size, count in by_size.items()]
        sums.append(f"By size, in regions covered: {_added(terms, len(exercise.answer))}")
    return sums


def _by_side(exercise: Exercise) -> list[str]:
    total, grid = len(exercise.answer), exercise.grid()
    terms = [f"{count:,} of side {side}" for side, count in exercise.by_size().items()]
    sums = [f"By side length: {_added(terms, total)}"]
    if grid and grid.is_even:
        products = [f"{across} × {down}" for across, down in grid.square_places()]
        sums.append(f"Each larger side fits one place fewer each way: {_added(products, total)}")
    return sums


def _by_corner(task: Task) -> str:
    answer = task.exercise.answer
    if task.needs_letters:
        terms = [f"{node.label} {count}" for node, count in answer.by_corner.items()]
        return f"By top-left corner: {_added(terms, len(answer))}"
    terms = [str(count) for count in answer.by_corner.values()]
    return f"By top-left corner, in reading order: {_added(terms, len(answer))}"


def _grid_product(grid: Grid) -> list[str]:
    across, down = grid.across, grid.down
    widths = [str(count) for count in range(grid.columns, 0, -1)]
    heights = [str(count) for count in range(grid.rows, 0, -1)]
    return [
        f"In the top row, by width: {_added(widths, across)}",
        f"In the left column, by height: {_added(heights, down)}",
        f"A grid is the two multiplied: {across:,} × {down:,} = {across * down:,}",
    ]


def _added(terms: Sequence[str], total: int) -> str:
    """A sum that a line can break between its terms, and not inside one."""
    *earlier, last = terms
    pieces = [*earlier, f"{last} = {total:,}"]
    return " + ".join(piece.replace(" ", NO_BREAK) for piece in pieces)

"""The teacher's pages: each figure's count, the sums that give it, and its rectangles."""

from collections.abc import Sequence

from game.formats.worksheet.flow import GAP, HEADING_SIZE, TEXT_SIZE, Flow
from game.formats.worksheet.methods import Exercise
from game.formats.worksheet.paper import Area, Paper, line_height
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.rectangle import list_rectangles
from game.puzzle.sums import Grid

TITLE_SIZE, SUM_SIZE, NAME_SIZE = 18, 10, 8  # points
LEAST_PICTURE, TALLEST_PICTURE = 46, 130
COUNTED_ROW = 13  # the height that a row of letters needs, with their counts
KEPT_WITH_PICTURE = 50  # the height of the heading and the first sums, which share its page
TOTAL_WIDTH = 65  # at the end of a heading
NO_BREAK = "\N{NO-BREAK SPACE}"
MOST_SIZES = 20  # a longer sum by size checks nothing for a teacher
MOST_THUMBNAILS = 150
THUMBNAILS_ACROSS = 7
THUMBNAIL_HEIGHT = 13
THUMBNAIL_INSET = 1.5
THUMBNAIL_ROW = THUMBNAIL_HEIGHT + 6  # with the names


class AnswerKey:
    def __init__(self, paper: Paper, title: str) -> None:
        self._paper = paper
        self._flow = Flow(paper)
        self._title = title

    def write(self, exercises: Sequence[Exercise]) -> None:
        self._start_page()
        for exercise in exercises:
            self._entry(exercise)

    def _start_page(self) -> None:
        self._flow.start_page()
        self._flow.write("Answer key", TITLE_SIZE, bold=True, after=0)
        self._flow.write(self._title, TEXT_SIZE, after=5)

    def _make_room(self, height: float, continuing: str = "") -> None:
        """Turn the page if it has less than this left, and repeat the heading of what goes on."""
        if self._flow.rest.height < height:
            self._start_page()
            if continuing:
                self._flow.write(f"{continuing}, continued", HEADING_SIZE, bold=True)

    def _entry(self, exercise: Exercise) -> None:
        number, puzzle, answer = exercise
        paper, flow = self._paper, self._flow
        height = max(LEAST_PICTURE, min(COUNTED_ROW * len(puzzle.figure.ys), TALLEST_PICTURE))
        self._make_room(height + KEPT_WITH_PICTURE)
        noun = "non-square rectangle" if puzzle.goal.squares is False else puzzle.goal.noun
        total = counted(len(answer), noun)
        heading = flow.heading(number, puzzle.title, paper.body.width - TOTAL_WIDTH)
        flow.write(f"{heading}: {total}", HEADING_SIZE, bold=True)
        picture = flow.rest._replace(height=height)
        is_lettered = paper.figure(puzzle, picture, counts=answer.by_corner)
        flow.y += height + 3
        for text in _sums(exercise, is_lettered):
            self._sum(text, heading)
        flow.y += 2
        if len(answer) <= MOST_THUMBNAILS:
            self._thumbnails(puzzle, heading, named=is_lettered)
        flow.y += GAP

    def _sum(self, text: str, heading: str) -> None:
        for line in self._paper.wrapped(text, self._paper.body.width, SUM_SIZE):
            self._make_room(line_height(SUM_SIZE), continuing=heading)
            self._flow.write(line.replace(NO_BREAK, " "), SUM_SIZE, after=0)
        self._flow.y += 1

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


def _sums(exercise: Exercise, is_lettered: bool) -> list[str]:
    """Each way to reach the total. Those that the pupil's tables ask for are among them."""
    squares, grid = exercise.puzzle.goal.squares, exercise.grid()
    total, by_size = len(exercise.answer), exercise.by_size()
    sums = []
    if grid and squares is None:
        sums += _grid_product(grid)
    if squares:
        terms = [f"{count:,} of side {side}" for side, count in by_size.items()]
        sums.append(f"By side length: {_added(terms, total)}")
        if grid and grid.is_even:
            products = [f"{across} × {down}" for across, down in grid.square_places()]
            sums.append(
                f"Each larger side fits one place fewer each way: {_added(products, total)}"
            )
    by_corner = exercise.answer.by_corner
    if is_lettered:
        terms = [f"{node.label} {count}" for node, count in by_corner.items()]
        sums.append(f"By top-left corner: {_added(terms, total)}")
    else:
        terms = [str(count) for count in by_corner.values()]
        sums.append(f"By top-left corner, in reading order: {_added(terms, total)}")
    if not squares and 0 < len(by_size) <= MOST_SIZES:
        terms = [f"{count:,} of size {size}" for size, count in by_size.items()]
        sums.append(f"By size, in regions covered: {_added(terms, total)}")
    return sums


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

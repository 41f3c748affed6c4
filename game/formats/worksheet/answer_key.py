"""The teacher's pages: each figure's count, the sums that give it, and its rectangles."""

from collections import Counter
from collections.abc import Sequence

from game.formats.worksheet.exercises import Exercise
from game.formats.worksheet.flow import GAP, HEADING_SIZE, TEXT_SIZE, Flow
from game.formats.worksheet.paper import Area, Paper, line_height
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.rectangle import list_rectangles
from game.puzzle.squares import side_measurer

TITLE_SIZE, SUM_SIZE, NAME_SIZE = 18, 10, 8  # points
LEAST_PICTURE, TALLEST_PICTURE = 46, 130
COUNTED_ROW = 13  # the height that a row of letters needs, with their counts
KEPT_WITH_PICTURE = 50  # the height of the heading and the first sums, which share its page
TOTAL_WIDTH = 50  # at the end of a heading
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
        total = counted(len(answer), puzzle.goal.noun)
        heading = flow.heading(number, puzzle.title, paper.body.width - TOTAL_WIDTH)
        flow.write(f"{heading}: {total}", HEADING_SIZE, bold=True)
        picture = flow.rest._replace(height=height)
        is_lettered = paper.figure(puzzle, picture, counts=answer.by_corner)
        flow.y += height + 3
        self._sum(_by_corner(answer, is_lettered), heading)
        if puzzle.goal.squares:
            self._sum(_by_side(answer), heading)
        flow.y += 3
        if len(answer) <= MOST_THUMBNAILS:
            self._thumbnails(puzzle, heading, named=is_lettered)
        flow.y += GAP

    def _sum(self, text: str, heading: str) -> None:
        for line in self._paper.wrapped(text, self._paper.body.width, SUM_SIZE):
            self._make_room(line_height(SUM_SIZE), continuing=heading)
            self._flow.write(line, SUM_SIZE, after=0)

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


def _by_corner(answer: Answer, is_lettered: bool) -> str:
    if is_lettered:
        terms = " + ".join(f"{node.label} {count}" for node, count in answer.by_corner.items())
        return f"By top-left corner: {terms} = {len(answer)}"
    terms = " + ".join(str(count) for count in answer.by_corner.values())
    return f"By top-left corner, in reading order: {terms} = {len(answer)}"


def _by_side(answer: Answer) -> str:
    sides = Counter(map(side_measurer(answer), answer))
    terms = " + ".join(f"{count} of side {side}" for side, count in sorted(sides.items()))
    return f"By side length: {terms} = {len(answer)}"

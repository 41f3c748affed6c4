"""A printable worksheet: puzzle pages, then an answer key."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.worksheet import MAX_TITLE
from game.formats.worksheet.paper import Area, Paper, line_height
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.rectangle import list_rectangles
from game.puzzle.squares import side_measurer

MOST_THUMBNAILS = 150
LONGEST_CODE = 700
INSTRUCTIONS = {
    None: "Find every rectangle that the lines make. Squares count.",
    True: "Find every square that the lines make.",
    False: "Find every rectangle that the lines make, but leave out the squares.",
}
NAMING = "Name each by its letters, clockwise from the top left:"
GAP = 8
RULE_SPACING = 8
NAME_WIDTH = 21  # of one handwritten name
HEAD, FOOT = 35, 30  # what a page and a figure's cell take besides the picture and its lines
LEAST_PICTURE = 36
THUMBNAILS_ACROSS = 7


class Worksheet(NamedTuple):
    pdf: bytes
    warnings: list[str]


class _Item(NamedTuple):
    number: int
    puzzle: Puzzle
    answer: Answer

    def lines_needed(self, width: float) -> int:
        return ceil(len(self.answer) / (width // NAME_WIDTH))


def make_worksheet(
    puzzles: Sequence[Puzzle], title: str, paper_size: str, questions: bool = True, key: bool = True
) -> Worksheet:
    if len(title) > MAX_TITLE:
        raise FigureError(f"the title has {len(title)} characters; the limit is {MAX_TITLE}")
    writer = _Writer(Paper(paper_size), title)
    items = [_Item(n, p, p.goal.answer(p.figure)) for n, p in enumerate(puzzles, 1)]
    across, down = writer.arrangement(items)
    for first in range(0, len(items) * questions, across * down):
        writer.puzzle_page(items[first : first + across * down], across, down)
    if key:
        writer.start_key_page()
        for item in items:
            writer.key(*item)
    if lacking := "".join(writer.paper.lacking):
        shown = " ".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in lacking[:12])
        writer.warnings.append(f"the font lacks {shown}, printed as ?")
    return Worksheet(bytes(writer.paper.pdf.output()), writer.warnings)


class _Writer:
    def __init__(self, paper: Paper, title: str) -> None:
        self.paper = paper
        self.warnings: list[str] = []
        self._title = paper.printable(title)
        self._y = 0.0
        paper.pdf.set_title(title.encode(errors="replace").decode())

    @property
    def _rest(self) -> Area:
        body = self.paper.body
        return body._replace(y=self._y, height=body.y + body.height - self._y)

    def _write(self, text: str, size: float, bold: bool = False, after: float = 2) -> None:
        self._y += self.paper.paragraph(text, self._rest, size, bold) + after

    def _start_page(self) -> None:
        self.paper.pdf.add_page()
        self._y = self.paper.body.y

    def arrangement(self, items: Sequence[_Item]) -> tuple[int, int]:
        """The most figures across and down a page that leave each the lines that it needs."""
        body = self.paper.body
        for across, down in (2, 2), (1, 2):
            width = (body.width + GAP) / across - GAP
            room = (body.height - HEAD) / down - GAP - FOOT - LEAST_PICTURE
            if len(items) > across and all(
                i.lines_needed(width) * RULE_SPACING <= room for i in items
            ):
                return across, down
        return 1, 1

    def puzzle_page(self, items: Sequence[_Item], across: int, down: int) -> None:
        paper, body = self.paper, self.paper.body
        self._start_page()
        self._write(self._title, 22 if len(self._title) < 80 else 15, bold=True, after=6)
        for label, x, width in (("Name", 0, 0.62), ("Date", 0.68, 0.32)):
            paper.write(label, body.x + x * body.width, self._y + 2, 11)
            paper.rule(body.x + x * body.width + 12, self._y + 4, width * body.width - 12)
        self._y += 9
        self._write(INSTRUCTIONS[items[0].puzzle.goal.squares], 11, after=4)
        x, y, width, height = self._rest
        width, height = (width + GAP) / across, (height + GAP) / down
        for place, item in enumerate(items):
            row, column = divmod(place, across)
            cell = Area(x + column * width, y + row * height, width - GAP, height - GAP)
            self._puzzle(item, cell)

    def _heading(self, number: int, puzzle: Puzzle, width: float) -> str:
        heading = self.paper.printable(f"{number}. {puzzle.title}")
        lines = self.paper.wrapped(heading, width - 4, 13, bold=True)
        return lines[0] + "…" * (len(lines) > 1)

    def _puzzle(self, item: _Item, cell: Area) -> None:
        paper, (x, y, width, height), (number, puzzle, _) = self.paper, cell, item
        paper.write(self._heading(number, puzzle, width), x, y + 3, 13, bold=True)
        code = f"Code: {self._code(number, puzzle)}"
        code_top = y + height - len(paper.wrapped(code, width, 8)) * line_height(8)
        paper.paragraph(code, cell._replace(y=code_top), 8)
        figure = puzzle.figure
        x1, y1, x2, y2 = figure.box
        shape = float(min(Fraction(y2 - y1, x2 - x1), Fraction(2)))
        wanted = max(width * shape, 7 * len(figure.ys))
        room, lines = code_top - y - FOOT + 8, item.lines_needed(width)
        picture = Area(x, y + 8, width, min(wanted, max(0.4 * room, room - lines * RULE_SPACING)))
        answers_y = picture.y + picture.height
        if paper.figure(puzzle, picture):
            paper.write(NAMING, x, answers_y + 3, 9)
            answers_y += 4
        else:
            self.warnings.append(f"figure {number} is too crowded for letters")
        lines = min(lines, int((code_top - 10 - answers_y) // RULE_SPACING))
        for line in range(1, lines + 1):
            paper.rule(x, answers_y + line * RULE_SPACING, width)
        total_y = answers_y + lines * RULE_SPACING + 6
        paper.write(f"How many {puzzle.goal.noun}s?", x, total_y, 11, bold=True)
        paper.rule(x + 42, total_y + 2, 24)

    def _code(self, number: int, puzzle: Puzzle) -> str:
        try:
            code = encode(puzzle.figure)
        except FigureError:
            code = ""
        if 0 < len(code) <= LONGEST_CODE:
            return code
        self.warnings.append(f"the code of figure {number} is too long to print")
        return "too long to print"

    def start_key_page(self) -> None:
        self._start_page()
        self._write("Answer key", 18, bold=True, after=0)
        self._write(self._title, 11, after=5)

    def _make_room(self, height: float, continuing: str = "") -> None:
        if self._rest.height < height:
            self.start_key_page()
            if continuing:
                self._write(f"{continuing}, continued", 13, bold=True)

    def key(self, number: int, puzzle: Puzzle, answer: Answer) -> None:
        paper, width = self.paper, self.paper.body.width
        height = max(46, min(13 * len(puzzle.figure.ys), 130))
        self._make_room(height + 50)
        total = counted(len(answer), puzzle.goal.noun)
        heading = self._heading(number, puzzle, width - 50)
        self._write(f"{heading}: {total}", 13, bold=True)
        picture = self._rest._replace(height=height)
        lettered = paper.figure(puzzle, picture, counts=answer.by_corner)
        self._y += height + 3
        terms = " + ".join(f"{n.label} " * lettered + str(k) for n, k in answer.by_corner.items())
        lead = "By top-left corner" + ", in reading order" * (not lettered)
        sums = [f"{lead}: {terms} = {len(answer)}"]
        if puzzle.goal.squares:
            by_side = sorted(Counter(map(side_measurer(answer), answer)).items())
            sums.append(
                f"By side length: {' + '.join(f'{k} of side {n}' for n, k in by_side)}"
                f" = {len(answer)}"
            )
        for line in (line for text in sums for line in paper.wrapped(text, width, 10)):
            self._make_room(line_height(10), heading)
            self._write(line, 10, after=0)
        self._y += 3
        if len(answer) <= MOST_THUMBNAILS:
            self._thumbnails(puzzle, heading, lettered)
        self._y += GAP

    def _thumbnails(self, puzzle: Puzzle, heading: str, named: bool) -> None:
        paper, rectangles = self.paper, list(list_rectangles(puzzle.figure, puzzle.goal.squares))
        width, height = paper.body.width / THUMBNAILS_ACROSS, 13
        for row in range(ceil(len(rectangles) / THUMBNAILS_ACROSS)):
            self._make_room(height + 6, heading)
            for column, rectangle in enumerate(
                rectangles[row * THUMBNAILS_ACROSS :][:THUMBNAILS_ACROSS]
            ):
                x = paper.body.x + column * width
                paper.figure(puzzle, Area(x + 1.5, self._y, width - 3, height), rectangle.box)
                paper.write(
                    rectangle.short_name * named,
                    x + width / 2,
                    self._y + height + 2.2,
                    8,
                    align="centre",
                )
            self._y += height + 6

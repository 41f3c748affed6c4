"""A printable worksheet: puzzle pages, then an answer key."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.formats.code import encode
from game.formats.reading import FigureError
from game.formats.worksheet.paper import Area, Paper, line_height
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.rectangle import list_rectangles

MAX_FIGURES = 60
MAX_TITLE = 200
MOST_THUMBNAILS = 150
LONGEST_CODE = 700
LARGE_FIGURE = 60  # rectangles; such a figure needs a page, for its answers
SMALL_FIGURE = 30  # rectangles; four such figures share a page
INSTRUCTIONS = "Find every rectangle that the lines make. Squares count."
NAMING = "Name each by the letters round it, clockwise from the top left:"
GAP = 8
RULE_SPACING = 8
THUMBNAILS_ACROSS = 7


class Worksheet(NamedTuple):
    pdf: bytes
    warnings: list[str]


def make_worksheet(puzzles: Sequence[Puzzle], title: str, paper_size: str) -> Worksheet:
    if len(title) > MAX_TITLE:
        raise FigureError(f"the title has {len(title)} characters; the limit is {MAX_TITLE}")
    writer = _Writer(Paper(paper_size), title)
    answers = [Answer(puzzle.figure) for puzzle in puzzles]
    small = len(puzzles) > 2 and all(len(answer) <= SMALL_FIGURE for answer in answers)
    crowded = len(puzzles) == 1 or any(len(answer) > LARGE_FIGURE for answer in answers)
    across, down = (1, 1) if crowded else (2, 2) if small else (1, 2)
    numbered = list(enumerate(puzzles, 1))
    for first in range(0, len(puzzles), across * down):
        writer.puzzle_page(numbered[first : first + across * down], across, down)
    writer.start_key_page()
    for (number, puzzle), answer in zip(numbered, answers, strict=True):
        writer.key(number, puzzle, answer)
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

    def puzzle_page(self, puzzles: Sequence[tuple[int, Puzzle]], across: int, down: int) -> None:
        paper, body = self.paper, self.paper.body
        self._start_page()
        self._write(self._title, 22 if len(self._title) < 80 else 15, bold=True, after=6)
        for label, x, width in (("Name", 0, 0.62), ("Date", 0.68, 0.32)):
            paper.write(label, body.x + x * body.width, self._y + 2, 11)
            paper.rule(body.x + x * body.width + 12, self._y + 4, width * body.width - 12)
        self._y += 9
        self._write(INSTRUCTIONS, 11, after=4)
        x, y, width, height = self._rest
        width, height = (width + GAP) / across, (height + GAP) / down
        for place, (number, puzzle) in enumerate(puzzles):
            row, column = divmod(place, across)
            cell = Area(x + column * width, y + row * height, width - GAP, height - GAP)
            self._puzzle(number, puzzle, cell)

    def _heading(self, number: int, puzzle: Puzzle, width: float) -> str:
        heading = self.paper.printable(f"{number}. {puzzle.title}")
        lines = self.paper.wrapped(heading, width - 4, 13, bold=True)
        return lines[0] + "…" * (len(lines) > 1)

    def _puzzle(self, number: int, puzzle: Puzzle, cell: Area) -> None:
        paper, (x, y, width, height) = self.paper, cell
        paper.write(self._heading(number, puzzle, width), x, y + 3, 13, bold=True)
        code = f"Code: {self._code(number, puzzle)}"
        code_top = y + height - len(paper.wrapped(code, width, 8)) * line_height(8)
        paper.paragraph(code, cell._replace(y=code_top), 8)
        figure = puzzle.figure
        x1, y1, x2, y2 = figure.box
        shape = float(min(Fraction(y2 - y1, x2 - x1), Fraction(2)))
        wanted = max(width * shape, 7 * len(figure.ys))
        picture = Area(x, y + 8, width, min(wanted, 0.62 * (code_top - y - 8)))
        answers_y = picture.y + picture.height
        if paper.figure(figure, picture):
            paper.write(NAMING, x, answers_y + 3, 9)
            answers_y += 4
        else:
            self.warnings.append(f"figure {number} is too crowded for letters")
        total_y = code_top - 6
        paper.write("How many rectangles?", x, total_y, 11, bold=True)
        paper.rule(x + 42, total_y + 2, 24)
        rule_y = total_y - RULE_SPACING
        while rule_y > answers_y + 0.7 * RULE_SPACING:
            paper.rule(x, rule_y, width)
            rule_y -= RULE_SPACING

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
        total = counted(len(answer), "rectangle")
        heading = self._heading(number, puzzle, width - 50)
        self._write(f"{heading}: {total}", 13, bold=True)
        picture = self._rest._replace(height=height)
        lettered = paper.figure(puzzle.figure, picture, counts=answer.by_corner)
        self._y += height + 3
        terms = " + ".join(f"{n.label} " * lettered + str(k) for n, k in answer.by_corner.items())
        lead = "By top-left corner" + ", in reading order" * (not lettered)
        for line in paper.wrapped(f"{lead}: {terms} = {len(answer)}", width, 10):
            self._make_room(line_height(10), heading)
            self._write(line, 10, after=0)
        self._y += 3
        if len(answer) <= MOST_THUMBNAILS:
            self._thumbnails(puzzle, heading, lettered)
        self._y += GAP

    def _thumbnails(self, puzzle: Puzzle, heading: str, named: bool) -> None:
        paper, rectangles = self.paper, list(list_rectangles(puzzle.figure))
        width, height = paper.body.width / THUMBNAILS_ACROSS, 13
        for row in range(ceil(len(rectangles) / THUMBNAILS_ACROSS)):
            self._make_room(height + 6, heading)
            for column, rectangle in enumerate(
                rectangles[row * THUMBNAILS_ACROSS :][:THUMBNAILS_ACROSS]
            ):
                x = paper.body.x + column * width
                paper.figure(
                    puzzle.figure, Area(x + 1.5, self._y, width - 3, height), rectangle.box
                )
                paper.write(
                    rectangle.short_name * named,
                    x + width / 2,
                    self._y + height + 2.2,
                    8,
                    align="centre",
                )
            self._y += height + 6

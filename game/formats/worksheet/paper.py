"""A PDF page to write and draw figures on, in black and white."""

import itertools
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from fpdf import FPDF

from game.kit.system import font_file
from game.play.puzzle import Puzzle
from game.puzzle.figure import Node
from game.puzzle.geometry import Box, Number
from game.puzzle.spread import spread

MARGIN = 15
MM_PER_POINT = 0.3528
LINE_SPACING = 1.3
BASELINE = 0.33  # of the type's size, below the middle of a line
BLACK, SHADE, WHITE = 0, 185, 255
HAIRLINE, FIGURE_LINE, THUMBNAIL_LINE, SHADED_LINE = 0.15, 0.5, 0.12, 0.45

# The gaps between a figure's lines: those aimed for, and the least that will do.
THUMBNAIL_GAP = 1
LETTER_GAP = 7.5
LEAST_LETTER_GAP = 6.3  # closer letters would leave less than a third of a line in view
MOST_COVERED = 0.4  # the share of all its lines' length that a figure's letters may cover,
FEW_LETTERS = 20  # unless it has no more than these
COUNT_GAP, LEAST_COUNT_GAP = 9.6, 7.8

FIGURE_INSET = 2.5
BLANK_INSET, BLANK_RADIUS = 0.5, 2
COUNT_OFFSET = 3.6  # right of its corner, and below it
DISC_RADIUS = 2.1
DISC_TYPE = {1: 8.5, 2: 6.5, 3: 5}  # points, by the number of characters


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class _Placement(NamedTuple):
    """Where a figure's coordinates fall on the page."""

    x: dict[Number, float]
    y: dict[Number, float]
    narrowest_gap: float


def _place(puzzle: Puzzle, area: Area, inset: float, least_gap: float) -> _Placement:
    figure = puzzle.figure
    if puzzle.goal.squares is not None:
        least_gap = 0  # widening a gap would change which rectangles look square
    width, height = area.width - 2 * inset, area.height - 2 * inset
    across, down = spread(figure.xs, figure.ys, width, height, least_gap)
    return _Placement(
        x={value: area.x + inset + at for value, at in zip(figure.xs, across, strict=True)},
        y={value: area.y + inset + at for value, at in zip(figure.ys, down, strict=True)},
        narrowest_gap=min(b - a for axis in (across, down) for a, b in itertools.pairwise(axis)),
    )


def narrowest_gap(puzzle: Puzzle, area: Area) -> float:
    """Between two of the figure's lines, if it were drawn there."""
    return _place(puzzle, area, FIGURE_INSET, LETTER_GAP).narrowest_gap


def letters_would_bury(puzzle: Puzzle, area: Area) -> bool:
    x, y, gap = _place(puzzle, area, FIGURE_INSET, LETTER_GAP)
    length = sum(x[x2] - x[x1] + y[y2] - y[y1] for x1, y1, x2, y2 in puzzle.figure.segments)
    covered = 2 * DISC_RADIUS * len(puzzle.figure.edges)  # half a letter at each end of an edge
    is_dense = len(puzzle.figure.nodes) > FEW_LETTERS and covered > MOST_COVERED * length
    return gap < LEAST_LETTER_GAP or is_dense


class Paper:
    def __init__(self, size: str) -> None:
        self.pdf = FPDF(format=size)
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # or "{nb}" in a title would turn into the page count
        self.pdf.add_font("sans", "", font_file("Regular"))
        self.pdf.add_font("sans", "B", font_file("Bold"))
        self.pdf.set_font("sans")
        self.body = Area(MARGIN, MARGIN, self.pdf.w - 2 * MARGIN, self.pdf.h - 2 * MARGIN)
        self.lacking: dict[str, None] = {}  # an ordered set

    def printable(self, text: str) -> str:
        """The text with a question mark for each character that the font lacks."""
        known = getattr(self.pdf.current_font, "cmap", {})
        text = unicodedata.normalize("NFC", " ".join(text.replace("\t", " ").splitlines()))
        self.lacking |= dict.fromkeys(c for c in text if ord(c) not in known or c < " ")
        return "".join("?" if c in self.lacking else c for c in text)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        self.pdf.set_font("sans", "B" if bold else "", size)
        return float(self.pdf.get_string_width(text))

    def write(
        self,
        text: str,
        x: float,
        middle: float,
        size: float,
        bold: bool = False,
        align: Literal["left", "centre"] = "left",
    ) -> None:
        width = self.width(text, size, bold)  # this also selects the font
        left = x - width / 2 if align == "centre" else x
        self.pdf.text(left, middle + BASELINE * size * MM_PER_POINT, text)

    def wrapped(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Lines that break after a space or hyphen where they can."""
        lines = []
        line = ""
        for character in text:
            line += character
            if character != " " and self.width(line, size, bold) > width:
                fitting = line[:-1]
                last_break = max(fitting.rfind(" "), fitting.rfind("-"))
                cut = last_break + 1 if last_break >= 0 else len(fitting)
                lines.append(line[:cut])
                line = line[cut:]
        return [*lines, line]

    def paragraph(self, text: str, area: Area, size: float, bold: bool = False) -> float:
        """Write from the top of the area. Returns the height used."""
        spacing = line_height(size)
        lines = self.wrapped(text, area.width, size, bold)
        for number, line in enumerate(lines):
            self.write(line, area.x, area.y + (number + 0.5) * spacing, size, bold)
        return len(lines) * spacing

    def rule(self, x: float, y: float, width: float) -> None:
        """A line to write on: dotted, so that nobody takes it for part of a figure."""
        self.pdf.set_line_width(HAIRLINE)
        self.pdf.set_dash_pattern(dash=HAIRLINE, gap=1)
        self.pdf.line(x, y, x + width, y)
        self.pdf.set_dash_pattern()

    def blank(self, area: Area) -> None:
        """A box to write a number in: rounded and apart, so that nobody counts it."""
        x, y, width, height = area
        self.pdf.set_line_width(HAIRLINE)
        left, width = x + BLANK_INSET, width - 2 * BLANK_INSET
        self.pdf.rect(left, y, width, height, round_corners=True, corner_radius=BLANK_RADIUS)

    def figure(
        self, puzzle: Puzzle, area: Area, lettered: bool, counts: Mapping[Node, int] = {}
    ) -> None:
        """Letters and counts are left off if they would run into each other."""
        least_gap = COUNT_GAP if counts else LETTER_GAP
        x, y, gap = placement = _place(puzzle, area, FIGURE_INSET, least_gap)
        self.pdf.set_line_width(min(FIGURE_LINE, gap / 4))
        self._lines(puzzle, placement)
        self.pdf.set_line_width(HAIRLINE)
        if lettered and gap >= LEAST_LETTER_GAP:
            for node in puzzle.figure.nodes:
                self._disc(node.label, x[node.x], y[node.y], inverted=False)
        if gap >= LEAST_COUNT_GAP:
            for node, count in counts.items():
                centre = x[node.x] + COUNT_OFFSET, y[node.y] + COUNT_OFFSET
                self._disc(str(count), *centre, inverted=True)

    def thumbnail(self, puzzle: Puzzle, area: Area, shaded: Box) -> None:
        """Draw the figure without letters, and with one rectangle shaded."""
        placement = _place(puzzle, area, inset=0, least_gap=THUMBNAIL_GAP)
        left, top = placement.x[shaded.x1], placement.y[shaded.y1]
        width, height = placement.x[shaded.x2] - left, placement.y[shaded.y2] - top
        self.pdf.set_line_width(THUMBNAIL_LINE)
        self.pdf.set_fill_color(SHADE)
        self.pdf.rect(left, top, width, height, style="F")
        self._lines(puzzle, placement)
        self.pdf.set_line_width(SHADED_LINE)
        self.pdf.rect(left, top, width, height)

    def _lines(self, puzzle: Puzzle, placement: _Placement) -> None:
        x, y = placement.x, placement.y
        for x1, y1, x2, y2 in puzzle.figure.segments:
            self.pdf.line(x[x1], y[y1], x[x2], y[y2])

    def _disc(self, text: str, x: float, y: float, inverted: bool) -> None:
        radius = DISC_RADIUS
        self.pdf.set_fill_color(BLACK if inverted else WHITE)
        self.pdf.ellipse(x - radius, y - radius, 2 * radius, 2 * radius, style="DF")
        self.pdf.set_text_color(WHITE if inverted else BLACK)
        size = DISC_TYPE[min(len(text), max(DISC_TYPE))]
        self.write(text, x, y, size, bold=True, align="centre")
        self.pdf.set_text_color(BLACK)


def line_height(size: float) -> float:
    return size * MM_PER_POINT * LINE_SPACING

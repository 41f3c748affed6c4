"""A PDF page to write and draw figures on, in black and white. Lengths are millimetres."""

import itertools
import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from fpdf import FPDF

from game.kit.system import font_file
from game.play.puzzle import Puzzle
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.spread import spread

MARGIN = 15
MM_PER_POINT = 0.3528
LINE_SPACING = 1.3
LETTER_GAP = 6.0
LEAST_LETTER_GAP = 4.2
MANY_NODES = 150  # beyond this, letters of the usual size would bury the lines
SHADE = 185


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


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
        width = self.width(text, size, bold)
        self.pdf.text(
            x - width / 2 * (align == "centre"), middle + 0.33 * size * MM_PER_POINT, text
        )

    def wrapped(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Lines that break after a space or hyphen where they can."""
        lines = [""]
        for character in text:
            line = lines[-1] + character
            if character != " " and self.width(line, size, bold) > width:
                cut = max(line.rfind(" "), line.rfind("-", 0, -1)) + 1 or len(line) - 1
                lines[-1:] = line[:cut], line[cut:]
            else:
                lines[-1] = line
        return lines

    def paragraph(self, text: str, area: Area, size: float, bold: bool = False) -> float:
        """Write from the top of the area. Returns the height used."""
        spacing = line_height(size)
        lines = self.wrapped(text, area.width, size, bold)
        for number, line in enumerate(lines):
            self.write(line, area.x, area.y + (number + 0.5) * spacing, size, bold)
        return len(lines) * spacing

    def rule(self, x: float, y: float, width: float) -> None:
        """A line to write on: dotted, so that nobody takes it for part of a figure."""
        self.pdf.set_line_width(0.15)
        self.pdf.set_dash_pattern(0.15, 1)
        self.pdf.line(x, y, x + width, y)
        self.pdf.set_dash_pattern()

    def figure(
        self, puzzle: Puzzle, area: Area, shaded: Box | None = None, counts: Mapping[Node, int] = {}
    ) -> bool:
        """A thumbnail if a box is shaded, else a lettered figure. Returns whether letters fit."""
        pdf, inset = self.pdf, 0 if shaded else LETTER_GAP / 2
        least_gap = 1 if shaded else 1.6 * LETTER_GAP if counts else LETTER_GAP
        figure, least_gap = puzzle.figure, least_gap * (puzzle.goal.squares is None)
        room = area.width - 2 * inset, area.height - 2 * inset
        across, down = spread(figure.xs, figure.ys, *room, least_gap)
        x = {value: area.x + inset + at for value, at in zip(figure.xs, across, strict=True)}
        y = {value: area.y + inset + at for value, at in zip(figure.ys, down, strict=True)}
        gap = min(b - a for axis in (across, down) for a, b in itertools.pairwise(axis))
        pdf.set_line_width(0.12 if shaded else min(0.5, gap / 4))
        if shaded:
            left, top = x[shaded.x1], y[shaded.y1]
            pdf.set_fill_color(SHADE)
            pdf.rect(left, top, x[shaded.x2] - left, y[shaded.y2] - top, "F")
        for x1, y1, x2, y2 in figure.segments:
            pdf.line(x[x1], y[y1], x[x2], y[y2])
        if shaded:
            pdf.set_line_width(0.45)
            pdf.rect(left, top, x[shaded.x2] - left, y[shaded.y2] - top)
        if shaded or gap < LEAST_LETTER_GAP:
            return False
        radius = min(1.8 if len(figure.nodes) > MANY_NODES else 2.5, gap / 2 - 0.1)
        pdf.set_line_width(0.15)
        for node in figure.nodes:
            self._disc(node.label, x[node.x], y[node.y], radius, inverted=False)
        if gap >= 1.3 * LETTER_GAP:
            for node, count in counts.items():
                self._disc(str(count), x[node.x] + 3.9, y[node.y] + 3.9, radius, inverted=True)
        return True

    def _disc(self, text: str, x: float, y: float, radius: float, inverted: bool) -> None:
        self.pdf.set_fill_color(0 if inverted else 255)
        self.pdf.ellipse(x - radius, y - radius, 2 * radius, 2 * radius, "DF")
        self.pdf.set_text_color(255 if inverted else 0)
        self.write(text, x, y, radius * (3.7, 3.0, 2.2)[min(len(text), 3) - 1], True, "centre")
        self.pdf.set_text_color(0)


def line_height(size: float) -> float:
    return size * MM_PER_POINT * LINE_SPACING

"""Beside the figure: the count so far, a row at a time, with a picture of each rectangle."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_right, cut_top
from game.play.lessons.attempt import Attempt
from game.play.lessons.splits import Row
from game.play.lessons.steps import AskRow, AskTotal, Find, TryBars
from game.puzzle.geometry import Box
from game.scenes.learn.product import Product, shows_product

TALLEST_ROW, ROW_GAP = 150, 5
LABEL_HEIGHT, NUMBER_WIDTH = 22, 58
FOOT_HEIGHT = 56
MOST_ROWS = 5  # in view at once
TALLEST_PICTURE, PICTURE_GAP = 54, 10
BOX_HEIGHT = 46
MOST_PICTURES = 16  # in a row; more would be too small to make out


class _RowAreas(NamedTuple):
    whole: FRect
    label: FRect
    number: FRect
    pictures: list[FRect]


class Table:
    def __init__(self, canvas: Canvas, rect: FRect, attempt: Attempt) -> None:
        self._canvas = canvas
        self._rect = rect
        self._attempt = attempt
        self._split = split = attempt.split
        body = rect.inflate(-16, -16)
        self._foot = cut_bottom(body, FOOT_HEIGHT, ROW_GAP).inflate(-12, 0)
        self._product = Product(canvas, body, attempt) if shows_product(attempt) else None
        rows = () if self._product else self._rows_in_view()
        height = min(TALLEST_ROW, body.h / min(MOST_ROWS, len(split.rows)) - ROW_GAP)
        self._rows = {row: self._areas(cut_top(body, height, ROW_GAP), row) for row in rows}

    def _rows_in_view(self) -> tuple[Row, ...]:
        """A long table moves up, to end on the row that is being counted."""
        rows, current = self._split.rows, self._attempt.row
        end = 0
        if current:
            end = rows.index(current) + 1
        elif self._attempt.counted:
            end = len(rows)
        return rows[max(0, end - MOST_ROWS) :][:MOST_ROWS]

    def _areas(self, whole: FRect, row: Row) -> _RowAreas:
        inside = whole.inflate(-16, -8)
        number = cut_right(inside, NUMBER_WIDTH, 6)
        label = cut_top(inside, LABEL_HEIGHT, 2)
        outline = self._split.puzzle.figure.box
        aspect = float((outline.x2 - outline.x1) / (outline.y2 - outline.y1))
        # Every row is laid out as the fullest is, so that all the pictures have one size.
        most = max(each.count for each in self._split.rows)
        cells = _picture_cells(inside, most, aspect) if most <= MOST_PICTURES else []
        return _RowAreas(whole, label, number, cells[: row.count])

    def picture_at(self, at: Position) -> Box | None:
        if self._product:
            return self._product.picture_at(at)
        for row, areas in self._rows.items():
            for box, cell in zip(self._attempt.pictures[row], areas.pictures, strict=False):
                if cell.inflate(PICTURE_GAP, PICTURE_GAP).collidepoint(at):
                    return box
        return None

    def draw(self, typed: str, shown: Box | None) -> None:
        canvas = self._canvas
        canvas.panel(self._rect, canvas.theme.panel, 16)
        if self._product:
            self._product.draw(shown)
        for row in self._rows:
            self._draw_row(row, typed, shown)
        self._draw_total(typed)

    def _draw_row(self, row: Row, typed: str, shown: Box | None) -> None:
        canvas, theme, attempt = self._canvas, self._canvas.theme, self._attempt
        areas = self._rows[row]
        is_current, is_counted = row is attempt.row, row in attempt.counted
        if is_current:
            canvas.panel(areas.whole, theme.raised, 10)
        else:
            canvas.border(areas.whole, theme.raised, 10)
        ink = theme.text if is_current or is_counted else theme.quiet
        canvas.text(row.label, areas.label, 17, ink)
        self._draw_pictures(row, shown)
        if is_counted:
            canvas.text(str(row.count), areas.number, 32, theme.accent, Weight.BLACK, "centre")
        elif is_current and isinstance(attempt.step, AskRow):
            draw_entry(canvas, around(areas.number.center, NUMBER_WIDTH, BOX_HEIGHT), typed, 26)

    def _draw_pictures(self, row: Row, shown: Box | None) -> None:
        canvas, theme, attempt = self._canvas, self._canvas.theme, self._attempt
        boxes, cells = attempt.pictures[row], self._rows[row].pictures
        for box, cell in zip(boxes, cells, strict=False):
            if box == shown:
                canvas.border(cell.inflate(7, 7), theme.text, 4, 2)
            draw_thumbnail(canvas, self._split.puzzle, cell, box, theme.highlight)
        if row is attempt.row and isinstance(attempt.step, Find | TryBars):
            for cell in cells[len(boxes) :]:  # an empty place for each that is still to find
                canvas.border(cell, theme.quiet, 4)

    def _draw_total(self, typed: str) -> None:
        canvas, theme, split = self._canvas, self._canvas.theme, self._split
        is_asked = isinstance(self._attempt.step, AskTotal)
        if not (is_asked or self._attempt.is_totalled):
            return
        rest = self._foot.copy()
        canvas.stroke(rest.topleft, rest.topright, theme.border, 2)
        cut_top(rest, 6)
        place = cut_right(rest, 96 if split.multiplies else NUMBER_WIDTH + 4, 8)
        working, size = split.working, 28
        if len(split.rows) > MOST_ROWS:
            working, size = working.replace(" ", ""), 22
        canvas.text(f"{working} =", rest, size, weight=Weight.BLACK, align="right")
        if is_asked:
            draw_entry(canvas, around(place.center, place.w, BOX_HEIGHT), typed, 28)
        else:
            canvas.text(f"{split.total:,}", place, 34, theme.accent, Weight.BLACK, "centre")


def draw_entry(canvas: Canvas, rect: FRect, typed: str, size: float, lit: bool = True) -> None:
    """Where the number being entered appears."""
    theme = canvas.theme
    canvas.panel(rect, theme.background)
    canvas.border(rect, theme.accent if lit else theme.border, width=3)
    ink = theme.text if typed else theme.quiet
    canvas.text(typed or "?", rect.inflate(-8, 0), size, ink, Weight.BLACK, "centre")


def _picture_cells(rect: FRect, count: int, aspect: float) -> list[FRect]:
    """As large as they can be, in reading order. `aspect` is width over height."""

    def height_with(across: int) -> float:
        by_width = ((rect.w + PICTURE_GAP) / across - PICTURE_GAP) / aspect
        by_height = (rect.h + PICTURE_GAP) / ceil(count / across) - PICTURE_GAP
        return min(TALLEST_PICTURE, by_width, by_height)

    across = max(range(count, 0, -1), key=height_with)
    height = height_with(across)
    width = height * aspect
    top = rect.centery - (ceil(count / across) * (height + PICTURE_GAP) - PICTURE_GAP) / 2
    cells = []
    for number in range(count):
        line, column = divmod(number, across)
        x, y = rect.x + column * (width + PICTURE_GAP), top + line * (height + PICTURE_GAP)
        cells.append(FRect(x, y, width, height))
    return cells

"""Why the answer is what it is: summed by corner, checked by size, and a grid's shortcut."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_left, cut_right, cut_top, grid
from game.kit.widgets.buttons import Button
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.geometry import Box
from game.puzzle.sums import Grid, Sizes, plain_grid

MOST_PRODUCTS = 4  # a longer shortcut is shown by its ends
MOST_BARRED_CELLS = 50  # a longer grid has thousands of bars, and laying them out stalls the screen
ROW, SHORTCUT_ROW = 56, 30
PLUS_WIDTH = 11  # between two terms
TERM_MARGIN, DIGIT_WIDTH = 22, 8  # the width that a term needs
MERGED_TERM_WIDTH = 70


class Term(NamedTuple):
    """One number in a sum."""

    label: str
    amount: int
    sizes: range = range(0)


class _RowParts(NamedTuple):
    heading: FRect
    terms: FRect
    total: FRect


class Proof:
    def __init__(self, puzzle: Puzzle) -> None:
        figure = puzzle.figure
        self.answer = puzzle.goal.answer(figure)
        self._goal_test = puzzle.goal.test(figure)
        self._squares = bool(puzzle.goal.squares)
        self.sizes = Sizes(figure, self.answer, self._squares)
        self._grid = plain_grid(figure)
        self.shortcut = _shortcut(self._grid, len(self.answer), self._squares)
        self.picked: range | None = None  # the sizes on show

    @property
    def height(self) -> float:
        return 2 * ROW + 4 + (SHORTCUT_ROW if self.shortcut else 0)

    @property
    def has_bars(self) -> bool:
        """Whether the figure is a plain grid, and one that is shown as two strips."""
        if not (self._grid and self.shortcut) or self._squares:
            return False
        return _fits_bars(self._grid)

    def is_in_answer(self, box: Box) -> bool:
        return self._goal_test is None or self._goal_test(box)

    def is_picked(self, box: Box) -> bool:
        if self.picked is None:
            return False
        return self.is_in_answer(box) and self.sizes.size_of(box) in self.picked

    def _rows(self, rect: FRect) -> list[FRect]:
        return grid(cut_top(rect.copy(), 2 * ROW + 4), 1, 2, gap=4)

    def _parts(self, canvas: Canvas, row: FRect) -> _RowParts:
        inside = row.inflate(-20, -6)
        width = canvas.measure(f"= {len(self.answer):,}", 26, Weight.BLACK)
        heading = cut_left(inside, 78, 4)
        total = cut_right(inside, width, 8)
        return _RowParts(heading, inside, total)

    def _size_cells(self, canvas: Canvas, rect: FRect) -> list[tuple[Term, FRect]]:
        """Empty until all are counted, so that no part of the sum shows early."""
        if self.sizes.is_counting:
            return []
        terms = [
            Term(str(size), amount, range(size, size + 1))
            for size, amount in self.sizes.tally().items()
        ]
        _, lower = self._rows(rect)
        return _placed(terms, self._parts(canvas, lower).terms)

    def buttons(self, canvas: Canvas, rect: FRect, pick: Callable[[range], None]) -> list[Button]:
        return [
            Button(
                f"Size {term.label}",
                partial(pick, term.sizes),
                paint=partial(_draw_term, canvas, term, term.sizes == self.picked),
                rect=cell,
            )
            for term, cell in self._size_cells(canvas, rect)
        ]

    def draw(self, canvas: Canvas, rect: FRect, lettered: bool) -> None:
        upper, lower = self._rows(rect)
        corners = [
            Term(node.label if lettered else "", count)
            for node, count in self.answer.by_corner.items()
        ]
        corner_cells = _placed(corners, self._parts(canvas, upper).terms)
        self._draw_sum(canvas, upper, "By top-left\ncorner", corner_cells)
        by_size = "By side\nlength" if self._squares else "By regions\ncovered"
        self._draw_sum(canvas, lower, by_size, self._size_cells(canvas, rect))
        for term, cell in corner_cells:  # the sizes are buttons, which draw themselves
            _draw_term(canvas, term, picked=False, cell=cell)
        line = FRect(rect.x, lower.bottom + 2, rect.w, SHORTCUT_ROW - 2)
        canvas.text(self.shortcut, line, 17, canvas.theme.path, align="centre")

    def _draw_sum(
        self, canvas: Canvas, row: FRect, heading: str, cells: list[tuple[Term, FRect]]
    ) -> None:
        """All of a row but its terms."""
        theme = canvas.theme
        parts = self._parts(canvas, row)
        canvas.panel(row, theme.panel)
        canvas.paragraph(heading, parts.heading, 14, theme.quiet, Weight.MEDIUM)
        if not cells:
            canvas.text("Counting…", parts.terms, 16, theme.quiet, align="centre")
            return
        total = sum(term.amount for term, _ in cells)
        canvas.text(f"= {total:,}", parts.total, 26, theme.accent, Weight.BLACK, "right")
        for _, cell in cells[:-1]:
            after = FRect(cell.right, cell.y + 18, PLUS_WIDTH, cell.h - 18)
            canvas.text("+", after, 14, theme.quiet, align="centre")


def _shortcut(plain: Grid | None, total: int, of_squares: bool) -> str:
    """The quick way to count a plain grid. Empty if it does not hold, or there is only one."""
    if not plain or total <= 1:
        return ""
    if of_squares and plain.is_even:
        terms = [f"{across} × {down}" for across, down in plain.square_places()]
        if len(terms) > MOST_PRODUCTS:
            terms = [*terms[:2], "…", terms[-1]]
        return f"Shortcut: each larger side fits one place fewer each way: {' + '.join(terms)}"
    across, down = plain.across, plain.down
    if not of_squares and across * down == total:
        product = f"{across:,} × {down:,} = {total:,}"
        if _fits_bars(plain):
            return f"Each bar across pairs with each bar down: {product}"
        return f"Each way across pairs with each way down: {product}"
    return ""


def _fits_bars(plain: Grid) -> bool:
    return max(plain.columns, plain.rows) <= MOST_BARRED_CELLS


def _draw_term(canvas: Canvas, term: Term, picked: bool, cell: FRect) -> None:
    theme = canvas.theme
    ink, quiet = theme.text, theme.quiet
    if picked:
        canvas.panel(cell, theme.accent)
        ink = quiet = theme.background
    inside = cell.inflate(-2, -4)
    if term.label:
        canvas.text(term.label, cut_top(inside, 17), 13, quiet, align="centre")
    canvas.text(f"{term.amount:,}", inside, 18, ink, align="centre")


def _placed(terms: Sequence[Term], rect: FRect) -> list[tuple[Term, FRect]]:
    """Each term with its cell. Runs of them are added together, if there are too many to show."""
    digits = len(str(max(term.amount for term in terms)))
    if len(terms) * (TERM_MARGIN + DIGIT_WIDTH * digits) > rect.w:
        room = max(1, rect.w // MERGED_TERM_WIDTH)
        run = ceil(len(terms) / room)
        terms = [_merged(terms[start : start + run]) for start in range(0, len(terms), run)]
    return list(zip(terms, columns(rect, [1] * len(terms), gap=PLUS_WIDTH), strict=True))


def _merged(run: Sequence[Term]) -> Term:
    first, last = run[0], run[-1]
    if not first.label:
        label = counted(len(run), "corner")
    elif first.label == last.label:
        label = first.label
    else:
        label = f"{first.label}–{last.label}"
    return Term(label, sum(term.amount for term in run), range(first.sizes.start, last.sizes.stop))

"""Why the answer is what it is: summed by corner, checked by size, and a grid's shortcut."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import ceil, comb
from typing import NamedTuple

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_left, cut_right, cut_top, grid
from game.kit.widgets.buttons import Button
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.answer import sizer
from game.puzzle.geometry import Box
from game.puzzle.squares import side_measurer

PER_FRAME = 3000  # rectangles
ROW, SHORTCUT_ROW = 56, 30


class Term(NamedTuple):
    label: str
    amount: int
    sizes: range = range(0)


class Proof:
    def __init__(self, puzzle: Puzzle) -> None:
        self._figure = figure = puzzle.figure
        self.answer = puzzle.goal.answer(figure)
        self._squares = puzzle.goal.squares
        self._size = side_measurer(self.answer) if self._squares else sizer(figure)
        self._by_size: Counter[int] = Counter()
        self._unsized = iter(self.answer)
        self.picked: range | None = None  # the sizes on show
        upright, flat = len(figure.verticals), len(figure.horizontals)
        plain = figure.crossings.node_count == upright * flat and comb(upright, 2) * comb(
            flat, 2
        ) == len(self.answer)
        self.shortcut = ""
        cells = max(flat, upright) - 1, min(flat, upright) - 1
        places = [(cells[0] - n, cells[1] - n) for n in range(cells[1])]
        if (
            self._squares
            and figure.crossings.node_count == upright * flat
            and sum(a * b for a, b in places) == len(self.answer) > 1
        ):
            terms = [f"{a} × {b}" for a, b in places]
            shown = terms if len(terms) <= 4 else [*terms[:2], "…", terms[-1]]
            self.shortcut = (
                f"Shortcut: each larger side fits one place fewer each way: {' + '.join(shown)}"
            )
        elif plain and not self._squares and len(self.answer) > 1:
            self.shortcut = (
                f"Shortcut: choose 2 of the {upright} upright lines, and 2 of the {flat} flat ones:"
                f" {comb(upright, 2):,} × {comb(flat, 2):,} = {len(self.answer):,}"
            )

    @property
    def height(self) -> float:
        return 2 * ROW + 4 + SHORTCUT_ROW * bool(self.shortcut)

    @property
    def counting(self) -> bool:
        return self._by_size.total() < len(self.answer)

    def count_more(self) -> None:
        """A large figure takes a few frames, and shows no part of the sum meanwhile."""
        self._by_size.update(map(self._size, islice(self._unsized, PER_FRAME)))

    def is_picked(self, box: Box) -> bool:
        return (box.is_square or not self._squares) and self._size(box) in (self.picked or ())

    def _rows(self, rect: FRect) -> list[FRect]:
        return grid(cut_top(rect.copy(), 2 * ROW + 4), 1, 2, gap=4)

    def _parts(self, canvas: Canvas, row: FRect) -> tuple[FRect, FRect, FRect]:
        inside = row.inflate(-20, -6)
        width = canvas.measure(f"= {len(self.answer):,}", 26, Weight.BLACK)
        return cut_left(inside, 78, 4), cut_right(inside, width, 8), inside

    def _size_cells(self, canvas: Canvas, rect: FRect) -> list[tuple[Term, FRect]]:
        terms = [Term(str(n), self._by_size[n], range(n, n + 1)) for n in sorted(self._by_size)]
        return [] if self.counting else _placed(terms, self._parts(canvas, self._rows(rect)[1])[2])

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
        theme, (upper, lower) = canvas.theme, self._rows(rect)
        corners = [
            Term(node.label * lettered, count) for node, count in self.answer.by_corner.items()
        ]
        by_corner = _placed(corners, self._parts(canvas, upper)[2])
        for row, heading, placed in (
            (upper, "By top-left\ncorner", by_corner),
            (
                lower,
                "By side\nlength" if self._squares else "By regions\ncovered",
                self._size_cells(canvas, rect),
            ),
        ):
            canvas.panel(row, theme.panel)
            label, total, middle = self._parts(canvas, row)
            canvas.paragraph(heading, label, 14, theme.quiet, Weight.MEDIUM)
            if placed:
                canvas.text(
                    f"= {sum(t.amount for t, _ in placed):,}",
                    total,
                    26,
                    theme.accent,
                    Weight.BLACK,
                    "right",
                )
            else:
                canvas.text("Counting…", middle, 16, theme.quiet, align="centre")
            for _, cell in placed[:-1]:
                canvas.text(
                    "+",
                    FRect(cell.right, cell.y + 18, 11, cell.h - 18),
                    14,
                    theme.quiet,
                    align="centre",
                )
        for term, cell in by_corner:
            _draw_term(canvas, term, False, cell)
        canvas.text(
            self.shortcut,
            FRect(rect.x, lower.bottom + 2, rect.w, SHORTCUT_ROW - 2),
            17,
            theme.path,
            align="centre",
        )

    def draw_chosen_lines(self, board: Board, box: Box) -> None:
        """On a plain grid, the two lines each way that make a rectangle."""
        bounds, rect = board.view.bounds.inflate(36, 36), board.view.rect(box)
        ends = [((x, bounds.y), (x, bounds.bottom)) for x in (rect.x, rect.right)]
        ends += [((bounds.x, y), (bounds.right, y)) for y in (rect.y, rect.bottom)]
        for start, end in ends if self.shortcut and not self._squares else ():
            board.canvas.stroke(start, end, board.canvas.theme.path, board.line_width + 1)


def _draw_term(canvas: Canvas, term: Term, picked: bool, cell: FRect) -> None:
    cell, theme = cell.copy(), canvas.theme
    if picked:
        canvas.panel(cell, theme.accent)
    cell.inflate_ip(-2, -4)
    if term.label:
        canvas.text(
            term.label,
            cut_top(cell, 17),
            13,
            theme.background if picked else theme.quiet,
            align="centre",
        )
    canvas.text(
        f"{term.amount:,}", cell, 18, theme.background if picked else theme.text, align="centre"
    )


def _placed(terms: Sequence[Term], rect: FRect) -> list[tuple[Term, FRect]]:
    """Runs of terms are added together, if there are too many to show singly."""
    if len(terms) * (22 + 8 * len(str(max(term.amount for term in terms)))) > rect.w:
        size = ceil(len(terms) / max(1, rect.w // 70))
        runs = [terms[start : start + size] for start in range(0, len(terms), size)]
        terms = [
            Term(
                "–".join(dict.fromkeys((run[0].label, run[-1].label)))
                or counted(len(run), "corner"),
                sum(term.amount for term in run),
                range(run[0].sizes.start, run[-1].sizes.stop),
            )
            for run in runs
        ]
    return list(zip(terms, columns(rect, [1] * len(terms), gap=11), strict=True))

"""Why the answer is what it is: the count at each top-left corner, checked by size."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import ceil, dist

from pygame import FRect

from game.board.board import LETTER_RADIUS, Board
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_left, cut_right, cut_top, grid
from game.puzzle import Figure
from game.puzzle.answer import Answer, count_by_size
from game.puzzle.figure import Node

ROOMY_GAP = 39  # holds a letter and, diagonally inside it, a count


class Summary:
    def __init__(self, figure: Figure, answer: Answer) -> None:
        self._answer = answer
        self._figure = figure

    @cached_property
    def by_size(self) -> Counter[int]:
        return count_by_size(self._figure)

    def corner_near(self, board: Board, at: Position) -> Node | None:
        nearest = min(self._answer.by_corner, key=lambda node: dist(board.position(node), at))
        return nearest if dist(board.position(nearest), at) < 3 * LETTER_RADIUS else None

    @staticmethod
    def leaves_room_for_letters(board: Board) -> bool:
        return board.view.tightest >= ROOMY_GAP - 0.5 or not board.has_room_for_letters

    def draw_counts(self, board: Board, beside_letters: bool) -> None:
        """Each count stands inside its corner, or on it if there is no room for both."""
        canvas, theme = board.canvas, board.canvas.theme
        radius, offset = min(12, board.letter_radius), 19 * beside_letters
        if board.has_room_for_letters:
            for node, count in self._answer.by_corner.items():
                x, y = board.position(node)
                canvas.disc((x + offset, y + offset), radius, theme.accent)
                canvas.badge(str(count), (x + offset, y + offset), 1.12 * radius, theme.background)

    def draw_tallies(self, canvas: Canvas, rect: FRect) -> None:
        by_corner = [(node.label, count) for node, count in self._answer.by_corner.items()]
        by_size = [(str(size), self.by_size[size]) for size in sorted(self.by_size)]
        upper, lower = grid(rect, 1, 2, gap=4)
        _draw_sum(canvas, upper, "By top-left\ncorner", by_corner)
        _draw_sum(canvas, lower, "By regions\ncovered", by_size)


def _draw_sum(canvas: Canvas, rect: FRect, heading: str, terms: Sequence[tuple[str, int]]) -> None:
    theme, total = canvas.theme, sum(count for _, count in terms)
    canvas.panel(rect, theme.panel)
    inside = rect.inflate(-24, -6)
    canvas.paragraph(heading, cut_left(inside, 88, 4), 15, theme.quiet, Weight.MEDIUM)
    result = f"= {total:,}"
    area = cut_right(inside, canvas.measure(result, 26, Weight.BLACK), 8)
    canvas.text(result, area, 26, theme.accent, Weight.BLACK, "right")
    if terms:
        terms = _grouped(terms, inside.w)
        cells = columns(inside, [1] * len(terms), gap=12)
        for (label, count), cell in zip(terms, cells, strict=True):
            canvas.text(label, cut_top(cell, 18), 13, theme.quiet, align="centre")
            canvas.text(f"{count:,}", cell, 19, align="centre")
            if cell is not cells[-1]:
                plus = FRect(cell.right + 1, cell.y, 10, cell.h)
                canvas.text("+", plus, 14, theme.quiet, align="centre")


def _grouped(terms: Sequence[tuple[str, int]], width: float) -> Sequence[tuple[str, int]]:
    """Runs of terms added together, if there are too many to show singly."""
    if len(terms) * (20 + 8 * len(str(max(count for _, count in terms)))) <= width:
        return terms
    size = ceil(len(terms) / max(1, width // 70))
    runs = [terms[start : start + size] for start in range(0, len(terms), size)]
    return [
        (f"{run[0][0]}–{run[-1][0]}" if len(run) > 1 else run[0][0], sum(count for _, count in run))
        for run in runs
    ]

"""The panel of misses: a row of thumbnails, under what the coach makes of them."""

from math import ceil

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_right, cut_top
from game.play.coach import Sort, passed_over, sorts_of
from game.play.kinds.find import Hunt
from game.play.kinds.part import Problem
from game.play.result import Ending, unsolved
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box

HEIGHT = 196
SLOTS = 5

Miss = tuple[Problem, Box]


class Misses:
    def __init__(self, ending: Ending) -> None:
        self._ending = ending
        self.rect = FRect()
        self._first = 0
        self._pointed: int | None = None
        self.title, self._advice = self._words()
        self._listed = self._list()
        self._count = sum(len(boxes) for _, boxes in self._listed)

    def __bool__(self) -> bool:
        return self._count > 0

    def _words(self) -> tuple[str, str]:
        played, weak = self._ending.round, self._ending.weakness
        if weak:
            share = self._ending.result.tally[weak.sort.key]
            title = f"You missed {share.missed:,} of the {share.total:,} {weak.sort.noun}"
            if share.found == 0:
                title = f"You missed all {share.total:,} {weak.sort.noun}"
            if played.mode.is_series:
                return title, weak.sort.advice
            return f"{title} that you reached", weak.sort.advice
        failed = unsolved(played)
        if played.mode.is_series:
            return f"{counted(len(failed), 'challenge')} got away", ""
        left = sum(len(problem.unaccounted()) for problem in failed)
        if played.counted == 0 and left > 1:  # any counting was done in the head
            return f"Here are all {left:,}", ""
        if played.answers or played.counted != played.found:
            return f"{left:,} not yet accounted for", ""
        passed = sum(len(passed_over(hunt)) for hunt in played.hunts)
        if passed == 0 and played.found:
            return f"You did not reach {left:,}", "You passed over none on the way."
        if 0 < passed < left:
            return (
                f"You missed {left:,}",
                f"You passed over {passed:,}, and did not reach the rest.",
            )
        return f"You missed {left:,}", ""

    def _list(self) -> list[tuple[Problem, Answer | list[Box]]]:
        """The coach's sort if it names one; else one for each challenge, or all of a figure's."""
        played, weak = self._ending.round, self._ending.weakness
        if weak:
            return [(hunt, _passed_over_of_sort(hunt, weak.sort)) for hunt in played.hunts]
        if played.mode.is_series:
            return [(problem, [problem.missed()[0]]) for problem in unsolved(played)]
        return [(problem, problem.unaccounted()) for problem in unsolved(played)]

    def _miss(self, index: int) -> Miss:
        """Only those in view are ever made, since a figure can have tens of thousands."""
        for problem, boxes in self._listed:
            if index < len(boxes):
                return problem, boxes[index]
            index -= len(boxes)
        raise IndexError(index)

    def turn(self, direction: int) -> None:
        """After the last page comes the first."""
        pages = max(1, ceil(self._count / SLOTS))
        self._first = (self._first + direction * SLOTS) % (pages * SLOTS)

    @property
    def page_number(self) -> FRect:
        """A click there turns the page."""
        return FRect(self.rect.right - 170, self.rect.y, 170, 56)

    def _cells(self) -> dict[int, FRect]:
        row = self.rect.inflate(-44, -108).move(0, 4)
        shown = range(self._first, min(self._first + SLOTS, self._count))
        return dict(zip(shown, columns(row, [1] * SLOTS, 12), strict=False))

    def point_at(self, at: Position) -> Miss | None:
        under = [index for index, cell in self._cells().items() if cell.collidepoint(at)]
        self._pointed = under[0] if under else None
        return self._miss(under[0]) if under else None

    def draw(self, canvas: Canvas, invitation: str) -> None:
        theme, inside = canvas.theme, self.rect.inflate(-44, -24)
        canvas.panel(self.rect, theme.panel, 16)
        top, bottom = cut_top(inside, 36), cut_bottom(inside, 28)
        if self._count > SLOTS:
            cells = self._cells()
            page = f"{min(cells) + 1:,}–{max(cells) + 1:,} of {self._count:,}  →"
            place = cut_right(top, canvas.measure(page, 15), 12)
            canvas.text(page, place, 15, theme.quiet, align="right")
        canvas.text(self.title, top, 24, weight=Weight.BLACK)
        place = cut_right(bottom, canvas.measure(invitation, 15, Weight.REGULAR), 12)
        canvas.text(invitation, place, 15, theme.quiet, Weight.REGULAR, "right")
        canvas.text(self._advice, bottom, 17, theme.quiet, Weight.REGULAR)
        for index, cell in self._cells().items():
            problem, box = self._miss(index)
            draw_thumbnail(canvas, problem.puzzle, cell.inflate(-8, -8), box, theme.warning)
            if index == self._pointed:
                canvas.border(cell, theme.text, 6, 2)


def _passed_over_of_sort(hunt: Hunt, sort: Sort) -> list[Box]:
    return [box for box in passed_over(hunt) if sort.key in sorts_of(hunt.figure, box)]

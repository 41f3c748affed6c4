"""Pencilling a count at each corner in turn, by keys, mouse or gamepad."""

from collections.abc import Callable

from pygame import FRect

from game.board.board import Board
from game.board.counts import count_place
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_right, cut_top
from game.kit.io.actions import Action, Press
from game.kit.widgets.digits import Digits
from game.play.figure.hunt import FigureHunt
from game.play.moves import Move
from game.puzzle.figure import Node

STEPS = {Action.UP: 1, Action.DOWN: -1, Action.NEXT: 10, Action.PREVIOUS: -10}
MOVES = {Action.RIGHT: 1, Action.LEFT: -1, Action.ADD: 1, Action.SELECT: 1}
LETTER_REACH = 14  # a click so near a corner is on its letter
SUM_HEIGHT = 58
MOST_DIGITS = 3  # no corner of a figure that fits the board starts more than 400


class Pencil:
    def __init__(self, hunt: FigureHunt, play: Callable[[Move], None]) -> None:
        self._play = play
        self._hunt = hunt
        self.corner: Node | None = None  # where it is writing
        self._entry = Digits(MOST_DIGITS)

    def take_up(self, corner: Node | None = None) -> None:
        """By default, at the first corner that has no count."""
        corners = self._hunt.starting_corners
        uncounted = (c for c in corners if c not in self._hunt.marks and not self._hunt.count_at(c))
        self.corner = corner or next(uncounted, corners[0])
        self._entry = Digits(MOST_DIGITS, self._hunt.marks.get(self.corner))

    def put_down(self) -> None:
        self.corner = None

    def corner_under(self, board: Board, at: Position) -> Node | None:
        """A click on a corner's letter, or on its count, takes up the pencil there."""
        for corner in self._hunt.starting_corners:
            has_count = corner in self._hunt.marks or corner in self._hunt.found_at
            place = count_place(board, corner) if has_count else None
            letter = around(board.position(corner), 2 * LETTER_REACH, 2 * LETTER_REACH)
            on_letter = board.has_room_for_letters and letter.collidepoint(at)
            if on_letter or (place and place.disc.collidepoint(at)):
                return corner
        return None

    def on_press(self, press: Press) -> bool:
        """Returns whether the press is used up."""
        if press.action is Action.CLEAR:
            press = press._replace(action=Action.DELETE)
        if self._entry.on_press(press):
            self._write(self._entry.number)
        elif press.action in STEPS:
            self.step(STEPS[press.action])
        elif press.action in MOVES:
            self._move(MOVES[press.action])
        elif press.action in (Action.BACK, Action.CANCEL):
            self.put_down()
        else:
            return False
        return True

    def step(self, change: int) -> None:
        assert self.corner
        count = self._hunt.count_at(self.corner) + change
        self._write(count if count >= 0 else None)
        self.take_up(self.corner)

    def _move(self, step: int) -> None:
        """Past the last corner, the job is done."""
        corners = self._hunt.starting_corners
        assert self.corner
        index = corners.index(self.corner) + step
        if index < len(corners):
            self.take_up(corners[max(0, index)])
        else:
            self.put_down()

    def _write(self, count: int | None) -> None:
        assert self.corner
        self._play(self._hunt.move_for_mark(self.corner, count))

    def draw_marks(self, board: Board) -> None:
        """A mark is square, where a count of finds is round."""
        canvas, theme = board.canvas, board.canvas.theme
        for corner, count in self._hunt.marks.items():
            place = count_place(board, corner)
            if place and corner is not self.corner:
                box = place.disc.inflate(4, 0)
                canvas.panel(box, theme.background, 4)
                canvas.border(box, theme.text, 4, 1.5)
                canvas.badge(str(count), box.center, 0.66 * box.h, theme.text)
        if self.corner:
            x, y = board.position(self.corner)
            place = count_place(board, self.corner)
            box = around(place.disc.center if place else (x + 26, y + 22), 34, 26)
            canvas.disc((x, y), 19, theme.text, ring=3)
            canvas.panel(box, theme.text, 5)
            mark = self._hunt.marks.get(self.corner)
            canvas.badge("?" if mark is None else str(mark), box.center, 16, theme.background)


def draw_sum(canvas: Canvas, rect: FRect, counts: list[int]) -> None:
    """As many of the last terms as fit."""
    theme, rest, total = canvas.theme, rect.copy(), f"= {sum(counts):,}"
    canvas.text("So far", cut_top(rest, 22), 16, theme.quiet)
    place = cut_right(rest, canvas.measure(total, 28, Weight.BLACK), 8)
    canvas.text(total, place, 28, theme.accent, Weight.BLACK, "right")
    terms = [str(count) for count in counts[-8:]]
    while terms:
        text = " + ".join(terms if len(terms) == len(counts) else ["…", *terms])
        if canvas.measure(text, 20) <= rest.w:
            canvas.text(text, rest, 20)
            return
        terms.pop(0)

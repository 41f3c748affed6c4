"""Pencilling a count at each corner in turn, by keys, mouse or gamepad."""

from collections.abc import Callable

from pygame import FRect

from game.board.board import Board
from game.board.counts import count_place
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_right, cut_top
from game.kit.draw.theme import Colour, Theme
from game.kit.io.actions import Action, Press
from game.kit.widgets.digits import Digits
from game.play.figure.hunt import FigureHunt
from game.play.figure.miscount import Judgement, judgements
from game.play.moves import Move
from game.puzzle.figure import Node

STEPS = {Action.UP: 1, Action.DOWN: -1, Action.NEXT: 10, Action.PREVIOUS: -10}
MOVES = {Action.RIGHT: 1, Action.LEFT: -1, Action.ADD: 1, Action.SELECT: 1}
# An arrow points the way that the count must go.
SIGNS = {Judgement.RIGHT: "✓", Judgement.TOO_LOW: "↑", Judgement.TOO_HIGH: "↓"}
SIGN_RADIUS = 11
LETTER_REACH = 14  # a click so near a corner is on its letter
SUM_HEIGHT = 58
MOST_DIGITS = 3  # no corner of a figure that fits the board starts more than 400


class Pencil:
    def __init__(self, hunt: FigureHunt, play: Callable[[Move], None]) -> None:
        self._play = play
        self._hunt = hunt
        self.corner: Node | None = None  # where it is writing
        self._entry = Digits(MOST_DIGITS)
        self._earlier_marks: list[tuple[Node, int | None]] = []  # what each edit replaced

    def take_up(self, corner: Node | None = None) -> None:
        """By default, at the first corner that is judged wrong, or else that has no count."""
        corners, counts = self._hunt.starting_corners, self._hunt.corner_counts
        judged = judgements(self._hunt)
        wrong = [c for c in corners if c in judged and judged[c] is not Judgement.RIGHT]
        uncounted = [c for c in corners if c not in counts]
        self.corner = corner or (wrong or uncounted or corners)[0]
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
        """Returns whether the press is used up. Undo works even while the pencil is down."""
        if press.action is Action.UNDO:
            return self.undo()
        if self.corner is None:
            return False
        typing = not self._entry.untouched
        if rubs_out(press) and not (typing and press.action is Action.DELETE):
            self.rub_out(self.corner)
        elif self._entry.on_press(press):
            self._write(self.corner, self._entry.number, same_edit=typing)
        elif press.action in STEPS:
            self.step(STEPS[press.action])
        elif press.action in MOVES:
            self._move(MOVES[press.action])
        elif press.action in (Action.BACK, Action.CANCEL):
            self.put_down()
        else:
            return False
        return True

    def rub_out(self, corner: Node) -> None:
        """A Clear button calls this with the corner where the pencil is."""
        self._write(corner, None)
        if self.corner:
            self.take_up(corner)

    def undo(self) -> bool:
        """Put the mark that was changed last back as it was. Returns whether there was one."""
        if not self._earlier_marks:
            return False
        corner, count = self._earlier_marks.pop()
        self._play(self._hunt.move_for_mark(corner, count))
        if self.corner:
            self.take_up(corner)
        return True

    def step(self, change: int) -> None:
        assert self.corner
        count = self._hunt.count_at(self.corner) + change
        self._write(self.corner, count if count >= 0 else None)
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

    def _write(self, corner: Node, count: int | None, same_edit: bool = False) -> None:
        """The digits of one number are one edit, and are undone together."""
        before = self._hunt.marks.get(corner)
        if not same_edit and (before, count) != (None, None):
            self._earlier_marks.append((corner, before))
        if count != before:
            self._play(self._hunt.move_for_mark(corner, count))

    def draw_marks(self, board: Board) -> None:
        """And the judgements of the latest guess, with the counts of the finds that they judge."""
        canvas, theme = board.canvas, board.canvas.theme
        judged = judgements(self._hunt)
        places = [count_place(board, corner) for corner in judged]
        is_tight = any(place and not place.has_room_for_tick for place in places)
        for corner, count in self._hunt.corner_counts.items():
            is_mark = corner in self._hunt.marks
            if corner is not self.corner and (is_mark or corner in judged):
                _draw_count(board, corner, count, is_mark, judged.get(corner), is_tight)
        if self.corner:
            x, y = board.position(self.corner)
            place = count_place(board, self.corner)
            box = around(place.disc.center if place else (x + 26, y + 22), 34, 26)
            canvas.disc((x, y), 19, theme.text, ring=3)
            canvas.panel(box, theme.text, 5)
            text = str(self._hunt.marks.get(self.corner, "?"))
            if self.corner in judged:
                text = f"{self._hunt.count_at(self.corner)}{SIGNS[judged[self.corner]]}"
            canvas.badge(text, box.center, 16, theme.background)


def rubs_out(press: Press) -> bool:
    """Clear, Backspace, or the Delete key unless the player has given it another job."""
    if press.action is None:
        return press.key == "delete"
    return press.action in (Action.CLEAR, Action.DELETE)


def _draw_count(
    board: Board,
    corner: Node,
    count: int,
    is_mark: bool,
    judgement: Judgement | None,
    is_tight: bool,
) -> None:
    """A mark is square, where a count of finds is round. On a tight board the sign goes inside."""
    canvas, theme = board.canvas, board.canvas.theme
    place = count_place(board, corner)
    if place is None:
        if judgement and board.contains_disc(board.position(corner), 2 * SIGN_RADIUS):
            draw_sign(canvas, board.position(corner), judgement)
        return
    box = place.disc.inflate(4 if is_mark else 0, 0)
    radius, colour = 4 if is_mark else box.h / 2, _colour(theme, judgement)
    if judgement and is_tight:
        canvas.panel(place.disc.inflate(10, 0), colour, radius)
        canvas.badge(f"{count}{SIGNS[judgement]}", box.center, 0.74 * box.h, theme.background)
        return
    canvas.panel(box, theme.background, radius)
    canvas.border(box, colour, radius, 1.5)
    canvas.badge(str(count), box.center, (0.66 if is_mark else 0.6) * box.h, theme.text)
    if judgement:
        draw_sign(canvas, (box.right + SIGN_RADIUS, box.centery), judgement)


def draw_sign(canvas: Canvas, centre: Position, judgement: Judgement) -> None:
    canvas.disc(centre, SIGN_RADIUS, _colour(canvas.theme, judgement))
    canvas.badge(SIGNS[judgement], centre, 1.2 * SIGN_RADIUS, canvas.theme.background)


def _colour(theme: Theme, judgement: Judgement | None) -> Colour:
    if judgement is None:
        return theme.text
    return theme.accent if judgement is Judgement.RIGHT else theme.warning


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

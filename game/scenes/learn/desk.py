"""Beside a test figure: the game's pencil, the sum of its marks, and the number being entered."""

from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.pencil import SUM_HEIGHT, Pencil, draw_sum
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import BUTTON_HEIGHT, around, cut_bottom, cut_top
from game.kit.io.actions import Action, Pointer, Press, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.play.lessons.attempt import Attempt
from game.play.moves import Move
from game.scenes.learn.table import draw_entry
from game.shell.context import Context

ENTRY_WIDTH, ENTRY_HEIGHT = 170, 76


class Desk:
    def __init__(self, context: Context, attempt: Attempt) -> None:
        self._context = context
        self._attempt = attempt
        self.pencil = Pencil(attempt.hunt, self._write)

    def _write(self, move: Move) -> None:
        self._attempt.pencil(move)
        self._context.sound(Cue.PICK)

    def buttons(self, rect: FRect) -> list[Button]:
        place = cut_bottom(rect.inflate(-24, -24), BUTTON_HEIGHT)
        buttons = [Button("Pencil", self.pencil.take_up, Action.RUN)]
        if corner := self.pencil.corner:
            buttons = [
                Button("Put it down", self.pencil.put_down, Action.RUN),
                Button("Clear", partial(self.pencil.rub_out, corner), Action.CLEAR),
            ]
        return toolbar(self._context, place, buttons)

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        return self.pencil.on_press(press)

    def on_pointer(self, board: Board, event: Pointer) -> None:
        if event.touch is not Touch.DOWN:
            return
        if corner := self.pencil.corner_under(board, event.at):
            self.pencil.take_up(corner)
        else:
            self.pencil.put_down()

    def sentence(self) -> str:
        """What is asked, which the pencil changes while it is in hand."""
        attempt = self._attempt
        if not self.pencil.corner:
            return attempt.step.sentence
        noun = attempt.split.puzzle.goal.noun
        if attempt.split.is_by_corner:
            return f"How many {noun}s start at the ring?"
        return f"How many {noun}s have their top-left corner at the ring?"

    def instructions(self) -> str:
        """About the pencil. Empty while the lesson's method does not call for it."""
        context = self._context
        if self.pencil.corner and context.using_pad:
            return "Up and down count, A goes on, and B stops."
        if self.pencil.corner:
            return "Enter the number, then press Next corner."
        if self._attempt.hunt.marks:
            return "When you are ready, enter the total and press Answer."
        if not self._attempt.split.is_by_corner:
            return ""
        if context.using_mouse:
            return "To keep count, click a dot and pencil in how many start there."
        return "To keep count, take the pencil and write how many start at each corner."

    def draw(self, rect: FRect, typed: str) -> None:
        canvas, attempt = self._context.canvas, self._attempt
        theme, hunt = canvas.theme, attempt.hunt
        canvas.panel(rect, theme.panel, 16)
        rest = rect.inflate(-36, -24)
        cut_bottom(rest, BUTTON_HEIGHT, 10)
        sum_area = cut_bottom(rest, SUM_HEIGHT, 6)
        if hunt.marks:
            draw_sum(canvas, sum_area, hunt.counts)
        rest = around(rest.center, rest.w, min(rest.h, 230))
        question = f"How many {hunt.goal.noun}s?"
        canvas.text(question, cut_top(rest, 40, 10), 26, weight=Weight.BLACK, align="centre")
        entry = around(cut_top(rest, ENTRY_HEIGHT, 10).center, ENTRY_WIDTH, ENTRY_HEIGHT)
        draw_entry(canvas, entry, typed, 48, lit=not self.pencil.corner)
        canvas.paragraph(attempt.lesson.idea, rest, 19, theme.quiet, align="centre")

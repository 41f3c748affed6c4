"""The menu: four ways in, with the chosen figure alive above them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.board.board import Board
from game.kit.draw import sprites
from game.kit.draw.canvas import Canvas
from game.kit.draw.easing import ease_in_out, ease_out
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_top, grid, is_tall, page
from game.kit.draw.theme import Colour
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel
from game.play.modes import DAILY, PLAY, RUSH, TIMED, Mode
from game.play.wording import counted
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Screen, Solution
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result

TRACING, LAP = 1.5, 2.6  # seconds for the ball to go round a rectangle, and until the next
SHUFFLE = 7919  # a prime, so that stepping by it visits every rectangle
BOLT = ((0.62, 0), (0.14, 0.58), (0.45, 0.58), (0.34, 1), (0.86, 0.4), (0.54, 0.4))

Icon = Callable[[Canvas, FRect, Colour], None]


def _court(canvas: Canvas, rect: FRect, ink: Colour) -> None:
    wide = FRect(rect.x, rect.y + 2, 1.3 * rect.w, rect.h - 4)
    canvas.border(wide, ink, 3, 3.5)
    canvas.stroke((wide.centerx, wide.y + 2), (wide.centerx, wide.bottom - 2), ink, 3.5)


def _clock(canvas: Canvas, rect: FRect, ink: Colour) -> None:
    x, y = rect.center
    canvas.disc((x, y), rect.w / 2, ink, ring=3.5)
    for hand in ((x, y - 10), (x + 8, y)):
        canvas.stroke((x, y), hand, ink, 3)


def _bolt(canvas: Canvas, rect: FRect, ink: Colour) -> None:
    canvas.centred(sprites.shape(BOLT, canvas.length(rect.w), ink), rect.center)


def _path(canvas: Canvas, rect: FRect, ink: Colour) -> None:
    x, y, right, bottom = rect.x + 2, rect.y + 4, rect.right, rect.bottom - 3
    for ends in (((x, bottom), (x, y)), ((x, y), (right, y)), ((right, y), (right, bottom - 5))):
        canvas.stroke(*ends, ink, 3.5)
    canvas.disc((right, bottom - 5), 6.5, ink)


class Card(NamedTuple):
    label: str
    blurb: str
    note: str
    icon: Icon

    def draw(self, canvas: Canvas, lit: bool, rect: FRect) -> None:
        theme, inside = canvas.theme, rect.inflate(-36, -30)
        if lit:
            canvas.panel(rect, theme.accent, 10)
        icon, label, blurb, note = (
            [theme.background] * 4 if lit else (theme.accent, theme.text, theme.quiet, theme.path)
        )
        self.icon(canvas, FRect(cut_top(inside, 36, 8).topleft, (36, 36)), icon)
        canvas.text(self.label, cut_top(inside, 38), 30, label, Weight.BLACK)
        canvas.text(self.note, cut_bottom(inside, 22), 16, note)
        canvas.text(self.blurb, cut_top(inside, 24), 16, blurb, Weight.REGULAR)


class MenuScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._time = 0.0

    @property
    def notice_area(self) -> FRect:
        return self._board.rect.inflate(-16, -16)

    def enter(self) -> None:
        session, records, puzzle = (
            self.session,
            self.context.store.records,
            self.session.figures.current,
        )
        self._day = session.today()
        untimed, streak = session.lobby.waiting(PLAY, puzzle.key), records.streak(DAILY, self._day)
        solved = records.first_result(DAILY, self._day.isoformat()) is not None
        self._notes = {
            PLAY: f"{untimed.found:,} found so far"
            if untimed
            else self._standing(PLAY, puzzle.key),
            TIMED: self._standing(TIMED, puzzle.key),
            RUSH: self._standing(RUSH, ""),
            DAILY: f"{'✓ ' * solved}{streak:,}-day streak" if streak else "",
        }
        if self._board.puzzle is not puzzle:
            self.focus.index, self._time = 0, 0
            self.layout()

    def _standing(self, mode: Mode, subject: str) -> str:
        if self.session.lobby.waiting(mode, subject):
            return "Paused"
        setting = self.session.lobby.rules_for(mode).setting
        best = self.context.store.records.best(mode, subject, setting).spelled(setting)
        return f"Best {best}" if best else ""

    def pass_time(self, seconds: float) -> bool:
        if midnight := self._day != self.session.today():
            self.enter()
        return midnight

    def _start(self, mode: Mode) -> None:
        self.enter_round(self.session.lobby.start(mode))

    def _daily(self) -> None:
        session, records, start = (
            self.session,
            self.context.store.records,
            partial(self._start, DAILY),
        )
        earlier = []
        if waiting := session.lobby.unfinished_daily():
            label = f"Resume {waiting.part.puzzle.title}"
            earlier = [Button(label, lambda: self.enter_round(session.lobby.resume(waiting)))]
        if result := records.first_result(DAILY, self._day.isoformat()):
            copy = Button("Copy my result", partial(copy_daily_result, self.context, result))
            streak = counted(records.streak(DAILY, self._day), "day")
            text = f"Your streak is {streak}. There is a new puzzle tomorrow."
            choices = [copy, Button("Play it again, for fun", start), *earlier, cancel("Back")]
            self.ask("Today's puzzle is cleared", text, choices)
        elif earlier:
            text = "An earlier puzzle is unfinished. Clearing it counts for its own day."
            self.ask(DAILY.label, text, [Button("Play today's", start), *earlier, cancel()])
        else:
            start()

    def layout(self) -> None:
        tall = is_tall(self.canvas.rect)
        body = page(self.canvas.rect.inflate(-12, -20), 1240, 1240 if tall else 700)
        self._foot = cut_bottom(body, 50, 14)
        self._cards = grid(
            cut_bottom(body, 372 if tall else 180, 26), 2 if tall else 4, 1 + tall, 12
        )
        if tall:
            self._heading, board = cut_top(body, 250, 20), body
        else:
            self._heading, board = columns(body, [1, 1.22], 40)
        self._chooser = cut_bottom(self._heading, 58)
        self._board = Board(self.canvas, self.session.figures.current, board, gap=12)
        self._answer = self.session.figures.current.goal.answer(self.session.figures.current.figure)

    def buttons(self) -> list[Button]:
        puzzle, notes, start = self.session.figures.current, self._notes, self._start
        cards = {
            Card(PLAY.label, "Find them all, at your pace", notes[PLAY], _court): partial(
                start, PLAY
            ),
            Card(TIMED.label, "This figure, against your best", notes[TIMED], _clock): partial(
                start, TIMED
            ),
            Card(RUSH.label, "Quick challenges, 3 minutes", notes[RUSH], _bolt): partial(
                start, RUSH
            ),
            Card("Solution", "Watch the search find them", "", _path): partial(
                watch, self, Solution(puzzle)
            ),
        }
        ways = [
            Button(
                card.label,
                press,
                paint=partial(card.draw, self.canvas, self.focus.index == n),
                rect=cell,
            )
            for n, ((card, press), cell) in enumerate(zip(cards.items(), self._cards, strict=True))
        ]
        foot = [
            Button(DAILY.label, self._daily, note=notes[DAILY]),
            Button("Records", self.opener(Screen.RECORDS)),
            Button("Settings", self.opener(Screen.SETTINGS)),
            Button("Quit", super().back),
        ]
        chooser = Button(puzzle.label, self.opener(Screen.PICKER), note="Change, draw or open…")
        cells = columns(self._foot, [3.13, 1, 1, 1], 12)
        return [*ways, chooser.at(self._chooser), *map(Button.at, foot, cells)]

    def back(self) -> None:
        """Esc only points at Quit, so pressing it once too often closes nothing."""
        self.focus.index = len(self.buttons()) - 1

    def animate(self, seconds: float) -> bool:
        if self.context.settings.reduced_motion or not self.context.focused or self.dialog:
            return False
        before, self._time = self._time % LAP, self._time + seconds
        return min(before, self._time % LAP) < TRACING

    def draw(self) -> None:
        canvas, theme, board = self.canvas, self.canvas.theme, self._board
        x, y, width, _ = self._heading
        canvas.text("HOW MANY", FRect(x, y + 8, width, 50), 46, weight=Weight.BLACK)
        canvas.text(
            f"{board.puzzle.goal.noun.upper()}S?",
            FRect(x, y + 58, width, 68),
            64,
            theme.accent,
            Weight.BLACK,
        )
        slogan = "More than you would think."
        canvas.text(slogan, FRect(x, y + 130, width, 32), 22, theme.quiet, Weight.REGULAR)
        lap, elapsed = divmod(self._time, LAP)
        share = 1 if self.context.settings.reduced_motion else elapsed / TRACING
        box = self._answer[(int(lap) + 9) * SHUFFLE % len(self._answer)]
        board.draw_ground()
        board.tint_box(box, board.wash(theme.highlight, 0.4 * ease_out(share)))
        board.draw_lines()
        board.ball(board.trace(box, theme.accent, ease_in_out(share)))

"""The menu, with the chosen figure alive beside it."""

from functools import partial

from pygame import FRect

from game.board.board import Board
from game.formats import catalogue
from game.kit.draw.easing import ease_in_out, ease_out
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import GAP, around, columns, cut_bottom, cut_left, cut_top, is_tall, page
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.dialog import cancel
from game.kit.widgets.panels import draw_remark
from game.play.modes import DAILY, PLAY, RUSH, TIMED, Mode
from game.play.round import Round
from game.play.series import RUSH_STARTS
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.shell.context import Context
from game.shell.opening import ask_for_code
from game.shell.questions import ask_for_clock, watch
from game.shell.routes import Edit, Screen, Solution
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result, share_buttons

ROW, ROW_GAP = 46, 9
TITLE_HEIGHT = 168
LIST_HEIGHT = 8 * (ROW + ROW_GAP) - ROW_GAP
TRACING, LAP = 1.5, 2.6  # seconds for the ball to go round a rectangle, and until the next
SHUFFLE = 7919  # a prime, so that stepping by it visits every rectangle


class MenuScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._time = 0.0

    @property
    def notice_area(self) -> FRect:
        return self._board.rect.inflate(-16, -16)

    def enter(self) -> None:
        session, records, puzzle = self.session, self.context.store.records, self.session.puzzle
        self._day, self._hidden = session.today(), session.is_hidden(puzzle)
        untimed, streak = session.waiting(PLAY, puzzle.key), records.streak(self._day)
        solved = records.daily(self._day.isoformat()) is not None
        cleared = sum(records.stars(name) > 0 for name in catalogue.entries())
        self._cleared = f"Change figure · {cleared} of {len(catalogue.entries())} cleared"
        self._notes = {
            PLAY: f"{untimed.found:,} found" if untimed else "",
            TIMED: self._standing(TIMED, puzzle.key, self.context.settings.clock),
            RUSH: self._standing(RUSH, "", RUSH_STARTS[0]),
            DAILY: f"{'✓ ' * solved}{streak:,}-day streak" if streak else "",
        }
        if self._board.puzzle is not puzzle:
            self.focus.index, self._time = 0, 0
            self.layout()

    def _standing(self, mode: Mode, subject: str, setting: int) -> str:
        return "Paused" if self.session.waiting(mode) else self._best(mode, subject, setting)

    def _best(self, mode: Mode, subject: str, setting: int) -> str:
        points = self.context.store.records.best(mode, subject, setting).points
        return f"Best {points:,}" if points else ""

    def pass_time(self, seconds: float) -> bool:
        if midnight := self._day != self.session.today():
            self.enter()
        return midnight

    def _start(self, mode: Mode, level: int = 0) -> None:
        self.enter_round(self.session.start(mode, level))

    def _resume_button(self, played: Round) -> Button:
        label = f"Resume {played.hunt.puzzle.title}"
        return Button(label, lambda: self.enter_round(self.session.resume(played)))

    def _beat_the_clock(self) -> None:
        def start(seconds: int) -> None:
            self.context.change(clock=seconds)
            self._start(TIMED)

        if self.session.waiting(TIMED, self.session.puzzle.key):
            self._start(TIMED)
        else:
            elsewhere = map(self._resume_button, filter(None, [self.session.waiting(TIMED)]))
            ask_for_clock(self, self.session.puzzle, start, *elsewhere)

    def _rush(self) -> None:
        if self.session.waiting(RUSH):
            self._start(RUSH, RUSH_STARTS[0])
            return
        choices = [
            Button(
                f"Start at level {n}", partial(self._start, RUSH, n), note=self._best(RUSH, "", n)
            )
            for n in RUSH_STARTS
        ]
        text = "Three minutes of fresh figures, each harder than the last. You may skip one."
        self.ask("Rush", text, [*choices, cancel()])

    def _daily(self) -> None:
        records, start = self.context.store.records, partial(self._start, DAILY)
        earlier = [*map(self._resume_button, filter(None, [self.session.unfinished_daily()]))]
        if result := records.daily(self._day.isoformat()):
            copy = Button("Copy my result", partial(copy_daily_result, self.context, result))
            streak = counted(records.streak(self._day), "day")
            text = f"Your streak is {streak}. There is a new puzzle tomorrow."
            choices = [copy, Button("Play it again, for fun", start), *earlier, cancel("Back")]
            self.ask("Today's puzzle is cleared", text, choices)
        elif earlier:
            text = "An earlier puzzle is unfinished. Clearing it counts for its own day."
            self.ask(DAILY.label, text, [Button("Play today's", start), *earlier, cancel()])
        else:
            start()

    def layout(self) -> None:
        window, height = self.canvas.rect, TITLE_HEIGHT + LIST_HEIGHT
        if is_tall(window):
            right = page(window, 820, 1240)
            self._left = cut_top(right, height, 28)
        else:
            right = around(window.center, min(window.w - 72, 1300), height)
            self._left = cut_left(right, 372, 0.05 * right.w)
            right = around(right.center, right.w, min(height, 0.62 * right.w + 150))
            right.bottom = self._left.bottom
        self._tools = cut_bottom(right, ROW + 4, ROW_GAP)
        self._chooser = cut_bottom(right, ROW, 12)
        self._lesson = cut_bottom(right, 28, 4)
        self._board = Board(self.canvas, self.session.puzzle, right)
        self._answer = Answer(self.session.puzzle.figure)

    def buttons(self) -> list[Button]:
        context, puzzle, notes = self.context, self.session.puzzle, self._notes
        rows = [
            [Button(PLAY.label, partial(self._start, PLAY), note=notes[PLAY])],
            [Button(TIMED.label, self._beat_the_clock, note=notes[TIMED])],
            [Button("Watch the solution", partial(watch, self, Solution(puzzle)))],
            [Button(RUSH.label, self._rush, note=notes[RUSH])],
            [Button(DAILY.label, self._daily, note=notes[DAILY])],
            [Button("Draw your own", self.opener(Edit()))],
            [
                Button("Records", self.opener(Screen.RECORDS)),
                Button("Settings", self.opener(Screen.SETTINGS)),
            ],
            [self.help_button(), Button("Quit", self._quit)],
        ]
        rest = self._left.copy()
        cut_top(rest, TITLE_HEIGHT)
        placed = [
            button.at(cell)
            for row in rows
            for button, cell in zip(
                row, columns(cut_top(rest, ROW, ROW_GAP), [1] * len(row), GAP), strict=True
            )
        ]
        chooser = Button(puzzle.title, self.opener(Screen.PICKER), note=self._cleared)
        tools = [
            Button("Open a code", partial(ask_for_code, self)),
            *share_buttons(self, puzzle),
            Button("Edit", self.opener(Edit(puzzle))),
        ]
        return [*placed, chooser.at(self._chooser), *toolbar(context, self._tools, tools)]

    def _quit(self) -> None:
        super().back()

    def back(self) -> None:
        """Esc only points at Quit, so pressing it once too often closes nothing."""
        self.focus.index = next(n for n, b in enumerate(self.buttons()) if b.press == self._quit)

    def animate(self, seconds: float) -> bool:
        if self.context.settings.reduced_motion or not self.context.focused or self.dialog:
            return False
        before, self._time = self._time % LAP, self._time + seconds
        return min(before, self._time % LAP) < TRACING

    def draw(self) -> None:
        canvas, theme, board = self.canvas, self.canvas.theme, self._board
        x, y, width, _ = self._left
        canvas.text("HOW MANY", FRect(x, y, width, 46), 42, weight=Weight.BLACK)
        canvas.text("RECTANGLES?", FRect(x, y + 48, width, 62), 57, theme.accent, Weight.BLACK)
        slogan = "Find every one the lines make."
        canvas.text(slogan, FRect(x, y + 114, width, 32), 22, theme.quiet, Weight.REGULAR)
        canvas.text(board.puzzle.lesson, self._lesson, 17, theme.quiet, Weight.REGULAR, "centre")

        if self._hidden:
            canvas.panel(board.rect, theme.panel, 16)
            draw_remark(canvas, board.rect, "Hidden while your race is paused")
            return
        lap, elapsed = divmod(self._time, LAP)
        share = 1 if self.context.settings.reduced_motion else elapsed / TRACING
        box = self._answer[(int(lap) + 9) * SHUFFLE % len(self._answer)]
        board.draw_ground()
        board.tint_box(box, board.wash(theme.highlight, 0.45 * ease_out(share)))
        board.draw_lines()
        board.ball(board.trace(box, theme.accent, ease_in_out(share)))

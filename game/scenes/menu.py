"""The menu, with the chosen figure alive beside it."""

from functools import partial

from pygame import FRect

from game.formats import catalogue
from game.play.result import counted, daily_line
from game.play.round import Round
from game.play.rules import Mode
from game.play.series import RUSH_STARTS
from game.puzzle.answer import Answer
from game.ui import starts
from game.ui.board import Board
from game.ui.buttons import Button, toolbar
from game.ui.context import Context
from game.ui.dialog import cancel
from game.ui.effects import ease_in_out, ease_out
from game.ui.fonts import Weight
from game.ui.layout import GAP, around, columns, cut_bottom, cut_left, cut_top, is_tall, page
from game.ui.routes import Edit, Leave, Play, Reveal, Screen
from game.ui.scene import Scene

ROW, ROW_GAP = 46, 9
TITLE_HEIGHT = 168
LIST_HEIGHT = 8 * (ROW + ROW_GAP) - ROW_GAP
TRACING, LAP = 1.5, 2.6  # seconds for the ball to go round a rectangle, and until the next
SHUFFLE = 7919  # a prime, so that stepping by it visits every rectangle


class MenuScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._time = 0.0
        self._notes: dict[str, str] = {}

    def enter(self) -> None:
        context, key = self.context, self.context.puzzle.key
        records = context.store.records
        untimed = starts.waiting(context, Mode.PLAY, key)
        streak = records.streak(context.world.today())
        solved = records.daily(context.world.today().isoformat())
        cleared = len(records.stars().keys() & catalogue.entries().keys())
        self._notes = {
            "play": f"{untimed.found:,} found" if untimed else "",
            "clock": self._best_note(Mode.TIMED, key),
            "rush": self._best_note(Mode.RUSH, ""),
            "daily": f"{'✓ ' * bool(solved)}{streak:,}-day streak" if streak else "",
            "figure": f"Change figure · {cleared} of {len(catalogue.entries())} cleared",
        }
        if self._board.puzzle is not context.puzzle:
            self.focus.index, self._time = 0, 0
            self.layout()

    def _best_note(self, mode: Mode, subject: str) -> str:
        if starts.waiting(self.context, mode, subject):
            return "Paused"
        points = self.context.store.records.best(mode, subject).points
        return f"Best {points:,}" if points else ""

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
        self._tools = cut_bottom(right, ROW, ROW_GAP)
        self._chooser = cut_bottom(right, ROW, 12)
        self._lesson = cut_bottom(right, 28, 4)
        self._board = Board(self.canvas, self.context.puzzle, right)
        self._answer = Answer(self.context.puzzle.figure)

    def buttons(self) -> list[Button]:
        context, puzzle, notes = self.context, self.context.puzzle, self._notes
        rows = [
            [
                Button(
                    "Play", lambda: self._start(starts.untimed(context, puzzle)), note=notes["play"]
                )
            ],
            [Button("Beat the clock", self._beat_the_clock, note=notes["clock"])],
            [Button("Watch the solution", self.opener(Reveal(puzzle)))],
            [Button("Rush", self._rush, note=notes["rush"])],
            [Button("Daily puzzle", self._daily, note=notes["daily"])],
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
        chooser = Button(puzzle.title, self.opener(Screen.PICKER), note=notes["figure"])
        tools = [*self.share_buttons(), Button("Edit", self.opener(Edit(puzzle)))]
        return [*placed, chooser.at(self._chooser), *toolbar(context, self._tools, tools)]

    def _start(self, played: Round) -> None:
        self.push(Play(played))

    def _beat_the_clock(self) -> None:
        context = self.context
        if paused := starts.waiting(context, Mode.TIMED, context.puzzle.key):
            self._start(paused)
        else:
            self.show(starts.clock_dialog(context, context.puzzle, self._start))

    def _rush(self) -> None:
        context = self.context
        if paused := starts.waiting(context, Mode.RUSH):
            self._start(paused)
            return

        def choice(level: int) -> Button:
            points = context.store.records.best(Mode.RUSH, "", level).points
            note = f"Best {points:,}" if points else ""
            return Button(
                f"Start at level {level}",
                lambda: self._start(starts.rush(context, level)),
                note=note,
            )

        text = "Three minutes of fresh figures, each harder than the last. You may skip one."
        self.ask("Rush", text, [*map(choice, RUSH_STARTS), cancel()])

    def _daily(self) -> None:
        from game.ui.sharing import copy

        context, today = self.context, self.context.world.today()
        result = context.store.records.daily(today.isoformat())
        if result is None:
            self._start(starts.daily(context))
            return
        streak = context.store.records.streak(today)
        line = daily_line(result, streak)
        choices = [
            Button("Copy my result", partial(copy, context, line, f"Copied: {line}")),
            Button("Play it again, for fun", lambda: self._start(starts.daily(context))),
            cancel("Back"),
        ]
        text = f"Your streak is {counted(streak, 'day')}. There is a new puzzle tomorrow."
        self.ask("Today's puzzle is cleared", text, choices)

    def _quit(self) -> None:
        self.request = Leave.QUIT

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

        lap, elapsed = divmod(self._time, LAP)
        share = 1 if self.context.settings.reduced_motion else elapsed / TRACING
        box = self._answer[(int(lap) + 9) * SHUFFLE % len(self._answer)]
        board.draw_ground()
        board.tint_box(box, board.wash(theme.highlight, 0.45 * ease_out(share)))
        board.draw_lines()
        board.ball(board.trace(box, theme.accent, ease_in_out(share)))

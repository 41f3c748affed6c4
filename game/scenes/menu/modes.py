"""What the menu knows of each mode: a note on how it stands, and how it starts.

This loads the rules and reads the records, so the menu takes it up just after its first frame.
"""

from functools import partial

from game.formats import catalogue
from game.formats.reading import FigureError
from game.play.result import daily_line
from game.play.round import Round
from game.play.rules import Mode
from game.play.series import RUSH_STARTS
from game.play.wording import counted
from game.ui import starts
from game.ui.buttons import Button
from game.ui.dialog import cancel
from game.ui.prompt import Prompt, Question
from game.ui.routes import Play
from game.ui.scene import Scene
from game.ui.window import pasted_text


class Modes:
    def __init__(self, menu: Scene) -> None:
        self._menu = menu
        self._context = context = menu.context
        records, today, key = context.store.records, context.world.today(), context.puzzle.key
        untimed, streak = starts.waiting(context, Mode.PLAY, key), records.streak(today)
        solved = records.daily(today.isoformat()) is not None
        cleared = len(records.stars().keys() & catalogue.entries().keys())
        self.notes = {
            "play": f"{untimed.found:,} found" if untimed else "",
            "clock": self._standing(Mode.TIMED, key),
            "rush": self._standing(Mode.RUSH, ""),
            "daily": f"{'✓ ' * solved}{streak:,}-day streak" if streak else "",
            "figure": f"Change figure · {cleared} of {len(catalogue.entries())} cleared",
        }

    def _standing(self, mode: Mode, subject: str) -> str:
        return "Paused" if self._context.store.rounds.latest(mode) else self._best(mode, subject)

    def _best(self, mode: Mode, subject: str, setting: int | None = None) -> str:
        points = self._context.store.records.best(mode, subject, setting).points
        return f"Best {points:,}" if points else ""

    def _start(self, played: Round) -> None:
        self._menu.push(Play(played))

    def play(self) -> None:
        self._start(starts.untimed(self._context, self._context.puzzle))

    def beat_the_clock(self) -> None:
        context = self._context
        if paused := starts.waiting(context, Mode.TIMED, context.puzzle.key):
            self._start(paused)
        else:
            elsewhere = context.store.rounds.latest(Mode.TIMED)
            self._menu.show(starts.clock_dialog(context, context.puzzle, self._start, elsewhere))

    def rush(self) -> None:
        if paused := starts.waiting(self._context, Mode.RUSH):
            self._start(paused)
            return

        def choice(level: int) -> Button:
            def start() -> None:
                self._start(starts.rush(self._context, level))

            return Button(f"Start at level {level}", start, note=self._best(Mode.RUSH, "", level))

        text = "Three minutes of fresh figures, each harder than the last. You may skip one."
        self._menu.ask("Rush", text, [*map(choice, RUSH_STARTS), cancel()])

    def daily(self) -> None:
        from game.ui.sharing import copy

        context, today = self._context, self._context.world.today()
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
        self._menu.ask("Today's puzzle is cleared", text, choices)

    def open_code(self) -> None:
        """For a code on paper. One on the clipboard is filled in, so no key is needed."""
        from game.formats.code import MAX_LENGTH, find_in
        from game.formats.source import open_code

        copied = "".join(filter(str.isprintable, find_in(pasted_text()) or ""))

        def accept(text: str) -> str | None:
            try:
                self._context.puzzle = open_code(text).puzzle()
            except FigureError as error:
                return f"Sorry, {error}."
            self.play()
            return None

        text = "Type the code from a worksheet or a friend. It starts with HMR."
        question = Question("Open a code", text, "Play it", 2 * MAX_LENGTH)
        self._menu.show(Prompt(self._context, question, copied, accept))

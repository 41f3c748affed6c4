"""The menu: the chosen figure with its three ways in, and beside it the other ways to play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.board.board import Board
from game.kit.draw.easing import ease_in_out, ease_out
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_right, cut_top, grid, is_tall, page
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel
from game.play.lessons.keys import LESSON_KEYS
from game.play.modes import DAILY, PLAY, TIMED, rushes
from game.play.race.game import RaceMode
from game.play.round import Mode, Round
from game.play.rush.game import RushMode
from game.play.wording import clock_name, counted, spell_time
from game.scenes.menu import tiles
from game.scenes.menu.tiles import Card
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Screen, Solution, Topic
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result

TRACING, LAP = 1.5, 2.6  # seconds for the ball to go round a rectangle, and until the next
SHUFFLE = 7919  # a prime, so that stepping by it visits every rectangle
FIRST_LAP = 9  # which shows a good example on the tennis court


class MenuScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._time = 0.0

    @property
    def notice_area(self) -> FRect:
        return self._board.rect.inflate(-16, -16)

    def enter(self) -> None:
        session, puzzle = self.session, self.session.chosen
        self._day = session.today()
        self._standings: dict[Mode[Round], str] = {
            PLAY: self._untimed_standing(puzzle.key),
            TIMED: self._timed_standing(TIMED, puzzle.key, session.lobby.clock_for(puzzle)),
            DAILY: self._streak(),
            **{rush: self._timed_standing(rush, "", rush.seconds) for rush in rushes()},
        }
        self._player = self.context.players.current().name
        self._rung = session.store.records.ladder().next_rung.place
        if self._board.puzzle is not puzzle:
            self.focus.index, self._time = 0, 0
            self.layout()

    def _untimed_standing(self, subject: str) -> str:
        if waiting := self.session.lobby.waiting(PLAY, subject):
            return f"{waiting.hunt.counted:,} counted so far"
        return self._best(PLAY, subject, 0)

    def _timed_standing(self, mode: RaceMode | RushMode, subject: str, setting: int) -> str:
        if self.session.lobby.is_paused(mode, subject):
            return "Paused"
        return self._best(mode, subject, setting)

    def _best(self, mode: Mode[Round], subject: str, setting: int) -> str:
        best = self.context.store.records.best(mode, subject, setting)
        if best.medal and best.seconds is not None:
            return f"{best.medal.label}, {spell_time(best.seconds)}"
        if best.medal:
            return best.medal.label
        return f"Best {best.spelled(setting)}" if best.spelled(setting) else ""

    def _streak(self) -> str:
        records = self.context.store.records
        streak = records.streak(DAILY, self._day)
        if records.stars(DAILY, self._day.isoformat()):
            return f"✓ {streak:,}-day streak"
        waiting = self.session.lobby.waiting(DAILY, self._day.isoformat())
        if waiting and waiting.lost:
            return "Out of tries"
        return f"{streak:,}-day streak" if streak else ""

    def pass_time(self, seconds: float) -> bool:
        if midnight := self._day != self.session.today():
            self.enter()
        return midnight

    def _play(self) -> None:
        self.push(self.session.lobby.play(self.session.chosen))

    def _race(self) -> None:
        self.push(self.session.lobby.race(self.session.chosen))

    def _rush(self, mode: RushMode) -> None:
        self.push(self.session.lobby.rush(mode))

    def _daily(self) -> None:
        session, records = self.session, self.context.store.records

        def start() -> None:
            self.push(session.lobby.daily(session.today()))

        earlier = []
        if waiting := session.lobby.unfinished_daily():
            label = f"Resume {waiting.puzzle.title}"
            earlier = [Button(label, lambda: self.push(session.lobby.resume(waiting)))]
        if result := records.first_result(DAILY, self._day.isoformat()):
            copy = Button("Copy my result", partial(copy_daily_result, self.context, result))
            streak = counted(records.streak(DAILY, self._day), "day")
            text = f"Your streak is {streak}. There is a new puzzle tomorrow."
            choices = [
                copy,
                Button("Past puzzles", self.opener(Screen.CALENDAR)),
                *earlier,
                cancel("Back"),
            ]
            self.ask("Today's puzzle is cleared", text, choices)
        elif (lost := session.lobby.waiting(DAILY, self._day.isoformat())) and lost.lost:
            share = partial(copy_daily_result, self.context, lost.result(self._day.isoformat()))
            text = "Find them all, and today still counts for your streak."
            choices = [Button("Find them", start), Button("Copy my result", share), *earlier]
            self.ask("You are out of tries today", text, [*choices, cancel("Back")])
        elif earlier:
            text = "An earlier puzzle is unfinished. Clearing it counts for its own day."
            self.ask(DAILY.label, text, [Button("Play today's", start), *earlier, cancel()])
        else:
            start()

    def layout(self) -> None:
        tall = is_tall(self.canvas.rect)
        body = page(self.canvas.rect.inflate(-12, -8), 1240, 1240 if tall else 700)
        self._heading, self._foot = cut_top(body, 150, 10), cut_bottom(body, 46, 18)
        self._player_cell = cut_top(cut_right(self._heading, 280), 46)
        if tall:
            self._cards, self._panel = cut_bottom(body, 400, 16), body
        else:
            self._panel, self._cards = columns(body, [1.42, 1], 18)
        inside = self._panel.inflate(-28, -28)
        self._ways = columns(cut_bottom(inside, 76, 12), [1, 1.15, 1], 10)
        self._chooser = cut_top(inside, 44, 10)
        puzzle = self.session.chosen
        self._board = Board(self.canvas, puzzle, inside, inside.inflate(-48, -44), gap=12)
        self._answer = puzzle.goal.answer(puzzle.figure)

    def buttons(self) -> list[Button]:
        puzzle = self.session.chosen
        chooser = Button(puzzle.label, self.opener(Screen.PICKER), note="Other figures")
        foot = [
            Button("How to play", self.opener(Topic.ROUND), Action.HELP),
            Button("Records", self.opener(Screen.RECORDS)),
            Button("Settings", self.opener(Screen.SETTINGS)),
            Button("Quit", super().back),
        ]
        cells = columns(FRect(self._foot.topleft, (self._panel.w, self._foot.h)), [1.35, 1, 1, 1])
        return [
            *self._figure_ways(),
            chooser.at(self._chooser),
            *self._other_ways(),
            Button(self._player, self.opener(Screen.PLAYERS), note="Change").at(self._player_cell),
            *map(Button.at, foot, cells),
        ]

    def _figure_ways(self) -> list[Button]:
        standings, solution = self._standings, Solution(self.session.chosen)
        ways: list[tuple[str, str, Callable[[], None]]] = [
            (PLAY.label, standings[PLAY] or "At your own pace", self._play),
            (TIMED.label, standings[TIMED] or "Race your best", self._race),
            ("Solution", "Watch the search", partial(watch, self, solution)),
        ]
        buttons = []
        for index, (label, remark, press) in enumerate(ways):
            lit = self.focus.index == index
            paint = partial(tiles.draw_figure_way, self.canvas, label, remark, lit)
            buttons.append(Button(label, press, paint=paint, rect=self._ways[index]))
        return buttons

    def _other_ways(self) -> list[Button]:
        standings = self._standings
        match = Card("Match", "Outplay a rival, or a friend", self._rung, tiles.ball)
        daily = Card(DAILY.label, "One figure, one number", standings[DAILY], tiles.calendar)
        done = sum(map(self.session.has_done, LESSON_KEYS))
        progress = f"{done} of {len(LESSON_KEYS)}" if done else ""
        learn = Card("Learn to count", "From a domino to a chessboard", progress, tiles.bars)
        presses: dict[Card, Callable[[], None]] = {
            match: self.opener(Screen.LADDER),
            **{self._rush_card(rush): partial(self._rush, rush) for rush in rushes()},
            daily: self._daily,
            learn: self.opener(Screen.LESSONS),
        }
        cells = grid(self._cards, 1, len(presses))
        return [
            Button(card.label, press, paint=partial(card.draw, self.canvas), rect=cell)
            for (card, press), cell in zip(presses.items(), cells, strict=True)
        ]

    def _rush_card(self, rush: RushMode) -> Card:
        blurb = f"Quick challenges, {clock_name(rush.seconds)}"
        return Card(rush.label, blurb, self._standings[rush], tiles.bolt)

    def back(self) -> None:
        """Esc only points at Quit, so pressing it once too often closes nothing."""
        self.focus.index = len(self.buttons()) - 1

    def animate(self, seconds: float) -> bool:
        if self.context.settings.reduced_motion or not self.context.focused or self.dialog:
            return False
        was_tracing = self._time % LAP < TRACING
        self._time += seconds
        return was_tracing or self._time % LAP < TRACING

    def draw(self) -> None:
        canvas, theme, board = self.canvas, self.canvas.theme, self._board
        heading, noun = self._heading.copy(), board.puzzle.goal.noun.upper()
        canvas.text("HOW MANY", cut_top(heading, 46), 42, weight=Weight.BLACK)
        canvas.text(f"{noun}S?", cut_top(heading, 66), 64, theme.accent, Weight.BLACK)
        canvas.text("More than you would think.", heading, 21, theme.quiet, Weight.REGULAR)
        canvas.border(self._panel, theme.border, 20)
        lap, elapsed = divmod(self._time, LAP)
        share = 1 if self.context.settings.reduced_motion else elapsed / TRACING
        box = self._answer[(FIRST_LAP + int(lap)) * SHUFFLE % len(self._answer)]
        board.draw_ground()
        board.tint_box(box, board.wash(theme.highlight, 0.4 * ease_out(share)))
        board.draw_lines()
        board.ball(board.trace(box, theme.accent, ease_in_out(share)))

"""The results scene: the verdict, the coach, the charts, and one more go."""

from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.charts import draw_pace, draw_runs
from game.board.gallery import Entry, Gallery
from game.formats import catalogue
from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import (
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    is_tall,
    page,
)
from game.kit.io.actions import DIRECTIONS, Action, Input, Pointer, Press, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.play.modes import DRILL, PLAY
from game.play.puzzle import Puzzle
from game.play.result import Ending, next_star
from game.play.round import Round
from game.play.series import as_hard_as
from game.play.wording import counted
from game.scenes.results import verdict
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Review, Screen, Solution, Topic, Why
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result

QUIET_SECONDS = 1.0
RECENT = 10
RACING_KEYS = {*DIRECTIONS, Action.SELECT, Action.ADD, Action.CANCEL}


class ResultsScene(Scene):
    topic = Topic.RESULTS
    has_board = True  # no button has the focus at first, so a late Space or Enter does nothing

    def __init__(self, context: Context, ending: Ending) -> None:
        super().__init__(context)
        self.ending = ending
        self.round, self.result = played, result = ending.round, ending.result
        records = context.store.records
        self._recent = records.recent(*result[:3], result.version, RECENT)
        self._best = records.best(*result[:3])
        self._stars = records.stars(result.subject)
        self._missed = [
            (h, h.missed()) for h in played.hunts if h.left and (h.passed or not played.mode.quick)
        ]
        self._listed = self._missed or [
            (hunt, hunt.answer) for hunt in played.hunts if not hunt.left
        ]
        self.gallery = Gallery(self._entry, named=False)
        self.gallery.length = sum(len(boxes) for _, boxes in self._listed)
        self._board: Board | None = None
        self._until_quiet = QUIET_SECONDS
        self._effects = Effects(lambda: not context.settings.reduced_motion)
        if verdict.headline(ending)[1]:
            self._effects.confetti(self.canvas, self.canvas.rect.move(0, -150))
            context.sound(Cue.BEST)
        if ending.spoiled:
            context.notices.tell("Your other round on this figure now counts as helped.")

    def _entry(self, index: int) -> Entry:
        for hunt, boxes in self._listed:
            if index < len(boxes):
                return Entry(hunt.puzzle, boxes[index], missed=hunt.left > 0)
            index -= len(boxes)
        raise IndexError(index)

    @property
    def puzzle(self) -> Puzzle:
        return self.round.hunt.puzzle

    @property
    def title(self) -> str:
        return f"{self.result.title}: {self.result.found} of {self.result.total} found"

    @property
    def notice_area(self) -> FRect:
        return self._runs.inflate(-16, -16)

    def layout(self) -> None:
        body = page(self.canvas.rect, 1300, 1240 if is_tall(self.canvas.rect) else 760)
        self._header, self._foot = cut_top(body, 84, 6), cut_bottom(body, 48, 14)
        if is_tall(self.canvas.rect):
            self._panel, (self._pace, self._runs) = (
                body,
                columns(cut_bottom(body, 260, 14), [1, 1], 14),
            )
        else:
            self._panel, self._pace = columns(body, [1.45, 1], 16)
            self._runs = cut_bottom(self._pace, 0.4 * body.h, 14)
        inside = self._panel.inflate(-40, -28)
        self._coach, self._tools = cut_top(inside, verdict.HEIGHT, 14), cut_top(inside, 38, 10)
        self._count = cut_left(self._tools, 0.3 * inside.w)
        self.gallery.rect, self.gallery.aspect, self._board = inside, 0.6, None

    def buttons(self) -> list[Button]:
        context, played, mode, weak = (
            self.context,
            self.round,
            self.round.mode,
            self.ending.weakness,
        )
        main = [Button("Again", self._again, Action.RETRY)] * played.over
        if weak:
            main.insert(
                0,
                Button(
                    f"Practise {weak.sort.name}", partial(self._drill, weak.sort.key), Action.RUN
                ),
            )
        if mode.one_try and played.cleared:
            main.insert(
                0,
                Button(
                    "Copy my result", partial(copy_daily_result, context, self.result), Action.COPY
                ),
            )
        if mode.quick:
            tools = [Button("Review the challenges", self.opener(Review(played)), Action.SOLUTION)]
        else:
            solution = Solution(self.puzzle, frozenset(played.hunt.found))
            tools = [Button("Find them", self._find_missed, Action.HINT)] * bool(self._missed)
            tools.append(Button("Solution", partial(watch, self, solution), Action.SOLUTION))
            main += [
                Button("A fresh figure", self._fresh, Action.FRESH),
                Button("Next figure", self._next, Action.NEXT),
            ]
        main[0].primary = True
        beside = cut_right(self._tools.copy(), min(self._tools.w, 300))
        return toolbar(context, self._foot, [*main, self.back_button("Done")]) + toolbar(
            context, beside, tools
        )

    def enter_round(self, _: Round) -> None:
        self.replace(Screen.ROUND)

    def _again(self) -> None:
        self.enter_round(self.session.restart(self.round))

    def _drill(self, sort: str) -> None:
        self.session.start(DRILL, sort=sort)
        self.push(Screen.ROUND)  # these results stay beneath, with Again ready

    def _find_missed(self) -> None:
        self.session.practise(self.round, self.round.hunt)
        (self.push if self.round.over else self.replace)(Screen.ROUND)

    def _play(self, puzzle: Puzzle) -> None:
        self.session.choose(puzzle)
        self.enter_round(self.session.start(PLAY if self.round.mode.deal else self.round.mode))

    def _fresh(self) -> None:
        self._play(as_hard_as(self.puzzle, self.session.seed()))

    def _next(self) -> None:
        self._play(catalogue.next_after(self.puzzle))

    def handle(self, event: Input) -> None:
        """A racer's hands take a moment to stop, and nothing that they do counts until then."""
        racing = isinstance(event, Press) and event.action in RACING_KEYS
        clicking = isinstance(event, Pointer) and event.touch in (Touch.DOWN, Touch.SECOND_DOWN)
        if self._until_quiet > 0 and (racing or clicking):
            self._until_quiet = QUIET_SECONDS
        elif (
            isinstance(event, Press)
            and event.action in (Action.BACK, Action.CANCEL)
            and not self.dialog
        ):
            self.back()
        else:
            super().handle(event)

    def on_action(self, action: Action) -> None:
        if action in DIRECTIONS:
            self.focus.index = 0
        elif action is Action.WHY:
            self._why()
        elif not self.gallery.on_action(action):
            super().on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        self.gallery.picked = None
        if self.gallery.on_pointer(event) is not None:
            self._why()

    def _why(self) -> None:
        if (shown := self.gallery.shown) and shown.box:
            self.push(Why.of(shown.puzzle, shown.box))

    def on_scroll(self, event: Scroll) -> None:
        self.gallery.on_scroll(event)

    def animate(self, seconds: float) -> bool:
        self._until_quiet -= seconds
        return self._effects.update(seconds)

    def draw(self) -> None:
        canvas, theme, result = self.canvas, self.canvas.theme, self.result
        self._draw_header()
        canvas.panel(self._panel, theme.panel, 16)
        verdict.draw_coach(canvas, self._coach, self.ending)
        heading = f"{'Missed' if self._missed else 'Found'}: {self.gallery.length:,}"
        canvas.text(heading, self._count, 18, theme.quiet)
        self.gallery.draw(canvas)
        if shown := self.gallery.shown:
            if not (self._board and self._board.puzzle is shown.puzzle):
                self._board = Board(canvas, shown.puzzle, self._pace)
            self._board.show(shown.box, shown.missed, self.context.settings.letters)
        else:
            draw_pace(
                canvas, self._pace, result.trace, result.seconds, self.ending.best_before.trace
            )
        if result.mode.one_try:
            streak = counted(self.context.store.records.streak(self.session.today()), "day")
            self._draw_fact("Daily streak", streak)
        elif not result.mode.recorded:
            self._draw_fact("A drill sets no record", f"{result.points:,} points")
        else:
            draw_runs(canvas, self._runs, "Recent runs", self._recent, self._best)

    def _draw_fact(self, label: str, value: str) -> None:
        canvas = self.canvas
        canvas.panel(self._runs, canvas.theme.panel, 16)
        upper, lower = grid(self._runs.inflate(-30, 90 - self._runs.h), 1, 2, 0)
        canvas.text(value, upper, 38, weight=Weight.BLACK, align="centre")
        canvas.text(label, lower, 17, canvas.theme.quiet, align="centre")

    def _draw_header(self) -> None:
        canvas, theme, rest = self.canvas, self.canvas.theme, self._header.copy()
        line, (words, best) = cut_top(rest, 54), verdict.headline(self.ending)
        if not self.round.mode.quick:
            side = cut_right(line, 0.47 * line.w, 10)
            canvas.stars(cut_right(side, 104, 4).center, 16, self._stars)
            canvas.paragraph(
                next_star(self._stars, self.result.total), side, 16, theme.quiet, align="right"
            )
        canvas.text(words, line, 44, theme.accent if best else theme.text, Weight.BLACK)
        canvas.text(verdict.summary(self.ending), rest, 18, theme.quiet)

    def draw_over(self) -> None:
        self._effects.draw(self.canvas)

"""The results: one big figure, its medal or stars, the misses, and one more go."""

from pygame import FRect

from game.kit.art.prizes import draw_medal
from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_top, page
from game.kit.io.actions import (
    ADJUSTING,
    DIRECTIONS,
    PAGING,
    Action,
    Input,
    Pointer,
    Press,
    Scroll,
    Touch,
)
from game.kit.io.sight import AFTER_FAST_PLAY_SECONDS
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.panels import draw_meter
from game.play.puzzle import Puzzle
from game.scenes.results import misses
from game.shell.context import Context
from game.shell.routes import Results, Topic
from game.shell.scene import Scene

WAYS_SHOWN = 2  # beside Done
HEAD_HEIGHT = 330
FIGURE_SIZE, MEDAL_SIZE = 104, 150


class ResultsScene(Scene):
    topic = Topic.RESULTS
    has_board = True  # no button has the focus at first, so a late Space or Enter does nothing
    seconds_to_take_in = AFTER_FAST_PLAY_SECONDS

    def __init__(self, context: Context, results: Results) -> None:
        super().__init__(context)
        self._results = results
        self.ending = results.ending
        self.round = results.ending.round
        self.summary = results.summary
        self.misses = misses.MissesPanel(results.misses)
        self._effects = Effects(lambda: context.motion)
        if self.summary.celebrated:
            self._effects.confetti(self.canvas, self.canvas.rect.move(0, -150))
        if self.ending.result.medal:
            context.sound(Cue.MEDAL)
        elif self.summary.celebrated:
            context.sound(Cue.BEST)

    @property
    def puzzle(self) -> Puzzle:
        return self.round.latest_puzzle

    @property
    def title(self) -> str:
        return self._results.title

    @property
    def notice_area(self) -> FRect:
        return self._above_foot

    def layout(self) -> None:
        panel_height = misses.HEIGHT + 14 if self.misses else 60
        body = page(self.canvas.rect, 840, HEAD_HEIGHT + panel_height + 68)
        self._foot = cut_bottom(body, 50, 18)
        self._above_foot = body.copy()
        self._head = cut_top(body, HEAD_HEIGHT, 14)
        self.misses.rect = body

    def buttons(self) -> list[Button]:
        shown = self._results.ways_on(self)[:WAYS_SHOWN]
        shown[0].primary = True
        return toolbar(self.context, self._foot, [*shown, self.back_button("Done")])

    def handle(self, event: Input) -> None:
        leaving = isinstance(event, Press) and event.action in (Action.BACK, Action.CANCEL)
        if leaving and not self.dialog:
            self.back()
        else:
            super().handle(event)

    def on_action(self, action: Action) -> None:
        unshown = [way for way in self._results.ways_on(self) if way.key is action]
        if action in DIRECTIONS:
            self.focus.index = 0
        elif action in PAGING:
            self.misses.turn(PAGING[action])
        elif action in ADJUSTING:
            self.misses.turn(ADJUSTING[action])
        elif unshown:
            unshown[0].press()
        elif action is Action.HINT and self.misses:
            self._results.look_into(self, None)

    def on_pointer(self, event: Pointer) -> None:
        miss = self.misses.point_at(event.at)
        if miss and event.touch is Touch.DOWN:
            hunt, _ = miss
            self._results.look_into(self, hunt)
        elif event.touch is Touch.DOWN and self.misses.page_number.collidepoint(event.at):
            self.misses.turn(1)

    def on_scroll(self, event: Scroll) -> None:
        self.misses.turn(1 if event.notches > 0 else -1)

    def animate(self, seconds: float) -> bool:
        return self._effects.update(seconds)

    def draw(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        summary, rest = self.summary, self._head.copy()
        canvas.text(summary.occasion, cut_top(rest, 34, 4), 21, theme.quiet, align="centre")
        self._draw_figure(cut_top(rest, 158, 8))
        band = cut_top(rest, 62, 4)
        if summary.progress is not None:
            self._draw_progress(band.inflate(-240, 0), summary.progress)
        elif summary.stars is not None:
            canvas.stars(band.center, 24, summary.stars)
        canvas.text(summary.next_prize, cut_top(rest, 34), 21, align="centre")
        canvas.text(self.ending.footnote, rest, 16, theme.quiet, Weight.REGULAR, "centre")
        if self.misses:
            key, aim = self.context.key(Action.HINT), self._results.aim
            self.misses.draw(canvas, f"Click one, or press {key}, to {aim}.")

    def _draw_figure(self, row: FRect) -> None:
        canvas, summary, medal = self.canvas, self.summary, self.ending.result.medal
        width = max(
            canvas.measure(summary.figure, FIGURE_SIZE, Weight.BLACK),
            canvas.measure(summary.line, 28, Weight.BLACK),
        )
        if medal:
            row = around(row.center, min(row.w, MEDAL_SIZE + 20 + width), row.h)
            draw_medal(
                canvas, around(cut_left(row, MEDAL_SIZE, 20).center, MEDAL_SIZE, MEDAL_SIZE), medal
            )
        canvas.text(
            summary.figure, cut_top(row, 114), FIGURE_SIZE, weight=Weight.BLACK, align="centre"
        )
        canvas.text(summary.line, row, 28, canvas.theme.accent, Weight.BLACK, "centre")

    def _draw_progress(self, band: FRect, progress: float) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        bar = FRect(band.x, band.y + 12, band.w, 12)
        draw_meter(canvas, bar, progress, theme.accent)
        for stop, medal in enumerate(self.summary.prizes, 1):
            share = stop / len(self.summary.prizes)
            x, reached = bar.x + bar.w * share, progress >= share
            canvas.disc((x, bar.centery), 10, theme.accent if reached else theme.raised)
            canvas.disc((x, bar.centery), 10, theme.text, ring=2)
            label = around((x, bar.bottom + 22), 110, 24)
            canvas.text(medal.label, label, 16, theme.quiet, align="centre")

    def draw_over(self) -> None:
        self._effects.draw(self.canvas)

"""Bests, the daily streak, and a chart of recent runs."""

from datetime import timedelta
from functools import partial

from pygame import FRect

from game.board.charts import draw_runs
from game.formats import catalogue
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_right, cut_top, grid, page
from game.kit.io.actions import BROWSING, PAGING, Action, Scroll
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading
from game.play.modes import RUSH, RUSH_STARTS
from game.play.scoring import VERSION
from game.play.series import WEEKDAYS
from game.play.wording import counted, spell_time
from game.shell.context import Context
from game.shell.routes import Topic
from game.shell.scene import Scene
from game.store.records import Standing

ROWS = 7
RECENT = 12


class RecordsScene(Scene):
    topic = Topic.RECORDS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        records = context.store.records
        self._streak = records.streak(context.world.today())
        self._rush = max(records.best(RUSH, "", level).points or 0 for level in RUSH_STARTS)
        self._stars = list(filter(None, map(records.stars, catalogue.entries())))
        self._page = self._row = 0
        self._has_more = False
        self._turn(0)

    @property
    def notice_area(self) -> FRect:
        return self._chart.inflate(-16, -16)

    def layout(self) -> None:
        body = page(self.canvas.rect, 1240, 720)
        self._header, self._foot = cut_top(body, 50, 8), cut_bottom(body, 46, 14)
        self._tiles = columns(cut_top(body, 84, 14), [1.7, 1, 1, 1])
        self._body = body
        self._list, self._chart = columns(body, [1, 1], 16)

    def _turn(self, direction: int) -> None:
        self._page = max(0, self._page + direction) if direction <= 0 or self._has_more else 0
        standings = self.context.store.records.standings(self._page * ROWS, ROWS + 1)
        self._in_view, self._has_more = standings[:ROWS], len(standings) > ROWS
        self.focus.index = 0

    def buttons(self) -> list[Button]:
        rows = [
            Button(standing.title, lambda: None, paint=partial(self._draw_row, standing), rect=cell)
            for standing, cell in zip(self._in_view, grid(self._list, 1, ROWS, 7), strict=False)
        ]
        foot = [self.back_button()]
        if self._page or self._has_more:
            more = "Earlier ones" if self._has_more else "Back to the latest"
            foot.append(Button(more, partial(self._turn, 1), Action.NEXT))
        return rows + footer(self.context, self._foot, foot)

    def on_action(self, action: Action) -> None:
        if direction := BROWSING.get(action) or PAGING.get(action):
            self._turn(direction)
        super().on_action(action)

    def on_scroll(self, event: Scroll) -> None:
        self._turn(1 if event.notches > 0 else -1)

    def draw(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        draw_heading(canvas, self._header, "Records")
        figures = len(catalogue.entries())
        facts = {
            "Daily streak": counted(self._streak, "day"),
            "Best Rush": f"{self._rush:,}",
            "Figures cleared": f"{len(self._stars)} of {figures}",
            "Stars": f"{sum(self._stars)} of {3 * figures}",
        }
        for (label, value), tile in zip(facts.items(), self._tiles, strict=True):
            canvas.panel(tile, theme.panel)
            inside = tile.inflate(-32, -16)
            if tile is self._tiles[0]:
                self._draw_week(cut_right(inside, 0.56 * inside.w, 6))
            canvas.text(value, cut_top(inside, 42), 28, weight=Weight.BLACK)
            canvas.text(label, inside, 15, theme.quiet)
        if not self._in_view:
            text = "Finish a round, and your best score and time will show here."
            canvas.paragraph(text, self._body, 21, theme.quiet, align="centre")
            return
        if (self.focus.index or 0) < len(self._in_view):
            self._row = self.focus.index or 0
        self._draw_chart(self._in_view[min(self._row, len(self._in_view) - 1)])

    def _draw_week(self, rect: FRect) -> None:
        canvas, theme, today = self.canvas, self.canvas.theme, self.context.world.today()
        for ago, cell in zip(range(6, -1, -1), columns(rect, [1] * 7, 0), strict=True):
            day, centre = today - timedelta(ago), (cell.centerx, cell.y + 23)
            cleared = self.context.store.records.stars(day.isoformat())
            canvas.disc(
                centre, 9, theme.accent if cleared else theme.quiet, ring=0 if cleared else 1.5
            )
            initial = WEEKDAYS[day.weekday()][0]
            canvas.text(initial, cut_bottom(cell, 26), 14, theme.quiet, align="centre")

    def _draw_row(self, standing: Standing, rect: FRect) -> None:
        canvas, inside, (points, seconds, _) = self.canvas, rect.inflate(-28, 0), standing.best
        time = "" if seconds is None else spell_time(seconds)
        score = f"{points:,}" if points else ""
        canvas.text(time or ("" if score else "–"), cut_right(inside, 58, 4), 17, align="right")
        canvas.text(score, cut_right(inside, 66, 4), 17, canvas.theme.accent, align="right")
        setting = cut_right(inside, 96, 8)
        earlier = "\nEarlier rules" * (standing.version < VERSION)
        canvas.paragraph(_setting_name(standing) + earlier, setting, 14, canvas.theme.quiet)
        canvas.text(standing.title, inside, 18)

    def _draw_chart(self, standing: Standing) -> None:
        runs = self.context.store.records.recent(*standing[:4], RECENT)
        draw_runs(
            self.canvas,
            self._chart,
            f"{standing.title} · {_setting_name(standing)}",
            runs,
            standing.best,
        )


def _setting_name(standing: Standing) -> str:
    option = standing.mode.option
    return option.name(standing.setting) if option else "Untimed"

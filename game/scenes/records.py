"""Bests, stars, the ladder and the daily streak."""

from datetime import timedelta
from functools import partial

from pygame import FRect

from game.formats import catalogue
from game.kit.art.portraits import Mood, draw_portrait, draw_silhouette
from game.kit.art.prizes import draw_medal, draw_trophy
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    page,
)
from game.kit.io.actions import BROWSING, PAGING, Action, Scroll
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading
from game.play.figure.daily import WEEKDAYS, longest_streak
from game.play.match.ladder import Rung
from game.play.medals import MOST_STARS
from game.play.modes import DAILY, FRIENDLY, MATCH, RUSH
from game.play.result import VERSION
from game.play.wording import counted, spell_time
from game.shell.routes import Screen, Topic
from game.shell.scene import Scene
from game.store.records import Standing

ROWS = 7


class RecordsScene(Scene):
    topic = Topic.RECORDS

    def enter(self) -> None:
        records, today = self.context.store.records, self.session.today()
        stars = [records.figure_stars(name) for name in catalogue.entries()]
        cleared = [count for count in stars if count]
        rush_label, rush_points = self._best_rush()
        best_streak = longest_streak(records.days_cleared(DAILY))
        self._facts = {
            f"Streak (best: {best_streak:,})": counted(records.streak(DAILY, today), "day"),
            rush_label: f"{rush_points:,}" if rush_points else "None yet",
            "Figures cleared": f"{len(cleared)} of {len(stars)}",
            "Stars": f"{sum(stars)} of {MOST_STARS * len(stars)}",
        }
        week = [today - timedelta(days_ago) for days_ago in reversed(range(len(WEEKDAYS)))]
        self._cleared_on = {day: records.stars(DAILY, day.isoformat()) > 0 for day in week}
        self._climb = records.ladder()
        self._longest_rally = records.most_points(MATCH, FRIENDLY)
        self._show_page(0)

    def _best_rush(self) -> tuple[str, int]:
        """Until there is a best under today's rules, an earlier one stands."""
        records = self.context.store.records
        best = records.best(RUSH, "", RUSH.seconds)
        if best.points:
            return f"Best Rush: {best.medal.label}" if best.medal else "Best Rush", best.points
        earlier = records.most_points(RUSH)
        return "Best Rush, earlier rules" if earlier else "Best Rush", earlier

    @property
    def notice_area(self) -> FRect:
        return self._list.inflate(-16, -16)

    def layout(self) -> None:
        body = page(self.canvas.rect, 1240, 720)
        self._header, self._foot = cut_top(body, 50, 8), cut_bottom(body, 46, 14)
        self._tiles = columns(cut_top(body, 84, 14), [1.7, 1, 1, 1])
        self._list, self._ladder = columns(body, [1.7, 1], 14)

    def _show_page(self, number: int) -> None:
        standings = self.context.store.records.standings(number * ROWS, ROWS + 1)
        self._page = number
        self._in_view = standings[:ROWS]
        self._has_more = len(standings) > ROWS

    def _turn(self, direction: int) -> None:
        """On from the last page comes the first."""
        if direction > 0 and not self._has_more:
            self._show_page(0)
        else:
            self._show_page(max(0, self._page + direction))

    def buttons(self) -> list[Button]:
        buttons = [self.back_button(), Button("Daily calendar", self.opener(Screen.CALENDAR))]
        if self._page or self._has_more:
            label = "Earlier ones" if self._has_more else "Back to the latest"
            buttons.append(Button(label, partial(self._turn, 1), Action.NEXT))
        return footer(self.context, self._foot, buttons)

    def on_action(self, action: Action) -> None:
        if direction := BROWSING.get(action) or PAGING.get(action):
            self._turn(direction)
        super().on_action(action)

    def on_scroll(self, event: Scroll) -> None:
        self._turn(1 if event.notches > 0 else -1)

    def draw(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        draw_heading(canvas, self._header, "Records")
        for (label, value), tile in zip(self._facts.items(), self._tiles, strict=True):
            canvas.panel(tile, theme.panel)
            inside = tile.inflate(-32, -16)
            if tile is self._tiles[0]:
                self._draw_week(cut_right(inside, 0.56 * inside.w, 6))
            canvas.text(value, cut_top(inside, 42), 28, weight=Weight.BLACK)
            canvas.text(label, inside, 15, theme.quiet)
        self._draw_ladder()
        if not self._in_view:
            text = "Finish a round, and your best score and time will show here."
            canvas.paragraph(text, self._list, 21, theme.quiet, align="centre")
        for standing, row in zip(self._in_view, grid(self._list, 1, ROWS, 7), strict=False):
            self._draw_row(standing, row)

    def _draw_ladder(self) -> None:
        canvas, theme, inside = self.canvas, self.canvas.theme, self._ladder.inflate(-32, -20)
        canvas.panel(self._ladder, theme.panel)
        line = cut_bottom(inside, 36, 4)
        rally = counted(self._longest_rally, "shot")
        canvas.text(rally, cut_right(line, 120), 17, theme.quiet, align="right")
        canvas.text("Longest rally", line, 17, theme.quiet)
        top_down = self._climb.rungs[::-1]
        for rung, row in zip(top_down, grid(inside, 1, len(top_down), 4), strict=True):
            self._draw_rung(rung, row)

    def _draw_rung(self, rung: Rung, row: FRect) -> None:
        canvas, theme, record = self.canvas, self.canvas.theme, self._climb.record(rung)
        is_open, side = self._climb.is_open(rung), min(row.h, 64)
        face = around(cut_left(row, side, 12).center, side, side)
        if is_open:
            draw_portrait(canvas, face, rung.rival.key, Mood.CALM)
        else:
            draw_silhouette(canvas, face, rung.rival.key)
        if record.has_trophy:
            draw_trophy(canvas, around(cut_right(row, 40).center, 40, 40))
        lines = around(row.center, row.w, 46 if is_open else 24)
        canvas.text(rung.title, cut_top(lines, 24), 18, theme.text if is_open else theme.quiet)
        if is_open:
            canvas.text(record.spelled or "Next to beat", lines, 16, theme.path)

    def _draw_week(self, rect: FRect) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        cells = columns(rect, [1] * len(WEEKDAYS), 0)
        for (day, cleared), cell in zip(self._cleared_on.items(), cells, strict=True):
            centre = cell.centerx, cell.y + 23
            if cleared:
                canvas.disc(centre, 9, theme.accent)
            else:
                canvas.disc(centre, 9, theme.quiet, ring=1.5)
            initial = WEEKDAYS[day.weekday()][0]
            canvas.text(initial, cut_bottom(cell, 26), 14, theme.quiet, align="centre")

    def _draw_row(self, standing: Standing, rect: FRect) -> None:
        canvas, theme, best = self.canvas, self.canvas.theme, standing.best
        canvas.panel(rect, theme.panel)
        inside = rect.inflate(-28, 0)
        medal_cell = around(cut_right(inside, 30, 6).center, 30, 30)
        if best.medal:
            draw_medal(canvas, medal_cell, best.medal)
        stars_cell = cut_right(inside, 62, 8)
        if standing.stars:
            canvas.stars(stars_cell.center, 8, standing.stars)
        time_cell, score_cell = cut_right(inside, 52, 4), cut_right(inside, 70, 4)
        if best.seconds is not None:
            canvas.text(spell_time(best.seconds), time_cell, 17, align="right")
        if best.points:
            canvas.text(f"{best.points:,}", score_cell, 17, theme.accent, align="right")
        if best.seconds is None and not best.points and not standing.stars:
            canvas.text("–", time_cell, 17, align="right")
        setting = standing.mode.setting_name(standing.setting)
        if standing.version < VERSION:
            setting = f"{setting}\nEarlier rules"
        canvas.paragraph(setting, cut_right(inside, 88, 8), 14, theme.quiet)
        canvas.text(standing.title, inside, 18)

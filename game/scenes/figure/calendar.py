"""The daily puzzles by month: how each went, and a way to play an earlier one."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.board.pencil import SIGNS
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_left, cut_top, grid, page
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.panels import draw_heading
from game.play.figure.daily import TRIES, WEEKDAYS, daily_fate, longest_streak
from game.play.figure.miscount import Judgement
from game.play.modes import DAILY, PAST_DAILY
from game.play.result import Try
from game.play.wording import counted
from game.shell.context import Context
from game.shell.routes import Topic
from game.shell.scene import Scene

WEEKS = 6  # the most that a month touches
TRY_WIDTH = 19


class Record(NamedTuple):
    """How a day has gone."""

    remark: str
    tries: tuple[Try, ...] = ()
    lost: bool = False


class CalendarScene(Scene):
    topic = Topic.RECORDS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = self.session.today()
        self._month = self._today.replace(day=1)
        self.focus.index = self._today.day - 1

    @property
    def notice_area(self) -> FRect:
        return self._remark

    def enter(self) -> None:
        records = self.context.store.records
        self._on_time = records.days_cleared(DAILY)
        self._late = records.days_cleared(PAST_DAILY)
        self._streaks = records.streak(DAILY, self._today), longest_streak(self._on_time)
        self._records = [self._record_of(day) for day in self._days()]

    def _record_of(self, day: date) -> Record:
        subject, modes = day.isoformat(), (DAILY, PAST_DAILY)
        for mode in modes:
            if result := self.context.store.records.first_result(mode, subject):
                return Record(daily_fate(result), result.tries)
        for mode in modes:
            if waiting := self.session.lobby.waiting(mode, subject):
                remark = self._about_losing(day) if waiting.lost else self._invitation(day)
                return Record(remark, waiting.result(subject).tries, waiting.lost)
        return Record(self._invitation(day))

    def _about_losing(self, day: date) -> str:
        if self.session.lobby.mode_for_day(day).counts_for_streak:
            return "You are out of tries, but finding them all still counts for your streak."
        return "You are out of tries. Finding them all clears it, but does not mend a streak."

    def _invitation(self, day: date) -> str:
        if day == self._today:
            return "Clear today's puzzle to add to your streak."
        if self.session.lobby.mode_for_day(day).counts_for_streak:
            return "You began this one on its day, so clearing it still counts for your streak."
        return "You can still play this one, but that does not mend a streak."

    def _days(self) -> list[date]:
        """Those of the month in view that have come."""
        days = Calendar().itermonthdates(self._month.year, self._month.month)
        return [day for day in days if day.month == self._month.month and day <= self._today]

    def _turn(self, direction: int) -> None:
        """The focus stays on a button under the month, so that a second press turns again."""
        past_the_days = max(-1, (self.focus.index or 0) - len(self._days()))
        inside = self._month + timedelta(31 if direction > 0 else -1)
        self._month = inside.replace(day=1)
        self.enter()
        self.focus.index = len(self._days()) + past_the_days

    def layout(self) -> None:
        body = page(self.canvas.rect, 940, 700)
        self._header, self._foot = cut_top(body, 72, 2), cut_bottom(body, 46, 6)
        self._remark = cut_bottom(body, 40, 6)
        self._weekdays = columns(cut_top(body, 28, 4), [1] * len(WEEKDAYS), 8)
        self._cells = grid(body, len(WEEKDAYS), WEEKS, 8)

    def buttons(self) -> list[Button]:
        days = [
            Button(
                day.isoformat(),
                partial(self._play, day),
                paint=partial(self._draw_day, day),
                rect=self._cells[self._month.weekday() + day.day - 1],
            )
            for day in self._days()
        ]
        has_later = self._month < self._today.replace(day=1)
        turns = [
            Button("Earlier", partial(self._turn, -1), Action.PREVIOUS),
            Button("Later", partial(self._turn, 1), Action.NEXT, enabled=has_later),
        ]
        return days + split_toolbar(self.context, self._foot, [self.back_button()], turns)

    def _play(self, day: date) -> None:
        self.push(self.session.lobby.daily(day))

    def _draw_day(self, day: date, rect: FRect) -> None:
        """Cleared on its day, it has a full disc; cleared later, a ring; and lost, a cross."""
        canvas, theme, inside = self.canvas, self.canvas.theme, rect.inflate(-24, -12)
        record = self._records[day.day - 1]
        centre = inside.right - 15, inside.centery
        if record.tries:
            self._draw_tries(cut_bottom(inside, 22), record.tries)
        weight = Weight.BLACK if day == self._today else Weight.MEDIUM
        canvas.text(str(day.day), cut_left(inside, 40), 22, weight=weight)
        if day in self._on_time:
            canvas.disc(centre, 15, theme.accent)
            canvas.badge("✓", centre, 15, theme.background)
        elif day in self._late:
            canvas.disc(centre, 15, theme.quiet, ring=2)
            canvas.badge("✓", centre, 13, theme.quiet)
        elif record.lost:
            canvas.disc(centre, 15, theme.warning)
            canvas.badge("×", centre, 19, theme.background)

    def _draw_tries(self, row: FRect, tries: tuple[Try, ...]) -> None:
        theme = self.canvas.theme
        for one in tries[-TRIES:]:
            centre = cut_left(row, TRY_WIDTH).center
            if one.way == 0:
                self.canvas.badge(SIGNS[Judgement.RIGHT], centre, 16, theme.accent)
            else:
                sign = SIGNS[Judgement.TOO_LOW if one.way < 0 else Judgement.TOO_HIGH]
                self.canvas.badge(sign, centre, 16, theme.warning)

    def _about_the_choice(self) -> str:
        index = self.focus.index or 0
        return self._records[index].remark if index < len(self._records) else ""

    def draw(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        present, best = (counted(days, "day") for days in self._streaks)
        streaks = f"Your streak is {present}, and your best is {best}."
        draw_heading(canvas, self._header, f"Daily puzzles, {self._month:%B %Y}", streaks)
        for name, cell in zip(WEEKDAYS, self._weekdays, strict=True):
            canvas.text(name, cell, 15, theme.quiet, align="centre")
        canvas.text(self._about_the_choice(), self._remark, 19, align="centre")

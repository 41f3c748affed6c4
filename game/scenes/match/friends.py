"""The start of a match between friends: their names, and each one's time for a point."""

from functools import partial

from pygame import FRect

from game.kit.art.portraits import draw_racket
from game.kit.draw.layout import around, columns, cut_bottom, cut_right, cut_top, page
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading, draw_remark
from game.play.match.game import BANKS
from game.play.match.score import Side
from game.scenes.match.cast import colour_of
from game.shell.context import Context
from game.shell.routes import Topic
from game.shell.scene import Scene

STAND_INS = "Host", "Guest"
BANK_SETTINGS = "home_bank", "away_bank"


class FriendsScene(Scene):
    topic = Topic.MATCH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        players = [player.name for player in context.players.everyone() if player.is_readable]
        names = [context.players.current().name, *players]
        # A lone player has had no reason to take a name.
        in_order = [*names, *STAND_INS] if len(players) > 1 else [*STAND_INS, *names]
        self._choices = list(dict.fromkeys(in_order))
        self._names = self._choices[:2]
        self._first_server = self.session.lobby.next_friendly_server()

    @property
    def notice_area(self) -> FRect:
        return self._remark

    def layout(self) -> None:
        body = page(self.canvas.rect, 900, 520)
        self._header, self._foot = cut_top(body, 72, 6), cut_bottom(body, 50, 8)
        self._remark = cut_bottom(body, 48, 8)
        self._bank_cells = columns(cut_bottom(body, 52, 10), [1, 1], 24)
        self._name_cells = columns(cut_bottom(body, 52, 16), [1, 1], 24)
        self._racket_cells = columns(body, [1, 1], 24)

    def buttons(self) -> list[Button]:
        buttons = footer(
            self.context, self._foot, [Button("Start", self._start), self.back_button()]
        )
        for side in Side:
            rename, paint = partial(self._next_name, side), partial(self._draw_name, side)
            buttons.append(
                Button(
                    "Name", rename, note=self._names[side], paint=paint, rect=self._name_cells[side]
                )
            )
            bank = getattr(self.context.settings, BANK_SETTINGS[side])
            note, step = f"{bank} s" if bank else "No clock", partial(self._step_bank, side)
            time = Button("Time for a point", partial(step, 1), note=note, adjust=step)
            buttons.append(time.at(self._bank_cells[side]))
        return buttons

    def _next_name(self, side: Side) -> None:
        free = [name for name in self._choices if name != self._names[side.other]]
        self._names[side] = free[(free.index(self._names[side]) + 1) % len(free)]

    def _step_bank(self, side: Side, direction: int) -> None:
        setting = BANK_SETTINGS[side]
        index = BANKS.index(getattr(self.context.settings, setting)) + direction
        self.context.change(**{setting: BANKS[index % len(BANKS)]})

    def _start(self) -> None:
        home, away = self._names
        self.replace(self.session.lobby.play_friend((home, away)))

    def _draw_name(self, side: Side, rect: FRect) -> None:
        canvas, inside = self.canvas, rect.inflate(-28, 0)
        canvas.text("Change", cut_right(inside, 64, 8), 14, canvas.theme.quiet, align="right")
        canvas.text(self._names[side], inside, 21)

    def draw(self) -> None:
        canvas = self.canvas
        subtitle = "The server always has a win, and must find it. More time evens out a match."
        draw_heading(canvas, self._header, "Play a friend", subtitle)
        for side, cell in zip(Side, self._racket_cells, strict=True):
            size = min(cell.h, 160)
            draw_racket(canvas, around(cell.center, size, size), colour_of(canvas.theme, side))
        draw_remark(canvas, self._remark, f"{self._names[self._first_server]} serves first.")

"""Choosing an opponent: a rival on the ladder, or a friend."""

from functools import partial

from pygame import FRect

from game.kit.art.portraits import Mood, draw_portrait, draw_silhouette
from game.kit.art.prizes import draw_trophy
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, columns, cut_bottom, cut_top, page
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel
from game.kit.widgets.panels import draw_heading
from game.play.match.game import Match
from game.play.match.ladder import Rung
from game.play.modes import FRIENDLY
from game.shell.routes import Screen, Topic
from game.shell.scene import Scene


class LadderScene(Scene):
    topic = Topic.MATCH

    @property
    def notice_area(self) -> FRect:
        return self._about

    def enter(self) -> None:
        self._ladder = self.context.store.records.ladder()
        self._rungs = self._ladder.rungs
        self._waiting = {rung for rung in self._rungs if self.session.lobby.waiting_on(rung)}
        self.focus.index = self._rungs.index(self._ladder.next_rung)

    def layout(self) -> None:
        body = page(self.canvas.rect, 1240, 600)
        self._header, self._foot = cut_top(body, 72, 6), cut_bottom(body, 50, 12)
        self._about = cut_bottom(body, 84, 10)
        self._cards = body

    def buttons(self) -> list[Button]:
        cells = columns(self._cards, [1] * len(self._rungs), 12)
        rivals = [
            Button(
                rung.title,
                partial(self._play, rung),
                paint=partial(self._draw_card, rung),
                rect=cell,
            )
            for rung, cell in zip(self._rungs, cells, strict=True)
        ]
        note = "On" if self.context.settings.match_clock else "Off"
        foot = [
            self.back_button(),
            Button("Clock", self._switch_clock, note=note, adjust=lambda _: self._switch_clock()),
            Button("Play a friend", self._play_friend),
        ]
        return [*rivals, *map(Button.at, foot, columns(self._foot, [1, 1.2, 1.2], 12))]

    def _play(self, rung: Rung) -> None:
        if self._ladder.is_open(rung):
            self.push(self.session.lobby.play_rival(rung))

    def _switch_clock(self) -> None:
        self.context.change(match_clock=not self.context.settings.match_clock)

    def _play_friend(self) -> None:
        lobby = self.session.lobby

        def begin_another(waiting: Match) -> None:
            lobby.discard(waiting)
            self.push(Screen.FRIENDS)

        if waiting := lobby.waiting(FRIENDLY, ""):
            home, away = waiting.sides.names
            choices = [
                Button("Resume it", lambda: self.push(lobby.resume(waiting))),
                Button("Begin another", partial(begin_another, waiting)),
                cancel(),
            ]
            self.ask("A match is waiting", f"{home} and {away} have not finished.", choices)
        else:
            self.push(Screen.FRIENDS)

    def _draw_card(self, rung: Rung, rect: FRect) -> None:
        canvas, theme, record = self.canvas, self.canvas.theme, self._ladder.record(rung)
        is_open, inside = self._ladder.is_open(rung), rect.inflate(-16, -24)
        status, results = cut_bottom(inside, 26), cut_bottom(inside, 26)
        name = cut_bottom(inside, 34, 4)
        side = min(inside.w, inside.h, 170)
        face = around(inside.center, side, side)
        if is_open:
            draw_portrait(canvas, face, rung.rival.key, Mood.SAD if record.won else Mood.CALM)
        else:
            draw_silhouette(canvas, face, rung.rival.key)
        if record.has_trophy:
            draw_trophy(canvas, FRect(rect.right - 50, rect.y + 10, 40, 40))
        ink = theme.text if is_open else theme.quiet
        canvas.text(rung.title, name, 22, ink, Weight.BLACK, "centre")
        canvas.text(record.spelled, results, 17, align="centre")
        canvas.text(self._status(rung), status, 17, theme.path if is_open else ink, align="centre")

    def _status(self, rung: Rung) -> str:
        if not self._ladder.is_open(rung):
            return "Locked"
        if rung in self._waiting:
            return "Resume"
        return "✓ Beaten" if self._ladder.record(rung).won else "Next to beat"

    def _about_the_choice(self) -> tuple[str, str]:
        index = self.focus.index or 0
        if index >= len(self._rungs):
            return self._about_a_button(self.buttons()[index].label)
        rung, record = self._rungs[index], self._ladder.record(self._rungs[index])
        if not self._ladder.is_open(rung):
            return f"Beat the {self._rungs[index - 1].title} to meet this rival.", ""
        manner = "It deals deeper points, on larger courts." if rung.stage else rung.rival.manner
        if record.won or record.lost:
            return manner, rung.rival.weakness
        if self.context.settings.match_clock:
            return manner, f"Every point can be won. You have {rung.bank} seconds for each."
        return manner, "Every point can be won. Take as long as you like."

    def _about_a_button(self, label: str) -> tuple[str, str]:
        if label == "Clock":
            return (
                "With no clock, a win still opens the next rival.",
                "The trophy waits for a win on the clock.",
            )
        if label == "Play a friend":
            return "Two can play at the same mouse, keys or pads.", ""
        return "", ""

    def draw(self) -> None:
        canvas, area = self.canvas, self._about.inflate(0, -16)
        subtitle = "Hit the ball across a rectangle. Leave the other side no way out."
        draw_heading(canvas, self._header, "Match", subtitle)
        first, second = self._about_the_choice()
        canvas.text(first, cut_top(area, 36), 22, align="centre")
        canvas.text(second, area, 18, canvas.theme.quiet, Weight.REGULAR, "centre")

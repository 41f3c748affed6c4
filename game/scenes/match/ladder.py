"""Choosing an opponent: a rival on the ladder, or a friend."""

from functools import partial

from pygame import FRect

from game.kit.art.portraits import Mood, draw_portrait, draw_silhouette
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, columns, cut_bottom, cut_top, page
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.dialog import cancel
from game.kit.widgets.panels import draw_heading
from game.play.match.game import SHOT_CLOCKS, Match
from game.play.match.ladder import rival_on, shot_clock_on
from game.play.match.rivals import RIVALS
from game.play.modes import FRIENDLY
from game.shell.routes import Topic
from game.shell.scene import Scene

CLOCK_SETTINGS = {"Host's clock": "home_shot_clock", "Guest's clock": "away_shot_clock"}


class LadderScene(Scene):
    topic = Topic.MATCH

    @property
    def notice_area(self) -> FRect:
        return self._about

    def enter(self) -> None:
        lobby = self.session.lobby
        self._next = lobby.next_rung()
        # The champion's tile stands for every rung from its own upward.
        self._rungs = [*range(1, len(RIVALS)), max(len(RIVALS), self._next)]
        self._waiting = {rung for rung in self._rungs if lobby.waiting_on(rung)}
        self.focus.index = min(self._next, len(RIVALS)) - 1

    def layout(self) -> None:
        body = page(self.canvas.rect, 1240, 640)
        self._header, self._foot = cut_top(body, 72, 6), cut_bottom(body, 46, 16)
        self._friend_row = cut_bottom(body, 56, 22)
        self._about = cut_bottom(body, 76, 10)
        self._tiles = columns(body, [1] * len(RIVALS), 12)

    def buttons(self) -> list[Button]:
        rivals = [
            Button(
                rival_on(rung).name,
                partial(self._play_rival, rung),
                paint=partial(self._draw_tile, rung),
                rect=tile,
            )
            for rung, tile in zip(self._rungs, self._tiles, strict=True)
        ]
        friend = [Button("Play a friend", self._play_friend)]
        for label, setting in CLOCK_SETTINGS.items():
            seconds, step = getattr(self.context.settings, setting), partial(self._step, setting)
            note = f"{seconds} s" if seconds else "None"
            friend.append(Button(label, partial(step, 1), note=note, adjust=step))
        cells = columns(self._friend_row, [1, 1.7, 1.7], 12)
        foot = footer(self.context, self._foot, [self.back_button()])
        return [*rivals, *map(Button.at, friend, cells), *foot]

    def _play_rival(self, rung: int) -> None:
        if rung <= self._next:
            self.push(self.session.lobby.play_rival(rung))

    def _step(self, setting: str, direction: int) -> None:
        index = SHOT_CLOCKS.index(getattr(self.context.settings, setting)) + direction
        self.context.change(**{setting: SHOT_CLOCKS[index % len(SHOT_CLOCKS)]})

    def _play_friend(self) -> None:
        lobby = self.session.lobby

        def play() -> None:
            self.push(lobby.play_friend())

        def begin_another(waiting: Match) -> None:
            lobby.discard(waiting)
            play()

        if waiting := lobby.waiting(FRIENDLY, ""):
            choices = [
                Button("Resume it", play),
                Button("Begin another", partial(begin_another, waiting)),
                cancel(),
            ]
            self.ask("A match is waiting", "It keeps the shot clocks that it began with.", choices)
        else:
            play()

    def _draw_tile(self, rung: int, rect: FRect) -> None:
        canvas, theme, rival = self.canvas, self.canvas.theme, rival_on(rung)
        inside = rect.inflate(-20, -28)
        status_line, name_line = cut_bottom(inside, 26), cut_bottom(inside, 34, 4)
        side = min(inside.w, inside.h, 170)
        face, character = around(inside.center, side, side), rival.key
        if rung > self._next:
            draw_silhouette(canvas, face, character)
        else:
            mood = Mood.SAD if rung < self._next else Mood.CALM
            draw_portrait(canvas, face, character, mood)
        ink = theme.quiet if rung > self._next else theme.text
        canvas.text(rival.name, name_line, 22, ink, Weight.BLACK, "centre")
        ink = theme.path if rung <= self._next else theme.quiet
        canvas.text(self._status(rung), status_line, 17, ink, align="centre")

    def _status(self, rung: int) -> str:
        if rung > self._next:
            return "Locked"
        if rung in self._waiting:
            return "Resume"
        if rung < self._next:
            return "✓ Beaten"
        return f"Rung {rung}" if rung > len(RIVALS) else "Next to beat"

    def _about_the_choice(self) -> tuple[str, str]:
        index = self.focus.index or 0
        if index >= len(self._rungs):
            return (
                "Two can play at the same mouse, keys or pads.",
                "A longer shot clock for one side evens out a match.",
            )
        rung = self._rungs[index]
        if rung > self._next:
            return f"Beat the {rival_on(rung - 1).name} to meet this rival.", ""
        rival = rival_on(rung)
        if rung < self._next:
            return rival.manner, rival.weakness
        return (
            rival.manner,
            f"Both sides have {shot_clock_on(rung):g} seconds a shot, and less as a rally goes on.",
        )

    def draw(self) -> None:
        canvas, area = self.canvas, self._about.inflate(0, -12)
        subtitle = "Hit the ball across a rectangle. Leave the other side no shot."
        draw_heading(canvas, self._header, "Match", subtitle)
        first, second = self._about_the_choice()
        canvas.text(first, cut_top(area, 34), 22, align="centre")
        canvas.text(second, area, 18, canvas.theme.quiet, Weight.REGULAR, "centre")

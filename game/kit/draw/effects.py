"""Brief motion over a scene. It follows an outcome, and never delays one."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, pi, sin, tau
from random import Random

from pygame import FRect, Rect

from game.kit.draw import fonts
from game.kit.draw.canvas import Canvas, Position, between
from game.kit.draw.easing import ease_out
from game.kit.draw.theme import DARK, Colour

GRAVITY = 520  # units per second, each second
RISE = 30  # of words
FADING_SHARE = 0.2  # of their time

Draw = Callable[[Canvas, float], None]  # given how much of its time has passed, from 0 to 1


@dataclass(slots=True)
class _Effect:
    draw: Draw
    life: float
    age: float
    channel: str = ""  # for words


class Effects:
    """With motion reduced, only words appear, and they stand still."""

    def __init__(self, motion: Callable[[], bool]) -> None:
        self._motion = motion
        self._playing: list[_Effect] = []
        self._random = Random(0)

    def add(self, draw: Draw, life: float, delay: float = 0) -> None:
        if self._motion():
            self._playing.append(_Effect(draw, life, -delay))

    def clear(self) -> None:
        self._playing = []

    def clear_words(self) -> None:
        self._playing = [effect for effect in self._playing if not effect.channel]

    def pop(
        self, channel: str, text: str, at: Position, size: float, colour: Colour, life: float
    ) -> None:
        """Words that rise and fade. They replace the last on their channel, so none pile up."""
        moving = self._motion()
        rise = RISE if moving else 0

        def draw(canvas: Canvas, share: float) -> None:
            picture = fonts.outlined(text, canvas.length(size), colour, canvas.theme.background)
            opacity = min(1, (1 - share) / FADING_SHARE) if moving else 1
            picture.set_alpha(round(255 * opacity))
            half = picture.width / canvas.scale / 2
            x = max(half, min(at[0], canvas.rect.w - half))
            canvas.centred(picture, (x, at[1] - rise * ease_out(share)))

        self._playing = [effect for effect in self._playing if effect.channel != channel]
        self._playing.append(_Effect(draw, life, 0, channel))

    def ripple(self, at: Position, colour: Colour) -> None:
        def draw(canvas: Canvas, share: float) -> None:
            canvas.disc(at, 16 + 4 * round(9 * ease_out(share)), colour, ring=round(5 - 4 * share))

        for delay in (0, 0.14):
            self.add(draw, 0.45, delay)

    def lob(
        self, start: Position, end: Position, height: float, life: float, bounces: int = 1
    ) -> None:
        """The ball in flight, with a dotted trail."""

        def place(share: float) -> Position:
            x, y = between(start, end, share)
            return x, y - height * abs(sin(pi * bounces * share)) * (1 - 0.6 * share)

        def draw(canvas: Canvas, share: float) -> None:
            for behind in range(1, 9):
                canvas.disc(place(max(0, share - 0.025 * behind / life)), 2.5, DARK.accent)
            canvas.ball(place(share), 13)

        self.add(draw, life)

    def burst(
        self, at: Position, colours: list[Colour], count: int, speed: int, life: float
    ) -> None:
        """Little rectangles, of course."""
        uniform = self._random.uniform
        flakes = [
            (
                uniform(0, tau),
                uniform(speed / 3, speed),
                uniform(5, 10),
                self._random.choice(colours),
            )
            for _ in range(count)
        ]

        def draw(canvas: Canvas, share: float) -> None:
            scale, age = canvas.scale, share * life
            for angle, pace, size, colour in flakes:
                x = at[0] + pace * cos(angle) * age
                y = at[1] + (pace * sin(angle) - speed / 2 + GRAVITY * age / 2) * age
                side = scale * size * (1 - share**3)
                height = side * (0.35 + 0.65 * abs(cos(age * size)))
                canvas.fill_pixels(Rect(scale * x, scale * y, 1.4 * side, height), colour)

        self.add(draw, life)

    def confetti(self, canvas: Canvas, over: FRect) -> None:
        theme = canvas.theme
        colours = [theme.highlight, theme.path, theme.warning, theme.text]
        for share in (0.2, 0.5, 0.8):
            self.burst((over.x + share * over.w, over.centery), colours, 36, 400, 1.5)

    def sweep_away(self, canvas: Canvas, rect: FRect) -> None:
        """What is on screen there slides off, uncovering whatever is drawn next."""
        area = canvas.pixels(rect).clip(canvas.surface.get_rect())
        picture = canvas.surface.subsurface(area).copy()

        def draw(canvas: Canvas, share: float) -> None:
            with canvas.clipped(rect):
                canvas.surface.blit(picture, area.move(-area.w * share * share, 0))

        self.add(draw, 0.22)

    def update(self, seconds: float) -> bool:
        """Returns whether the picture changes."""
        before = len(self._playing)
        for effect in self._playing:
            effect.age += seconds
        self._playing = [effect for effect in self._playing if effect.age < effect.life]
        if self._motion():
            return before > 0
        return len(self._playing) < before

    def draw(self, canvas: Canvas) -> None:
        for effect in self._playing:
            if effect.age >= 0:
                effect.draw(canvas, effect.age / effect.life)

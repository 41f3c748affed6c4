"""Particles, which follow an outcome and never delay one."""

from dataclasses import dataclass
from math import cos, sin, tau

from pygame import FRect

from game.puzzle.dice import Dice
from game.ui.canvas import Canvas, Position
from game.ui.easing import ease_out
from game.ui.layout import around
from game.ui.theme import Colour

GRAVITY = 520


@dataclass(slots=True)
class _Particle:
    origin: Position
    velocity: Position
    colour: Colour
    size: float
    life: float
    age: float = 0


class Particles:
    """Little rectangles, of course."""

    def __init__(self) -> None:
        self._flying: list[_Particle] = []
        self._dice = Dice(0)

    def burst(
        self, at: Position, colours: list[Colour], count: int, speed: int, life: float
    ) -> None:
        dice = self._dice
        for _ in range(count):
            angle, pace = tau * dice.between(0, 999) / 1000, dice.between(speed // 3, speed)
            velocity = pace * cos(angle), pace * sin(angle) - speed / 2
            lasting = life * dice.between(60, 100) / 100
            self._flying.append(
                _Particle(at, velocity, dice.pick(colours), dice.between(5, 10), lasting)
            )

    def confetti(self, canvas: Canvas, over: FRect) -> None:
        theme = canvas.theme
        colours = [theme.highlight, theme.path, theme.warning, theme.text]
        for share in (0.2, 0.5, 0.8):
            self.burst((over.x + share * over.w, over.centery), colours, 36, 400, 1.7)

    def update(self, seconds: float) -> bool:
        if not self._flying:
            return False
        for particle in self._flying:
            particle.age += seconds
        self._flying = [particle for particle in self._flying if particle.age < particle.life]
        return True

    def draw(self, canvas: Canvas) -> None:
        for particle in self._flying:
            (x, y), (dx, dy), age = particle.origin, particle.velocity, particle.age
            size = particle.size * ease_out(1 - age / particle.life)
            tumble = 0.35 + 0.65 * abs(cos(age * particle.size))
            at = x + dx * age, y + dy * age + GRAVITY * age * age / 2
            canvas.fill(around(at, 1.4 * size, size * tumble), particle.colour)

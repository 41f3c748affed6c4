"""Particles, which follow an outcome and never delay one."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from pygame import FRect, Rect

from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.theme import Colour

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
        self._random = Random(0)

    def burst(
        self, at: Position, colours: list[Colour], count: int, speed: int, life: float
    ) -> None:
        uniform, pick = self._random.uniform, self._random.choice
        for _ in range(count):
            angle, pace = uniform(0, tau), uniform(speed / 3, speed)
            velocity = pace * cos(angle), pace * sin(angle) - speed / 2
            size, lasting = uniform(5, 10), life * uniform(0.6, 1)
            self._flying.append(_Particle(at, velocity, pick(colours), size, lasting))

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
        scale = canvas.scale
        for particle in self._flying:
            (x, y), (dx, dy), age = particle.origin, particle.velocity, particle.age
            size = scale * particle.size * (1 - (age / particle.life) ** 3)
            width, height = 1.4 * size, size * (0.35 + 0.65 * abs(cos(age * particle.size)))
            x, y = scale * (x + dx * age), scale * (y + dy * age + GRAVITY * age * age / 2)
            canvas.fill_pixels(Rect(x - width / 2, y - height / 2, width, height), particle.colour)

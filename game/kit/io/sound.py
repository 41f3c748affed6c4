"""Short sounds, synthesised off the main thread. Without a device the game is silent."""

from array import array
from enum import Enum
from math import exp, sin, tau
from threading import Thread

import pygame

from game.kit.system import may_have_sound

RATE = 22_050
LONGEST_WAIT = 5  # seconds
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)  # pentatonic, for a rally that climbs


class Cue(Enum):
    """Notes as (semitones above concert A, start, length), in seconds."""

    PICK = ((7, 0, 0.05),)
    UNPICK = ((0, 0, 0.05),)
    NEW = ((3, 0, 0.12), (10, 0.06, 0.2))
    DUPLICATE = ((-2, 0, 0.09), (-2, 0.11, 0.12))
    WRONG = ((-14, 0, 0.14), (-19, 0.1, 0.22))
    HINT = ((12, 0, 0.1), (8, 0.08, 0.18))
    TICK = ((15, 0, 0.06),)
    CLEARED = ((3, 0, 0.16), (7, 0.1, 0.16), (10, 0.2, 0.16), (15, 0.3, 0.55), (7, 0.3, 0.5))
    CORNER = ((10, 0, 0.1), (15, 0.07, 0.1), (19, 0.14, 0.3))
    SOLVED = ((-17, 0, 0.05), (7, 0.03, 0.1), (14, 0.1, 0.1), (19, 0.17, 0.25))
    BEST = (
        (3, 0, 0.1),
        (3, 0.12, 0.1),
        (3, 0.24, 0.1),
        (10, 0.36, 0.2),
        (22, 0.52, 0.45),
        (15, 0.52, 0.4),
    )
    DRAINED = ((-5, 0, 0.07), (-10, 0.05, 0.1))
    TIME_UP = ((3, 0, 0.2), (-2, 0.16, 0.2), (-9, 0.32, 0.45))
    HIT = ((0, 0, 0.15),)
    BOUNCE = ((-12, 0, 0.15),)
    OUT = ((-15, 0, 0.15),)
    CROWD = ((-20, 0, 0.15),)
    CHEER = ((5, 0, 0.15),)
    GROAN = ((-17, 0, 0.15),)
    GAME_POINT = ((-22, 0, 0.15),)
    MATCH_WON = ((15, 0, 0.15),)
    MATCH_LOST = ((-9, 0, 0.15),)
    LEVEL_UP = ((10, 0, 0.15),)
    MEDAL = ((19, 0, 0.15),)
    PULSE = ((-7, 0, 0.15),)


def synthesise(cue: Cue, transpose: int = 0) -> "array[int]":
    """Plucked tones: a sine with a little of its octave, dying away to nothing."""
    samples = array(
        "h", bytes(2 * int(RATE * max(start + length for _, start, length in cue.value) + 2))
    )
    for pitch, start, length in cue.value:
        turn = tau * 440 * 2 ** ((pitch + transpose) / 12) / RATE
        first, count = int(start * RATE), int(length * RATE)
        for n in range(count):
            level = min(1, n / 60) * exp(-3 * n / count) * (1 - n / count)
            samples[first + n] += int(8000 * level * (sin(n * turn) + 0.3 * sin(2 * n * turn)))
    return samples


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[tuple[Cue, int], pygame.mixer.Sound] = {}
        self._loading = Thread(target=self._load, daemon=True)

    def start(self) -> None:
        """Some devices take seconds to open, so nothing waits for this."""
        if may_have_sound():
            self._loading.start()

    def finish_loading(self) -> None:
        """The mixer must not be shut down under the thread that is opening it."""
        if self._loading.is_alive():
            self._loading.join(LONGEST_WAIT)

    def _load(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            for cue in Cue:
                for pitch, semitones in enumerate(_SCALE if cue is Cue.NEW else _SCALE[:1]):
                    self._sounds[cue, pitch] = pygame.mixer.Sound(buffer=synthesise(cue, semitones))
        except (pygame.error, NotImplementedError):
            self._sounds.clear()

    def play(self, cue: Cue, volume: float, pitch: int = 0) -> None:
        if volume and (sound := self._sounds.get((cue, min(pitch, len(_SCALE) - 1)))):
            sound.set_volume(volume)
            sound.play()

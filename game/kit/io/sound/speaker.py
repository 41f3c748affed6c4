"""Makes the sounds off the main thread, and plays them. Without a device the game is silent."""

from threading import Thread

import pygame
from pygame.mixer import Channel, Sound

from game.kit.io.sound.cues import Cue
from game.kit.io.sound.device import BUFFER, device_answers
from game.kit.io.sound.score import synthesise
from game.kit.io.sound.waves import RATE

LONGEST_WAIT = 5  # seconds
CHANNELS = 24
MURMUR_CHANNELS = 4  # the murmur keeps to these, and nothing else plays on them


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[tuple[Cue, int], Sound] = {}
        self._loading = Thread(target=self._load, daemon=True)

    def start(self) -> None:
        """Some devices take seconds to open, so nothing waits for this."""
        self._loading.start()

    def finish_loading(self) -> None:
        """The mixer must not be shut down under the thread that is opening it."""
        if self._loading.is_alive():
            self._loading.join(LONGEST_WAIT)

    def _load(self) -> None:
        if not device_answers():
            return
        try:
            pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.set_reserved(MURMUR_CHANNELS)
            for cue in Cue:
                for step in range(cue.steps):
                    self._sounds[cue, step] = Sound(buffer=synthesise(cue, step))
        except (pygame.error, NotImplementedError):
            self._sounds.clear()

    def play(self, cue: Cue, volume: float, pitch: int = 0) -> None:
        """`pitch` picks one of the cue's steps, and stops at the top one."""
        step = max(0, min(pitch, cue.steps - 1))
        sound = self._sounds.get((cue, step))
        if sound is None or not volume:
            return
        sound.set_volume(volume)
        if cue is Cue.CROWD:
            _murmur(sound)
        else:
            sound.play()


def _murmur(sound: Sound) -> None:
    """With every channel busy it is left out, since cutting another short would click."""
    for number in range(MURMUR_CHANNELS):
        channel = Channel(number)
        if not channel.get_busy():
            channel.play(sound)
            return

"""Waits for the sound device without holding up the window.

`pygame.mixer.init` keeps the GIL, so a stuck sound server would freeze every thread for 30 s.
A call through ctypes gives the GIL up, so the device is tried that way first.
"""

import ctypes
import os

import pygame

from game.kit import system
from game.kit.io.sound.waves import RATE

BUFFER = 512  # samples
# From SDL's headers.
_INIT_AUDIO, _SIGNED_16_BITS = 0x10, 0x8010


def device_answers() -> bool:
    """Open the device and close it again. This may take long, so call it from a thread."""
    sdl = system.linked_libraries(pygame.mixer.__file__)
    if sdl is None:
        return system.may_have_sound()
    sdl.SDL_GetCurrentAudioDriver.restype = ctypes.c_char_p
    if sdl.SDL_InitSubSystem(_INIT_AUDIO) != 0:
        return False
    opened: bool = sdl.Mix_OpenAudio(RATE, _SIGNED_16_BITS, 1, BUFFER) == 0
    if opened:
        # Or pygame would wait again for each stuck driver that comes before this one.
        os.environ["SDL_AUDIODRIVER"] = sdl.SDL_GetCurrentAudioDriver().decode()
        sdl.Mix_CloseAudio()
    sdl.SDL_QuitSubSystem(_INIT_AUDIO)
    return opened

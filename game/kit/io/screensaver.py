"""Holds the screensaver off when the desktop, which sees only keys and mouse, would start it."""

from collections.abc import Sequence

import pygame

from game.kit.io.gamepad import is_pad_input

PAD_IN_USE = 600  # seconds after its last press; then a forgotten game lets the screen sleep


class Screensaver:
    def __init__(self) -> None:
        self._pad_time_left = 0.0

    def follow(self, events: Sequence[pygame.Event], seconds: float, watching: bool) -> None:
        self._pad_time_left -= seconds
        if any(is_pad_input(event) for event in events):
            self._pad_time_left = PAD_IN_USE
        held_off = watching or self._pad_time_left > 0
        pygame.display.set_allow_screensaver(not held_off)

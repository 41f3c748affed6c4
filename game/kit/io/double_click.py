"""Keeps the second half of a double-click from landing on a screen that the first half opened."""

from math import dist, inf

import pygame

# The most that can lie between the two presses.
LONGEST_WAIT = 0.5  # seconds
LONGEST_SLIP = 12  # points


class DoubleClickGuard:
    def __init__(self) -> None:
        self._screen_last_pressed: object = None
        self._place_last_pressed = 0, 0
        self._since_last_press = inf
        self._dropping = False

    def pass_time(self, seconds: float) -> None:
        """The caller must count a stall as one short frame."""
        self._since_last_press += seconds

    def drops(self, event: pygame.Event, screen: object) -> bool:
        """Whether to ignore the event. `screen` is any value that changes when the screen does."""
        is_click = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if not is_click or event.button != pygame.BUTTON_LEFT:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._dropping = screen != self._screen_last_pressed and self._is_second_press(event)
            self._screen_last_pressed = screen
            self._place_last_pressed = event.pos
            self._since_last_press = 0
        return self._dropping

    def _is_second_press(self, event: pygame.Event) -> bool:
        if not hasattr(event, "clicks"):
            return False  # SDL did not make it, so no hand did
        if event.clicks > 1:
            return True
        # SDL times a press as it reads it, so it misses one that waited for a slow screen to open.
        is_near = dist(event.pos, self._place_last_pressed) <= LONGEST_SLIP
        return is_near and self._since_last_press < LONGEST_WAIT

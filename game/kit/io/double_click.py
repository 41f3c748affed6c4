"""Keeps the second half of a double-click from landing on a screen that the first half opened."""

import pygame


class DoubleClickGuard:
    def __init__(self) -> None:
        self._screen_last_pressed: object = None
        self._dropping = False

    def drops(self, event: pygame.Event, screen: object) -> bool:
        """Whether to ignore the event. `screen` is any value that changes when the screen does."""
        is_click = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        if not is_click or event.button != pygame.BUTTON_LEFT:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN:
            # SDL counts the quick clicks in one place. An event that it did not make has no count.
            follows_a_click = getattr(event, "clicks", 1) > 1
            self._dropping = follows_a_click and screen != self._screen_last_pressed
            self._screen_last_pressed = screen
        return self._dropping

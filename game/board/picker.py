"""Picking regions and offering them, by mouse, keys or gamepad, in every game and lesson."""

from typing import Protocol

from game.board.board import Board
from game.board.selector import Gesture, Selector
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Press, Touch
from game.puzzle.geometry import Box
from game.puzzle.regions import Region


class Owner(Protocol):
    """Whoever judges the picks."""

    def on_pick(self, grew: bool) -> None: ...

    def on_clear(self) -> None: ...

    def on_add(self, pick: set[Region]) -> bool:
        """Returns whether the pick stays, to be mended."""

    def on_gap(self, box: Box, slipped: bool) -> None:
        """A drag has joined two corners that make no rectangle."""


class Picker:
    def __init__(self, selector: Selector, owner: Owner) -> None:
        self.selector = selector
        self.used_one_gesture = False  # a corner drag or a stretch
        self._owner = owner

    @property
    def board(self) -> Board:
        return self.selector.board

    def add(self) -> None:
        """With nothing picked, it takes the region under the keys' cursor."""
        selector = self.selector
        pick, span = selector.pick, selector.span
        selector.cancel_drag()
        if span and not pick:
            self._owner.on_gap(span, slipped=False)
            return
        if not pick and selector.cursor:
            pick = {selector.cursor}
        stays = self._owner.on_add(pick)
        selector.select(pick if stays else set())

    def clear(self) -> None:
        self.selector.select(set())
        self._owner.on_clear()

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        selector, action = self.selector, press.action
        if action in DIRECTIONS and press.stretching:
            self.used_one_gesture = True
            self._owner.on_pick(grew=selector.stretch(DIRECTIONS[action]))
        elif action in DIRECTIONS:
            selector.move_cursor(DIRECTIONS[action])
        elif action is Action.SELECT:
            region = selector.show_cursor()
            selector.toggle(region)
            self._owner.on_pick(grew=region in selector.selected)
        elif action is Action.CANCEL and selector.selected:
            self.clear()
        else:
            return False
        return True

    def on_pointer(self, event: Pointer) -> None:
        if event.touch is not Touch.SECOND_DOWN:
            self._follow_pointer(event)
        elif self.selector.button_held:
            self.selector.cancel_drag()
        else:
            self.add()

    def _follow_pointer(self, event: Pointer) -> None:
        selector = self.selector
        picked_before = len(selector.selected)
        gesture = selector.on_pointer(event)
        if gesture in (Gesture.GAP, Gesture.SLIP) and selector.last_span:
            self._owner.on_gap(selector.last_span, slipped=gesture is Gesture.SLIP)
        elif gesture is Gesture.SPAN:
            self.used_one_gesture = True
            self.add()
        elif gesture:
            self._owner.on_pick(grew=len(selector.selected) >= picked_before)

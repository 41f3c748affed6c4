"""What the player can mean, whether by mouse, keys or gamepad."""

from enum import Enum, auto
from typing import NamedTuple

from game.kit.draw.canvas import Position


class Action(Enum):
    """The values of those that can be remapped are stored in the settings."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    SELECT = "select"
    ADD = "add"
    CLEAR = "clear"
    HINT = "hint"
    TOTAL = "total"
    DONE = "done"
    SOLUTION = "solution"
    RETRY = "retry"
    SKIP = "skip"
    WHY = "why"
    RUN = "play"
    NEXT = "next"
    PREVIOUS = "previous"
    MORE = "more"
    LESS = "less"
    SWITCH = "switch"
    ERASE = "erase"
    MIRROR_X = "mirror_x"
    MIRROR_Y = "mirror_y"
    MUTE = "mute"
    HELP = "help"
    BACK = "back"
    CANCEL = "cancel"  # the gamepad's B: undoes what is under way, or else goes back
    TAB = "tab"
    TAB_BACK = "tab_back"
    HOME = "home"
    END = "end"
    PAGE_UP = "page_up"
    PAGE_DOWN = "page_down"
    DELETE = "delete"
    FULL_SCREEN = "full_screen"
    COPY = "copy"
    PASTE = "paste"
    UNDO = "undo"
    REDO = "redo"
    SAVE = "save"
    PRINT = "print"
    OPEN = "open"


DIRECTIONS = {
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
}
BROWSING = {Action.PREVIOUS: -1, Action.NEXT: 1}
PAGING = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}
ADJUSTING = {Action.LESS: -1, Action.MORE: 1}


class Press(NamedTuple):
    action: Action | None
    key: str = ""  # empty for the gamepad
    stretching: bool = False  # with Shift held, or the gamepad's A


class Touch(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()
    SECOND_DOWN = auto()
    SECOND_UP = auto()
    LEAVE = auto()


class Pointer(NamedTuple):
    touch: Touch
    at: Position


class Scroll(NamedTuple):
    notches: int  # positive is toward the end of a list
    at: Position


class Typed(NamedTuple):
    text: str
    settled: bool = True  # or else an input method is still composing it


Input = Press | Pointer | Scroll | Typed

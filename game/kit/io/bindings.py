"""Which key means what, and what to call it on screen."""

from collections.abc import Mapping
from typing import NamedTuple

from game.kit import system
from game.kit.io.actions import Action


class Remappable(NamedTuple):
    default_key: str
    name: str  # on the screen that changes keys


REMAPPABLE = {
    Action.UP: Remappable("up", "Up"),
    Action.DOWN: Remappable("down", "Down"),
    Action.LEFT: Remappable("left", "Left"),
    Action.RIGHT: Remappable("right", "Right"),
    Action.SELECT: Remappable("space", "Pick a region"),
    Action.ADD: Remappable("return", "Add"),
    Action.CLEAR: Remappable("c", "Clear"),
    Action.HINT: Remappable("h", "Hint"),
    Action.TOTAL: Remappable("t", "Total, other panel"),
    Action.DONE: Remappable("d", "How many, next duplicate"),
    Action.SOLUTION: Remappable("s", "Solution"),
    Action.RETRY: Remappable("r", "Start again"),
    Action.SKIP: Remappable("k", "Pass, next backtrack"),
    Action.RUN: Remappable("p", "Run, pencil, practise"),
    Action.NEXT: Remappable("n", "Next rectangle"),
    Action.PREVIOUS: Remappable("b", "Previous rectangle"),
    Action.MORE: Remappable("+", "Faster, zoom in"),
    Action.LESS: Remappable("-", "Slower, zoom out"),
    Action.SWITCH: Remappable("v", "Full or short search"),
    Action.ERASE: Remappable("e", "Erase"),
    Action.MIRROR_X: Remappable("x", "Mirror left-right"),
    Action.MIRROR_Y: Remappable("y", "Mirror top-bottom"),
    Action.MUTE: Remappable("m", "Mute"),
    Action.HELP: Remappable("f1", "Help"),
}
# These always keep their meaning, so no remapping can lock a player out of the menus.
FIXED = {
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "return": Action.ADD,
    "escape": Action.BACK,
    "tab": Action.TAB,
    "shift+tab": Action.TAB_BACK,
    "home": Action.HOME,
    "end": Action.END,
    "page up": Action.PAGE_UP,
    "page down": Action.PAGE_DOWN,
    "backspace": Action.DELETE,
    "f11": Action.FULL_SCREEN,
    "ctrl+f": Action.FULL_SCREEN,
    "ctrl+o": Action.OPEN,
    "ctrl+c": Action.COPY,
    "ctrl+v": Action.PASTE,
    "ctrl+z": Action.UNDO,
    "ctrl+y": Action.REDO,
    "ctrl+shift+z": Action.REDO,
    "ctrl+s": Action.SAVE,
    "ctrl+p": Action.PRINT,
}
# These keep their meaning only until the player gives them another.
SPARE = {
    "a": Action.ADD,
    "w": Action.WHY,
    "=": Action.MORE,
    "1": Action.MORE,  # SDL's name for the key that types + on a Czech layout
    "6": Action.LESS,  # and for the one that types - on a French layout
}
PAD_LABELS = {
    Action.SELECT: "A",
    Action.ADD: "X",
    Action.CLEAR: "B",
    Action.HINT: "Y",
    Action.BACK: "Start",
    Action.TAB: "Back",
    Action.PREVIOUS: "LB",
    Action.NEXT: "RB",
    Action.LESS: "LT",
    Action.MORE: "RT",
}
_LABELS = {
    "return": "Enter",
    "escape": "Esc",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "-": "−",
    "page up": "PgUp",
    "page down": "PgDn",
}


def key_label(key: str) -> str:
    return _LABELS.get(key, key.title().replace("Ctrl", system.command_key()))


def _is_usable(keys: Mapping[Action, str]) -> bool:
    """Whether each action has a key to itself, and no fixed key has lost its meaning."""
    for action, key in keys.items():
        if not isinstance(key, str) or _is_fixed_to_another(key, action):
            return False
    return len(set(keys.values())) == len(keys)


def _is_fixed_to_another(key: str, action: Action) -> bool:
    return key in FIXED and FIXED[key] is not action


class Bindings:
    def __init__(self, changed: Mapping[str, str]) -> None:
        """`changed` is the stored setting. If it is unusable, every key has its default."""
        defaults = {action: entry.default_key for action, entry in REMAPPABLE.items()}
        wanted = {action: changed.get(action.value, key) for action, key in defaults.items()}
        self.keys = wanted if _is_usable(wanted) else defaults
        self._actions = SPARE | {key: action for action, key in self.keys.items()} | FIXED

    def action(self, key: str) -> Action | None:
        return self._actions.get(key)

    def label(self, action: Action) -> str:
        if action is Action.FULL_SCREEN:
            return key_label(system.full_screen_key())
        if self.keys.get(action):
            return key_label(self.keys[action])
        for key, meaning in self._actions.items():
            if meaning is action:
                return key_label(key)
        return ""

    def rebound(self, action: Action, key: str) -> dict[str, str]:
        """The setting with this change. An action that loses its key gets the freed one.

        Raises ValueError with the reason if the key cannot be had.
        """
        if _is_fixed_to_another(key, action) or key.startswith("ctrl+"):
            raise ValueError(f"{key_label(key)} keeps its own job. Press another key.")
        keys = self.keys | {action: key}
        freed = self.keys[action]
        for other, held in self.keys.items():
            if held == key and other is not action:
                if freed in FIXED:
                    job = REMAPPABLE[other].name
                    raise ValueError(
                        f"{key_label(key)} is for “{job}”. Give that another key first."
                    )
                keys[other] = freed
        return {
            other.value: held
            for other, held in keys.items()
            if held != REMAPPABLE[other].default_key
        }

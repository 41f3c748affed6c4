"""Which key means what, and what to call it on screen."""

from collections.abc import Mapping

from game.kit import system
from game.kit.io.actions import Action

REMAPPABLE = {
    Action.UP: ("up", "Up"),
    Action.DOWN: ("down", "Down"),
    Action.LEFT: ("left", "Left"),
    Action.RIGHT: ("right", "Right"),
    Action.SELECT: ("space", "Pick a region"),
    Action.ADD: ("return", "Add"),
    Action.CLEAR: ("c", "Clear"),
    Action.HINT: ("h", "Hint"),
    Action.TOTAL: ("t", "Total, other panel"),
    Action.DONE: ("d", "Done, next duplicate"),
    Action.SOLUTION: ("s", "Solution"),
    Action.RETRY: ("r", "Start again"),
    Action.SKIP: ("k", "Pass, next backtrack"),
    Action.RUN: ("p", "Run, pause, practise"),
    Action.NEXT: ("n", "Next rectangle"),
    Action.PREVIOUS: ("b", "Previous rectangle"),
    Action.MORE: ("+", "Faster, zoom in"),
    Action.LESS: ("-", "Slower, zoom out"),
    Action.SWITCH: ("v", "Full or short search"),
    Action.ERASE: ("e", "Erase"),
    Action.MIRROR_X: ("x", "Mirror left-right"),
    Action.MIRROR_Y: ("y", "Mirror top-bottom"),
    Action.MUTE: ("m", "Mute"),
    Action.HELP: ("f1", "Help"),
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
# Until something else is put on them.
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


class Bindings:
    def __init__(self, changed: Mapping[str, str]) -> None:
        self.keys = {action: key for action, (key, _) in REMAPPABLE.items()}
        wanted = {a: changed.get(a.value, key) for a, key in self.keys.items()}
        sound = all(isinstance(k, str) and FIXED.get(k, a) is a for a, k in wanted.items())
        if sound and len(set(wanted.values())) == len(wanted):
            self.keys = wanted
        self._actions = SPARE | {key: action for action, key in self.keys.items()} | FIXED

    def action(self, key: str) -> Action | None:
        return self._actions.get(key)

    def label(self, action: Action) -> str:
        if action is Action.FULL_SCREEN:
            return key_label(system.full_screen_key())
        key = self.keys.get(action) or next(
            (k for k, a in self._actions.items() if a is action), ""
        )
        return key_label(key)

    def rebound(self, action: Action, key: str) -> dict[str, str]:
        """The setting with this change. An action that loses its key gets the freed one.

        Raises ValueError with the reason if the key cannot be had.
        """
        if FIXED.get(key, action) is not action or key.startswith("ctrl+"):
            raise ValueError(f"{key_label(key)} keeps its own job. Press another key.")
        keys, freed = self.keys | {action: key}, self.keys[action]
        for other, held in self.keys.items():
            if held == key and other is not action:
                if freed in FIXED:
                    job = REMAPPABLE[other][1]
                    raise ValueError(
                        f"{key_label(key)} is for “{job}”. Give that another key first."
                    )
                keys[other] = freed
        return {a.value: k for a, k in keys.items() if k != REMAPPABLE[a][0]}

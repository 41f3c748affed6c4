"""What every scene is handed: the session, the canvas, and the world outside."""

from typing import Any

from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import DARK, LIGHT
from game.kit.io.actions import Action
from game.kit.io.bindings import PAD_LABELS, Bindings
from game.kit.io.jobs import Jobs
from game.kit.io.sound import Cue, Speaker
from game.kit.io.window import Window
from game.kit.widgets.notices import Notices
from game.session import Session
from game.shell.world import World
from game.store.settings import MAX_VOLUME, Settings
from game.store.store import Store


class Context:
    def __init__(self, world: World, store: Store, window: Window) -> None:
        self.world = world
        self.store = store
        self.window = window
        self.speaker = Speaker()
        self.notices = Notices()
        self.bindings = Bindings(store.settings.keys)
        self.session = Session(store, world.today, world.seed)
        self.using_pad = False
        self.using_mouse = True
        self.focused = True
        self.jobs = Jobs()
        self.canvas = Canvas(window.native.get_surface(), DARK, False)
        window.set_background(DARK.background)

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change(self, **settings: Any) -> None:
        self.store.change(**settings)
        self.bindings = Bindings(self.settings.keys)
        self.window.set_full_screen(self.settings.full_screen)

    def refresh_canvas(self) -> None:
        """A new canvas object tells the scenes to lay themselves out again."""
        surface, canvas = self.window.native.get_surface(), self.canvas
        looks = LIGHT if self.settings.light_theme else DARK, self.settings.large_text
        if (surface.get_size(), *looks) != (canvas.pixel_size, canvas.theme, canvas.large_text):
            self.canvas = Canvas(surface, *looks)
            if self.canvas.theme != canvas.theme:
                self.window.set_background(self.canvas.theme.background)
        self.canvas.surface = surface

    def key(self, action: Action | None) -> str:
        """What to call an action's key, or its button if the gamepad was used last."""
        if action is None:
            return ""
        return PAD_LABELS.get(action, "") if self.using_pad else self.bindings.label(action)

    def sound(self, cue: Cue, pitch: int = 0) -> None:
        volume = 0 if self.settings.muted else self.settings.volume / MAX_VOLUME
        self.speaker.play(cue, volume, pitch)

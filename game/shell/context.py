"""What every scene is handed: the session, the canvas, and the world outside."""

from typing import Any

from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import DARK, LIGHT
from game.kit.io.actions import DIRECTIONS, Action, Input, Pointer, Press, Touch
from game.kit.io.bindings import PAD_LABELS, Bindings
from game.kit.io.jobs import Jobs
from game.kit.io.sound import Cue, Speaker
from game.kit.io.window import Placement, Window
from game.kit.widgets.notices import Notices
from game.session.players import Players
from game.session.session import Session
from game.shell.world import World
from game.store.player_files import Player
from game.store.settings import MAX_VOLUME, Settings
from game.store.store import Store


def saved_placement(settings: Settings) -> Placement:
    size = settings.window_width, settings.window_height
    place = settings.window_x, settings.window_y
    return Placement(size, place, settings.window_maximised)


class Context:
    def __init__(self, world: World, players: Players, window: Window) -> None:
        self.world = world
        self.players = players
        self.window = window
        self.speaker = Speaker()
        self.notices = Notices()
        self.bindings = Bindings(self.settings.keys)
        self.session = Session(self.store, world.today, world.seed)
        self.using_pad = False
        self.using_mouse = True
        self.focused = True
        self.jobs = Jobs()
        self.canvas = Canvas(window.native.get_surface(), DARK, large_text=False)
        window.set_background(DARK.background)
        if len(players.everyone()) > 1:  # a command opens a board, which names nobody
            self.notices.tell(f"{players.current().name} is playing.")
        self._report_unknown_modes()

    @property
    def store(self) -> Store:
        return self.players.store

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def motion(self) -> bool:
        return not self.settings.reduced_motion

    def change(self, **settings: Any) -> None:
        self.store.change(**settings)
        self.bindings = Bindings(self.settings.keys)
        self.window.set_full_screen(self.settings.full_screen)

    def switch_player(self, player: Player) -> None:
        """The chosen figure stays, so that a family can take turns at it. May raise Refusal."""
        figure = self.session.chosen
        self.session.lobby.leave()
        self.players.switch(player)
        self.session = Session(self.store, self.world.today, self.world.seed)
        self.session.chosen = figure
        self.bindings = Bindings(self.settings.keys)
        self._report_unknown_modes()

    def _report_unknown_modes(self) -> None:
        for key in self.store.rounds.unknown_modes():
            self.notices.warn(
                f"A round of “{key}” is waiting, but this version has no such mode. It is kept."
            )

    def save_placement(self) -> None:
        (width, height), (x, y), maximised = self.window.placement
        self.store.change(window_width=width, window_height=height)
        self.store.change(window_x=x, window_y=y, window_maximised=maximised)

    def note_device(self, event: Input, has_board: bool) -> None:
        """Labels and cursors suit whichever of the mouse, keys and gamepad is in use."""
        if isinstance(event, Press):
            self.using_pad = not event.key
            # A hand on the mouse still presses Enter to add, and a number to answer.
            steering = event.action in (*DIRECTIONS, Action.SELECT) or not has_board
            if steering or self.using_pad:
                self.using_mouse = False
        elif isinstance(event, Pointer) and event.touch is Touch.DOWN:
            self.using_pad = False
            self.using_mouse = True

    def refresh_canvas(self) -> None:
        """Make a new canvas if the size or looks changed. Scenes then lay themselves out again."""
        surface = self.window.native.get_surface()
        theme = LIGHT if self.settings.light_theme else DARK
        large_text = self.settings.large_text
        old = self.canvas
        if theme != old.theme:
            self.window.set_background(theme.background)
        if (surface.get_size(), theme, large_text) != (old.pixel_size, old.theme, old.large_text):
            self.canvas = Canvas(surface, theme, large_text)
        self.canvas.surface = surface

    def key(self, action: Action | None) -> str:
        """What to call an action's key, or its button if the gamepad was used last."""
        if action is None:
            return ""
        return PAD_LABELS.get(action, "") if self.using_pad else self.bindings.label(action)

    def sound(self, cue: Cue, pitch: int = 0) -> None:
        volume = 0 if self.settings.muted else self.settings.volume / MAX_VOLUME
        self.speaker.play(cue, volume, pitch)

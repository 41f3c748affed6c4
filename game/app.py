"""The one main loop, and the keys that work on every screen."""

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game import TITLE
from game.directory import make_scene
from game.kit.io.actions import Action, Input, Pointer, Press, Touch
from game.kit.io.inputs import Inputs
from game.kit.io.screensaver import Screensaver
from game.kit.io.sight import Sight
from game.kit.io.window import NoDisplay, Window, pasted_text, start_display
from game.kit.widgets.dialog import Dialog, cancel
from game.kit.widgets.digits import digit_of
from game.play.puzzle import Puzzle
from game.session.players import Players
from game.shell.context import Context, saved_placement
from game.shell.opening import Opener, open_dropped, open_pasted
from game.shell.routes import (
    ConfirmPicture,
    Open,
    Topic,
    Way,
)
from game.shell.scene import Scene
from game.shell.sharing import copy_code, print_worksheet
from game.shell.stack import SceneStack
from game.shell.world import World, real_world
from game.store.error_log import log_error

if TYPE_CHECKING:
    from game.formats.source import Opened

FRAME_RATE, BACKGROUND_RATE = 60, 10
# In seconds.
STILL_STEP = 0.06  # between steps while nothing moves
LONGEST_GAP = 3  # between frames, unless the computer slept
LONGEST_ANIMATION_STEP = 0.1
LONGEST_NOTICE_STEP = 1  # so that a stall does not use up the time to read one


class App:
    def __init__(self, world: World) -> None:
        players = Players(world.home)
        store = players.store
        self.window = Window(TITLE, saved_placement(store.settings))
        self.window.set_full_screen(store.settings.full_screen)
        self.context = Context(world, players, self.window)
        self.inputs = Inputs()
        self.sight = Sight()
        self.running = True
        self._dirty = True
        self._has_drawn = False
        self._screensaver = Screensaver()
        self._dropped_lines: list[str] = []
        self._scenes = SceneStack(self.context, make_scene, self._quit)
        self.context.refresh_canvas()
        self._scenes.start_at_menu()

    @property
    def stack(self) -> list[Scene]:
        return self._scenes.scenes

    @property
    def scene(self) -> Scene:
        return self._scenes.top

    def take(self, way: Way, opened: "Opened") -> None:
        """Open a figure from outside. What was traced from a picture is shown first."""
        if self._refuses_to_open():
            return
        if not opened.tracing:
            self.context.notices.warn_of_first(opened.warnings)
            self.open(way, opened.puzzle(editing=way is Way.EDIT))
            return
        if isinstance(self.scene.route, ConfirmPicture):
            self.scene.replace(ConfirmPicture(opened, way))
        else:
            self.scene.push(ConfirmPicture(opened, way))
        self._follow_requests()

    def open(self, way: Way, puzzle: Puzzle | None = None) -> None:
        """Go straight to a board, with the menu beneath it."""
        self._scenes.open(Open(way, puzzle))
        self._dirty = True
        self._follow_requests()

    def step(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """Advance by some events and a time step. Returns whether a frame was drawn."""
        context = self.context
        if events:
            self._follow_requests()  # one of them may be a change of size
        # The time passed before these events arrived, so it counts first.
        animation_step = min(seconds, LONGEST_ANIMATION_STEP)
        if self.scene.pass_time(seconds):
            self._dirty = True
        if self.scene.animate(animation_step):
            self._dirty = True
        self.sight.pass_time(animation_step)
        context.notices.pass_time(min(seconds, LONGEST_NOTICE_STEP))
        if self._dirty or self.scene.request:
            self._follow_requests()
        self.window.follow(events)
        for event in events:
            self._on_event(event)
        for repeat in self.inputs.repeats(animation_step):
            self._on_input(repeat)
        self._screensaver.follow(events, seconds, self.scene.is_watched)
        context.jobs.deliver()
        while context.store.database.notices:
            context.notices.warn(context.store.database.notices.pop(0))
        if context.notices.changed:
            self._dirty = True
        if not (self._dirty and self.running):
            return False
        self._draw()
        return True

    def _draw(self) -> None:
        canvas = self.context.canvas
        self.scene.render()
        self.follow_view()
        if not self.context.store.database.saving:
            foot = FRect(20, canvas.rect.bottom - 19, 300, 18)
            canvas.text("Not saving", foot, 13, canvas.theme.warning)
        self.context.notices.draw(canvas, self.scene.notice_area)
        self.window.native.flip()
        self.window.set_title(self.scene.title)
        self.window.set_typing(self._text_field())
        self._dirty, self._has_drawn = False, True

    @property
    def _units_per_point(self) -> float:
        return self.context.canvas.rect.w / max(1, self.window.native.size[0])

    def _text_field(self) -> pygame.Rect | None:
        """Where text is being typed, in the window's points."""
        dialog = self.scene.dialog
        if dialog is None or dialog.field is None:
            return None
        return pygame.Rect([length / self._units_per_point for length in dialog.field])

    def _on_event(self, event: pygame.Event) -> None:
        context = self.context
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                context.focused = False
                self._suspend()
            case pygame.CONTROLLERDEVICEREMOVED:
                self._suspend()
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED:
                context.focused = True
                self._dirty = True
                if self._scenes.at_menu and self._has_drawn:  # a new window gains the focus too
                    self.scene.enter()  # another window may have changed what the menu tells
            case pygame.WINDOWEXPOSED:
                context.canvas.snapshots.forget()
                self._dirty = True
            case pygame.DROPFILE:
                self._import(open_dropped, event.file)
            case pygame.DROPTEXT:  # X11 sends one for each line
                self._dropped_lines.append(event.text)
            case pygame.DROPCOMPLETE if self._dropped_lines:
                self._import(open_pasted, "\n".join(self._dropped_lines))
                self._dropped_lines.clear()
        for translated in self.inputs.translate(event, context.bindings, self._units_per_point):
            self._on_input(translated)

    def _on_input(self, event: Input) -> None:
        self._dirty = True
        if isinstance(event, Press) and digit_of(event) and self.scene.takes_digits:
            event = event._replace(action=None)  # whatever else its key is set to do
        self.follow_view()
        if self.sight.is_too_soon(event):
            return
        self.context.note_device(event, self.scene.has_board)
        if not self._take_input(event):
            self.scene.handle(event)
        self._follow_requests()

    def follow_view(self) -> None:
        scene = self.scene
        self.sight.follow((scene, scene.dialog, scene.turn), scene.seconds_to_take_in)

    def _take_input(self, event: Input) -> bool:
        """Act on a shortcut or a click on a notice. Returns whether the input is used up."""
        if isinstance(event, Press) and not self.scene.takes_every_key:
            return self._shortcut(event.action)
        if isinstance(event, Pointer) and event.touch is Touch.DOWN:
            return self.context.notices.on_click(event.at)
        return False

    def _shortcut(self, action: Action | None) -> bool:
        """The keys that work on every screen. Returns whether this was one."""
        context, scene = self.context, self.scene
        match action:
            case Action.MUTE:
                context.change(muted=not context.settings.muted)
                context.notices.tell("Sound off" if context.settings.muted else "Sound on")
            case Action.FULL_SCREEN:
                context.change(full_screen=not context.settings.full_screen)
            case Action.HELP | Action.PRINT if self._refuses_to_open():
                pass
            case Action.HELP if isinstance(scene.route, Topic):
                scene.back()
            case Action.HELP:
                scene.push(scene.topic)
            case Action.OPEN:
                context.notices.take_offer()
            case Action.PASTE:
                self._import(open_pasted, pasted_text())
            case Action.COPY if not self._has_button_for(action):
                copy_code(context, self._scenes.puzzle)
            case Action.PRINT if not self._has_button_for(action):
                print_worksheet(scene, self._scenes.puzzle)
            case _:
                return False
        return True

    def _refuses_to_open(self) -> bool:
        """Whether the scene on top must stand alone. If so, the player is told."""
        if self.scene.stands_alone:
            self.context.notices.warn("Nothing else opens during a race. End it or leave it first.")
        return self.scene.stands_alone

    def _has_button_for(self, action: Action) -> bool:
        buttons = (self.scene.dialog or self.scene).buttons()
        return any(button.key is action for button in buttons)

    def _import(self, opener: Opener, path_or_text: str) -> None:
        """A dropped file or pasted text opens on the kind of screen that is showing."""
        way = self._scenes.way
        opener(self.context, path_or_text, way is Way.EDIT, partial(self.take, way))

    def _follow_requests(self) -> None:
        self.context.refresh_canvas()
        if self.scene.request:
            self._dirty = True
            self._scenes.follow_requests()
        if self.scene.prepare():
            self._dirty = True

    def _suspend(self) -> None:
        self.scene.suspend()
        self._dirty = True

    def _quit(self) -> None:
        self.running = False

    def awake_part(self, seconds: float) -> float:
        """A long gap between frames was sleep, and counts as a pause."""
        if seconds < LONGEST_GAP:
            return seconds
        self._suspend()
        return 0

    def run(self) -> int:
        clock = pygame.Clock()
        last_step = time.monotonic()
        drew = True
        failures_in_a_row = 0
        self.context.speaker.start()
        self.inputs.gamepads.start()
        while self.running:
            events = pygame.event.get()
            now = time.monotonic()
            # Input is answered at once. A still picture only needs its time passed now and then.
            if events or drew or now - last_step >= STILL_STEP:
                try:
                    drew = self.step(events, self.awake_part(now - last_step))
                    failures_in_a_row = 0
                except Exception:
                    drew = True
                    failures_in_a_row += 1
                    self.recover(give_up=failures_in_a_row > 1)
                last_step = now
            clock.tick(FRAME_RATE if drew or self.context.focused else BACKGROUND_RATE)
        return 1 if failures_in_a_row else 0

    def recover(self, give_up: bool) -> None:
        """After an unexpected error: save, write the log, and carry on from the menu."""
        with suppress(Exception):
            self.context.session.lobby.leave()
        message = log_error(self.context.world.home)
        if self.context.store.database.saving:
            message = f"Your round is saved. {message}"
        print(f"rectangles: unexpected error. {message}", file=sys.stderr)
        self.context.notices.clear()  # one may tell of the very job that failed
        if give_up:
            self._quit()
        if self.running:
            self._scenes.start_at_menu()
            self._dirty = True
            self.scene.show(
                Dialog(self.context, "Something went wrong", message, [cancel("Carry on")])
            )

    def close(self) -> None:
        context = self.context
        with suppress(Exception):  # it may be the very round that failed
            context.session.lobby.leave()
        context.save_placement()
        context.players.close()
        self.window.native.destroy()
        context.speaker.finish_loading()
        context.jobs.wait()  # a worksheet may still be on its way to the disk


def launch(command: str | None, opened: "Opened | None") -> int:
    try:
        start_display()
    except NoDisplay:
        print("rectangles: no display to open a window on; try 'rectangles solve'", file=sys.stderr)
        return 1
    app = App(real_world())
    try:
        try:
            if opened:
                app.take(Way(command), opened)
            elif command:
                app.open(Way(command))
        except Exception:
            app.recover(give_up=False)
        return app.run()
    finally:
        app.close()

"""The one main loop and the scene stack."""

import gc
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.play.puzzle import Puzzle, play_problem
from game.scenes import create_scene
from game.store.store import Store
from game.ui.actions import Action, Input, Pointer, Press, Touch
from game.ui.context import Context
from game.ui.dialog import Dialog, cancel
from game.ui.inputs import Inputs
from game.ui.routes import Edit, Leave, Push, Replace, Reveal, Route, Screen
from game.ui.scene import Scene
from game.ui.window import NoDisplay, Window, pasted_text, start_display
from game.ui.world import World, real_world

FRAME_RATE, BACKGROUND_RATE = 60, 10
STILL_STEP = 0.06
LONGEST_ANIMATION_STEP = 0.1


class App:
    def __init__(self, world: World) -> None:
        gc.set_threshold(5000)  # or a large figure's tables set off a full collection mid-frame
        store = Store(world.home)
        settings = store.settings
        self.window = Window((settings.window_width, settings.window_height))
        self.window.set_full_screen(settings.full_screen)
        self.context = Context(world, store, self.window)
        self.inputs = Inputs()
        self.running = True
        self.stack: list[tuple[Route, Scene]] = []
        self._dirty = True
        self.context.refresh_canvas()
        self._push(Screen.MENU)

    @property
    def scene(self) -> Scene:
        return self.stack[-1][1]

    def open(self, screen: str, puzzle: Puzzle | None = None) -> None:
        """Go straight to a board, with the menu beneath it."""
        from game.ui import starts

        if puzzle and not play_problem(puzzle.figure):
            self.context.puzzle = puzzle
        self.scene.suspend()  # it saves, and the round to open may be this very one
        del self.stack[1:]
        self._push(Edit(puzzle) if screen == "edit" else starts.route_to(self.context, screen))
        self._follow_requests()

    def step(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """Advance by some events and a time step. Returns whether a frame was drawn."""
        context = self.context
        if events:
            self._follow_requests()  # one of them may be a change of size
        # The time passed before these events arrived, so it counts first.
        self._dirty |= self.scene.pass_time(seconds)
        self._dirty |= self.scene.animate(min(seconds, LONGEST_ANIMATION_STEP))
        context.notices.pass_time(min(seconds, 1))
        if self._dirty or self.scene.request:
            self._follow_requests()
        for event in events:
            self._on_event(event)
        for repeat in self.inputs.repeats(min(seconds, LONGEST_ANIMATION_STEP)):
            self._on_input(repeat)
        context.jobs.deliver()
        while context.store.database.notices:
            context.notices.warn(context.store.database.notices.pop(0))
        self._dirty |= context.notices.changed
        if not (self._dirty and self.running):
            return False
        self._draw()
        return True

    def _draw(self) -> None:
        canvas = self.context.canvas
        self.scene.render()
        if not self.context.store.database.saving:
            foot = FRect(20, canvas.rect.bottom - 19, 300, 18)
            canvas.text("Not saving", foot, 13, canvas.theme.warning)
        self.context.notices.draw(canvas, self.scene.notice_area)
        self.window.native.flip()
        self.window.set_title(self.scene.title)
        self._dirty = False

    def _on_event(self, event: pygame.Event) -> None:
        context = self.context
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                context.focused, self._dirty = False, True
                self.scene.suspend()
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED:
                context.focused = self._dirty = True
            case pygame.WINDOWEXPOSED:
                context.canvas.snapshots.forget()
                self._dirty = True
            case pygame.DROPFILE:
                self._import(event.file, is_path=True)
            case pygame.DROPTEXT:
                self._import(event.text, is_path=False)
        units_per_point = context.canvas.rect.w / max(1, self.window.native.size[0])
        for translated in self.inputs.translate(event, context.bindings, units_per_point):
            self._on_input(translated)

    def _on_input(self, event: Input) -> None:
        context = self.context
        self._dirty = True
        if isinstance(event, Press):
            context.using_pad, context.using_mouse = not event.key, False
            if not self.scene.takes_every_key and self._shortcut(event.action):
                self._follow_requests()
                return
        elif isinstance(event, Pointer) and event.touch is Touch.DOWN:
            context.using_pad, context.using_mouse = False, True
            context.notices.dismiss_at(event.at)
        self.scene.handle(event)
        self._follow_requests()

    def _shortcut(self, action: Action | None) -> bool:
        """The keys that work on every screen. Returns whether this was one."""
        context, scene = self.context, self.scene
        if action is Action.MUTE:
            context.change(muted=not context.settings.muted)
            context.notices.tell("Sound off" if context.settings.muted else "Sound on")
        elif action is Action.FULL_SCREEN:
            context.change(full_screen=not context.settings.full_screen)
        elif action is Action.HELP:
            scene.request = Leave.POP if self.stack[-1][0] is Screen.HELP else Push(Screen.HELP)
        elif action is Action.PASTE:
            self._import(pasted_text(), is_path=False)
        elif action in (Action.COPY, Action.PRINT):
            scene.share(action)
        else:
            return False
        return True

    def _import(self, text: str, is_path: bool) -> None:
        """A dropped file or pasted text opens on the kind of screen that is showing."""
        from game.ui.opening import open_dropped, open_pasted

        screen = {Edit: "edit", Reveal: "watch"}.get(type(self.stack[-1][0]), "play")
        opener = open_dropped if is_path else open_pasted
        opener(self.context, text, screen == "edit", partial(self.open, screen))

    def _push(self, route: Route) -> None:
        self.stack.append((route, create_scene(self.context, route)))
        self._enter()

    def _enter(self) -> None:
        self.scene.focus.forget_pointer()
        self.scene.prepare()
        self.scene.enter()
        self._dirty = True

    def _follow_requests(self) -> None:
        self.context.refresh_canvas()
        while request := self.scene.request:
            self.scene.request = None
            self.scene.suspend()
            self.context.notices.retire()
            match request:
                case Push(route):
                    self._push(route)
                case Replace(route):
                    self.stack.pop()
                    self._push(route)
                case Leave.POP if len(self.stack) > 1:
                    self.stack.pop()
                    gc.collect()  # a scene's callbacks refer back to it, which keeps its tables
                    self._enter()
                case Leave.QUIT:
                    self.running = False
        self._dirty |= self.scene.prepare()

    def run(self) -> int:
        clock = pygame.Clock()
        last, drew, frames, failures = time.monotonic(), True, 0, 0
        while self.running:
            events, now = pygame.event.get(), time.monotonic()
            # Input is answered at once. A still picture only needs its time passed now and then.
            if events or drew or now - last >= STILL_STEP:
                try:
                    drew, failures = self.step(events, now - last), 0
                except Exception:
                    drew, failures = True, failures + 1
                    self.recover(give_up=failures > 1)
                last, frames = now, frames + 1
                if frames == 1:
                    self._after_first_frame()
            clock.tick(FRAME_RATE if drew or self.context.focused else BACKGROUND_RATE)
        return 1 if failures else 0

    def _after_first_frame(self) -> None:
        gc.freeze()  # what is loaded by now stays, so later collections can skip it
        gc.enable()
        self.context.speaker.start()
        self.inputs.gamepads.start()

    def recover(self, give_up: bool) -> None:
        """After an unexpected error: save, write the log, and carry on from the menu."""
        from game.store.error_log import log_error

        for _, scene in self.stack[::-1]:
            with suppress(Exception):
                scene.suspend()
        saved = "Your round is saved. " if self.context.store.database.saving else ""
        message = f"{saved}{log_error(self.context.world.home)}"
        print(f"rectangles: unexpected error. {message}", file=sys.stderr)
        self.context.notices.clear()  # one may tell of the very job that failed
        self.running &= not give_up
        if self.running:
            self.stack.clear()
            self._push(Screen.MENU)
            self.scene.show(
                Dialog(self.context, "Something went wrong", message, [cancel("Carry on")])
            )

    def close(self) -> None:
        context = self.context
        with suppress(Exception):  # it may be the very scene that failed
            self.scene.suspend()
        if not context.settings.full_screen:
            width, height = self.window.native.size
            context.store.change(window_width=width, window_height=height)
        context.store.close()
        context.speaker.finish_loading()
        self.window.native.destroy()
        context.jobs.wait()  # a worksheet may still be on its way to the disk


def launch(screen: str, puzzle: Puzzle | None, warnings: Sequence[str]) -> int:
    try:
        start_display()
    except NoDisplay:
        print("rectangles: no display to open a window on; try 'rectangles solve'", file=sys.stderr)
        return 1
    app = App(real_world())
    try:
        app.context.notices.warn_of_first(warnings)
        try:
            if screen != "menu":
                app.open(screen, puzzle)
        except Exception:
            app.recover(give_up=False)
        return app.run()
    finally:
        app.close()

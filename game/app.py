"""The one main loop and the scene stack."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game import TITLE
from game.formats.source import Opened
from game.kit.io.actions import DIRECTIONS, Action, Input, Pointer, Press, Touch
from game.kit.io.inputs import Inputs
from game.kit.io.window import NoDisplay, Window, pasted_text, start_display
from game.kit.widgets.dialog import Dialog, cancel
from game.play.modes import PLAY, TIMED
from game.play.puzzle import Puzzle, play_problem
from game.play.result import Ending
from game.scenes.confirm_picture import ConfirmPictureScene
from game.scenes.editor.scene import EditorScene
from game.scenes.help.scene import HelpScene
from game.scenes.keys import KeysScene
from game.scenes.menu import MenuScene
from game.scenes.picker.scene import PickerScene
from game.scenes.records import RecordsScene
from game.scenes.results.scene import ResultsScene
from game.scenes.review import ReviewScene
from game.scenes.round.scene import RoundScene
from game.scenes.settings import SettingsScene
from game.scenes.solution.scene import SolutionScene
from game.scenes.why import WhyScene
from game.shell.context import Context
from game.shell.opening import open_dropped, open_pasted
from game.shell.questions import watch
from game.shell.routes import (
    ConfirmPicture,
    Edit,
    Open,
    Review,
    Route,
    Screen,
    Solution,
    Topic,
    Way,
    Why,
)
from game.shell.scene import Scene
from game.shell.sharing import copy_code, print_worksheet
from game.shell.world import World, real_world
from game.store.error_log import log_error
from game.store.store import Store

if TYPE_CHECKING:
    from game.formats.picture.tracing import Tracing

FRAME_RATE, BACKGROUND_RATE = 60, 10
STILL_STEP = 0.06
LONGEST_GAP = 3  # seconds
LONGEST_ANIMATION_STEP = 0.1
SCENES: dict[object, Callable[..., Scene]] = {
    Screen.MENU: MenuScene,
    Screen.ROUND: RoundScene,
    Screen.PICKER: PickerScene,
    Screen.RECORDS: RecordsScene,
    Screen.SETTINGS: SettingsScene,
    Screen.KEYS: KeysScene,
    Topic: HelpScene,
    Why: WhyScene,
    ConfirmPicture: ConfirmPictureScene,
    Ending: ResultsScene,
    Review: ReviewScene,
    Solution: SolutionScene,
    Edit: EditorScene,
}


class App:
    def __init__(self, world: World) -> None:
        store = Store(world.home)
        settings = store.settings
        self.window = Window(TITLE, (settings.window_width, settings.window_height))
        self.window.set_full_screen(settings.full_screen)
        self.context = Context(world, store, self.window)
        self.inputs = Inputs()
        self.running = True
        self.stack: list[Scene] = []
        self._dirty = True
        self.context.refresh_canvas()
        self._push(Screen.MENU)

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def _puzzle_in_view(self) -> Puzzle:
        """Help and the settings stand over a figure, and leave it the one that is meant."""
        shown = (scene.puzzle for scene in reversed(self.stack))
        return next(filter(None, shown), self.context.session.puzzle)

    def take(self, way: Way, opened: Opened) -> None:
        """A figure from outside. What was traced from a picture is shown first."""
        if opened.tracing:
            (
                self.scene.replace
                if isinstance(self.scene, ConfirmPictureScene)
                else self.scene.push
            )(ConfirmPicture(opened, way))
            self._follow_requests()
        else:
            self.context.notices.warn_of_first(opened.warnings)
            self.open(way, opened.puzzle(editing=way is Way.EDIT))

    def open(
        self, way: Way, puzzle: Puzzle | None = None, tracing: "Tracing | None" = None
    ) -> None:
        """Go straight to a board, with the menu beneath it."""
        session = self.context.session
        while len(self.stack) > 1:
            self.stack.pop().close()
        if puzzle and not play_problem(puzzle.figure):
            session.choose(puzzle)
        self.scene.dismiss()
        self._enter()
        if way is Way.EDIT:
            self.scene.push(Edit(puzzle, tracing))
        elif way is Way.WATCH:
            watch(self.scene, Solution(session.puzzle))
        else:
            self.scene.enter_round(session.start(TIMED if way is Way.TIMED else PLAY))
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
        field, points = (
            self.scene.dialog and self.scene.dialog.field,
            self.window.native.size[0] / canvas.rect.w,
        )
        self.window.set_typing(pygame.Rect([points * n for n in field]) if field else None)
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
                if len(self.stack) == 1:
                    self.scene.enter()  # another window may have changed what the menu tells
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
            # A hand on the mouse still presses Enter to add, and a number to answer.
            steering = event.action in (*DIRECTIONS, Action.SELECT) or not self.scene.has_board
            context.using_pad = not event.key
            context.using_mouse &= not (steering or context.using_pad)
            if not self.scene.takes_every_key and self._shortcut(event.action):
                self._follow_requests()
                return
        elif isinstance(event, Pointer) and event.touch is Touch.DOWN:
            context.using_pad, context.using_mouse = False, True
            if context.notices.on_click(event.at):
                return
        self.scene.handle(event)
        self._follow_requests()

    def _shortcut(self, action: Action | None) -> bool:
        """The keys that work on every screen. Returns whether this was one."""
        context, scene = self.context, self.scene
        if action in (Action.COPY, Action.PRINT) and any(
            b.key is action for b in (scene.dialog or scene).buttons()
        ):
            return False  # the screen has its own use for it
        if action is Action.MUTE:
            context.change(muted=not context.settings.muted)
            context.notices.tell("Sound off" if context.settings.muted else "Sound on")
        elif action is Action.FULL_SCREEN:
            context.change(full_screen=not context.settings.full_screen)
        elif action is Action.HELP:
            scene.back() if isinstance(scene, HelpScene) else scene.push(scene.topic)
        elif action is Action.OPEN:
            context.notices.take_offer()
        elif action is Action.PASTE:
            self._import(pasted_text(), is_path=False)
        elif action is Action.COPY:
            copy_code(context, self._puzzle_in_view)
        elif action is Action.PRINT:
            print_worksheet(scene, self._puzzle_in_view)
        else:
            return False
        return True

    def _import(self, text: str, is_path: bool) -> None:
        """A dropped file or pasted text opens on the kind of screen that is showing."""
        way = next((scene.way for scene in reversed(self.stack) if scene.way), Way.PLAY)
        opener = open_dropped if is_path else open_pasted
        opener(self.context, text, way is Way.EDIT, partial(self.take, way))

    def _push(self, route: Route) -> None:
        context = self.context
        plain = isinstance(route, Screen)
        self.stack.append(SCENES[route](context) if plain else SCENES[type(route)](context, route))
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
            if isinstance(request.route, Open):
                self.open(*request.route)
                return
            if request.leaving and len(self.stack) == 1:
                self.running = False
                return
            if request.leaving:
                self.stack.pop().close()
            if request.route:
                self._push(request.route)
            else:
                self._enter()
        self._dirty |= self.scene.prepare()

    def awake_part(self, seconds: float) -> float:
        """A long gap between frames was sleep, and counts as a pause."""
        if seconds < LONGEST_GAP:
            return seconds
        self.scene.suspend()
        self._dirty = True
        return 0

    def run(self) -> int:
        clock = pygame.Clock()
        last, drew, failures = time.monotonic(), True, 0
        self.context.speaker.start()
        self.inputs.gamepads.start()
        while self.running:
            events, now = pygame.event.get(), time.monotonic()
            # Input is answered at once. A still picture only needs its time passed now and then.
            if events or drew or now - last >= STILL_STEP:
                try:
                    drew, failures = self.step(events, self.awake_part(now - last)), 0
                except Exception:
                    drew, failures = True, failures + 1
                    self.recover(give_up=failures > 1)
                last = now
            clock.tick(FRAME_RATE if drew or self.context.focused else BACKGROUND_RATE)
        return 1 if failures else 0

    def recover(self, give_up: bool) -> None:
        """After an unexpected error: save, write the log, and carry on from the menu."""
        with suppress(Exception):
            self.context.session.leave()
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
        with suppress(Exception):  # it may be the very round that failed
            context.session.leave()
        if not context.settings.full_screen:
            width, height = self.window.native.size
            context.store.change(window_width=width, window_height=height)
        context.store.close()
        context.speaker.finish_loading()
        self.window.native.destroy()
        context.jobs.wait()  # a worksheet may still be on its way to the disk


def launch(command: str | None, opened: Opened | None) -> int:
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

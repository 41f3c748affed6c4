"""What all scenes share: buttons, focus, a dialog, and a way to ask for another scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.io.actions import Action, Input, Pointer, Press, Scroll
from game.kit.io.sight import GLANCE_SECONDS
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import Dialog
from game.kit.widgets.focus import Focus
from game.play.puzzle import Puzzle
from game.session.session import Session
from game.shell.context import Context
from game.shell.routes import Route, Topic, Way


class Request(NamedTuple):
    """A change to the stack of scenes, which the app makes once the present event is handled."""

    leaving: bool  # whether the scene that asks is closed
    route: Route | None  # what opens next


class Scene:
    has_board = False  # whether the arrows act on a board until Tab moves them to the buttons
    topic = Topic.ROUND  # what F1 explains
    # How a dropped or pasted figure opens. None leaves it to the scene beneath.
    way: Way | None = None
    seconds_to_take_in = GLANCE_SECONDS  # before a press counts, on each new view of it

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus = Focus(self.has_board)
        self.route: Route | None = None  # that opened it
        self.request: Request | None = None
        self._dialog: Dialog | None = None
        self._laid_out_for: Canvas | None = None

    # What a scene may override.

    @property
    def title(self) -> str:
        """What the window's title says of the scene, such as how many are found."""
        return ""

    @property
    def puzzle(self) -> Puzzle | None:
        """The figure that Ctrl+C and Ctrl+P act on."""
        return None

    @property
    def takes_every_key(self) -> bool:
        """True while typing, when M must not mute."""
        return self.dialog is not None and self.dialog.takes_every_key

    @property
    def takes_digits(self) -> bool:
        """True while a number is being entered."""
        return self.dialog is not None and self.dialog.takes_digits

    @property
    def turn(self) -> object:
        """Any value that changes when the scene asks something new of the player."""
        return None

    @property
    def stands_alone(self) -> bool:
        """True while no other screen or figure may open over it."""
        return False

    @property
    def is_watched(self) -> bool:
        """True while it plays by itself, when the screensaver must wait."""
        return False

    @property
    def notice_area(self) -> FRect:
        """Where notices stack up, from the bottom. They should cover no button or caption."""
        raise NotImplementedError

    def enter(self) -> None:
        """The scene has come to the top of the stack, for the first time or again."""

    def suspend(self) -> None:
        """The scene is being covered or closed, or the window has lost the keyboard."""

    def close(self) -> None:
        """The scene has left the stack."""

    def layout(self) -> None:
        """The window's size, the theme or the text size has changed."""

    def buttons(self) -> list[Button]:
        return []

    def on_press(self, press: Press) -> None:
        """A key that no button took."""
        if press.action:
            self.on_action(press.action)

    def on_action(self, action: Action) -> None:
        if action in (Action.BACK, Action.CANCEL):
            self.back()

    def on_pointer(self, event: Pointer) -> None:
        pass

    def on_scroll(self, event: Scroll) -> None:
        pass

    def pass_time(self, seconds: float) -> bool:
        """Move on by the real time that has passed. Returns whether the picture changes."""
        return False

    def animate(self, seconds: float) -> bool:
        """Like `pass_time`, but a stall counts as one short frame.

        It repeats a held button, so an override must call it if the scene has any that repeat.
        """
        if not self.context.focused:
            self.focus.release()  # the mouse button may come up unseen
        return self.focus.is_repeat_due(seconds) and self.focus.repeat(self.buttons())

    def draw(self) -> None:
        raise NotImplementedError

    def draw_over(self) -> None:
        """Whatever is drawn on top of the buttons."""

    # What a scene may call.

    @property
    def session(self) -> Session:
        return self.context.session

    @property
    def canvas(self) -> Canvas:
        return self.context.canvas

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog if self._dialog and self._dialog.open else None

    def show(self, dialog: Dialog) -> None:
        self.focus.forget_pointer()
        self.context.notices.drop_seen_news()
        self._dialog = dialog

    def dismiss(self) -> None:
        """Close the dialog, if one is open."""
        self._dialog = None

    def ask(self, title: str, text: str, choices: Sequence[Button], focus: int = 0) -> None:
        self.show(Dialog(self.context, title, text, choices, focus))

    def push(self, route: Route) -> None:
        self.request = Request(leaving=False, route=route)

    def replace(self, route: Route | None) -> None:
        self.request = Request(leaving=True, route=route)

    def opener(self, route: Route) -> Callable[[], None]:
        """A function that pushes the route, for a button to call."""
        return partial(self.push, route)

    def back(self) -> None:
        self.request = Request(leaving=True, route=None)

    def back_button(self, label: str = "Back") -> Button:
        return Button(label, self.back, Action.BACK)

    def help_button(self) -> Button:
        return Button("Help", self.opener(self.topic), Action.HELP)

    # What the app calls.

    def prepare(self) -> bool:
        """Lay the scene out if the canvas is a new one. Returns whether it was."""
        stale = self._laid_out_for is not self.canvas
        if stale:
            self._laid_out_for = self.canvas
            self.layout()
        return stale

    def handle(self, event: Input) -> None:
        if self.dialog:
            self.dialog.handle(event)
        elif isinstance(event, Pointer):
            if not self.focus.on_pointer(self.buttons(), event):
                self.on_pointer(event)
        elif isinstance(event, Scroll):
            self.on_scroll(event)
        elif isinstance(event, Press):
            taken = event.action and self.focus.on_action(self.buttons(), event.action)
            if not taken:
                self.on_press(event)

    def render(self) -> None:
        canvas = self.canvas
        canvas.snapshots.next_frame()
        canvas.surface.blit(canvas.backdrop())
        self.draw()
        self.focus.draw(self.context, self.buttons())
        self.draw_over()
        if self.dialog:
            self.dialog.draw()

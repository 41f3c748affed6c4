"""What the round scene asks of the presenter of a part."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pygame import FRect

from game.kit.io.actions import Action, Pointer, Press, Scroll
from game.kit.io.sight import GLANCE_SECONDS
from game.kit.widgets.buttons import Button
from game.play.kinds.part import Part
from game.play.puzzle import Puzzle
from game.scenes.round.stage import Stage
from game.shell.routes import Topic

PartT = TypeVar("PartT", bound=Part)


class Presenter(ABC, Generic[PartT]):
    topic = Topic.ROUND  # what F1 explains
    seconds_to_take_in = GLANCE_SECONDS

    def __init__(self, stage: Stage, part: PartT) -> None:
        self.stage = stage
        self.part = part
        self.context = stage.context
        self.round = stage.round

    @property
    @abstractmethod
    def title(self) -> str:
        """Progress, for the window's title."""

    @property
    @abstractmethod
    def notice_area(self) -> FRect: ...

    @abstractmethod
    def lay_out(self) -> None: ...

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def draw(self, hidden: bool) -> None:
        """With `hidden`, nothing of the figure may show."""

    @abstractmethod
    def play_ending(self) -> float:
        """Mark the end of the round. Returns the seconds to wait before its results."""

    @property
    def puzzle(self) -> Puzzle:
        return self.part.puzzle

    @property
    def turn(self) -> object:
        return self.part, self.part.done

    @property
    def takes_digits(self) -> bool:
        return False

    def pause_choices(self) -> list[Button]:
        """What the pause dialog offers for this kind of play alone."""
        return []

    def arrive(self) -> None:
        """The part has just taken the place of the one before."""
        return

    def refresh(self) -> None:
        """The round or the settings have changed, by no move made here."""
        return

    def cancel_gesture(self) -> bool:
        """Drop a drag that is under way. Returns whether there was one."""
        return False

    def on_press(self, press: Press) -> bool:
        """A key, before the buttons are offered it. Returns whether it is used up."""
        return False

    def on_action(self, action: Action) -> bool:
        """An action that no button took. Returns whether it is used up."""
        return False

    def on_pointer(self, event: Pointer) -> None:
        return

    def on_scroll(self, event: Scroll) -> None:
        return

    def time_passed(self) -> bool:
        """The round's clock may have moved on. Returns whether the picture changes."""
        return False

    def animate(self, seconds: float) -> bool:
        """Returns whether the picture changes."""
        return False

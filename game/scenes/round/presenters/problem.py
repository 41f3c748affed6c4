"""What finding and counting share on screen: a header, a board, captions and a side panel."""

from abc import abstractmethod
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.kit.draw import layout
from game.kit.draw.layout import cut_bottom
from game.kit.draw.theme import Colour
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.play.kinds.part import Problem
from game.scenes.round.effects import play_ending
from game.scenes.round.header import header_for
from game.scenes.round.presenters.presenter import Presenter
from game.scenes.round.stage import Stage

FINISH_SECONDS = 1.4

ProblemT = TypeVar("ProblemT", bound=Problem)


class Caption(NamedTuple):
    text: str
    colour: Colour


class ProblemPresenter(Presenter[ProblemT]):
    caption_height = 58

    def __init__(self, stage: Stage, part: ProblemT) -> None:
        super().__init__(stage, part)
        self.header = header_for(stage)
        self.measure()

    def measure(self) -> None:
        self.frame = layout.frame(self.context.canvas.rect, self.caption_height)

    @property
    def notice_area(self) -> FRect:
        return self.frame.caption.inflate(0, -6)

    @property
    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """The title and the subtitle."""

    @abstractmethod
    def draw_board_and_side(self) -> None: ...

    @abstractmethod
    def captions(self) -> list[Caption]:
        """The most pressing first."""

    def pause_button(self) -> Button:
        return Button("Pause" if self.round.is_race else "Menu", self.stage.pause, Action.BACK)

    def clock_captions(self) -> list[Caption]:
        if not self.round.is_race or self.round.clock.started:
            return []
        text = "The clock starts with your first move."
        if self.context.using_mouse:
            text = "Drag from corner to corner. The clock starts with your first move."
        return [Caption(text, self.context.canvas.theme.text)]

    def time_passed(self) -> bool:
        return self.header.time_passed()

    def play_ending(self) -> float:
        play_ending(self.stage, self.frame.board)
        return FINISH_SECONDS + self.part.linger_seconds / 2

    def draw(self, hidden: bool) -> None:
        canvas, frame = self.context.canvas, self.frame
        self.header.draw(frame.header, *self.heading)
        if hidden:
            for area in (frame.board, frame.side):
                canvas.panel(area, canvas.theme.panel, 16)
            return
        self.draw_board_and_side()
        if self.header.urgent:
            canvas.border(frame.board, canvas.theme.warning, 16, 4)
        self.draw_captions(self.captions())

    def draw_captions(self, captions: list[Caption], margin: float = 0) -> None:
        """One or two, as there is room. The first keeps a margin at either end."""
        canvas, area = self.context.canvas, self.frame.caption.inflate(0, -8)
        if len(captions) > 1 and self.caption_height >= ProblemPresenter.caption_height:
            text, colour = captions[1]
            canvas.text(text, cut_bottom(area, 23), 17, colour, align="centre")
        if captions:
            text, colour = captions[0]
            canvas.text(text, area.inflate(-2 * margin, 0), 20, colour, align="centre")

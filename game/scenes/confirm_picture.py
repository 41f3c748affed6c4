"""The lines traced from a picture, laid over it: accept them, crop, or correct them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.board.backing import picture_of, scaled_part
from game.formats.reading import FigureError
from game.kit.draw import layout
from game.kit.draw.canvas import Position
from game.kit.draw.layout import cut_top
from game.kit.draw.theme import DARK
from game.kit.io.actions import Action, Pointer, Touch
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.panels import draw_heading, draw_side
from game.shell.context import Context
from game.shell.routes import ConfirmPicture, Open, Topic, Way
from game.shell.scene import Scene

if TYPE_CHECKING:
    from game.formats.picture.tracing import Tracing

LEAST_CROP = 30  # a smaller box is taken as a slip of the mouse
INSTRUCTION = "If the lines follow the figure, accept them. Drag a box to read only a part."


class ConfirmPictureScene(Scene):
    has_board = True
    topic = Topic.PICTURE

    def __init__(self, context: Context, route: ConfirmPicture) -> None:
        super().__init__(context)
        self._opened = route.opened
        self.way = route.way
        assert route.opened.tracing
        self.tracing = self._whole = route.opened.tracing
        self._drag: tuple[Position, Position] | None = None

    @property
    def title(self) -> str:
        return f"{self._opened.title}: {len(self.tracing.figure.regions)} regions traced"

    @property
    def notice_area(self) -> FRect:
        return self.frame.caption.inflate(0, -6)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect)
        picture = picture_of(self.tracing)
        room = self.frame.board.inflate(-24, -24)
        self.area = FRect(picture.get_rect()).fit(room)
        self._picture = scaled_part(self.canvas, picture, self.area, self.area)

    def suspend(self) -> None:
        self._drag = None

    def buttons(self) -> list[Button]:
        buttons = [
            Button("Accept", partial(self._go_on, self.way or Way.PLAY), Action.ADD, primary=True),
            Button("Correct the lines", partial(self._go_on, Way.EDIT), Action.ERASE),
            Button(
                "Whole picture",
                partial(self._show, self._whole),
                Action.CLEAR,
                enabled=self.tracing is not self._whole,
            ),
            self.back_button(),
        ]
        return toolbar(self.context, self.frame.toolbar, buttons)

    def _go_on(self, way: Way) -> None:
        opened = self._opened._replace(figure=self.tracing.figure)
        try:
            puzzle = opened.puzzle(editing=way is Way.EDIT)
        except FigureError as error:
            self.context.notices.warn(f"As traced, {error.cause}. Crop it, or correct the lines.")
        else:
            self.push(Open(way, puzzle, self.tracing))

    def _show(self, tracing: "Tracing") -> None:
        self.tracing = tracing
        self.layout()

    def on_pointer(self, event: Pointer) -> None:
        if event.touch is Touch.DOWN and self.frame.board.collidepoint(event.at):
            self._drag = event.at, event.at
        elif self._drag and event.touch in (Touch.MOVE, Touch.UP):
            start, _ = self._drag
            self._drag = start, event.at
            if event.touch is Touch.UP:
                self._crop(self._band(start, event.at))
                self._drag = None

    def _band(self, start: Position, end: Position) -> FRect:
        """The part of the picture between a drag's two ends."""
        (x1, y1), (x2, y2) = start, end
        band = FRect(x1, y1, x2 - x1, y2 - y1)
        band.normalize()
        return band.clip(self.area)

    def _crop(self, band: FRect) -> None:
        from game.formats.picture.tracing import trace  # Pillow loads with the first picture

        picture, notices = self.tracing.picture, self.context.notices
        scale = picture.width / self.area.w
        part = band.move(-self.area.x, -self.area.y)

        def finish(outcome: Callable[[], "Tracing"]) -> None:
            notices.clear()
            try:
                self._show(outcome())
            except FigureError as error:
                notices.warn(f"In that part, {error}.")

        if min(band.size) >= LEAST_CROP:
            x1, y1, x2, y2 = (round(scale * side) for side in (*part.topleft, *part.bottomright))
            notices.progress("Reading that part…")
            self.context.jobs.start(partial(trace, picture.crop((x1, y1, x2, y2))), finish)

    def _place(self, x: float, y: float) -> Position:
        """Where a pixel of the picture is on screen."""
        scale = self.area.w / self.tracing.picture.width
        return self.area.x + scale * x, self.area.y + scale * y

    def draw(self) -> None:
        canvas, theme, frame, tracing = self.canvas, self.canvas.theme, self.frame, self.tracing
        draw_heading(canvas, frame.header, "Is this the figure?", self._opened.title)
        canvas.panel(frame.board, theme.panel, 16)
        canvas.surface.blit(*self._picture)
        self._draw_tracing()
        if self._drag:
            canvas.border(self._band(*self._drag), theme.path, 2, 3)
        canvas.text(INSTRUCTION, frame.caption, 19, align="centre")
        remark = "The rings mark doubts" if tracing.doubts else ""
        draw_side(canvas, frame, "Regions", f"{len(tracing.figure.regions):,}", remark)
        self._draw_warnings(frame.side_body.union(frame.side_foot))

    def _draw_tracing(self) -> None:
        canvas, tracing = self.canvas, self.tracing
        xs, ys = tracing.xs, tracing.ys
        lines = [
            (self._place(xs[x1], ys[y1]), self._place(xs[x2], ys[y2]))
            for x1, y1, x2, y2 in tracing.figure.segments
        ]
        # Light on dark, so that they show on any picture.
        for colour, width in ((DARK.background, 5.5), (DARK.accent, 2.5)):
            for ends in lines:
                canvas.stroke(*ends, colour, width)
        for doubt in tracing.doubts:
            at = self._place(*doubt)
            canvas.disc(at, 19, DARK.background, ring=7)
            canvas.disc(at, 17.5, DARK.warning, ring=4)

    def _draw_warnings(self, rest: FRect) -> None:
        """As many as fit."""
        canvas, warnings = self.canvas, self.tracing.warnings
        if warnings:
            sentences = [f"{warning[0].upper()}{warning[1:]}." for warning in warnings]
            ink = canvas.theme.warning
        else:
            sentences = ["Nothing looks doubtful."]
            ink = canvas.theme.quiet
        for sentence in sentences:
            height = canvas.paragraph_height(sentence, rest.w, 16)
            if height <= rest.h:
                canvas.paragraph(sentence, cut_top(rest, height, 12), 16, ink)

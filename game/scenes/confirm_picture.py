"""The lines traced from a picture, laid over it: accept them, change a piece, or move a corner."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.board.tracing_view import HANDLE_REACH, TracingView, nearest_toward
from game.formats.picture.corners import Corners, Place, moved, whole
from game.formats.reading import FigureError
from game.kit.draw import layout
from game.kit.draw.canvas import Position
from game.kit.draw.layout import cut_bottom, cut_top
from game.kit.io.actions import BROWSING, DIRECTIONS, Action, Pointer, Touch
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.panels import draw_heading, draw_side
from game.shell.context import Context
from game.shell.routes import ConfirmPicture, Open, Topic, Way
from game.shell.scene import Scene

if TYPE_CHECKING:
    from game.formats.picture.lattice import Run
    from game.formats.picture.tracing import Tracing

    Target = Run | int  # a piece, or the number of a corner

KEY_STEP = 0.01  # of the photo's longer side, that an arrow moves a corner
INSTRUCTION = "Click a piece of line to turn it on or off. Drag the corners to straighten or crop."
NOTHING_FOUND = "No figure was found. Drag the four corners onto the figure's own."
ON_A_PIECE = "Press {key} to turn this piece on or off."
ON_A_CORNER = "Press {key} to pick this corner up."
CARRYING = "Move the corner with the arrows, and press {key} to put it down."
SLANTED = "The photo's slant leaves it unsure which boxes are squares."
CHOOSE_A_SQUARE = "The photo's slant hides which boxes are squares. Choose a square first."
SQUARE_CHOSEN = "The outlined box is taken as a square."
NO_SQUARE_CHOSEN = "The proportions are taken as measured."
ONLY_STRAIGHT_LINES = "Only flat and upright lines are read, and they must enclose something."


class ConfirmPictureScene(Scene):
    has_board = True
    topic = Topic.PICTURE

    def __init__(self, context: Context, route: ConfirmPicture) -> None:
        super().__init__(context)
        self._opened = route.opened
        self.way = route.way
        assert route.opened.tracing
        self.tracing = self._first_tracing = route.opened.tracing
        self.corners = self._whole = whole(self.tracing.photo.size)
        self._chosen: Target | None = None  # under the pointer, or where the arrows have led
        self._by_keys = False
        self._before_move: Corners | None = None  # while the chosen corner is held
        self._keeps_ruling = False
        self._awaited: tuple[Corners, bool] | None = None  # how it is being read again

    @property
    def title(self) -> str:
        return f"{self._opened.title}: {self.tracing.regions} regions traced"

    @property
    def notice_area(self) -> FRect:
        return self.frame.caption.inflate(0, -6)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect)
        room = self.frame.board.inflate(-2 * HANDLE_REACH, -2 * HANDLE_REACH)
        self.view = TracingView(self.canvas, self.tracing, room)

    def suspend(self) -> None:
        self._put_back()

    def buttons(self) -> list[Button]:
        if self._before_move and self._by_keys:
            buttons = [
                Button("Put it down", self._put_down, Action.ADD, primary=True),
                Button("Put it back", self._put_back, Action.BACK),
            ]
            return toolbar(self.context, self.frame.toolbar, buttons)
        is_ready = bool(self.tracing.steps) and not self._awaited
        accept = partial(self._go_on, self.way or Way.PLAY)
        buttons = [
            Button("Accept", accept, Action.ADD, primary=True, enabled=is_ready),
            Button(
                "Open the editor", partial(self._go_on, Way.EDIT), Action.ERASE, enabled=is_ready
            ),
            Button("Start again", self._start_again, Action.CLEAR, enabled=self._is_changed),
            self.help_button(),
            self.back_button(),
        ]
        return toolbar(self.context, self.frame.toolbar, buttons) + self._side_buttons()

    def _side_buttons(self) -> list[Button]:
        """For what only the player can settle, from the foot of the panel upward."""
        buttons, is_idle = [], not self._awaited
        if self.tracing.is_ruled or self._keeps_ruling:
            label = "Leave ruling out" if self._keeps_ruling else "Count the ruling"
            buttons.append(Button(label, self._switch_ruling, Action.SWITCH, enabled=is_idle))
        if self.tracing.assumes_squares or self.tracing.choice is not None:
            label = "Choose a square" if self.tracing.choice is None else "Try another square"
            buttons.append(Button(label, self._next_square, Action.HINT, enabled=is_idle))
        rest = self._side_room()
        return [
            button.at(cut_bottom(rest, self.frame.side_foot.h, layout.GAP)) for button in buttons
        ]

    def _side_room(self) -> FRect:
        return self.frame.side_body.union(self.frame.side_foot)

    def _switch_ruling(self) -> None:
        self._keeps_ruling = not self._keeps_ruling
        self._read_again()

    def _next_square(self) -> None:
        self.context.notices.clear()
        self._show(self.tracing.with_next_square())

    @property
    def _is_changed(self) -> bool:
        return self.tracing is not self._first_tracing or self.corners != self._whole

    def _go_on(self, way: Way) -> None:
        if self._opened.squares is not None and not self.tracing.has_proportions:
            self.context.notices.warn(CHOOSE_A_SQUARE)
            return
        opened = self._opened._replace(figure=self.tracing.figure)
        try:
            puzzle = opened.puzzle(editing=way is Way.EDIT)
        except FigureError as error:
            self.context.notices.warn(f"As traced, {error.cause}. Change a piece, or a corner.")
        else:
            self.push(Open(way, puzzle, self.tracing))

    def _start_again(self) -> None:
        self.context.notices.clear()
        self.corners, self._before_move, self._awaited = self._whole, None, None
        self._keeps_ruling = False
        self._show(self._first_tracing)

    def _show(self, tracing: "Tracing") -> None:
        self.tracing = tracing
        if not isinstance(self._chosen, int) and self._chosen not in tracing.pieces:
            self._chosen = None
        self.layout()

    def on_pointer(self, event: Pointer) -> None:
        if self._before_move and not self._by_keys:
            if event.touch is Touch.SECOND_DOWN:
                self._put_back()
            elif event.touch in (Touch.MOVE, Touch.UP):
                self._carry_to(self.view.on_photo(event.at))
            if event.touch is Touch.UP:
                self._put_down()
        elif event.touch is Touch.DOWN or (event.touch is Touch.MOVE and not self._before_move):
            self._put_back()
            corner = self.view.corner_at(self.corners, event.at)
            self._chosen = self.view.piece_at(event.at) if corner is None else corner
            self._by_keys = False
            if event.touch is Touch.DOWN:
                self._use_chosen()

    def on_action(self, action: Action) -> None:
        if self._before_move:
            self._on_action_while_carrying(action)
        elif action in DIRECTIONS:
            self._choose_toward(DIRECTIONS[action])
        elif action in BROWSING:
            self._choose_next(BROWSING[action])
        elif action is Action.SELECT:
            self._by_keys = True
            self._use_chosen()
        elif action is Action.CANCEL and self._is_changed:
            self._start_again()
        else:
            super().on_action(action)

    def _on_action_while_carrying(self, action: Action) -> None:
        if action in DIRECTIONS and isinstance(self._chosen, int):
            (x, y), (across, down) = self.corners[self._chosen], DIRECTIONS[action]
            step = KEY_STEP * max(self.tracing.photo.size)
            self._carry_to((x + step * across, y + step * down))
        elif action is Action.SELECT:
            self._put_down()
        elif action is Action.CANCEL:
            self._put_back()

    def _position(self, target: "Target") -> Position:
        if isinstance(target, int):
            return self.view.on_screen(self.corners[target])
        return self.view.middle(target)

    def _choose_toward(self, way: Position) -> None:
        targets: list[Target] = [*range(len(self.corners)), *self.tracing.pieces]
        start = self.view.area.center if self._chosen is None else self._position(self._chosen)
        index = nearest_toward([self._position(target) for target in targets], start, way)
        if index is not None:
            self._chosen, self._by_keys = targets[index], True

    def _choose_next(self, step: int) -> None:
        """Go round the doubtful pieces and the corners."""
        targets: list[Target] = [*self.tracing.doubtful_pieces, *range(len(self.corners))]
        if self._chosen in targets:
            self._chosen = targets[(targets.index(self._chosen) + step) % len(targets)]
        else:
            self._chosen = targets[0] if step > 0 else targets[-1]
        self._by_keys = True

    def _use_chosen(self) -> None:
        if isinstance(self._chosen, int):
            self._before_move = self.corners
        elif self._chosen and not self._awaited:
            self.context.notices.clear()
            self._show(self.tracing.toggled(self._chosen))

    def _carry_to(self, place: Place) -> None:
        assert isinstance(self._chosen, int)
        self.corners = moved(self.corners, self._chosen, place, self.tracing.photo.size)

    def _put_back(self) -> None:
        self.corners = self._before_move or self.corners
        self._before_move = None

    def _put_down(self) -> None:
        before, self._before_move = self._before_move, None
        if self.corners != before:
            self._read_again()

    def _read_again(self) -> None:
        from game.formats.picture.tracing import trace  # Pillow loads with the first picture

        asked = self.corners, self._keeps_ruling

        def finish(outcome: Callable[[], "Tracing"]) -> None:
            if asked != self._awaited:
                return  # something has been changed again since
            self._awaited = None
            self.context.notices.clear()
            try:
                self._show(outcome())
            except FigureError as error:
                self.context.notices.warn(f"That part was not read: {error}.")

        self._awaited = asked
        self.context.notices.progress("Reading that part…")
        corners = None if self.corners == self._whole else self.corners
        reading = partial(trace, self.tracing.photo, corners, self._keeps_ruling)
        self.context.jobs.start(reading, finish)

    def draw(self) -> None:
        canvas, frame = self.canvas, self.frame
        draw_heading(canvas, frame.header, "Is this the figure?", self._opened.title)
        canvas.panel(frame.board, canvas.theme.panel, 16)
        with canvas.clipped(frame.board):
            self.view.draw(self.corners)
            if self.tracing.choice is not None and self.tracing.stretch.example:
                self.view.draw_square(self.tracing.stretch.example)
            if isinstance(self._chosen, int):
                self.view.draw_chosen_corner(self.corners[self._chosen], bool(self._before_move))
            elif self._chosen:
                self.view.draw_chosen_piece(self._chosen)
        canvas.paragraph(self._caption(), frame.caption, 19, align="centre")
        remark = "The rings mark doubts." if self.tracing.doubts else ""
        draw_side(canvas, frame, "Regions", f"{self.tracing.regions:,}", remark)
        rest = self._side_room()
        rest.h -= len(self._side_buttons()) * (frame.side_foot.h + layout.GAP)
        self._draw_doubts(rest)

    def _caption(self) -> str:
        if not self._by_keys or self._chosen is None:
            return INSTRUCTION if self.tracing.pieces else NOTHING_FOUND
        key = self.context.key(Action.SELECT)
        if self._before_move:
            return CARRYING.format(key=key)
        return (ON_A_CORNER if isinstance(self._chosen, int) else ON_A_PIECE).format(key=key)

    def _about_squares(self) -> list[str]:
        if self.tracing.choice is not None:
            return [SQUARE_CHOSEN if self.tracing.stretch.example else NO_SQUARE_CHOSEN]
        return [SLANTED] if self.tracing.assumes_squares else []

    def _draw_doubts(self, rest: FRect) -> None:
        """As many as fit."""
        canvas, sentences = self.canvas, self._about_squares() + self.tracing.sentences
        ink = canvas.theme.warning if sentences else canvas.theme.quiet
        calm = "Nothing looks doubtful." if self.tracing.pieces else ONLY_STRAIGHT_LINES
        for sentence in sentences or [calm]:
            height = canvas.paragraph_height(sentence, rest.w, 16)
            if height <= rest.h:
                canvas.paragraph(sentence, cut_top(rest, height, 12), 16, ink)

"""The editor scene: tools around the pad. Every change to the draft is saved."""

from collections.abc import Callable, Container
from functools import partial
from itertools import count

from pygame import FRect

from game.formats import catalogue
from game.kit.draw import layout
from game.kit.draw.layout import columns, grid
from game.kit.io.actions import BROWSING, DIRECTIONS, Action, Input, Pointer, Touch
from game.kit.io.inputs import NOWHERE
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.panels import draw_heading, draw_side
from game.kit.widgets.prompt import Prompt, Question
from game.play.draft import Draft
from game.play.puzzle import Puzzle, play_problem, size_problem
from game.play.wording import counted
from game.puzzle import Figure, count_rectangles
from game.scenes.editor.pad import Backing, Hold, Pad
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Edit, Solution, Topic, Way
from game.shell.scene import Scene
from game.shell.sharing import share_buttons
from game.store.library import MAX_NAME

UNTITLED = "Your figure"
WIDE_SIDE = 600  # a side panel wider than this lies under the pad, and has three columns of tools


class EditorScene(Scene):
    topic = Topic.EDITOR
    has_board = True
    way = Way.EDIT

    def __init__(self, context: Context, route: Edit) -> None:
        super().__init__(context)
        self.history = self.session.open_draft()
        self._eraser_chosen = False
        self._name = UNTITLED
        self._saved_id = ""
        self._remark = ""  # shown in place of the instruction
        self._backing = Backing.of(route.tracing) if route.tracing else None
        if route.puzzle:
            self._start_from(route.puzzle.asking(None).figure)
        self.frame = layout.frame(self.canvas.rect)
        self.pad = Pad(self.canvas, self.draft, self.frame.board, None)
        self.pad.pointer = NOWHERE

    def _start_from(self, figure: Figure) -> None:
        if figure == self.draft.figure:
            return
        if self.draft.figure.segments:
            self._remark = "Undo brings back the draft that was here."
        self.history.push(Draft.around(figure) if figure.segments else Draft())
        self.session.store.library.save_history(self.history)

    @property
    def _erasing(self) -> bool:
        return self._eraser_chosen or self.pad.hold is Hold.RIGHT_BUTTON

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def puzzle(self) -> Puzzle:
        return catalogue.recognise(self.draft.figure, self._name, own=bool(self._saved_id))

    @property
    def title(self) -> str:
        return f"Draw your own: {counted(self.total, 'rectangle')}"

    @property
    def notice_area(self) -> FRect:
        return self.frame.caption.inflate(0, -6)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect)
        self._refresh()

    def _refresh(self) -> None:
        """Make the pad and the counts anew, for a new draft or a new layout."""
        pointer = self.pad.pointer
        self.pad = Pad(self.canvas, self.draft, self.frame.board, self.pad.cursor, self._backing)
        self.pad.pointer = pointer
        self.total = count_rectangles(self.draft.figure)
        self.squares = count_rectangles(self.draft.figure, squares=True)

    def pass_time(self, seconds: float) -> bool:
        if self.session.draft_taken_over:
            self.context.notices.warn("Your draft is now open in another window.")
            self.back()
        return False

    def suspend(self) -> None:
        self.pad.drop_stroke()

    def _change(self, make: Callable[[], Draft]) -> None:
        """Go on to the draft that `make` returns, or say why not."""
        try:
            draft = make()
        except ValueError as refusal:
            self._remark = str(refusal)
            return
        if problem := size_problem(draft.figure):
            self._remark = f"That is too much: {problem}."
        elif self.history.push(draft):
            self._changed()

    def _changed(self) -> None:
        self.session.store.library.save_history(self.history)
        self._remark = ""
        before = self.total
        self._refresh()
        self.context.sound(Cue.NEW if self.total > before else Cue.PICK)

    def _move_in_history(self, direction: int) -> None:
        """Undo for -1, redo for 1."""
        if self.history.can_move(direction):
            self.history.move(direction)
            self._changed()

    def buttons(self) -> list[Button]:
        context, frame, history = self.context, self.frame, self.history
        undo = partial(self._move_in_history, -1)
        redo = partial(self._move_in_history, 1)
        main = [
            Button("Play", self._play, Action.RUN, primary=True),
            Button("Solution", self._watch, Action.SOLUTION),
            Button("Draw" if self._eraser_chosen else "Erase", self._swap_tool, Action.ERASE),
            Button("Undo", undo, Action.UNDO, enabled=history.can_move(-1)),
            Button("Redo", redo, Action.REDO, enabled=history.can_move(1)),
        ]
        leave = Button("Back", self._escape, Action.BACK)
        return [
            *toolbar(context, frame.toolbar, main),
            *_in_rows(frame.side_body, self._tool_rows()),
            *toolbar(context, frame.side_foot, [leave]),
        ]

    def _tool_rows(self) -> list[list[Button]]:
        draft = self.draft

        def mirror(label: str, key: Action, is_on: bool, make: Callable[[], Draft]) -> Button:
            return Button(f"✓ {label}" if is_on else label, partial(self._change, make), key)

        def stepper(label: str, value: int, make: Callable[[int], Draft]) -> Button:
            def adjust(direction: int) -> None:
                self._change(partial(make, direction))

            return Button(label, partial(adjust, 1), note=str(value), adjust=adjust, repeats=True)

        flip_x = partial(draft.mirrored, not draft.mirror_x, draft.mirror_y)
        flip_y = partial(draft.mirrored, draft.mirror_x, not draft.mirror_y)
        rows = [
            [mirror("Mirror left-right", Action.MIRROR_X, draft.mirror_x, flip_x)],
            [mirror("Mirror top-bottom", Action.MIRROR_Y, draft.mirror_y, flip_y)],
            [stepper("Columns", draft.columns, lambda by: draft.resized(by, 0))],
            [stepper("Rows", draft.rows, lambda by: draft.resized(0, by))],
            [
                Button("Coarser", partial(self._change, partial(draft.refined, -1)), Action.LESS),
                Button("Finer", partial(self._change, partial(draft.refined, 1)), Action.MORE),
            ],
            [Button("Start blank", self._start_blank, Action.CLEAR)],
            [Button("Save", self._save, Action.SAVE)],
        ]
        return rows + [[button] for button in share_buttons(self, self.puzzle)]

    def _start_blank(self) -> None:
        self._name = UNTITLED
        self._saved_id = ""
        self._backing = None
        self._change(self.draft.cleared)

    def _swap_tool(self) -> None:
        self._eraser_chosen = not self._eraser_chosen
        self._remark = ""

    def _escape(self) -> None:
        if self.pad.anchor:
            self.pad.drop_stroke()
        else:
            self.back()

    def _check_playable(self) -> bool:
        """If the draft cannot be played, the caption says why."""
        if problem := play_problem(self.draft.figure):
            self._remark = f"Draw some more first: {problem}."
        return not problem

    def _play(self) -> None:
        if self._check_playable():
            self.session.chosen = self.puzzle
            self.push(self.session.lobby.play(self.puzzle))

    def _watch(self) -> None:
        if self._check_playable():
            watch(self, Solution(self.puzzle))

    def _save(self) -> None:
        context, library = self.context, self.context.store.library

        def save(name: str) -> None:
            replacing = self._saved_id if name == self._name else ""
            self._saved_id = self.session.save_figure(name, self.draft.figure, replacing)
            self._name = name
            context.notices.tell("Saved. Find it behind the figure on the menu, under Yours.")

        if not self._check_playable():
            return
        if self._saved_id:
            name = self._name
            text = "Keep the name to update it, or type another to save a copy."
        else:
            name = _unused_name(library.names())
            text = f"Type a name of up to {MAX_NAME} characters."
        self.show(Prompt(context, Question("Save this figure", text, "Save", MAX_NAME), name, save))

    def _start_stroke(self, hold: Hold) -> None:
        self.pad.start_stroke(hold)
        self._remark = ""

    def _finish_stroke(self) -> None:
        erasing = self._erasing
        stroke = self.pad.stroke(erasing)
        self.pad.drop_stroke()
        if stroke:
            self._change(partial(self.draft.erased if erasing else self.draft.drawn, stroke))

    def on_action(self, action: Action) -> None:
        pad = self.pad
        if action in DIRECTIONS:
            pad.move(DIRECTIONS[action])
        elif action in (Action.SELECT, Action.ADD):
            if pad.anchor:
                self._finish_stroke()
            else:
                pad.pointer = None
                self._start_stroke(Hold.NONE)
        elif action is Action.CANCEL:
            self._escape()
        elif self.context.using_pad and action in BROWSING:
            self._move_in_history(BROWSING[action])
        elif self.context.using_pad and action is Action.HINT:
            self._swap_tool()

    def handle(self, event: Input) -> None:
        # A press off the pad cancels the stroke, even if a button then takes that press.
        match event:
            case Pointer(Touch.DOWN, at) if not self.pad.rect.collidepoint(at):
                self.pad.drop_stroke()
        super().handle(event)

    def on_pointer(self, event: Pointer) -> None:
        pad = self.pad
        if event.touch is Touch.LEAVE:
            return
        pad.point_at(event.at)
        if pad.anchor:
            self._continue_stroke(event.touch)
        elif event.touch is Touch.DOWN and pad.rect.collidepoint(event.at):
            self._start_stroke(Hold.PRESS)
        elif event.touch is Touch.SECOND_DOWN and pad.rect.collidepoint(event.at):
            self._start_stroke(Hold.RIGHT_BUTTON)

    def _continue_stroke(self, touch: Touch) -> None:
        match touch, self.pad.hold:
            case Touch.UP, Hold.PRESS if not self._erasing:
                self.pad.hold = Hold.NONE  # the first of two clicks
            case Touch.DOWN, Hold.NONE:
                self._finish_stroke()  # the second, which draws nothing if it is on the anchor
            case (Touch.UP, Hold.PRESS | Hold.DRAG) | (Touch.SECOND_UP, Hold.RIGHT_BUTTON):
                self._finish_stroke()
            case Touch.DOWN | Touch.SECOND_DOWN, _:
                self.pad.drop_stroke()

    def _instruction(self) -> str:
        context, pad = self.context, self.pad
        select = context.key(Action.SELECT)
        if pad.anchor and pad.pointer is None:
            return f"Move to the other end, and press {select} again."
        if pad.anchor and pad.hold is Hold.NONE:
            return (
                f"Click the other end, or the opposite corner. {context.key(Action.BACK)} cancels."
            )
        if context.using_pad or pad.pointer is None:
            if self._eraser_chosen:
                return f"Press {select} where the erasing starts."
            return f"Press {select} where the line or box starts."
        if self._eraser_chosen:
            return "Click a piece to erase it, or drag across several."
        return "Drag a line or a box, or click each end. Right-click erases."

    def draw(self) -> None:
        canvas, theme, frame = self.canvas, self.canvas.theme, self.frame
        tool = "Erasing" if self._eraser_chosen else "Drawing"
        draw_heading(
            canvas, frame.header, "Draw your own", f"{tool} · your draft is kept as you go"
        )
        regions = counted(len(self.draft.figure.regions), "region")
        squares = counted(self.squares, "square")
        draw_side(canvas, frame, "Rectangles", f"{self.total:,}", f"in {regions}, with {squares}")
        self.pad.draw(self._erasing)
        ink = theme.warning if self._remark else theme.text
        canvas.text(self._remark or self._instruction(), frame.caption, 20, ink, align="centre")


def _in_rows(area: FRect, rows: list[list[Button]]) -> list[Button]:
    """Give each row a cell of the area, which its buttons share by the length of their labels."""
    across = 3 if area.w > WIDE_SIDE else 1
    height = min(area.h, 56 * len(rows) / across)
    cells = grid(FRect(area.topleft, (area.w, height)), across, len(rows) // across, 8)
    placed = []
    for row, cell in zip(rows, cells, strict=True):
        parts = columns(cell, [len(button.label) + 5 for button in row], 8)
        placed += [button.at(part) for button, part in zip(row, parts, strict=True)]
    return placed


def _unused_name(taken: Container[str]) -> str:
    names = (f"My figure {number}" for number in count(1))
    return next(name for name in names if name not in taken)

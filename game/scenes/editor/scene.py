"""The editor scene: tools around the pad. Every change to the draft is saved."""

from collections.abc import Callable
from functools import partial
from itertools import count

from pygame import FRect

from game.formats import catalogue
from game.kit.draw import layout
from game.kit.draw.layout import columns, grid
from game.kit.io.actions import BROWSING, DIRECTIONS, Action, Pointer, Touch
from game.kit.io.inputs import NOWHERE
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.panels import draw_heading, draw_side
from game.kit.widgets.prompt import Prompt, Question
from game.play.draft import Draft
from game.play.modes import PLAY
from game.play.puzzle import Puzzle, play_problem, size_problem
from game.play.wording import counted
from game.puzzle import count_rectangles
from game.scenes.editor.pad import Backing, Pad
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Edit, Solution, Topic, Way
from game.shell.scene import Scene
from game.shell.sharing import share_buttons
from game.store.library import MAX_NAME

UNTITLED = "Your figure"


class EditorScene(Scene):
    topic = Topic.EDITOR
    has_board = True
    way = Way.EDIT

    def __init__(self, context: Context, route: Edit) -> None:
        super().__init__(context)
        self.session.open_draft()
        self.history, start = self.session.history, route.puzzle
        self._erasing = False
        self._second_button = False  # which erases, whatever the tool
        self._name = UNTITLED
        self._saved_id = ""
        self._remark = ""
        self._backing = route.tracing and Backing.of(route.tracing)
        start = start and start.asking(None)
        if start and start.figure != self.draft.figure:
            if self.draft.figure.segments:
                self._remark = "Undo brings back the draft that was here."
            self.history.push(Draft.around(start.figure) if start.figure.segments else Draft())
            self.session.save_draft()
        self.frame = layout.frame(self.canvas.rect)
        self.pad = Pad(self.canvas, self.draft, self.frame.board, None)
        self.pad.pointer = NOWHERE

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
        pointer = self.pad.pointer
        self.pad = Pad(self.canvas, self.draft, self.frame.board, self.pad.cursor, self._backing)
        self.pad.pointer = pointer
        self.total = count_rectangles(self.draft.figure)
        self.squares = count_rectangles(self.draft.figure, squares=True)

    def pass_time(self, seconds: float) -> bool:
        if not self.session.has_draft:
            self.context.notices.warn("Your draft is now open in another window.")
            self.back()
        return False

    def suspend(self) -> None:
        self.pad.anchor, self._second_button = None, False

    def _change(self, make: Callable[[], Draft]) -> None:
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
        self.session.save_draft()
        before, self._remark = self.total, ""
        self._refresh()
        self.context.sound(Cue.NEW if self.total > before else Cue.PICK)

    def _travel(self, direction: int) -> None:
        if self.history.can_move(direction):
            self.history.move(direction)
            self._changed()

    def buttons(self) -> list[Button]:
        context, draft, frame, history = self.context, self.draft, self.frame, self.history

        def mirror(label: str, key: Action, state: bool, after: tuple[bool, bool]) -> Button:
            return Button(
                "✓ " * state + label, partial(self._change, partial(draft.mirrored, *after)), key
            )

        def stepper(label: str, value: str, make: Callable[[int], Draft]) -> Button:
            def adjust(direction: int) -> None:
                self._change(partial(make, direction))

            return Button(label, partial(adjust, 1), note=value, adjust=adjust)

        x, y = draft.mirror_x, draft.mirror_y
        rows = [
            [mirror("Mirror left-right", Action.MIRROR_X, x, (not x, y))],
            [mirror("Mirror top-bottom", Action.MIRROR_Y, y, (x, not y))],
            [stepper("Columns", str(draft.columns), lambda by: draft.resized(by, 0))],
            [stepper("Rows", str(draft.rows), lambda by: draft.resized(0, by))],
            [
                Button("Coarser", partial(self._change, partial(draft.refined, -1)), Action.LESS),
                Button("Finer", partial(self._change, partial(draft.refined, 1)), Action.MORE),
            ],
            [Button("Start blank", self._start_blank, Action.CLEAR)],
            [Button("Save", self._save, Action.SAVE)],
            *([button] for button in share_buttons(self, self.puzzle)),
        ]
        body = frame.side_body.copy()
        across = 3 if body.w > 600 else 1
        body.h = min(body.h, 56 * len(rows) / across)
        cells = grid(body, across, len(rows) // across, 8)
        tools = [
            button.at(part)
            for row, cell in zip(rows, cells, strict=True)
            for button, part in zip(
                row, columns(cell, [len(b.label) + 5 for b in row], 8), strict=True
            )
        ]
        main = [
            Button("Play", self._play, Action.RUN, primary=True),
            Button("Solution", self._watch, Action.SOLUTION),
            Button("Draw" if self._erasing else "Erase", self._swap_tool, Action.ERASE),
            Button("Undo", partial(self._travel, -1), Action.UNDO, enabled=history.can_move(-1)),
            Button("Redo", partial(self._travel, 1), Action.REDO, enabled=history.can_move(1)),
        ]
        leave = Button("Back", self._escape, Action.BACK)
        return [
            *toolbar(context, frame.toolbar, main),
            *tools,
            *toolbar(context, frame.side_foot, [leave]),
        ]

    def _start_blank(self) -> None:
        self._name, self._saved_id, self._backing = UNTITLED, "", None
        self._change(self.draft.cleared)

    def _swap_tool(self) -> None:
        self._erasing, self._remark = not self._erasing, ""

    def _escape(self) -> None:
        if self.pad.anchor:
            self.pad.anchor = None
        else:
            self.back()

    def _playable(self) -> bool:
        if problem := play_problem(self.draft.figure):
            self._remark = f"Draw some more first: {problem}."
        return not problem

    def _play(self) -> None:
        if self._playable():
            self.session.choose(self.puzzle)
            self.enter_round(self.session.start(PLAY))

    def _watch(self) -> None:
        if self._playable():
            watch(self, Solution(self.puzzle))

    def _save(self) -> None:
        context, library = self.context, self.context.store.library

        def save(name: str) -> None:
            replacing = self._saved_id if name == self._name else ""
            self._saved_id = self.session.save_figure(name, self.draft.figure, replacing)
            self._name = name
            context.notices.tell("Saved. Find it behind the figure on the menu, under Yours.")

        if not self._playable():
            return
        taken = library.names()
        name = next(free for n in count(1) if (free := f"My figure {n}") not in taken)
        text = f"Type a name of up to {MAX_NAME} characters."
        if self._saved_id:
            name, text = self._name, "Keep the name to update it, or type another to save a copy."
        self.show(Prompt(context, Question("Save this figure", text, "Save", MAX_NAME), name, save))

    def _finish_stroke(self) -> None:
        erasing = self._erasing or self._second_button
        stroke = self.pad.stroke(erasing)
        self.pad.anchor, self._second_button = None, False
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
                pad.anchor, pad.pointer, self._remark = pad.cursor, None, ""
        elif action is Action.CANCEL:
            self._escape()
        elif self.context.using_pad and action in BROWSING:
            self._travel(BROWSING[action])
        elif self.context.using_pad and action is Action.HINT:
            self._swap_tool()

    def on_pointer(self, event: Pointer) -> None:
        pad = self.pad
        if event.touch is Touch.LEAVE:
            return
        pad.point_at(event.at)
        if event.touch in (Touch.DOWN, Touch.SECOND_DOWN) and pad.rect.collidepoint(event.at):
            pad.anchor, self._remark = pad.cursor, ""
            self._second_button = event.touch is Touch.SECOND_DOWN
        elif event.touch in (Touch.UP, Touch.SECOND_UP) and pad.anchor:
            self._finish_stroke()

    def _instruction(self) -> str:
        pad, key = self.pad, self.context.key(Action.SELECT)
        if pad.pointer is None and pad.anchor:
            return f"Move to the other end, and press {key} again."
        if self.context.using_pad or pad.pointer is None:
            return f"Press {key} where the {'erasing' if self._erasing else 'line or box'} starts."
        if self._erasing:
            return "Click a piece to erase it, or drag across several."
        return "Drag straight for a line, or diagonally for a box. Right-click erases."

    def draw(self) -> None:
        canvas, theme, frame = self.canvas, self.canvas.theme, self.frame
        tool = "Erasing" if self._erasing else "Drawing"
        draw_heading(
            canvas, frame.header, "Draw your own", f"{tool} · your draft is kept as you go"
        )
        regions = counted(len(self.draft.figure.regions), "region")
        draw_side(
            canvas,
            frame,
            "Rectangles",
            f"{self.total:,}",
            f"in {regions}, with {counted(self.squares, 'square')}",
        )
        self.pad.draw(self._erasing or self._second_button)
        ink = theme.warning if self._remark else theme.text
        canvas.text(self._remark or self._instruction(), frame.caption, 20, ink, align="centre")

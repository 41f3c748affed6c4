"""A whole figure at the player's own pace, with the pencil, "How many?" and "Why?"."""

from functools import partial

from pygame import FRect

from game.board.selector import filled_box
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_right, cut_top
from game.kit.io.actions import Action, Pointer, Press, Scroll, Touch
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.number_entry import digit_of
from game.play.kinds.whole import FigureHunt
from game.play.moves import Outcome
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.scenes.round import first_round
from game.scenes.round.answering import ask_how_many, ask_to_give_up
from game.scenes.round.marks import Highlight, corner_in_view
from game.scenes.round.pencil import SUM_HEIGHT, Pencil, draw_sum
from game.scenes.round.presenters.figure import FigurePresenter
from game.scenes.round.presenters.problem import Caption
from game.scenes.round.stage import Stage
from game.shell.questions import watch
from game.shell.routes import Solution, Why

WHY_WIDTH = 104
ANSWER_HEIGHT = 76


class UntimedPresenter(FigurePresenter):
    def __init__(self, stage: Stage, part: FigureHunt) -> None:
        super().__init__(stage, part)
        self.pencil = Pencil(stage, part)
        self._last_added: set[Region] = set()
        self._example: Box | None = None
        self._example_seconds = 0.0

    @property
    def heading(self) -> tuple[str, str]:
        puzzle, mode = self.part.puzzle, self.round.mode
        if mode.deal:
            return puzzle.label, f"{mode.label} · {self.round.subject}"
        if puzzle.lesson and puzzle.goal.squares is None:
            return puzzle.label, puzzle.lesson
        return puzzle.label, f"How many {puzzle.goal.noun}s are there?"

    @property
    def names_rectangles(self) -> bool:
        return self.lettered

    @property
    def notice_area(self) -> FRect:
        return super().notice_area.inflate(-2 * self._room_for_why, 0)

    @property
    def takes_digits(self) -> bool:
        return bool(self.pencil.corner or self.selector.corner)

    def _side_areas(self) -> tuple[FRect, FRect, FRect]:
        """For the gallery, the sum and the answer's button."""
        room = self.frame.side_body.union(self.frame.side_foot)
        answer = cut_bottom(room, ANSWER_HEIGHT, 10)
        shows_sum = self.part.marks or self.pencil.corner
        total = cut_bottom(room, SUM_HEIGHT, 6) if shows_sum else FRect()
        return room, total, answer

    @property
    def gallery_room(self) -> FRect:
        room, _, _ = self._side_areas()
        return room

    def refresh(self) -> None:
        super().refresh()
        self._example = None if self.context.settings.taught else first_round.example(self.part)

    def show_outcome(self, outcome: Outcome, pick: set[Region]) -> None:
        super().show_outcome(outcome, pick)
        self._last_added, self._example_seconds = pick, 0

    def buttons(self) -> list[Button]:
        context, frame = self.context, self.frame
        left = [*self.picking_buttons(), Button("Pencil", self._switch_pencil, Action.RUN)]
        buttons = split_toolbar(
            context, frame.toolbar, left, [self.hint_button(), self.pause_button()]
        )
        buttons.append(self._answer_button())
        if self._can_explain:
            place = FRect(frame.board.right - WHY_WIDTH, frame.board.bottom + 4, WHY_WIDTH, 28)
            buttons.append(Button("Why?", self._why, Action.WHY, rect=place))
        return buttons

    def _answer_button(self) -> Button:
        _, _, place = self._side_areas()
        if not self.part.left:
            label, remark = "All found", "You missed none"
            press = partial(ask_how_many, self.stage, self.part)
        elif self.stage.sitting.takes_an_answer or self.part.answered:
            label, remark = "How many?", "Give your answer"
            press = partial(ask_how_many, self.stage, self.part)
        else:
            label, remark = "See the misses", "Or find them all"
            press = partial(ask_to_give_up, self.stage)
        paint = partial(self._draw_answer_button, label, remark)
        return Button(label, press, Action.DONE, paint=paint, rect=place)

    def _draw_answer_button(self, label: str, remark: str, rect: FRect) -> None:
        canvas, inside = self.context.canvas, around(rect.center, rect.w - 32, 56)
        canvas.border(rect, canvas.theme.accent, width=2)
        key = self.context.key(Action.DONE)
        canvas.text(key, cut_right(inside, 20), 14, canvas.theme.quiet, align="right")
        canvas.text(label, cut_top(inside, 34), 26, weight=Weight.BLACK)
        canvas.text(remark, inside, 16, canvas.theme.quiet, Weight.REGULAR)

    def pause_choices(self) -> list[Button]:
        return [
            Button("See the misses", partial(ask_to_give_up, self.stage)),
            Button("Watch the solution", self._watch, Action.SOLUTION),
        ]

    def _switch_pencil(self) -> None:
        if self.pencil.corner:
            self.pencil.put_down()
        else:
            self.pencil.take_up(self.part.miscounted or self._pointed_corner)
        self._follow_pencil()

    @property
    def _pointed_corner(self) -> Node | None:
        corner = corner_in_view(self.selector)
        return corner if corner in self.part.starting_corners else None

    def _follow_pencil(self) -> None:
        if corner := self.pencil.corner:
            self.selector.select(set())
            self.selector.cursor = self.selector.corner = None
            self.selector.bring_into_view(around(self.board.position(corner), 100, 100))
        self.say(None)
        self.refresh()

    def on_press(self, press: Press) -> bool:
        if self.round.over or self.stage.scene.focus.index is not None:
            return False
        if not self.pencil.corner and digit_of(press) and self.selector.corner:
            self.pencil.take_up(self._pointed_corner)  # a number typed while pointing at a corner
        if self.pencil.corner and self.pencil.on_press(press):
            self._follow_pencil()
            return True
        return super().on_press(press)

    def on_action(self, action: Action) -> bool:
        if action is Action.SOLUTION:
            self._watch()
        elif action is Action.TOTAL and not self.total_shown:
            self.pencil.put_down()
            self.show_total(Action.TOTAL)
        else:
            return super().on_action(action)
        return True

    def hint(self) -> None:
        self.pencil.put_down()  # or its caption would hide the hint's
        super().hint()

    def on_pointer(self, event: Pointer) -> None:
        selector = self.selector
        clicked = event.touch is Touch.UP and selector.button_held and selector.band is None
        corner = self.pencil.corner_under(self.board, event.at) if clicked else None
        if corner and not self.round.over:
            selector.cancel_drag()
            self.pencil.take_up(corner)
            self._follow_pencil()
            return
        if event.touch is Touch.DOWN and self.pencil.corner:
            self.pencil.put_down()
            self.refresh()
        super().on_pointer(event)

    def on_scroll(self, event: Scroll) -> None:
        if self.pencil.corner and not self.board.can_zoom:
            self.pencil.step(-event.notches)
        else:
            super().on_scroll(event)

    def _watch(self) -> None:
        watch(self.stage.scene, Solution(self.part.puzzle, frozenset(self.part.found)))

    @property
    def _can_explain(self) -> bool:
        """The last Add, or a find in the gallery."""
        return bool(self.gallery.shown or (self.feedback and self.feedback.outcome))

    @property
    def _room_for_why(self) -> float:
        return WHY_WIDTH + 6 if self._can_explain else 0

    def _why(self) -> None:
        puzzle, shown = self.part.puzzle, self.gallery.shown
        if shown and shown.box:
            self.stage.scene.push(Why.of(puzzle, shown.box))
        else:
            self.stage.scene.push(Why(puzzle, self._last_added))

    @property
    def _example_in_view(self) -> Box | None:
        """It waits until the mouse has nothing else to do."""
        context, selector = self.context, self.selector
        busy = (
            selector.band is not None or selector.selected or self.part.hinted or self.pencil.corner
        )
        return self._example if context.using_mouse and context.focused and not busy else None

    def animate(self, seconds: float) -> bool:
        self._example_seconds += seconds
        example_moves = self.stage.motion and self._example_in_view is not None
        return super().animate(seconds) or example_moves

    def captions(self) -> list[Caption]:
        lines, selected = super().captions(), self.selector.selected
        if self.pencil.corner:
            return self._pencil_captions(self.pencil.corner)
        if self.part.answered:
            return [
                Caption(f"Yes, there are {self.part.total:,}!", self.context.canvas.theme.accent)
            ]
        if self.context.settings.taught or self.round.over:
            return lines
        fills_a_box = filled_box(selected) is not None
        lesson = first_round.next_step(self.context, self.part, bool(selected), fills_a_box)
        return [*lines, Caption(lesson, self.context.canvas.theme.accent)]

    def _pencil_captions(self, corner: Node) -> list[Caption]:
        context, theme = self.context, self.context.canvas.theme
        name = corner.label if self.lettered else "the ring"
        if context.using_pad:
            how = "Up and down count, LB and RB count in tens, A goes on, and B stops."
        else:
            how = (
                f"Type it. {context.key(Action.ADD)} goes on, and {context.key(Action.BACK)} stops."
            )
        question = f"How many have their top-left corner at {name}?"
        return [Caption(question, theme.text), Caption(how, theme.quiet)]

    def draw_board_and_side(self) -> None:
        super().draw_board_and_side()
        _, total, _ = self._side_areas()
        if total:
            draw_sum(self.context.canvas, total, self.part.counts)
        if example := self._example_in_view:
            seconds = self._example_seconds if self.stage.motion else first_round.DRAG_SECONDS
            first_round.draw_example(self.board, example, seconds)

    def annotate(self, highlight: Highlight | None) -> None:
        super().annotate(highlight)
        self.pencil.draw_marks(self.board)

    def draw_captions(self, captions: list[Caption], margin: float = 0) -> None:
        super().draw_captions(captions, self._room_for_why)

"""A whole figure at the player's own pace, with the pencil, "How many?" and "Why?"."""

from functools import partial

from pygame import FRect

from game.board.pencil import SUM_HEIGHT, Pencil, draw_sum, rubs_out
from game.kit.draw import layout
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_right, cut_top
from game.kit.io.actions import Action, Input, Pointer, Press, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.digits import digit_of
from game.kit.widgets.panels import draw_heading, draw_side
from game.play.ending import Ending
from game.play.figure.ending import is_earned
from game.play.figure.game import FigureRound
from game.play.figure.miscount import Judgement, judgements
from game.play.moves import Move, MoveKind
from game.puzzle.figure import Node
from game.scenes.figure import tries
from game.scenes.figure.answering import ask_how_many, ask_to_give_up
from game.scenes.figure.first_round import FirstRound
from game.scenes.figure.results import results_of
from game.session.sitting import Sitting
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.round import captions
from game.shell.round.captions import Caption
from game.shell.round.effects import FINISH_SECONDS, play_cleared
from game.shell.round.feedback import Feedback
from game.shell.round.figure_board import FigureBoard
from game.shell.round.scene import RoundScene
from game.shell.routes import Results, Solution, Why

WHY_WIDTH = 104
ANSWER_HEIGHT = 76
TRIES_BESIDE_FINDS = 3
ABOUT_A_CORNER = {
    Judgement.RIGHT: "Your count here is right.",
    Judgement.TOO_LOW: "Your count here is too low. Look for more.",
    Judgement.TOO_HIGH: "Your count here is too high. Check that each has four whole sides.",
}


class FigureScene(RoundScene[FigureRound]):
    def __init__(self, context: Context, sitting: Sitting[FigureRound]) -> None:
        super().__init__(context, sitting)
        self.hunt = self.round.hunt
        self.frame = layout.frame(self.canvas.rect)
        self.figure = FigureBoard(self, self.frame)
        self.pencil = Pencil(self.hunt, self._write_mark)
        self._first_round = FirstRound(context, self.hunt, self.figure.selector)

    @property
    def title(self) -> str:
        return self.figure.title

    @property
    def notice_area(self) -> FRect:
        return self.frame.caption.inflate(-2 * self._room_for_why, -6)

    @property
    def takes_digits(self) -> bool:
        if self.dialog:
            return super().takes_digits
        return bool(self.pencil.corner or self.figure.selector.corner)

    def layout(self) -> None:
        self.effects.clear()
        self.frame = layout.frame(self.canvas.rect)
        self._lay_out_side()

    def _lay_out_side(self) -> None:
        room = self.frame.side_body.union(self.frame.side_foot)
        self._answer_area = cut_bottom(room, ANSWER_HEIGHT, 10)
        shows_sum = self.hunt.marks or self.pencil.corner
        self._sum_area = cut_bottom(room, SUM_HEIGHT, 6) if shows_sum else None
        self._tries_area = room.copy()
        if self.round.miscounts and not self._shows_only_tries:
            shown = min(len(self.round.miscounts), TRIES_BESIDE_FINDS)
            self._tries_area = cut_bottom(room, tries.height_for(shown, room.w), 6)
        self.figure.lay_out(self.frame, room)

    @property
    def _shows_only_tries(self) -> bool:
        """One who counts has no use for an empty gallery."""
        return bool(self.round.miscounts) and not (self.hunt.found or self.round.total_known)

    def cancel_gesture(self) -> bool:
        return self.figure.cancel_gesture()

    def play_ending(self) -> float:
        self._first_round.end()
        if self.hunt.answered and not is_earned(self.round):
            self.context.sound(Cue.NEW)
        else:
            play_cleared(self.context, self.effects, self.frame.board)
        return FINISH_SECONDS

    def results(self, ending: Ending[FigureRound]) -> Results:
        return results_of(self.session, ending)

    # Buttons.

    def own_buttons(self) -> list[Button]:
        frame = self.frame
        add, clear = self.figure.hunting.buttons()
        if corner := self._mark_to_rub_out:
            clear = Button("Clear", partial(self._rub_out, corner), Action.CLEAR)
        left = [add, clear, Button("Pencil", self._switch_pencil, Action.RUN)]
        right = [Button("Hint", self._hint, Action.HINT), self.pause_button("Menu")]
        buttons = [*split_toolbar(self.context, frame.toolbar, left, right), self._answer_button()]
        if self._can_explain:
            place = FRect(frame.board.right - WHY_WIDTH, frame.board.bottom + 4, WHY_WIDTH, 28)
            buttons.append(Button("Why?", self._why, Action.WHY, rect=place))
        return buttons

    def _answer_button(self) -> Button:
        label, remark, ask = "How many?", "Give your answer", self._ask_how_many
        if not self.hunt.left:
            label, remark = "All found", "You missed none"
        elif self.round.total_known:
            label, remark, ask = "See the misses", "Or find them all", partial(ask_to_give_up, self)
        elif left := self.round.tries_left:
            remark = "Last try" if left == 1 else f"{left} tries left"
        paint = partial(self._draw_answer_button, label, remark)
        return Button(label, ask, Action.DONE, paint=paint, rect=self._answer_area)

    def _ask_how_many(self) -> None:
        self.pencil.put_down()  # the reply needs the caption
        self.figure.say(None)
        ask_how_many(self)

    def pause_choices(self) -> list[Button]:
        return [
            *super().pause_choices(),
            Button("See the misses", partial(ask_to_give_up, self)),
            Button("Watch the solution", self._watch, Action.SOLUTION),
        ]

    def _hint(self) -> None:
        self.pencil.put_down()  # or its caption would hide the hint's
        self.figure.hint()

    def _watch(self) -> None:
        watch(self, Solution(self.puzzle, frozenset(self.hunt.found)))

    @property
    def _can_explain(self) -> bool:
        """The last Add, or a find in the gallery."""
        feedback = self.figure.hunting.feedback
        return bool(self.figure.gallery.shown or (feedback and feedback.outcome))

    @property
    def _room_for_why(self) -> float:
        return WHY_WIDTH + 6 if self._can_explain else 0

    def _why(self) -> None:
        shown = self.figure.gallery.shown
        if shown and shown.box:
            self.push(Why.of(self.puzzle, shown.box))
        else:
            self.push(Why(self.puzzle, self.figure.hunting.last_added))

    # The pencil.

    def _write_mark(self, move: Move) -> None:
        self.play(move)
        self.context.sound(Cue.PICK)

    @property
    def _mark_to_rub_out(self) -> Node | None:
        """Where the pencil is. Or, with no pick to clear, the mark pointed at or the newest."""
        if self.pencil.corner or self.figure.selector.selected:
            return self.pencil.corner
        if self._pointed_corner in self.hunt.marks:
            return self._pointed_corner
        return next(reversed(self.hunt.marks), None)

    def _rub_out(self, corner: Node) -> None:
        self.pencil.rub_out(corner)
        undo = self.context.key(Action.UNDO)
        text = f"A mark is rubbed out. {undo} brings it back." if undo else "A mark is rubbed out."
        self.figure.say(Feedback(text, fine=True))

    def _switch_pencil(self) -> None:
        if self.pencil.corner:
            self.pencil.put_down()
        else:
            self.pencil.take_up(self._pointed_corner)
        self._follow_pencil()

    @property
    def _pointed_corner(self) -> Node | None:
        corner = self.figure.selector.corner_in_view
        return corner if corner in self.hunt.starting_corners else None

    def _follow_pencil(self) -> None:
        selector = self.figure.selector
        if corner := self.pencil.corner:
            self.focus.index = None
            selector.select(set())
            selector.cursor = selector.corner = None
            selector.bring_into_view(around(selector.board.position(corner), 100, 100))
        self.figure.say(None)

    def _pencil_takes(self, press: Press) -> bool:
        """In hand, it comes before the buttons, since it has its own use for Enter and Esc."""
        if self.dialog or self.round.over or self.focus.index is not None:
            return False
        if not self.pencil.corner and digit_of(press) and self.figure.selector.corner:
            self.pencil.take_up(self._pointed_corner)  # a number typed while pointing at a corner
        return self.pencil.on_press(press)

    # Input.

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and self._pencil_takes(event):
            self._follow_pencil()
        else:
            super().handle(event)
        self._lay_out_side()

    def on_press(self, press: Press) -> None:
        if press.action is Action.SOLUTION:
            self._watch()
        elif press.action is Action.TOTAL and not self.round.total_shown:
            self.pencil.put_down()
            self.figure.show_total(Action.TOTAL)
        elif rubs_out(press) and (corner := self._mark_to_rub_out):
            self._rub_out(corner)
        elif not self.figure.on_press(press):
            super().on_press(press)

    def on_pointer(self, event: Pointer) -> None:
        selector = self.figure.selector
        clicked = event.touch is Touch.UP and selector.button_held and selector.band is None
        if clicked and (corner := self.pencil.corner_under(selector.board, event.at)):
            selector.cancel_drag()
            self.pencil.take_up(corner)
            self._follow_pencil()
            return
        if event.touch is Touch.DOWN:
            self.pencil.put_down()
        self.figure.on_pointer(event)

    def on_scroll(self, event: Scroll) -> None:
        if self.pencil.corner and not self.figure.board.can_zoom:
            self.pencil.step(-event.notches)
        else:
            self.figure.on_scroll(event)

    # Drawing.

    def animate(self, seconds: float) -> bool:
        changes = [
            super().animate(seconds),
            self.figure.hunting.animate(seconds),
            not self.pencil.corner and self._first_round.animate(seconds),
        ]
        return any(changes)

    def _captions(self) -> list[Caption]:
        if self.pencil.corner:
            return self._pencil_captions(self.pencil.corner)
        if self.hunt.answered:
            return [Caption(f"Yes, there are {self.hunt.total:,}!", self.canvas.theme.accent)]
        if self._has_just_miscounted:
            wrong, theme = self.round.miscounts[-1], self.canvas.theme
            reply = f"{wrong.verdict} {wrong.slip}".strip()
            return [Caption(reply, theme.warning), Caption(wrong.about_corners, theme.text)]
        return self.figure.captions() + self._first_round.captions()

    @property
    def _has_just_miscounted(self) -> bool:
        """Until the player does something else."""
        moves, figure = self.round.moves, self.figure
        if figure.hunting.feedback or figure.selector.pick or figure.gallery.shown:
            return False
        return bool(moves) and moves[-1].kind is MoveKind.GUESS

    def _pencil_captions(self, corner: Node) -> list[Caption]:
        context, theme = self.context, self.canvas.theme
        name = corner.label if self.figure.lettered else "the ring"
        how = f"Type it. {context.key(Action.ADD)} goes on, and {context.key(Action.BACK)} stops."
        if context.using_pad:
            how = "Up and down count, LB and RB count in tens, A goes on, and B stops."
        question = f"How many have their top-left corner at {name}?"
        if judgement := judgements(self.hunt).get(corner):
            return [Caption(question, theme.text), Caption(ABOUT_A_CORNER[judgement], theme.path)]
        return [Caption(question, theme.text), Caption(how, theme.quiet)]

    def draw(self) -> None:
        canvas, board = self.canvas, self.figure.board
        subtitle = captions.HELPED if self.round.helped else self.round.subtitle
        draw_heading(canvas, self.frame.header, self.puzzle.label, subtitle)
        if self._shows_only_tries:
            draw_side(canvas, self.frame, "Your tries", f"{self.round.answers:,}")
            self.figure.draw_board()
        else:
            self.figure.draw(self.frame)
        tries.draw_tries(canvas, self._tries_area, self.round.miscounts)
        with canvas.clipped(board.rect):
            self.pencil.draw_marks(board)
            if not self.pencil.corner:
                self._first_round.draw_example()
        if self._sum_area:
            draw_sum(canvas, self._sum_area, self.hunt.counts)
        captions.draw(canvas, self.frame.caption, self._captions(), self._room_for_why)

    def _draw_answer_button(self, label: str, remark: str, rect: FRect) -> None:
        canvas, inside = self.canvas, around(rect.center, rect.w - 32, 56)
        canvas.border(rect, canvas.theme.accent, width=2)
        key = self.context.key(Action.DONE)
        canvas.text(key, cut_right(inside, 20), 14, canvas.theme.quiet, align="right")
        canvas.text(label, cut_top(inside, 34), 26, weight=Weight.BLACK)
        canvas.text(remark, inside, 16, canvas.theme.quiet, Weight.REGULAR)

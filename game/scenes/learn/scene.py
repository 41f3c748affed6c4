"""A lesson: the figure, the count so far, and one sentence at a time."""

from functools import partial

from pygame import FRect

from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import (
    BUTTON_HEIGHT,
    HEADER_HEIGHT,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    is_tall,
    page,
)
from game.kit.io.actions import BROWSING, DIRECTIONS, Action, Input, Pointer, Press
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.digits import DIGITS, Digits, digit_button
from game.kit.widgets.panels import draw_heading
from game.play.lessons.attempt import Attempt, Reply, Tone
from game.play.lessons.course import LESSONS
from game.play.lessons.steps import Ask, AskFresh, AskRow, AskStart, Find, Finish, Tell
from game.play.puzzle import Puzzle
from game.puzzle.geometry import Box
from game.scenes.learn.desk import Desk
from game.scenes.learn.figure import FigureView
from game.scenes.learn.hands import Hands
from game.scenes.learn.progress import draw_progress
from game.scenes.learn.table import Table
from game.shell.context import Context
from game.shell.questions import open_lesson
from game.shell.routes import Learn, Topic
from game.shell.scene import Scene

PRAISE_SECONDS = 1.6  # for which a rectangle just made, and the praise for it, stay on the board
PARADE_SECONDS = 1.2  # for each rectangle of a row that was miscounted
SENTENCE_HEIGHT, NOTE_HEIGHT = 50, 34
MAIN_WIDTH, SMALL_WIDTH, ERASE_WIDTH = 150, 118, 76  # of buttons
MOST_DIGITS = 4
DOT_PITCH = 26
AGAIN_WIDTH, AGAIN_HEIGHT = 140, 38
KEYPAD_PLACES = range(1, len(DIGITS) + 2)  # among the buttons: after Answer, the digits and Erase
FOCUS_ACTIONS = (*DIRECTIONS, Action.SELECT, Action.ADD)
CUES = {Tone.RIGHT: Cue.NEW, Tone.WRONG: Cue.DUPLICATE, Tone.HELPFUL: Cue.HINT}


class LessonScene(Scene):
    has_board = True
    topic = Topic.LESSON

    def __init__(self, context: Context, route: Learn) -> None:
        super().__init__(context)
        self.lesson = route.lesson
        begun = self.session.lessons_begun.get(route.lesson.key)
        self.attempt = begun or Attempt(route.lesson, self.session.seed())
        self.desk = self._desk_for_step()
        self._effects = Effects(lambda: not context.settings.reduced_motion)
        self._entry = Digits(MOST_DIGITS)
        self._pointed: Box | None = None  # a picture in the table
        self._reply_seconds = PRAISE_SECONDS  # what was praised before leaving is not praised again

    @property
    def title(self) -> str:
        return self.lesson.title

    @property
    def puzzle(self) -> Puzzle:
        return self.attempt.split.puzzle

    @property
    def notice_area(self) -> FRect:
        return self._board_area.inflate(-16, -16)

    @property
    def turn(self) -> object:
        return self.attempt.step

    @property
    def takes_digits(self) -> bool:
        return isinstance(self.attempt.step, Ask)

    def layout(self) -> None:
        body = page(self.canvas.rect.inflate(20, 0), 1500, 1400)
        self._header = cut_top(body, HEADER_HEIGHT)
        self._dots = cut_right(self._header, DOT_PITCH * len(LESSONS), 14)
        self._again = FRect(
            cut_right(self._header, AGAIN_WIDTH).topleft, (AGAIN_WIDTH, AGAIN_HEIGHT)
        )
        self._toolbar = cut_bottom(body, BUTTON_HEIGHT, 6)
        self._note = cut_bottom(body, NOTE_HEIGHT)
        self._sentence = cut_bottom(body, SENTENCE_HEIGHT, 6)
        self._body = body
        self._lay_out_step()

    def _lay_out_step(self) -> None:
        body = self._body.copy()
        self.table = None
        if self.attempt.split.rows:  # or else nothing is being counted, and the figure stands alone
            if is_tall(self.canvas.rect):
                self._side = cut_bottom(body, 0.48 * body.h, 14)
            else:
                self._side = cut_right(body, 0.37 * body.w, 14)
            self.table = None if self.desk else Table(self.canvas, self._side, self.attempt)
        self._board_area = body
        self.view = FigureView(self.canvas, body, self.attempt)
        self._hands = Hands(self.context, self.attempt, self.view)

    def _desk_for_step(self) -> Desk | None:
        return Desk(self.context, self.attempt) if isinstance(self.attempt.step, AskFresh) else None

    @property
    def _is_pencilling(self) -> bool:
        return self.desk is not None and self.desk.pencil.corner is not None

    def enter(self) -> None:
        self._place_focus()

    def suspend(self) -> None:
        self.view.selector.cancel_drag()

    def _place_focus(self) -> None:
        """A pad has no digits, so it starts on the first of those on screen."""
        step, context = self.attempt.step, self.context
        self.focus.index = None
        if isinstance(step, Ask) and context.using_pad and not self._is_pencilling:
            self.focus.index = KEYPAD_PLACES[0]
        elif isinstance(step, AskStart) and not context.using_mouse:
            self.focus.index = 0

    # Buttons.

    def buttons(self) -> list[Button]:
        buttons = self._toolbar_buttons()
        if self.desk:
            buttons += self.desk.buttons(self._side)
        if self.attempt.has_begun:
            buttons.append(Button("Start again", self._start_again, rect=self._again))
        return buttons

    def _toolbar_buttons(self) -> list[Button]:
        context, attempt, step = self.context, self.attempt, self.attempt.step
        rest = self._toolbar.copy()
        right = [self.back_button()]
        if not isinstance(step, Tell | Finish):
            right.insert(0, Button("Hint", attempt.hint, Action.HINT))
        right = toolbar(context, cut_right(rest, SMALL_WIDTH * len(right), 12), right)
        if isinstance(step, Ask):
            answer = Button("Answer", self._answer, Action.ADD, primary=True)
            if self._is_pencilling:
                go_on = partial(self._enter, Press(Action.ADD))
                answer = Button("Next corner", go_on, Action.ADD, primary=True, stacked=True)
            answer.at(cut_left(rest, MAIN_WIDTH, 12))
            return [answer, *self._keypad(rest), *right]
        left = self._step_buttons()
        if not left:
            return right
        width = (1.5 if attempt.finished else 1) * MAIN_WIDTH * len(left)
        return [*toolbar(context, cut_left(rest, width), left), *right]

    def _keypad(self, room: FRect) -> list[Button]:
        """One row, which leaves the figure in view."""
        erase = Button("Erase", partial(self._enter, Press(Action.DELETE)), stacked=True)
        erase.at(cut_right(room, ERASE_WIDTH, 4))
        digits = [
            digit_button(self.canvas, digit, self._type, cell)
            for digit, cell in zip(DIGITS, columns(room, [1] * len(DIGITS), 4), strict=True)
        ]
        return [*digits, erase]

    def _type(self, digit: str) -> None:
        self._enter(Press(None, digit))

    def _enter(self, press: Press) -> bool:
        """Into the pencil's mark if it is in hand, and otherwise into the answer."""
        return bool(self.desk and self.desk.on_press(press)) or self._entry.on_press(press)

    def _step_buttons(self) -> list[Button]:
        step = self.attempt.step
        if isinstance(step, Tell):
            return [Button("Next", self.attempt.go_on, Action.ADD, primary=True)]
        if isinstance(step, Find):
            return [
                Button("Add", self._hands.picker.add, Action.ADD, primary=True),
                Button("Clear", self._hands.picker.clear, Action.CLEAR),
            ]
        if isinstance(step, AskStart):
            return [
                Button("Yes", partial(self.attempt.answer_start, True)),
                Button("No", partial(self.attempt.answer_start, False)),
            ]
        if not isinstance(step, Finish):
            return []
        onward = "Finish" if self.lesson is LESSONS[-1] else "Next lesson"
        if step.helped:
            return [
                Button("Another figure", self.attempt.another_figure, Action.ADD, primary=True),
                Button(onward, self._next_lesson),
            ]
        return [
            Button(onward, self._next_lesson, Action.ADD, primary=True),
            Button("Another figure", self.attempt.another_figure, Action.RETRY),
        ]

    def _next_lesson(self) -> None:
        if self.lesson is LESSONS[-1]:
            self.back()
        else:
            open_lesson(self, LESSONS[LESSONS.index(self.lesson) + 1], replacing=True)

    def _start_again(self) -> None:
        self.attempt = Attempt(self.lesson, self.session.seed())

    def _answer(self) -> None:
        self.attempt.answer(self._entry.number)
        self._entry.text = ""

    # Input.

    def handle(self, event: Input) -> None:
        step, reply = self.attempt.step, self.attempt.reply
        was_pencilling = self._is_pencilling
        if self.dialog or not (isinstance(event, Press) and self._takes(event)):
            super().handle(event)
        if self.attempt.step is not step:
            self._begin_step()
        elif self._is_pencilling != was_pencilling:
            self._place_focus()
        if self.attempt.reply is not reply:
            self._react(self.attempt.reply)

    def _takes(self, press: Press) -> bool:
        """The presses that come before the buttons' own. Returns whether this was one."""
        if isinstance(self.attempt.step, Ask):
            return self._takes_for_number(press)
        return self.focus.index is None and self._hands.on_press(press)

    def _takes_for_number(self, press: Press) -> bool:
        if press.action is Action.CANCEL and self._entry.text and not self._is_pencilling:
            press = press._replace(action=Action.DELETE)
        is_for_a_button = self.focus.index is not None and press.action in FOCUS_ACTIONS
        if not is_for_a_button and self._enter(press):
            return True
        is_on_keypad = self.focus.index in KEYPAD_PLACES
        if press.action is Action.ADD and is_on_keypad:  # it answers, and does not press the digit
            self.buttons()[0].press()
        elif press.action in DIRECTIONS and self.focus.index is None:
            self.focus.index = KEYPAD_PLACES[0]
        else:
            return False
        return True

    def on_action(self, action: Action) -> None:
        if action is Action.SELECT and isinstance(self.attempt.step, Tell | Finish):
            self._step_buttons()[0].press()
        elif action in DIRECTIONS and isinstance(self.attempt.step, AskStart | Finish):
            self.focus.index = 0
        elif action in BROWSING:
            self._browse(BROWSING[action])
        else:
            super().on_action(action)

    def _browse(self, direction: int) -> None:
        """Through the table's pictures, as pointing at them does."""
        every = (box for boxes in self.attempt.pictures.values() for box in boxes)
        stops: list[Box | None] = [None, *dict.fromkeys(every)]
        here = stops.index(self._pointed) if self._pointed in stops else 0
        self._pointed = stops[(here + direction) % len(stops)]

    def on_pointer(self, event: Pointer) -> None:
        self._pointed = self.table.picture_at(event.at) if self.table else None
        if self.desk:
            self.desk.on_pointer(self.view.board, event)
        self._hands.on_pointer(event)

    def _begin_step(self) -> None:
        attempt, step = self.attempt, self.attempt.step
        self._entry.text = ""
        self._pointed = None
        self._effects.clear()
        self.desk = self._desk_for_step()
        self._lay_out_step()
        self._place_focus()
        self.session.keep_place(attempt)
        if isinstance(step, Finish) and step.helped:
            self.session.mark_helped(self.lesson.key)
        elif isinstance(step, Finish):
            self.session.mark_done(self.lesson.key)
            self._effects.confetti(self.canvas, self._board_area)

    def _react(self, reply: Reply | None) -> None:
        self._reply_seconds = 0
        self._pointed = None
        if reply:
            self.context.sound(Cue.CLEARED if self.attempt.is_passed else CUES[reply.tone])

    # Time and drawing.

    def animate(self, seconds: float) -> bool:
        before = self.shown(), self._fresh_reply
        self._reply_seconds += seconds
        return self._effects.update(seconds) or (self.shown(), self._fresh_reply) != before

    @property
    def _fresh_reply(self) -> Reply | None:
        """Not beside a shape that is no rectangle, which praise would seem to be about."""
        is_fresh = self._reply_seconds < PRAISE_SECONDS and not self.attempt.step.flaw
        return self.attempt.reply if is_fresh else None

    def _paraded(self) -> int | None:
        """A row that had to be shown takes the board one rectangle at a time. Which one is on?"""
        step = self.attempt.step
        if not isinstance(step, AskRow) or not self.attempt.pictures[step.row]:
            return None
        if self.context.settings.reduced_motion:
            return None
        return int(self._reply_seconds / PARADE_SECONDS) % step.row.count

    def shown(self) -> tuple[Box | None, str]:
        """The rectangle to pick out on the board, and its tag."""
        attempt, paraded = self.attempt, self._paraded()
        if self._pointed:
            return self._pointed, ""
        if paraded is not None and attempt.row:
            return attempt.row.boxes[paraded], str(paraded + 1)
        made = self._fresh_reply.box if self._fresh_reply else None
        return attempt.paired or made, ""

    def draw(self) -> None:
        canvas = self.canvas
        shown, tag = self.shown()
        self._draw_header()
        with canvas.clipped(self._board_area):
            self.view.draw(shown, tag)
            if self.desk:
                self.desk.pencil.draw_marks(self.view.board)
        if self.table:
            self.table.draw(self._entry.text, shown)
        if self.desk:
            self.desk.draw(self._side, self._entry.text)
        sentence = self.desk.sentence() if self.desk else self.attempt.step.sentence
        canvas.paragraph(sentence, self._sentence, 24, weight=Weight.MEDIUM, align="centre")
        self._draw_note()

    def draw_over(self) -> None:
        with self.canvas.clipped(self._board_area):
            self._effects.draw(self.canvas)
        self._draw_praise()

    def _draw_praise(self) -> None:
        """Briefly, and on the board: under the next question it would seem to answer that."""
        canvas, reply = self.canvas, self._fresh_reply
        if reply and reply.tone is Tone.RIGHT:
            text = f"✓ {reply.text}"
            plate = around((0, 0), canvas.measure(text, 19) + 32, 27)
            plate.midbottom = self._board_area.move(0, -2).midbottom
            canvas.panel(plate, canvas.theme.accent, 15)
            canvas.text(text, plate, 19, canvas.theme.background, align="centre")

    def _draw_note(self) -> None:
        """What was wrong or what may help, or else how to do the step."""
        theme, reply = self.canvas.theme, self.attempt.reply
        about_pencil = self.desk.instructions() if self.desk else ""
        text, ink = about_pencil or self._hands.instructions(), theme.quiet
        if reply and reply.tone is not Tone.RIGHT and not self._is_pencilling:
            text, ink = reply.text, theme.warning if reply.tone is Tone.WRONG else theme.path
        self.canvas.text(text, self._note, 19, ink, align="centre")

    def _draw_header(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        dots = self._dots.copy()
        subtitle = f"Learn to count · {LESSONS.index(self.lesson) + 1} of {len(LESSONS)}"
        draw_heading(canvas, self._header, self.lesson.title, subtitle)
        for lesson in LESSONS:
            at = cut_left(dots, DOT_PITCH).centerx, dots.y + 20
            draw_progress(canvas, self.session, lesson, at, 7)
            if lesson is self.lesson:
                canvas.disc(at, 12, theme.text, ring=2)

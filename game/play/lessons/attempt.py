"""One go at a lesson: which step the player is on, and what comes of each thing that they do."""

from collections import deque
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from game.play.figure.hunt import FigureHunt
from game.play.grids import GridWay, box_of
from game.play.lessons import slips
from game.play.lessons.course import Lesson
from game.play.lessons.splits import Row, Split
from game.play.lessons.steps import (
    Ask,
    AskFresh,
    AskRow,
    AskStart,
    Find,
    Finish,
    LessonStep,
    PairBars,
    Tell,
    TryBars,
    ask_row,
    ask_total,
)
from game.play.moves import Move, MoveKind
from game.puzzle import NotARectangle, normalize_rect
from game.puzzle.dice import Dice
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

REMEMBERED_FIGURES = 4  # a test figure is none of so many before it


class Tone(Enum):
    RIGHT = auto()
    WRONG = auto()
    HELPFUL = auto()


class Reply(NamedTuple):
    """The lesson's answer to the last thing done."""

    tone: Tone
    text: str
    box: Box | None = None  # the rectangle that was made
    missing: tuple[Region, ...] = ()  # what a pick lacks to be a rectangle


class Attempt:
    def __init__(self, lesson: Lesson, seed: int) -> None:
        self.lesson = lesson
        self._dice = Dice(seed)
        self._recent_tests: deque[Split] = deque(maxlen=REMEMBERED_FIGURES)
        self._waiting = [*lesson.script(), self._test_question()]
        self.step: LessonStep = self._waiting.pop(0)
        self.has_begun = False  # whether the first step is behind the player
        self.reply: Reply | None = None
        self._begin_split()
        self._begin_step()

    def _test_question(self) -> AskFresh:
        split = self.lesson.fresh(self._dice)
        while self._is_repeat(split):
            split = self.lesson.fresh(self._dice)
        self._recent_tests.append(split)
        noun = split.puzzle.goal.noun
        return AskFresh(split, f"Now it is your turn: how many {noun}s are in this new figure?")

    def _is_repeat(self, split: Split) -> bool:
        """A recent figure, or one for which the last answer would do again."""
        recent = self._recent_tests
        is_seen = any(split.puzzle.figure == old.puzzle.figure for old in recent)
        return is_seen or (bool(recent) and split.total == recent[-1].total)

    def _ending(self) -> Finish:
        has = f"{self.split.total:,} {self.split.puzzle.goal.noun}s"
        if self._was_helped:
            text = f"With some help you got to {has}, so try another figure by yourself."
        else:
            text = f"Well counted: you got all {has} by yourself."
        return Finish(self.split, text, self._was_helped)

    def _begin_split(self) -> None:
        self.pictures: dict[Row, list[Box]] = {row: [] for row in self.split.rows}
        self.counted: set[Row] = set()
        self.made_of_bars: set[Box] = set()
        self.is_totalled = False
        self.hunt = FigureHunt(self.split.puzzle)  # holds a test figure's marks and tries
        self._was_helped = False  # on a test figure: by a hint, or by the reply to a wrong number

    def _begin_step(self) -> None:
        step = self.step
        self._helps = 0
        self.hinted: Box | None = None
        self.across = step.held_across if isinstance(step, TryBars) else None
        self.down = step.held_down if isinstance(step, TryBars) else None
        for row in step.given:
            self._fill(row)

    def _advance(self) -> None:
        old_split = self.split
        self.step = self._waiting.pop(0) if self._waiting else self._ending()
        self.has_begun = True
        if self.split is not old_split:
            self.reply = None
            self._begin_split()
        self._begin_step()

    def _fill(self, row: Row) -> None:
        self.pictures[row] = list(row.boxes)
        self.counted.add(row)

    @property
    def split(self) -> Split:
        return self.step.split

    @property
    def row(self) -> Row | None:
        """The one that the step is about."""
        return self.step.row if isinstance(self.step, Tell | Find | TryBars | AskRow) else None

    @property
    def finished(self) -> bool:
        return isinstance(self.step, Finish)

    @property
    def is_passed(self) -> bool:
        """Whether a test figure has just been counted unaided."""
        return isinstance(self.step, Finish) and not self.step.helped

    def go_on(self) -> None:
        if isinstance(self.step, Tell):
            self.reply = None
            self._advance()

    def another_figure(self) -> None:
        self._waiting = [self._test_question()]
        self._advance()

    def answer_start(self, can_start: bool) -> None:
        step = self.step
        assert isinstance(step, AskStart)
        if can_start == (not step.lack):
            self.reply = Reply(Tone.RIGHT, "Right, it can." if can_start else "Right, it cannot.")
            self._advance()
        else:
            reason = step.lack or f"From {step.point.label}, lines go both right and down."
            self.reply = Reply(Tone.WRONG, f"Look again. {reason}")

    # Making rectangles.

    def add(self, regions: Collection[Region]) -> None:
        step = self.step
        assert isinstance(step, Find)
        if not regions:
            self.reply = Reply(Tone.HELPFUL, "Pick a region first.")
            return
        try:
            box = normalize_rect(self.split.puzzle.figure, regions).box
        except NotARectangle as refusal:
            text = "That is not a rectangle: a piece is missing."
            if refusal.missing:
                text = "That is not a rectangle: it needs the part marked + too."
            self.reply = Reply(Tone.WRONG, text, missing=refusal.missing)
            return
        if box not in step.row.boxes:
            self.reply = Reply(Tone.WRONG, step.row.outsider, box)
        elif box in self.pictures[step.row]:
            self.reply = Reply(Tone.HELPFUL, "You have that one already.", box)
        else:
            self._collect(step.row, box)

    def _collect(self, row: Row, box: Box) -> None:
        found = self.pictures[row]
        found.append(box)
        self.hinted = None
        if len(found) < row.count:
            self.reply = Reply(Tone.RIGHT, f"Yes: {row.count - len(found)} to go.", box)
            return
        text = f"Yes, that is all {row.count}." if row.count > 2 else "Yes, that is right."
        self.reply = Reply(Tone.RIGHT, text, box)
        self.counted.add(row)
        self._advance()

    def choose_bar(self, across: GridWay | None = None, down: GridWay | None = None) -> None:
        step = self.step
        assert isinstance(step, TryBars | PairBars)
        if isinstance(step, TryBars) and step.held_down and down:
            self.reply = Reply(Tone.HELPFUL, "For now, use the bars above the grid.")
            return
        if isinstance(step, TryBars) and step.held_across and across:
            self.reply = Reply(Tone.HELPFUL, "For now, use the bars beside the grid.")
            return
        self.across, self.down = across or self.across, down or self.down
        self.reply = None
        box = self.paired
        if box:
            self.made_of_bars.add(box)
        if isinstance(step, TryBars):
            if box and box not in self.pictures[step.row]:
                self._collect(step.row, box)
        elif box == step.target:
            self.reply = Reply(Tone.RIGHT, "Yes, those two bars make it.", box)
            self._advance()

    @property
    def paired(self) -> Box | None:
        """The rectangle of the two chosen bars."""
        return box_of(self.across, self.down) if self.across and self.down else None

    # Numbers.

    def answer(self, number: int | None) -> None:
        step = self.step
        assert isinstance(step, Ask)
        if number is None:
            self.reply = Reply(Tone.HELPFUL, "Enter a number first.")
        elif number == step.answer:
            self._accept(step)
        elif isinstance(step, AskFresh):
            self._was_helped = True
            self.hunt.apply(Move(MoveKind.GUESS, (number,)))
            self.reply = Reply(Tone.WRONG, slips.about_test_answer(self.split, self.hunt, number))
        else:
            self.reply = Reply(Tone.WRONG, f"{number:,} is not right. {self._give_help(step)}")

    def pencil(self, move: Move) -> None:
        """What was said of the old marks may be untrue of the new."""
        self.hunt.apply(move)
        self.reply = None

    def _accept(self, step: Ask) -> None:
        self.reply = Reply(Tone.RIGHT, f"Yes, it is {step.answer:,}.")
        if isinstance(step, AskRow):
            self._fill(step.row)
        else:
            self.is_totalled = True
            for row in self.split.rows:
                self._fill(row)
        self._advance()

    def _count_together(self) -> None:
        """In place of the test: a question for each row, but for those rightly pencilled."""
        split = self.split
        self._was_helped = True
        for row in split.rows:
            if row.corner and self.hunt.marks.get(row.corner) == row.count:
                self._fill(row)
        questions = [ask_row(split, row) for row in split.rows if row not in self.counted]
        self._waiting = [*questions, ask_total(split)]
        self._advance()

    def _give_help(self, step: Ask) -> str:
        """First a way to work it out, and then the number, so that nobody is ever stuck."""
        self._helps += 1
        if self._helps > 1:
            return f"It is {step.answer:,}: enter that to go on."
        if isinstance(step, AskRow):
            self.pictures[step.row] = list(step.row.boxes)
            return step.row.tip
        return slips.help_with_total(self.split)

    def hint(self) -> None:
        step = self.step
        if isinstance(step, AskFresh):
            self._count_together()
            self.reply = Reply(Tone.HELPFUL, "We will count it together, a little at a time.")
        elif isinstance(step, Ask):
            self.reply = Reply(Tone.HELPFUL, self._give_help(step))
        elif isinstance(step, AskStart):
            self.reply = Reply(Tone.HELPFUL, "It needs a line going right, and a line going down.")
        elif isinstance(step, Find):
            self.hinted = self._next_wanted(step.row)
            self.reply = Reply(Tone.HELPFUL, "Pick all that is inside the dashes, then press Add.")
        elif isinstance(step, TryBars | PairBars):
            self.hinted = step.target if isinstance(step, PairBars) else self._next_wanted(step.row)
            self.reply = Reply(Tone.HELPFUL, "Choose the bars that have a ring round them.")

    def _next_wanted(self, row: Row) -> Box:
        return next(box for box in row.boxes if box not in self.pictures[row])

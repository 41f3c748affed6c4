"""One go at a lesson: which step the player is on, and what comes of each thing that they do."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from game.play.grids import GridWay, box_of
from game.play.lessons import slips
from game.play.lessons.course import Lesson
from game.play.lessons.splits import Row, Split
from game.play.lessons.steps import (
    Ask,
    AskFresh,
    AskRow,
    AskTotal,
    Find,
    Finish,
    LessonStep,
    PairBars,
    Tell,
    TryBars,
    ask_row,
    ask_total,
)
from game.puzzle import NotARectangle, normalize_rect
from game.puzzle.geometry import Box
from game.puzzle.regions import Region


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
        self._fresh_number = seed
        self._waiting = [*lesson.script(), *self._ending()]
        self.step: LessonStep = self._waiting.pop(0)
        self.reply: Reply | None = None
        self._begin_split()
        self._begin_step()

    def _ending(self) -> list[LessonStep]:
        figures = self.lesson.fresh()
        split = figures[self._fresh_number % len(figures)]
        noun = split.puzzle.goal.noun
        return [
            AskFresh(split, self.lesson.last_question),
            Finish(split, f"Well counted: this figure has {split.total:,} {noun}s."),
        ]

    def _begin_split(self) -> None:
        self.pictures: dict[Row, list[Box]] = {row: [] for row in self.split.rows}
        self.counted: set[Row] = set()
        self.miscounts: dict[Row, int] = {}  # the first wrong number given for a row
        self.is_totalled = False
        self._first_answer: int | None = None  # for a fresh figure, if it was wrong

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
        self.step = self._waiting.pop(0)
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

    def go_on(self) -> None:
        if isinstance(self.step, Tell):
            self.reply = None
            self._advance()

    def another_figure(self) -> None:
        self._fresh_number += 1
        self._waiting = self._ending()
        self._advance()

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
            text = "That is not a rectangle."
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
        text = f"Yes, you found all {row.count}." if row.count > 2 else "Yes, that is right."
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
            self._first_answer = number
            slip = slips.about_fresh_answer(self.split, number)
            self._count_by_rows(first=[Tell(self.split, slip)])
            self.reply = Reply(
                Tone.WRONG, "Next, we count it together to see where it went astray."
            )
        else:
            if isinstance(step, AskRow):
                self.miscounts.setdefault(step.row, number)
            self.reply = Reply(Tone.WRONG, f"It is not {number:,}. {self._give_help(step)}")

    def _accept(self, step: Ask) -> None:
        self.reply = Reply(Tone.RIGHT, f"Yes, {step.answer:,} is right.")
        if isinstance(step, AskRow):
            self._fill(step.row)
        else:
            self.is_totalled = True
            for row in self.split.rows:
                self._fill(row)
        if isinstance(step, AskTotal) and self._first_answer is not None:
            astray = slips.where_it_went_astray(self._first_answer, self.miscounts)
            self.reply = Reply(Tone.HELPFUL, astray)
        self._advance()

    def _count_by_rows(self, first: list[LessonStep]) -> None:
        """Replace the question about a fresh figure with one for each row, and their total."""
        split = self.split
        questions = [ask_row(split, row) for row in split.rows]
        self._waiting = [*first, *questions, ask_total(split), *self._waiting]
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
            self._count_by_rows(first=[])
            self.reply = Reply(Tone.HELPFUL, "We will count it together, a little at a time.")
        elif isinstance(step, Ask):
            self.reply = Reply(Tone.HELPFUL, self._give_help(step))
        elif isinstance(step, Find):
            self.hinted = self._next_wanted(step.row)
            self.reply = Reply(Tone.HELPFUL, "Pick all that is inside the dashes, then press Add.")
        elif isinstance(step, TryBars | PairBars):
            self.hinted = step.target if isinstance(step, PairBars) else self._next_wanted(step.row)
            self.reply = Reply(Tone.HELPFUL, "Choose the bars that have a ring round them.")

    def _next_wanted(self, row: Row) -> Box:
        return next(box for box in row.boxes if box not in self.pictures[row])

"""What one player is doing: the chosen figure, the draft, the lessons, and the lobby of rounds."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from game.formats import catalogue
from game.play.draft import History
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.session.lobby import Lobby
from game.store.library import DRAFT, OwnFigure
from game.store.settings import load_settings
from game.store.store import Store

if TYPE_CHECKING:  # the menu opens without the lessons
    from game.play.lessons.attempt import Attempt


class Session:
    def __init__(self, store: Store, today: Callable[[], date], seed: Callable[[], int]) -> None:
        self.store = store
        self.today = today
        self.seed = seed
        self.lobby = Lobby(store, today, seed)
        self.chosen = catalogue.built_in(catalogue.DEFAULT)  # the figure that the menu offers
        self.lessons_begun: dict[str, Attempt] = {}  # by key, to carry on with
        self._draft: History | None = None

    # The player's own figures.

    def save_figure(self, name: str, figure: Figure, replacing: str = "") -> str:
        """It becomes the chosen figure. Returns its id."""
        self.chosen = self._give_name(figure, name)
        return self.store.library.add(name, figure, replacing)

    def rename_figure(self, own: OwnFigure, name: str) -> None:
        self.store.library.rename(own.id, name)
        puzzle = self._give_name(own.figure, name)
        if self.chosen.figure_key == puzzle.figure_key:
            self.chosen = puzzle.asking(self.chosen.goal.squares)

    def _give_name(self, figure: Figure, name: str) -> Puzzle:
        """The figure's records take the name too."""
        puzzle = catalogue.recognise(figure, name, own=True)
        for asked in (puzzle, puzzle.asking(squares=True)):
            self.store.records.retitle(asked.key, asked.label)
        return puzzle

    # The editor's draft.

    def open_draft(self) -> History:
        """The whole undo history stays, unless another window has had the draft since."""
        if self._draft is None or self.draft_taken_over:
            self.store.owners.claim(DRAFT)
            self._draft = self.store.library.history()
        return self._draft

    @property
    def draft_taken_over(self) -> bool:
        return self.store.owners.is_anothers(DRAFT)

    # Lessons. One is done once a test figure has been counted unaided.

    def has_done(self, lesson_key: str) -> bool:
        return lesson_key in self.store.settings.lessons_done

    def keep_place(self, attempt: "Attempt") -> None:
        """Until the lesson is passed, it opens where it was left."""
        self.lessons_begun.pop(attempt.lesson.key, None)
        if attempt.has_begun and not attempt.is_passed:
            self.lessons_begun[attempt.lesson.key] = attempt

    def needed_help(self, lesson_key: str) -> bool:
        """Whether the lesson has been finished, but so far only with help."""
        return lesson_key in self.store.settings.lessons_helped and not self.has_done(lesson_key)

    def mark_helped(self, lesson_key: str) -> None:
        saved = load_settings(self.store.database).lessons_helped
        self.store.change(
            lessons_helped=sorted({*saved, *self.store.settings.lessons_helped, lesson_key})
        )

    def mark_done(self, lesson_key: str) -> None:
        # Another window may have finished a lesson since this one read the settings.
        saved = load_settings(self.store.database).lessons_done
        self.store.change(
            lessons_done=sorted({*saved, *self.store.settings.lessons_done, lesson_key})
        )

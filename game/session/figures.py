"""The current figure, and saving or renaming the player's own."""

from game.formats import catalogue
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.store.library import OwnFigure
from game.store.store import Store


class Figures:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.current = catalogue.built_in(catalogue.DEFAULT)  # the one that the menu offers

    def choose(self, puzzle: Puzzle) -> None:
        self.current = puzzle

    def save(self, name: str, figure: Figure, replacing: str = "") -> str:
        """It becomes the current figure. Returns its id."""
        self.choose(self._give_name(figure, name))
        return self._store.library.add(name, figure, replacing)

    def rename(self, own: OwnFigure, name: str) -> None:
        self._store.library.rename(own.id, name)
        puzzle = self._give_name(own.figure, name)
        if self.current.figure_key == puzzle.figure_key:
            self.choose(puzzle.asking(self.current.goal.squares))

    def _give_name(self, figure: Figure, name: str) -> Puzzle:
        """The figure's records take the name too."""
        puzzle = catalogue.recognise(figure, name, own=True)
        for asked in (puzzle, puzzle.asking(squares=True)):
            self._store.records.retitle(asked.key, asked.label)
        return puzzle

"""What each of the picker's tabs holds."""

from typing import NamedTuple

from game.formats import catalogue
from game.play.puzzle import Puzzle, random_puzzle
from game.puzzle.generate import LEVELS, band
from game.session.session import Session
from game.store.library import OwnFigure

BUILT_IN = "Built in"
YOURS = "Yours"
RANDOM = "Random"
TABS = BUILT_IN, YOURS, RANDOM
FIGURE_SLOTS = "*:#*"  # a pattern for the slots of rounds on a figure, in any mode
MOST_UNFINISHED = 36  # earlier ones still resume when their figures are opened again


class Tile(NamedTuple):
    puzzle: Puzzle
    remark: str
    status: str = ""  # shown in place of the stars
    own: OwnFigure | None = None
    stars: int = 0

    @property
    def is_deleted(self) -> bool:
        return self.own is not None and self.own.deleted


def shelf(session: Session, tab: str) -> list[Tile]:
    if tab == BUILT_IN:
        return [Tile(puzzle, puzzle.lesson) for puzzle in catalogue.all_built_in()]
    if tab == RANDOM:
        seed = session.seed()
        return [_random_tile(level, seed) for level in LEVELS]
    saved = [_own_tile(own) for own in session.store.library.figures()]
    known = {tile.puzzle.figure_key for tile in saved}
    unsaved = [
        Tile(puzzle, "Opened, but not saved.", "Not saved")
        for puzzle in _opened(session)
        if puzzle.figure_key not in known
    ]
    return sorted(saved + unsaved, key=lambda tile: tile.is_deleted)


def with_goal(session: Session, tile: Tile, squares: bool | None) -> Tile:
    """The tile asking for squares or for rectangles, with the stars won at that."""
    puzzle = tile.puzzle.asking(squares)
    return tile._replace(puzzle=puzzle, stars=session.store.records.figure_stars(puzzle.key))


def _random_tile(level: int, seed: int) -> Tile:
    counts = band(level)
    size = f"{counts[0]} to {counts[-1]} rectangles"
    return Tile(random_puzzle(level, seed), f"It has {size}.", size)


def _opened(session: Session) -> list[Puzzle]:
    """The current figure and those with a round waiting, once each, unless they are built in."""
    rounds = session.store.rounds
    waiting = [rounds.puzzle_in(slot) for slot in rounds.slots(FIGURE_SLOTS)[:MOST_UNFINISHED]]
    by_figure = {
        puzzle.figure_key: puzzle.asking(None)
        for puzzle in (session.chosen, *waiting)
        if puzzle and not puzzle.name
    }
    return list(by_figure.values())


def _own_tile(own: OwnFigure) -> Tile:
    puzzle = catalogue.recognise(own.figure, own.name, own=True)
    if own.deleted:
        return Tile(puzzle, "Choose it to bring it back.", "Deleted", own)
    return Tile(puzzle, f"{own.name}: play, edit, rename or export.", own=own)

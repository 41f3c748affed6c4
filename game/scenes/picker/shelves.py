"""What each of the picker's tabs holds."""

from typing import NamedTuple

from game.formats import catalogue
from game.play.puzzle import Puzzle
from game.play.series import random_puzzle
from game.puzzle.generate import LEVELS, band
from game.session import Session
from game.store.library import OwnFigure

BUILT_IN, YOURS, RANDOM = TABS = "Built in", "Yours", "Random"
MOST_UNFINISHED = 36  # earlier ones still resume when their figures are opened again


class Tile(NamedTuple):
    puzzle: Puzzle
    remark: str
    status: str = ""  # shown in place of the stars
    own: OwnFigure | None = None


def shelf(session: Session, tab: str) -> list[Tile]:
    if tab == BUILT_IN:
        return [Tile(puzzle, puzzle.lesson) for puzzle in catalogue.all_built_in()]
    if tab == RANDOM:
        seed, sizes = (
            session.seed(),
            {n: f"{band(n)[0]} to {band(n)[-1]} rectangles" for n in LEVELS},
        )
        return [Tile(random_puzzle(n, seed), f"It has {size}.", size) for n, size in sizes.items()]
    rounds, figures = session.store.rounds, session.store.library.figures()
    saved = [_own_tile(own) for own in figures]
    waiting = filter(None, map(rounds.puzzle_in, rounds.slots("*:#*")[:MOST_UNFINISHED]))
    others = {
        puzzle.figure_key: puzzle.asking(None)
        for puzzle in (session.puzzle, *waiting)
        if not puzzle.name
    }
    known = {tile.puzzle.figure_key for tile in saved}
    unsaved = [
        Tile(p, "Opened, but not saved.", "Not saved")
        for lines, p in others.items()
        if lines not in known
    ]
    return sorted(saved + unsaved, key=lambda tile: bool(tile.own and tile.own.deleted))


def _own_tile(own: OwnFigure) -> Tile:
    puzzle = catalogue.recognise(own.figure, own.name, own=True)
    if own.deleted:
        return Tile(puzzle, "Choose it to bring it back.", "Deleted", own)
    return Tile(puzzle, f"{own.name}: play, edit, rename or export.", own=own)

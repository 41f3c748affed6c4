"""Buttons by which the results of several games lead on."""

from collections.abc import Callable
from functools import partial

from game.formats import catalogue
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.play.ending import Ending
from game.play.figure.game import FigureRound
from game.play.lessons.fitting import fitting_lesson
from game.play.puzzle import Puzzle
from game.play.race.game import Race
from game.play.round import Round
from game.session.sitting import Sitting
from game.shell.questions import open_lesson, watch
from game.shell.routes import Solution
from game.shell.scene import Scene

Start = Callable[[Puzzle], Sitting[Round]]


def again(scene: Scene, played: Round) -> Button:
    return Button("Again", lambda: scene.replace(scene.session.lobby.restart(played)), Action.RETRY)


def drill(scene: Scene, ending: Ending[Round]) -> list[Button]:
    """If the coach names a sort. The results stay beneath it, with Again ready."""
    if ending.weakness is None:
        return []
    sort, lobby = ending.weakness.sort, scene.session.lobby
    return [Button(f"Practise {sort.name}", lambda: scene.push(lobby.drill(sort.key)), Action.RUN)]


def solution(scene: Scene, played: FigureRound | Race) -> Button:
    route = Solution(played.puzzle, frozenset(played.hunt.found), on_sums=True)
    return Button("Solution", partial(watch, scene, route), Action.SOLUTION)


def next_figure(scene: Scene, puzzle: Puzzle, start: Start) -> Button:
    return Button(
        "Next figure", lambda: _go(scene, catalogue.next_after(puzzle), start), Action.NEXT
    )


def for_a_flounderer(scene: Scene, puzzle: Puzzle, start: Start) -> list[Button]:
    easier, lesson = catalogue.easier_than(puzzle), fitting_lesson(puzzle)
    return [
        Button(f"Learn: {lesson.title}", partial(open_lesson, scene, lesson)),
        Button("An easier figure", partial(_go, scene, easier, start), Action.NEXT),
    ]


def _go(scene: Scene, puzzle: Puzzle, start: Start) -> None:
    scene.session.chosen = puzzle
    scene.replace(start(puzzle))

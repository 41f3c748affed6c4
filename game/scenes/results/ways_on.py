"""Where the results can lead. At most two are offered as buttons; the others keep their keys."""

from functools import partial

from game.formats import catalogue
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.play.kinds.part import Problem
from game.play.lessons.fitting import fitting_lesson
from game.play.modes import DRILL, FIGURE_MODES, PLAY, Keeping
from game.play.puzzle import Puzzle
from game.play.result import Ending, floundered
from game.shell.questions import open_lesson, watch
from game.shell.routes import Review, Screen, Solution
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result


class WaysOn:
    def __init__(self, scene: Scene, ending: Ending) -> None:
        self._scene = scene
        self._ending = ending
        self._round = ending.round
        self._lobby = scene.session.lobby
        self._floundered = floundered(ending.round)

    def buttons(self) -> list[Button]:
        """All that apply, the most fitting first."""
        played, weak = self._round, self._ending.weakness
        again = [Button("Again", self._again, Action.RETRY)] if played.over else []
        drill = []
        if weak:
            practise = partial(self._drill, weak.sort.key)
            drill = [Button(f"Practise {weak.sort.name}", practise, Action.RUN)]
        if played.mode.is_series:
            return [*again, *drill, Button("Review", self.look_into, Action.SOLUTION)]
        solution = Button("Solution", self._watch, Action.SOLUTION)
        following = Button("Next figure", self._next, Action.NEXT)
        if played.cleared and played.mode.keeping is Keeping.FIRST_TRY:
            copy = partial(copy_daily_result, self._scene.context, self._ending.result)
            return [Button("Copy my result", copy, Action.COPY), solution, *again, following]
        if played.cleared and played.is_race:
            return [*again, following, solution]
        if played.cleared:
            return [following, solution, *again]
        help_offered = self._help_for_a_flounderer() if self._floundered else []
        find = Button("Find them", self.look_into, Action.HINT)
        if played.is_race:
            return [*again, *drill, *help_offered, solution, find, following]
        return [*help_offered, find, *drill, solution, following]

    def _help_for_a_flounderer(self) -> list[Button]:
        puzzle = self._round.part.puzzle
        easier, lesson = catalogue.easier_than(puzzle), fitting_lesson(puzzle)
        return [
            Button(f"Learn: {lesson.title}", partial(open_lesson, self._scene, lesson)),
            Button("An easier figure", partial(self._play, easier), Action.NEXT),
        ]

    def look_into(self, problem: Problem | None = None) -> None:
        """Go back to what was missed."""
        played, scene = self._round, self._scene
        if played.mode.is_series:
            scene.push(Review(played, problem))
            return
        self._lobby.practise(played, played.hunts[0])
        if played.over:
            scene.push(Screen.ROUND)
        else:
            scene.replace(Screen.ROUND)

    def _watch(self) -> None:
        hunt = self._round.hunts[0]
        watch(self._scene, Solution(hunt.puzzle, frozenset(hunt.found), on_sums=True))

    def _again(self) -> None:
        self._lobby.restart(self._round)
        self._scene.replace(Screen.ROUND)

    def _drill(self, sort: str) -> None:
        self._lobby.start(DRILL, sort=sort)
        self._scene.push(Screen.ROUND)  # these results stay beneath, with Again ready

    def _next(self) -> None:
        self._play(catalogue.next_after(self._round.part.puzzle))

    def _play(self, puzzle: Puzzle) -> None:
        mode = self._round.mode
        self._scene.session.figures.choose(puzzle)
        self._lobby.start(mode if mode in FIGURE_MODES else PLAY)
        self._scene.replace(Screen.ROUND)

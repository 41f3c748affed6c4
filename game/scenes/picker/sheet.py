"""The figures ticked for a worksheet, and the way from them to the printed file."""

from collections.abc import Callable

from game import TITLE
from game.formats.worksheet import MAX_FIGURES, MAX_TITLE
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.kit.widgets.prompt import Prompt, Question
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.shell.scene import Scene
from game.shell.sharing import print_worksheet

ASK_TITLE = Question("Print a worksheet", "Type its title.", "Print", MAX_TITLE)


class Sheet:
    def __init__(self, scene: Scene, finish: Callable[[], None]) -> None:
        self._scene = scene
        self._finish = finish
        self.ticked: list[Puzzle] = []
        self._key_apart = False
        self._pictured = False

    def toggle(self, puzzle: Puzzle) -> None:
        if puzzle in self.ticked:
            self.ticked.remove(puzzle)
        elif len(self.ticked) < MAX_FIGURES:
            self.ticked.append(puzzle)
        else:
            self._scene.context.notices.warn(f"A worksheet holds at most {MAX_FIGURES} figures.")

    def ticks_of(self, puzzle: Puzzle) -> str:
        """What the sheet asks about this figure, or nothing if it is not ticked."""
        goals = {each.goal.squares for each in self.ticked if each.figure_key == puzzle.figure_key}
        if len(goals) > 1:
            return "Both ticked"
        if goals:
            return "Squares ticked" if True in goals else "Rectangles ticked"
        return ""

    def buttons(self) -> list[Button]:
        return [
            Button("Cancel", self._finish, Action.BACK),
            Button(
                f"Print {counted(len(self.ticked), 'figure')}",
                self._ask_title,
                Action.PRINT,
                enabled=bool(self.ticked),
            ),
            Button(
                "Answer key",
                self._switch_key,
                note="in its own file" if self._key_apart else "at the end",
            ),
            Button("Pictured key", self._switch_pictures, note="✓" if self._pictured else "Off"),
        ]

    def _switch_key(self) -> None:
        self._key_apart = not self._key_apart

    def _switch_pictures(self) -> None:
        self._pictured = not self._pictured

    def _ask_title(self) -> None:
        def accept(title: str) -> None:
            print_worksheet(
                self._scene,
                *self.ticked,
                title=title,
                key_apart=self._key_apart,
                pictured=self._pictured,
                done=self._finish,
            )

        self._scene.show(Prompt(self._scene.context, ASK_TITLE, TITLE, accept))

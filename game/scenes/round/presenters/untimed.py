"""A whole figure at the player's own pace, with the first round's lesson and "Why?"."""

from pygame import FRect

from game.board.selector import filled_box
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button, split_toolbar, toolbar
from game.play.kinds.find import FigureHunt
from game.play.moves import Outcome
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.scenes.round import first_round
from game.scenes.round.presenters.figure import FigurePresenter
from game.scenes.round.presenters.problem import Caption
from game.scenes.round.stage import Stage
from game.shell.questions import before_answer, watch
from game.shell.routes import Solution, Why

WHY_WIDTH = 104


class UntimedPresenter(FigurePresenter):
    def __init__(self, stage: Stage, part: FigureHunt) -> None:
        super().__init__(stage, part)
        self._last_added: set[Region] = set()
        self._example: Box | None = None
        self._example_seconds = 0.0

    @property
    def heading(self) -> tuple[str, str]:
        puzzle, mode = self.part.puzzle, self.round.mode
        question = f"How many {puzzle.goal.noun}s can you find?"
        return puzzle.label, mode.label if mode.deal else question

    @property
    def names_rectangles(self) -> bool:
        return self.lettered

    @property
    def notice_area(self) -> FRect:
        return super().notice_area.inflate(-2 * self._room_for_why, 0)

    def refresh(self) -> None:
        super().refresh()
        self._example = None if self.context.settings.taught else first_round.example(self.part)

    def show_outcome(self, outcome: Outcome, pick: set[Region]) -> None:
        super().show_outcome(outcome, pick)
        self._last_added, self._example_seconds = pick, 0

    def buttons(self) -> list[Button]:
        context, frame = self.context, self.frame
        done = Button("I'm done", self._give_up, Action.DONE)
        right = [self.hint_button(), done, self.pause_button()]
        buttons = split_toolbar(context, frame.toolbar, self.picking_buttons(), right)
        if not self.total_shown:
            total = Button("Show the total", self.hint, Action.TOTAL)
            buttons += toolbar(context, frame.side_foot, [total])
        if self._can_explain:
            place = FRect(frame.board.right - WHY_WIDTH, frame.board.bottom + 4, WHY_WIDTH, 28)
            buttons.append(Button("Why?", self._why, Action.WHY, rect=place))
        return buttons

    def pause_choices(self) -> list[Button]:
        return [Button("Watch the solution", self._watch, Action.SOLUTION)]

    def on_action(self, action: Action) -> bool:
        if action is Action.SOLUTION:
            self._watch()
            return True
        return super().on_action(action)

    def _watch(self) -> None:
        watch(self.stage.scene, Solution(self.part.puzzle, frozenset(self.part.found)))

    def _give_up(self) -> None:
        scene, sitting = self.stage.scene, self.stage.sitting
        yes = Button("Show me", lambda: scene.replace(sitting.give_up()), Action.DONE)
        before_answer(scene, [self.part.puzzle], "See what you missed?", yes)

    @property
    def _can_explain(self) -> bool:
        """The last Add, or a find in the gallery."""
        return bool(self.gallery.shown or (self.feedback and self.feedback.outcome))

    @property
    def _room_for_why(self) -> float:
        return WHY_WIDTH + 6 if self._can_explain else 0

    def _why(self) -> None:
        puzzle, shown = self.part.puzzle, self.gallery.shown
        if shown and shown.box:
            self.stage.scene.push(Why.of(puzzle, shown.box))
        else:
            self.stage.scene.push(Why(puzzle, self._last_added))

    @property
    def _example_in_view(self) -> Box | None:
        """It waits until the mouse has nothing else to do."""
        context, selector = self.context, self.selector
        busy = selector.band is not None or selector.selected or self.part.hinted
        return self._example if context.using_mouse and context.focused and not busy else None

    def animate(self, seconds: float) -> bool:
        self._example_seconds += seconds
        example_moves = self.stage.motion and self._example_in_view is not None
        return super().animate(seconds) or example_moves

    def captions(self) -> list[Caption]:
        lines, selected = super().captions(), self.selector.selected
        if self.context.settings.taught or self.round.over:
            return lines
        fills_a_box = filled_box(selected) is not None
        lesson = first_round.next_step(self.context, self.part, bool(selected), fills_a_box)
        return [*lines, Caption(lesson, self.context.canvas.theme.accent)]

    def draw_board_and_side(self) -> None:
        super().draw_board_and_side()
        if example := self._example_in_view:
            seconds = self._example_seconds if self.stage.motion else first_round.DRAG_SECONDS
            first_round.draw_example(self.board, example, seconds)

    def draw_captions(self, captions: list[Caption], margin: float = 0) -> None:
        super().draw_captions(captions, self._room_for_why)

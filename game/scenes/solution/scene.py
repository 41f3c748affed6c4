"""The solution scene: the controls around the playback."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.kit.draw.layout import columns
from game.kit.io.actions import ADJUSTING, Action, Input, Pointer, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.play.puzzle import Puzzle
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.scenes.solution.playback import Playback
from game.scenes.solution.view import SolutionView
from game.shell.context import Context
from game.shell.routes import Solution, Topic, Way, Why
from game.shell.scene import Scene

RACING_SPEED = 8  # from here up, a sound for each find would be a buzz
TIMELINE_MARGIN = 10  # it can be gripped this far beyond either end
ZOOMING = {**ADJUSTING, Action.UP: 1, Action.DOWN: -1}


class SolutionScene(Scene):
    has_board = True
    way = Way.WATCH
    topic = Topic.SOLUTION

    def __init__(self, context: Context, route: Solution) -> None:
        super().__init__(context)
        self._puzzle = route.puzzle
        self.view = SolutionView(context, *route)
        self._scrubbing = False

    @property
    def playback(self) -> Playback:
        return self.view.playback

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def title(self) -> str:
        return f"{self._puzzle.title}: {self.playback.found} listed"

    @property
    def notice_area(self) -> FRect:
        return self.view.frame.board.inflate(-16, -16)

    def layout(self) -> None:
        self.view.lay_out()

    def suspend(self) -> None:
        self._scrubbing = False

    def buttons(self) -> list[Button]:
        context, view = self.context, self.view
        buttons = [
            *toolbar(context, view.frame.toolbar, self._main_buttons()),
            *toolbar(context, view.jumps, self._jump_buttons()),
            *toolbar(context, view.side_foot, self._foot_buttons()),
            *self._tabs(),
        ]
        if self.playback.finished:
            buttons += view.proof.buttons(self.canvas, view.under, view.pick_sizes)
        return buttons

    def _run_label(self) -> str:
        if self.playback.finished:
            return "Replay"
        if self.playback.playing:
            return "Pause"
        return "Run" if self.playback.started else "Start"

    def _main_buttons(self) -> list[Button]:
        context, playback = self.context, self.playback
        next_speed = partial(playback.change_speed, 1, wrap=True)
        speed_keys = f"{context.key(Action.LESS)} {context.key(Action.MORE)}"
        return [
            Button(self._run_label(), self._run_or_pause, Action.SELECT, primary=True),
            Button("Step back", partial(playback.step, -1), Action.LEFT, repeats=True),
            Button("Step", partial(playback.step, 1), Action.RIGHT, repeats=True),
            Button(f"×{playback.speed:g}", next_speed, note=speed_keys),
            Button("Answer", playback.finish, Action.END),
        ]

    def _jump_buttons(self) -> list[Button]:
        playback = self.playback
        forward = partial(self._browse, Action.NEXT)
        if playback.finished:
            return [
                Button("Previous", partial(self._browse, Action.PREVIOUS), Action.PREVIOUS),
                Button("Next", forward, Action.NEXT),
            ]
        duplicate = partial(self._jump, playback.next_duplicate, "No duplicate lies ahead.")
        backtrack = partial(self._jump, playback.next_backtrack, "No backtrack lies ahead.")
        return [
            Button("Next find", forward, Action.NEXT),
            Button("Duplicate", duplicate, Action.DONE),
            Button("Backtrack", backtrack, Action.SKIP),
        ]

    def _foot_buttons(self) -> list[Button]:
        other_search = "Full search" if self.playback.short else "Short search"
        return [
            Button("Why?", self._why, Action.WHY, enabled=self._rectangle_in_view() is not None),
            Button(other_search, self._switch_search, Action.SWITCH),
            self.back_button(),
        ]

    def _tabs(self) -> list[Button]:
        left, right = columns(self.view.tabs, [1.5, 1], 8)
        show_code = partial(self._show_list, False)
        show_list = partial(self._show_list, True)
        code_tab = Button("How it searches", show_code, enabled=not self.playback.finished)
        list_tab = Button("The list", show_list)
        shown, other = (list_tab, code_tab) if self.view.list_shown else (code_tab, list_tab)
        shown.note = "✓"
        other.key = Action.TOTAL
        return [code_tab.at(left), list_tab.at(right)]

    def _rectangle_in_view(self) -> Box | None:
        if shown := self.view.gallery.shown:
            return shown.box
        closed = self.playback.moment.step.rectangle
        return closed.box if closed and not self.playback.playing else None

    def _why(self) -> None:
        if box := self._rectangle_in_view():
            self.push(Why.of(self._puzzle, box))

    def _show_list(self, chosen: bool) -> None:
        self.view.list_chosen = chosen
        self.view.gallery.pick(None)

    def _run_or_pause(self) -> None:
        playback = self.playback
        playback.playing = playback.finished or not playback.playing
        if playback.finished or not playback.started:
            playback.seek(0, progress=0)

    def _jump(self, jump: Callable[[], bool], otherwise: str) -> None:
        if not jump():
            self.context.notices.tell(otherwise)

    def _browse(self, action: Action) -> None:
        if self.playback.finished:
            self.view.gallery.on_action(action)
        elif action is Action.NEXT:
            self.playback.next_find()
        else:
            self.playback.previous_find()

    def _switch_search(self) -> None:
        speed = self.playback.speed
        self.view.load(not self.playback.short)
        self.playback.speed = speed
        self._run_or_pause()

    def _zoom(self, direction: int) -> None:
        """About the rectangle on show, or else the end of the path."""
        board, shown = self.view.board, self.view.gallery.shown
        if shown and shown.box:
            at = board.view.rect(shown.box).topleft
        else:
            at = board.position(self.playback.moment.step.path[-1])
        self.view.board = board.zoomed(direction, at)

    def on_action(self, action: Action) -> None:
        view, playback = self.view, self.playback
        if action in (Action.RUN, Action.ADD):
            self._run_or_pause()
        elif action in ADJUSTING and not playback.finished:
            playback.change_speed(ADJUSTING[action])
        elif action in ZOOMING:
            self._zoom(ZOOMING[action])
        elif action is Action.PREVIOUS:
            self._browse(action)
        elif action is Action.HOME:
            playback.seek(0)
        elif action is Action.HINT and self.context.using_pad:
            self._show_list(not view.list_chosen)
        elif not (view.list_shown and view.gallery.on_action(action)):
            super().on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        view, playback, timeline = self.view, self.playback, self.view.timeline
        if event.touch is Touch.DOWN:
            self._scrubbing = timeline.inflate(2 * TIMELINE_MARGIN, 0).collidepoint(event.at)
        if self._scrubbing and event.touch is not Touch.LEAVE:
            x, _ = event.at
            playback.jump((x - timeline.x) / timeline.w)
            self._scrubbing = event.touch is not Touch.UP
        elif view.list_shown and (clicked := view.gallery.on_pointer(event)) is not None:
            view.gallery.pick(clicked)
            playback.playing = False
        elif event.touch is Touch.DOWN and (corner := view.board.corner_at(event.at)):
            if playback.finished:
                self._pick_at(corner)
            else:
                self._jump(
                    partial(playback.go_to, corner),
                    "The short search starts only at top-left corners.",
                )

    def _pick_at(self, corner: Node) -> None:
        """Each click on a corner shows the next of its rectangles."""
        if self.view.proof.picked:
            self.view.pick_sizes(None)
        answer, gallery = self.view.listed, self.view.gallery
        if corner in answer.by_corner:
            first, count = answer.first_at(corner), answer.by_corner[corner]
            following = first if gallery.picked is None else gallery.picked + 1
            gallery.pick(following if first <= following < first + count else first)

    def on_scroll(self, event: Scroll) -> None:
        view = self.view
        if view.frame.board.collidepoint(event.at):
            view.board = view.board.zoomed(1 if event.notches < 0 else -1, event.at)
        elif view.list_shown:
            view.gallery.on_scroll(event)

    def handle(self, event: Input) -> None:
        view, gallery = self.view, self.view.gallery
        search_before = self.playback.moment, self.playback.playing
        picked_before = gallery.picked
        super().handle(event)
        search_changed = (self.playback.moment, self.playback.playing) != search_before
        if search_changed and gallery.picked == picked_before:
            gallery.pick(None)  # or the old pick would hide the search
        view.follow()
        shown = gallery.shown
        if gallery.picked != picked_before and shown and shown.box:
            corner = view.board.view.rect(shown.box).topleft
            view.board = view.board.with_in_view(FRect(corner, (60, 60)))

    def animate(self, seconds: float) -> bool:
        stepped = super().animate(seconds)
        playback, proof = self.playback, self.view.proof
        found_before, was_finished = playback.found, playback.finished
        moved = False
        if not (self._scrubbing or self.dialog):
            moved = playback.advance(seconds)
        if playback.finished and not was_finished:
            self.context.sound(Cue.CLEARED)
        elif playback.found > found_before and playback.speed < RACING_SPEED:
            self.context.sound(Cue.NEW)
        self.view.follow()
        counting = playback.finished and proof.counting
        if counting:
            proof.count_more()
        return stepped or moved or counting

    def draw(self) -> None:
        self.view.draw()

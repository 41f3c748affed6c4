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
        context, view, playback = self.context, self.view, self.playback
        label = (
            "Replay"
            if playback.finished
            else "Pause"
            if playback.playing
            else "Run"
            if playback.started
            else "Start"
        )
        speed_keys = f"{context.key(Action.LESS)} {context.key(Action.MORE)}"
        main = [
            Button(label, self._toggle, Action.SELECT, primary=True),
            Button("Step back", partial(playback.step, -1), Action.LEFT, repeats=True),
            Button("Step", partial(playback.step, 1), Action.RIGHT, repeats=True),
            Button(
                f"×{playback.speed:g}",
                partial(playback.change_speed, 1, wrap=True),
                note=speed_keys,
            ),
            Button("Answer", playback.finish, Action.END),
        ]
        tabs = [
            Button(
                name,
                partial(self._show_list, chosen),
                Action.TOTAL if chosen != view.list_shown else None,
                "✓" * (chosen == view.list_shown),
                enabled=chosen or not playback.finished,
                rect=cell,
            )
            for name, chosen, cell in zip(
                ("How it searches", "The list"),
                (False, True),
                columns(view.tabs, [1.5, 1], 8),
                strict=True,
            )
        ]
        jumps = [
            Button("Next find", partial(self._browse, Action.NEXT), Action.NEXT),
            Button(
                "Duplicate",
                partial(self._jump, playback.next_duplicate, "No duplicate lies ahead."),
                Action.DONE,
            ),
            Button(
                "Backtrack",
                partial(self._jump, playback.next_backtrack, "No backtrack lies ahead."),
                Action.SKIP,
            ),
        ]
        sizes = []
        if playback.finished:
            jumps = [
                Button("Previous", partial(self._browse, Action.PREVIOUS), Action.PREVIOUS),
                Button("Next", jumps[0].press, Action.NEXT),
            ]
            sizes = view.proof.buttons(self.canvas, view.under, view.pick_sizes)
        foot = [
            Button("Why?", self._why, Action.WHY, enabled=self._rectangle_in_view() is not None),
            Button(
                "Full search" if playback.short else "Short search", self._switch, Action.SWITCH
            ),
            self.back_button(),
        ]
        rows = (view.frame.toolbar, main), (view.jumps, jumps), (view.side_foot, foot)
        return (
            [button for rect, row in rows for button in toolbar(context, rect, row)] + tabs + sizes
        )

    def _rectangle_in_view(self) -> Box | None:
        shown, closed = self.view.gallery.shown, self.playback.moment.step.rectangle
        return shown.box if shown else closed.box if closed and not self.playback.playing else None

    def _why(self) -> None:
        if box := self._rectangle_in_view():
            self.push(Why.of(self._puzzle, box))

    def _show_list(self, chosen: bool) -> None:
        self.view.list_chosen = chosen
        self.view.gallery.pick(None)

    def _toggle(self) -> None:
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

    def _switch(self) -> None:
        speed = self.playback.speed
        self.view.load(not self.playback.short)
        self.playback.speed = speed
        self._toggle()

    def on_action(self, action: Action) -> None:
        view, playback = self.view, self.playback
        if action in (Action.RUN, Action.ADD):
            self._toggle()
        elif action in ADJUSTING and not playback.finished:
            playback.change_speed(ADJUSTING[action])
        elif zoom := {**ADJUSTING, Action.UP: 1, Action.DOWN: -1}.get(action):
            shown, board = view.gallery.shown, view.board
            at = (
                board.view.rect(shown.box).topleft
                if shown and shown.box
                else board.position(playback.moment.step.path[-1])
            )
            view.board = board.zoomed(zoom, at)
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
            self._scrubbing = timeline.inflate(20, 0).collidepoint(event.at)
        if self._scrubbing and event.touch is not Touch.LEAVE:
            playback.jump((event.at[0] - timeline.x) / timeline.w)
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
        gallery = self.view.gallery
        before, picked = (self.playback.moment, self.playback.playing), gallery.picked
        super().handle(event)
        if (self.playback.moment, self.playback.playing) != before and gallery.picked == picked:
            gallery.pick(None)
        self.view.follow()
        if gallery.picked != picked and (shown := gallery.shown) and shown.box:
            board = self.view.board
            self.view.board = board.with_in_view(
                FRect(board.view.rect(shown.box).topleft, (60, 60))
            )

    def animate(self, seconds: float) -> bool:
        stepped = super().animate(seconds)
        playback, proof = self.playback, self.view.proof
        found, finished = playback.found, playback.finished
        moved = not (self._scrubbing or self.dialog) and playback.advance(seconds)
        if playback.finished and not finished:
            self.context.sound(Cue.CLEARED)
        elif playback.found > found and playback.speed < RACING_SPEED:
            self.context.sound(Cue.NEW)
        self.view.follow()
        if counting := playback.finished and proof.counting:
            proof.count_more()
        return stepped or moved or counting

    def draw(self) -> None:
        self.view.draw()

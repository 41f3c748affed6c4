"""NormalizeRect on one pick, a stage at a time. It shows only that pick, so it is not help."""

from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.letters import chip_places, draw_chips
from game.kit.draw import layout
from game.kit.draw.easing import ease_in_out
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_bottom, cut_left, cut_top, grid
from game.kit.io.actions import ADJUSTING, Action, Scroll
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.panels import draw_heading
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.normalize import Stage, Working, workings
from game.shell.context import Context
from game.shell.routes import Topic, Why
from game.shell.scene import Scene

SLIDE_SECONDS = 0.6
NAMES = {
    Stage.GATHER: "Gather the nodes",
    Stage.DROP_REPEATS: "Drop repeats",
    Stage.EXTREMES: "Take the extremes",
    Stage.CORNERS: "Check the four corners",
    Stage.FILLED: "Check that it is filled",
    Stage.DROP_INTERIOR: "Drop interior nodes",
    Stage.CLOCKWISE: "Order clockwise",
    Stage.KEY: "Make the key",
}


def explain(working: Working, before: Working, regions: int, lettered: bool) -> str:
    nodes, dropped = len(working.nodes), len(before.nodes) - len(working.nodes)
    name = f" Its name is {working.rectangle.short_name}." if working.rectangle and lettered else ""
    if working.refusal and working.stage is Stage.CORNERS:
        return "A corner of the box is not among the pick's nodes, so the pick is no rectangle."
    if working.refusal:
        return "Four corners are not enough: part of the box is not picked, so it is no rectangle."
    return {
        Stage.GATHER: (
            "Each region brings every node that it touches:"
            f" {nodes} from {counted(regions, 'region')}."
        ),
        Stage.DROP_REPEATS: (
            f"Neighbours share nodes. Dropping {counted(dropped, 'repeat')} leaves {nodes}."
        )
        if dropped
        else "No node is there twice.",
        Stage.EXTREMES: (
            "The furthest left, right, up and down give the only box that the pick could be."
        ),
        Stage.CORNERS: "All four corners of the box are among the pick's nodes.",
        Stage.FILLED: (
            "The regions' areas add up to the box's, so there is no gap. It is a rectangle."
        ),
        Stage.DROP_INTERIOR: f"Only the outline names it: {counted(dropped, 'node')} inside can go."
        if dropped
        else "No node lies inside, so all of them stay.",
        Stage.CLOCKWISE: "From the top left, go round the outline clockwise.",
        Stage.KEY: f"Sorted, they make the key that the search makes, however it was picked.{name}",
    }[working.stage]


class WhyScene(Scene):
    has_board = True
    topic = Topic.WHY

    def __init__(self, context: Context, route: Why) -> None:
        super().__init__(context)
        self._puzzle, self._regions = route
        self.workings = list(workings(route.puzzle.figure, route.regions))
        self.place = 0
        self._slid = 1.0

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def notice_area(self) -> FRect:
        return self.frame.board.inflate(-16, -16)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect, 146, 0.27)
        self._board = Board(self.canvas, self._puzzle, self.frame.board)

    def _step(self, direction: int) -> None:
        place = max(0, min(self.place + direction, len(self.workings) - 1))
        self._slid = 0 if place > self.place and not self.context.settings.reduced_motion else 1
        self.place = place

    def buttons(self) -> list[Button]:
        last = self.place == len(self.workings) - 1
        steps = [
            Button(
                "Next step", partial(self._step, 1), Action.RIGHT, primary=True, enabled=not last
            ),
            Button("Step back", partial(self._step, -1), Action.LEFT, enabled=self.place > 0),
        ]
        return split_toolbar(self.context, self.frame.toolbar, steps, [self.back_button()])

    def on_action(self, action: Action) -> None:
        if action in (Action.SELECT, Action.ADD, Action.DOWN, Action.UP):
            self._step(-1 if action is Action.UP else 1)
        elif action in ADJUSTING:
            board = self._board
            self._board = board.zoomed(ADJUSTING[action], board.position(self.workings[0].nodes[0]))
        super().on_action(action)

    def on_scroll(self, event: Scroll) -> None:
        self._board = self._board.zoomed(1 if event.notches < 0 else -1, event.at)

    def animate(self, seconds: float) -> bool:
        sliding, self._slid = self._slid < 1, min(1, self._slid + seconds / SLIDE_SECONDS)
        return sliding

    def draw(self) -> None:
        canvas, theme, frame = self.canvas, self.canvas.theme, self.frame
        working, before = self.workings[self.place], self.workings[max(0, self.place - 1)]
        lettered = self.context.settings.letters and self._board.has_room_for_letters
        draw_heading(canvas, frame.header, "Is it a rectangle?", "NormalizeRect, step by step")
        with canvas.clipped(frame.board):
            self._draw_board(working, lettered)
        strip = frame.caption.inflate(0, -16)
        words, ink = (
            explain(working, before, len(self._regions), lettered),
            theme.warning if working.refusal else theme.text,
        )
        canvas.paragraph(words, cut_bottom(strip, 50, 2), 19, ink, Weight.MEDIUM, "centre")
        canvas.panel(strip, theme.panel, 12)
        strip.inflate_ip(-16, -8)
        places = chip_places(strip, before.nodes, 2)
        origins = (
            [places[before.nodes.index(node)] for node in working.nodes]
            if places and self._slid < 1
            else ()
        )
        if not (
            lettered
            and draw_chips(
                canvas, strip, working.nodes, theme.text, 2, origins, ease_in_out(self._slid)
            )
        ):
            canvas.text(counted(len(working.nodes), "node"), strip, 22, align="centre")
        self._draw_stages()

    def _draw_board(self, working: Working, lettered: bool) -> None:
        board, canvas, theme, box = self._board, self.canvas, self.canvas.theme, working.box
        board.draw_ground()
        if box and working.refusal and working.stage is Stage.FILLED:
            board.hatch([box], board.wash(theme.background, 0.45), theme.warning, rising=False)
        for region in self._regions:
            board.tint(region, board.wash(theme.highlight, 0.4))
        board.draw_lines()
        if box and working.stage in (Stage.CLOCKWISE, Stage.KEY):
            reached = board.trace(
                box, theme.accent, self._slid if working.stage is Stage.CLOCKWISE else 1
            )
            if self._slid < 1:
                board.ball(reached)
        elif box:
            board.dashed(box, theme.path)
        if lettered:
            board.draw_letters(dict.fromkeys(working.nodes, theme.accent))
        for node in () if lettered else working.nodes:
            canvas.disc(board.position(node), max(2, min(6, board.view.tightest / 4)), theme.accent)
        for corner in box.corners if box and working.stage is Stage.CORNERS else ():
            at, held = (
                board.view.position(corner),
                any(node.point == corner for node in working.nodes),
            )
            canvas.disc(at, 20, theme.accent if held else theme.warning, ring=3)
            if not held:
                board.tag("not picked", (at[0], at[1] - 34), theme.warning)

    def _draw_stages(self) -> None:
        canvas, theme, side = self.canvas, self.canvas.theme, self.frame.side
        canvas.panel(side, theme.panel, 16)
        body, wide = side.inflate(-20, -20), side.w > side.h
        rows = (
            grid(body, 2, 4, 4)
            if wide
            else grid(cut_top(body, min(body.h, 58 * len(Stage))), 1, len(Stage), 4)
        )
        for number, (stage, row) in enumerate(zip(Stage, rows, strict=True)):
            reached = number <= self.place
            failed = reached and self.workings[number].refusal is not None
            if number == self.place:
                canvas.panel(row, theme.raised, 8)
            at = cut_left(row, 42).center
            canvas.disc(
                at, 13, theme.warning if failed else theme.accent if reached else theme.background
            )
            canvas.badge(
                "×" if failed else "✓" if reached else str(number + 1),
                at,
                13,
                theme.background if reached else theme.quiet,
            )
            canvas.text(
                NAMES[stage], row.inflate(-4, 0), 18, theme.text if reached else theme.quiet
            )

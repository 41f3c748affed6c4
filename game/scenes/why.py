"""Why a pick is a rectangle, or is not: NormalizeRect, a stage at a time.

It shows only that pick, so looking at it does not count as taking help.
"""

from functools import partial

from pygame import FRect

from game.board.board import PADDING, Board
from game.board.letters import chip_places, draw_chips
from game.formats.table.numbers import spell
from game.kit.draw import layout
from game.kit.draw.canvas import Position
from game.kit.draw.easing import ease_in_out
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_top, grid
from game.kit.io.actions import ADJUSTING, Action, Scroll
from game.kit.widgets.buttons import Button, split_toolbar
from game.kit.widgets.panels import draw_heading
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.geometry import Box, Point
from game.puzzle.normalize import Stage, Working, workings
from game.shell.context import Context
from game.shell.routes import Topic, Why
from game.shell.scene import Scene

SLIDE_SECONDS = 0.6
CHIP_ROWS = 2
LEFT_MARGIN, TOP_MARGIN = 62, 20  # more room beside the figure, for the names of the extremes
TAG_REACH = 18  # from the figure to those names, which clears its letters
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
    """The caption for a stage, given the one before it and the number of regions picked."""
    nodes = len(working.nodes)
    dropped = len(before.nodes) - nodes
    match working.stage:
        case Stage.CORNERS if working.refusal:
            return "A corner of the box is not among the pick's nodes, so the pick is no rectangle."
        case _ if working.refusal:
            return (
                "Four corners are not enough: part of the box is not picked, so it is no rectangle."
            )
        case Stage.GATHER:
            picked = counted(regions, "region")
            return f"Each region brings every node that it touches: {nodes} from {picked}."
        case Stage.DROP_REPEATS if dropped:
            return f"Neighbours share nodes. Dropping {counted(dropped, 'repeat')} leaves {nodes}."
        case Stage.DROP_REPEATS:
            return "No node is there twice."
        case Stage.EXTREMES:
            assert working.box
            x_min, y_min, x_max, y_max = map(spell, working.box)
            return (
                "The extremes give the only box that the pick could be:\n"
                f"XMin = {x_min}, XMax = {x_max}, YMin = {y_min}, YMax = {y_max}."
            )
        case Stage.CORNERS:
            return "All four corners of the box are among the pick's nodes."
        case Stage.FILLED:
            return "The regions' areas add up to the box's, so there is no gap. It is a rectangle."
        case Stage.DROP_INTERIOR if dropped:
            return f"Only the outline names it: {counted(dropped, 'node')} inside can go."
        case Stage.DROP_INTERIOR:
            return "No node lies inside, so all of them stay."
        case Stage.CLOCKWISE:
            return "From the top left, go round the outline clockwise."
        case Stage.KEY:
            sentence = "Sorted, they make the key that the search makes, however it was picked."
            if working.rectangle and lettered:
                return f"{sentence} Its name is {working.rectangle.short_name}."
            return sentence


class WhyScene(Scene):
    has_board = True
    topic = Topic.WHY

    def __init__(self, context: Context, route: Why) -> None:
        super().__init__(context)
        self._puzzle = route.puzzle
        self._regions = route.regions
        self.workings = list(workings(route.puzzle.figure, route.regions))
        self.place = 0  # which of the workings is on show
        self._progress = 1.0  # of its animation, from 0 to 1

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def notice_area(self) -> FRect:
        return self.frame.board.inflate(-16, -16)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect, 146, 0.27)
        area = self.frame.board.inflate(-2 * PADDING, -2 * PADDING)
        cut_left(area, LEFT_MARGIN)
        cut_top(area, TOP_MARGIN)
        self._board = self._unzoomed = Board(self.canvas, self._puzzle, self.frame.board, area)

    def _zoom(self, direction: int, at: Position) -> None:
        zoomed = self._board.zoomed(direction, at)
        is_at_widest = direction < 0 and self._board in (zoomed, self._unzoomed)
        self._board = self._unzoomed if is_at_widest else zoomed

    def _step(self, direction: int) -> None:
        place = max(0, min(self.place + direction, len(self.workings) - 1))
        animated = place > self.place and not self.context.settings.reduced_motion
        self._progress = 0 if animated else 1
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
            on_the_pick = self._board.position(self.workings[0].nodes[0])
            self._zoom(ADJUSTING[action], on_the_pick)
        super().on_action(action)

    def on_scroll(self, event: Scroll) -> None:
        self._zoom(1 if event.notches < 0 else -1, event.at)

    def animate(self, seconds: float) -> bool:
        sliding = self._progress < 1
        self._progress = min(1, self._progress + seconds / SLIDE_SECONDS)
        return sliding

    def draw(self) -> None:
        canvas, theme, frame = self.canvas, self.canvas.theme, self.frame
        working = self.workings[self.place]
        before = self.workings[max(0, self.place - 1)]
        lettered = self.context.settings.letters and self._board.has_room_for_letters
        draw_heading(canvas, frame.header, "Is it a rectangle?", "NormalizeRect, step by step")
        with canvas.clipped(frame.board):
            self._draw_board(working, lettered)
        strip = frame.caption.inflate(0, -16)
        words = explain(working, before, len(self._regions), lettered)
        ink = theme.warning if working.refusal else theme.text
        canvas.paragraph(words, cut_bottom(strip, 50, 2), 19, ink, Weight.MEDIUM, "centre")
        canvas.panel(strip, theme.panel, 12)
        self._draw_nodes(strip.inflate(-16, -8), working, before, lettered)
        self._draw_stages()

    def _draw_nodes(self, rect: FRect, working: Working, before: Working, lettered: bool) -> None:
        """As chips that slide from their places in the stage before, or else as a number."""
        canvas, nodes = self.canvas, working.nodes
        places = chip_places(rect, before.nodes, CHIP_ROWS)
        origins = []
        if places and self._progress < 1:
            origins = [places[before.nodes.index(node)] for node in nodes]
        ink, share = canvas.theme.text, ease_in_out(self._progress)
        drawn = lettered and draw_chips(canvas, rect, nodes, ink, CHIP_ROWS, origins, share)
        if not drawn:
            canvas.text(counted(len(nodes), "node"), rect, 22, align="centre")

    def _draw_board(self, working: Working, lettered: bool) -> None:
        board, theme = self._board, self.canvas.theme
        box = working.box
        board.draw_ground()
        if box and working.refusal and working.stage is Stage.FILLED:
            board.hatch([box], board.wash(theme.background, 0.45), theme.warning, rising=False)
        for region in self._regions:
            board.tint(region, board.wash(theme.highlight, 0.4))
        if box and board is self._unzoomed:
            self._name_extremes(box)
        board.draw_lines()
        if box and working.stage in (Stage.CLOCKWISE, Stage.KEY):
            share = self._progress if working.stage is Stage.CLOCKWISE else 1
            reached = board.trace(box, theme.accent, share)
            if self._progress < 1:
                board.ball(reached)
        elif box:
            board.dashed(box, theme.path)
        if lettered:
            board.draw_letters(dict.fromkeys(working.nodes, theme.accent))
        else:
            radius = max(2, min(6, board.view.tightest / 4))
            for node in working.nodes:
                self.canvas.disc(board.position(node), radius, theme.accent)
        if box and working.stage is Stage.CORNERS:
            self._ring_corners(box, picked={node.point for node in working.nodes})

    def _name_extremes(self, box: Box) -> None:
        """Above the figure and to its left, each at the end of a dashed line from the box."""
        board, ink = self._board, self.canvas.theme.path
        rect, bounds = board.view.rect(box), board.view.bounds
        width, height = board.tag_rect("XMax", rect.center).inflate(4, 4).size
        top, left = bounds.y - TAG_REACH, bounds.x - TAG_REACH
        # Each pair is spread just far enough not to overlap.
        above = around((rect.centerx, top - height / 2), max(rect.w, width) + width, height)
        beside = around((left - width / 2, rect.centery), width, max(rect.h, height) + height)
        above, beside = above.clamp(board.rect), beside.clamp(board.rect)
        for x in (rect.left, rect.right):
            self.canvas.dashes((x, rect.y), (x, top), ink, 2)
        for y in (rect.top, rect.bottom):
            self.canvas.dashes((rect.x, y), (left, y), ink, 2)
        board.tag("XMin", (above.left + width / 2, above.centery), ink)
        board.tag("XMax", (above.right - width / 2, above.centery), ink)
        board.tag("YMin", (beside.centerx, beside.top + height / 2), ink)
        board.tag("YMax", (beside.centerx, beside.bottom - height / 2), ink)

    def _ring_corners(self, box: Box, picked: set[Point]) -> None:
        board, theme = self._board, self.canvas.theme
        for corner in box.corners:
            x, y = board.view.position(corner)
            if corner in picked:
                self.canvas.disc((x, y), 20, theme.accent, ring=3)
            else:
                self.canvas.disc((x, y), 20, theme.warning, ring=3)
                board.tag("not picked", (x, y - 34), theme.warning)

    def _draw_stages(self) -> None:
        side = self.frame.side
        self.canvas.panel(side, self.canvas.theme.panel, 16)
        body = side.inflate(-20, -20)
        if side.w > side.h:
            rows = grid(body, 2, len(Stage) // 2, 4)
        else:
            rows = grid(cut_top(body, min(body.h, 58 * len(Stage))), 1, len(Stage), 4)
        for number, (stage, row) in enumerate(zip(Stage, rows, strict=True)):
            self._draw_stage(number, stage, row)

    def _draw_stage(self, number: int, stage: Stage, row: FRect) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        reached = number <= self.place
        if not reached:
            mark, ground = str(number + 1), theme.background
        elif self.workings[number].refusal:
            mark, ground = "×", theme.warning
        else:
            mark, ground = "✓", theme.accent
        if number == self.place:
            canvas.panel(row, theme.raised, 8)
        at = cut_left(row, 42).center
        canvas.disc(at, 13, ground)
        canvas.badge(mark, at, 13, theme.background if reached else theme.quiet)
        canvas.text(NAMES[stage], row.inflate(-4, 0), 18, theme.text if reached else theme.quiet)

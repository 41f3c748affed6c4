"""A lesson's figure on its board, with whatever the step and the player's hands put on it."""

from pygame import FRect

from game.board.bars import Bars
from game.board.board import Board
from game.board.pick_marks import PickMarks, draw_stripes
from game.board.selector import Selector
from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour
from game.play.lessons.attempt import Attempt, Tone
from game.play.lessons.steps import AskFresh, PairBars, Tell, TryBars
from game.puzzle.geometry import Box

LETTER_RADIUS, RING_RADIUS = 14, 22


class FigureView:
    """It is made anew for each step, so a pick never outlives its step."""

    def __init__(self, canvas: Canvas, rect: FRect, attempt: Attempt) -> None:
        self._attempt = attempt
        split = attempt.split
        self.bars = None
        if split.multiplies and not isinstance(attempt.step, AskFresh):
            self.bars = Bars(canvas, split.puzzle, rect)
            self.board = self.bars.board
        else:
            self.board = Board(canvas, split.puzzle, rect)
        self.selector = Selector(self.board)

    def draw(self, shown: Box | None, tag: str) -> None:
        """`shown` is picked out, with the `tag` in its middle if there is one."""
        board, attempt = self.board, self._attempt
        step, theme = attempt.step, board.canvas.theme
        missing = attempt.reply.missing if attempt.reply else ()
        marks = PickMarks(self.selector, self.selector.pick, missing)
        board.draw_ground()
        marks.tint_pointed_region()
        if shown:
            board.tint_box(shown, board.wash(theme.highlight, 0.45))
        elif isinstance(step, Tell):
            draw_stripes(board, step.shaded)
        marks.draw_fills()
        self._draw_lines()
        if shown:
            board.trace(shown, self._colour_of(shown))
        if isinstance(step, PairBars):
            board.dashed(step.target, theme.warning)
        elif attempt.hinted:
            board.dashed(attempt.hinted, theme.warning)
        if self.bars:
            self._draw_bars(self.bars, shown)
        marks.draw_over_lines()
        marks.draw_pointers()
        self._draw_corners()
        if shown and tag:
            board.tag(tag, board.view.rect(shown).center, theme.text)

    def _colour_of(self, box: Box) -> Colour:
        reply, theme = self._attempt.reply, self.board.canvas.theme
        is_refused = reply and reply.box == box and reply.tone is Tone.WRONG
        return theme.warning if is_refused else theme.accent

    def _draw_lines(self) -> None:
        """Frames that overlap each have a colour, which makes one easier to follow."""
        board, theme = self.board, self.board.canvas.theme
        board.draw_lines()
        inks = theme.text, theme.path
        for number, frame in enumerate(self._attempt.split.frames):
            for x1, y1, x2, y2 in frame.sides:
                ends = board.view.position((x1, y1)), board.view.position((x2, y2))
                board.canvas.stroke(*ends, inks[number % len(inks)], board.line_width + 1)

    def _draw_bars(self, bars: Bars, shown: Box | None) -> None:
        attempt, canvas = self._attempt, self.board.canvas
        across, down = bars.ways_of(shown) if shown else (attempt.across, attempt.down)
        bars.draw(across, down)
        top_row, first_column = attempt.split.rows
        if top_row in attempt.counted:
            bars.label_across()
        if first_column in attempt.counted:
            bars.label_down()
        if isinstance(attempt.step, TryBars):
            for box in attempt.pictures[attempt.step.row]:
                across, down = bars.ways_of(box)
                lane = bars.across[across] if attempt.step.held_down else bars.down[down]
                canvas.disc(lane.center, 10, canvas.theme.background)
                canvas.badge("✓", lane.center, 11, canvas.theme.text)
        if attempt.hinted:
            across, down = bars.ways_of(attempt.hinted)
            for lane in (bars.across[across], bars.down[down]):
                canvas.border(lane.inflate(4, 4), canvas.theme.warning, 14, 3)

    def _draw_corners(self) -> None:
        """Only the corners at which rectangles start have letters, and the step's is ringed."""
        board, attempt = self.board, self._attempt
        theme = board.canvas.theme
        for row in attempt.split.rows:
            is_current = row is attempt.row or row in attempt.step.given
            for corner in row.corners:
                at = board.position(corner)
                board.letter(corner, at, LETTER_RADIUS, theme.accent if is_current else None)
                if is_current:
                    board.canvas.disc(at, RING_RADIUS, theme.accent, ring=3)

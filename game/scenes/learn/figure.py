"""A lesson's figure on its board, with whatever the step and the player's hands put on it."""

from pygame import FRect

from game.board.bars import Bars
from game.board.board import Board
from game.board.counts import draw_count
from game.board.pick_marks import PickMarks, draw_stripes
from game.board.selector import Selector
from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour
from game.play.lessons.attempt import Attempt, Tone
from game.play.lessons.steps import AskFresh, AskRow, AskStart, Flaw, PairBars, Tell, TryBars
from game.puzzle.figure import Node
from game.puzzle.geometry import EAST, SOUTH, Box, bounding

LETTER_RADIUS, RING_RADIUS, DOT_RADIUS = 14, 22, 7
TAG_GAP = 8
MOST_BARS = 15  # in one direction; more would be hairlines


class FigureView:
    """It is made anew for each step, so a pick never outlives its step."""

    def __init__(self, canvas: Canvas, rect: FRect, attempt: Attempt) -> None:
        self._attempt = attempt
        split = attempt.split
        self.bars = None
        has_bars = split.multiplies and all(row.count <= MOST_BARS for row in split.rows)
        if has_bars and not isinstance(attempt.step, AskFresh):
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
        if step.flaw:
            draw_stripes(board, step.flaw.shape)
        if shown:
            board.tint_box(shown, board.wash(theme.highlight, 0.45))
        elif isinstance(step, Tell):
            draw_stripes(board, step.shaded)
        elif isinstance(step, AskRow) and step.split.multiplies:
            draw_stripes(board, [bounding(step.row.boxes)])  # the strip that is asked about
        marks.draw_fills()
        self._draw_lines()
        self._draw_lit_lines()
        if step.flaw:
            self._draw_flaw(step.flaw)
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

    @property
    def _point(self) -> Node | None:
        """The one that the step asks or tells about, as a place for a rectangle to start."""
        step = self._attempt.step
        return step.point if isinstance(step, Tell | AskStart) else None

    def _draw_lit_lines(self) -> None:
        """The width that is being counted, or the two lines with which a rectangle starts."""
        board, attempt = self.board, self._attempt
        row, point, ink = attempt.row, self._point, board.canvas.theme.path
        if row and row.corner and row.reach:
            board.lit_line(board.position(row.corner), board.position(row.reach), ink)
        is_told = attempt.reply is not None and attempt.reply.tone is not Tone.RIGHT
        if point and (is_told or isinstance(attempt.step, Tell)):
            for direction in (EAST, SOUTH):
                if end := board.figure.neighbours[point.number][direction]:
                    board.lit_line(board.position(point), board.position(end), ink)

    def _draw_flaw(self, flaw: Flaw) -> None:
        board, ink = self.board, self.board.canvas.theme.warning
        for x1, y1, x2, y2 in flaw.missing:
            ends = board.view.position((x1, y1)), board.view.position((x2, y2))
            board.canvas.dashes(*ends, ink, board.line_width + 1)
        gap = board.view.rect(bounding(Box(*line) for line in flaw.missing))
        place = board.tag_rect(flaw.reason, gap.center)
        if not gap.w:  # beside a single line, so as not to hide it
            place.left = gap.x + TAG_GAP
        elif not gap.h:
            place.top = gap.y + TAG_GAP
        board.tag(flaw.reason, place.center, ink)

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
        """Only the points that the step's figure is counted by have letters."""
        board, attempt = self.board, self._attempt
        split, theme = attempt.split, board.canvas.theme
        lettered = [node for row in split.rows for node in (row.corner, row.reach) if node]
        ringed = self._point or split.corner or (attempt.row.corner if attempt.row else None)
        if isinstance(attempt.step, AskFresh):
            for corner in attempt.hunt.starting_corners:  # each takes the pencil
                board.canvas.disc(board.position(corner), DOT_RADIUS, theme.text)
            return
        for node in dict.fromkeys(lettered):
            if node is not ringed:
                board.letter(node, board.position(node), LETTER_RADIUS, None)
        if ringed:
            board.letter(ringed, board.position(ringed), LETTER_RADIUS, theme.accent)
            board.canvas.disc(board.position(ringed), RING_RADIUS, theme.accent, ring=3)
        for row in attempt.counted:
            if row.corner and not row.reach:
                draw_count(board, row.corner, row.count, lit=True)

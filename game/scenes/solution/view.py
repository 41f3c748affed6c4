"""Everything that the solution scene shows."""

from collections.abc import Collection
from functools import cached_property

from game.board.bars import Bars
from game.board.board import Board
from game.board.counts import draw_count
from game.board.gallery import Entry, Gallery
from game.kit.draw import layout
from game.kit.draw.canvas import Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_right, cut_top
from game.kit.io.actions import Action
from game.kit.widgets.panels import draw_heading, draw_meter
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box
from game.puzzle.trace import Trace
from game.scenes.solution.conclusion import conclusion
from game.scenes.solution.key_strip import SORT_END, draw_key_strip
from game.scenes.solution.listing import Job
from game.scenes.solution.path import draw_search
from game.scenes.solution.playback import Playback
from game.scenes.solution.proof import Proof
from game.scenes.solution.pseudocode import CodePanel
from game.shell.context import Context

MOST_TICKS = 160  # with more finds than this, the timeline marks none
STRIP_HEIGHT, WORDS_HEIGHT, TIMELINE_HEIGHT = 70, 54, 24
SIDE_SHARE = 0.35
HEADING_HEIGHT, CONCLUSION_SIZE = 24, 16
ROOM_FOR_COUNTS = 60  # in a smaller cell of a grid, they would bury what its bars pick out
AIM = (
    "A rectangle is a path that gets back to its start after exactly three turns."
    " Flat edges weigh 0 and upright ones 1, so a turn changes the weight.\n"
    "Depth-first search follows one path as far as it can, then backs up and tries the next."
)


class SolutionView:
    def __init__(self, context: Context, puzzle: Puzzle, found: Collection[Box]) -> None:
        self._context = context
        self._puzzle = puzzle
        self._player_found = found
        self.proof = Proof(puzzle)
        self.listed = self.proof.answer  # or the part of it that has the picked sizes
        self.gallery = Gallery(self._entry, as_list=True)
        self.list_chosen = False
        self.hovered_job: Job | None = None
        self.load(short=False)

    def load(self, short: bool) -> None:
        """Start the full search, or the short one, from its beginning."""
        figure = self._puzzle.figure
        finds = None
        if self._puzzle.goal.squares:
            every_rectangle = Answer(figure)
            finds = [every_rectangle.index(square) for square in self.proof.answer]
        self.playback = playback = Playback(figure, short, finds)
        self._ticks = playback.find_positions() if playback.total <= MOST_TICKS else []

    def _entry(self, index: int) -> Entry:
        box = self.listed[index]
        label = "" if self.lettered else f"Number {self.proof.answer.index(box) + 1:,}"
        missed = bool(self._player_found) and box not in self._player_found
        return Entry(self._puzzle, box, missed, label)

    @property
    def lettered(self) -> bool:
        return self._context.settings.letters and self.board.has_room_for_letters

    @property
    def list_shown(self) -> bool:
        return self.list_chosen or self.playback.finished

    @cached_property
    def _conclusion(self) -> str:
        shown = self.playback.trace
        other = Trace(self._puzzle.figure, short=not self.playback.short)
        full, short = (other, shown) if self.playback.short else (shown, other)
        squares = len(self.proof.answer) if self._puzzle.goal.squares else None
        return conclusion(full, short, squares)

    def lay_out(self) -> None:
        canvas, finished = self._context.canvas, self.playback.finished
        self._laid_out_finished = finished
        under = self.proof.height if finished else STRIP_HEIGHT + WORDS_HEIGHT
        self.frame = frame = layout.frame(canvas.rect, 8 + under + TIMELINE_HEIGHT, SIDE_SHARE)
        self.under = frame.caption.copy()
        self.timeline = cut_bottom(self.under, TIMELINE_HEIGHT).inflate(-16, 0)
        cut_top(self.under, 8)
        body = frame.side.inflate(-28, -24)
        if finished:
            height = canvas.paragraph_height(self._conclusion, body.w, CONCLUSION_SIZE)
            self._conclusion_area = cut_top(body, HEADING_HEIGHT + height + 8, 8)
        self.side_heading = cut_top(body, HEADING_HEIGHT, 4)
        self.side_foot = cut_bottom(body, 42, 8)
        self.code = CodePanel(canvas, body, self._puzzle.figure, self.playback.short)
        self.gallery.rect = body.inflate(-8, -8)
        self._bars = None
        if finished and self.proof.has_bars:
            self._bars = Bars(canvas, self._puzzle, frame.board)
        self.board = self._bars.board if self._bars else Board(canvas, self._puzzle, frame.board)

    @property
    def bars(self) -> Bars | None:
        """A grid's two strips, unless a zoom has taken their room."""
        return self._bars if self._bars and self._bars.board is self.board else None

    def zoom(self, direction: int, at: Position) -> None:
        zoomed = self.board.zoomed(direction, at)
        is_at_widest = direction < 0 and (zoomed is self.board or self.bars)
        self.board = self._bars.board if self._bars and is_at_widest else zoomed

    def follow(self) -> None:
        """Keep the layout, the list and a zoomed board in step with the search."""
        playback, gallery = self.playback, self.gallery
        if playback.finished != self._laid_out_finished:
            self.pick_sizes(None)
            self.lay_out()
        if playback.finished:
            gallery.length = len(self.listed)
            return
        found = playback.found
        if playback.on_a_find and not self._is_key_sorted:
            found -= 1  # a new row appears only once its key has been looked up
        if found != gallery.length:
            gallery.length = found
            gallery.picked = None
            gallery.scroll_to(max(0, found - 1))
        if playback.progress < 1 and not playback.hurrying:
            place = self._place_in_list()
            if place is not None and gallery.shown is None:
                gallery.scroll_to(place)
            path_end = self.board.position(playback.moment.step.path[-1])
            self.board = self.board.with_in_view(around(path_end, 60, 60))

    def _place_in_list(self) -> int | None:
        """The index of the rectangle that the step closes, if it closes one that counts."""
        closed = self.playback.moment.step.rectangle
        if closed and self.proof.is_in_answer(closed.box):
            return self.proof.answer.index(closed.box)
        return None

    def pick_sizes(self, sizes: range | None) -> None:
        """Narrow the list to these sizes. Picking them again, or None, widens it."""
        proof = self.proof
        proof.picked = None if sizes == proof.picked else sizes
        if proof.picked:
            self.listed = Answer(self._puzzle.figure, only=proof.is_picked)
        else:
            self.listed = proof.answer
        self.gallery.length = min(self.gallery.length, len(self.listed))
        self.gallery.pick(0 if proof.picked else None)

    @property
    def _progress(self) -> float:
        return 1 if self._context.settings.reduced_motion else self.playback.progress

    @property
    def _is_key_sorted(self) -> bool:
        return self._progress >= SORT_END

    @property
    def _hides_steps(self) -> bool:
        """With reduced motion, a hurried search shows only its latest find."""
        return self.playback.hurrying and self._context.settings.reduced_motion

    def draw(self) -> None:
        canvas = self._context.canvas
        self._draw_header()
        self._draw_timeline()
        self._draw_side()
        with canvas.clipped(self.board.rect):
            self._draw_board()
        if self.playback.finished:
            self.proof.draw(canvas, self.under, self.lettered)
        elif self.playback.started:
            self._draw_step()
        else:
            self._draw_card()

    def _draw_side(self) -> None:
        canvas, playback = self._context.canvas, self.playback
        canvas.panel(self.frame.side, canvas.theme.panel, 16)
        if playback.finished:
            self._draw_conclusion()
        self._draw_side_heading()
        if self.list_shown:
            place = self._place_in_list()
            looked_up = self._is_key_sorted and not (playback.finished or playback.hurrying)
            lit_up = [place] if looked_up and place is not None else []
            self.gallery.draw(canvas, lit_up, framed=True)
            return
        self.code.draw_code(playback.lit_job, self.hovered_job)
        if not playback.started:
            hint = "Click a line to run to it."
            canvas.text(hint, self.code.stack_heading, 15, canvas.theme.quiet, Weight.REGULAR)
        elif not self._hides_steps:
            self.code.draw_stack(playback.moment.step, self.lettered)

    def _draw_conclusion(self) -> None:
        canvas, rest = self._context.canvas, self._conclusion_area.copy()
        canvas.text("What the search shows", cut_top(rest, HEADING_HEIGHT), 18, weight=Weight.BLACK)
        canvas.paragraph(self._conclusion, rest, CONCLUSION_SIZE)

    def _draw_side_heading(self) -> None:
        context, canvas = self._context, self._context.canvas
        title, other = "How it searches", "The list"
        if self.list_shown:
            title, other = other, title
        rest = self.side_heading.copy()
        if not self.playback.finished:
            key = context.key(Action.HINT if context.using_pad else Action.TOTAL)
            offer = cut_right(rest, 0.48 * rest.w)
            canvas.text(f"{other} ({key})", offer, 15, canvas.theme.path, align="right")
        canvas.text(title, rest, 18, weight=Weight.BLACK)

    def _entry_on_board(self) -> Entry | None:
        """The rectangle to show in place of the search, if any."""
        if self.list_shown and self.gallery.shown:
            return self.gallery.shown
        found = self.playback.found
        if self._hides_steps and 0 < found <= self.gallery.length:
            return self._entry(found - 1)
        return None

    def _draw_board(self) -> None:
        playback = self.playback
        entry = self._entry_on_board()
        if entry:
            self._draw_figure(entry.box, entry.missed)
        elif self._hides_steps or playback.finished or not playback.started:
            self._draw_figure(None, missed=False)
        else:
            step = playback.moment.step
            draw_search(
                self.board,
                step,
                self._progress,
                self.lettered,
                playback.hurrying,
                playback.at_dead_end,
            )

    def _draw_figure(self, box: Box | None, missed: bool) -> None:
        board = self.board
        board.show(box, missed, letters=False)
        if self.playback.finished:
            if bars := self.bars:
                across, down = bars.ways_of(box) if box else (None, None)
                bars.draw(across, down)
                bars.label_across()
                bars.label_down()
            if not bars or board.view.tightest >= ROOM_FOR_COUNTS:
                for corner, count in self.listed.by_corner.items():
                    draw_count(board, corner, count, lit=True)
        if self.lettered:
            board.draw_letters(board.outline_nodes(box, board.canvas.theme.accent) if box else {})

    def _draw_step(self) -> None:
        """The key strip, and the caption under it."""
        canvas, playback = self._context.canvas, self.playback
        rest = self.under.copy()
        strip = cut_top(rest, STRIP_HEIGHT)
        if not self._hides_steps:
            step = playback.moment.step
            if playback.hurrying:
                step = step._replace(rectangle=None)  # its key would only flicker
            place = self._place_in_list()
            draw_key_strip(canvas, strip, self._puzzle, step, place, self._progress, self.lettered)
        caption = playback.caption(self.lettered)
        canvas.paragraph(caption, rest, 19, weight=Weight.MEDIUM, align="centre")

    def _draw_card(self) -> None:
        canvas, inside = self._context.canvas, self.under.inflate(-32, -12)
        canvas.panel(self.under, canvas.theme.panel, 12)
        canvas.border(self.under, canvas.theme.accent, 12, 2)
        title = (
            f"The aim: list every {self._puzzle.goal.noun}, once."
            f" {self._context.key(Action.SELECT)} starts."
        )
        canvas.text(title, cut_top(inside, 30), 20, canvas.theme.accent, Weight.BLACK)
        canvas.paragraph(AIM, inside, 17)

    def _draw_header(self) -> None:
        canvas, playback = self._context.canvas, self.playback
        rest = self.frame.header.copy()
        if playback.finished:
            title = f"Why the answer is {len(self.proof.answer):,}"
            draw_heading(canvas, rest, title, self._proof_line())
            return
        right = cut_right(rest, 0.3 * rest.w, 10)
        found = f"{self.gallery.length:,} found"
        canvas.text(found, cut_top(right, 38), 26, weight=Weight.BLACK, align="right")
        duplicates = counted(playback.moment.duplicates, "duplicate")
        remark = "no duplicates" if playback.short else duplicates
        canvas.text(remark, cut_top(right, 28), 17, canvas.theme.quiet, align="right")
        draw_heading(canvas, rest, self._puzzle.label, self._search_line())

    def _search_line(self) -> str:
        search = "Clockwise search" if self.playback.short else "Depth-first search"
        if self.lettered:
            return f"{search} from {self.playback.moment.step.path[0].label}"
        if self._context.settings.letters:
            return f"{search}: zoom in for letters"
        return search

    def _proof_line(self) -> str:
        shown = self.gallery.shown
        if self.bars and not shown:
            return "Click a bar, a corner or a size to see its rectangles."
        if not (shown and shown.box):
            return f"Click a corner or a size to see its {self._puzzle.goal.noun}s."
        name = f"{shown.name}, which you missed" if shown.missed else shown.name
        if self.proof.picked:
            return self._size_line(name, self.proof.picked)
        corner = self._puzzle.figure.node_at[shown.box.x1, shown.box.y1]
        count = self.listed.by_corner[corner]
        if self.lettered:
            return f"{name}: one of {count:,} from corner {corner.label}."
        return f"{name}: one of {count:,} from its corner."

    def _size_line(self, name: str, sizes: range) -> str:
        count = len(self.listed)
        least, most = sizes[0], sizes[-1]
        size = f"{least} to {most}" if most > least else str(least)
        if self._puzzle.goal.squares:
            return f"{name}: one of {count:,} of side {size}."
        if most == 1:
            return f"{name}: one of {count:,} made of 1 region."
        return f"{name}: one of {count:,} made of {size} regions."

    def _draw_timeline(self) -> None:
        canvas, playback, area = self._context.canvas, self.playback, self.timeline
        theme = canvas.theme
        draw_meter(canvas, around(area.center, area.w, 5), playback.position, theme.path)
        for tick in self._ticks:
            # The ticks ahead would give the total away.
            if tick <= playback.furthest / playback.trace.length:
                canvas.fill(around((area.x + tick * area.w, area.centery), 2, 12), theme.accent)
        canvas.disc((area.x + playback.position * area.w, area.centery), 8, theme.text)

"""Everything that the solution scene shows."""

from collections.abc import Collection

from game.board.board import Board
from game.board.counts import draw_count
from game.board.gallery import Entry, Gallery
from game.kit.draw import layout
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_right, cut_top
from game.kit.io.actions import Action
from game.kit.widgets.panels import draw_heading, draw_meter
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box
from game.scenes.solution.key_strip import SORTING, draw_key_strip
from game.scenes.solution.narration import narrate
from game.scenes.solution.path import draw_search
from game.scenes.solution.playback import Playback
from game.scenes.solution.proof import Proof
from game.scenes.solution.pseudocode import draw_pseudocode
from game.shell.context import Context

MOST_TICKS = 160
STRIP_HEIGHT, WORDS_HEIGHT, TIMELINE_HEIGHT = 70, 54, 24
SIDE_SHARE = 0.35
AIM = (
    "A rectangle is a path that gets back to its start after exactly three turns."
    " Flat edges weigh 0 and upright ones 1, so a turn changes the weight.\n"
    "Depth-first search follows one path as far as it can, then backs up and tries the next."
    ""
)


class SolutionView:
    def __init__(self, context: Context, puzzle: Puzzle, found: Collection[Box]) -> None:
        self._context = context
        self._puzzle = puzzle
        self._found = found
        self.proof = Proof(puzzle)
        self.listed = self.proof.answer
        self.gallery = Gallery(self._entry, named=True)
        self.list_chosen = False
        self.load(short=False)

    def load(self, short: bool) -> None:
        figure, counted = self._puzzle.figure, None
        if self._puzzle.goal.squares:
            counted = list(map(Answer(figure).index, self.proof.answer))
        self.playback = playback = Playback(figure, short, counted)
        self._ticks = playback.find_positions() if playback.total <= MOST_TICKS else []

    def _entry(self, index: int) -> Entry:
        box = self.listed[index]
        label = "" if self.lettered else f"Number {self.proof.answer.index(box) + 1:,}"
        return Entry(self._puzzle, box, bool(self._found) and box not in self._found, label)

    @property
    def lettered(self) -> bool:
        return self._context.settings.letters and self.board.has_room_for_letters

    @property
    def list_shown(self) -> bool:
        return self.list_chosen or self.playback.finished

    def lay_out(self) -> None:
        canvas, finished = self._context.canvas, self.playback.finished
        self._laid_out_finished = finished
        under = self.proof.height if finished else STRIP_HEIGHT + WORDS_HEIGHT
        self.frame = frame = layout.frame(canvas.rect, 8 + under + TIMELINE_HEIGHT, SIDE_SHARE)
        self.under = frame.caption.copy()
        self.timeline = cut_bottom(self.under, TIMELINE_HEIGHT).inflate(-16, 0)
        cut_top(self.under, 8)
        body = frame.side.inflate(-28, -24)
        self.tabs, self.side_foot = cut_top(body, 38, 10), cut_bottom(body, 42, 6)
        self.jumps = cut_bottom(body, 42, 8)
        self._panel, self.gallery.rect = body, body.inflate(-8, 0)
        self.board = Board(canvas, self._puzzle, frame.board)

    def follow(self) -> None:
        """Keep the layout, the list and a zoomed board in step with the search."""
        playback, gallery = self.playback, self.gallery
        step, found = playback.moment.step, playback.found
        if playback.finished != self._laid_out_finished:
            self.pick_sizes(None)
            self.lay_out()
        if playback.finished:
            gallery.length = len(self.listed)
            return
        # A new row appears only once its key has been looked up.
        found -= playback.on_a_find and self._progress < SORTING[1]
        if found != gallery.length:
            gallery.length, gallery.picked = found, None
            gallery.scroll_to(max(0, found - 1))
        if (
            (place := self._place()) >= 0
            and not playback.hurrying
            and gallery.shown is None
            and playback.progress < 1
        ):
            gallery.scroll_to(place)
        if playback.progress < 1 and not playback.hurrying:
            self.board = self.board.with_in_view(around(self.board.position(step.path[-1]), 60, 60))

    def _place(self) -> int:
        """In the list, of the rectangle that the step closes; -1 if there is none to list."""
        closed = self.playback.moment.step.rectangle
        listed = closed and (closed.box.is_square or not self._puzzle.goal.squares)
        return self.proof.answer.index(closed.box) if closed and listed else -1

    def pick_sizes(self, sizes: range | None) -> None:
        """Narrow the list to them; picking them again widens it."""
        proof = self.proof
        proof.picked = None if sizes == proof.picked else sizes
        self.listed = (
            Answer(self._puzzle.figure, only=proof.is_picked) if proof.picked else proof.answer
        )
        self.gallery.length = min(self.gallery.length, len(self.listed))
        self.gallery.pick(0 if proof.picked else None)

    @property
    def _progress(self) -> float:
        return 1 if self._context.settings.reduced_motion else self.playback.progress

    def draw(self) -> None:
        canvas, playback = self._context.canvas, self.playback
        step, found = playback.moment.step, playback.found
        still = playback.hurrying and self._context.settings.reduced_motion
        self._draw_header()
        self._draw_timeline()
        canvas.panel(self.frame.side, canvas.theme.panel, 16)
        place = self._place()
        if self.list_shown:
            looked_up = (
                not (playback.finished or playback.hurrying) and self._progress >= SORTING[1]
            )
            self.gallery.draw(canvas, [place] * looked_up, framed=True)
        elif not still:
            draw_pseudocode(
                canvas,
                self._panel,
                self._puzzle.figure,
                playback.short,
                step,
                self.lettered,
                playback.started and not playback.hurrying,
            )
        with canvas.clipped(self.board.rect):
            self._draw_board(
                self._entry(found - 1) if still and 0 < found <= self.gallery.length else None,
                still,
            )
        if playback.finished:
            self.proof.draw(canvas, self.under, self.lettered)
        elif playback.started:
            words = self.under.copy()
            strip = cut_top(words, STRIP_HEIGHT)
            if not still:
                draw_key_strip(
                    canvas,
                    strip,
                    self._puzzle,
                    step._replace(rectangle=None) if playback.hurrying else step,
                    place + 1,
                    self._progress,
                    self.lettered,
                )
            canvas.paragraph(
                narrate(playback, self.lettered), words, 19, weight=Weight.MEDIUM, align="centre"
            )
        else:
            self._draw_card()

    def _draw_board(self, latest: Entry | None, still: bool) -> None:
        board, playback, shown = (
            self.board,
            self.playback,
            self.gallery.shown if self.list_shown else None,
        )
        shown = shown or latest
        if shown or still or playback.finished or not playback.started:
            board.show(shown and shown.box, bool(shown and shown.missed), letters=False)
            if playback.finished and shown and shown.box:
                self.proof.draw_chosen_lines(board, shown.box)
            if playback.finished:
                for corner, count in self.listed.by_corner.items():
                    draw_count(board, corner, count, lit=True)
            if self.lettered:
                board.draw_letters(
                    board.outline_nodes(shown.box, board.canvas.theme.accent)
                    if shown and shown.box
                    else {}
                )
        else:
            draw_search(
                board, playback.moment.step, self._progress, self.lettered, playback.hurrying
            )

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
        canvas, playback, rest = self._context.canvas, self.playback, self.frame.header.copy()
        _, step, _, duplicates = playback.moment
        if playback.finished:
            draw_heading(
                canvas, rest, f"Why the answer is {len(self.proof.answer):,}", self._proof_line()
            )
            return
        right = cut_right(rest, 0.3 * rest.w, 10)
        canvas.text(
            f"{self.gallery.length:,} found",
            cut_top(right, 38),
            26,
            weight=Weight.BLACK,
            align="right",
        )
        remark = "no duplicates" if playback.short else counted(duplicates, "duplicate")
        canvas.text(remark, cut_top(right, 28), 17, canvas.theme.quiet, align="right")
        kind = "Clockwise search" if playback.short else "Depth-first search"
        start = (
            f" from {step.path[0].label}"
            if self.lettered
            else ": zoom in for letters" * self._context.settings.letters
        )
        draw_heading(canvas, rest, self._puzzle.label, kind + start)

    def _proof_line(self) -> str:
        shown, sizes = self.gallery.shown, self.proof.picked
        if not (shown and shown.box):
            return f"Click a corner or a size to see its {self._puzzle.goal.noun}s."
        name = shown.name + ", which you missed" * shown.missed
        if sizes:
            amount = str(sizes.start) + f" to {sizes.stop - 1}" * (sizes.stop - 1 > sizes.start)
            covered = f"made of {amount} region{'s' * (sizes.stop > 2)}"
            covered = f"of side {amount}" if self._puzzle.goal.squares else covered
            return f"{name}: one of {len(self.listed):,} {covered}."
        corner = self._puzzle.figure.node_at[shown.box.corners[0]]
        where = f"corner {corner.label}" if self.lettered else "its corner"
        return f"{name}: one of {self.listed.by_corner[corner]:,} from {where}."

    def _draw_timeline(self) -> None:
        canvas, playback, area = self._context.canvas, self.playback, self.timeline
        theme, reached = canvas.theme, playback.furthest / playback.trace.length
        draw_meter(canvas, around(area.center, area.w, 5), playback.position, theme.path)
        for tick in self._ticks:
            if tick <= reached:  # the ticks ahead would give the total away
                canvas.fill(around((area.x + tick * area.w, area.centery), 2, 12), theme.accent)
        canvas.disc((area.x + playback.position * area.w, area.centery), 8, theme.text)

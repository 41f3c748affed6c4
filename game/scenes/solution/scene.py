"""The solution scene: controls, timeline and solution list around the playback."""

from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.gallery import Entry, Gallery
from game.kit.draw import layout
from game.kit.draw.layout import Frame, around, cut_bottom, cut_right, cut_top
from game.kit.io.actions import ADJUSTING, Action, Input, Pointer, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.panels import draw_heading, draw_meter, draw_side
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle import StepKind
from game.puzzle.answer import Answer
from game.puzzle.rectangle import join_labels
from game.scenes.solution.narration import narrate
from game.scenes.solution.path import draw_search
from game.scenes.solution.playback import Playback
from game.scenes.solution.summary import Summary
from game.shell.context import Context
from game.shell.routes import Solution, Way
from game.shell.scene import Scene

MOST_TICKS = 160
TIMELINE_HEIGHT = 26
LONGEST_PATH = 10
RACING_SPEED = 8  # from here up, a sound for each find would be a buzz, and a highlight a flicker


class SolutionScene(Scene):
    has_board = True
    way = Way.WATCH

    def __init__(self, context: Context, route: Solution) -> None:
        super().__init__(context)
        self._puzzle, self._found = puzzle, _ = route
        self._answer = Answer(puzzle.figure)
        self.summary = Summary(puzzle.figure, self._answer)
        self.gallery = Gallery(self._entry, named=True)
        self._load(short=False)
        self._scrubbing = False

    def _load(self, short: bool, speed: float = 1) -> None:
        self.playback = playback = Playback(self._puzzle.figure, short)
        self._ticks = playback.find_positions() if playback.trace.total <= MOST_TICKS else []
        playback.speed = speed

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def title(self) -> str:
        return f"{self._puzzle.title}: {self.playback.moment.found} of {len(self._answer)} solved"

    def _entry(self, index: int) -> Entry:
        box = self._answer[index]
        return Entry(self._puzzle, box, bool(self._found) and box not in self._found)

    @property
    def notice_area(self) -> FRect:
        if self.playback.finished:
            return self.frame.board.inflate(-16, -16)
        return self.frame.caption.move(0, 4 - TIMELINE_HEIGHT)

    def layout(self) -> None:
        window = self.canvas.rect
        self._frames = layout.frame(window, 72), layout.frame(window, 140)
        self._boards: dict[bool, Board] = {}
        self.gallery.rect = self._frames[0].side_body
        self.timeline = cut_bottom(self._frames[0].caption.inflate(-16, 0), TIMELINE_HEIGHT)

    @property
    def frame(self) -> Frame:
        return self._frames[self.playback.finished]

    @property
    def board(self) -> Board:
        finished = self.playback.finished
        if finished not in self._boards:
            self._boards[finished] = Board(self.canvas, self._puzzle, self.frame.board)
        return self._boards[finished]

    def suspend(self) -> None:
        self._scrubbing = False

    def buttons(self) -> list[Button]:
        playback, key = self.playback, self.context.key
        label = "Replay" if playback.finished else "Pause" if playback.playing else "Run"
        speed_keys = f"{key(Action.LESS)} {key(Action.MORE)}"
        faster = partial(playback.change_speed, 1, wrap=True)
        main = [
            Button(label, self._toggle, Action.SELECT, primary=True),
            Button("Step back", partial(playback.step, -1), Action.LEFT),
            Button("Step", partial(playback.step, 1), Action.RIGHT),
            Button("Previous", partial(self._browse, Action.PREVIOUS), Action.PREVIOUS),
            Button("Next rectangle", partial(self._browse, Action.NEXT), Action.NEXT),
            Button(f"Speed ×{playback.speed:g}", faster, note=speed_keys),
            Button("Summary", playback.finish, Action.END),
        ]
        other = "Full search" if playback.short else "Short search"
        side = [Button(other, self._switch, Action.SWITCH), self.back_button()]
        context, frame = self.context, self.frame
        return toolbar(context, frame.toolbar, main) + toolbar(context, frame.side_foot, side)

    def _toggle(self) -> None:
        playback = self.playback
        playback.playing = playback.finished or not playback.playing
        if playback.finished:
            playback.seek(0, progress=0)

    def _browse(self, action: Action) -> None:
        if self.playback.finished:
            self.gallery.on_action(action)
        elif action is Action.NEXT:
            self.playback.next_find()
        else:
            self.playback.previous_find()

    def _switch(self) -> None:
        self._load(not self.playback.short, self.playback.speed)

    def on_action(self, action: Action) -> None:
        if action in (Action.RUN, Action.ADD):
            self._toggle()
        elif action in ADJUSTING:
            self.playback.change_speed(ADJUSTING[action])
        elif action in (Action.UP, Action.DOWN):
            self._browse(Action.NEXT if action is Action.DOWN else Action.PREVIOUS)
        elif action is Action.HOME:
            self.playback.seek(0)
        elif action is Action.HINT and self.context.using_pad:
            self._switch()
        elif not self.gallery.on_action(action):
            super().on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        playback, timeline = self.playback, self.timeline
        if event.touch is Touch.DOWN:
            self._scrubbing = timeline.inflate(20, 0).collidepoint(event.at)
        if self._scrubbing and event.touch is not Touch.LEAVE:
            playback.jump((event.at[0] - timeline.x) / timeline.w)
            self._scrubbing = event.touch is not Touch.UP
        elif (clicked := self.gallery.on_pointer(event)) is not None:
            self.gallery.pick(clicked)
            playback.playing = False
        elif event.touch is Touch.DOWN and playback.finished:
            self._pick_at_corner(event)

    def _pick_at_corner(self, event: Pointer) -> None:
        """Each click on a corner shows the next of its rectangles."""
        if corner := self.summary.corner_near(self.board, event.at):
            first, count = self._answer.first_at(corner), self._answer.by_corner[corner]
            following = first if self.gallery.picked is None else self.gallery.picked + 1
            self.gallery.pick(following if first <= following < first + count else first)

    def on_scroll(self, event: Scroll) -> None:
        self.gallery.on_scroll(event)

    def animate(self, seconds: float) -> bool:
        if self.dialog:
            return False
        playback = self.playback
        found, finished = playback.moment.found, playback.finished
        moved = not self._scrubbing and playback.advance(seconds)
        if playback.finished and not finished:
            self.context.sound(Cue.CLEARED)
        elif playback.moment.found > found and not self._racing:
            self.context.sound(Cue.NEW)
        self._follow()
        return moved

    @property
    def _racing(self) -> bool:
        playback = self.playback
        return playback.speed >= RACING_SPEED and playback.playing and not playback.finished

    def handle(self, event: Input) -> None:
        before = self.playback.moment, self.playback.finished, self.playback.playing
        picked = self.gallery.picked
        super().handle(event)
        after = self.playback.moment, self.playback.finished, self.playback.playing
        if after != before and self.gallery.picked == picked:
            self.gallery.pick(None)
        self._follow()

    def _follow(self) -> None:
        """Keep the list as long as the search has made it, with its newest entry in view."""
        found = self.playback.moment.found
        if found != self.gallery.length:
            self.gallery.length, self.gallery.picked = found, None
            self.gallery.scroll_to(max(0, found - 1))

    def draw(self) -> None:
        canvas, playback, frame, board = self.canvas, self.playback, self.frame, self.board
        settings, shown = self.context.settings, self.gallery.shown
        _, step, found, duplicates = playback.moment
        self._draw_header(shown)
        remark = "Meets each rectangle once"
        if not playback.short:
            remark = f"{counted(duplicates, 'duplicate')} ignored"
        count = f"{found:,} of {len(self._answer):,}"
        draw_side(canvas, frame, "Solution list", count, remark)
        highlighting = step.kind is StepKind.NEW and not self._racing
        self.gallery.draw(canvas, [found - 1] * highlighting)
        caption = frame.caption.copy()
        cut_bottom(caption, TIMELINE_HEIGHT)
        self._draw_timeline()
        if playback.finished:
            letters = settings.letters and self.summary.leaves_room_for_letters(board)
            board.show(shown and shown.box, bool(shown and shown.missed), letters)
            self.summary.draw_counts(board, beside_letters=letters)
            cut_top(caption, 10)
            self.summary.draw_tallies(canvas, caption)
            return
        lettered = settings.letters and board.has_room_for_letters
        if shown:
            board.show(shown.box, shown.missed, settings.letters)
            words = f"{shown.name}{': one that you missed' * shown.missed}."
        elif settings.reduced_motion and playback.hurrying and step.kind is not StepKind.NEW:
            latest = self._entry(found - 1) if found else None  # no flickering path
            board.show(latest and latest.box, False, settings.letters)
            words = narrate(playback, lettered)
        else:
            progress = 1 if settings.reduced_motion else playback.progress
            draw_search(board, step, progress, settings.letters, playback.hurrying)
            words = narrate(playback, lettered)
        canvas.text(words, caption.move(0, 3), 21, align="centre")

    def _draw_header(self, shown: Entry | None) -> None:
        canvas, playback, rest = self.canvas, self.playback, self.frame.header.copy()
        number, step, _, _ = playback.moment
        if playback.finished:
            subtitle = "Each has one top-left corner. Click a corner to see its rectangles."
            if not self.board.has_room_for_letters:
                subtitle = "Too crowded to show every count. Click any corner to see its own."
            if shown and shown.box:
                corner = self._puzzle.figure.node_at[shown.box.corners[0]]
                share = f"{self._answer.by_corner[corner]:,} from corner {corner.label}"
                subtitle = f"{shown.name}{', which you missed' * shown.missed}: one of {share}."
            draw_heading(canvas, rest, f"Why the answer is {len(self._answer):,}", subtitle)
            return
        right = cut_right(rest, 0.46 * rest.w, 10)
        joint = join_labels(self._puzzle.figure, ["", ""]) or " "
        labels = [node.label for node in step.path[-LONGEST_PATH:]]
        path = "Path  " + "… " * (len(step.path) > LONGEST_PATH) + joint.join(labels)
        canvas.text(f"Step {number + 1:,}", cut_top(right, 38), 24, align="right")
        canvas.text(path, cut_top(right, 26), 17, canvas.theme.path, align="right")
        kind = "Clockwise" if playback.short else "Depth-first"
        draw_heading(
            canvas, rest, self._puzzle.title, f"{kind} search from corner {step.path[0].label}"
        )

    def _draw_timeline(self) -> None:
        canvas, theme, playback, area = self.canvas, self.canvas.theme, self.playback, self.timeline
        share = playback.position
        draw_meter(canvas, around(area.center, area.w, 5), share, theme.path)
        for tick in self._ticks:
            canvas.fill(around((area.x + tick * area.w, area.centery), 2, 12), theme.accent)
        canvas.disc((area.x + share * area.w, area.centery), 8, theme.text)

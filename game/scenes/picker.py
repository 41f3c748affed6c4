"""Choosing a figure: built in, the player's own, or a random one at any level."""

from collections.abc import Callable
from functools import cache, partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.formats import catalogue
from game.kit.draw.layout import columns, cut_bottom, cut_right, cut_top, grid, is_tall, page
from game.kit.io.actions import BROWSING, PAGING, Action, Scroll
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.dialog import cancel
from game.kit.widgets.panels import draw_heading, draw_remark
from game.kit.widgets.prompt import Prompt, Question
from game.play.puzzle import Puzzle, play_problem
from game.play.round import Round
from game.play.series import random_puzzle
from game.puzzle.generate import LEVELS, band
from game.shell import sharing
from game.shell.context import Context
from game.shell.opening import ask_for_code
from game.shell.routes import Edit, Screen, Topic
from game.shell.scene import Scene
from game.store.library import MAX_NAME, OwnFigure

BUILT_IN, YOURS, RANDOM = TABS = "Built in", "Yours", "Random"
MOST_UNFINISHED = 36  # earlier ones still resume when their figures are opened again
RENAME = Question("Rename", f"Type a name of up to {MAX_NAME} characters.", "Save", MAX_NAME)


class Tile(NamedTuple):
    puzzle: Puzzle
    press: Callable[[], None]
    remark: str
    status: str = ""  # shown in place of the stars


class PickerScene(Scene):
    topic = Topic.PICKER

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._is_hidden = cache(self.session.is_hidden)
        self._tab = BUILT_IN
        self._tiles = self._load()
        self._page = 0

    def enter(self) -> None:
        """Open on the current figure."""
        current = self.session.puzzle
        for tab in (BUILT_IN, YOURS):
            self._open_tab(tab)
            places = [
                n
                for n, t in enumerate(self._tiles)
                if (t.puzzle.key, t.puzzle.title) == (current.key, current.title)
            ]
            if places:
                self._point_at(places[0])
                return
        self._open_tab(BUILT_IN)
        self._point_at(0)

    def _load(self) -> list[Tile]:
        store = self.context.store

        def plain(puzzle: Puzzle, remark: str, status: str = "") -> Tile:
            return Tile(puzzle, partial(self._choose, puzzle), remark, status)

        if self._tab == BUILT_IN:
            return [plain(puzzle, puzzle.lesson) for puzzle in catalogue.all_built_in()]
        if self._tab == RANDOM:
            seed = self.context.world.seed()
            ranges = {n: f"{band(n)[0]} to {band(n)[-1]} rectangles" for n in LEVELS}
            return [
                plain(random_puzzle(n, seed), f"It has {size}.", size) for n, size in ranges.items()
            ]
        figures = store.library.figures()
        known = {own.figure for own in figures}
        waiting = map(store.rounds.puzzle_in, store.rounds.slots("*:#*")[:MOST_UNFINISHED])
        unfinished = {p.figure: p for p in waiting if p and p.figure not in known}.values()
        return [
            *(self._own_tile(own) for own in figures if not own.deleted),
            *(plain(p, "A round is waiting on this figure.", "Unfinished") for p in unfinished),
            *(self._own_tile(own) for own in figures if own.deleted),
        ]

    def _own_tile(self, own: OwnFigure) -> Tile:
        puzzle = catalogue.recognise(own.figure, own.name, own=True)
        if own.deleted:
            restore = partial(self._set_deleted, own, False)
            return Tile(puzzle, restore, "Choose it to bring it back.", "Deleted")
        return Tile(
            puzzle, partial(self._offer, own, puzzle), f"{own.name}: play, edit, rename or export."
        )

    def _offer(self, own: OwnFigure, puzzle: Puzzle) -> None:
        context = self.context

        def rename(name: str) -> None:
            self.session.rename_figure(own, name)
            self._tiles = self._load()

        choices = [
            Button("Choose it", partial(self._choose, puzzle)),
            Button("Edit a copy", partial(self._edit, puzzle)),
            Button("Rename", lambda: self.show(Prompt(context, RENAME, own.name, rename))),
            Button("Export as a segment table", partial(sharing.export_table, context, puzzle)),
            Button("Delete", partial(self._set_deleted, own, True)),
            cancel(),
        ]
        self.ask(own.name, "", choices)

    def _offer_current(self) -> None:
        puzzle = self.session.puzzle
        edit = Button("Edit a copy", partial(self._edit, puzzle))
        self.ask(puzzle.title, "", [*sharing.share_buttons(self, puzzle), edit, cancel()])

    def enter_round(self, _: Round) -> None:
        self.replace(Screen.ROUND)

    def _set_deleted(self, own: OwnFigure, deleted: bool) -> None:
        self.context.store.library.set_deleted(own.id, deleted)
        self._tiles = self._load()
        news = "Deleted. It waits at the end of this list, should you want it back."
        self.context.notices.tell(news if deleted else "Brought back.")

    def _edit(self, puzzle: Puzzle | None) -> None:
        self.replace(Edit(puzzle))

    def _choose(self, puzzle: Puzzle) -> None:
        if problem := play_problem(puzzle.figure):
            self.context.notices.warn(f"This figure cannot be played: {problem}.")
        else:
            self.session.choose(puzzle)
            self.back()

    def _open_tab(self, tab: str) -> None:
        self._tab, self._page = tab, 0
        self._tiles = self._load()

    @property
    def notice_area(self) -> FRect:
        return self._remark.inflate(0, -4)

    def layout(self) -> None:
        self._body = page(self.canvas.rect, 1400, 1300)
        self._header = cut_top(self._body, 50, 16)
        self._tabs = cut_right(self._header, 440)
        self._foot = cut_bottom(self._body, 46)
        self._remark = cut_bottom(self._body, 56)
        self._turn(0)

    @property
    def _cells(self) -> list[FRect]:
        tall = is_tall(self.canvas.rect)
        if self._tab == RANDOM:
            return grid(self._body, 3, 4) if tall else grid(self._body, 5, 2)
        return grid(self._body, 4, int(self._body.h // 170)) if tall else grid(self._body, 6, 3)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._tiles) / len(self._cells)))

    @property
    def _in_view(self) -> list[Tile]:
        size = len(self._cells)
        return self._tiles[self._page * size :][:size]

    def _turn(self, direction: int) -> None:
        from_end = len(self.buttons()) - (self.focus.index or 0)
        on_foot = (self.focus.index or 0) >= len(TABS) + len(self._in_view)
        self._page = (self._page + direction) % self._pages
        last_tile = len(TABS) + len(self._in_view) - 1
        kept = min(self.focus.index or 0, last_tile)
        self.focus.index = len(self.buttons()) - from_end if on_foot else kept

    def _point_at(self, tile: int) -> None:
        self._page, place = divmod(tile, len(self._cells))
        self.focus.index = len(TABS) + place

    def buttons(self) -> list[Button]:
        tabs = [
            Button(tab, partial(self._open_tab, tab), note="✓" * (tab == self._tab)).at(cell)
            for tab, cell in zip(TABS, columns(self._tabs, [1] * len(TABS)), strict=True)
        ]
        tiles = [
            Button(tile.puzzle.title, tile.press, paint=partial(self._draw_tile, tile), rect=cell)
            for tile, cell in zip(self._in_view, self._cells, strict=False)
        ]
        foot = [
            self.back_button(),
            Button("Draw your own", partial(self._edit, None)),
            Button("Open a code", partial(ask_for_code, self)),
            Button("Share or edit", self._offer_current),
        ]
        if self._tab == RANDOM:
            foot.append(Button("Shuffle", partial(self._open_tab, RANDOM), Action.RETRY))
        if self._pages > 1:
            more = f"More ({self._page + 1} of {self._pages})"
            foot.append(Button(more, partial(self._turn, 1), Action.NEXT))
        return tabs + tiles + footer(self.context, self._foot, foot)

    @property
    def _pointed(self) -> Tile | None:
        place = (self.focus.index or 0) - len(TABS)
        return self._in_view[place] if 0 <= place < len(self._in_view) else None

    @property
    def puzzle(self) -> Puzzle | None:
        return self._pointed.puzzle if self._pointed else None

    def on_action(self, action: Action) -> None:
        if direction := BROWSING.get(action) or PAGING.get(action):
            self._turn(direction)
        super().on_action(action)

    def on_scroll(self, event: Scroll) -> None:
        direction = 1 if event.notches > 0 else -1
        if 0 <= self._page + direction < self._pages:
            self._turn(direction)

    def _draw_tile(self, tile: Tile, rect: FRect) -> None:
        canvas, inside = self.canvas, rect.inflate(-16, -16)
        status, name = cut_bottom(inside, 20), cut_bottom(inside, 24, 6)
        current = tile.puzzle.figure == self.session.puzzle.figure
        canvas.text(
            "✓ " * current + tile.puzzle.title,
            name,
            16,
            canvas.theme.accent if current else None,
            align="centre",
        )
        if self._is_hidden(tile.puzzle):
            canvas.text("Race paused", inside, 16, canvas.theme.quiet, align="centre")
        else:
            draw_thumbnail(canvas, tile.puzzle, inside.inflate(-8, -4))
        if tile.status:
            canvas.text(tile.status, status, 14, canvas.theme.quiet, align="centre")
        else:
            canvas.stars(status.center, 8, self.context.store.records.stars(tile.puzzle.key))

    def draw(self) -> None:
        canvas, quiet = self.canvas, self.canvas.theme.quiet
        draw_heading(canvas, self._header, "Choose a figure")
        remark = "Stars: cleared, cleared without help, and cleared within par time."
        if self._tab == RANDOM:
            remark = "Fresh figures each time, from easy to hard."
        if self._pointed:
            remark = self._pointed.remark
        draw_remark(canvas, self._remark, remark)
        if not self._tiles:
            text = (
                "Figures that you draw and save appear here.\n"
                "You can also drop a file on the window, or paste a drawing or a code with Ctrl+V."
            )
            canvas.paragraph(text, self._body, 21, quiet, align="centre")

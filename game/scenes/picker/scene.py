"""Choosing a figure: built in, the player's own, or a random one at any level."""

from functools import cache, partial
from math import ceil

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.formats import catalogue
from game.kit.draw.layout import columns, cut_bottom, cut_right, cut_top, grid, is_tall, page
from game.kit.io.actions import BROWSING, PAGING, Action, Scroll
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.dialog import cancel
from game.kit.widgets.panels import draw_heading, draw_remark
from game.kit.widgets.prompt import Prompt, Question
from game.play.puzzle import Puzzle, goal_problem
from game.scenes.picker.open_prompt import OpenPrompt
from game.scenes.picker.sheet import Sheet
from game.scenes.picker.shelves import BUILT_IN, RANDOM, TABS, YOURS, Tile, shelf, with_goal
from game.shell import sharing
from game.shell.context import Context
from game.shell.routes import Edit, Topic
from game.shell.scene import Scene
from game.store.library import MAX_NAME, OwnFigure

RENAME = Question("Rename", f"Type a name of up to {MAX_NAME} characters.", "Save", MAX_NAME)
LEAST_TILE_HEIGHT = 170  # in a tall window, which has as many rows as fit


class PickerScene(Scene):
    topic = Topic.PICKER

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._problem = cache(goal_problem)
        self._squares = self.session.chosen.goal.squares
        self._sheet: Sheet | None = None  # while figures are being ticked
        self._tiles: list[Tile] = []
        self._open_tab(BUILT_IN)
        self._entered = False
        self._had_focus = context.focused

    def enter(self) -> None:
        if self._entered:
            self._refresh_tiles()
        else:
            self._entered = True
            self._show_current()

    def pass_time(self, seconds: float) -> bool:
        """Stars may have been won in another window while this one was in the background."""
        returned = self.context.focused and not self._had_focus
        self._had_focus = self.context.focused
        if returned:
            self._refresh_tiles()
        return returned

    def _show_current(self) -> None:
        current = self.session.chosen
        is_built_in = current.asking(None) in catalogue.all_built_in()
        self._open_tab(BUILT_IN if is_built_in else YOURS)
        puzzles = [tile.puzzle for tile in self._tiles]
        self._point_at(puzzles.index(current) if current in puzzles else 0)

    def _load_tiles(self) -> None:
        self._tiles = shelf(self.session, self._tab)
        self._refresh_tiles()

    def _refresh_tiles(self) -> None:
        """Keep the same figures, and bring their goal and stars up to date."""
        self._tiles = [with_goal(self.session, tile, self._squares) for tile in self._tiles]

    def _press(self, tile: Tile) -> None:
        if tile.own and tile.own.deleted:
            self._set_deleted(tile.own, False)
        elif tile.own and not self._sheet:
            self._offer(tile.own, tile.puzzle)
        else:
            self._choose(tile.puzzle)

    def _switch_squares(self) -> None:
        self._squares = None if self._squares else True
        self._refresh_tiles()
        if self._sheet:
            return  # it only decides what the next ticks ask for
        current = self.session.chosen.asking(self._squares)
        if goal_problem(current):
            self.context.notices.tell(f"{current.title} has no squares. Choose a figure that has.")
        else:
            self.session.chosen = current

    def _start_sheet(self) -> None:
        self._sheet = Sheet(self, self._end_sheet)
        self._point_at(self._page * len(self._cells))

    def _end_sheet(self) -> None:
        self._sheet = None
        self._squares = self.session.chosen.goal.squares
        self._refresh_tiles()
        self._point_at(self._page * len(self._cells))

    def _offer(self, own: OwnFigure, puzzle: Puzzle) -> None:
        """Ask what to do with one of the player's own figures."""
        context = self.context

        def rename(name: str) -> None:
            self.session.rename_figure(own, name)
            self._load_tiles()

        choices = [
            Button("Choose it", partial(self._choose, puzzle)),
            Button("Edit a copy", partial(self._edit, puzzle)),
            Button("Rename", lambda: self.show(Prompt(context, RENAME, own.name, rename))),
            self._show_code_button(puzzle),
            Button("Export as a segment table", partial(sharing.export_table, context, puzzle)),
            Button("Delete", partial(self._set_deleted, own, True)),
            cancel(),
        ]
        self.ask(own.name, "", choices)

    def _offer_current(self) -> None:
        puzzle = self.session.chosen
        edit = Button("Edit a copy", partial(self._edit, puzzle))
        share = [self._show_code_button(puzzle), *sharing.share_buttons(self, puzzle)]
        self.ask(puzzle.title, "", [*share, edit, cancel()])

    def _show_code_button(self, puzzle: Puzzle) -> Button:
        return Button("Show the code large", partial(sharing.show_code, self, puzzle))

    def _set_deleted(self, own: OwnFigure, deleted: bool) -> None:
        self.context.store.library.set_deleted(own.id, deleted)
        self._load_tiles()
        notices = self.context.notices
        if deleted:
            notices.tell("Deleted. It waits at the end of this list, should you want it back.")
        else:
            notices.tell("Brought back.")

    def _edit(self, puzzle: Puzzle | None) -> None:
        self.replace(Edit(puzzle))

    def _choose(self, puzzle: Puzzle) -> None:
        if problem := self._problem(puzzle):
            self.context.notices.warn(f"This figure cannot be used: {problem}.")
        elif self._sheet:
            self._sheet.toggle(puzzle)
        else:
            self.session.chosen = puzzle
            self.back()

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._page = 0
        self._load_tiles()

    @property
    def notice_area(self) -> FRect:
        return self._remark.inflate(0, -4)

    def layout(self) -> None:
        self._body = page(self.canvas.rect, 1400, 1300)
        self._header = cut_top(self._body, 50, 16)
        self._switch = cut_right(self._header, 196, 24)
        self._tabs = cut_right(self._header, 400)
        self._foot = cut_bottom(self._body, 46)
        self._remark = cut_bottom(self._body, 56)
        self._turn(0)

    @property
    def _cells(self) -> list[FRect]:
        tall = is_tall(self.canvas.rect)
        if self._tab == RANDOM:
            return grid(self._body, 3, 4) if tall else grid(self._body, 5, 2)
        if tall:
            return grid(self._body, 4, int(self._body.h // LEAST_TILE_HEIGHT))
        return grid(self._body, 6, 3)

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._tiles) / len(self._cells)))

    @property
    def _in_view(self) -> list[Tile]:
        size = len(self._cells)
        first = self._page * size
        return self._tiles[first : first + size]

    def _turn(self, direction: int) -> None:
        """Turn the page. The focus keeps its place, or falls back to the last tile."""
        index = self.focus.index or 0
        is_past_tiles = index >= len(TABS) + len(self._in_view)
        from_end = len(self.buttons()) - index
        self._page = (self._page + direction) % self._pages
        if is_past_tiles:
            self.focus.index = len(self.buttons()) - from_end
        else:
            last_tile = len(TABS) + len(self._in_view) - 1
            self.focus.index = min(index, last_tile)

    def _point_at(self, tile: int) -> None:
        """Turn to the tile's page and focus it. Among the buttons, the tiles follow the tabs."""
        self._page, place = divmod(tile, len(self._cells))
        self.focus.index = len(TABS) + place

    def buttons(self) -> list[Button]:
        tabs = []
        for tab, cell in zip(TABS, columns(self._tabs, [1] * len(TABS)), strict=True):
            note = "✓" if tab == self._tab else ""
            tabs.append(Button(tab, partial(self._open_tab, tab), note=note, rect=cell))
        tiles = [
            Button(
                tile.puzzle.title,
                partial(self._press, tile),
                paint=partial(self._draw_tile, tile),
                rect=cell,
            )
            for tile, cell in zip(self._in_view, self._cells, strict=False)
        ]
        switch = Button(
            "Squares only",
            self._switch_squares,
            note="✓" if self._squares else "Off",
            rect=self._switch,
        )
        return [*tabs, *tiles, switch, *footer(self.context, self._foot, self._foot_buttons())]

    def _foot_buttons(self) -> list[Button]:
        if self._sheet:
            foot = self._sheet.buttons()
        else:
            foot = [
                self.back_button(),
                Button("Draw your own", partial(self._edit, None)),
                Button("Open", lambda: self.show(OpenPrompt(self, self._squares))),
                Button("Share or edit", self._offer_current),
                Button("Worksheet", self._start_sheet),
            ]
        if self._tab == RANDOM:
            foot.append(Button("Shuffle", partial(self._open_tab, RANDOM), Action.RETRY))
        if self._pages > 1:
            more = f"More ({self._page + 1} of {self._pages})"
            foot.append(Button(more, partial(self._turn, 1), Action.NEXT))
        return foot

    @property
    def _pointed(self) -> Tile | None:
        """The tile that has the focus, if one has."""
        place = (self.focus.index or 0) - len(TABS)
        return self._in_view[place] if 0 <= place < len(self._in_view) else None

    @property
    def puzzle(self) -> Puzzle | None:
        return self._pointed.puzzle if self._pointed else None

    def on_action(self, action: Action) -> None:
        if direction := BROWSING.get(action) or PAGING.get(action):
            self._turn(direction)
        if self._sheet and action is Action.CANCEL:
            self._end_sheet()
        else:
            super().on_action(action)

    def on_scroll(self, event: Scroll) -> None:
        direction = 1 if event.notches > 0 else -1
        if 0 <= self._page + direction < self._pages:
            self._turn(direction)

    def _draw_tile(self, tile: Tile, rect: FRect) -> None:
        canvas = self.canvas
        inside = rect.inflate(-16, -16)
        status = cut_bottom(inside, 20)
        name = cut_bottom(inside, 24, 6)
        ticked = self._sheet.ticked if self._sheet else [self.session.chosen]
        status_text = self._status(tile)
        if tile.puzzle in ticked:
            if self._sheet:
                canvas.border(rect, canvas.theme.accent, width=3)
            canvas.text(f"✓ {tile.puzzle.title}", name, 16, canvas.theme.accent, align="centre")
        else:
            canvas.text(tile.puzzle.title, name, 16, align="centre")
        draw_thumbnail(canvas, tile.puzzle, inside.inflate(-8, -4))
        if status_text:
            canvas.text(status_text, status, 14, canvas.theme.quiet, align="centre")
        else:
            canvas.stars(status.center, 8, tile.stars)

    def _status(self, tile: Tile) -> str:
        """What shows in place of the stars, if anything."""
        if self._sheet and (ticks := self._sheet.ticks_of(tile.puzzle)):
            return ticks
        if self._squares and self._problem(tile.puzzle):
            return "No squares"
        return tile.status

    def _remark_text(self) -> str:
        pointed = self._pointed
        if self._sheet and not pointed:
            return "Switch Squares only on or off between ticks to mix squares and rectangles."
        if pointed and self._squares and pointed.puzzle.typed:
            return "It was typed, so its repeating cell or box is taken as a square."
        if pointed:
            return pointed.remark
        if self._tab == RANDOM:
            return "Fresh figures each time, from easy to hard."
        return "Stars are for a clear, for no help or wrong answer, and for par time."

    def draw(self) -> None:
        canvas, quiet = self.canvas, self.canvas.theme.quiet
        draw_heading(canvas, self._header, "Tick the figures" if self._sheet else "Choose a figure")
        draw_remark(canvas, self._remark, self._remark_text())
        if not self._tiles:
            text = (
                "Figures that you draw and save appear here.\n"
                "You can also drop a picture or a file on the window, or paste one."
            )
            canvas.paragraph(text, self._body, 21, quiet, align="centre")

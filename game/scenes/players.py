"""Several players on one computer: who plays, and adding, renaming or removing one."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.kit.draw.layout import columns, cut_bottom, cut_top, grid, page
from game.kit.io.actions import BROWSING, PAGING, Action, Scroll
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.dialog import confirmation
from game.kit.widgets.panels import draw_heading, draw_remark
from game.kit.widgets.prompt import Prompt, Question
from game.session.players import Refusal
from game.shell.context import Context
from game.shell.routes import Topic
from game.shell.scene import Scene
from game.shell.sharing import open_in_system
from game.store.database import FILE_NAME
from game.store.player_files import MAX_PLAYER_NAME, Player

ASK_NAME = f"Type a name of up to {MAX_PLAYER_NAME} characters."
ADD = Question("Add a player", ASK_NAME, "Add", MAX_PLAYER_NAME)
RENAME = Question("Rename", ASK_NAME, "Save", MAX_PLAYER_NAME)
ROWS = 7
ROW_SHARES = 4, 1, 1  # the widths of a row's buttons: the name, Rename and Remove


class PlayersScene(Scene):
    topic = Topic.PLAYERS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._players = context.players
        self._listed = self._players.everyone()
        self._page = 0
        self._had_focus = context.focused
        self._point_at(self._players.current())

    def pass_time(self, seconds: float) -> bool:
        """A file may have been copied into the folder while the window was in the background."""
        returned = self.context.focused and not self._had_focus
        self._had_focus = self.context.focused
        if returned:
            self._refresh()
        return returned

    def _refresh(self) -> None:
        self._listed = self._players.everyone()
        self._page = min(self._page, self._pages - 1)

    def _point_at(self, player: Player) -> None:
        files = [listed.file_name for listed in self._listed]
        place = files.index(player.file_name) if player.file_name in files else 0
        self._page, row = divmod(place, ROWS)
        self.focus.index = row * len(ROW_SHARES)

    def _try(self, change: Callable[[Player], None], player: Player) -> None:
        """If the change is refused, a notice says why."""
        self.context.notices.clear()  # a second one would cover the list
        try:
            change(player)
        except Refusal as refusal:
            self.context.notices.warn(str(refusal))
        self._refresh()

    def _switch(self, player: Player) -> None:
        self.context.switch_player(player)
        self.back()

    def _ask_name(self, question: Question, suggestion: str, use: Callable[[str], Player]) -> None:
        def accept(name: str) -> str | None:
            try:
                player = use(name)
            except Refusal as refusal:
                return str(refusal)
            self._refresh()
            self._point_at(player)
            return None

        self.show(Prompt(self.context, question, suggestion, accept))

    def _add(self) -> None:
        self._ask_name(ADD, self._players.suggested_name(), self._players.add)

    def _rename(self, player: Player) -> None:
        self._ask_name(RENAME, player.name, partial(self._players.rename, player))

    def _ask_to_remove(self, player: Player) -> None:
        self._players.check_removable(player)
        text = (
            f"{player.name} will leave this list. The file with their records and figures"
            " is set aside, and can be put back."
        )
        yes = Button("Remove", partial(self._try, self._remove, player))
        self.show(confirmation(self.context, "Remove this player?", text, yes, "Keep"))

    def _remove(self, player: Player) -> None:
        kept = self._players.remove(player)
        where = f"{kept.parent.name}/{kept.name}"
        self.context.notices.tell(f"{player.name} is removed. The file is kept as {where}")
        self._refresh()
        self._point_at(self._players.current())

    @property
    def notice_area(self) -> FRect:
        return self._remark.inflate(0, -4)

    def layout(self) -> None:
        body = page(self.canvas.rect, 900, 640)
        self._header = cut_top(body, 70, 10)
        self._foot = cut_bottom(body, 46)
        self._remark = cut_bottom(body, 84)
        self._rows = grid(body, 1, ROWS)

    @property
    def _pages(self) -> int:
        return ceil(len(self._listed) / ROWS)

    @property
    def _in_view(self) -> list[Player]:
        first = self._page * ROWS
        return self._listed[first : first + ROWS]

    def _turn(self, direction: int) -> None:
        self._page = (self._page + direction) % self._pages
        self.focus.index = 0

    def _more(self) -> None:
        self._turn(1)
        self.focus.index = len(self.buttons()) - 1  # so that it can be pressed again

    def buttons(self) -> list[Button]:
        buttons: list[Button] = []
        for player, row in zip(self._in_view, self._rows, strict=False):
            buttons += map(Button.at, self._row_buttons(player), columns(row, ROW_SHARES))
        foot = [self.back_button(), Button("Add a player", self._add)]
        if folder := self._players.folder:
            foot.append(Button("Show the files", partial(open_in_system, self.context, folder)))
        if self._pages > 1:
            more = f"More ({self._page + 1} of {self._pages})"
            foot.append(Button(more, self._more, Action.NEXT))
        return buttons + footer(self.context, self._foot, foot)

    def _row_buttons(self, player: Player) -> list[Button]:
        note = ""
        if self._players.is_playing(player):
            note = "✓ Playing"
        elif not player.is_readable:
            note = "Cannot be read"
        return [
            Button(player.name, partial(self._try, self._switch, player), note=note),
            Button("Rename", partial(self._rename, player), enabled=player.is_readable),
            Button("Remove", partial(self._try, self._ask_to_remove, player)),
        ]

    def on_action(self, action: Action) -> None:
        if direction := BROWSING.get(action) or PAGING.get(action):
            self._turn(direction)
        else:
            super().on_action(action)

    def on_scroll(self, event: Scroll) -> None:
        direction = 1 if event.notches > 0 else -1
        if 0 <= self._page + direction < self._pages:
            self._turn(direction)

    def _remark_text(self) -> str:
        row = (self.focus.index or 0) // len(ROW_SHARES)
        if row >= len(self._in_view):
            return "To move a player, copy their file into the other computer's folder."
        file_name = self._in_view[row].file_name
        if file_name == FILE_NAME:  # or it would replace the other computer's first player
            return f"This player's file is {file_name}. Rename a copy before you move it."
        return f"This player's file is {file_name}."

    def draw(self) -> None:
        subtitle = "Each player has their own records, figures and settings."
        draw_heading(self.canvas, self._header, "Who is playing?", subtitle)
        if not self.context.notices.shown:  # they take its place
            draw_remark(self.canvas, self._remark, self._remark_text())

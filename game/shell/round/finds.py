"""The panel beside a whole figure: the finds, by corner."""

from game.board.gallery import Entry, Gallery, Group
from game.kit.draw.canvas import Canvas
from game.kit.draw.layout import Frame, around
from game.kit.widgets.panels import draw_meter, draw_side
from game.play.hunt import Hunt
from game.puzzle.figure import Node
from game.puzzle.geometry import Box

EMPTY_GALLERY = "Your finds will gather here, sorted by top-left corner."


class Finds(Gallery):
    def __init__(self, hunt: Hunt) -> None:
        super().__init__(lambda n: Entry(hunt.puzzle, self.boxes[n]), as_list=False)
        self.hunt = hunt
        self.boxes: list[Box] = []

    def sync(self, lettered: bool, total_shown: bool) -> None:
        hunt = self.hunt
        corners = sorted(hunt.found_at, key=lambda node: node.number)
        self.boxes = [box for corner in corners for box in sorted(hunt.found_at[corner])]
        self.length = len(self.boxes)
        self.groups = []
        for corner in corners:
            count, done = len(hunt.found_at[corner]), total_shown and not hunt.left_at(corner)
            self.groups.append(Group(corner.label if lettered else str(count), count, done))

    def draw_panel(
        self, canvas: Canvas, frame: Frame, total_shown: bool, corner: Node | None
    ) -> None:
        hunt, theme = self.hunt, canvas.theme
        count = f"{self.length:,} of {hunt.total:,}" if total_shown else f"{self.length:,}"
        line = draw_side(canvas, frame, "Found", count)
        if total_shown:
            draw_meter(
                canvas, around(line.center, line.w, 6), self.length / hunt.total, theme.accent
            )
        latest = list(hunt.found)[-1:]
        lit = set(hunt.found_at.get(corner, ()) if corner else latest)
        self.draw(canvas, {n for n, box in enumerate(self.boxes) if box in lit})
        if not self.length:
            room = around(self.rect.center, self.rect.w - 30, 100)
            canvas.paragraph(EMPTY_GALLERY, room, 17, theme.quiet, align="centre")

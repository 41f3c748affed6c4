"""Writing down a page, from one paragraph to the next."""

from game.formats.worksheet.paper import Area, Paper

HEADING_SIZE, TEXT_SIZE = 13, 11  # points
GAP = 8  # between two figures
ELLIPSIS_WIDTH = 4


class Flow:
    """A paper, and how far down its present page has been used."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.y = 0.0

    @property
    def rest(self) -> Area:
        """What is left of the page."""
        body = self.paper.body
        return body._replace(y=self.y, height=body.y + body.height - self.y)

    def start_page(self) -> None:
        self.paper.pdf.add_page()
        self.y = self.paper.body.y

    def write(self, text: str, size: float, bold: bool = False, after: float = 2) -> None:
        self.y += self.paper.paragraph(text, self.rest, size, bold) + after

    def heading(self, number: int, title: str, width: float) -> str:
        """A figure's number and title, cut to one line."""
        text = self.paper.printable(f"{number}. {title}")
        first, *more = self.paper.wrapped(text, width - ELLIPSIS_WIDTH, HEADING_SIZE, bold=True)
        return f"{first}…" if more else first

"""Cut the proposed lines at their crossings, and have every piece judged."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageFilter

from game.formats.picture.corners import Place
from game.formats.picture.crossers import Crossers, find_crossers, usual_strength, without_lettering
from game.formats.picture.evidence import Judgement, Ribbon, Verdict
from game.formats.picture.lines import Line
from game.formats.picture.marks import mark_radius
from game.formats.reading import FigureError

MOST_CROSSINGS = 8000
_TOO_BUSY = f"the picture has over {MOST_CROSSINGS:,} crossings of lines; crop it to the figure"
_SMOOTHING = 0.6  # pixels of blur, against noise
_BLUR = 1.5  # pixels beside a crossing line that say nothing of the piece
_FAINTEST_MARKED = 30  # grey levels; a fainter line is not worth a search for marks
_SHORTEST_BETWEEN_MARKS = 6  # pixels
_ROUNDS = 3

Crossing = tuple[Line, Line]  # the flat line, then the upright one


class Piece(NamedTuple):
    """The part of a line between two neighbouring lines that cross it."""

    line: Line
    before: Line
    after: Line
    start: float
    end: float
    judgement: Judgement

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def clear_span(self) -> tuple[int, int]:
        """The part between the edges of the lines at its ends."""
        return round(self.start + self.before.width / 2), round(self.end - self.after.width / 2)

    @property
    def is_unjudged(self) -> bool:
        """Whether it is taken as present only because the lines at its ends seem to touch."""
        return self.verdict is Verdict.PRESENT and not self.judgement.contrast

    @property
    def is_simple(self) -> bool:
        """Whether it should show as a stroke from end to end."""
        judgement = self.judgement
        return self.verdict is Verdict.PRESENT and judgement.is_drawn and not judgement.is_marked

    @property
    def crossings(self) -> tuple[Crossing, Crossing]:
        if self.line.upright:
            return (self.before, self.line), (self.after, self.line)
        return (self.line, self.before), (self.line, self.after)

    @property
    def weak_spot(self) -> Place:
        """Its middle or, if it is gapped, the middle of its longest gap."""
        start, end = self.start, self.end
        if self.verdict in (Verdict.GAPPED, Verdict.CRACKED):
            start, end = max(self.judgement.gaps, key=lambda gap: gap[1] - gap[0])
        return self.line.place((start + end) / 2)


def judge_pieces(view: Image.Image, lines: list[Line]) -> list[Piece]:
    """The pieces that are not absent.

    A false line cuts true ones into crumbs, so those that enclose nothing are dropped and the rest
    are judged again.
    """
    judge = _Judge(view, usual_strength(lines))
    lines = without_lettering(lines, max(view.size))
    pieces: list[Piece] = []
    for round_number in range(_ROUNDS):
        crossers = find_crossers(lines, max(view.size))
        refuse_too_many(sum(map(len, crossers.values())) // 2)
        pieces = [piece for line in lines for piece in judge.pieces(line, crossers[line])]
        kept = enclosing(pieces)
        if round_number == 0:  # a true line may as yet be held on only by crumbs
            kept += [piece for piece in pieces if piece.line.is_major]
        lines = list(dict.fromkeys(piece.line for piece in kept))
    return pieces


def refuse_too_many(crossings: int) -> None:
    if crossings > MOST_CROSSINGS:
        raise FigureError(_TOO_BUSY)


def enclosing(pieces: Iterable[Piece]) -> list[Piece]:
    """Without the loose ends."""
    kept = dict.fromkeys(pieces)
    meeting = by_crossing(kept)
    loose = [crossing for crossing, met in meeting.items() if len(met) == 1]
    while loose:
        for piece in list(meeting[loose.pop()]):
            del kept[piece]
            for crossing in piece.crossings:
                meeting[crossing].remove(piece)
                if len(meeting[crossing]) == 1:
                    loose.append(crossing)
    return list(kept)


def connected(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    meeting = by_crossing(pieces)
    while meeting:
        group: dict[Piece, None] = {}
        to_visit = [next(iter(meeting))]
        while to_visit:
            for piece in meeting.pop(to_visit.pop(), []):
                group[piece] = None
                to_visit.extend(piece.crossings)
        yield list(group)


def by_line(pieces: Iterable[Piece]) -> dict[Line, list[Piece]]:
    on_line = defaultdict(list)
    for piece in pieces:
        on_line[piece.line].append(piece)
    return on_line


def by_crossing(pieces: Iterable[Piece]) -> dict[Crossing, list[Piece]]:
    meeting = defaultdict(list)
    for piece in pieces:
        for crossing in piece.crossings:
            meeting[crossing].append(piece)
    return meeting


class _Judge:
    """Remembers its work, since most pieces come before it in every round."""

    def __init__(self, view: Image.Image, usual: float) -> None:
        self._usual = usual
        self._view = view.filter(ImageFilter.BoxBlur(_SMOOTHING))
        self._shades = self._view.tobytes()
        self._radii: dict[Crossing, int] = {}
        self._judged: dict[tuple[Line, Line, Line], Piece] = {}

    def pieces(self, line: Line, crossers: Crossers) -> Iterator[Piece]:
        ribbon = None
        for before, after in pairwise(sorted(crossers, key=crossers.__getitem__)):
            key = line, before, after
            if key not in self._judged:
                whole = min(crossers.values()), max(crossers.values())
                ribbon = ribbon or Ribbon(self._view, line, whole, self._usual)
                piece = Piece(*key, crossers[before], crossers[after], Judgement(Verdict.ABSENT))
                self._judged[key] = piece._replace(judgement=self._judgement(piece, ribbon))
            if self._judged[key].verdict is not Verdict.ABSENT:
                yield self._judged[key]

    def _judgement(self, piece: Piece, ribbon: Ribbon) -> Judgement:
        """By what lies clear of the two crossing lines, and of any mark on their crossings."""
        first = piece.start + piece.before.width / 2 + _BLUR
        last = piece.end - piece.after.width / 2 - _BLUR
        judgement = ribbon.judge(first, last)
        if judgement.verdict is Verdict.PRESENT or piece.line.strength < _FAINTEST_MARKED:
            return judgement
        if not (piece.line.is_major or (piece.before.is_major and piece.after.is_major)):
            return judgement
        one, other = map(self._mark_radius, piece.crossings)
        if (one or other) and piece.length - one - other >= _SHORTEST_BETWEEN_MARKS:
            judgement = ribbon.judge(max(first, piece.start + one), min(last, piece.end - other))
            return judgement._replace(is_marked=True)
        return judgement

    def _mark_radius(self, crossing: Crossing) -> int:
        if crossing not in self._radii:
            flat, upright = crossing
            centre = flat.place(upright.across(flat.at))
            hidden = max(line.hidden_reach(max(self._view.size)) for line in crossing)
            is_major = flat.is_major or upright.is_major
            largest = min(flat.length, upright.length, hidden) if is_major else 0
            pen = max(flat.width, upright.width)
            self._radii[crossing] = mark_radius(self._shades, self._view.size, centre, pen, largest)
        return self._radii[crossing]

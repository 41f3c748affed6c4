"""A drawing with every doubt settled in favour of a line.

It is never the answer. If it has another count than the strict reading, the user is warned.
A mask of links holds the columns that are linked to the next column, or to the row below.
"""

from collections.abc import Iterator
from copy import copy

from game.formats.drawing.glyphs import (
    BLANK,
    Glyphs,
    beside,
    between,
    entered_from_left,
    entered_from_right,
    left_of,
    right_of,
)
from game.formats.drawing.sketch import DOWNWARD, UPWARD, Sketch, labels_ending_lines
from game.puzzle.crossings import lowest_bit


def read_generously(strict: Sketch) -> Sketch:
    sketch = _with_loose_labels_as_corners(strict)
    generous = copy(sketch)
    if sketch.marks_corners:
        generous.rows = {number: _without_underline(sketch, number) for number in sketch.rows}
        generous.join_touches()
    rows = dict(generous.rows)
    # Where corners are left blank, as with matchsticks, so are the joints along a side.
    blank_joints = any(row.marks & row.blanks for row in sketch.rows.values())
    for number, row in sketch.rows.items():
        links = (
            _links_through_text(sketch, number)
            | _links_across_blanks(row, blank_joints)
            | _links_between_signs(sketch, number)
        )
        if row != strict.rows[number]:  # a label taken for a corner may instead begin a title
            links |= _links_through_text(strict, number)
        rows[number] = rows[number].with_arms(left=right_of(links), right=links)
    for number, links in _downward_links(sketch, blank_joints):
        rows[number] = rows.get(number, BLANK).with_arms(down=links)
        rows[number + 1] = rows.get(number + 1, BLANK).with_arms(up=links)
    generous.rows = dict(sorted(rows.items()))
    return generous


def _with_loose_labels_as_corners(sketch: Sketch) -> Sketch:
    """Takes a label that touches one line for a corner whose other line is broken."""
    cornered = copy(sketch)
    cornered.rows = dict(sketch.rows)
    for number, row in sketch.rows.items():
        loose = row.labels & ~row.marks & ~beside(row.underscores)
        if loose:
            upper, _, lower = sketch.around(number)
            in_words = beside(row.labels & ~row.signs)
            ending_bars = (upper.bars | lower.bars) & ~in_words
            touching = ending_bars | labels_ending_lines(row) | row.arms
            cornered.rows[number] = row.with_marks(loose & touching)
    return cornered


def _without_underline(sketch: Sketch, number: int) -> Glyphs:
    """The row without its underscores, if they only underline a title above the drawing."""
    _, row, lower = sketch.around(number)
    if row.underscores and lower.marks and not row.up:
        return row._replace(underscores=0)
    return row


def _text(row: Glyphs) -> int:
    return ~row.blanks & ~row.arms


def _open_ended(row: Glyphs) -> int:
    """The marks that do not say which ways their lines leave: pluses, labels and blanks."""
    labels_or_blanks = row.marks & (row.labels | row.blanks)
    return row.pluses | labels_or_blanks


def _lone_pluses(row: Glyphs) -> int:
    return row.pluses & ~beside(row.sideways)


def _links_through_text(sketch: Sketch, number: int) -> int:
    """The links that a row has if its lines run on through whatever stands in their way."""
    upper, row, lower = sketch.around(number)
    if not row.sideways:
        return 0
    floors = 0 if sketch.marks_corners else row.underscores
    text = (_text(row) & ~floors) | (row.signs & ~row.marks)
    if not text:
        return 0
    filled = ~row.blanks
    single_blanks = row.blanks & between(filled, filled)
    spaces = single_blanks & beside(text) & ~beside(row.bars)
    hyphens = row.dashes & ~beside(row.sideways)
    firm = ~_open_ended(row) & ~hyphens  # where an arm surely belongs to a line
    phrases = (text | spaces | hyphens) & ~(row.dashes & firm)

    brackets = row.marks & ~upper.down & ~lower.up  # as in "─┤ Title ├─"
    stranded = _lone_pluses(row) | brackets
    rightward = (row.right & firm) | stranded
    leftward = (row.left & firm) | stranded
    entered = entered_from_left(rightward, phrases) | entered_from_right(leftward, phrases)
    # A space is crossed only on the way to another line, and so not to a comment's prefix.
    enclosed = entered_from_left(row.arms, phrases) & entered_from_right(row.arms, phrases)
    reached = entered & enclosed
    reached |= entered_from_left(row.right & ~hyphens, text)
    reached |= entered_from_right(row.left & ~hyphens, text)

    links_onward = reached & left_of(reached | filled)
    links_into = filled & left_of(reached)
    return links_onward | links_into


def _links_across_blanks(row: Glyphs, blank_joints: bool) -> int:
    """One blank breaks a line, unless it is a joint or the line is spaced: "+- - -+", "+ -- +"."""
    gaps = row.blanks & between(row.right, row.left)
    if not blank_joints:
        by_spaced_dashes = beside(_spaced_dashes(row, gaps))
        by_spaced_pluses = beside(_lone_pluses(row)) & beside(row.dashes)
        gaps &= by_spaced_dashes | by_spaced_pluses
    return gaps | left_of(gaps)


def _spaced_dashes(row: Glyphs, gaps: int) -> int:
    """Dashes that stand alone or in a pair, with a gap at each end."""
    singles = row.dashes & between(gaps, gaps)
    before_a_dash = row.dashes & left_of(row.dashes)
    firsts_of_pairs = before_a_dash & right_of(gaps) & left_of(gaps, 2)
    return singles | firsts_of_pairs | right_of(firsts_of_pairs)


def _links_between_signs(sketch: Sketch, number: int) -> int:
    """Signs in a row may be a line. Two such rows together are shading."""
    if not sketch.rows[number].signs:
        return 0
    upper, here, lower = (row.signs & left_of(row.signs) for row in sketch.around(number))
    return here & ~upper & ~lower


def _downward_links(sketch: Sketch, blank_joints: bool) -> Iterator[tuple[int, int]]:
    """Row numbers, each with the links to the row below that it has if sides run on."""
    numbers = {near for number in sketch.rows for near in (number, number + 1)}
    to_sides = _nonempty({n: _passable_to_sides(sketch, n, blank_joints) for n in numbers})
    to_marks = _nonempty({n: _passable_to_marks(row) for n, row in sketch.rows.items()})
    floods = (
        sketch.flood(to_sides, lambda row: row.down & ~_open_ended(row), DOWNWARD),
        sketch.flood(to_sides, lambda row: row.up & ~_open_ended(row), UPWARD),
        sketch.flood(to_marks, lambda row: row.down | (row.signs & ~row.arms), DOWNWARD),
    )
    for reached in floods:
        for number, columns in reached.items():
            for neighbour in (number - 1, number + 1):
                row = sketch.row(neighbour)
                ends = row.arms | row.signs | reached.get(neighbour, 0)
                if columns & ends:
                    yield min(number, neighbour), columns & ends


def _nonempty(masks: dict[int, int]) -> dict[int, int]:
    return {number: mask for number, mask in masks.items() if mask}


def _passable_to_sides(sketch: Sketch, number: int, blank_joints: bool) -> int:
    """The columns that a side may run through: text, and its gap at a joint or in a stray row."""
    upper, row, lower = sketch.around(number)
    is_stray_row = not row.upright
    if blank_joints or is_stray_row:
        gaps = upper.down & lower.up & ~row.arms
        return _text(row) | gaps
    return _text(row)


def _passable_to_marks(row: Glyphs) -> int:
    """The columns that a side may run through, even if only a mark or a sign leads into them.

    Most words there are a title, or between walls a region's label, and are not passable.
    """
    banners = row.signs & between(row.signs, row.signs)
    text = _text(row) & ~banners & ~beside(row.dashes | banners)
    if not text:
        return 0
    walls = row.upright
    if walls:
        within_walls = (1 << walls.bit_length()) - (1 << lowest_bit(walls))
        return text & (row.signs | ~within_walls)
    has_words = _text(row) & beside(_text(row))
    return text & row.signs if has_words else text

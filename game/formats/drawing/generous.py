"""A drawing with every doubt settled in favour of a line. It is only compared, never counted."""

from copy import copy

from game.formats.drawing.ink import Ink, beside
from game.formats.drawing.sketch import Sketch, ends_a_line, flood


def read_generously(strict: Sketch) -> Sketch:
    sketch = _with_loose_labels_as_corners(strict)
    generous = copy(sketch)
    if sketch.marked:
        generous.rows = {number: _without_underline(sketch, number) for number in sketch.rows}
        generous.join_touches()
    rows = dict(generous.rows)
    # Where corners are left blank, as with matchsticks, so are the joints along a side.
    blank_joints = any(ink.marks & ink.blanks for ink in sketch.rows.values())
    for number, ink in sketch.rows.items():
        links = (
            _through_text(sketch, number)
            | _across_blanks(ink, blank_joints)
            | _of_signs(sketch, number)
        )
        if ink != strict.rows[number]:  # the label may instead begin a title
            links |= _through_text(strict, number)
        rows[number] = rows[number].with_arms(left=links << 1, right=links)
    for number, links in _downward_links(sketch, blank_joints):
        rows[number] = rows.get(number, Ink()).with_arms(down=links)
        rows[number + 1] = rows.get(number + 1, Ink()).with_arms(up=links)
    generous.rows = dict(sorted(rows.items()))
    return generous


def _with_loose_labels_as_corners(sketch: Sketch) -> Sketch:
    """A label on one line is a corner whose other line may be broken."""
    cornered = copy(sketch)
    cornered.rows = dict(sketch.rows)
    for number, ink in sketch.rows.items():
        if loose := ink.labels & ~ink.marks & ~beside(ink.underscores):
            upper, _, lower = sketch.around(number)
            ends = (upper.bars | lower.bars) & ~beside(ink.labels & ~ink.signs) | ends_a_line(ink)
            cornered.rows[number] = ink.with_marks(loose & (ends | ink.arms))
    return cornered


def _without_underline(sketch: Sketch, number: int) -> Ink:
    _, ink, lower = sketch.around(number)
    return ink._replace(underscores=0) if ink.underscores and lower.marks and not ink.up else ink


def _text(ink: Ink) -> int:
    return ~ink.blanks & ~ink.arms


def _open_ended(ink: Ink) -> int:
    """Corner marks, which do not say which ways their lines leave."""
    return ink.pluses | ink.marks & (ink.labels | ink.blanks)


def _lone_pluses(ink: Ink) -> int:
    return ink.pluses & ~beside(ink.left | ink.right)


def _through_text(sketch: Sketch, number: int) -> int:
    """The columns linked to the next one if lines run on through whatever stands in their way."""
    upper, ink, lower = sketch.around(number)
    floors = 0 if sketch.marked else ink.underscores
    if not ink.left | ink.right or not (text := _text(ink) & ~floors | ink.signs & ~ink.marks):
        return 0
    brackets = ink.marks & ~upper.down & ~lower.up  # as in "─┤ Title ├─"
    stranded = _lone_pluses(ink) | brackets
    spaces = ink.blanks & beside(text) & ~ink.blanks << 1 & ~ink.blanks >> 1 & ~beside(ink.bars)
    hyphens = ink.dashes & ~beside(ink.left | ink.right)
    firm = ~_open_ended(ink) & ~hyphens
    words = (text | spaces | hyphens) & ~(ink.dashes & firm)
    reached = _sideways(ink.right & firm | stranded, ink.left & firm | stranded, words)
    # A space is crossed only on the way to more ink, and so not to a comment's prefix.
    reached &= _sideways(ink.arms, 0, words) & _sideways(0, ink.arms, words)
    reached |= _sideways(ink.right & ~hyphens, ink.left & ~hyphens, text)
    return _linked(reached, ~ink.blanks)


def _sideways(rightward: int, leftward: int, passable: int) -> int:
    """The runs of passable columns that a line enters. A carry runs the length of each."""
    width = (passable | leftward).bit_length()

    def mirrored(mask: int) -> int:
        return int(f"{mask:0{width}b}"[::-1], 2)

    def filled(entries: int, within: int) -> int:
        return within & ~(within + entries) | entries

    reached = filled(rightward << 1 & passable, passable)
    if entries := leftward >> 1 & passable:
        reached |= mirrored(filled(mirrored(entries), mirrored(passable)))
    return reached


def _linked(added: int, ends: int) -> int:
    return added & (added | ends) >> 1 | ends & added >> 1


def _across_blanks(ink: Ink, blank_joints: bool) -> int:
    """One blank is a gap, unless it is a joint or the line is spaced out: "+- - -+", "+ -- +"."""
    gaps = ink.blanks & ink.right << 1 & ink.left >> 1
    if not blank_joints:
        dashes = ink.dashes & gaps << 1 & gaps >> 1 | ink.dashes & _between_gaps(ink, gaps)
        gaps &= beside(dashes) | beside(_lone_pluses(ink)) & beside(ink.dashes)
    return gaps | gaps >> 1


def _between_gaps(ink: Ink, gaps: int) -> int:
    """Pairs of dashes with a gap at each end."""
    firsts = ink.dashes & ink.dashes >> 1 & gaps << 1 & gaps >> 2
    return firsts | firsts << 1


def _of_signs(sketch: Sketch, number: int) -> int:
    """Signs in a row may be a line. Two such rows together are shading."""
    if not sketch.rows[number].signs:
        return 0
    upper, here, lower = (ink.signs & ink.signs >> 1 for ink in sketch.around(number))
    return here & ~upper & ~lower


def _downward_links(sketch: Sketch, blank_joints: bool) -> list[tuple[int, int]]:
    """Rows, with their columns that are linked to the row below if sides run on."""
    numbers = {near for number in sketch.rows for near in (number, number + 1)}
    from_sides = {n: mask for n in numbers if (mask := _passable_to_sides(sketch, n, blank_joints))}
    from_marks = {n: mask for n, ink in sketch.rows.items() if (mask := _passable_to_marks(ink))}
    row = sketch.row
    links = []
    for reached in (
        flood(from_sides, lambda n: row(n).down & ~_open_ended(row(n)), 1),
        flood(from_sides, lambda n: row(n).up & ~_open_ended(row(n)), -1),
        flood(from_marks, lambda n: row(n).down | row(n).signs & ~row(n).arms, 1),
    ):
        for number, columns in reached.items():
            for upper, other in ((number - 1, number - 1), (number, number + 1)):
                ends = row(other).arms | row(other).signs | reached.get(other, 0)
                if columns & ends:
                    links.append((upper, columns & ends))
    return links


def _passable_to_sides(sketch: Sketch, number: int, blank_joints: bool) -> int:
    upper, ink, lower = sketch.around(number)
    between = upper.down & lower.up & ~ink.arms
    is_stray_row = not ink.up | ink.down
    return _text(ink) | (between if blank_joints or is_stray_row else 0)


def _passable_to_marks(ink: Ink) -> int:
    """Between two marks, words are a region's label or a title, unless they end a walled row."""
    banners = ink.signs & ink.signs << 1 & ink.signs >> 1
    if not (text := _text(ink) & ~beside(ink.dashes | banners) & ~banners):
        return 0
    walls = ink.up | ink.down
    if not walls:
        return text & ink.signs if _text(ink) & beside(_text(ink)) else text
    inside = (1 << walls.bit_length()) - (walls & -walls)
    return text & (ink.signs | ~inside)

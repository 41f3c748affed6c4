"""The lessons, in order. Every number in a sentence comes from the figure."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.play.grids import box_of, ways_across, ways_down
from game.play.lessons.figures import grid, tennis_court, tiled
from game.play.lessons.splits import Split, by_corner, by_frames, by_side, by_size, by_strips
from game.play.lessons.steps import (
    AskRow,
    AskTotal,
    Find,
    LessonStep,
    PairBars,
    Tell,
    TryBars,
    ask_row,
    ask_total,
)


class Lesson(NamedTuple):
    key: str  # stored, once the lesson is done
    title: str
    idea: str  # on its card, and as a reminder beside the fresh figure
    script: Callable[[], list[LessonStep]]
    fresh: Callable[[], Sequence[Split]]  # it ends on one of these
    last_question: str = "Now it is your turn: how many rectangles are in this new figure?"
    reveals: tuple[str, ...] = ()  # the built-in figures whose answers it shows


def _regions_join() -> list[LessonStep]:
    domino, bend = by_size(grid(2, 1)), by_size(tiled("A.", "BC"))
    halves, whole = domino.rows
    singles, pairs = bend.rows
    return [
        Tell(domino, f"The lines cut this figure into {halves.count} spaces, called regions."),
        Find(
            domino, "A square is a rectangle too: pick one, press Add, then do the other.", halves
        ),
        Find(domino, "Regions can join: pick both of them, then press Add.", whole),
        ask_total(domino),
        Tell(domino, f"So {halves.count} regions can make {domino.total} rectangles."),
        Find(
            bend, f"Now find {pairs.count} rectangles made of two regions.", pairs, given=(singles,)
        ),
        Tell(bend, "All three together make an L, and an L is not a rectangle.", singles.boxes),
        ask_total(bend),
        Tell(bend, "Joined regions count only when they make a rectangle."),
    ]


def _a_strip() -> list[LessonStep]:
    three, four = by_size(grid(3, 1)), by_size(grid(4, 1))
    singles, pairs, whole = three.rows
    return [
        Find(three, "This row is a strip: find each rectangle that is just one region.", singles),
        Find(three, "Now find each rectangle that is two regions long.", pairs),
        Find(three, "Now find the one that is three regions long.", whole),
        ask_total(three),
        Tell(three, f"Each longer rectangle fits in one place fewer: {three.working}."),
        AskRow(four, "This strip is longer: how many regions does it have?", four.rows[0]),
        AskRow(four, "In how many places does a rectangle of two regions fit?", four.rows[1]),
        AskTotal(four, "The numbers count down to 1: add them up.", given=four.rows[2:]),
        Tell(four, "For any strip, start at its number of regions and add each smaller number."),
    ]


def _by_corner() -> list[LessonStep]:
    split = by_corner(tiled("ABC", "DE."))
    first, second, *others = split.rows
    example = max(first.boxes, key=lambda box: box.area)
    return [
        Tell(
            split,
            "This rectangle starts at A, its top-left corner.",
            (example,),
            first,
        ),
        Find(split, f"Find all {first.count} rectangles that start at A, big and small.", first),
        Find(split, f"A is finished, so find the {second.count} that start at B.", second),
        *(ask_row(split, row) for row in others),
        ask_total(split),
        Tell(split, "Each rectangle starts at just one corner, so none is counted twice."),
    ]


def _by_size() -> list[LessonStep]:
    split = by_size(tiled("ABEE", "CDEE"))
    singles, pairs, triple, block, whole = split.rows
    return [
        AskRow(split, "Start small: how many rectangles are just one region?", singles),
        Find(split, f"Next, find the {pairs.count} that are made of two regions.", pairs),
        Find(split, "Only one rectangle is made of three regions: find it.", triple),
        Find(split, "Now find the one that is made of four.", block),
        Find(split, "Last comes the one that people forget: the whole figure.", whole),
        ask_total(split),
        Tell(split, "Going from small to big, you always know what to look for next."),
    ]


def _two_strips() -> list[LessonStep]:
    split = by_strips(grid(3, 2))
    top_row, first_column = split.rows
    across, down = ways_across(split.puzzle.figure), ways_down(split.puzzle.figure)
    return [
        TryBars(
            split, "The top row is a strip: try every bar above it.", top_row, held_down=down[0]
        ),
        TryBars(
            split,
            "The first column is a strip too: try every bar beside it.",
            first_column,
            held_across=across[0],
        ),
        PairBars(
            split,
            "Choose one bar across and one bar down to make the dashed rectangle.",
            box_of(across[-2], down[1]),
        ),
        PairBars(split, "Now choose the two bars that make this one.", box_of(across[1], down[-1])),
        Tell(split, "Every pair of bars makes a different rectangle."),
        AskTotal(
            split,
            f"Each of the {top_row.count} bars across has {first_column.count} partners:"
            " how many pairs is that?",
        ),
        Tell(split, "In any grid, multiply the ways across by the ways down."),
    ]


def _overlaps() -> list[LessonStep]:
    corners, side = by_frames((0, 0, 4, 3), (2, 1, 6, 4)), by_frames((0, 0, 4, 4), (2, 1, 6, 3))
    frames, new = side.rows
    bent = [region for region in corners.puzzle.figure.regions if len(region.tiles) > 1]
    leftovers = tuple(tile for region in bent for tile in region.tiles)
    return [
        Find(corners, "One frame lies over another: find each whole frame.", corners.rows[0]),
        Find(corners, "Where they overlap there is a new rectangle: find it.", corners.rows[1]),
        Tell(corners, "The two leftover regions are L shapes, so they do not count.", leftovers),
        ask_total(corners),
        Tell(
            corners,
            f"{len(corners.frames)} frames were drawn, but they make {corners.total} rectangles.",
        ),
        Find(
            side,
            f"This time the frames make {new.count} new ones: find them.",
            new,
            given=(frames,),
        ),
        ask_total(side),
        Tell(side, "Wherever lines cross, look for new rectangles."),
    ]


def _squares() -> list[LessonStep]:
    split = by_side(grid(3, 3))
    small, middle, large = split.rows
    return [
        AskRow(split, "This time only squares count: how many little ones are there?", small),
        Find(split, f"Find the {middle.count} squares that are 2 wide and 2 tall.", middle),
        Tell(
            split,
            f"That square fits 2 places across and 2 down, and 2 × 2 is {middle.count}.",
            middle.boxes[:1],
        ),
        Find(split, "Now find the biggest square.", large),
        ask_total(split),
        Tell(split, "Each bigger square fits one place fewer each way: 3 × 3, 2 × 2, 1 × 1."),
    ]


def _the_court() -> list[LessonStep]:
    split = by_corner(tennis_court())
    first, *middle, others = split.rows
    return [
        Tell(split, "Some lines of a tennis court stop short, so it is not a grid."),
        Find(
            split, f"Count it by corner: find the {first.count} rectangles that start at A.", first
        ),
        *(ask_row(split, row) for row in middle),
        Tell(split, f"The other corners have {others.count} between them.", given=(others,)),
        ask_total(split),
        Tell(split, f"You have counted all {split.total} rectangles of a tennis court."),
    ]


JOIN = Lesson(
    "join",
    "Regions join",
    "Count the single regions, then those that join into a rectangle.",
    _regions_join,
    lambda: [
        by_size(tiled("AAB", "AAC")),
        by_size(tiled("AB.", ".CD")),
        by_size(tiled("AA", "BC")),
    ],
)
STRIP = Lesson(
    "strip",
    "A strip counts down",
    "A strip of 4 regions has 4 + 3 + 2 + 1 rectangles.",
    _a_strip,
    lambda: [by_size(grid(5, 1)), by_size(grid(6, 1))],
)
CORNER = Lesson(
    "corner",
    "Count by corner",
    "Count those that start at each top-left corner, then add up.",
    _by_corner,
    lambda: [
        by_corner(tiled("AAB", "CDB")),
        by_corner(tiled("ABC", "DDE")),
        by_corner(tiled("AB.", "CDE")),
    ],
)
SIZE = Lesson(
    "size",
    "Count by size",
    "Count those of one region, then two, then three, and so on.",
    _by_size,
    lambda: [
        by_size(tiled("AAA", "BCD")),
        by_size(tiled("ABC", "ADC")),
        by_size(tiled("ABB", "ACD", "AEE")),
    ],
)
GRID = Lesson(
    "grid",
    "A grid is two strips",
    "Multiply the ways across by the ways down.",
    _two_strips,
    lambda: [by_strips(grid(4, 2)), by_strips(grid(3, 3)), by_strips(grid(4, 3))],
)
OVERLAP = Lesson(
    "overlap",
    "Overlaps make more",
    "Count the whole frames, then the new ones where they cross.",
    _overlaps,
    lambda: [
        by_frames((0, 0, 3, 3), (2, 2, 6, 5), (5, 0, 8, 3)),
        by_frames((0, 0, 3, 3), (2, 2, 6, 6), (5, 3, 8, 5)),
        by_frames((0, 1, 3, 3), (2, 0, 7, 4), (6, 1, 9, 3)),
    ],
)
SQUARES = Lesson(
    "squares",
    "Squares by side",
    "Count the squares of side 1, then side 2, and so on.",
    _squares,
    lambda: [by_side(grid(4, 4)), by_side(grid(4, 3)), by_side(grid(5, 3))],
    last_question="Now it is your turn: how many squares are in this new figure?",
)
COURT = Lesson(
    "court",
    "Court and chessboard",
    "If it is a grid, multiply two strips. If not, count by corner.",
    _the_court,
    lambda: [by_strips(grid(8, 8))],
    last_question="Use paper for the last one: how many rectangles are on a chessboard?",
    reveals=("tennis", "chessboard"),
)
LESSONS = JOIN, STRIP, CORNER, SIZE, GRID, OVERLAP, SQUARES, COURT

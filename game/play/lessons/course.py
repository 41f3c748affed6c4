"""The lessons, in order. Every number in a sentence comes from the figure."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.grids import box_of, ways_across, ways_down
from game.play.lessons import fresh
from game.play.lessons.figures import grid, tennis_court, tiled
from game.play.lessons.splits import (
    Split,
    by_corner,
    by_frames,
    by_side,
    by_size,
    by_strips,
    by_width,
)
from game.play.lessons.steps import (
    AskRow,
    AskStart,
    AskTotal,
    Find,
    Flaw,
    LessonStep,
    PairBars,
    Tell,
    TryBars,
    ask_row,
    ask_total,
)
from game.puzzle.dice import Dice
from game.puzzle.geometry import Box


class Lesson(NamedTuple):
    key: str  # stored, once the lesson is done
    title: str
    idea: str  # on its card, and as a reminder beside the test figure
    script: Callable[[], list[LessonStep]]
    fresh: Callable[[Dice], Split]  # makes a test figure
    reveals: tuple[str, ...] = ()  # the built-in figures whose answers it shows


def _regions_join() -> list[LessonStep]:
    domino, bend = by_size(grid(2, 1)), by_size(tiled("A.", "BC"))
    halves, whole = domino.rows
    singles, pairs = bend.rows
    the_l = Flaw(singles.boxes, ((1, 0, 2, 0), (2, 0, 2, 1)), "A piece is missing")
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
        Tell(bend, "All three together make an L, and an L is not a rectangle.", flaw=the_l),
        AskTotal(bend, "The L does not count: how many rectangles are there in all?", flaw=the_l),
        Tell(bend, "Joined regions count only when they make a rectangle.", flaw=the_l),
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


def _one_corner() -> list[LessonStep]:
    puzzle = tiled("ABC", "DEC", "FGG")
    points = {node.label: node for node in puzzle.figure.nodes}
    whole = Split(puzzle, ())
    first, second = by_width(puzzle, points["A"]), by_width(puzzle, points["E"])
    narrow, middle, wide = first.rows
    too_deep = Flaw((Box(0, 0, 2, 3),), ((2, 2, 2, 3),), "No line here")
    too_shallow = Flaw((Box(0, 0, 3, 1),), ((2, 1, 3, 1),), "No line here")
    return [
        Tell(
            whole,
            "A rectangle starts where one line goes right and one goes down.",
            point=points["A"],
        ),
        *(AskStart(whole, f"Can a rectangle start at {name}?", points[name]) for name in "FGJI"),
        Tell(first, "To be sure of A, take one width at a time.", row=narrow),
        Find(first, "Go across to B, then down: find the rectangle at each depth.", narrow),
        Find(first, "Next width: go across to C, and try each depth again.", middle),
        Tell(
            first,
            "The last depth makes no rectangle, because its side has a gap.",
            row=middle,
            flaw=too_deep,
        ),
        Tell(
            first,
            "The last width goes to D, and its first depth has a gap.",
            row=wide,
            flaw=too_shallow,
        ),
        Find(first, "Deeper lines do go all the way across: find their rectangles.", wide),
        ask_total(first),
        *(ask_row(second, row) for row in second.rows),
        ask_total(second),
        Tell(second, "At every corner, take each width, and try each depth."),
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
        Tell(split, "Every pair of bars makes one rectangle, and here they all are."),
        AskTotal(
            split,
            f"There are {first_column.count} rows of {top_row.count} pictures:"
            " how many rectangles is that?",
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
        Tell(split, "Each bigger square fits in one place fewer across, and one fewer down."),
    ]


def _the_court() -> list[LessonStep]:
    house, court = by_corner(tiled("ABCD", "AEFD", "GGHH")), by_corner(tennis_court())
    chessboard = by_strips(grid(8, 8))
    return [
        Tell(house, "First, warm up: at each corner, take each width and try each depth."),
        *(ask_row(house, row) for row in house.rows),
        ask_total(house),
        Tell(house, f"Small counts, one corner at a time, have added up to {house.total}."),
        Tell(court, "A tennis court is bigger, but you count it in just the same way."),
        *(ask_row(court, row) for row in court.rows),
        ask_total(court),
        Tell(court, f"So a tennis court has {court.total} rectangles."),
        Tell(chessboard, "A chessboard is a grid, so its two strips are quicker."),
        *(ask_row(chessboard, row) for row in chessboard.rows),
        AskTotal(chessboard, "Multiply the two on paper: how many rectangles are there in all?"),
        Tell(chessboard, f"So a chessboard has {chessboard.total:,} rectangles."),
    ]


JOIN = Lesson(
    "join",
    "Regions join",
    "Count the single regions, then those that join into a rectangle.",
    _regions_join,
    fresh.few_regions,
)
STRIP = Lesson(
    "strip",
    "A strip counts down",
    "A strip of 4 regions has 4 + 3 + 2 + 1 rectangles.",
    _a_strip,
    fresh.strip,
)
CORNER = Lesson(
    "corner",
    "Count by corner",
    "Count those that start at each top-left corner, then add up.",
    _by_corner,
    partial(fresh.corners, 2),
)
SURE = Lesson(
    "size",
    "Be sure of one corner",
    "At each corner, take each width, and try each depth.",
    _one_corner,
    partial(fresh.corners, 3),
)
GRID = Lesson(
    "grid",
    "A grid is two strips",
    "Multiply the ways across by the ways down.",
    _two_strips,
    fresh.small_grid,
)
OVERLAP = Lesson(
    "overlap",
    "Overlaps make more",
    "Count the whole frames, then the new ones where they cross.",
    _overlaps,
    fresh.three_frames,
)
SQUARES = Lesson(
    "squares",
    "Squares by side",
    "Count the squares of side 1, then side 2, and so on.",
    _squares,
    fresh.square_grid,
)
COURT = Lesson(
    "court",
    "Court and chessboard",
    "If it is a grid, multiply two strips. If not, count by corner.",
    _the_court,
    partial(fresh.corners, 5),
    reveals=("tennis", "chessboard"),
)
LESSONS = JOIN, STRIP, CORNER, SURE, GRID, OVERLAP, SQUARES, COURT

"""The pseudocode on screen is true: its statements are run, and its lines can be run to."""

from itertools import islice, pairwise
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.formats.catalogue import built_in
from game.kit.draw.canvas import Canvas
from game.puzzle import Figure, StepKind, search
from game.scenes.solution.listing import FULL, SHORT, Job, jobs_of, listing
from game.scenes.solution.stack import call_at
from game.shell.routes import Way
from tests import oracle
from tests.shapes import grid

COURT = built_in("tennis").figure
HEADINGS = (0, 1), (1, 0), (0, -1), (-1, 0)  # as (y, x), in which points sort like their letters


def vocabulary(segments):
    """The words that the statements use, made of the lines alone."""
    edges = oracle.unit_edges(segments)

    def drawn(y, x, dy, dx):
        return (min(x, x + dx), min(y, y + dy), "-" if dx else "|") in edges

    def is_node(y, x):
        flat, upright = HEADINGS[0::2], HEADINGS[1::2]
        return all(any(drawn(y, x, *way) for way in ways) for ways in (flat, upright))

    def toward(node, heading):
        (y, x), (dy, dx) = node, HEADINGS[heading % 4]
        while drawn(y, x, dy, dx):
            y, x = y + dy, x + dx
            if is_node(y, x):
                return y, x
        return None

    def ways_on(path, *swerves):
        heading = next(h for h in range(4) if toward(path[-2], h) == path[-1])
        return [node for swerve in swerves if (node := toward(path[-1], heading + swerve))]

    def weight_changes(path):
        weights = [int(one[0] != other[0]) for one, other in pairwise(path)]
        return sum(before != after for before, after in pairwise(weights))

    ends = {(y + dy, x + dx) for x, y, _ in edges for dy, dx in ((0, 0), (0, 1), (1, 0))}
    nodes = sorted(point for point in ends if is_node(*point))
    return {
        "nodes": nodes,
        "top_left_corners": [node for node in nodes if toward(node, 0) and toward(node, 1)],
        "neighbours": lambda node: [it for h in range(4) if (it := toward(node, h))],
        "east_of": lambda node: toward(node, 0),
        "ways_on": ways_on,
        "weight_changes": weight_changes,
        "RIGHT": 1,
        "AHEAD": 0,
        "LEFT": -1,
        "listed": [],
        "duplicates": [],
    }


def program(lines):
    return "\n".join("    " * line.indent + line.statement for line in lines)


def run(lines, segments):
    words = vocabulary(segments)
    exec(program(lines), words)
    return words["listed"], words["duplicates"]


def keys_of(kind, segments, short):
    steps = (step for step in search(Figure(segments), short=short) if step.kind is kind)
    return [sorted((node.y, node.x) for node in step.path[1:]) for step in steps]


@settings(max_examples=40)
@given(oracle.figures, st.booleans())
@example([[n // 18 for n in segment] for segment in COURT.segments], False)
@example(grid(3, 3), True)
def test_the_statements_get_the_engines_finds_in_the_engines_order(segments, short):
    listed, duplicates = run(listing(short), segments)
    assert listed == keys_of(StepKind.NEW, segments, short)
    assert duplicates == keys_of(StepKind.DUPLICATE, segments, short)
    assert len(listed) == len(oracle.boxes(segments))


@pytest.mark.parametrize("short", [False, True])
def test_the_stack_shows_each_value_that_the_statements_give_to_turns(short):
    segments = grid(3, 2)
    words, assigned = vocabulary(segments), []
    count = words["weight_changes"]
    words["weight_changes"] = lambda path: assigned.append(count(path)) or assigned[-1]
    exec(program(listing(short)), words)
    figure, shown = Figure(segments), []
    for step in search(figure, short=short):
        if step.kind is StepKind.DEAD_END and step.other:
            shown.append(call_at(figure, short, step, len(step.path) - 1).turns)
        elif step.kind not in (StepKind.DEAD_END, StepKind.BACKTRACK) and len(step.path) > 2:
            shown.append(call_at(figure, short, step, len(step.path) - 2).turns)
    assert shown == assigned
    assert max(shown) == 4


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", [(800, 540), (1280, 720), (1920, 1080), (800, 1280)], ids=str)
def test_both_listings_are_whole_and_in_one_size(launch, monkeypatch, size, large_text):
    game, sizes = launch(size=size, large_text=large_text), {}
    stamp = Canvas.stamp

    def noting(canvas, text, area, pixels, *rest):
        sizes[text] = pixels
        return stamp(canvas, text, area, pixels, *rest)

    monkeypatch.setattr(Canvas, "stamp", noting)
    game.press("Solution", "Short search")
    assert len({sizes[line.text] for line in (*FULL, *SHORT)}) == 1


@pytest.mark.parametrize("lines", [FULL, SHORT], ids=["full", "short"])
def test_the_screen_and_the_docs_show_those_lines(game, lines):
    game.press("Solution")
    if lines is SHORT:
        game.press("Short search")
    assert " ".join(line.text for line in lines) in game.words().replace("▶ ", "")
    page = (Path(__file__).parents[2] / "docs" / "solver.md").read_text(encoding="utf-8")
    assert "\n".join("  " * line.indent + line.text for line in lines) in page


def click_line(game, job):
    rows = game.scene.view.code.rows
    game.click(next(row for line, row in rows.items() if line.job is job).center)


def test_a_click_on_any_line_runs_to_where_it_next_takes_effect(game):
    steps = list(islice(search(COURT), 3000))
    new_starts = {n for n in range(1, len(steps)) if steps[n].path[0] != steps[n - 1].path[0]}
    game.press("Solution")
    for line in FULL:
        game.key("home")
        click_line(game, line.job)
        doing = (n for n in range(1, len(steps)) if line.job in jobs_of(steps[n], n in new_starts))
        assert game.scene.playback.moment.number == next(doing)
        assert f"▶ {line.text}" in game.words()


def test_the_move_to_a_new_start_is_explained(game):
    game.press("Solution", "Start")
    for old, new in ("AB", "BC"):
        click_line(game, Job.EACH_START)
        assert f"Every path from {old} has been tried, so start again at {new}." in game.words()


def test_a_line_that_is_never_reached_says_so(game):
    game.app.open(Way.WATCH, built_in("domino"))
    game.press("Short search")
    game.key("n", "n", "n")
    click_line(game, Job.NEW)
    assert "does not come to that line" in game.notices


@pytest.mark.parametrize("size", [(800, 540), (1920, 1080), (800, 1280)], ids=str)
def test_the_stack_agrees_with_the_board_and_is_whole_at_the_first_duplicate(launch, size):
    game = launch(size=size)
    game.press("Solution")
    game.key("n")
    assert "D 3 A L E 2 D I F 2 E J G B 1 F C A 0 B D" in game.words()
    game.key("d")
    assert "more" not in game.words()

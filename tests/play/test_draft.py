from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.catalogue import all_built_in
from game.play.draft import Draft, History, spanning
from game.puzzle.geometry import Box
from game.store.library import dump_draft, load_draft
from tests import oracle
from tests.shapes import frame

points = st.tuples(st.integers(0, 8), st.integers(0, 8))
boxes = st.builds(spanning, points, points)
signs = st.sampled_from([-1, 0, 1])
edits = st.one_of(
    st.tuples(st.sampled_from(["drawn", "erased"]), boxes),
    st.tuples(st.just("mirrored"), st.booleans(), st.booleans()),
    st.tuples(st.just("resized"), signs, signs),
    st.tuples(st.just("refined"), signs),
    st.tuples(st.just("cleared")),
)


@given(st.lists(edits, max_size=25))
def test_undo_and_redo_retrace_every_edit(steps):
    history = History()
    states = [history.draft]
    for name, *arguments in steps:
        with suppress(ValueError):
            if history.push(getattr(history.draft, name)(*arguments)):
                states.append(history.draft)
    for direction, expected in ((-1, states[-2::-1]), (1, states[1:])):
        for state in expected:
            history.move(direction)
            assert history.draft == state == load_draft(dump_draft(state))
        assert not history.can_move(direction)


@given(st.lists(st.tuples(st.booleans(), boxes), max_size=10))
def test_drawing_and_erasing_agree_with_unit_edges(strokes):
    draft, edges = Draft(), set()
    for erasing, box in strokes:
        draft = draft.erased(box) if erasing else draft.drawn(box)
        if erasing:
            x1, y1, x2, y2 = box
            edges -= oracle.unit_edges((x1, y, x2, y) for y in range(y1, y2 + 1))
            edges -= oracle.unit_edges((x, y1, x, y2) for x in range(x1, x2 + 1))
        else:
            edges |= oracle.unit_edges(frame(*box))
    assert oracle.unit_edges(draft.figure.segments) == edges


def test_a_new_edit_replaces_what_could_be_redone():
    history = History()
    history.push(history.draft.drawn(Box(0, 0, 1, 1)))
    history.move(-1)
    history.push(history.draft.drawn(Box(0, 0, 2, 2)))
    assert not history.can_move(1)


def test_the_grid_never_cuts_the_drawing():
    assert Draft().drawn(Box(1, 0, 16, 3)).resized(-1, 1).sheet == (1, 0, 16, 11)
    with pytest.raises(ValueError, match="would cut"):
        Draft().drawn(Box(0, 0, 16, 3)).resized(-1, 0)


def test_any_figure_sits_unchanged_on_a_usable_grid():
    for puzzle in all_built_in():
        draft = Draft.around(puzzle.figure)
        assert draft.figure == puzzle.figure
        assert set(puzzle.figure.xs) < set(draft.xs)
        assert max(draft.columns, draft.rows) <= 28

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.board.cursor import cursor_moves
from game.formats.catalogue import built_in
from game.play.puzzle import play_problem
from game.puzzle import Figure, StepKind, count_rectangles
from game.puzzle.spread import spread
from game.scenes.solution.playback import Playback
from tests import oracle
from tests.shapes import grid

COURT = built_in("tennis").figure


@pytest.mark.parametrize("frame", [1 / 60, 1 / 10])
def test_the_court_takes_about_ninety_seconds_and_shows_every_find(frame):
    playback, frames, dwell = Playback(COURT), 0, {}
    playback.playing = playback.started = True
    while not playback.finished:
        playback.advance(frame)
        frames += 1
        if playback.moment.step.kind is StepKind.NEW:
            dwell.setdefault(playback.moment.found, []).append(frames * frame)
    assert 80 < frames * frame < 100
    assert list(dwell) == list(range(1, 32))
    assert dwell[1][0] > 4
    assert min(times[-1] - times[0] for times in dwell.values()) > 0.7


@given(oracle.figures, st.booleans())
def test_a_playback_begins_on_the_first_step_of_its_trace(segments, short):
    assume(oracle.boxes(segments))
    playback = Playback(Figure(segments), short)
    assert (playback.moment, playback.total) == (playback.trace.at(0), playback.trace.total)


@given(oracle.figures, st.booleans())
def test_any_playback_reaches_its_end(segments, short):
    figure = Figure(segments)
    assume(count_rectangles(figure))
    playback, numbers = Playback(figure, short), []
    playback.playing = playback.started = True
    while not playback.finished:
        playback.advance(0.9)
        numbers.append(playback.moment.number)
    assert numbers == sorted(numbers)
    assert playback.moment.found == len(oracle.boxes(segments))


@given(oracle.figures)
def test_the_cursor_reaches_every_region_from_every_region(segments):
    figure = Figure(segments)
    assume(figure.regions)
    moves = cursor_moves(figure)
    for start in range(len(moves)):
        seen = [start]
        for here in seen:
            seen += set(moves[here].values()) - set(seen)
        assert len(seen) == len(moves)


def test_the_board_limit():
    assert play_problem(Figure(grid(20, 20))) is None
    assert "more than 400 regions" in play_problem(Figure(grid(401, 1)))
    assert "more than 400 regions" in play_problem(Figure(grid(900, 900)))
    assert "no rectangle" in play_problem(Figure([(0, 0, 1, 0)]))


def test_spreading_keeps_proportions_until_lines_are_too_close():
    assert spread([0, 1, 4], [0, 2], 400, 400, 20) == ([0, 100, 400], [100, 300])
    across, down = spread([0, 1, 10**90], [0, 10**90], 420, 1000, 20)
    assert across == pytest.approx([0, 20, 420])
    assert down[1] - down[0] == pytest.approx(400)

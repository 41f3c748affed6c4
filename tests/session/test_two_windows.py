"""A round, or the draft, belongs to the window that opened it last."""

import pytest

from game.play.modes import PLAY, RUSH
from game.puzzle.geometry import Box


@pytest.fixture
def other(window):
    return window()


def test_starting_again_in_an_idle_window_erases_nothing(player, other):
    idle = other.start(PLAY)
    player.start(PLAY)
    player.find(3)
    assert other.sitting.taken_over
    assert other.lobby.restart(idle).round.found == 3


def test_a_rush_goes_on_in_one_window_only(player, other, window):
    player.start(RUSH)
    player.find(1)
    other.start(RUSH)
    player.find()
    other.find()
    other.find(1)
    assert (player.sitting.taken_over, other.sitting.taken_over) == (True, False)
    assert window().start(RUSH).moves == other.round.moves


def test_a_finished_round_stays_finished(player, other):
    other.start(PLAY)
    other.find(1)
    listed = other.lobby.waiting(PLAY, "tennis")
    player.start(PLAY)
    player.find()
    other.lobby.leave()
    assert player.lobby.waiting(PLAY, "tennis") is None
    assert other.lobby.resume(listed).round.found == 0


def test_the_draft_moves_with_its_history(player, other):
    for owner, box in ((player, Box(0, 0, 1, 1)), (other, Box(2, 2, 3, 3))):
        owner.open_draft()
        owner.open_draft().push(owner.open_draft().draft.drawn(box))
        owner.store.library.save_history(owner._draft)
    assert player.draft_taken_over
    player.store.library.save_history(player._draft)
    player.open_draft()
    assert len(player.open_draft().draft.figure.regions) == 2

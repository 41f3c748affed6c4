"""The fixture was played by the release that wrote version 3. Never regenerate it.

Its player lost to the Ball Machine, won rungs 1 to 6, and left two matches in mid-point: one on
rung 7, and one between friends on shot clocks of 20 and 5 seconds.
"""

import pytest

from game.play.match.ladder import Record, Rung
from game.play.match.rivals import RIVALS
from game.play.modes import FRIENDLY
from tests.play.shots import wrong_corner
from tests.store.test_versions import install
from tests.tour_match import play_out

OWL = RIVALS[-1]


@pytest.fixture
def game(home, launch):
    install(home, "3-matches")
    return launch(size=(800, 540), reduced_motion=True)


def lengths(match):
    return [point.rally.length for point in match.finished]


def test_the_ladder_keeps_its_wins_and_losses_and_each_win_has_its_trophy(game):
    ladder = game.context.store.records.ladder()
    records = [ladder.record(rung) for rung in (*map(Rung, RIVALS), Rung(OWL, stage=1))]
    assert records == [Record(1, 1, has_trophy=True), *[Record(1, 0, has_trophy=True)] * 5]
    assert (ladder.next_rung, game.notices) == (Rung(OWL, stage=2), "")


def test_a_match_beyond_the_owl_keeps_its_score_and_court_and_goes_on(game):
    game.press("Match", "Owl +2")
    match = game.match
    assert (match.score, lengths(match)) == (((0, 1), (1, 3)), [16, 1, 0, 7, 10, 1, 3, 7])
    game.await_turn()
    assert (len(game.board.figure.nodes), game.point.banks[0]) == (26, match.rung.bank)
    play_out(game, wrong_corner)
    assert "The Owl wins" in game.words()
    assert game.context.store.records.ladder().record(Rung(OWL, stage=2)) == Record(0, 1)


def test_a_match_between_friends_keeps_its_score_and_the_odds_of_its_clocks(game):
    match, settings = game.session.lobby.waiting(FRIENDLY, ""), game.context.settings
    assert (match.score, lengths(match)) == (((1, 0), (0, 2)), [8, 9, 11, 12, 2, 0, 13, 5, 8])
    assert match.sides.banks == (settings.home_bank, settings.away_bank) == (60, 20)
    game.press("Match", "Play a friend", "Resume it")
    game.await_turn()
    assert game.title.startswith("Host v Guest: 0-30, 1-0 in games")
    assert "Guest's shot" in game.words()
    game.press("Pause", "Resign", "Host resigns")
    game.await_turn()
    game.press("Lost point 1")
    assert game.screen == "Tryout"

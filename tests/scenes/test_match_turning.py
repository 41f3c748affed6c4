"""After a lost point: the turning shot, and trying it again."""

import pygame
import pytest

from game.play.match.court import box_between
from game.play.match.rivals import RIVALS
from game.scenes.match.point_view import REWIND_SECONDS
from tests.play.match_oracle import place, view_of
from tests.play.shots import best_shot, shots_to_be_outplayed, wrong_corner
from tests.tour_match import meet, play_out, play_shots, see_turning_shot, win_point

CRAB = RIVALS[2]


@pytest.fixture
def game(launch):
    game = launch(match_taught=True, reduced_motion=True, size=(800, 540))
    meet(game, CRAB)
    return game


def drawn(game, method):
    """The arguments of each call of one of the canvas's methods, in a fresh frame."""
    canvas, calls = game.context.canvas, []
    draw = getattr(canvas, method)
    setattr(canvas, method, lambda *arguments: calls.append(arguments) or draw(*arguments))
    game.send(pygame.WINDOWEXPOSED)
    delattr(canvas, method)
    return calls


def numbered(game):
    """The corners that have a number, in its order."""
    at = {game.board.position(corner): corner for corner in game.board.figure.nodes}
    return [at[centre] for _, centre, *_ in sorted(drawn(game, "badge"))]


def test_a_lost_point_goes_back_draws_the_winning_line_says_why_and_waits_for_a_press(game):
    lost = game.rally
    play_shots(game, shots_to_be_outplayed(game.point))
    game.await_reply()
    assert ("Point to the Crab" in game.words(), numbered(game)) == (True, [])
    game.wait(REWIND_SECONDS + 0.2)
    game.wait(1000, frame=100)
    assert "would have won" in game.words()
    view = [view for view in map(view_of, lost.positions[::2]) if view.wins][-1]
    line = [place(corner) for corner in numbered(game)]
    assert line[0] in view.winning_shots
    for shot in line:
        assert shot in view.shots
        view = view.after(shot)
    assert (len(line) % 2, view.shots) == (1, set())
    game.key("space")
    game.app.step([], 0)
    assert game.rally is not lost
    assert game.title.startswith("You v Crab: 0-15")


def test_an_out_shows_the_missing_side_at_once_and_again_beside_the_winning_line(game):
    rally, view = game.rally, game.board.view
    corner = wrong_corner(rally)
    gaps = rally.court.gaps(box_between(rally.ball, corner))
    missing = [(view.position(gap[:2]), view.position(gap[2:])) for gap in gaps]
    game.hit(corner)
    for _ in ("as it lands", "at the turning shot"):
        assert [call[:2] for call in drawn(game, "dashes")] == missing != []
        assert "That is no rectangle: the dashed part is not drawn." in game.words()
        game.wait(REWIND_SECONDS + 0.2)
    assert place(numbered(game)[0]) in view_of(rally.position).winning_shots


def test_a_time_out_shows_the_win_that_was_there(game):
    game.wait(1000, frame=1000)
    see_turning_shot(game)
    assert "Time ran out here." in game.words()
    assert place(numbered(game)[0]) in view_of(game.rally.position).winning_shots


def test_trying_it_from_here_has_no_clock_and_no_effect_on_the_score(game):
    game.hit(best_shot(game.rally))
    game.await_reply()
    match, position = game.match, game.rally.position
    game.wait(1000, frame=1000)
    see_turning_shot(game)
    before = match.score, list(match.moves), game.words()
    game.press("Try it from here")
    game.wait(1000, frame=1000)
    assert (game.rally.position, game.point.awaits_player, numbered(game)) == (position, True, [])
    game.hit(wrong_corner(game.rally))
    assert "It got away again" in game.words()
    game.key("space")
    assert (game.rally.position, game.rally.call) == (position, None)
    win_point(game)
    assert "You found the win" in game.words()
    game.key("space")
    assert (match.score, match.moves, game.words()) == before


def test_the_last_point_shows_its_turning_shot_and_the_end_offers_each_lost_point(game):
    win_point(game)
    lost = []
    while not game.match.over:
        game.await_turn()
        lost.append(game.rally.position)
        game.hit(wrong_corner(game.rally))
    game.wait(10)
    game.press("Try it from here", "Back", "See the result")
    assert sum(button.label.startswith("Lost point") for button in game.buttons) == len(lost)
    for number, position in enumerate(lost, 1):
        game.press(f"Lost point {number}")
        assert game.rally.position == position
        win_point(game)
        game.press("Back")
    assert "The Crab wins" in game.words()


def test_a_match_with_no_lost_point_offers_none(game):
    play_out(game)
    assert [button.label for button in game.buttons] == ["Next rival", "Rematch", "Done"]


def test_between_friends_only_a_win_that_was_let_go_is_shown(game):
    game.press("Pause", "Leave", "Match", "Play a friend", "Start")
    game.await_turn()
    held = game.rally
    win_point(game)
    game.wait(REWIND_SECONDS + 1)
    assert game.rally is not held
    game.hit(wrong_corner(game.rally))
    see_turning_shot(game)
    game.press("Try it from here")
    win_point(game)
    assert "You found the win" in game.words()

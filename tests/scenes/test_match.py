"""Whole matches through real events."""

from collections import deque

import pygame
import pytest

from game.formats.catalogue import built_in
from game.formats.code import encode
from game.kit.io.actions import DIRECTIONS
from game.play.match.court import Court, next_court
from game.play.match.rally import Call
from game.play.match.score import Side
from game.scenes.match.aim import aimed
from game.scenes.match.flight import Flight
from game.shell.routes import Way
from tests.kit.test_devices import VirtualPad
from tests.tour_match import best_shot, wrong_corner


@pytest.fixture
def match(launch):
    game = launch(match_taught=True, reduced_motion=True, size=(800, 540))
    game.press("Match", "Ball Machine")
    return game


@pytest.fixture
def friends(game):
    game.press("Match", "Play a friend")
    return game


def routes(board, start, free):
    """The fewest arrows to each corner."""
    found, todo = {start: []}, deque([start])
    while todo:
        here = todo.popleft()
        for action, direction in DIRECTIONS.items():
            there = aimed(board, here, free, direction)
            if there not in found:
                found[there] = [*found[here], action.value]
                todo.append(there)
    return found


def arrows_to(game, corner):
    rally = game.match.rally
    return routes(game.board, rally.ball, rally.free_corners)[corner]


def play_out(game, hit, choose=best_shot):
    while game.await_turn() or game.screen == "Round":
        hit(choose(game.match.rally))
    game.wait(1.2)


def roomiest_shot(rally):
    """It keeps the rally going."""
    return max(rally.shots, key=lambda shot: len(set(rally.court.shots[shot]) - rally.crossed))


def lose_a_point(game):
    game.await_turn()
    game.hit(wrong_corner(game.match.rally))


def test_a_match_won_by_mouse_opens_the_next_rival(match):
    heard = match.listen()
    play_out(match, match.hit)
    assert "You beat the Ball Machine!" in match.words()
    assert {"HIT", "BOUNCE", "CHEER", "GAME_POINT", "MATCH_WON"} <= set(heard)
    longest = match.match.longest_rally
    match.press("Done", "Crab")
    assert "Beat the Mole to meet this rival." in match.words()
    match.press("Back")
    assert "Rival 2 of 5" in match.words()
    match.press("Records")
    assert f"{longest} shots Longest rally" in match.words()
    assert "Next Mole ✓ Beaten Ball Machine" in match.words()


def test_a_match_by_keys_and_the_next_rival_by_one_key(match):
    play_out(match, lambda corner: match.key(*arrows_to(match, corner), "space"))
    match.key("n")
    assert match.title.startswith("You v Mole: 0-0, 0-0 in games")


def test_a_match_by_gamepad(match):
    pad = VirtualPad(match)
    play_out(match, lambda corner: pad.press(" ".join([*arrows_to(match, corner), "a"])))
    pad.unplug()
    assert match.match.score.winner is Side.HOME


def test_a_defeat_opens_nothing_tells_the_weakness_and_has_a_one_key_rematch(match):
    play_out(match, match.hit, wrong_corner)
    assert "The Ball Machine wins" in match.words()
    assert "It overheats" in match.words()
    match.key("r")
    assert (match.screen, match.session.lobby.next_rung()) == ("Round", 1)
    assert match.title.startswith("You v Ball Machine: 0-0, 0-0 in games")


def test_any_corner_is_a_few_arrows_away(match):
    corners = match.board.figure.nodes
    lengths = [
        len(way) for start in corners for way in routes(match.board, start, corners).values()
    ]
    assert len(lengths) == len(corners) ** 2
    assert (max(lengths), round(sum(lengths) / len(lengths))) <= (8, 3)


@pytest.mark.parametrize("seed", range(5))
def test_arrows_reach_every_free_corner_however_many_are_used(match, seed):
    match.match.rally.court = Court(next_court(seed, 1))
    match.scene.layout()
    start, *free = match.board.figure.nodes[seed :: seed % 3 + 1]
    assert routes(match.board, start, free).keys() == {start, *free}


def test_after_a_shot_by_mouse_the_arrows_set_out_from_the_ball(match):
    rally = match.match.rally
    match.hit(rally.shots[0])
    match.await_turn()
    corner = rally.shots[-1]
    match.key(*arrows_to(match, corner), "space")
    assert rally.ball is corner


def test_a_drag_from_the_ball_is_a_shot_and_a_right_click_cancels_it(match):
    rally, at = match.match.rally, match.board.position
    corner = rally.shots[0]
    match.send(pygame.MOUSEBUTTONDOWN, pos=match.pixel(at(rally.ball)), button=1)
    match.click(at(corner), button=3)
    match.send(pygame.MOUSEBUTTONUP, pos=match.pixel(at(corner)), button=1)
    assert rally.length == 0
    match.drag(at(rally.ball), at(corner))
    assert rally.ball is corner


def test_slips_and_clicks_out_of_turn_cost_nothing(match):
    rally = match.match.rally
    start = rally.ball
    match.hit(rally.shots[0])
    match.hit(wrong_corner(rally))
    match.await_turn()
    match.hit(start)
    match.click(match.board.view.rect(match.board.figure.regions[3].box).center)
    assert (rally.length, rally.call) == (2, None)


def test_nothing_previews_whether_a_shot_is_good(match):
    def changed_by_pointing_at(corner):
        """The size of the patch that changes."""
        frames = []
        for at in ((0, 0), match.board.position(corner)):
            match.hover(at)
            frames.append(match.context.canvas.surface.copy())
        same = pygame.mask.from_threshold(frames[0], 0, (1, 1, 1), frames[1])
        same.invert()
        first, *others = same.get_bounding_rects()
        return first.unionall(others).size

    rally = match.match.rally
    assert changed_by_pointing_at(rally.shots[0]) == changed_by_pointing_at(wrong_corner(rally))


def test_out_shows_the_missing_side_and_then_a_shot_that_was_there(match):
    lose_a_point(match)
    match.wait(0.6)
    assert "Point to the Ball Machine That is no rectangle: the dashed part" in match.words()
    assert match.title.startswith("You v Ball Machine: 0-15")
    match.wait(1)
    assert "Here is a shot that was there." in match.words()


def test_the_caption_tells_when_a_rival_is_in_trouble_and_why_it_missed(match):
    rally = match.match.rally
    while not rally.call:
        match.hit(roomiest_shot(rally))
        assert ("is overheating." in match.words()) == (rally.length > 3)
        while not (rally.call or match.match.awaits_player):
            match.wait(0.1)
    assert "Point to you The Ball Machine is overheating." in match.words()


def test_captions_explain_the_closed_corners_and_then_how_to_win(friends):
    lose_a_point(friends)
    friends.await_turn()
    assert "This point starts with some corners crossed out." in friends.words()
    rally = friends.match.rally
    friends.hit(next(iter(rally.closed)))
    assert (rally.length, rally.call) == (0, None)
    for _ in range(6):
        friends.hit(roomiest_shot(rally))
    assert "try to leave no shot in reply." in friends.words()


def test_the_end_of_a_game_has_a_call_of_its_own(match):
    calls = []
    match.scene.effects.pop = lambda _, text, *__: calls.append(text)
    for _ in range(4):
        lose_a_point(match)
        match.wait(2.5)
    assert calls == ["Out!", "Out!", "Out!", "Game point", "Out!", "Game!"]


def test_the_ball_never_flies_over_the_scoreboard(match):
    board = match.board
    for start, ends in match.match.rally.court.shots.items():
        for end in ends:
            heights = [Flight(start, end).in_air(board, tenths / 10)[1] for tenths in range(11)]
            assert min(heights) > board.rect.top


def test_the_shot_clock_ticks_and_runs_out(friends):
    friends.hit(friends.match.rally.shots[0])
    heard = friends.listen()
    friends.wait(8.6)
    assert (friends.match.rally.call, heard.count("TICK")) == (Call.LATE, 3)
    assert "The shot clock ran out. Here is a shot that was there." in friends.words()


def test_the_racket_climbs_and_the_crowd_swells(friends):
    heard = []
    friends.context.speaker.play = lambda cue, _, pitch: heard.append((cue.name, pitch))
    for _ in range(8):
        rally = friends.match.rally
        friends.hit(roomiest_shot(rally))
    assert [pitch for name, pitch in heard if name == "HIT"] == list(range(1, 9))
    assert [pitch for name, pitch in heard if name == "CROWD"] == [0, 0, 1, 1, 2]


@pytest.mark.parametrize("how", ["escape", "focus"])
def test_a_pause_stops_the_shot_clock_and_hides_the_court(friends, how):
    friends.hit(friends.match.rally.shots[0])
    friends.key(how) if how == "escape" else friends.send(pygame.WINDOWFOCUSLOST)
    friends.wait(100, frame=10)
    assert friends.match.rally.call is None
    assert "'s shot" not in friends.words()


def test_friends_have_their_own_clocks_and_are_told_whose_shot_it_is(game):
    game.press("Match", "Host's clock", "Host's clock", "Play a friend")
    assert game.match.clocks == (20, 8)
    assert "Host's shot" in game.words()
    game.hit(game.match.rally.shots[0])
    game.wait(0.5)
    assert (game.words().count("Guest"), game.words().count("Host")) == (3, 1)
    play_out(game, game.hit, wrong_corner)
    assert "wins!" in game.words()
    assert game.session.lobby.next_rung() == 1


def test_another_match_between_friends_takes_the_new_clocks(friends):
    friends.hit(friends.match.rally.shots[0])
    friends.press("Pause", "Leave", "Guest's clock", "Play a friend", "Begin another")
    assert (friends.match.clocks, friends.match.rally.length) == ((8, 12), 0)


def test_the_first_match_teaches_itself_in_three_shots_with_no_clock_and_no_miss(game, launch):
    game.press("Match", "Ball Machine")
    for words in ("Click the far corner.", "Again:", "Now find a rectangle yourself."):
        game.await_turn()
        game.wait(100, frame=100)
        assert words in game.words()
        game.hit(wrong_corner(game.match.rally))
        assert "That is no rectangle" in game.words()
        game.hit(game.match.rally.shots[0])
    assert (game.match.rally.length, game.match.finished) == (5, [])
    assert launch().context.settings.match_taught


@pytest.mark.parametrize("how", ["left", "killed"])
def test_a_match_resumes_at_the_start_of_the_point_and_its_win_counts(match, launch, how):
    while match.match.game == 0:
        match.await_turn()
        match.hit(best_shot(match.match.rally))
        match.await_turn()
    rally = match.match.rally
    start = rally.marked[0] if rally.marked else rally.ball
    match.hit(best_shot(rally))
    title = match.title
    if how == "left":
        match.press("Pause", "Leave")
    later = launch()
    later.press("Match")
    assert "Resume" in later.words()
    later.press("Ball Machine", "Resume")
    resumed = later.match.rally
    assert (later.title, resumed.length, resumed.ball.point) == (title, 0, start.point)
    assert resumed.court.figure == rally.court.figure
    play_out(later, later.hit)
    assert later.session.lobby.next_rung() == 2


def test_a_match_on_another_figure_leaves_the_waiting_one_alone(match):
    lose_a_point(match)
    match.app.open(Way.MATCH, built_in("bricks"))
    assert match.board.figure == built_in("bricks").figure
    match.app.open(Way.MATCH, built_in("tennis"))
    assert match.match.score.points == (0, 1)


def test_seeing_the_courts_answer_is_no_help_in_a_match(match):
    lose_a_point(match)
    match.press("Pause", "Leave", "Back", "Solution")
    assert match.screen == "Solution"


def test_a_figure_that_makes_no_rally_is_refused_in_the_window_too(game):
    game.app.open(Way.MATCH, built_in("domino"))
    assert (game.screen, "it makes no rally" in game.notices) == ("Menu", True)


def test_copying_gives_the_court_that_is_in_play(match):
    while match.match.game == 0:
        lose_a_point(match)
        match.await_turn()
    match.key("ctrl+c")
    assert pygame.scrap.get_text() == encode(match.board.figure)
    assert match.board.figure != built_in("tennis").figure


def test_a_rally_between_friends_counts_in_the_records(friends):
    rally = friends.match.rally
    while not rally.call:
        friends.hit(roomiest_shot(rally))
    play_out(friends, friends.hit, wrong_corner)
    friends.press("Done", "Back", "Records")
    assert f"{rally.length} shots Longest rally" in friends.words()

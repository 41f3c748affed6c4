"""A point of Match through real events: the controls, what is shown and what is heard."""

from collections import deque

import pygame
import pytest

from game.formats.catalogue import built_in
from game.formats.code import encode
from game.kit.io.actions import DIRECTIONS
from game.play.match.court import USUAL
from game.play.match.game import NEW_COURT_SECONDS
from game.play.match.point import FLIGHT_SECONDS, Drill
from game.play.match.rally import Call
from game.play.match.rivals import RIVALS
from game.play.match.score import Side
from game.play.match.solver import tightest_shots
from game.puzzle.dice import Dice
from game.scenes.match import words
from game.scenes.match.aim import aimed
from game.scenes.match.court_view import NEARLY_OUT_SECONDS
from game.scenes.match.flight import Flight
from game.scenes.match.point_view import court_board
from game.shell.routes import Way
from tests.kit.test_devices import VirtualPad
from tests.kit.test_screens import audit
from tests.play import matches
from tests.play.deals import new_court
from tests.play.shots import best_shot, shots_to_a_weakness, wrong_corner
from tests.tour_match import find_point, meet, play_shots

MACHINE, MOLE, CRAB, FOX, OWL = RIVALS


@pytest.fixture
def game(launch):
    return launch(match_taught=True, reduced_motion=True, size=(800, 540))


@pytest.fixture
def match(game):
    """Its first point takes more than one shot."""
    meet(game, CRAB)
    return game


@pytest.fixture
def friends(game):
    game.press("Match", "Play a friend", "Start")
    game.await_turn()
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
    rally = game.rally
    return routes(game.board, rally.ball, rally.free_corners)[corner]


def lose_a_point(game):
    game.await_turn()
    game.hit(wrong_corner(game.rally))


# The controls.


def play_out_by(game, press, select):
    """It loses the first point, so as to go on from a turning shot too."""
    press(*arrows_to(game, wrong_corner(game.rally)), select)
    while game.screen == "Round":
        if game.point.awaits_player:
            press(*arrows_to(game, best_shot(game.rally)), select)
        elif game.rally.call:
            press(select)
        game.app.step([], 1)
    assert (game.match.winner, len(game.match.finished)) == (Side.HOME, 9)


def test_a_match_by_keys_and_the_next_rival_by_one_key(game):
    meet(game, MACHINE)
    play_out_by(game, game.key, "space")
    game.key("n")
    assert game.title.startswith("You v Mole: 0-0, 0-0 in games")


def test_a_match_by_gamepad(game):
    pad = VirtualPad(game)
    meet(game, MACHINE)
    play_out_by(game, lambda *names: pad.press(" ".join(names)), "a")
    pad.unplug()


def test_any_corner_is_a_few_arrows_away(match):
    corners = match.board.figure.nodes
    lengths = [
        len(way) for start in corners for way in routes(match.board, start, corners).values()
    ]
    assert len(lengths) == len(corners) ** 2
    assert (max(lengths), round(sum(lengths) / len(lengths))) <= (8, 3)


@pytest.mark.parametrize("seed", range(5))
def test_arrows_reach_every_corner_in_play_however_few(match, seed):
    board = court_board(match.context, new_court(USUAL, Dice(seed)), match.board.rect)
    start, *free = board.figure.nodes[seed :: seed % 3 + 1]
    assert routes(board, start, free).keys() == {start, *free}


def test_after_a_shot_by_mouse_the_arrows_set_out_from_the_ball(match):
    rally = match.rally
    match.hit(best_shot(rally))
    match.await_turn()
    corner = rally.shots[-1]
    match.key(*arrows_to(match, corner), "space")
    assert rally.ball is corner


def test_a_drag_from_the_ball_is_a_shot_and_a_right_click_cancels_it(match):
    rally, at = match.rally, match.board.position
    corner = best_shot(rally)
    match.send(pygame.MOUSEBUTTONDOWN, pos=match.pixel(at(rally.ball)), button=1)
    match.click(at(corner), button=3)
    match.send(pygame.MOUSEBUTTONUP, pos=match.pixel(at(corner)), button=1)
    assert rally.length == 0
    match.drag(at(rally.ball), at(corner))
    assert rally.ball is corner


def test_slips_and_clicks_out_of_turn_cost_nothing(match):
    rally = match.rally
    start = rally.ball
    match.hit(best_shot(rally))
    match.hit(wrong_corner(rally))
    match.await_turn()
    match.hit(start)
    match.hit(next(c for c in match.board.figure.nodes if c not in {start, *rally.deal.start.free}))
    match.click(match.board.view.rect(match.board.figure.regions[3].box).center)
    assert (rally.length, rally.call) == (2, None)


# What is shown and heard.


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

    rally = match.rally
    assert changed_by_pointing_at(rally.shots[0]) == changed_by_pointing_at(wrong_corner(rally))


def test_only_corners_in_play_have_a_dot_and_only_those_that_the_ball_left_a_cross(match):
    rally, canvas = match.rally, match.context.canvas
    match.hit(best_shot(rally))
    match.await_reply()
    match.wait(1)
    marks, disc = {}, canvas.disc

    def noted(at, radius, colour, **options):
        marks[tuple(at)] = colour
        disc(at, radius, colour, **options)

    canvas.disc = noted
    match.send(pygame.WINDOWEXPOSED)
    colours = {c: marks.get(tuple(match.board.position(c))) for c in match.board.figure.nodes}
    dots = {corner for corner in colours if colours[corner] == canvas.theme.text}
    crosses = {corner for corner in colours if colours[corner]} - dots - {rally.ball}
    assert (dots, crosses, len(crosses)) == (rally.position.free, set(rally.crossed), 2)


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.key)
def test_a_rival_shows_its_weakness_when_it_bites(game, rival):
    game.context.change(large_text=True)
    meet(game, rival)
    *earlier, last = find_point(game, shots_to_a_weakness)
    play_shots(game, earlier)
    game.await_reply()
    assert rival.strain in game.words()
    assert audit(game) == []
    game.hit(last)
    assert f"The {rival.name} is in trouble." in game.words()
    calls = []
    game.scene.effects.pop = lambda _, text, *__: calls.append(text)
    game.await_reply()
    game.wait(0.6)
    assert f"to you {rival.downfall}" in game.words()
    assert (calls, audit(game)) == ([rival.cry], [])


def test_the_end_of_a_game_has_a_call_of_its_own(match):
    calls = []
    match.scene.effects.pop = lambda _, text, *__: calls.append(text)
    for _ in range(4):
        lose_a_point(match)
        match.wait(2.5)
    assert calls == ["Out!", "Out!", "Out!", "Game point", "Out!", "Game!"]


@pytest.mark.parametrize(
    ("shot", "award", "score"),
    [(best_shot, "Point to you", "15-0"), (wrong_corner, "Point to the Ball Machine", "0-15")],
)
def test_the_point_is_awarded_when_the_ball_lands(game, shot, award, score):
    def shown():
        text = game.words()
        return award in text, "15" in text.split(), score in game.title

    game.context.change(reduced_motion=False)
    meet(game, MACHINE)
    while not game.rally.call:
        game.await_reply()
        game.hit(shot(game.rally))
    game.wait(FLIGHT_SECONDS - 0.05, frame=0.05)
    assert shown() == (False, False, False)
    game.wait(0.1, frame=0.05)
    assert shown() == (True, True, True)


def test_the_ball_never_flies_over_the_scoreboard(match):
    board = match.board
    for start, ends in match.rally.court.shots.items():
        for end in ends:
            heights = [Flight(start, end).in_air(board, tenths / 10)[1] for tenths in range(11)]
            assert min(heights) > board.rect.top


def test_the_clock_is_in_view_and_ticks_as_it_runs_out(friends):
    friends.app.step([], NEW_COURT_SECONDS + 30 - NEARLY_OUT_SECONDS - 1.5)
    assert "0:07" in friends.words()
    heard = friends.listen()
    friends.wait(NEARLY_OUT_SECONDS + 2, frame=0.25)
    assert (friends.rally.call, heard.count("TICK")) == (Call.LATE, NEARLY_OUT_SECONDS)
    assert "Point to Guest The time for this point ran out." in friends.words()


def test_the_racket_climbs_and_the_crowd_swells(game):
    meet(game, OWL)
    heard = []
    game.context.speaker.play = lambda cue, _, pitch: heard.append((cue.name, pitch))
    while game.point.awaits_player:
        game.hit(best_shot(game.rally))
        game.wait(0.5)
        game.await_reply()
    assert "BOUNCE" in dict(heard)
    hits, crowd = ([pitch for name, pitch in heard if name == cue] for cue in ("HIT", "CROWD"))
    assert (len(hits), hits) == (game.rally.length, sorted(set(hits)))
    assert (len(crowd) > 1, crowd) == (True, sorted(set(crowd)))


@pytest.mark.parametrize("how", ["escape", "focus"])
def test_a_pause_stops_the_clock_and_hides_the_court(friends, how):
    friends.key(how) if how == "escape" else friends.send(pygame.WINDOWFOCUSLOST)
    friends.wait(100, frame=10)
    assert friends.rally.call is None
    assert "'s shot" not in friends.words()


# The warm-up.


def test_the_first_match_teaches_a_winner_in_one_and_then_the_rule_of_thumb(launch):
    game = launch(size=(800, 540), reduced_motion=True)
    game.press("Match", "Ball Machine")
    for lesson in ("across a rectangle", "find the winner", "fewest ways out"):
        game.await_turn()
        rally = game.rally
        game.wait(1000, frame=1000)
        assert lesson in game.words()
        assert not game.context.settings.match_taught
        game.hit(wrong_corner(rally))
        assert "That is no rectangle" in game.words()
        game.hit(max(rally.shots, key=rally.position.ways_out))
        assert ("That would leave" in game.words(), rally.length) == (True, 0)
        while game.point.awaits_player:
            game.hit(tightest_shots(rally.position)[0])
            game.await_reply()
    game.await_turn()
    assert (game.point.drill, game.match.finished) == (None, [])
    assert launch().context.settings.match_taught


def test_the_warm_up_asks_for_a_winner_only_when_there_is_one(game):
    for seed in range(20):
        match = matches.against(MACHINE, seed, warms_up=True)
        while matches.await_turn(match) and match.point.drill:
            point, position = match.point, match.point.rally.position
            shot = tightest_shots(position)[-1]
            if point.drill is Drill.FEWEST:
                caption = words.turn(game.context, point, match.sides.names)
                assert ("no way out" in caption.text) == (position.ways_out(shot) == 0), seed
            matches.hit(match, shot)


# Other figures.


def test_a_match_on_another_figure_leaves_the_waiting_one_alone(match):
    match.app.open(Way.MATCH, built_in("tennis"))
    lose_a_point(match)
    match.app.open(Way.MATCH, built_in("bricks"))
    assert match.board.figure == built_in("bricks").figure
    match.app.open(Way.MATCH, built_in("tennis"))
    assert match.match.score.points == (0, 1)


def test_seeing_the_courts_answer_is_no_help_in_a_match(match):
    lose_a_point(match)
    match.press("Pause", "Leave", "Solution")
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

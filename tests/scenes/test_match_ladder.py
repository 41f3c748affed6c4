"""Around a match: the ladder, resigning, leaving and coming back, and friends."""

import pygame
import pytest

from game.formats.catalogue import built_in
from game.play.match import ladder
from game.play.match.game import deal_as_numbers
from game.play.match.ladder import Record, Rung
from game.play.match.rivals import RIVALS, Rival
from game.play.match.score import Side
from game.session.sitting import SAVE_EVERY
from game.shell.routes import Way
from tests.play.shots import best_shot, wrong_corner
from tests.tour_match import beat, play_out, see_turning_shot, win_point

MACHINE, MOLE, CRAB, FOX, OWL = RIVALS


@pytest.fixture
def game(launch):
    return launch(match_taught=True, reduced_motion=True, size=(800, 540))


def record(game, rival, stage=0):
    return game.context.store.records.ladder().record(Rung(rival, stage))


def leave(game):
    game.await_turn()
    game.press("Pause", "Leave")


def resign(game, label="Resign"):
    game.await_turn()
    game.press("Pause", "Resign", label)
    game.await_turn()


# The ladder.


def test_a_win_on_the_clock_earns_the_trophy_and_opens_the_next_rival_only(game):
    heard = game.listen()
    game.press("Match", "Ball Machine")
    play_out(game)
    assert "You beat the Ball Machine!" in game.words()
    assert {"HIT", "CHEER", "GAME_POINT", "MATCH_WON"} <= set(heard)
    assert record(game, MACHINE) == Record(won=1, has_trophy=True)
    longest = max(point.rally.length for point in game.match.finished)
    game.press("Done", "Crab")
    assert "Beat the Mole to meet this rival." in game.words()
    game.press("Back")
    assert "Rival 2 of 5" in game.words()
    game.press("Records")
    assert f"{longest} shots Longest rally" in game.words()
    assert "Mole Next to beat Ball Machine Won 1, lost 0" in game.words()


def test_a_win_with_no_clock_opens_the_next_rival_but_the_trophy_waits(game):
    game.press("Match", "Clock", "Ball Machine")
    game.await_turn()
    game.wait(1000, frame=1000)
    play_out(game)
    assert "The trophy waits for a win on the clock." in game.words()
    assert (record(game, MACHINE), len(game.match.finished)) == (Record(won=1), 8)
    game.press("Done", "Mole")
    assert game.title.startswith("You v Mole")
    leave(game)
    game.press("Clock", "Ball Machine")
    play_out(game)
    assert record(game, MACHINE) == Record(won=2, has_trophy=True)


def test_a_defeat_opens_nothing_tells_the_weakness_and_has_a_one_key_rematch(game):
    game.press("Match", "Ball Machine")
    play_out(game, wrong_corner)
    assert "The Ball Machine wins" in game.words()
    assert MACHINE.weakness in game.words()
    game.key("r")
    assert game.title.startswith("You v Ball Machine: 0-0, 0-0 in games")
    leave(game)
    game.press("Mole")
    assert game.screen == "Ladder"


def test_a_card_shows_wins_and_losses_on_whatever_court(game):
    beat(game, [Rung(MACHINE)] * 2)
    game.scene.push(game.session.lobby.play_rival(Rung(MACHINE), built_in("bricks")))
    game.app.step([], 0)
    resign(game)
    game.press("Done", "Match")
    assert "Ball Machine Won 2, lost 1" in game.words()
    assert "rally" not in game.words().lower()


def test_progress_is_stored_by_rival_so_a_new_one_takes_nobodys_wins(game, monkeypatch):
    class Hare(Rival):
        key = "hare"

    beat(game, [Rung(MACHINE), Rung(MOLE)])
    monkeypatch.setattr(ladder, "RIVALS", (MACHINE, hare := Hare(), *RIVALS[1:]))
    climbed = game.context.store.records.ladder()
    assert (climbed.next_rung, climbed.is_open(Rung(MOLE))) == (Rung(hare), True)
    assert [climbed.record(rung).won for rung in climbed.rungs] == [1, 0, 1, 0, 0, 0]


def test_the_owl_can_be_played_again_beside_the_stage_beyond_it(game):
    beat(game, [*map(Rung, RIVALS), Rung(OWL, stage=1)])
    game.press("Match", "Owl")
    assert game.match.rung == Rung(OWL)
    leave(game)
    game.press("Owl +2")
    assert game.match.rung == Rung(OWL, stage=2)
    game.app.open(Way.MATCH)
    assert game.match.rung == Rung(OWL, stage=2)


def test_resigning_asks_first_counts_as_a_loss_and_leaves_nothing_waiting(game):
    game.press("Match", "Ball Machine")
    game.await_turn()
    win_point(game)
    game.press("Pause", "Resign")
    game.key("return")
    assert (game.scene.dialog, game.match.over) == (None, False)
    resign(game)
    assert "The Ball Machine wins You resigned." in game.words()
    assert record(game, MACHINE) == Record(lost=1)
    game.press("Done")
    assert "Resume" not in game.words()


def test_no_key_begins_a_match_again_for_free(game):
    game.press("Match", "Ball Machine")
    game.await_turn()
    match = game.match
    game.key("r", "escape", "r")
    assert game.match is match
    assert "Start again" not in game.words()


# Leaving and coming back.


def state_of(game):
    rally = game.rally
    path = [position.ball.number for position in rally.positions]
    return game.title, rally.court.figure, deal_as_numbers(rally.deal), path


def seconds_left(game):
    return game.point.seconds_left(Side.HOME, game.match.clock.elapsed)


def court_is_blank(game):
    """Beneath whatever dialog there is."""
    game.scene.draw()
    canvas, inside = game.context.canvas, game.board.rect.inflate(-40, -40)
    left, top = game.pixel(inside.topleft)
    right, bottom = game.pixel(inside.bottomright)
    court = canvas.surface.subsurface(left, top, right - left, bottom - top)
    pixels = pygame.image.tobytes(court, "RGB")
    return pixels == pixels[:3] * (len(pixels) // 3)


@pytest.mark.parametrize("how", ["left", "killed"])
def test_a_match_resumes_at_the_very_shot_with_its_clock_hidden_until_a_press(game, launch, how):
    beat(game, [Rung(MACHINE), Rung(MOLE)])
    game.press("Match", "Crab")
    while game.await_turn() and game.match.game == 0:
        win_point(game)
    game.wait(9, frame=1)
    game.hit(best_shot(game.rally))
    game.await_reply()
    game.wait(5.5, frame=0.5)
    state, left = state_of(game), seconds_left(game)
    assert left < CRAB.bank - 2 * SAVE_EVERY
    if how == "left":
        game.press("Pause", "Leave")
    later = launch()
    later.press("Match")
    assert "Resume" in later.words()
    later.press("Crab")
    later.wait(1000, frame=100)
    assert court_is_blank(later)
    later.press("Resume")
    assert (court_is_blank(later), state_of(later)) == (False, state)
    assert seconds_left(later) == pytest.approx(left, abs=1e-6 if how == "left" else SAVE_EVERY)
    win_point(later)
    assert later.match.score == ((1, 0), (1, 0))


def test_leaving_before_the_rivals_reply_takes_no_shot_back(game, launch):
    beat(game, [Rung(MACHINE), Rung(MOLE)])
    game.press("Match", "Crab")
    game.await_turn()
    game.hit(best_shot(game.rally))
    later = launch()
    later.press("Match", "Crab", "Resume")
    assert (state_of(later), later.point.is_rivals_turn) == (state_of(game), True)


def test_a_match_left_at_a_turning_shot_comes_back_to_it(game):
    game.press("Match", "Ball Machine")
    game.await_turn()
    game.hit(wrong_corner(game.rally))
    see_turning_shot(game)
    before = game.words()
    game.press("Pause", "Leave", "Ball Machine")
    game.wait(100, frame=10)
    assert game.words() == before


def test_switching_the_clock_off_does_not_reach_a_waiting_match(game):
    game.press("Match", "Ball Machine")
    game.await_turn()
    win_point(game)
    game.press("Pause", "Leave", "Clock", "Ball Machine")
    assert (game.match.on_the_clock, game.match.score.points) == (True, (1, 0))


# Friends.


def notes(game, label):
    return [button.note for button in game.buttons if button.label == label]


def test_friends_choose_their_clocks_where_their_match_starts(game):
    game.press("Match")
    assert [button.label for button in game.buttons[len(RIVALS) :]] == [
        "Back",
        "Clock",
        "Play a friend",
    ]
    game.press("Play a friend", "Time for a point")
    assert notes(game, "Time for a point") == ["45 s", "30 s"]
    game.press("Start")
    game.await_turn()
    assert (game.point.banks, "Host's shot" in game.words()) == ((45, 30), True)
    game.hit(best_shot(game.rally))
    assert "Guest's shot" in game.words()
    game.press("Pause", "Leave", "Play a friend", "Begin another", "Time for a point", "Start")
    game.await_turn()
    assert (game.point.banks, game.rally.length) == ((60, 30), 0)


def test_friends_take_their_players_names_and_keep_them_when_the_match_waits(game, launch):
    for name in ("Anna", "Ben"):
        game.context.players.add(name)
    game.press("Match", "Play a friend")
    assert notes(game, "Name") == ["Player 1", "Anna"]
    game.press("Name")
    assert notes(game, "Name") == ["Ben", "Anna"]
    game.press("Start")
    game.await_turn()
    game.hit(best_shot(game.rally))
    later = launch()
    later.press("Match", "Play a friend")
    assert "Ben and Anna have not finished." in later.words()
    later.press("Resume it", "Resume")
    assert "Anna's shot" in later.words()
    resign(later, "Ben resigns")
    assert "Anna wins! Ben resigned." in later.words()


def test_friends_take_turns_to_serve_first_by_rematch_or_afresh(game):
    def first_server():
        game.await_turn()
        side = game.rally.to_play
        resign(game, "Guest resigns")
        return side

    game.press("Match", "Play a friend", "Start")
    assert first_server() is Side.HOME
    game.press("Done", "Play a friend")
    assert "Guest serves first." in game.words()
    game.press("Start")
    assert first_server() is Side.AWAY
    game.press("Rematch")
    assert first_server() is Side.HOME
    assert record(game, MACHINE) == Record()


def test_a_rally_between_friends_counts_in_the_records(game):
    game.press("Match", "Play a friend", "Start")
    game.await_turn()
    win_point(game)
    length = game.rally.length
    resign(game, "Host resigns")
    game.press("Done", "Back", "Records")
    assert f"{length} shots Longest rally" in game.words()

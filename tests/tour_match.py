"""The screens of Match, for the checks that `tour` feeds. It starts at the menu."""

from game.play.match.game import WON_ON_THE_CLOCK
from game.play.match.ladder import Rung
from game.play.match.point import Drill
from game.play.match.rivals import RIVALS
from game.play.match.solver import tightest_shots
from game.play.modes import MATCH
from game.play.result import Result
from tests.play.shots import best_shot, shots_to_a_weakness, shots_to_be_outplayed, wrong_corner


def meet(game, rival):
    """Whether or not the ladder has been climbed so far."""
    game.scene.push(game.session.lobby.play_rival(Rung(rival)))
    game.app.step([], 0)
    game.await_turn()


def win_point(game):
    while game.point.awaits_player:
        game.hit(best_shot(game.rally))
        game.await_reply()


def play_out(game, choose=best_shot):
    while game.await_turn():
        game.hit(choose(game.rally))


def play_shots(game, shots):
    for shot in shots:
        game.await_reply()
        game.hit(shot)


def find_point(game, shots_to):
    """Win points until one is dealt for which `shots_to` has shots, and return them."""
    for _ in range(40):
        if not game.await_turn():
            game.press("Rematch")
        elif shots := shots_to(game.point):
            return shots
        else:
            win_point(game)
    raise AssertionError("no such point is dealt")


def see_turning_shot(game):
    game.await_reply()
    game.click(game.board.rect.center)
    assert game.scene.view.turning


def beat(game, rungs):
    """Without playing."""
    for rung in rungs:
        won = Result(MATCH, rung.subject(rung.first_court), rung.stage, rung.title, cleared=True)
        game.context.store.records.add(won._replace(stars=WON_ON_THE_CLOCK, day="2026-03-01"))


def match_tour(game):
    game.press("Match")
    yield "ladder"
    game.press("Ball Machine")
    yield from _warm_up(game)
    yield from _first_match(game)
    yield from _turning_shots(game)
    yield from _ladder(game)
    yield from _friends(game)
    game.press("Back")
    yield "menu-climbed"
    game.press("Records")
    yield "records-ladder"


def _warm_up(game):
    for drill in Drill:
        game.await_turn()
        yield f"warm-up-{drill.name.lower()}"
        rally = game.rally
        if drill is Drill.HIT:
            game.hit(wrong_corner(rally))
            yield "warm-up-refused-out"
        elif drill is Drill.FEWEST:
            game.hit(max(rally.shots, key=rally.position.ways_out))
            yield "warm-up-refused-roomy"
        while game.point.awaits_player:
            game.hit(tightest_shots(rally.position)[0])
            game.await_reply()
    yield "warm-up-over"


def _first_match(game):
    *earlier, last = find_point(game, shots_to_a_weakness)
    play_shots(game, earlier)
    game.wait(0.2)
    assert game.point.rival_in_trouble
    yield "match-trouble"
    play_shots(game, [last])
    game.await_reply()
    game.wait(0.6)
    yield "match-weakness"
    game.await_turn()
    game.key("escape")
    yield "match-paused"
    game.key("f1")
    yield "help-match"
    game.key("escape")
    game.press("Resign")
    yield "match-resign"
    game.press("Play on")
    stops = {"match-game-point": lambda m: 3 in m.score.points, "match-new-court": lambda m: m.game}
    while game.await_turn():
        for name in [name for name, reached in stops.items() if reached(game.match)]:
            del stops[name]
            yield name
        win_point(game)
    yield "match-won"
    game.press("Next rival")


def _turning_shots(game):
    play_shots(game, find_point(game, shots_to_be_outplayed))
    see_turning_shot(game)
    yield "turning-wrong-shot"
    game.press("Try it from here")
    yield "tryout"
    game.hit(wrong_corner(game.rally))
    yield "tryout-lost"
    game.press("Try again")
    win_point(game)
    yield "tryout-won"
    game.press("Back")
    game.await_turn()
    game.hit(wrong_corner(game.rally))
    game.wait(0.6)
    yield "match-out"
    see_turning_shot(game)
    yield "turning-out"
    game.await_turn()
    game.app.step([], game.match.rung.bank - 1)
    yield "match-last-seconds"
    game.app.step([], 10)
    see_turning_shot(game)
    yield "turning-late"
    play_out(game, wrong_corner)
    assert sum(button.label.startswith("Lost point") for button in game.buttons) >= 8
    yield "match-lost"
    game.press("Done")


def _ladder(game):
    game.press("Clock")
    yield "ladder-no-clock"
    game.press("Ball Machine")
    play_out(game)
    yield "match-won-no-clock"
    beat(game, map(Rung, RIVALS[1:]))
    game.press("Done", "Clock")
    for card in game.buttons[: len(RIVALS) + 1]:
        game.hover(card.rect.center)
        yield f"ladder-climbed-{card.label}"
    game.press(Rung(RIVALS[-1], stage=1).title)
    game.await_turn()
    yield "match-beyond"
    game.press("Pause", "Resign", "Resign")
    game.await_turn()
    yield "match-resigned"
    game.press("Done")


def _friends(game):
    """The tour of the players has added one with the longest name."""
    game.press("Play a friend")
    for _ in game.context.players.everyone():
        if "Château" not in game.words():
            game.press("Name")
    assert "Château" in game.words()
    yield "friends"
    game.press("Start")
    game.await_turn()
    yield "friendly"
    win_point(game)
    game.wait(0.6)
    yield "friendly-winner"
    game.await_turn()
    game.hit(wrong_corner(game.rally))
    see_turning_shot(game)
    yield "friendly-turning"
    game.press("Pause", "Leave", "Play a friend")
    yield "friendly-waiting"
    game.press("Resume it", "Pause", "Resign")
    yield "friendly-resign"
    game.press(f"{game.match.sides.names[1]} resigns")
    game.await_turn()
    yield "friendly-end"
    game.press("Done")

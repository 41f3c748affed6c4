"""The screens of Match, for the checks that `tour` feeds."""

from game.play.match.court import in_line
from game.play.match.foresight import best_shots


def wrong_corner(rally):
    wrong = [c for c in rally.free_corners if c not in rally.shots]
    return next((c for c in wrong if not in_line(c, rally.ball)), wrong[0])


def best_shot(rally):
    return best_shots(rally, rally.shots, 7)[0]


def match_tour(game):
    game.press("Match")
    yield "ladder"
    game.press("Ball Machine")
    yield "match-coached"
    game.hit(wrong_corner(game.match.rally))
    yield "match-coached-wrong"
    for _ in range(3):
        game.await_turn()
        game.hit(game.match.rally.shots[0])
    game.wait(0.2)
    yield "match-flight"
    game.await_turn()
    game.wait(4, frame=1)
    yield "match-clock"
    game.hit(wrong_corner(game.match.rally))
    game.wait(0.8)
    yield "match-out"
    game.wait(1)
    yield "match-out-shot"
    game.await_turn()
    game.wait(20, frame=20)
    game.wait(0.8)
    yield "match-late"
    game.key("escape")
    yield "match-paused"
    game.key("f1")
    yield "help-match"
    game.key("escape", "escape")
    stops = {"match-game-point": lambda m: 3 in m.score.points, "match-new-court": lambda m: m.game}
    while game.await_turn() or game.screen == "Round":
        for name in [name for name, reached in stops.items() if reached(game.match)]:
            del stops[name]
            yield name
        game.hit(best_shot(game.match.rally))
    game.wait(2)
    yield "match-won"
    game.key("n")
    while game.await_turn() or game.screen == "Round":
        game.hit(wrong_corner(game.match.rally))
    game.wait(2)
    yield "match-lost"
    game.press("Done")
    yield "ladder-climbed"
    game.press("Play a friend")
    game.wait(0.5)
    yield "friendly"
    while not game.match.rally.call:
        game.hit(best_shot(game.match.rally))
    game.wait(0.8)
    yield "friendly-winner"
    game.press("Pause", "Leave", "Play a friend")
    yield "friendly-waiting"
    game.press("Resume it", "Resume")
    while game.await_turn() or game.screen == "Round":
        game.hit(wrong_corner(game.match.rally))
    game.wait(2)
    yield "friendly-end"
    game.press("Done", "Back")
    yield "menu-climbed"
    game.press("Records")
    yield "records-ladder"

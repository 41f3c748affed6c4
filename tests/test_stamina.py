from game.play.rules import Mode
from tests.stamina import RandomPlayer

SCREENS = {"Menu", "Play", "Results", "Reveal", "Picker", "Editor", "Records", "Settings", "Help"}


def test_a_short_random_run_visits_every_screen_and_mode(home):
    assert RandomPlayer(home, seed=1).play(25_000).keys() >= {*SCREENS, "Keys", *Mode}

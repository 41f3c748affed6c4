from game.play.modes import MODES
from tests.stamina import RandomPlayer

SCREENS = {
    "Menu",
    "Round",
    "Results",
    "Solution",
    "Picker",
    "Editor",
    "Records",
    "Settings",
    "Help",
}


def test_a_short_random_run_visits_every_screen_and_mode(home):
    assert RandomPlayer(home, seed=1).play(15_000).keys() >= {*SCREENS, "Keys", *MODES}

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


def test_a_short_random_run_visits_the_screens_and_modes(home):
    waiting = [key for key, mode in MODES.items() if key not in ("drill", "retry")]
    assert RandomPlayer(home, seed=1).play(10_000).keys() >= {*SCREENS, "Keys", *waiting}

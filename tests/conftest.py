import os

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1"
)

import pytest
from hypothesis import HealthCheck, settings

from game.store.database import Database
from tests.driver import Driver, deal_at_once

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=80,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test, and no process that one starts, touches the player's own saved games."""
    monkeypatch.setenv("RECTANGLES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def prompt_saves(monkeypatch):
    """A test is quicker than any player, so it waits for each save. Override this not to."""
    write = Database.write

    def write_and_wait(database, change):
        write(database, change)
        database.wait()

    monkeypatch.setattr(Database, "write", write_and_wait)


@pytest.fixture(autouse=True)
def prompt_deals(monkeypatch):
    deal_at_once(monkeypatch.setattr)


@pytest.fixture
def launch(home):
    """Opens a window on the shared data folder. Call it again for a restart or a second window."""
    games = []

    def launch(**options):
        games.append(Driver(home, **options))
        return games[-1]

    yield launch
    for game in games:
        game.close()


@pytest.fixture
def game(launch):
    return launch()

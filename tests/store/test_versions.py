"""Never regenerate a fixture: it stands for the files that players already have."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.formats.catalogue import built_in
from game.play.modes import DAILY, PLAY, RUSH, TIMED
from game.play.puzzle import Puzzle
from game.play.result import Best
from game.store.database import FILE_NAME


def install(home, version):
    home.mkdir()
    return shutil.copy(Path(__file__).with_name(f"version-{version}.sqlite"), home / FILE_NAME)


@pytest.fixture
def version_1(home):
    with closing(sqlite3.connect(install(home, 1), isolation_level=None)) as connection:
        yield connection


def test_the_version_1_fixture_opens_whole(version_1, launch):
    game = launch()
    store = game.context.store
    assert game.notices == ""
    assert (store.settings.light_theme, store.settings.keys) == (True, {"hint": "j"})
    assert store.records.figure_stars("domino") == 3
    assert [s.best.points for s in store.records.standings(0, 9) if s.mode is TIMED] == [400]
    assert store.records.streak(DAILY, game.today) == 1
    (own,) = store.library.figures()
    assert (own.name, own.deleted) == ("Größe", False)
    assert store.library.history().draft.figure == own.figure
    assert game.session.lobby.waiting(PLAY, Puzzle(own.figure, "").key).part.figure == own.figure
    untimed, rush = game.session.lobby.waiting(PLAY, "tennis"), game.session.lobby.waiting(RUSH, "")
    assert (untimed.found, untimed.mistakes, untimed.helped) == (2, 1, True)
    assert (len(rush.parts), len(rush.part.found), rush.clock.elapsed) == (2, 1, 8)
    assert rush.rules.version == 1


def test_a_copy_of_a_built_in_figure_brings_its_stars_and_round(version_1, launch):
    for name, table, column in (("domino", "results", "subject"), ("tennis", "rounds", "slot")):
        key = Puzzle(built_in(name).figure, "").key
        version_1.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (name, key))
    game = launch()
    assert game.context.store.records.figure_stars("domino") == 3
    assert game.session.lobby.waiting(PLAY, "tennis").found == 2


def test_earlier_results_are_shown_but_not_compared(version_1, launch):
    game = launch()
    game.press("Records")
    assert "Earlier rules" in game.words()
    game.press("Back")
    game.race("1 minute")
    game.find("ABFED")
    assert "your best" not in game.words()
    game.run_out()
    assert "best" not in game.words()
    assert game.context.store.records.best(TIMED, "tennis", 60).points == 150


def test_an_earlier_rush_keeps_the_time_it_won_goes_on_and_sets_no_record(version_1, launch):
    version_1.execute("UPDATE rounds SET elapsed = 185 WHERE slot = 'rush:'")
    game = launch()
    game.press("Rush", "Resume")
    prizes = game.round.found // 3
    assert game.round.clock.remaining == 180 + 15 + 3 * prizes - 185
    game.solve()
    assert game.round.part.puzzle.title == "Challenge 3"
    game.run_out()
    assert "earlier rules" in game.words()
    assert game.context.store.records.best(RUSH, "", 1) == Best()


def test_the_version_2_fixture_opens_whole(home, launch):
    install(home, 2)
    game = launch()
    records, rush = game.context.store.records, game.session.lobby.waiting(RUSH, "")
    assert (game.notices, rush.rules.level) == ("", 3)
    (best,) = (standing.best for standing in records.standings(0, 9) if standing.mode is TIMED)
    assert (best.points, len(best.pace), records.streak(DAILY, game.today)) == (4025, 7, 1)
    assert records.first_result(TIMED, "tennis").tally["small"] == (2, 10)
    assert (rush.won, len(rush.parts), rush.clock.shown) == (6, 8, 164)
    assert rush.part.prompt == "Find the 3 made of four regions"


def test_results_of_version_2_stay_visible_and_its_streak_and_rush_go_on(home, launch):
    install(home, 2)
    game = launch()
    assert "1-day streak" in game.words()
    game.press("Records")
    assert "4,025 1 minute Earlier rules Tennis court" in game.words()
    game.press("Daily calendar")
    assert "your best is 1 day" in game.words()
    game.press("Back", "Back", "Rush", "Resume")
    game.solve()
    assert "Level 6" in game.words()
    game.run_out()
    assert ("earlier rules" in game.words(), "run " in game.words()) == (True, False)


def test_the_version_3_fixture_opens_whole(home, launch):
    install(home, 3)
    game = launch()
    records, lobby, matches = game.context.store.records, game.session.lobby, game.session.matches
    assert game.notices == ""
    assert records.first_result(DAILY, "2026-03-02").answers == 2
    assert records.best(TIMED, "tennis", 60).medal.name == "GOLD"
    untimed, rush = lobby.waiting(PLAY, "tennis"), lobby.waiting(RUSH, "")
    assert (untimed.part.counts, untimed.part.guesses) == ([6, 3, 7], [16])
    assert (rush.rules.typed, rush.score.points, rush.clock.shown) == (True, 12_350, 172)
    assert rush.part.prompt == "How many covering the star?"
    assert (matches.next_rung(), matches.longest_rally()) == (2, 8)
    match = matches.waiting_on(2).part
    assert [rally.length for rally in match.finished] == [7, 6, 10, 10, 11, 4, 3, 4]
    assert match.score == ((1, 0), (3, 0))


def test_an_earlier_best_rush_stands_until_there_is_one_under_todays_rules(version_1, launch):
    row = "NULL, 'rush', '', 1, 'Rush', 7300, 20, 22, 180, 0, 0, 0, 0, '2026-03-01'"
    version_1.execute(f"INSERT INTO results VALUES ({row})")
    game = launch()
    game.press("Records")
    assert "7,300 Best Rush, earlier rules" in game.words()

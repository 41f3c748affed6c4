"""Never regenerate a fixture: it stands for the files that players already have."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.formats.catalogue import built_in
from game.play.match.ladder import Record, rung_of
from game.play.match.score import Side
from game.play.modes import DAILY, MATCH, PLAY, RUSH, TIMED
from game.play.puzzle import DEFAULT_COLOURS, Puzzle
from game.play.result import Best
from game.puzzle import Figure
from game.puzzle.answer import Answer
from game.shell.routes import Way
from game.store.codec import dump_figure, dump_numbers
from game.store.database import FILE_NAME
from tests.shapes import frame


def install(home, version):
    home.mkdir()
    return shutil.copy(Path(__file__).with_name(f"version-{version}.sqlite"), home / FILE_NAME)


@pytest.fixture
def version_1(home):
    with closing(sqlite3.connect(install(home, 1), isolation_level=None)) as connection:
        yield connection


def test_the_version_1_fixture_opens_whole(home, launch):
    install(home, 1)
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
    assert game.session.lobby.waiting(PLAY, Puzzle(own.figure, "").key).puzzle.figure == own.figure
    untimed, rush = game.session.lobby.waiting(PLAY, "tennis"), game.session.lobby.waiting(RUSH, "")
    assert (untimed.found, untimed.mistakes, untimed.helped) == (2, 1, True)
    assert (len(rush.challenges), len(rush.challenge.found), rush.clock.elapsed) == (2, 1, 8)


def test_a_copy_of_a_built_in_figure_brings_its_stars_and_round(version_1, launch):
    for name, table, column in (("domino", "results", "subject"), ("tennis", "rounds", "slot")):
        key = Puzzle(built_in(name).figure, "").key
        version_1.execute(f"UPDATE {table} SET {column} = replace({column}, ?, ?)", (name, key))
    version_1.execute("UPDATE rounds SET puzzle = json_set(puzzle, '$.name', '')")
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
    assert game.hunt.puzzle.title == "Challenge 3"
    game.run_out()
    assert "It was resumed, so it sets no best." in game.words()
    assert game.context.store.records.best(RUSH, "", 180) == Best()


def test_the_version_2_fixture_opens_whole(home, launch):
    install(home, 2)
    game = launch()
    records, rush = game.context.store.records, game.session.lobby.waiting(RUSH, "")
    assert game.notices == ""
    (best,) = (standing.best for standing in records.standings(0, 9) if standing.mode is TIMED)
    assert (best.points, len(best.pace), records.streak(DAILY, game.today)) == (4025, 7, 1)
    assert records.first_result(TIMED, "tennis").tally["small"] == (2, 10)
    assert (rush.solved, len(rush.challenges), rush.clock.shown) == (6, 8, 164)
    assert rush.challenge.prompt == "Find the 3 made of four regions"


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
    assert (game.round.solved, "Level 4" in game.words()) == (7, True)
    game.run_out()
    assert "sets no best" in game.words()


def test_the_version_3_fixture_opens_whole(home, launch):
    install(home, 3)
    game = launch()
    records, lobby = game.context.store.records, game.session.lobby
    assert game.notices == ""
    assert records.first_result(DAILY, "2026-03-02").answers == 2
    assert records.best(TIMED, "tennis", 60).medal.name == "GOLD"
    untimed, rush = lobby.waiting(PLAY, "tennis"), lobby.waiting(RUSH, "")
    assert (untimed.hunt.counts, untimed.hunt.guesses) == ([6, 3, 7], [16])
    assert (rush.typed, rush.score.points, rush.clock.shown) == (True, 12_350, 172)
    assert rush.challenge.prompt == "How many covering the star?"
    machine, mole = rung_of("machine", stage=0), rung_of("mole", stage=0)
    assert (records.ladder().next_rung, records.most_points(MATCH)) == (mole, 8)
    assert records.ladder().record(machine) == Record(won=1, has_trophy=True)
    match = lobby.waiting_on(mole)
    assert [point.rally.length for point in match.finished] == [7, 6, 10, 10, 11, 4, 3, 4]
    assert match.score == ((1, 0), (3, 0))


def test_the_version_4_fixture_opens_whole(home, launch):
    install(home, 4)
    game = launch()
    records, lobby = game.context.store.records, game.session.lobby
    assert (game.notices, game.context.store.settings.light_theme) == ("", True)
    daily = records.first_result(DAILY, "2026-03-02")
    assert (daily.cleared, daily.tries) == (True, ((1, 0), (-1, 0), (0, 5)))
    untimed, rush = lobby.waiting(PLAY, "tennis"), lobby.waiting(RUSH, "")
    assert (untimed.found, untimed.hunt.guesses) == (1, [16])
    assert (rush.solved, rush.score.points) == (2, 2050)
    assert rush.challenge.prompt == "Find the 3 covering the star"
    assert records.ladder().record(rung_of("machine", stage=0)) == Record(won=1, has_trophy=True)
    match = lobby.waiting_on(rung_of("mole", stage=0))
    position = match.point.rally.position
    assert (match.score, position.ball.label) == (((0, 0), (1, 1)), "E")
    assert {corner.label for corner in position.free} == set("JLNQS")
    assert match.point.seconds_left(Side.HOME, match.clock.elapsed) == pytest.approx(34, abs=0.2)


def test_an_earlier_best_rush_stands_until_there_is_one_under_todays_rules(version_1, launch):
    row = "NULL, 'rush', '', 1, 'Rush', 7300, 20, 22, 180, 0, 0, 0, 0, '2026-03-01'"
    version_1.execute(f"INSERT INTO results VALUES ({row})")
    game = launch()
    game.press("Records")
    assert "7,300 Best Rush, earlier rules" in game.words()


def test_a_rush_from_a_higher_level_keeps_a_row_of_its_own(version_1, launch):
    for level, points in ((1, 700), (4, 9100)):
        row = f"NULL, 'rush', '', {level}, 'Rush', {points}, 20, 22, 180, 0, 0, 0, 0, '2026-03-01'"
        version_1.execute(f"INSERT INTO results VALUES ({row})")
    game = launch()
    game.press("Records")
    assert "9,100 3 minutes Earlier rules Rush from level 4" in game.words()
    assert "700 3 minutes Earlier rules Rush " in game.words()


def test_an_earlier_race_keeps_the_time_that_it_won(version_1, launch):
    moves = version_1.execute("SELECT round FROM moves WHERE kind = 'wrong'").fetchone()
    rules = json.dumps({"mode": "timed", "seconds": 60, "level": 0, "seed": 0, "day": ""})
    query = "UPDATE rounds SET slot = 'timed:tennis', rules = ?, elapsed = 58 WHERE id = ?"
    version_1.execute(query, [rules, *moves])
    version_1.execute("DELETE FROM moves WHERE round = ?", moves)
    for number, box in enumerate(list(Answer(built_in("tennis").figure))[:6]):
        row = f"token {number}", *moves, dump_numbers(box)
        version_1.execute("INSERT INTO moves VALUES (NULL, ?, ?, 'add', ?)", row)
    race = launch().session.lobby.waiting(TIMED, "tennis")
    assert (race.found, race.clock.remaining, race.setting) == (6, 60 + 2 * 3 - 58, 60)


def test_each_wrong_shape_of_the_first_release_is_still_a_mistake(version_1, launch):
    query = "INSERT INTO moves SELECT NULL, 'again', round, kind, detail FROM moves WHERE kind = ?"
    version_1.execute(query + " LIMIT 1", ["wrong"])
    assert launch().session.lobby.waiting(PLAY, "tennis").mistakes == 2


def test_squares_of_separate_typed_boxes_keep_the_scale_that_they_were_found_in(home, launch):
    figure = Figure(frame(0, 0, 8, 4) + frame(6, 3, 14, 7))
    fields = {"title": "Boxes", "colours": DEFAULT_COLOURS, "segments": dump_figure(figure)}
    puzzle = json.dumps(fields | {"goal": ["squares", "", "find", 0], "typed": True})
    key = Puzzle(figure, "").key + "/squares"
    with closing(sqlite3.connect(install(home, 3), isolation_level=None)) as file:
        query = "UPDATE rounds SET id = 'x', slot = ?, puzzle = ? WHERE slot = 'play:tennis'"
        file.execute(query, [f"play:{key}", puzzle])
        file.execute("INSERT INTO moves VALUES (NULL, 'token', 'x', 'add', '3 3 4 4', 1)")
    hunt = launch().session.lobby.waiting(PLAY, key).hunt
    assert (list(hunt.found), hunt.total) == ([(3, 3, 4, 4)], 3)


def test_a_round_of_an_unknown_mode_is_kept_and_reported(home, launch):
    with closing(sqlite3.connect(install(home, 3), isolation_level=None)) as file:
        file.execute(
            "UPDATE rounds SET slot = 'sprint:', rules = replace(rules, '\"rush\"', '\"sprint\"')"
            " WHERE slot = 'rush:'"
        )
        before = file.execute("SELECT * FROM rounds WHERE slot = 'sprint:'").fetchall()
    game = launch()
    assert "A round of “sprint” is waiting, but this version has no such mode." in game.notices
    game.press("Rush")
    game.solve()
    game.close()
    with closing(sqlite3.connect(home / FILE_NAME)) as file:
        assert file.execute("SELECT * FROM rounds WHERE slot = 'sprint:'").fetchall() == before


def add_moves(file, kind, details):
    for detail in details:
        row = f"{kind} {detail}", kind, detail
        file.execute("INSERT INTO moves VALUES (NULL, ?, 'play:tennis', ?, ?, 1)", row)


def test_a_round_with_the_hint_that_checked_a_corner_is_helped_and_takes_an_answer(home, launch):
    with closing(sqlite3.connect(install(home, 3), isolation_level=None)) as file:
        add_moves(file, "check", [""])
    game = launch()
    game.app.open(Way.PLAY, built_in("tennis"))
    game.answer(31)
    assert (game.round.cleared, game.round.helped) == (True, True)


@pytest.mark.parametrize("days_later", [0, 8])
@pytest.mark.parametrize(("more", "left"), [([], 2), (["17", "18"], 1), (["17", "18", "19"], 1)])
def test_a_waiting_daily_keeps_its_figure_and_work_and_has_a_try(
    home, launch, more, left, days_later
):
    day = date(2026, 3, 3)
    with closing(sqlite3.connect(install(home, 3), isolation_level=None)) as file:
        rules = json.dumps({"mode": "daily", "day": str(day)})
        query = "UPDATE rounds SET slot = ?, rules = ? WHERE slot = 'play:tennis'"
        file.execute(query, [f"daily:{day}", rules])
        add_moves(file, "guess", more)
    game = launch(today=day + timedelta(days_later))
    game.press("Records", "Daily calendar", str(day))
    assert (game.hunt.counts, game.round.tries_left) == ([6, 3, 7], left)
    game.answer(31)
    assert (game.round.cleared, game.round.helped) == (True, False)

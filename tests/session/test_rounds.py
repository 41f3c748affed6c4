import re
from datetime import date, timedelta
from pathlib import Path

import pytest

import game
from game.formats.catalogue import built_in, recognise
from game.play.modes import DAILY, MODES, PLAY, RUSH, TIMED
from game.play.result import Best, Result
from game.puzzle.generate import generate
from game.puzzle.geometry import Box


@pytest.mark.parametrize("mode", [PLAY, TIMED, RUSH, DAILY], ids=lambda mode: mode.key)
@pytest.mark.parametrize("where", ["left", "in play", "in another window"])
def test_seeing_the_answer_marks_every_round_on_those_lines(player, window, mode, where):
    player.start(mode)
    player.find(1)
    pasted = recognise(player.round.hunt.figure, "Pasted")
    if where == "left":
        player.leave()
    (window() if "another" in where else player).see_answer(pasted)
    if where == "left":
        player.start(mode)
    player.find()
    assert player.round.helped
    assert all(standing.best == Best() for standing in player.records.standings(0, 9))


def test_a_daily_that_was_only_opened_is_marked_too(player):
    puzzle = player.start(DAILY).hunt.puzzle
    player.leave()
    player.see_answer(puzzle)
    assert player.start(DAILY).helped


def test_an_answer_leaves_other_figures_and_later_rounds_alone(player):
    player.start(PLAY)
    player.find(1)
    player.see_answer(built_in("domino"))
    assert not player.round.helped
    player.see_answer(player.puzzle)
    assert not player.start(TIMED).helped


@pytest.mark.parametrize("learn", ["hint", "give_up", "find"])
def test_a_paused_race_is_marked_by_what_an_untimed_round_shows(player, learn):
    player.start(TIMED)
    player.find(1)
    player.start(PLAY)
    player.hint()  # the total, which is free
    assert not player.waiting(TIMED).helped
    getattr(player, learn)()
    assert player.start(TIMED).helped


def test_restarting_the_daily_keeps_its_time_mistakes_and_help(player):
    played = player.start(DAILY)
    player.slip()
    player.hint()
    player.hint()
    player.find(2)
    player.tick(40)
    assert player.restart(played).found == 0
    player.start(DAILY)
    player.find()
    result = player.records.daily("2026-03-02")
    assert (result.seconds, result.mistakes, result.helped) == (40, 1, True)


def test_the_first_daily_result_stands(player):
    for seconds in (50, 5):
        player.start(DAILY)
        player.find(1)
        player.tick(seconds)
        player.find()
    assert player.records.daily("2026-03-02").seconds == 50


def test_a_daily_left_at_midnight_can_be_finished_for_its_own_day(player):
    player.start(DAILY)
    player.find(2)
    player.leave()
    player.day += timedelta(1)
    assert player.resume(player.unfinished_daily()).found == 2
    player.find()
    assert (player.records.streak(player.day), player.unfinished_daily()) == (1, None)
    assert player.start(DAILY).found == 0


def test_the_streak_counts_days_in_a_row(player):
    for player.day in (date(2026, 2, 25), date(2026, 2, 27), date(2026, 2, 28), date(2026, 3, 1)):
        player.start(DAILY)
        player.find()
    assert [player.records.streak(date(2026, 3, day)) for day in (1, 2, 3)] == [3, 3, 0]


def test_a_saved_copy_of_a_built_in_figure_has_its_key(player):
    player.save_figure("Mine", built_in("domino").figure)
    assert (player.puzzle.title, player.puzzle.key) == ("Mine", "domino")


def test_records_follow_a_renamed_figure(player):
    player.save_figure("Zebra", generate(1, 1))
    player.start(PLAY)
    player.find()
    player.rename_figure(player.store.library.figures()[0], "Aardvark")
    assert [standing.title for standing in player.records.standings(0, 9)] == ["Aardvark"]


def test_records_cost_the_same_however_many_results_are_old(player):
    def work():
        steps = []
        player.store.database._connection.set_progress_handler(lambda: steps.append(1), 1)
        player.records.standings(0, 8)
        player.records.recent(TIMED, "tennis", 60, 2, 12)
        player.records.best(TIMED, "tennis", 60)
        player.records.stars("tennis")
        player.records.streak(player.day)
        player.store.database._connection.set_progress_handler(None, 1)
        return len(steps)

    costs = []
    for first, last in ((0, 50), (50, 1000)):
        for n in range(first, last):
            subject = f"#{n}" if n % 2 else "tennis"
            player.records.add(Result(TIMED, subject, 60, "", n, 1, 1, 1, 0, False, True, 1, ""))
        costs.append(work())
    assert costs[1] <= 1.1 * costs[0]


def test_only_the_table_tells_modes_apart():
    package = Path(game.__file__).parent
    names = "|".join(key.upper() for key in MODES)
    asking = re.compile(rf"mode (is|==|!=|is not) ({names})\b")
    assert [p.name for p in package.rglob("*.py") if asking.search(p.read_text("utf-8"))] == []


def draw(player, count):
    for n in range(count):
        player.history.push(player.history.draft.drawn(Box(0, n, 1, n)))
        player.save_draft()


def undo_all(history):
    steps = 0
    while history.can_move(-1):
        history.move(-1)
        steps += 1
    return steps


def test_undo_has_no_limit_and_forty_states_survive_a_restart(player, window):
    player.open_draft()
    draw(player, 55)
    player.open_draft()  # as a paste does
    later = window()
    later.open_draft()
    assert (undo_all(player.history), undo_all(later.history)) == (55, 39)


def test_undo_after_reopening_goes_further_back(player, window):
    player.open_draft()
    draw(player, 3)
    player.history.move(-1)
    player.save_draft()
    later = window()
    later.open_draft()
    later.history.move(-1)
    assert len(later.history.draft.figure.segments) == 1


def test_practice_resumes_itself_and_is_not_coached(player):
    raced = player.start(TIMED)
    player.find(5)
    player.tick(99)
    player.practise(raced, raced.hunt)
    player.find(10)
    assert player.practise(raced, raced.hunt).found == 15
    assert player.give_up().weakness is None


def test_a_daily_played_again_is_helped(player):
    played = player.start(DAILY)
    player.find()
    assert player.restart(played).helped


def test_a_find_on_the_same_lines_spoils_a_daily(player):
    player.choose(player.start(DAILY).hunt.puzzle)
    player.start(PLAY)
    player.find(1)
    assert (player.round.helped, player.start(DAILY).helped) == (False, True)

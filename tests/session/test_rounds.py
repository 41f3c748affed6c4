from datetime import date, timedelta

import pytest

from game.formats.catalogue import built_in, recognise
from game.play.modes import DAILY, MODES, PLAY, RUSH, TIMED
from game.play.result import Best, Result
from game.play.rush.game import RushMode
from game.puzzle.generate import generate
from game.puzzle.geometry import Box


@pytest.mark.parametrize("mode", [PLAY, TIMED, RUSH, DAILY], ids=lambda mode: mode.key)
@pytest.mark.parametrize("where", ["left", "in play", "in another window"])
def test_seeing_the_answer_marks_every_round_on_those_lines(player, window, mode, where):
    player.start(mode)
    player.find(1)
    pasted = recognise(player.hunt.figure, "Pasted")
    if where == "left":
        player.lobby.leave()
    (window() if "another" in where else player).lobby.see_answer(pasted)
    if where == "left":
        player.start(mode)
    player.find()
    assert player.round.helped
    assert all(standing.best == Best() for standing in player.records.standings(0, 9))


def test_a_daily_that_was_only_opened_is_marked_too(player):
    puzzle = player.start(DAILY).puzzle
    player.lobby.leave()
    player.lobby.see_answer(puzzle)
    assert player.start(DAILY).helped


def test_an_answer_leaves_other_figures_and_later_rounds_alone(player):
    player.start(PLAY)
    player.find(1)
    player.lobby.see_answer(built_in("domino"))
    assert not player.round.helped
    player.lobby.see_answer(player.chosen)
    assert not player.start(TIMED).helped


@pytest.mark.parametrize("learn", ["hint", "give_up"])
def test_a_waiting_race_is_marked_by_help_in_an_untimed_round(player, learn):
    player.start(TIMED)
    player.find(1)
    player.start(PLAY)
    player.hint()  # the total, which is free
    assert not player.lobby.waiting(TIMED, "tennis").helped
    player.hint() if learn == "hint" else player.sitting.give_up()
    assert player.start(TIMED).helped


def test_playing_a_figure_out_marks_no_other_round(player):
    player.chosen = player.start(DAILY).puzzle
    player.start(PLAY)
    player.find()
    assert not player.start(DAILY).helped


@pytest.mark.parametrize("mode", [PLAY, TIMED, RUSH], ids=lambda mode: mode.key)
@pytest.mark.parametrize("break_off", ["left", "killed", "never"])
def test_a_best_needs_one_sitting(player, window, mode, break_off):
    played = player.start(mode)
    player.find(1)
    player.wait(4)
    if break_off == "left":
        player.lobby.leave()
    elif break_off == "killed":
        player = window()
    if break_off != "never":
        played = player.start(mode)
    assert (played.found, played.clock.elapsed) == (1, 4)
    player.find()
    player.wait(999)
    (standing,) = player.records.standings(0, 9)
    assert (standing.best != Best()) == (break_off == "never")
    assert standing.stars == (0 if mode is RUSH else 3)


def test_starting_a_resumed_race_again_can_set_a_best(player):
    player.start(TIMED)
    player.find(1)
    resumed = player.start(TIMED)
    assert (resumed.can_set_best, player.lobby.restart(resumed).round.can_set_best) == (False, True)


def test_practice_that_is_started_again_is_still_practice(player):
    player.start(PLAY)
    player.find(1)
    raced = player.start(TIMED)
    player.find(1)
    player.wait(99)
    assert player.lobby.restart(player.lobby.practise(raced.hunt).round).round.helped
    assert player.start(PLAY).found == 1


@pytest.mark.parametrize(("days", "offered"), [(1, True), (7, True), (8, False)])
def test_an_unfinished_daily_waits_for_a_week(player, days, offered):
    player.start(DAILY)
    player.find(1)
    player.day += timedelta(days)
    assert (player.lobby.unfinished_daily() is not None) == offered


@pytest.fixture
def quick_rush():
    yield RushMode("quick", "Quick Rush", seconds=60, medal_points=(100, 200, 300, 400))
    del MODES["quick"]


def test_a_new_mode_saves_resumes_and_has_its_own_records(player, window, quick_rush):
    player.start(quick_rush)
    player.solve()
    later = window()
    assert (later.start(quick_rush).solved, later.round.clock.remaining) == (1, 60)
    later.lobby.restart(later.round)
    later.solve()
    later.wait(60)
    (standing,) = later.records.standings(0, 9)
    assert (standing.mode, standing.setting, standing.best.medal.name) == (
        quick_rush,
        60,
        "DIAMOND",
    )
    assert later.records.best(RUSH, "", RUSH.seconds) == Best()


def test_restarting_the_daily_keeps_its_time_mistakes_and_help(player):
    played = player.start(DAILY)
    player.slip()
    player.hint()
    player.hint()
    player.find(2)
    player.wait(40)
    assert player.lobby.restart(played).round.found == 0
    player.start(DAILY)
    player.find()
    result = player.records.first_result(DAILY, "2026-03-02")
    assert (result.seconds, result.mistakes, result.helped) == (40, 1, True)


def test_the_first_daily_result_stands(player):
    for seconds in (50, 5):
        player.start(DAILY)
        player.find(1)
        player.wait(seconds)
        player.find()
    assert player.records.first_result(DAILY, "2026-03-02").seconds == 50


def test_a_daily_left_at_midnight_can_be_finished_for_its_own_day(player):
    player.start(DAILY)
    player.find(2)
    player.lobby.leave()
    player.day += timedelta(1)
    assert player.lobby.resume(player.lobby.unfinished_daily()).round.found == 2
    player.find()
    assert (player.records.streak(DAILY, player.day), player.lobby.unfinished_daily()) == (1, None)
    assert player.start(DAILY).found == 0


def test_the_streak_counts_days_in_a_row(player):
    for player.day in (date(2026, 2, 25), date(2026, 2, 27), date(2026, 2, 28), date(2026, 3, 1)):
        player.start(DAILY)
        player.find()
    assert [player.records.streak(DAILY, date(2026, 3, day)) for day in (1, 2, 3)] == [3, 3, 0]


def test_a_saved_copy_of_a_built_in_figure_has_its_key(player):
    player.save_figure("Mine", built_in("domino").figure)
    assert (player.chosen.title, player.chosen.key) == ("Mine", "domino")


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
        player.records.tallies(4)
        player.records.best(TIMED, "tennis", 60)
        player.records.figure_stars("tennis")
        player.records.streak(DAILY, player.day)
        player.store.database._connection.set_progress_handler(None, 1)
        return len(steps)

    costs = []
    for first, last in ((0, 50), (50, 1000)):
        for n in range(first, last):
            subject = f"#{n}" if n % 2 else "tennis"
            player.records.add(Result(TIMED, subject, 60, "", n, 1, 1, 1, 0, False, True, 1, ""))
        costs.append(work())
    assert costs[1] <= 1.1 * costs[0]


def draw(player, count):
    for n in range(count):
        player.open_draft().push(player.open_draft().draft.drawn(Box(0, n, 1, n)))
        player.store.library.save_history(player._draft)


def undo_all(history):
    steps = 0
    while history.can_move(-1):
        history.move(-1)
        steps += 1
    return steps


def test_undo_has_no_limit_and_forty_states_survive_a_restart(player, window):
    player.open_draft()
    draw(player, 55)
    history = player.open_draft()  # as a paste does
    later = window()
    later.open_draft()
    assert (undo_all(history), undo_all(later.open_draft())) == (55, 39)


def test_undo_after_reopening_goes_further_back(player, window):
    player.open_draft()
    draw(player, 3)
    player.open_draft().move(-1)
    player.store.library.save_history(player._draft)
    later = window()
    later.open_draft()
    later.open_draft().move(-1)
    assert len(later.open_draft().draft.figure.segments) == 1


def test_practice_resumes_itself_and_is_not_coached(player):
    raced = player.start(TIMED)
    player.find(5)
    player.wait(99)
    player.lobby.practise(raced.hunt)
    player.find(10)
    assert player.lobby.practise(raced.hunt).round.found == 15
    assert player.sitting.give_up().weakness is None


def test_a_daily_played_again_is_helped(player):
    played = player.start(DAILY)
    player.find()
    assert player.lobby.restart(played).round.helped

import re
from pathlib import Path

import pytest
from hypothesis import assume, given

from game.puzzle import Figure
from game.puzzle.normalize import Stage, workings
from game.puzzle.rectangle import join_labels, list_rectangles
from game.scenes.why import NAMES
from tests import oracle


@pytest.fixture
def play(game):
    game.press("Play")
    return game


def read_through(game):
    return [game.words()] + [game.key("right") or game.words() for _ in range(9)]


def test_a_find_goes_through_every_stage_and_is_not_help(play):
    play.find("EFGKONMI")
    play.press("Why?")
    pages = read_through(play)
    assert "16 from 4 regions" in pages[0]
    assert "Dropping 7 repeats leaves 9" in pages[1]
    assert "1 node inside can go" in pages[5]
    assert "E F G K O N M I" in pages[6]
    assert "E F G I K M N O" in pages[7]
    play.key("escape")
    assert (play.round.found, play.round.helped) == (1, False)


@pytest.mark.parametrize(
    ("pick", "stage"), [(["DEIML", "EFJI"], Stage.CORNERS), (["DEIML", "GHPOK"], Stage.FILLED)]
)
def test_a_refusal_stops_at_the_stage_that_fails(play, pick, stage):
    play.pick(*pick)
    play.key("return", "w")
    assert "no rectangle" in read_through(play)[-1]
    assert play.scene.workings[play.scene.place].stage is stage


def test_it_is_not_offered_in_a_race(game):
    game.race()
    game.find_next(1)
    game.key("w")
    assert game.screen == "Round"


def test_any_listed_rectangle_can_be_explained(play):
    play.find("DEIML")
    play.give_up()
    play.key("s", "n", "n", "w")
    assert "Its name is ABFJNMLD" in read_through(play)[-1]


def test_the_sums_explain_a_rectangle_without_a_choice_and_name_its_extremes(game):
    game.press("Solution", "Answer", "Why?")
    pages = read_through(game)
    assert "XMin = 0, XMax = 936, YMin = 0, YMax = 432." in pages[2]
    assert ["XMin XMax YMin YMax" in page for page in pages[:8]] == [False] * 2 + [True] * 6


def test_the_docs_list_the_stages_that_the_screen_shows():
    page = (Path(__file__).parents[2] / "docs" / "solver.md").read_text(encoding="utf-8")
    assert re.findall(r"^\d\. \*\*(.+)\.\*\*", page, re.MULTILINE) == list(NAMES.values())


@given(oracle.figures)
def test_the_clockwise_stage_spells_the_name(segments):
    figure = Figure(segments)
    assume(figure.regions)
    for rectangle in list_rectangles(figure):
        *_, clockwise, key = workings(figure, figure.regions_in(rectangle.box))
        assert join_labels(figure, (node.label for node in clockwise.nodes)) == rectangle.name
        assert key.rectangle == rectangle

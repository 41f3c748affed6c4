from fractions import Fraction
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.formats import code
from game.formats.catalogue import all_built_in, built_in
from game.formats.reading import FigureError
from game.formats.source import open_figure
from game.formats.text import read_text
from game.puzzle import Figure
from tests import oracle

COURT = built_in("tennis").figure
# Codes that people hold must open for ever: never change this one.
COURT_CODE = "HMRA-6WMY-98JE-2A8K-E6R8-DCFM-4WFK-9CFC-NNNH-9PMR-F97A"


def test_the_court():
    assert code.encode(COURT) == COURT_CODE
    assert code.decode(COURT_CODE).figure == COURT
    assert len(COURT_CODE) <= 60
    assert not set(code.ALPHABET) & set("0O1ILBGSVZ")


@given(oracle.figures, st.fractions(Fraction(1, 99), 10**9, max_denominator=99), st.integers())
def test_round_trip(segments, scale, shift):
    figure = Figure([n * scale + shift for n in segment] for segment in segments)
    assume(figure.segments)
    assert read_text(code.encode(figure)).figure == figure


def test_the_most_extreme_numbers_of_a_table_come_back():
    figure = read_text(f"1e-100,0,{'9' * 90}e100,0\n0,0,0,1").figure
    assert code.decode(code.encode(figure)).figure == figure


def test_every_built_in_figure_comes_back_as_itself():
    for puzzle in all_built_in():
        assert open_figure(code.encode(puzzle.figure)).puzzle() == puzzle


@pytest.mark.parametrize(
    "text",
    [
        COURT_CODE.lower(),
        COURT_CODE.replace("-", ""),
        f"  {COURT_CODE.replace('-', ' ')}\n",
        COURT_CODE.replace("-E", "-\nE"),
        COURT_CODE.replace("-", "–"),
        f"Code: {COURT_CODE}",
        "Code: " + COURT_CODE.replace("-4", "-\n4"),
        "Code: " + COURT_CODE.replace("-", " "),
        f"{COURT_CODE}\nHave fun",
        f"Try this one, {COURT_CODE}. It took me 5 minutes!",
    ],
)
def test_case_and_spacing_do_not_matter(text):
    assert read_text(text).figure == open_figure(text).figure == COURT


def test_any_one_wrong_character_swap_or_cut_is_caught():
    bare = COURT_CODE.replace("-", "")
    slips = {bare[:n] + c + bare[n + 1 :] for n in range(len(bare)) for c in code.ALPHABET + "0I?"}
    slips |= {bare[:n] + bare[n + 1] + bare[n] + bare[n + 2 :] for n in range(2, len(bare) - 1)}
    slips |= {bare[:n] for n in range(3, len(bare))}
    for slip in slips - {bare}:
        with pytest.raises(FigureError, match="this code"):
            open_figure(slip)


def test_a_later_version_says_so():
    body = "HMRC" + "234567"
    with pytest.raises(FigureError, match="newer version"):
        code.decode(body + code._checksum(body))


def test_size_limits():
    with pytest.raises(FigureError, match="too long"):
        open_figure("HMRA" + "2" * 5000)
    random = Random(0)
    with pytest.raises(FigureError, match="too large for a code"):
        code.encode(Figure((0, y, random.randrange(1, 10**6), y) for y in range(2000)))


@given(st.text(code.ALPHABET, min_size=1, max_size=60))
def test_nonsense_with_a_right_checksum_is_a_figure_or_a_refusal(payload):
    body = "HMRA" + payload
    try:
        assert isinstance(code.decode(body + code._checksum(body)).figure, Figure)
    except FigureError as refusal:
        assert "this code" in refusal.cause

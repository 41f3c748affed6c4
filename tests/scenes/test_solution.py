import re
from itertools import groupby, islice, pairwise

import pygame
import pytest

from game.formats.catalogue import built_in
from game.formats.table.segments import write_table
from game.puzzle import Figure, StepKind, search
from game.scenes.solution.playback import Playback
from game.shell.routes import Solution, Way
from tests import oracle
from tests.shapes import frame, grid


@pytest.fixture
def watch(game):
    game.press("Solution")
    return game


def moment(game):
    return game.scene.playback.moment


def test_left_alone_it_ends_on_why_the_answer_is_31(watch):
    watch.key("space")
    watch.wait(120)
    words = watch.words()
    assert "Why the answer is 31" in words
    assert "A 6 B 3 D 6 E 5 F 4 G 1 I 2 J 1 L 2 N 1" in words
    assert "1 10 2 6 3 2 4 5 5 4 6 1 8 2 10 1" in words
    assert words.count("= 31") == 2
    assert watch.wait(5) == 0


@pytest.mark.parametrize("keys", [["end"], ["v", "end"]], ids=["full", "short"])
@pytest.mark.parametrize("name", ["tennis", "pinwheel"])
def test_it_ends_on_what_the_two_searches_come_to(game, name, keys):
    puzzle = built_in(name)
    full, short = (list(search(puzzle.figure, short=short)) for short in (False, True))
    closed = sum(step.rectangle is not None for step in full)
    duplicates = sum(step.kind is StepKind.DUPLICATE for step in full)
    game.app.open(Way.WATCH, puzzle)
    assert "closes" not in game.words()
    game.key(*keys)
    assert f"closes {closed} paths, and {duplicates} of them are duplicates" in game.words()
    assert f"takes {len(short):,} steps instead of {len(full):,}." in game.words()


def test_the_conclusion_on_squares_leads_to_their_number(game):
    game.scene.push(Solution(built_in("chessboard").asking(True), on_sums=True))
    assert "That leaves 1,296. Keeping only the squares leaves 204." in game.words()


def test_a_skip_is_a_dead_end_only_when_the_search_backs_up_next(watch):
    steps, seen = list(islice(search(watch.scene.puzzle.figure), 80)), set()
    for step, following in pairwise(steps[1:]):
        watch.key("right")
        if step.kind is StepKind.DEAD_END:
            backs_up, words = following.kind is StepKind.BACKTRACK, watch.words()
            assert f"Skip {step.other.label}:" in words
            assert ("dead end" in words.lower()) == backs_up
            seen.add(backs_up)
    assert seen == {False, True}


def test_right_and_left_are_the_paths_own_turns(watch):
    captions = " ".join(watch.key("right") or watch.words() for _ in range(6))
    assert re.findall(r"Turn (\w+) at (\w)", captions) == [
        ("right", "B"),
        ("right", "F"),
        ("left", "D"),
    ]


def test_stepping_follows_the_real_search_both_ways(watch):
    steps, captions = list(islice(search(watch.scene.puzzle.figure), 40)), ""
    for step in steps[1:]:
        watch.key("right")
        assert moment(watch).step == step
        captions += watch.words()
    for step in steps[-2::-1]:
        watch.press("Step back")
        assert moment(watch).step == step
    for words in ("turn 1 of 3", "straight on", "ABFED is number 1", "fourth turn", "back up"):
        assert words in captions


def test_next_previous_pause_and_speed(watch):
    watch.key("n", "n", "n", "b")
    assert (moment(watch).step.kind, moment(watch).found) == (StepKind.NEW, 2)
    watch.wait(5)
    assert moment(watch).found == 2
    watch.key("+", "+", "+", "+", "+", "+", "space")
    assert "×64" in watch.words()
    watch.wait(2)
    assert watch.scene.playback.finished


def test_the_timeline_can_be_dragged(watch):
    line = watch.scene.view.timeline
    watch.drag(line.midleft, line.center)
    assert moment(watch).number == pytest.approx(watch.scene.playback.trace.length / 2, abs=10)
    watch.drag(line.center, (5000, 0))
    assert watch.scene.playback.finished


def test_the_short_search_has_no_duplicates(watch):
    watch.key("v", "end")
    assert moment(watch)[2:] == (31, 0)


def test_any_rectangle_can_be_picked(watch):
    watch.key("end")
    corner = watch.scene.view.board.position(watch.scene.puzzle.figure.nodes[1])
    for name in ("BCHGF", "BCHPONJF", "BCHPSRNJF", "BCHGF"):
        watch.click(corner)
        assert f"{name}: one of 3 from corner B" in watch.words()
    watch.key("n")
    assert "BCHPONJF: one of 3" in watch.words()


def test_misses_are_labelled_and_the_round_is_kept(game):
    game.press("Play")
    game.find("ABFED")
    game.key("s", "s", "t", "n", "n")
    game.wait(2)
    assert "ABFED missed ABFJNMLD" in game.words()
    game.key("escape")
    assert (game.round.found, game.round.helped) == (1, True)


@pytest.mark.parametrize(("answer", "helped"), [("Not now", False), ("Watch it", True)])
def test_watching_from_the_menu_asks_before_marking_a_waiting_round(game, answer, helped):
    game.press("Play")
    game.find("ABFED")
    game.press("Menu", "Leave", "Solution", answer)
    game.app.open(Way.PLAY)
    assert (game.round.found, game.round.helped) == (1, helped)


def test_a_20_by_20_grid(watch):
    watch.paste(write_table(Figure(grid(20, 20))))
    watch.key("end")
    sums = [re.findall("= ([\\d,]+)", watch.wait(0.1) * "" + watch.words()) for _ in range(20)]
    assert {total for shown in sums for total in shown} == {"210", "44,100"}
    assert sums[0].count("44,100") < sums[-1].count("44,100") == 3
    assert "20 + 19 + … + 1 = 210 ways across" in watch.words()


@pytest.mark.parametrize("crowded", [True, False])
def test_captions_give_directions_where_no_letters_show(launch, crowded):
    game = launch(letters=crowded)
    game.press("Solution")
    if crowded:
        game.paste(write_table(Figure(grid(20, 20))))
    game.key("space", "space")
    assert "Start at the ring, going east." in game.words()
    captions = [game.key("right") or game.words() for _ in range(60)]
    for words in ("Turn right. The weight changes", "Turn left.", "Skip the point to the"):
        assert any(words in caption for caption in captions)


def test_the_opening_card_waits_and_the_total_stays_hidden(watch):
    watch.wait(30)
    assert "The aim" in watch.words()
    assert (moment(watch).number, "31" in watch.words() + watch.title) == (0, False)
    watch.key("space")
    watch.wait(30)
    assert "of 31" not in watch.words() + watch.title


@pytest.mark.parametrize("short", [False, True])
def test_every_caption_stays_for_as_long_as_it_takes_to_read(short):
    playback, frame, captions = Playback(built_in("tennis").figure, short), 0.05, []
    playback.playing = True
    playback.seek(0, 0)
    while not playback.finished:
        captions.append(playback.caption(lettered=True))
        playback.advance(frame)
    for caption, frames in groupby(captions):
        words_a_minute = 60 * len(caption.split()) / (len(list(frames)) * frame)
        assert words_a_minute <= 200, caption
    told = " ".join(set(captions))
    for words in ("turn 2 of 3", "straight on", "is number 1", "fourth turn", "back up"):
        assert words in told
    assert "Every path from A has been tried, so start again at B." in told
    assert ("a duplicate" in told) != short


def test_the_search_has_seven_buttons(watch):
    assert len(watch.buttons) == 7


def test_a_click_on_the_panels_heading_swaps_code_and_list(watch):
    for shown in (False, True):
        watch.click(watch.scene.view.side_heading.center)
        assert ("visit(path):" in watch.words()) == shown


def test_it_can_open_on_the_sums_with_the_search_one_press_away(game):
    game.scene.push(Solution(built_in("tennis"), on_sums=True))
    game.wait(0.5)
    assert game.words().count("= 31") == 2
    assert game.scene.view.gallery.length == 31
    game.key("space")
    game.wait(1)
    assert "Start at A, toward B." in game.words()
    assert game.scene.playback.playing


def test_a_grids_proof_shows_two_strips_whose_bars_pick_a_rectangle(watch):
    watch.paste(write_table(Figure(grid(3, 2))))
    watch.key("end")
    for words in ("3 + 2 + 1 = 6 ways across", "2 + 1 = 3 ways down", "6 × 3 = 18"):
        assert words in watch.words()
    bars, picked = watch.scene.view.bars, set()
    for across in bars.across.values():
        watch.click(across.center)
        for down in bars.down.values():
            watch.click(down.center)
            picked.add(watch.scene.view.gallery.shown.box)
    assert picked == oracle.boxes(grid(3, 2))


@pytest.mark.parametrize(("cells", "has_bars"), [(50, True), (51, False)])
def test_a_very_long_grid_has_its_product_and_no_bars(watch, cells, has_bars):
    watch.paste(write_table(Figure(grid(cells, 2))))
    watch.key("end")
    across = sum(range(cells + 1))
    assert f"{across:,} × 3 = {3 * across:,}" in watch.words()
    assert (bool(watch.scene.view.bars), " bar" in watch.words()) == (has_bars, has_bars)


def test_the_bars_come_back_after_a_zoom(watch):
    watch.paste(write_table(Figure(grid(20, 20))))
    watch.key("end", "up", "up")
    assert "ways across" not in watch.words()
    watch.key(*["down"] * 4)
    assert "ways across" in watch.words()


def test_jumps_to_a_duplicate_a_backtrack_and_a_corner(watch):
    watch.key("d")
    watch.wait(2)
    assert "Each is met 8 times" in watch.words()
    assert "A B C D H L P Q R S Already in the list no. 6" in watch.words()
    watch.key("d", "k")
    assert (moment(watch).duplicates, moment(watch).step.kind) == (2, StepKind.BACKTRACK)
    watch.click(watch.scene.view.board.position(watch.scene.puzzle.figure.nodes[9]))
    assert [node.label for node in moment(watch).step.path] == ["J", "K"]
    watch.key("v", "d")
    assert "No duplicate" in watch.notices


def test_a_size_can_be_picked_to_list_its_rectangles(watch):
    watch.key("end")
    watch.wait(0.2)
    watch.press("Size 8")
    assert "one of 2 made of 8 regions" in watch.words()
    assert "Shortcut" not in watch.words()
    assert watch.scene.view.gallery.length == 2


def test_no_letter_is_cited_until_a_zoom_shows_them(launch):
    game = launch(size=(800, 540))
    game.press("Solution")
    game.paste(write_table(Figure(grid(14, 14) + frame(0.5, 0.5, 1.5, 1.5))))
    for keys in (["n"], ["t"], ["d"], ["end", "n"]):
        game.key(*keys)
        game.wait(2)
        assert not re.search(r"\b[A-Z]+-[A-Z]+\b|from [A-Z]+\b", game.words())
    game.hover(game.scene.view.board.view.bounds.topleft)
    for _ in range(4):
        game.send(pygame.MOUSEWHEEL, y=1)
    assert "from corner A" in game.words()


@pytest.mark.parametrize(
    ("way", "words"),
    [
        (["Solution"], "Next duplicate"),
        (["Rush"], "Say how many"),
        (["Records"], "streak"),
        (["Play"], "Stretch"),
    ],
)
def test_help_explains_the_screen_it_was_asked_on(game, way, words):
    game.press(*way)
    game.key("f1")
    assert words in game.words()
    assert ("Stretch" in game.words()) == (way[0] in ("Play", "Rush"))


def test_a_large_figure_shows_its_card_first_and_is_traced_while_that_is_read(game):
    game.paste(write_table(Figure(grid(20, 20))))
    game.key("s", "s")
    assert game.screen == "Solution"
    assert "trace" not in vars(game.scene.playback)
    game.wait(0.1)
    assert "trace" in vars(game.scene.playback)

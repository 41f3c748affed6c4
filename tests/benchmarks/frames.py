"""Measurements taken inside a driven game, in a real window."""

import gc
import json
import os
import sys
import tempfile
import time
from collections import Counter
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median, quantiles

import pygame

from game.formats.catalogue import all_built_in, built_in
from game.formats.table.segments import write_table
from game.play.figure.game import FigureRound
from game.play.goals import Task
from game.play.match.ladder import rung_of
from game.play.modes import DAILY, PLAY, RUSH, TIMED
from game.play.moves import Move, MoveKind
from game.play.result import Result
from game.puzzle import Figure
from game.puzzle.generate import LEVELS, generate
from game.shell.routes import Way
from game.store.store import Store
from tests.driver import FRAME, Driver
from tests.play.match_oracle import view_of
from tests.shapes import LARGE, grid

MATCH_RUNGS = rung_of("fox", stage=0), rung_of("owl", stage=0), rung_of("owl", stage=1)
THINKING_SECONDS = 1  # before each press in a match


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def save_days(home, days):
    """Ten rounds and the daily puzzle every day, and a round waiting on each figure."""
    store, random = Store(home), Random(0)
    for ago in range(days, 0, -1):
        day = (date.today() - timedelta(ago)).isoformat()
        figures = random.choices(all_built_in(), k=7)
        played = [(DAILY, day, 0), *[(RUSH, "", 180)] * 3]
        played += [(random.choice((PLAY, TIMED)), p.key, 0) for p in figures]
        played[-1] = PLAY, f"#{ago:024x}", 0  # a generated figure, never met again
        for mode, subject, setting in played:
            numbers = random.randrange(9999), 20, 20, random.uniform(30, 200), 1
            result = Result(mode, subject, setting, subject, *numbers, False, True, 2, day)
            store.records.add(result)
    for puzzle in all_built_in():
        waiting = FigureRound(PLAY, puzzle, puzzle.key)
        for box in list(waiting.hunt.missed())[1:150]:
            waiting.play(Move(MoveKind.ADD, box))
        store.owners.claim(waiting.slot)
        store.rounds.save(waiting, saved=0)
    store.close()


def screens():
    """Opening the screens that read results, after a month of play and after ten years."""
    times = {}
    for days in (30, 3650):
        with tempfile.TemporaryDirectory() as home:
            save_days(Path(home), days)
            game = Driver(Path(home), today=date.today())
            for way in (["Records"], ["Tennis court", "Yours"]):
                samples = [(timed(game.press, *way), game.press("Back"))[0] for _ in range(9)]
                times.setdefault(way[-1], []).append(median(samples))
            game.close()
    return times


def hour(game):
    """Rushes, reveals and the picker, with a find every second and a half."""

    def memory():
        return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6

    readings, elapsed = [], 0
    while elapsed < 3600:
        game.press("Rush")
        while game.screen == "Round":
            game.find_next(1) if game.hunt.goal.task is not Task.COUNT else game.solve()
            game.wait(1.5)
            elapsed += 1.5
        game.settle()
        game.press("Review", "Back", "Done", "Solution", "Start")
        game.wait(30)
        elapsed += 30
        game.press("Back", "Tennis court", "Random", "Back")
        readings.append((elapsed, memory()))
    return next(mb for seconds, mb in readings if seconds >= 900), readings[-1][1]


def frames(game):
    native = game.app.window.native
    picture = native.get_surface().copy()
    flips = []

    def frame_times(count, events=lambda n: []):
        times = [timed(game.app.step, events(n), FRAME) for n in range(count)]
        # The baseline is sampled between the scenes, because a machine's speed drifts.
        flips.extend(
            timed(lambda: (native.get_surface().blit(picture), native.flip())) for _ in range(count)
        )
        return times

    samples = {"a finish": [], "solver at top speed, court": []}
    for _ in range(4):
        game.app.open(Way.PLAY, built_in("tennis"))
        game.find_next(30)
        game.wait(2)
        samples["a finish"] += [timed(game.find_next), *frame_times(180)]
        game.app.open(Way.WATCH)
        game.key("space", *"++++++")
        while not game.scene.playback.finished:
            samples["solver at top speed, court"].append(timed(game.app.step, [], FRAME))
    game.app.open(Way.PLAY)
    game.press("Menu", "Leave", "Rush")
    rush = samples["a Rush, with a move every second"] = []
    for _ in range(60):
        counting = game.hunt.goal.task is Task.COUNT
        rush += [timed(game.solve) if counting else timed(game.find_next, 1), *frame_times(60)]
    deals = []  # the frames in which a challenge gives way to the next, up to a high level
    for _ in range(30):
        game.wait(1, FRAME)
        if game.hunt.goal.task is not Task.COUNT:
            game.find_next(game.hunt.left - 1)
        deals.append(timed(game.solve))
    game.press("Pause", "Leave")
    game.context.change(match_taught=True)
    matches = {rung.title: match(game, rung) for rung in MATCH_RUNGS}
    for title, (times, _) in matches.items():
        samples[f"a match against the {title}"] = times
    game.app.open(Way.WATCH)
    game.paste(write_table(Figure(grid(20, 20))))
    game.key("space", *"++++++")
    samples["solver at top speed, 20x20"] = frame_times(600)
    game.app.open(Way.PLAY)
    bounds = game.board.view.bounds
    game.send(pygame.MOUSEBUTTONDOWN, pos=game.pixel(bounds.topleft), button=1)

    def sweep(n):
        at = bounds.x + bounds.w * (n % 100) / 99, bounds.y + bounds.h * (n % 100) / 99
        return [pygame.Event(pygame.MOUSEMOTION, pos=game.pixel(at))]

    samples["a drag on a 20x20 grid"] = frame_times(600, sweep)
    game.send(pygame.MOUSEBUTTONUP, pos=game.pixel(bounds.center), button=1)
    return {
        "flip": median(flips),
        "p99": {name: quantiles(times, n=100)[-1] for name, times in samples.items()},
        "deal": max(deals),
        "match frame": {title: max(times) for title, (times, _) in matches.items()},
        "match wait": {title: max(waits) for title, (_, waits) in matches.items()},
        "generate": max(median(timed(generate, n, seed) for seed in range(101)) for n in LEVELS),
    }


def match(game, rung):
    """Every frame of a match played to its end, and each wait for a deal, in milliseconds.

    It hurries on from each point, which leaves the dealer least time. A wait is counted in frames.
    """
    game.scene.push(game.session.lobby.play_rival(rung))
    times, waits, thought = [timed(game.app.step, [], FRAME)], Counter(), 0
    played = game.match
    while game.screen == "Round":
        waits[len(played.played)] += played.is_waiting_for_a_deal
        thought += FRAME
        if thought < THINKING_SECONDS or played.is_waiting_for_a_deal:
            times.append(timed(game.app.step, [], FRAME))
            continue
        thought, rally = 0, game.rally
        if game.scene.view.turning:
            times.append(timed(game.press, "See the result" if played.over else "Next point"))
        elif rally.call:
            times.append(timed(game.click, game.board.rect.center))
        elif game.point.awaits_player:
            times.append(timed(game.hit, shot_for(played)))
    times += [timed(game.app.step, [], FRAME) for _ in range(60)]
    game.press("Done")
    return times, [1000 * FRAME * count for count in waits.values()]


def shot_for(played):
    """Every third point is thrown away. The game's solver is left with nothing worked out."""
    view = view_of(played.point.rally.position)
    wanted = view.winning_shots if len(played.played) % 3 else view.shots - view.winning_shots
    return played.court.figure.node_at[min(wanted or view.shots)]


def large_figure(game, name):
    """The longest frame in each stage of opening a figure, and in jumps along its timeline."""

    def longest_frame(action, *arguments, frames_after=3):
        first = timed(action, *arguments)
        return max([first, *(timed(game.app.step, [], FRAME) for _ in range(frames_after))])

    game.app.open(Way.PLAY, built_in("tennis"))
    game.wait(1)
    pygame.scrap.put_text(write_table(Figure(LARGE[name])))
    pasting = [timed(game.key, "ctrl+v")]
    while game.hunt.puzzle.name:  # the window goes on at 60 Hz while the figure is read
        time.sleep(max(0, FRAME - pasting[-1] / 1000))
        pasting.append(timed(game.app.step, [], FRAME))
    stages = {
        "pasting": max(pasting),
        "the cursor": max(longest_frame(game.key, "right") for _ in range(2)),
        "hints": max(longest_frame(game.key, "h") for _ in range(4)),
        "opening the solution": longest_frame(game.key, "s"),
        "starting the search": longest_frame(game.key, "space", frames_after=120),
    }
    line, random = game.scene.view.timeline, Random(0)
    places = [(line.x + random.random() * line.w, line.centery) for _ in range(100)]
    jump = max(longest_frame(game.click, at) for at in places)
    stages["the sums"] = longest_frame(game.key, "end", frames_after=60)
    assert game.scene.playback.finished
    return {"stages": stages, "jump": jump}


if __name__ == "__main__":
    gc.freeze()  # as the game does, so that no collection searches the modules loaded so far
    what, *details = sys.argv[1:]
    if what == "year":
        print(json.dumps(save_days(Path(os.environ["RECTANGLES_HOME"]), 365)))
    elif what == "screens":
        print(json.dumps(screens()))
    else:
        measure = {"hour": hour, "frames": frames, "large": large_figure}[what]
        with tempfile.TemporaryDirectory() as home:
            driver = Driver(Path(home), size=(1280, 720) if what == "hour" else (1920, 1080))
            print(json.dumps(measure(driver, *details)))
            driver.close()

"""Each measurement beside its baseline, in one run: python -m tests.benchmarks [SECTION ...]"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks import counting, pictures
from tests.shapes import LARGE
from tests.xvfb import xvfb

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
LAUNCHES = 41
LARGE_RUNS = 5


def child(environment, *arguments):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout.splitlines()[-1])


def row(what, value, baseline, unit):
    print(f"| {what} | {value:.3g} {unit} | {baseline:.3g} {unit} | {value / baseline:.2f}x |")


def launch(environment):
    times = {"bare": [], "game": []}
    for _ in range(LAUNCHES):
        for which, samples in times.items():
            start = time.time()
            samples.append(1000 * (child(environment, HERE / "whole.py", which, "launch") - start))
    row("launch, a year of play saved", median(times["game"]), median(times["bare"]), "ms")


def screens(environment):
    for name, (month, decade) in child(
        environment, "-m", "tests.benchmarks.frames", "screens"
    ).items():
        row(f"opening {name} after ten years, against a month", decade, month, "ms")


def idle(environment):
    bare, still, unfocused = (
        child(environment, HERE / "whole.py", *arguments)
        for arguments in (("bare", "idle"), ("game", "idle"), ("game", "unfocused"))
    )
    row("CPU, still board", still["cpu"], bare["cpu"], "%")
    row("CPU, unfocused", unfocused["cpu"], bare["cpu"], "%")
    row("memory at 720p", still["memory"], bare["memory"], "MB")
    early, late = child(environment, "-m", "tests.benchmarks.frames", "hour")
    row("memory after an hour of play", late, bare["memory"], "MB")
    row("the same, against its first 15 minutes", late, early, "MB")


def large_figure(environment, name):
    """Each run is a new process, so it pays for whatever the game loads on first use."""
    arguments = "-m", "tests.benchmarks.frames", "large", name
    runs = [child(environment, *arguments) for _ in range(LARGE_RUNS)]
    opening = median(max(run["stages"].values()) for run in runs)
    row(f"opening a {name}, against a frame", opening, 1000 / 60, "ms")
    jump = median(run["jump"] for run in runs)
    row(f"timeline jump, {name}, against a frame", jump, 1000 / 60, "ms")


def frames(environment):
    results = child(environment, "-m", "tests.benchmarks.frames", "frames")
    for name, milliseconds in results["p99"].items():
        row(f"99th-percentile frame: {name}", milliseconds, results["flip"], "ms")
    row("the worst of those, against 16 ms", max(results["p99"].values()), 16, "ms")
    for name in LARGE:
        large_figure(environment, name)
    row("the slowest change of challenge in a Rush", results["deal"], 1000 / 60, "ms")
    for title, milliseconds in results["match frame"].items():
        row(f"the slowest frame of a match against the {title}", milliseconds, 1000 / 60, "ms")
    for title, milliseconds in results["match wait"].items():
        row(f"the longest wait for a deal from the {title}", milliseconds, 1000 / 60, "ms")
    row("generating a figure (slowest level's median)", results["generate"], 1000 / 60, "ms")


def main():
    sections = sys.argv[1:] or ["launch", "screens", "idle", "frames", "count", "pictures"]
    with tempfile.TemporaryDirectory() as home, xvfb() as display:
        environment = display | {"RECTANGLES_HOME": home, "PYTHONPATH": str(ROOT)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        child(environment, "-m", "tests.benchmarks.frames", "year")
        print("| what | game | baseline | ratio |\n| --- | --- | --- | --- |")
        for section in (launch, screens, idle, frames):
            if section.__name__ in sections:
                section(environment)
        if "count" in sections:
            counting.report(environment, Path(home))
        if "pictures" in sections:
            pictures.report(environment, Path(home))


main()
